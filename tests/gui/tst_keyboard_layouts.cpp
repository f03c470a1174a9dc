#include "app/settings.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/game_key.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// The keys that the game uses, by their names on a US keyboard, and their scan codes.
constexpr QStringView Places = u"123QEYOPASZNM";
constexpr std::array<quint32, Places.size()> ScanCodes{10, 11, 12, 24, 26, 29, 32, 33, 38, 39, 52, 57, 58};

/// \a layout holds what each of Places types.
Keystroke strokeAt(QChar place, QStringView layout, Qt::KeyboardModifiers modifiers = {})
{
    const qsizetype index = Places.indexOf(place);
    return {layout[index].toUpper().unicode(), ScanCodes.at(index), layout[index], modifiers};
}

QChar meaningOf(const Keystroke &stroke)
{
    return QChar(int{gameKeyOf(QKeyEvent(QEvent::KeyPress, stroke.key, stroke.modifiers, stroke.scanCode, 0, 0))});
}

constexpr QStringView Russian = u"123йунщзфыять";
constexpr QStringView French = u"&é\"aeyopqswn,";
constexpr QStringView Czech = u"+ěšqezopasynm";

struct Typist : Player
{
    using Player::Player;

    void strike(QChar place, QStringView layout, Qt::KeyboardModifiers modifiers = {})
    {
        send(QEvent::KeyPress, strokeAt(place, layout, modifiers), ++time);
        send(QEvent::KeyRelease, strokeAt(place, layout, modifiers), ++time);
        QCoreApplication::processEvents();
    }

    quint64 time = 0;
};

} // namespace

/// system/keyboards.py tries the same layouts on a real X server.
class TestKeyboardLayouts : public QObject
{
    Q_OBJECT

private slots:
    void aKeyGoesByItsMeaningAndElseByItsPlace_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("meanings");
        const QString byPlace = Places.toString();
        QTest::newRow("us") << u"123qeyopasznm"_s << byPlace;
        QTest::newRow("ru") << Russian.toString() << byPlace;
        QTest::newRow("ua") << u"123йунщзфіять"_s << byPlace;
        QTest::newRow("il") << u"123/קטםפשדזמצ"_s << byPlace;
        QTest::newRow("gr") << u"123;ευοπασζνμ"_s << byPlace;
        QTest::newRow("ara") << u"١٢٣ضثغخحشسئىة"_s << byPlace;
        QTest::newRow("fr") << French.toString() << u"123AEYOPQSWN,"_s;
        QTest::newRow("cz") << Czech.toString() << u"123QEZOPASYNM"_s;
        QTest::newRow("de") << u"123qezopasynm"_s << u"123QEZOPASYNM"_s;
        QTest::newRow("dvorak") << u"123'.frlao;bm"_s << u"123'.FRLAO;BM"_s;
        QTest::newRow("bépo") << u"\"«»bp^ljauà'q"_s << u"123BP^LJAUÀ'Q"_s;
    }

    void aKeyGoesByItsMeaningAndElseByItsPlace()
    {
        QFETCH(QString, layout);
        QString found;
        for (const QChar place : Places)
            found += meaningOf(strokeAt(place, layout));
        QTEST(found, "meanings");
    }

    void aShiftedSymbolIsNoDigit() { QCOMPARE(meaningOf(strokeAt(u'1', u"!", Qt::ShiftModifier)), u'!'); }

    void aLetterOnANumberKeyThrowsButIsTextInTheField()
    {
        Typist typist({.tab = Tab::Rps, .save = save::SaveData{.series = {.length = 9}}});
        const auto &series = typist.arcade().series();
        typist.strike(u'2', French);
        typist.strike(u'3', Czech);
        QCOMPARE(series.rounds().size(), 2);
        typist.strike(u'P', Russian);
        typist.strike(u'2', French);
        typist.strike(u'3', Czech);
        QCOMPARE(typist.reads("throwEdit"), u"зéš");
        QCOMPARE(series.rounds().size(), 2);
    }

    void theEditorsKeysWorkOnlyWhileItShows()
    {
        Typist typist;
        const auto &draft = typist.arcade().packDocument().draft();
        typist.strike(u'E', Russian, Qt::ControlModifier);
        typist.click("addLevel");
        typist.strike(u'Z', Russian, Qt::ControlModifier);
        QCOMPARE(draft.pack().levels.size(), 1);
        typist.strike(u'Y', Russian, Qt::ControlModifier);
        QCOMPARE(draft.pack().levels.size(), 2);
        typist.strike(u'3', Czech, Qt::ControlModifier);
        QCOMPARE(typist.window().currentTab(), Tab::Rps);
        typist.strike(u'Z', Russian, Qt::ControlModifier);
        QCOMPARE(draft.pack().levels.size(), 2);
    }

    void aFieldKeepsItsOwnKeys()
    {
        Typist typist;
        typist.type(u"Pip"_s);
        typist.strike(u'A', Russian, Qt::ControlModifier);
        QCOMPARE(typist.find<QLineEdit>("nameEdit").selectedText(), u"Pip");
        typist.strike(u'Z', Russian, Qt::ControlModifier);
        QCOMPARE(typist.reads("nameEdit"), u"");
    }

    void theMenusKeysWorkInAFieldAndASpinBox()
    {
        Typist typist;
        QVERIFY(typist.find("nameEdit").hasFocus());
        typist.press(Qt::Key_E, Qt::ControlModifier);
        typist.click("settingsTab");
        typist.find("rows").setFocus();
        typist.press(Qt::Key_A, Qt::ControlModifier);
        typist.type(u"19"_s);
        typist.strike(u'M', Russian, Qt::ControlModifier);
        QVERIFY(typist.settings().isMuted());
        QCOMPARE(typist.arcade().packDocument().draft().level().rows(), 19);
    }
};

RATCADE_TEST_MAIN(TestKeyboardLayouts)
#include "tst_keyboard_layouts.moc"
