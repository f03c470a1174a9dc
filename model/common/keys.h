#pragma once

#include <QString>

#include <optional>

/// A table is an array of rows, each with an id and the key under which files hold it, in the order of the ids.
namespace ratcade {

template <typename Id>
struct Keyed
{
    Id id;
    QStringView key;
};

template <typename Table>
using IdIn = decltype(Table::value_type::id);

template <typename Table>
std::optional<IdIn<Table>> idOf(const Table &table, QStringView key)
{
    for (const auto &row : table) {
        if (row.key == key)
            return row.id;
    }
    return std::nullopt;
}

template <typename Table>
QString keyOf(const Table &table, IdIn<Table> id)
{
    return table[static_cast<std::size_t>(id)].key.toString();
}

} // namespace ratcade
