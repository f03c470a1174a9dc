#include "model/editor/stroke.h"
#include "model/levels/pack_writer.h"
#include "tests/support/random_levels.h"
#include "tests/support/test_main.h"
#include "widgets/editor/history.h"

#include <QTest>

#include <functional>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::editor;
using namespace ratcade::test;

namespace {

void editAtRandom(History &history, Random &random)
{
    Draft &draft = history.draft();
    Level level = draft.level();
    const auto anyCell = [&random] { return Cell{random.between(-2, 42), random.between(-2, 42)}; };
    Stroke stroke{level,
                  random.pick(std::array{Brush::eraser(), Brush::of(random.pick(Bricks).id),
                                         Brush::of(random.pick(PowerUps).id)}),
                  static_cast<Shape>(random.between(0, 2)), static_cast<Symmetry>(random.between(0, 1)), anyCell()};
    stroke.moveTo(anyCell());
    level.title = randomTitle(random);
    using enum History::Series;
    const std::array<std::function<void()>, 11> actions{
        [&] { history.record(draft.replaceLevel(stroke.result())); },
        [&] { history.record(draft.replaceLevel(level), LevelTitle); },
        [&] {
            history.record(draft.resizeLevel({random.between(1, 40), level.rows()}), Columns);
        },
        [&] { history.record(draft.renamePack(level.title), PackTitle); },
        [&] { history.record(draft.addLevel()); },
        [&] { history.record(draft.duplicateLevel(level.title)); },
        [&] { history.record(draft.deleteLevel()); },
        [&] { history.record(draft.moveLevelTo(random.between(-1, 6))); },
        [&] { draft.select(random.between(0, 6)); },
        [&] { history.undo(); },
        [&] { history.redo(); }};
    random.pick(actions)();
}

} // namespace

class TestEditHistory : public QObject
{
    Q_OBJECT

private slots:
    void randomEditsAllUndoneGiveBackTheOriginal()
    {
        for (quint64 seed = 0; seed < 40; ++seed) {
            Random random(Seed{seed});
            const Pack original = randomPack(random);
            Draft draft;
            History history(draft);
            draft.open(original);
            for (int count = 0; count < 150; ++count)
                editAtRandom(history, random);
            const QByteArray edited = writePack(draft.pack());
            const int index = history.index();
            QCOMPARE_NE(edited, writePack(original));
            history.setIndex(0);
            QCOMPARE(writePack(draft.pack()), writePack(original));
            history.setIndex(index);
            QCOMPARE(writePack(draft.pack()), edited);
        }
    }
};

RATCADE_TEST_MAIN(TestEditHistory)
#include "tst_edit_history.moc"
