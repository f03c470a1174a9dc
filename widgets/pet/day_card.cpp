#include "widgets/pet/day_card.h"

#include "model/common/enum_table.h"
#include "model/common/wallet.h"
#include "model/pet/pet_world.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/day_picture.h"
#include "widgets/pet/goal_words.h"
#include "widgets/pet/pet_words.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {
namespace {

Label *amountLabel(const char *name)
{
    return named(name, new FittedLabel(TextStyle::Strong, Tone::Normal, Label::Align::Trailing));
}

/// \a picture in the middle of its box, unless that is too low for it.
Picture inSpareRoom(const Picture &picture)
{
    return [picture](QPainter &painter, const QRectF &box) {
        constexpr double LeastSize = 56;
        constexpr double ShareOfBox = 0.7;
        if (const double side = std::min(box.width(), box.height()) * ShareOfBox; side >= scaled(LeastSize))
            picture(painter, squareAround(box.center(), side / 2));
    };
}

} // namespace

DayCard::DayCard(PetWorld &world, QWidget *parent)
    : Card(parent)
    , m_world(world)
    , m_care(world.care())
    , m_headline(named("dayHeadline", new Label))
    , m_cost{new FittedLabel(TextStyle::Body, Tone::Muted), amountLabel("dayCost")}
    , m_prize{new FittedLabel(TextStyle::Body, Tone::Muted), amountLabel("dayPrize")}
    , m_bedding{new FittedLabel(TextStyle::Body, Tone::Muted), amountLabel("dayBedding")}
    , m_treat{new FittedLabel(TextStyle::Body, Tone::Muted), amountLabel("dayTreat")}
    , m_furnishings{new FittedLabel(TextStyle::Body, Tone::Muted), amountLabel("dayFurnishings")}
    , m_strokes{new FittedLabel(TextStyle::Body, Tone::Muted), amountLabel("dayStrokes")}
    , m_picture(new PictureView)
    , m_goal(named("goal", new Label(TextStyle::Caption, Tone::Accent)))
{
    QBoxLayout *account = column({}, 0);
    for (const Entry &entry : {m_cost, m_prize, m_bedding, m_treat, m_furnishings, m_strokes})
        account->addLayout(row({{entry.name, 3}, {entry.amount, 2}}));
    setLayout(column({m_headline, account, {m_picture, 1}, m_goal}, Gap / 2));
    followScale(this, [this] { refresh(); });
    connect(&world, &PetWorld::changed, this, &DayCard::refresh);
    connect(&m_care, &Care::changed, this, &DayCard::refresh);
    connect(&m_care.wallet(), &Wallet::changed, this, &DayCard::refresh);
    connect(&m_care, &Care::dayEnded, this, [this] { announce(*this, {m_headline}); });
}

void DayCard::refresh()
{
    const auto showEntry = [](const Entry &entry, const QString &name, Money amount) {
        entry.name->setText(name);
        entry.amount->setText(Format::change(amount));
        entry.amount->setTone(amount > Money{} ? Tone::Good : Tone::Normal);
        entry.name->setVisible(amount != Money{});
        entry.amount->setVisible(amount != Money{});
    };
    const std::optional<DayReport> &lastDay = m_care.lastDay();
    const DayReport day = lastDay.value_or(DayReport());
    const QString purchase = day.action == Action::Feed ? tr("Food") : tr("Toy");
    showEntry(m_cost, day.action == Action::VisitVet ? tr("Vet") : purchase, day.cost * -1);
    showEntry(m_prize, tr("Prize"), day.prize);
    showEntry(m_bedding, tr("Bedding"), lastDay ? BeddingPrice * -1 : Money{});
    showEntry(m_treat, tr("Treat"), m_care.rat() && m_care.rat()->treatToday ? TreatPrice * -1 : Money{});

    showEntry(m_furnishings, tr("Decor"), m_care.furnishingCostToday() * -1);
    // A low window has room for the account alone.
    const bool hasRoom = Scale::current().layout >= Scale::current().text * 0.95 && m_care.hasLivingRat();
    const bool showsStrokes = hasRoom && m_care.rat()->wasStrokedToday && m_care.rat()->bond < MaxBond;
    m_strokes.name->setText(tr("Cuddles"));
    //: %1 is a change such as "+1".
    m_strokes.amount->setText(tr("Bond %1").arg(Format::change(BondPerKindness)));
    m_strokes.amount->setToolTip(tr("It counts if the day ends fed and happy."));
    for (Label *label : {m_strokes.name, m_strokes.amount})
        label->setVisible(showsStrokes);
    m_goal->setVisible(hasRoom);
    m_goal->setText(hasRoom ? GoalWords::next(m_world) : QString());
    m_headline->setText(headline());
    m_picture->setPicture(inSpareRoom(lastDay ? pictureOf(m_care.rat()->diary.last()) : paintRestSymbol));
    m_headline->setTone(lastDay ? Tone::Normal : Tone::Muted);
}

/// A milestone is bigger news than the day's action.
QString DayCard::headline() const
{
    if (!m_care.lastDay())
        return tr("A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.");
    const Rat &rat = *m_care.rat();
    const DayReport &day = *m_care.lastDay();
    const auto hasJustReached = [&](int bond) { return rat.bond >= bond && rat.bond - day.bondGain < bond; };
    for (const TrickInfo &trick : Tricks) {
        if (hasJustReached(trick.bond) && rat.skills.stars[trick.id] == 0)
            return tr("Your rat has learned a trick: %1!").arg(PetWords::name(trick.id));
    }
    if (hasJustReached(BondToKnowPersonality))
        return PetWords::personality(rat.personality);
    if (rat.age == AdultFrom || rat.age == ElderFrom)
        return rat.age == AdultFrom ? tr("Your rat has grown up!") : tr("Your rat is old and wise now.");

    const EnumMap<Action, QString> headlines{{Action::Feed, tr("Your rat had a good meal.")},
                                             {Action::Play, tr("You played together.")},
                                             {Action::BuyToy, tr("Your rat got a new toy.")},
                                             {Action::BuyAndPlay, tr("You tried out the new toy together.")},
                                             {Action::Rest, tr("Your rat dozed all day.")},
                                             {Action::VisitVet, tr("The vet has helped your rat.")}};
    return headlines[day.action];
}

} // namespace ratcade::pet
