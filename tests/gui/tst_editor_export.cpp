#include "model/levels/pack_writer.h"
#include "tests/support/author.h"
#include "tests/support/files.h"
#include "tests/support/test_main.h"
#include "widgets/controls/picture_grid.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// While it lives, the user's home and the system's data are in a folder of their own.
class ScratchHome
{
public:
    ScratchHome()
    {
        for (const auto &[name, place] : {std::pair("HOME", u"home"_s), std::pair("XDG_DATA_HOME", u"home/data"_s),
                                          std::pair("XDG_DATA_DIRS", u"usr"_s)}) {
            m_before.append({name, qgetenv(name)});
            qputenv(name, QFile::encodeName(make(place)));
        }
    }
    ~ScratchHome()
    {
        for (const auto &[name, value] : std::as_const(m_before))
            value.isNull() ? qunsetenv(name) : qputenv(name, value);
    }
    Q_DISABLE_COPY_MOVE(ScratchHome)

    QString pathOf(const QString &place) const { return m_folder.filePath(place); }
    QString make(const QString &place) const
    {
        QDir().mkpath(pathOf(place));
        return pathOf(place);
    }

private:
    QTemporaryDir m_folder;
    QList<std::pair<const char *, QByteArray>> m_before;
};

} // namespace

class TestEditorExport : public QObject
{
    Q_OBJECT

private slots:
    void anExportSaysFirstWhatItLoses()
    {
        Author author({"rC"});
        author.chooseFromFileMenu("exportLBreakoutAction");
        const QAbstractItemModel &losses = *author.find<PictureList>("exportLosses").model();
        QCOMPARE(losses.rowCount(), 2);
        QCOMPARE(losses.index(1, 0).data().toString(), u"Crate");
        author.click("exportAccept");
        author.chooseFile(author.pathOf("Exported"));
        QVERIFY(readFile(author.pathOf("Exported")).contains("\n......dc......\n"));

        author.chooseFromFileMenu("exportKBreakoutAction");
        author.click("exportAccept");
        author.chooseFile(author.pathOf("k"));
        QVERIFY(readFile(author.pathOf("k.levelset")).contains("-1m-"));
        author.chooseFromFileMenu("shareAction");
        author.chooseFile(author.pathOf("shared"));
        QCOMPARE(readFile(author.pathOf("shared.ratpack")), writePack(author.draft().pack()));
        QCOMPARE(author.rows(), "rC");
    }

    void anExportSaysFirstWhichLevelsCannotBeFinished()
    {
        Author author({"r", "=r=/===", "==", "=g=/==="});
        author.chooseFromFileMenu("exportKBreakoutAction");
        QVERIFY(author.reads("exportSummary").startsWith(u"Players can get stuck"));
        const QModelIndex first = author.find<PictureList>("exportLosses").model()->index(0, 0);
        QVERIFY(first.data().toString().contains(u"cannot be finished"));
        QCOMPARE(first.data(Qt::AccessibleDescriptionRole).toString(), u"Level numbers: 2 and 4");
        QVERIFY(author.find("exportCancel").hasFocus());
    }

#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    void anExportIsProposedWhereTheOtherGameFindsIt()
    {
        const ScratchHome home;
        Author author({"r"});
        const auto proposal = [&](const QByteArray &action) {
            const QString path = author.beginExport(action);
            author.chooseFile(author.pathOf("out") + QString::number(QDir(author.folder()).count()));
            return QDir(home.pathOf({})).relativeFilePath(path);
        };
        QCOMPARE(proposal("exportKBreakoutAction"), u"home/default.levelset");
        home.make(u"home/data/kbreakout/levelsets"_s);
        QCOMPARE(proposal("exportKBreakoutAction"), u"home/data/kbreakout/levelsets/default.levelset");

        home.make(u"home/.lbreakouthd"_s);
        QVERIFY(QFile::link(home.make(u"usr/games/lbreakouthd/levels"_s), home.pathOf(u"home/.lbreakouthd/levels"_s)));
        QCOMPARE(proposal("exportLBreakoutAction"), u"home/Given");
        home.make(u"home/.lgames/lbreakout2-levels"_s);
        QCOMPARE(proposal("exportLBreakoutAction"), u"home/.lgames/lbreakout2-levels/Given");
    }
#endif

    void anExportOverwritesNothingUnasked()
    {
        Author author({"r"});
        const QString path = author.pathOf("default.levelset");
        writeFile(path, "older levels");
        author.beginExport("exportKBreakoutAction");
        Author::fileDialog().findChild<QLineEdit *>()->setText(author.pathOf("default"));
        static_cast<QDialog &>(Author::fileDialog()).accept();
        QCOMPARE(Author::proposedFile(), path); // again, with the suffix

        bool wasAsked = false;
        QTimer::singleShot(0, &Author::fileDialog(), [&wasAsked] {
            auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            wasAsked = question != nullptr;
            if (question)
                question->button(QMessageBox::No)->click();
        });
        static_cast<QDialog &>(Author::fileDialog()).accept();
        QVERIFY(wasAsked);
        QCOMPARE(readFile(path), "older levels");
    }
};

RATCADE_TEST_MAIN(TestEditorExport)
#include "tst_editor_export.moc"
