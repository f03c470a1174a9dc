#include "model/pet/life/plans.h"
#include "tests/support/cages.h"
#include "tests/support/test_main.h"
#include "widgets/pet/art/garment_painter.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/events/surprise_words.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pictures/surprise_pictures.h"
#include "widgets/pet/scene/cage_scene.h"
#include "widgets/pet/scene/staging.h"
#include "widgets/pet/stories/story_pictures.h"

#include <QImage>
#include <QSet>
#include <QTest>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// Every behaviour, with every item and every trick.
Plan allSteps()
{
    Plan steps;
    for (const Behaviour behaviour : EnumValues<Behaviour>) {
        if (behaviour != Behaviour::UseItem && behaviour != Behaviour::PerformTrick)
            steps.append({.behaviour = behaviour,
                          .seconds = behaviour == Behaviour::Pounce ? PounceSeconds : 3,
                          .round = rps::Round{rps::Throw::Rock, rps::Throw::Paper}});
    }
    for (const ItemInfo &item : ItemKinds) {
        if (item.use != ItemUse::Eat && item.use != ItemUse::Drink && item.id != ItemKind::Hide)
            steps.append({.behaviour = Behaviour::UseItem, .item = Item{item.id}});
    }
    for (const TrickInfo &trick : Tricks)
        steps.append(perform(trick.id));
    return steps;
}

struct AnimatedRat
{
    void start(const PlanStep &step)
    {
        runner.start({step});
        animator.follow(runner.state(), 0);
    }

    void advance(double seconds, std::optional<QPointF> watched = {})
    {
        runner.advance(seconds);
        animator.follow(runner.state(), seconds, watched);
    }

    PlanRunner runner;
    RatAnimator animator;
};

