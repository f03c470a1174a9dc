#include "widgets/pet/status_card.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/stat_bar.h"

namespace ratcade::pet {
namespace {

constexpr int ToySlotHeight = 38;

Picture toySlot(Toy toy, bool isOwned, const QWidget &owner)
{
    return [toy, isOwned, &owner](QPainter &painter, const QRectF &box) {
        const Theme &theme = Theme::of(owner.palette());
        const QPainterPath slot = roundedBox(box.adjusted(1, 1, -1, -1), scaled(ControlRadius));
        if (isOwned)
            painter.fillPath(slot, theme.isDark ? theme.line : theme.sunken);
        else
            painter.strokePath(slot, QPen(theme.line, scaled(1.5), Qt::DashLine));
        paintFaded(painter, box.marginsRemoved(scaled(QMarginsF(5, 4, 5, 3))), toyPicture(toy), isOwned ? 1 : 0.2);
    };
}

} // namespace

StatusCard::StatusCard(const Care &care, QWidget *parent)
    : Card(parent)
    , m_care(care)
    , m_name(named("ratName", new FittedLabel(TextStyle::Title)))
    , m_breed(named("ratBreed", new FittedLabel(TextStyle::Caption, Tone::Muted)))
    , m_age(named("ratAge", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Trailing)))
    , m_hunger(named("hunger", new StatBar(paintFoodSymbol, StatBar::Better::Lower, HungryAbove)))
    , m_health(named("health", new StatBar(paintHealthSymbol, StatBar::Better::Higher, IllUpTo + 1)))
    , m_happiness(named("happiness", new StatBar(paintHappinessSymbol, StatBar::Better::Higher, SadBelow)))
    , m_bond(named("bond", new StatBar(paintBondSymbol, StatBar::Better::Higher, 0)))
{
    QBoxLayout *toys = row({}, Gap / 2);
    for (PictureView *&slot : m_toys) {
        slot = new PictureView;
        setArtSize(slot, {0, ToySlotHeight});
        hideWhenCramped(slot);
        toys->addWidget(slot);
    }
    setLayout(
        column({column({m_name, row({m_breed, m_age})}, 0), m_hunger, m_health, m_happiness, m_bond, toys}, Gap / 2));
    connect(&care, &Care::changed, this, &StatusCard::refresh);
    refresh();
}

void StatusCard::refresh()
{
    if (!m_care.rat())
        return;
    const Rat &rat = *m_care.rat();
    m_name->setText(rat.name);
    m_breed->setText(HomeWords::name(rat.breed, rat.variety));
    m_age->setText(tr("%Ln day(s) old", nullptr, rat.age));

    const Stats change = m_care.lastChange();
    m_hunger->setStat(rat.stats.hunger, change.hunger);
    m_health->setStat(rat.stats.health, change.health);
    m_happiness->setStat(rat.stats.happiness, change.happiness);
    m_bond->setStat(rat.bond, m_care.lastDay() ? m_care.lastDay()->bondGain : 0);
    m_bond->setTexts(tr("Bond"), {});
    m_bond->setToolTip(
        tr("The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat."));
    m_hunger->setTexts(tr("Hunger"), tr("Too hungry!"));
    m_health->setTexts(tr("Health"), tr("Poor health!"));
    m_happiness->setTexts(tr("Happiness"), tr("Unhappy!"));
    m_hunger->setToolTip(tr("Lower is better. Hunger over %L1 costs health every night.").arg(HungryAbove));
    m_health->setToolTip(
        tr("Health rises on a night with hunger under %L1 and happiness over %L2.").arg(FedBelow).arg(HappyAbove));
    m_happiness->setToolTip(tr("Happiness under %L1 costs health every night.").arg(SadBelow));

    for (const MiniGame game : EnumValues<MiniGame>) {
        PictureView *slot = m_toys[game];
        const Toy toy = m_care.toyFor(game);
        const bool isOwned = m_care.toys().contains(toy);
        slot->setPicture(toySlot(toy, isOwned, *this));
        slot->setToolTip(isOwned ? PetWords::name(toy) : tr("%1 (not bought yet)").arg(PetWords::name(toy)));
        slot->setAccessibleName(slot->toolTip());
    }
}

} // namespace ratcade::pet
