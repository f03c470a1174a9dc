// Times the answer to a press and to a release, painting included, in a full household whose four rats have each lived
// 100,000 days.

#include "tests/support/households.h"
#include "tests/support/player.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

save::SaveData longLives()
{
    save::SaveData data = test::fullHousehold();
    const auto age = [](pet::Rat &rat) {
        rat.diary.clear();
        for (rat.age = 0; rat.age < pet::Rat::MaxDiaryDays;)
            rat.diary.append({++rat.age, pet::Action::Play, rat.stats, rat.bond, pet::Toy::Hammock});
    };
    age(*data.rat);
    std::ranges::for_each(data.household.mates, age);
    data.household.scrapbook.fill({pet::Plot::Moon, u"The rat’s tale went on. "_s.repeated(12)},
                                  pet::Household::MaxStories - 100);
    data.money = {100'000};
    return data;
}

} // namespace

int main(int argc, char **argv)
try {
    constexpr int Rounds = 15;
    const QApplication application(argc, argv);
    test::Player player({.save = longLives()});
    QCoreApplication::processEvents(); // or the first click would pay for the window's first layout and picture
    QMap<QByteArray, QList<double>> times;
    for (int round = 0; round < Rounds; ++round) {
        for (const char *button :
             {"play",       "playToy1",    "pawRock",  "pawRock",      "pawRock",   "duelLeave",
              "chooseRat1", "play",        "playToy1", "pawRock",      "pawRock",   "pawRock",
              "duelLeave",  "chooseRat0",  "feed",     "cage",         "takePhoto", "treats",
              "treat0",     "treatLeave",  "arrange",  "arrangeLeave", "family",    "familyLeave",
              "market",     "marketLeave", "book",     "bookLeave",    "album",     "closeAlbum"}) {
            const QWidget &widget = player.find(button);
            if (!widget.isVisible())
                return 1;
            const QPoint place = widget.mapTo(&player.window(), widget.rect().center());
            const auto timeOf = [&](QTest::MouseAction action) {
                QElapsedTimer timer;
                timer.start();
                QTest::mouseEvent(action, player.window().windowHandle(), Qt::LeftButton, {}, place);
                QCoreApplication::sendPostedEvents();
                QCoreApplication::sendPostedEvents(); // a new layout asks for a new picture
                return double(timer.nsecsElapsed()) / 1e6;
            };
            const double press = timeOf(QTest::MousePress);
            times[button].append(std::max(press, timeOf(QTest::MouseRelease)));
        }
    }
    QTextStream out(stdout);
    out << "click median_ms worst_ms\n";
    for (auto [button, all] : times.asKeyValueRange()) {
        std::ranges::sort(all);
        out << button << ' ' << QString::number(all[all.size() / 2], 'f', 1) << ' '
            << QString::number(all.last(), 'f', 1) << '\n';
    }
    return 0;
} catch (const std::exception &fault) {
    QTextStream(stderr) << fault.what() << Qt::endl;
    return 1;
}
