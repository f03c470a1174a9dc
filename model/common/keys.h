#pragma once

#include "model/common/enum_table.h"

#include <QString>

#include <optional>

/// For a Table whose rows also have the key under which files hold the id.
namespace ratcade {

template <typename Id>
struct Keyed
{
    Id id;
    QStringView key;
};

template <typename Row>
using IdIn = decltype(Row::id);

template <typename Row>
std::optional<IdIn<Row>> idOf(const Table<Row> &table, QStringView key)
{
    for (const auto &row : table) {
        if (row.key == key)
            return row.id;
    }
    return std::nullopt;
}

template <typename Row>
QString keyOf(const Table<Row> &table, IdIn<Row> id)
{
    return table[id].key.toString();
}

} // namespace ratcade
