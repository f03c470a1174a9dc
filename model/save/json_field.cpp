#include "model/save/json_field.h"

#include <cmath>

namespace ratcade::save {

JsonField::JsonField(QJsonValue root, std::optional<QString> &fault)
    : m_value(std::move(root))
    , m_fault(&fault)
{
}

JsonField JsonField::operator[](QStringView key) const
{
    require(m_value.isObject());
    return child(m_value[key], m_path.isEmpty() ? key.toString() : m_path + u'.' + key.toString());
}

QList<JsonField> JsonField::items(qsizetype maxCount) const
{
    const QJsonArray array = m_value.toArray();
    const bool isGood = m_value.isArray() && array.size() <= maxCount;
    require(isGood);
    QList<JsonField> fields;
    for (qsizetype index = 0; isGood && index < array.size(); ++index)
        fields.append(child(array[index], m_path + u'[' + QString::number(index) + u']'));
    return fields;
}

int JsonField::toInt(int min, int max) const
{
    const double number = m_value.toDouble();
    const bool isGood = m_value.isDouble() && number >= min && number <= max && number == std::floor(number);
    require(isGood);
    return isGood ? static_cast<int>(number) : min;
}

double JsonField::toDouble(double min, double max) const
{
    const bool isGood = m_value.isDouble() && m_value.toDouble() >= min && m_value.toDouble() <= max;
    require(isGood);
    return isGood ? m_value.toDouble() : min;
}

QString JsonField::toString() const
{
    require(m_value.isString());
    return m_value.toString();
}

bool JsonField::toBool() const
{
    require(m_value.isBool());
    return m_value.toBool();
}

QDate JsonField::toDate() const
{
    const QString text = toString();
    const QDate date = QDate::fromString(text, Qt::ISODate);
    require(date.isValid() || text.isEmpty());
    return date;
}

void JsonField::require(bool condition) const
{
    if (!condition && !*m_fault)
        *m_fault = m_path;
}

JsonField JsonField::child(QJsonValue value, QString path) const
{
    JsonField field(std::move(value), *m_fault);
    field.m_path = std::move(path);
    return field;
}

} // namespace ratcade::save
