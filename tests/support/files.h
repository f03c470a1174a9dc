#pragma once

#include <QByteArray>
#include <QString>

namespace ratcade::test {

/// Empty if the file cannot be read.
QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &bytes);
/// Returns false on a system that has none.
bool makeNamedPipe(const QString &path);
QString sourcePath(const QString &relativePath);
/// Abandons the test if there is no such fixture.
QByteArray fixture(const char *name);
/// The fixture with the first \a from replaced. Abandons the test if it has none.
QByteArray editedFixture(const char *name, const QByteArray &from, const QByteArray &to);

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
