// Usage: bench_contact_sheets FOLDER
// Saves a sheet of every variety, garment, item, social behaviour, surprise, story, level, boss, upgrade and
// opponent, to judge the art by.

#include "model/levels/campaign.h"
#include "model/levels/pack_reader.h"
#include "model/pet/life/photo_scene.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/art/boss_painter.h"
#include "widgets/breakout/art/upgrade_painter.h"
#include "widgets/pet/album/photo_picture.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/pictures/surprise_pictures.h"
#include "widgets/pet/scene/staging.h"
#include "widgets/pet/stories/story_pictures.h"
#include "widgets/rps/art/character_painter.h"

#include <QApplication>
#include <QDir>
#include <QImage>

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

namespace {

bool savePictures(const QString &name, int columns, QSize cell, const QList<Picture> &pictures)
{
    const int rows = (static_cast<int>(pictures.size()) + columns - 1) / columns;
    QImage sheet(columns * cell.width(), rows * cell.height(), QImage::Format_RGB32);
    sheet.fill(0xfaf0de);
    QPainter painter(&sheet);
    for (int index = 0; const Picture &picture : pictures) {
        const QRect box(QPoint(index % columns * cell.width(), index / columns * cell.height()), cell);
        picture(painter, box.marginsRemoved(QMargins() + 5));
        ++index;
    }
    return sheet.save(QDir(QApplication::arguments().value(1)).filePath(name + u".png"_s));
}

template <typename Enum>
bool saveSheet(const QString &name, int columns, QSize cell, const std::function<Picture(Enum)> &pictureOf)
{
    QList<Picture> pictures;
    std::ranges::transform(EnumValues<Enum>, std::back_inserter(pictures), pictureOf);
    return savePictures(name, columns, cell, pictures);
}

bool saveBreakoutSheets()
{
    using namespace breakout;
    QList<Picture> levels;
    for (const Level &level : campaign().levels)
        levels.append(levelPicture(level, *level.backdrop));
    QList<Picture> bosses;
    for (const Boss boss : EnumValues<Boss>) {
        for (int phase = 0; const BossPose pose : EnumValues<BossPose>)
            bosses.append(bossPicture(boss, pose, phase++));
    }
    return savePictures(u"worlds"_s, LevelsPerWorld, {220, 190}, levels) &&
           savePictures(u"bosses"_s, 6, {260, 200}, bosses) &&
           saveSheet<Upgrade>(u"upgrades"_s, 11, {120, 120}, upgradePicture);
}

/// A row for each character: its poses, and then its throws.
bool saveOpponentSheet()
{
    using namespace rps;
    QList<Picture> pictures;
    for (const CharacterInfo &character : Characters) {
        for (std::size_t index = 0; const rps::Pose pose : EnumValues<rps::Pose>) {
            const Throw sign = AllThrows[index++ % AllThrows.size()];
            pictures.append(figureOf(character.id, pose, character.showsSigns ? std::optional(sign) : std::nullopt));
        }
        for (const Throw shape : AllThrows)
            pictures.append(handPicture(shape, handOf(character.id)));
    }
    return savePictures(u"opponents"_s, EnumCount<rps::Pose> + AllThrows.size(), {160, 160}, pictures);
}

/// Two seconds after the rats have come together.
Picture socialPicture(Social social)
{
    constexpr double Frame = 0.05;
    CageSimulation simulation(emptyCage(CageSize::Small), Seed{1});
    QList<RatId> ids;
    for (const Variety variety : {Variety::Rex, Variety::Hooded, Variety::Dumbo, Variety::Siamese}) {
        if (ids.size() < 2 || social == Social::Heap)
            simulation.addRat(ids.emplace_back(RatId{static_cast<int>(ids.size())}), RatProfile::of(variety));
    }
    simulation.startMeeting(social, ids);
    const auto isOnItsWay = [&](RatId id) {
        return simulation.state(id).step.goal || simulation.state(id).step.waitsForOthers;
    };
    while (isOnItsWay(ids.first()))
        simulation.advance(Frame);
    for (int frame = 0; frame * Frame < (social == Social::StealFood ? 2.35 : 2); ++frame)
        simulation.advance(Frame);
    return photoPicture(photograph(simulation, CageSize::Small));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const RatLook rat = RatLook::of(Breed::Brown);
    const auto dressedIn = [](Garment garment) {
        RatProfile profile;
        profile.outfit[Garments[garment].place] = garment;
        return ratPicture(RatLook::of(profile), RatPose::sitting());
    };
    const std::array saved{
        saveBreakoutSheets(),
        saveOpponentSheet(),
        saveSheet<Variety>(
            u"varieties"_s, 7, {240, 190},
            [](Variety variety) { return ratPicture(RatLook::of(RatProfile::of(variety)), RatPose::sitting()); }),
        saveSheet<Garment>(u"garments"_s, 6, {240, 220}, dressedIn),
        saveSheet<ItemKind>(u"items"_s, 8, {230, 180}, [&](ItemKind kind) { return itemInUsePicture(kind, rat); }),
        saveSheet<Social>(u"together"_s, 3, {560, 320}, socialPicture),
        saveSheet<Surprise>(
            u"surprises"_s, 7, {280, 172},
            [&](Surprise surprise) { return surprisePicture(surprise, rat, RatLook::of(Breed::Blue)); }),
        saveSheet<Plot>(u"stories"_s, 5, {360, 220}, [&](Plot plot) { return storyPicture(plot, rat); }),
    };
    return std::ranges::count(saved, false) == 0 ? 0 : 1;
}
