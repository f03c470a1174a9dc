#include "tests/support/test_main.h"
#include "widgets/pet/life/plans.h"

#include <QImage>
#include <QSet>
#include <QTest>

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

namespace {

/// Every behaviour, with every toy and every trick.
Plan allActs()
{
    Plan acts;
    for (int index = 0; index <= int(Behaviour::ThrowPaw); ++index) {
        if (const auto behaviour = Behaviour(index);
            behaviour != Behaviour::UseToy && behaviour != Behaviour::PerformTrick)
            acts.append({.behaviour = behaviour, .round = rps::Round{rps::Throw::Rock, rps::Throw::Paper}});
    }
    for (const ToyInfo &toy : Toys)
        acts.append({.behaviour = Behaviour::UseToy, .toy = toy.id});
    for (const TrickInfo &trick : Tricks)
        acts.append({.behaviour = Behaviour::PerformTrick, .seconds = secondsFor(trick.id), .trick = trick.id});
    return acts;
}

QImage pictureOf(const Actor &actor, const RatLook &look, const QRectF &erased = {})
{
    QImage image(200, 150, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const PainterScope scope(painter, {-400, -480, 800, 600}, image.rect());
    paintActor(painter, actor, actor.moment(), look);
    paintActorEmote(painter, actor, actor.moment());
    const QRect pixels = painter.transform().mapRect(erased).toAlignedRect();
    painter.resetTransform();
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(pixels, Qt::black);
    return image;
}

QByteArray pixelsOf(const QImage &image)
{
    return {reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes()};
}

/// How often \a rat picks each behaviour, in a thousand pastimes.
QMap<Behaviour, int> habitsOf(const Rat &rat)
{
    Random random(Seed{1});
    QMap<Behaviour, int> counts;
    for (int count = 0; count < 1000; ++count) {
        for (const Act &act : choosePastime(rat, random))
            ++counts[act.behaviour];
    }
    return counts;
}

} // namespace

class TestRatArt : public QObject
{
    Q_OBJECT

private slots:
    void everyActCoatAndAgeLooksDifferent()
    {
        QSet<QByteArray> pictures;
        Actor actor;
        for (const Act &act : allActs()) {
            actor.perform({act});
            actor.holdStill();
            pictures.insert(pixelsOf(pictureOf(actor, RatLook::of(Breed::Brown))));
        }
        QCOMPARE(pictures.size(), allActs().size());

        pictures.clear();
        for (const BreedInfo &breed : Breeds) {
            for (const LifeStage stage : {LifeStage::Kitten, LifeStage::Adult, LifeStage::Elder})
                pictures.insert(pixelsOf(pictureOf(actor, RatLook::of(breed.id, stage))));
        }
        QCOMPARE(pictures.size(), 12);
    }

    /// Only the extent is painted again for a frame, so anything outside it would leave a smear.
    void nothingIsPaintedOutsideTheExtent()
    {
        Random random(Seed{1});
        Actor actor;
        for (Act act : allActs()) {
            act.facing = random.chance(0.5) ? 1 : -1;
            actor.perform({act});
            actor.watch(QPointF{random.real(-300, 300), random.real(-300, 300)});
            while (!actor.isDone()) {
                actor.advance(0.13);
                const RatLook look =
                    RatLook::of(Breed::Grey, random.chance(0.7) ? LifeStage::Kitten : LifeStage::Elder);
                const QByteArray rest = pixelsOf(pictureOf(actor, look, actorExtent(actor, actor.moment())));
                QVERIFY2(rest.count('\0') == rest.size(),
                         qPrintable(u"Behaviour %1 at %2 s"_s.arg(int(act.behaviour)).arg(actor.actTime())));
            }
        }
    }

    void anyActBlendsIntoAnyOtherWithoutAJump()
    {
        Actor actor;
        for (const Act &from : allActs()) {
            for (const Act &to : allActs()) {
                actor.perform({from});
                actor.advance(1.3);
                const Moment before = actor.moment();
                actor.perform({to});
                actor.advance(0.01);
                const Moment after = actor.moment();
                QCOMPARE_LT(QLineF(before.pose.head + before.shift, after.pose.head + after.shift).length(), 3);
                QCOMPARE_LT(std::abs(before.pose.hop - after.pose.hop), 3);
            }
        }
    }

    void whatItDoesFollowsItsStats()
    {
        const auto habits = [](Stats stats) { return habitsOf({.stats = stats, .toys = {Toy::Hammock}}); };
        QCOMPARE(habits({0, 20, 90}).keys(), QList{Behaviour::Ail});
        QCOMPARE_GT(habits({50, 90, 90})[Behaviour::Beg], 700);
        QCOMPARE_GT(habits({0, 90, 30})[Behaviour::Sulk], 700);
        QCOMPARE_GT(habits({0, 90, 90})[Behaviour::Popcorn], 100);
        for (const Behaviour telling : {Behaviour::Ail, Behaviour::Beg, Behaviour::Sulk, Behaviour::Popcorn})
            QVERIFY(!habits({0, 50, 50}).contains(telling));
    }

    void personalityShows()
    {
        const auto habits = [](Personality personality) { return habitsOf({.personality = personality}); };
        QCOMPARE_GT(habits(Personality::Sleepy)[Behaviour::Sleep], 2 * habits(Personality::Tidy)[Behaviour::Sleep]);
        QCOMPARE_GT(habits(Personality::Tidy)[Behaviour::Groom], 2 * habits(Personality::Curious)[Behaviour::Groom]);
    }
};

RATCADE_TEST_MAIN(TestRatArt)
#include "tst_rat_art.moc"
