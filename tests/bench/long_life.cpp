// Times saving and loading a rat that has lived 10,000 days.

#include "model/pet/care.h"
#include "model/save/save_store.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

constexpr int Days = 10'000;
constexpr int Runs = 21;

/// Plays with each toy in turn, so that a third of the games leave a story of the usual length.
save::SaveData longLife()
{
    Wallet wallet({1000});
    pet::Care care(wallet, Seed{1});
    care.adopt(pet::Breed::Grey, u"Methuselah"_s);
    for (int games = 0; care.rat()->age < Days;) {
        care.giveTreat(pet::Treat::Peas);
        if (care.rat()->stats.hunger >= 20) {
            care.feed();
            continue;
        }
        const pet::Toy toy = pet::toysOf(pet::Breed::Grey)[games++ % pet::ToysPerBreed];
        care.buyToy(toy);
        care.finishPlay(toy, pet::PlayResult::Won);
        if (pet::infoOf(toy).game == pet::MiniGame::Story)
            care.keepStory({pet::Plot::Moon, u"The rat’s tale went on. "_s.repeated(12)});
    }
    return {.money = wallet.balance(), .rat = care.rat(), .household = care.household()};
}

template <typename Work>
double medianMilliseconds(Work work)
{
    std::array<double, Runs> times{};
    for (double &time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = timer.nsecsElapsed() / 1e6;
    }
    std::ranges::sort(times);
    return times[Runs / 2];
}

} // namespace

int main()
{
    const QTemporaryDir folder;
    const save::SaveData life = longLife();
    bool isWhole = true;
    double saving = 0;
    {
        save::SaveStore store(folder.path());
        store.load();
        saving = medianMilliseconds([&] { isWhole &= !store.save(life); });
    }
    const double loading = medianMilliseconds([&] { isWhole &= save::SaveStore(folder.path()).load().data == life; });

    QTextStream(stdout) << "days " << life.rat->diary.size() << "\nstories " << life.household.scrapbook.size()
                        << "\nbytes " << save::encode(life).size() << "\nsave_ms " << saving << "\nload_ms " << loading
                        << '\n';
    return isWhole ? 0 : 1;
}
