#include "tests/support/screen_faults.h"
#include "tests/support/tour.h"
#include "widgets/theme/scale.h"

#include <QApplication>
#include <QDir>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

class TestScale : public QObject
{
    Q_OBJECT

private slots:
    /// The widest of the usual system fonts.
    void init() { QApplication::setFont(QFont(u"DejaVu Sans"_s, 21)); }

    void everyScreenFits_data()
    {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<QSize>("size");
        for (const Language::Shipped &shipped : Language::All)
            QTest::newRow(shipped.code.toUtf8().constData()) << shipped.code.toUtf8() << QSize(1280, 720);
    }

    /// With RATCADE_SCREENSHOTS set to a folder, it also saves a picture of each screen there.
    void everyScreenFits()
    {
        QFETCH(QByteArray, language);
        QFETCH(QSize, size);
        const QString folder = qEnvironmentVariable("RATCADE_SCREENSHOTS");
        Player player(TourStart);
        player.window().resize(size);
        player.choose("languageAction_" + language);
        QStringList faults;
        tour(player, [&](const char *screen, QWidget &window) {
            player.watch(2);
            const QString name = QString::fromUtf8(QTest::currentDataTag() + "-"_ba + screen);
            for (const QString &text : clippedTexts(window))
                faults.append(name + u": "_s + text);
            if (!folder.isEmpty())
                window.grab().save(QDir(folder).filePath(name + u".png"_s));
        });
        QVERIFY(reportsNone(faults));
    }
};

QTEST_MAIN(TestScale)
#include "tst_scale.moc"
