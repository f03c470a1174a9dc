#include "tests/support/files.h"

#include "tests/support/test_main.h"

#include <QFile>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

using namespace Qt::StringLiterals;

namespace ratcade::test {
namespace {

/// Returns the limit that was in force.
quint64 limitFileSize([[maybe_unused]] quint64 bytes)
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 previous = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return previous;
#else
    return 0;
#endif
}

} // namespace

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

bool makeNamedPipe([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_UNIX
    return mkfifo(QFile::encodeName(path).constData(), S_IRUSR | S_IWUSR) == 0;
#else
    return false;
#endif
}

QString sourcePath(const QString &relativePath)
{
    return QStringLiteral(RATCADE_SOURCE_DIR "/") + relativePath;
}

QByteArray fixture(const char *name)
{
    const QString path = sourcePath(u"tests/fixtures/"_s + QLatin1StringView(name));
    if (!QFile::exists(path))
        abandonTest("There is no fixture named "_ba + name);
    return readFile(path);
}

QByteArray editedFixture(const char *name, const QByteArray &from, const QByteArray &to)
{
    QByteArray bytes = fixture(name);
    const qsizetype at = bytes.indexOf(from);
    if (at < 0)
        abandonTest(name + " has no "_ba + from);
    return bytes.replace(at, from.size(), to);
}

bool FullDisk::isSupported()
{
#ifdef Q_OS_UNIX
    return true;
#else
    return false;
#endif
}

FullDisk::FullDisk(qint64 bytes)
    : m_previousLimit(limitFileSize(bytes))
{
}

FullDisk::~FullDisk()
{
    limitFileSize(m_previousLimit);
}

} // namespace ratcade::test
