#include "tests/support/files.h"
#include "tests/support/test_main.h"

#include <QProcess>
#include <QTest>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

struct Result
{
    int exitCode;
    QString out;
    QString err;
};

/// Runs the real program where no display can be had.
Result run(const QStringList &arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"QT_QPA_PLATFORM"_s, u"no-such-platform"_s);
    environment.insert(u"LC_ALL"_s, u"C.UTF-8"_s);
    environment.remove(u"LANGUAGE"_s);
    process.setProcessEnvironment(environment);
    process.start(QStringLiteral(RATCADE_PROGRAM), arguments);
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

class TestCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void helpListsEveryOption()
    {
        const Result result = run({u"--help"_s});
        QCOMPARE(result.exitCode, 0);
        for (const QString &option : {u"--tab"_s, u"--lang"_s, u"--seed"_s, u"--data-dir"_s, u"--version"_s})
            QVERIFY(result.out.contains(option));
        QVERIFY(run({u"--lang"_s, u"de"_s, u"--help"_s}).out.contains(u"Hilfe"));
    }

    void checksPacks()
    {
        const QString good = test::sourcePath(u"tests/fixtures/packs/Crumbs"_s);
        const QString bad = test::sourcePath(u"LICENSE"_s);
        QCOMPARE(run({u"--check-pack"_s, good}).exitCode, 0);
        const Result result = run({u"--check-pack"_s, bad, good, u"nowhere"_s});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.out, good + u"\t2\t5\n"_s);
        QVERIFY(result.err.startsWith(bad + u", line 1: "_s) &&
                result.err.endsWith(u"nowhere: There is no such file.\n"));
    }

    void aWarningChangesNeitherOutputNorExitCode()
    {
        const QString path = test::sourcePath(u"tests/fixtures/packs/mistyped.levelset"_s);
        const Result result = run({u"--check-pack"_s, path});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.out, path + u"\t2\t7\n"_s);
        QVERIFY(result.err.startsWith(path + u", line 12: "_s) && result.err.contains(u"[<b>leve3]"));
    }

    void aFolderIsCalledAFolder()
    {
        const QString folder = test::sourcePath(u"tests"_s);
        QCOMPARE(run({u"--check-pack"_s, folder}).err, folder + u": This is a folder, not a level pack.\n"_s);
    }

    void versionIsOneLine()
    {
        const Result result = run({u"--version"_s});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.out.contains(QRegularExpression(uR"(\Aratcade \d+\.\d+\.\d+\n\z)"_s)));
    }

    void aBadArgumentIsNamedInOneLine_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("named");
        QTest::newRow("unknown option") << QStringList{u"--oops"_s} << u"--oops"_s;
        QTest::newRow("single dash") << QStringList{u"-oops"_s} << u"-oops"_s;
        QTest::newRow("missing value") << QStringList{u"--seed"_s} << u"--seed"_s;
        QTest::newRow("tab") << QStringList{u"--tab"_s, u"pong"_s} << u"pong"_s;
        QTest::newRow("line break") << QStringList{u"--tab"_s, u"a\nb"_s} << u"a?b"_s;
        QTest::newRow("negative seed") << QStringList{u"--seed=-1"_s} << u"-1"_s;
        QTest::newRow("locale") << QStringList{u"--lang"_s, u"../x"_s} << u"../x"_s;
        QTest::newRow("a file for a folder")
            << QStringList{u"--data-dir"_s, QStringLiteral(RATCADE_PROGRAM)} << u"--data-dir"_s;
        QTest::newRow("no such pack") << QStringList{u"nowhere"_s} << u"nowhere"_s;
        QTest::newRow("nothing to check") << QStringList{u"--check-pack"_s} << u"--check-pack"_s;
        QTest::newRow("stray words") << QStringList{u"one"_s, u"two"_s} << u"Unexpected"_s;
    }

    void aBadArgumentIsNamedInOneLine()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, named);
        const Result result = run(arguments);
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.out, u"");
        QCOMPARE(result.err.count(u'\n'), 1);
        QVERIFY2(result.err.contains(named), qPrintable(result.err));
    }
};

RATCADE_TEST_MAIN(TestCommandLine)
#include "tst_command_line.moc"
