#include "widgets/pet/pastime_rail.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/rail_button.h"
#include "widgets/pet/art/hand_toy_painter.h"
#include "widgets/pet/art/pastime_symbols.h"

#include <QGridLayout>

namespace ratcade::pet {
namespace {

struct PastimeInfo
{
    Pastime id;
    const char *objectName;
    std::optional<Unlock> unlock;
};

constexpr Table<PastimeInfo> Pastimes{
    {Pastime::Surprise, "surprise"},
    {Pastime::Family, "family"},
    {Pastime::Photo, "takePhoto"},
    {Pastime::HandPlay, "handPlay", Unlock::HandPlay},
    {Pastime::Arrange, "arrange", Unlock::Market},
    {Pastime::Market, "market", Unlock::Market},
    {Pastime::Book, "book", Unlock::Guests},
    {Pastime::Course, "course", Unlock::Course},
    {Pastime::Shows, "shows", Unlock::Shows},
};

} // namespace

PastimeRail::PastimeRail(PetWorld &world, QWidget *parent)
    : View(parent)
    , m_world(world)
{
    const EnumMap<Pastime, Picture> pictures{{Pastime::Surprise, paintEnvelopeSymbol},
                                             {Pastime::Family, paintFamilySymbol},
                                             {Pastime::Photo, paintCameraSymbol},
                                             {Pastime::HandPlay, unlockPicture(Unlock::HandPlay)},
                                             {Pastime::Arrange, paintArrangeSymbol},
                                             {Pastime::Market, paintMarketSymbol},
                                             {Pastime::Book, paintBookSymbol},
                                             {Pastime::Course, paintCourseSymbol},
                                             {Pastime::Shows, unlockPicture(Unlock::Shows)}};
    auto *buttons = new QGridLayout(this);
    buttons->setContentsMargins({});
    for (const PastimeInfo &pastime : Pastimes) {
        QPushButton *button = m_buttons[pastime.id] = named(pastime.objectName, new RailButton(pictures[pastime.id]));
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        connect(button, &QPushButton::clicked, this, [this, id = pastime.id] { emit chosen(id); });
    }
    followScale(this, [this, buttons] {
        const int columns = RailButton::hasRoomForCaptions() ? 1 : 3;
        buttons->setSpacing(scaled(Gap / 3));
        for (int index = 0; QPushButton * button : m_buttons) {
            buttons->removeWidget(button);
            buttons->addWidget(button, index / columns, index % columns);
            ++index;
        }
        setFixedWidth(RailButton::hasRoomForCaptions() ? scaledWithText(76) : scaled(170));
    });
    connect(&world.care(), &Care::changed, this, &PastimeRail::refresh);
    connect(&world.surprises(), &Surprises::changed, this, &PastimeRail::refresh);
    refresh();
}

void PastimeRail::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    refresh();
}

void PastimeRail::refresh()
{
    //: The nine buttons beside the cage have room for about ten letters each.
    const EnumMap<Pastime, QString> names{
        {Pastime::Surprise, tr("Surprise")}, {Pastime::Family, tr("Family")},   {Pastime::Photo, tr("Photo")},
        {Pastime::HandPlay, tr("Romp")},     {Pastime::Arrange, tr("Arrange")}, {Pastime::Market, tr("Market")},
        {Pastime::Book, tr("Book")},         {Pastime::Course, tr("Maze")},     {Pastime::Shows, tr("Shows")}};
    std::optional<Unlock> next;
    for (const PastimeInfo &pastime : Pastimes) {
        const bool isLocked = pastime.unlock && !m_world.care().isUnlocked(*pastime.unlock);
        if (isLocked && !next)
            next = pastime.unlock;
        QPushButton *button = m_buttons[pastime.id];
        button->setText(names[pastime.id]);
        button->setHidden(isLocked && pastime.unlock != next);
        setDisabledReason(button, names[pastime.id], obstacleTo(pastime.id));
    }
    const bool isWaiting = m_world.surprises().state().waiting > 0;
    QPushButton *surprise = m_buttons[Pastime::Surprise];
    setButtonRole(surprise, isWaiting ? ButtonRole::Primary : ButtonRole::Plain);
    if (isWaiting && surprise->isEnabled())
        describe(surprise, surprise->text(), tr("A surprise is waiting!"));
}

QString PastimeRail::obstacleTo(Pastime pastime) const
{
    const Care &care = m_world.care();
    if (const auto unlock = Pastimes[pastime].unlock; unlock && !care.isUnlocked(*unlock))
        return tr("Opens in %Ln day(s) with your rat.", nullptr, UnlockDays[*unlock] - care.daysKept()) + u' ' +
               tr("A meal, a game or a rest takes a day.");
    if (m_isBusy && pastime != Pastime::Photo)
        return tr("First finish what you are doing.");
    if (pastime == Pastime::HandPlay && care.rat() && moodOf(care.rat()->stats) == Mood::Ill)
        return tr("An ill rat needs the vet first.");
    return {};
}

} // namespace ratcade::pet
