#pragma once

#include <QJsonValue>
#include <QList>
#include <QString>

#include <optional>

namespace ratcade::save {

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

    /// The id of the row of \a table whose key is this string.
    template <typename Table>
    auto toId(const Table &table) const
    {
        const QString key = toString();
        for (const auto &row : table) {
            if (row.key == key)
                return row.id;
        }
        require(false);
        return table.front().id;
    }

    /// Makes this field the fault unless \a condition holds.
    void require(bool condition) const;

private:
    JsonField child(QJsonValue value, QString path) const;

    QJsonValue m_value;
    QString m_path;
    std::optional<QString> *m_fault;
};

/// The key under which \a id is saved. Requires that \a table is in the order of its enum.
template <typename Table, typename Id>
QString keyOf(const Table &table, Id id)
{
    return table[static_cast<std::size_t>(id)].key.toString();
}

} // namespace ratcade::save
