#pragma once

#include "model/common/keys.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QList>
#include <QString>

#include <QDate>
#include <QJsonObject>
#include <optional>

namespace ratcade::save {

template <typename Row>
QJsonArray keysOf(const Table<Row> &table, const QList<IdIn<Row>> &ids)
{
    QJsonArray keys;
    for (const auto id : ids)
        keys.append(keyOf(table, id));
    return keys;
}

/// The \a counts that are not 0, under their keys.
template <typename Row>
QJsonObject countsOf(const Table<Row> &table, const EnumArray<IdIn<Row>, int> &counts)
{
    QJsonObject json;
    for (const Row &row : table) {
        if (counts[row.id] != 0)
            json[row.key] = counts[row.id];
    }
    return json;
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
    double toDouble(double min, double max) const;
    QString toString() const;
    bool toBool() const;
    /// An ISO date, or an empty string for none.
    QDate toDate() const;

    template <typename Row>
    IdIn<Row> toId(const Table<Row> &table) const
    {
        const auto id = idOf(table, toString());
        require(id.has_value());
        return id.value_or(table.front().id);
    }

    template <typename Row>
    std::optional<IdIn<Row>> toOptionalId(const Table<Row> &table) const
    {
        return isPresent() ? std::optional(toId(table)) : std::nullopt;
    }

    /// Reads what countsOf() wrote.
    template <typename Row>
    EnumArray<IdIn<Row>, int> toCounts(const Table<Row> &table, int max) const
    {
        EnumArray<IdIn<Row>, int> counts{};
        for (const Row &row : table) {
            if (const JsonField count = (*this)[row.key]; count.isPresent())
                counts[row.id] = count.toInt(0, max);
        }
        return counts;
    }

    /// Reads an array of keys, none of them twice.
    template <typename Row>
    QList<IdIn<Row>> toIds(const Table<Row> &table) const
    {
        QList<IdIn<Row>> ids;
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
