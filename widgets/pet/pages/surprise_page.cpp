#include "widgets/pet/pages/surprise_page.h"

#include "model/common/overloaded.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/garment_painter.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/events/surprise_words.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pages/illustrated_panel.h"
#include "widgets/pet/pictures/surprise_pictures.h"
#include "widgets/pet/scene/staging.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

using Answer = Surprises::Answer;

Picture giftPicture(const Gift &gift)
{
    return std::visit(Overloaded{[](Money) -> Picture { return paintCoin; },
                                 [](ItemKind kind) { return itemPicture(kind); },
                                 [](Garment garment) { return garmentPicture(garment); },
                                 [](FriendshipPoints) -> Picture { return paintBondSymbol; },
                                 [](NewFace face) {
                                     return ratPicture(RatLook::of(RatProfile::of(*face.variety)), RatPose::sitting());
                                 }},
                      gift);
}

RatProfile partnerOf(const Rat &star, Surprise surprise, PetWorld &world)
{
    if (const QList<EarlierRat> retired = world.guests().retiredRats();
        surprise == Surprise::OldFriend && !retired.isEmpty())
        return RatProfile::of(retired.constLast());
    for (const RatId id : world.care().ratIds()) {
        if (id != star.id)
            return RatProfile::of(*world.care().findRat(id));
    }
    return {.breed = Breed::Grey};
}

} // namespace

SurprisePage::SurprisePage(PetWorld &world)
    : SidePage(world, u"surprise"_s)
    , m_picture(new PictureView)
    , m_story(named("surpriseText", new Label(TextStyle::Reading, Tone::Normal, Label::Align::Centre)))
    , m_giftPicture(new PictureView)
    , m_gift(named("surpriseGift", new Label(TextStyle::Strong, Tone::Good, Label::Align::Centre)))
    , m_answers{{makeButton("firstAnswer", ButtonRole::Primary), makeButton("secondAnswer", ButtonRole::Primary)}}
{
    setArtSize(m_giftPicture, {0, 84});
    QBoxLayout *answers = column({m_answers[Answer::First], m_answers[Answer::Second]}, Gap - 2);
    setBody(new IllustratedPanel(
        m_picture, column({Stretch(), m_story, m_giftPicture, m_gift, answers, Stretch()}, Gap - 2), answers));
    setFirstFocus(this, m_answers[Answer::First]);
    for (const Answer given : EnumValues<Answer>)
        connect(m_answers[given], &QPushButton::clicked, this, [this, given] { answer(given); });
}

void SurprisePage::openNext()
{
    m_result.reset();
    world().checkCalendar();
    world().surprises().open();
    refresh();
}

void SurprisePage::showState()
{
    const std::optional<Gift> gift = m_result ? m_result->gift : std::nullopt;
    m_giftPicture->setVisible(gift.has_value());
    m_giftPicture->setPicture(gift ? giftPicture(*gift) : Picture());
    m_gift->setVisible(m_result.has_value());
    m_gift->setText(gift ? HomeWords::gift(*gift) : tr("The wish will wait until you grant it."));
    m_answers[Answer::Second]->hide();
    if (const auto surprise = m_result ? m_result->surprise : world().surprises().state().open)
        showSurprise(*surprise);
    else
        showNothingWaiting();
    announce(*this, {m_story, m_gift});
}

/// With nothing to answer, the first button leads on.
void SurprisePage::answer(Answer answer)
{
    Surprises &surprises = world().surprises();
    if (const auto open = surprises.state().open) {
        m_result = Result{*open, answer};
        m_result->gift = surprises.answer(answer);
        refresh();
        giveFocus(this);
    } else if (surprises.state().waiting > 0) {
        openNext();
    } else {
        emit closed();
    }
}

void SurprisePage::showSurprise(Surprise surprise)
{
    const Rat &star = world().surprises().starOf(surprise);
    const SurpriseText text = SurpriseWords::of(surprise, star.name);
    setTitle(text.title);
    m_picture->setPicture(
        surprisePicture(surprise, RatLook::of(star), RatLook::of(partnerOf(star, surprise, world()))));
    const bool hasChoice = !text.answers.isEmpty();
    m_story->setText(m_result && hasChoice ? text.answers.at(static_cast<int>(m_result->answer)).outcome : text.story);
    QPushButton *first = m_answers[Answer::First];
    if (m_result) {
        first->setText(world().surprises().state().waiting > 0 ? tr("Next surprise") : tr("Done"));
    } else if (hasChoice) {
        first->setText(text.answers.first().label);
        m_answers[Answer::Second]->setText(text.answers.last().label);
        m_answers[Answer::Second]->show();
    } else {
        first->setText(SurpriseKinds[surprise].wish ? tr("I promise") : tr("How lovely!"));
    }
}

/// An open wish is shown again, as a reminder of what to do.
void SurprisePage::showNothingWaiting()
{
    if (const QList<Surprise> &wishes = world().surprises().state().wishes; !wishes.isEmpty()) {
        showSurprise(wishes.constFirst());
    } else {
        setTitle(tr("All quiet for today"));
        m_story->setText(tr("A new surprise comes on every real day that you visit. Staying away costs you nothing."));
        m_picture->setPicture(vignette([look = RatLook::of(rat())](const Sketch &sketch) {
            paintSetting(sketch, Setting::NightRoom);
            paintActing(sketch, {VignetteBox.center().x(), VignetteGround}, 1.4, look, {Behaviour::Sleep}, 3);
        }));
    }
    m_answers[Answer::First]->setText(tr("Done"));
}

} // namespace ratcade::pet
