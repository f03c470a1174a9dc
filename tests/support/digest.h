#pragma once

#include <QCryptographicHash>
#include <QDataStream>

namespace ratcade::test {

/// A short hash of a run of values. Every bit of a number counts, and the result is the same on every machine.
class Digest
{
public:
    template <typename... Values>
    void add(const Values &...values)
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QDataStream::WriteOnly);
        (stream << ... << values);
        m_hash.addData(bytes);
    }

    QString hex() const { return QString::fromLatin1(m_hash.result().first(8).toHex()); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Md5};
};

} // namespace ratcade::test
