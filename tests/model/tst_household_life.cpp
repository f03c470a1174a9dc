#include "model/pet/habitat/placing.h"
#include "model/pet/life/cage_life.h"
#include "tests/support/households.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSet>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// Does whatever comes into its head, with spells of neglect and of poverty.
class Whimsical : public Pets
{
public:
    explicit Whimsical(Seed seed)
        : Pets({2000}, seed)
        , m_whim(seed)
    {
        world.setCalendar([this] { return m_today; }, QLocale::AnyTerritory);
    }

    void liveOneDay(int day)
    {
        if (!care.hasLivingRat())
            care.adopt(m_whim.pick(Breeds).id, u"Next"_s);
        if (day % 1000 < 880)
            wallet.deposit({m_whim.between(0, 120)});
        else
            wallet.setBalance(std::min(wallet.balance(), Money{200}));
        care.choose(m_whim.pick(care.ratIds()));
        changeSomething();
        m_life.advance(0.25);
        if (care.hasLivingRat())
            spendTheDay(day % 330 > 310);
    }

private:
    void changeSomething()
    {
        Home &home = world.home();
        const ItemKind kind = m_whim.pick(EnumValues<ItemKind>);
        const Garment garment = m_whim.pick(EnumValues<Garment>);
        const QList<std::function<void()>> deeds{
            [&] { ItemKinds[kind].toy ? home.sell(kind) : home.buy(kind); },
            [&] { m_whim.chance(0.3) ? home.sell(kind) : home.store(kind); },
            [&] {
                m_whim.chance(0.1) && home.place(kind, QPointF{m_whim.real(0, 1900), m_whim.real(-500, 560)});
            },
            [&] { home.buy(m_whim.pick(EnumValues<CageSize>)); },
            [&] { m_whim.chance(0.8) ? home.buy(garment) : home.sell(garment); },
            [&] { home.toggle(garment); },
            [&] {
                home.refusalToAdoptMate() ? care.stroke()
                                          : care.adoptMate(Breed::Blue, u"Mate"_s, m_whim.pick(Varieties).id, 8);
            },
            [&] { m_whim.chance(0.1) ? care.retire() : care.giveTreat(m_whim.pick(Treats).id); },
            [&] { care.passLesson(m_whim.pick(Tricks).id); },
            [&] { m_whim.chance(0.1) ? m_life.takePhoto() : m_life.takeToy(m_whim.pick(EnumValues<HandToy>)); },
            [&] { world.course().refusalToRun() ? care.stroke() : world.course().finish(world.course().planRun()); },
            [&] { world.shows().enter(m_whim.pick(EnumValues<Discipline>)); },
            [&] { m_today = m_today.addDays(m_whim.between(-2, 6)); },
            [&] {
                world.surprises().open();
                world.surprises().answer(m_whim.pick(EnumValues<Surprises::Answer>));
            },
        };
        m_whim.pick(deeds)();
    }

    void spendTheDay(bool isNeglectful)
    {
        const Toy toy = care.toyFor(m_whim.pick(EnumValues<MiniGame>));
        if (!care.refusalToVisitVet() && m_whim.chance(0.6)) {
            care.visitVet();
        } else if (!isNeglectful && care.rat()->stats.hunger >= 20 && !care.refusalToFeed()) {
            care.feed();
        } else {
            care.buyToy(toy);
            (isNeglectful && !care.rat()->newToy) || care.refusalToPlay(toy) ? care.rest()
                                                                             : care.finishPlay(toy, PlayResult::Won);
        }
    }

    Random m_whim;
    QDate m_today{2027, 1, 1};
    MiniGames m_games{Random(Seed{1})};
    PlaySession m_session{care, m_games, {}};
    CageLife m_life{world, m_session, Seed{2}};
};

void verifyRules(Pets &pets)
{
    const Care &care = pets.care;
    const Home &home = pets.world.home();
    const QList<RatId> ids = care.ratIds();
    QCOMPARE_LE(ids.size(), Cages[home.state().cage].rats);
    QCOMPARE(std::ranges::adjacent_find(ids), ids.end());
    QCOMPARE(care.household().friendships.size(), ids.size() * (ids.size() - 1) / 2);
    for (const RatId id : ids) {
        const Rat &rat = *care.findRat(id);
        QCOMPARE(rat.stats, rat.stats.clamped());
        QVERIFY(rat.ending ? ids.size() == 1 : rat.stats.health > 0);
        QVERIFY(
            std::ranges::all_of(rat.outfit, [&home](const auto &garment) { return !garment || home.owns(*garment); }));
    }
    const QList<ItemKind> owned = home.possessions();
    QCOMPARE(std::ranges::adjacent_find(owned), owned.end());
    QCOMPARE(home.habitat().items().size() + home.state().stored.size(), owned.size());
}

} // namespace

class TestHouseholdLife : public QObject
{
    Q_OBJECT

private slots:
    void tenThousandDaysKeepEveryRuleAndSaveWhole()
    {
        Whimsical pets(Seed{7});
        QSet<qsizetype> sizes;
        for (int day = 0; day < 10'000; ++day) {
            pets.liveOneDay(day);
            verifyRules(pets);
            QVERIFY2(!QTest::currentTestFailed(), QByteArray::number(day));
            sizes.insert(pets.care.ratCount());
            if (day % 250 == 249) {
                const save::Decoded loaded = save::decode(save::encode(pets.saveData()));
                const auto *damage = std::get_if<save::Damage>(&loaded);
                QVERIFY2(!damage, damage ? qPrintable(damage->field) : "");
                QVERIFY(std::get<save::SaveData>(loaded) == pets.saveData());
            }
        }
        QCOMPARE(sizes.size(), Household::MaxRats);
        for (const Ending ending : EnumValues<Ending>)
            QCOMPARE_GT(std::ranges::count(pets.care.household().earlierRats, ending, &EarlierRat::ending), 0);
    }
};

RATCADE_TEST_MAIN(TestHouseholdLife)
#include "tst_household_life.moc"
