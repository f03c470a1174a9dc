#include "widgets/pet/pages/family_page.h"

#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/entry_field.h"
#include "widgets/controls/label.h"
#include "widgets/controls/overlay.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/controls/question_panel.h"
#include "widgets/pet/art/garment_painter.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pages/illustrated_panel.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/pictures/people.h"
#include "widgets/pet/pictures/vignette.h"
#include "widgets/pet/roster.h"
#include "widgets/theme/format.h"
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

/// The chosen rat in front, and its mates behind it.
Picture familyPortrait(const Care &care)
{
    QList<RatLook> mates;
    for (const RatId id : care.ratIds()) {
        if (id != care.chosenId())
            mates.append(RatLook::of(*care.findRat(id)));
    }
    return vignette([mates, chosen = RatLook::of(*care.rat()), mood = moodOf(care.rat()->stats)](const Sketch &sketch) {
        constexpr std::array Places{490.0, 100.0, 400.0};
        paintSetting(sketch, Setting::Room);
        for (qsizetype index = mates.size(); index-- > 0;) {
            RatPose pose = index == 2 ? RatPose::rearing() : RatPose::sitting();
            pose.facing = Places.at(index) > VignetteBox.center().x() ? -1 : 1;
            paintFigure(sketch, {Places.at(index), VignetteGround - (index == 2 ? 30 : 10)}, 0.9, mates[index], pose);
        }
        paintFigure(sketch, {270, VignetteGround + 22}, 1.25, chosen,
                    RatPose::showing(mood == Mood::Content ? Mood::Joyful : mood));
    });
}

} // namespace

FamilyPage::FamilyPage(PetWorld &world, PlaySession &session)
    : SidePage(world, u"family"_s)
    , m_portrait(new PictureView)
    , m_name(new EntryField(u"rename"_s))
    , m_wardrobe(named("wardrobe", new PictureGrid(
                                       [this](int row) {
                                           const Garment garment = this->world().home().state().wardrobe.value(row);
                                           const bool isWorn = rat().outfit[Garments[garment].place] == garment;
                                           return ListEntry{HomeWords::name(garment),
                                                            isWorn ? tr("Click to take it off.")
                                                                   : tr("Click to put it on."),
                                                            isWorn ? withCornerBadge(garmentPicture(garment), paintTick)
                                                                   : garmentPicture(garment)};
                                       },
                                       {56, 52})))
    , m_friendships(named("friendships", new Label))
    , m_adopt(named("adoptMate", new PictureButton(2)))
    , m_retire(named("retire", new PictureButton(2)))
    , m_question(new QuestionPanel(u"retirement"_s, QuestionPanel::Advice::Decline, personPicture(Person::Randy)))
{
    m_wardrobe->makeStrip();
    m_wardrobe->setSelectionMode(QAbstractItemView::NoSelection);
    m_adopt->setPicture(personPicture(Person::Randy));
    m_retire->setPicture(paintRestSymbol);
    QBoxLayout *matters = column(
        {{column({Stretch(), m_name, m_friendships, Stretch()}, Gap / 2), 1}, {row({m_adopt, m_retire}), 1}}, Gap / 2);
    auto *page =
        new IllustratedPanel(column({{m_portrait, 1}, m_wardrobe, new Roster(session)}, Gap / 2), matters, matters);
    followScale(page, [this] {
        for (PictureButton *button : {m_adopt, m_retire})
            button->setMaximumHeight(scaledWithText(170));
    });
    Card *questionCard = cardAround(m_question);
    m_overlay = new Overlay(page, {questionCard});
    setBody(m_overlay);

    const auto toggle = [this](const QModelIndex &tile) {
        Home &home = this->world().home();
        home.toggle(home.state().wardrobe.at(tile.row()));
    };
    connect(m_wardrobe, &PictureGrid::pressed, this, toggle);
    auto *key = new QShortcut(m_wardrobe);
    key->setKeys({Qt::Key_Space, Qt::Key_Return});
    key->setContext(Qt::WidgetShortcut);
    connect(key, &QShortcut::activated, this, [this, toggle] {
        if (m_wardrobe->currentIndex().isValid())
            toggle(m_wardrobe->currentIndex());
    });
    connect(m_name, &EntryField::submitted, this, &FamilyPage::rename);
    connect(m_adopt, &QPushButton::clicked, this, &FamilyPage::mateRequested);
    connect(m_retire, &QPushButton::clicked, this, [this, questionCard] { m_overlay->showCard(questionCard); });
    connect(m_question, &QuestionPanel::declined, this, [this] { m_overlay->showCard(nullptr); });
    connect(m_question, &QuestionPanel::accepted, this, [this] {
        m_overlay->showCard(nullptr);
        care().retire();
        emit closed();
    });
}

void FamilyPage::showState()
{
    setTitle(tr("Your family"));
    m_portrait->setPicture(familyPortrait(care()));
    m_name->setTexts(tr("Your rat’s name"), tr("Rename"));
    if (std::exchange(m_shownName, rat().name) != rat().name)
        m_name->setText(rat().name);
    showWardrobe();
    m_friendships->setText(friendships());

    const QString obstacle = obstacleToMate();
    m_adopt->setText(tr("Adopt a mate"));
    m_adopt->setCaption(obstacle.isEmpty() ? Format::money(care().matePrice()) : obstacle);
    m_adopt->setEnabled(obstacle.isEmpty());
    const auto refusal = care().refusalToRetire();
    m_retire->setText(tr("Retire"));
    m_retire->setCaption(refusal ? tr("From day %L1").arg(ElderFrom) : tr("To Randy’s garden"));
    m_retire->setEnabled(!refusal);
    m_question->setQuestion(
        tr("Let %1 retire?").arg(Format::isolated(rat().name)),
        care().ratCount() > 1
            ? tr("Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.")
            : tr("Your rat moves to Randy’s garden for good, and will visit the next one that you adopt."));
    m_question->setAnswers(tr("Retire"), tr("Not now"));
}

void FamilyPage::rename(const QString &name)
{
    if (const auto fault = checkName(name))
        m_name->askAgain([fault] { return PetWords::hint(*fault); });
    else
        care().rename(name);
}

void FamilyPage::showWardrobe()
{
    const auto count = static_cast<int>(world().home().state().wardrobe.size());
    m_wardrobe->setAccessibleName(tr("Hats and collars"));
    m_wardrobe->showTiles(count, -1);
    m_wardrobe->setVisible(count > 0);
}

QString FamilyPage::friendships() const
{
    QStringList lines;
    for (const RatId id : care().ratIds()) {
        if (id != rat().id)
            lines.append(HomeWords::friendship(care().household().closeness(rat().id, id), rat().name,
                                               care().findRat(id)->name));
    }
    return lines.isEmpty() ? tr("Up to four rats can live together. Each meal costs %1 a rat, and a game with one "
                                "cheers the others too.")
                                 .arg(Format::money(FoodPrice))
                           : lines.join(u'\n');
}

QString FamilyPage::obstacleToMate() const
{
    const auto refusal = world().home().refusalToAdoptMate();
    if (refusal == Refusal::NoRoom)
        return care().ratCount() == Household::MaxRats ? tr("The family is complete") : tr("Needs a larger cage");
    if (refusal == Refusal::NotYet)
        return tr("In %Ln day(s)", nullptr, UnlockDays[Unlock::Mates] - care().daysKept());
    return refusal ? PetWords::refusal(*refusal, care().matePrice()) : QString();
}

} // namespace ratcade::pet