QImage pictureOf(const RatAnimator &animator, const RatLook &look, const QRectF &erased = {})
{
    QImage image(200, 150, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const PainterScope scope(painter, {-400, -480, 800, 600}, image.rect());
    animator.paint(painter, look);
    animator.paintAbove(painter);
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

} // namespace

class TestRatArt : public QObject
{
    Q_OBJECT

private slots:
    void everyBehaviourCoatAndAgeLooksDifferent()
    {
        QSet<QByteArray> pictures;
        AnimatedRat rat;
        Plan steps = allSteps();
        steps.removeIf([](const PlanStep &step) { return step.item && step.item->info().use == ItemUse::Nap; });
        steps.removeIf([](const PlanStep &step) { // every trophy is polished alike
            return step.item && step.item->info().wonFrom && step.item->kind != ItemKind::BearTrophy;
        });
        for (const PlanStep &step : std::as_const(steps)) {
            rat.start(step);
            rat.runner.holdStill();
            rat.animator.follow(rat.runner.state(), 0);
            pictures.insert(pixelsOf(pictureOf(rat.animator, RatLook::of(Breed::Brown))));
        }
        QCOMPARE(pictures.size(), steps.size());

        pictures.clear();
        for (const BreedInfo &breed : Breeds) {
            for (const LifeStage stage : {LifeStage::Kitten, LifeStage::Adult, LifeStage::Elder})
                pictures.insert(pixelsOf(pictureOf(rat.animator, RatLook::of(breed.id, stage))));
        }
        QCOMPARE(pictures.size(), 12);
    }

    void everyVarietyItemAndPictureIsItsOwn()
    {
        QSet<QByteArray> pictures;
        qsizetype count = 0;
        const auto add = [&](const Picture &picture) {
            QImage image(120, 72, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            picture(painter, image.rect());
            pictures.insert(pixelsOf(image));
            ++count;
        };
        const RatLook rat = RatLook::of(Breed::Brown);
        for (const Variety variety : EnumValues<Variety>) {
            RatLook look = RatLook::of(RatProfile::of(variety));
            look.fur = look.belly = rat.fur; // a recolour would not count
            look.outline = look.markings = rat.outline;
            add(ratPicture(look, {}));
        }
        for (const ItemKind kind : EnumValues<ItemKind>) {
            add(itemPicture(kind));
            QVERIFY(!HomeWords::name(kind).isEmpty());
        }
        for (const Garment garment : EnumValues<Garment>)
            add(garmentPicture(garment));
        for (const Surprise surprise : EnumValues<Surprise>) {
            add(surprisePicture(surprise, rat, rat));
            QCOMPARE(SurpriseWords::of(surprise, {}).answers.size(), SurpriseKinds[surprise].otherGift ? 2 : 0);
        }
        for (const Plot plot : EnumValues<Plot>)
            add(storyPicture(plot, rat));
        QCOMPARE(pictures.size(), count);
    }

    /// Only the extent is painted again for a frame, so anything outside it would leave a smear.
    void nothingIsPaintedOutsideTheExtent()
    {
        Random random(Seed{1});
        AnimatedRat rat;
        for (PlanStep step : allSteps()) {
            step.facing = random.chance(0.5) ? 1 : -1;
            rat.start(step);
            const QPointF watched{random.real(-300, 300), random.real(-300, 300)};
            while (!rat.runner.isDone()) {
                rat.advance(0.13, watched);
                RatProfile profile = RatProfile::of(random.pick(EnumValues<Variety>));
                profile.stage = random.chance(0.7) ? LifeStage::Kitten : LifeStage::Elder;
                const GarmentInfo garment = random.pick(Garments);
                profile.outfit[garment.place] = garment.id;
                const RatLook look = RatLook::of(profile);
                const QByteArray rest = pixelsOf(pictureOf(rat.animator, look, rat.animator.extent(look)));
                QVERIFY2(rest.count('\0') == rest.size(),
                         qPrintable(u"Behaviour %1, item %2, at %3 s"_s.arg(int(step.behaviour))
                                        .arg(step.item.value_or(Item()).info().key)
                                        .arg(rat.runner.state().stepSeconds)));
            }
        }
    }

    void noPreviewOfAnItemIsCut()
    {
        const RatLook look = RatLook::of(RatProfile::of(EnumValues<Variety>.front()));
        QStringList cut;
        for (const ItemInfo &item : ItemKinds) {
            for (const QRect box : {QRect(50, 50, 150, 300), QRect(50, 50, 300, 150)}) {
                QImage image(400, 400, QImage::Format_ARGB32_Premultiplied);
                image.fill(Qt::transparent);
                QPainter painter(&image);
                itemInUsePicture(item.id, look)(painter, box);
                painter.setCompositionMode(QPainter::CompositionMode_Clear);
                painter.fillRect(box.adjusted(-1, -1, 1, 1), Qt::black); // edges are smoothed
                if (pixelsOf(image).count('\0') != image.sizeInBytes())
                    cut.append(item.key.toString());
            }
        }
        QVERIFY2(cut.isEmpty(), qPrintable(cut.join(u' ')));
    }

    void anyStepBlendsIntoAnyOtherWithoutAJump()
    {
        AnimatedRat rat;
        for (const PlanStep &from : allSteps()) {
            for (const PlanStep &to : allSteps()) {
                rat.start(from);
                rat.advance(1.3);
                const RatFrame before = rat.animator.frame();
                rat.start(to);
                rat.advance(0.01);
                const RatFrame after = rat.animator.frame();
                QCOMPARE_LT(QLineF(before.pose.head + before.shift, after.pose.head + after.shift).length(), 3);
                QCOMPARE_LT(std::abs(before.pose.hop - after.pose.hop), 3);
            }
        }
    }

    void noItemCoversAFlag()
    {
        const Habitat furnished = standardCage({Toy::CardboardTube});
        const auto clothAt = [](const Habitat &habitat, double x) {
            CageSimulation simulation(habitat, Seed{1});
            const Spot spot{{x, habitat.floor().openArea.top()}};
            simulation.setFlags({{1, spot}});
            QImage image(Habitat::SmallestSize.toSize(), QImage::Format_RGB32);
            QPainter painter(&image);
            CageScene(simulation).paint(painter, habitat.bounds(), habitat.bounds().toRect(), false);
            return image.copy(QRect(-66, -126, 60, 32).translated(spot.point().toPoint()));
        };
        for (const double x : {230.0, 400.0})
            QCOMPARE(clothAt(furnished, x), clothAt(Habitat(), x));
    }

    /// Only what catchUp() returns is painted again, so a change outside it would leave a smear.
    void aCageWithShelvesAndFourRatsIsRepaintedWhole()
    {
        CageSimulation simulation(threeStoreyCage(), Seed{3});
        for (int index = 0; index < 4; ++index)
            simulation.addRat(RatId{index}, {.breed = Breeds[index].id, .personality = Personality::Playful});
        CageScene scene(simulation);
        const QRectF bounds = simulation.habitat().bounds();
        const QImage blank((bounds.size() / 2).toSize(), QImage::Format_RGB32);
        const QTransform toPixels = fitInto(bounds, blank.rect());
        const auto repainted = [&](QImage image, const QRect &dirty) {
            QPainter painter(&image);
            painter.setClipRect(dirty);
            painter.setTransform(toPixels);
            scene.paint(painter, bounds, toPixels.inverted().mapRect(QRectF(dirty)).toAlignedRect(), false);
            painter.end();
            return image;
        };

        QImage patched = repainted(blank, blank.rect());
        for (int frame = 1; frame <= 160; ++frame) {
            simulation.advance(0.25);
            for (const QRectF &area : scene.catchUp(0.25))
                patched = repainted(patched, toPixels.mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1));
            if (frame % 20 == 0)
                QCOMPARE(patched, repainted(blank, blank.rect()));
        }
    }
};

RATCADE_TEST_MAIN(TestRatArt)
#include "tst_rat_art.moc"
