#pragma once

#include <QJsonArray>
#include <QJsonValue>
#include <QList>
#include <QString>

#include <optional>

namespace ratcade::save {

// A table is an array of rows with an id and the key under which it is saved, in the order of the ids.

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

template <typename Table>
QJsonArray keysOf(const Table &table, const QList<IdIn<Table>> &ids)
{
    QJsonArray keys;
    for (const auto id : ids)
        keys.append(keyOf(table, id));
    return keys;
}

/// A value in a JSON document that is read with checks. A value of the wrong type or range reads as a harmless
/// default, and the path of the first such value, like "rat.toys[1]", is kept as the fault.
class JsonField
{
public:
    /// \a fault must outlive this field and all that are taken from it.
    JsonField(QJsonValue root, std::optional<QString> &fault);

    bool isPresent() const { return !m_value.isUndefined() && !m_value.isNull(); }

    JsonField operator[](QStringView key) const;
    QList<JsonField> items(qsizetype maxCount) const;
    int toInt(int min, int max) const;
    QString toString() const;

    bool toBool() const;

    template <typename Table>
    IdIn<Table> toId(const Table &table) const
    {
        const auto id = idOf(table, toString());
        require(id.has_value());
        return id.value_or(table.front().id);
    }

    /// Reads an array of keys, none of them twice.
    template <typename Table>
    QList<IdIn<Table>> toIds(const Table &table) const
    {
        QList<IdIn<Table>> ids;
        for (const JsonField &item : items(std::ssize(table))) {
            item.require(!ids.contains(item.toId(table)));
            ids.append(item.toId(table));
        }
        return ids;
    }

    /// Makes this field the fault unless \a condition holds.
    void require(bool condition) const;

private:
    JsonField child(QJsonValue value, QString path) const;

    QJsonValue m_value;
    QString m_path;
    std::optional<QString> *m_fault;
};

} // namespace ratcade::save
