#include "widgets/pet/shelves.h"

#include "model/common/wallet.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/furnishing_painter.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/scene/rat_frame.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

Picture trickPicture(Trick trick, const Rat &rat)
{
    constexpr EnumMap<Trick, double> PicturedSecond{{Trick::Spin, 0.65},  {Trick::HighFive, 0.9},
                                                    {Trick::Dance, 1.15}, {Trick::RollOver, 1.4},
                                                    {Trick::Fetch, 4},    {Trick::Somersault, 0.9}};
    RatPose pose = trickFrame(trick, PicturedSecond[trick]).pose;
    pose.hop = std::min(pose.hop, 20.0);
    return ratPicture(RatLook::of(rat), pose);
}

} // namespace

Shelf::Shelf(const Care &care, const QString &name, int count, int captionLines)
    : ActivityPanel(name)
    , m_care(care)
{
    QBoxLayout *items = row({}, count > ToysPerBreed ? Gap / 2 : Gap);
    for (int index = 0; index < count; ++index) {
        auto *button = new PictureButton(captionLines);
        button->setObjectName(name + QString::number(index));
        connect(button, &QPushButton::clicked, this, [this, index] { emit chosen(index); });
        items->addWidget(button);
        m_buttons.append(button);
    }
    setBody(items);
    connect(&care, &Care::changed, this, &Shelf::refresh);
    connect(&care.wallet(), &Wallet::changed, this, &Shelf::refresh);
}

Shelf::Item Shelf::itemUnless(std::optional<Refusal> refusal, Money price, Item item)
{
    if (refusal) {
        item.caption = PetWords::refusal(*refusal, price);
        item.isAvailable = false;
    }
    return item;
}

void Shelf::refresh()
{
    m_isStale = !m_care.rat() || !isVisible();
    if (m_isStale)
        return;
    setHeader(title(), tr("Back"));
    for (int index = 0; index < m_buttons.size(); ++index) {
        const Item shown = item(index);
        PictureButton *button = m_buttons[index];
        button->setText(shown.name);
        button->setPicture(shown.picture);
        button->setCaption(shown.caption);
        if (button->hasFocus() && !shown.isAvailable)
            giveFocus(this); // or it would leave the shelf, and take Esc with it
        button->setEnabled(shown.isAvailable);
    }
}

void Shelf::showEvent(QShowEvent * /*event*/)
{
    if (m_isStale)
        refresh();
}

ToyShop::ToyShop(const Care &care)
    : Shelf(care, u"buyToy"_s, ToysPerBreed, 2)
{
}

QString ToyShop::title() const
{
    return care().hasEveryToy() ? tr("Your rat has every toy.") : tr("Each toy costs %1.").arg(Format::money(ToyPrice));
}

Shelf::Item ToyShop::item(int index) const
{
    const Toy toy = toysOf(care().rat()->breed)[index];
    return itemUnless(care().refusalToBuy(toy), ToyPrice,
                      {PetWords::name(toy), toyPicture(toy), PetWords::name(infoOf(toy).game)});
}

ToyBox::ToyBox(const Care &care)
    : Shelf(care, u"playToy"_s, ToysPerBreed, 2)
{
}

QString ToyBox::title() const
{
    return tr("Which toy shall we play with?");
}

Shelf::Item ToyBox::item(int index) const
{
    const Toy toy = care().toyFor(EnumValues<MiniGame>[index]);
    return itemUnless(care().refusalToPlay(toy), {},
                      {PetWords::name(toy), toyPicture(toy), PetWords::name(infoOf(toy).game)});
}

TreatJar::TreatJar(const Care &care)
    : Shelf(care, u"treat"_s, Treats.size(), 2)
{
}

QString TreatJar::title() const
{
    const Rat &rat = *care().rat();
    const QString name = Format::isolated(rat.name);
    if (!rat.treatToday)
        return tr("One treat a day, for %1").arg(Format::money(TreatPrice));
    return rat.treatToday == rat.favourite ? tr("That is %1’s favourite!").arg(name)
                                           : tr("%1 likes it, but has another favourite.").arg(name);
}

Shelf::Item TreatJar::item(int index) const
{
    const Rat &rat = *care().rat();
    const Treat treat = Treats[index].id;
    QString caption = tr("Not tried yet");
    if (rat.treatsTried.contains(treat))
        caption = treat == rat.favourite ? tr("The favourite!") : tr("Quite nice");
    return itemUnless(care().refusalToTreat(), TreatPrice, {PetWords::name(treat), treatPicture(treat), caption});
}

TrickList::TrickList(const Care &care)
    : Shelf(care, u"trick"_s, Tricks.size(), 2)
{
}

QString TrickList::title() const
{
    return tr("Good days build the bond that teaches tricks.");
}

Shelf::Item TrickList::item(int index) const
{
    const TrickInfo trick = Tricks[index];
    const Item item{PetWords::name(trick.id), trickPicture(trick.id, *care().rat()), tr("Show me!")};
    const auto refusal = care().refusalToPerform(trick.id);
    if (refusal == Refusal::NotLearned)
        return {item.name, item.picture, tr("At bond %L1").arg(trick.bond), false};
    return itemUnless(refusal, {}, item);
}

LessonList::LessonList(const Care &care)
    : Shelf(care, u"teach"_s, Tricks.size(), 2)
{
}

QString LessonList::title() const
{
    return tr("Which trick shall we practise?");
}

Shelf::Item LessonList::item(int index) const
{
    const Trick trick = Tricks[index].id;
    const int stars = care().rat()->skills.stars[trick];
    const Item item{PetWords::name(trick), withStars(trickPicture(trick, *care().rat()), stars, Skills::MaxStars),
                    tr("Stars: %L1").arg(stars)};
    const auto refusal = care().refusalToTeach(trick);
    if (refusal == Refusal::NotYet)
        return {item.name, item.picture, tr("At bond %L1").arg(bondToTeach(trick)), false};
    return itemUnless(refusal, {}, item);
}

FurnishingShop::FurnishingShop(const Care &care)
    : Shelf(care, u"furnishing"_s, Furnishings.size(), 2)
{
}

QString FurnishingShop::title() const
{
    return tr("These make the cage a home.");
}

Shelf::Item FurnishingShop::item(int index) const
{
    const FurnishingInfo furnishing = Furnishings[index];
    return itemUnless(
        care().refusalToBuy(furnishing.id), furnishing.price,
        {PetWords::name(furnishing.id), furnishingPicture(furnishing.id), Format::money(furnishing.price)});
}

} // namespace ratcade::pet
