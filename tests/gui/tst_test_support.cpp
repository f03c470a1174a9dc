#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"

#include <QProcess>

using namespace ratcade::test;
using namespace Qt::StringLiterals;

class TestTestSupport : public QObject
{
    Q_OBJECT

private slots:
    /// Runs this program again, with the faults below switched on.
    void aFaultFailsItsOwnTestAlone()
    {
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QString::fromLatin1(FaultSwitch), u"1"_s);
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {u"faults"_s});
        QVERIFY(child.waitForFinished(-1));
        const QByteArray log = child.readAllStandardOutput();
        for (const char *line :
             {"faults(widget) There is no widget named nowhere", "faults(pack) The pack has fault",
              "faults(fixture) There is no fixture named nowhere", "faults(text) save-v1.json has no nowhere",
              "faults(warning) Received a warning", "PASS   : TestTestSupport::faults(none)"})
            QVERIFY2(log.contains(line), log.constData());
        QCOMPARE(child.exitCode(), 5);
    }

    void faults_data()
    {
        QTest::addColumn<Fault>("fault");
        if (qEnvironmentVariableIsSet(FaultSwitch)) {
            QTest::newRow("widget") << Fault([] { Player().find("nowhere"); });
            QTest::newRow("pack") << Fault([] { packFrom("no pack"); });
            QTest::newRow("fixture") << Fault([] { fixture("nowhere"); });
            QTest::newRow("text") << Fault([] { editedFixture("save-v1.json", "nowhere", {}); });
            QTest::newRow("warning") << Fault([] { QWidget().setMinimumSize(-1, -1); });
        }
        QTest::newRow("none") << Fault([] { QVERIFY(Player().sees("tabs")); });
    }

    void faults()
    {
        QFETCH(Fault, fault);
        fault();
    }

private:
    using Fault = std::function<void()>;
    static constexpr auto FaultSwitch = "RATCADE_PLANT_FAULTS";
};

RATCADE_TEST_MAIN(TestTestSupport)
#include "tst_test_support.moc"
