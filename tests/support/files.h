#pragma once

#include <QByteArray>
#include <QString>

namespace ratcade::test {

/// Empty if the file cannot be read.
QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &bytes);
QString sourcePath(const QString &relativePath);
QByteArray fixture(const char *name);

/// While it lives, no file can grow past \a bytes, as on a full disk. Unlike permissions, this binds root too.
class FullDisk
{
public:
    static bool isSupported();

    explicit FullDisk(qint64 bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_previousLimit = 0;
};

} // namespace ratcade::test
