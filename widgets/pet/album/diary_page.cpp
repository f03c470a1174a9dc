#include "widgets/pet/album/diary_page.h"

#include "model/common/enum_table.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/picture_list.h"
#include "widgets/pet/album/life_chart.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/day_picture.h"
#include "widgets/pet/pet_words.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {

DiaryPage::DiaryPage(const Care &care, QWidget *parent)
    : View(parent)
    , m_care(care)
    , m_profile(new QWidget)
    , m_portrait(new PictureView)
    , m_name(new FittedLabel(TextStyle::Title))
    , m_personality(named("personality", new Label))
    , m_favourite(named("favourite", new Label(TextStyle::Body, Tone::Muted)))
    , m_days(named("diary", new PictureList([this](int row) { return entryFor(row); }, 2)))
{
    setArtSize(m_portrait, {140, 130});
    m_profile->setLayout(column({row({m_portrait, {column({m_name, m_personality, m_favourite, Stretch()}, 2), 1}}),
                                 {named("lifeChart", new LifeChart(care)), 1}}));
    setLayout(row({{m_profile, 5}, {m_days, 4}}));
    connect(&care, &Care::changed, this, &DiaryPage::refresh);
    refresh();
}

void DiaryPage::refresh()
{
    const std::optional<Rat> &rat = m_care.rat();
    m_profile->setVisible(rat.has_value());
    m_days->setAccessibleName(tr("Diary"));
    m_days->showRows(rat ? rat->diary.size() : 0, tr("Each day with your rat will be written down here."));
    if (!rat)
        return;
    m_portrait->setPicture(ratPicture(RatLook::of(*rat), RatPose::sitting()));
    m_name->setText(rat->name);
    m_personality->setText(rat->isPersonalityKnown() ? PetWords::personality(rat->personality)
                                                     : tr("A few more good days will show your rat’s personality."));
    m_favourite->setText(rat->isFavouriteKnown() ? tr("Favourite treat: %1").arg(PetWords::name(rat->favourite))
                                                 : tr("Try the treats to find the favourite."));
}

ListEntry DiaryPage::entryFor(int row) const
{
    const Rat &rat = *m_care.rat();
    const qsizetype index = rat.diary.size() - 1 - row;
    const DiaryEntry &day = rat.diary[index];
    return {tr("Day %L1").arg(day.age), eventsOf(rat, index).join(u' '), pictureOf(day)};
}

/// In the rat's own voice.
QStringList DiaryPage::eventsOf(const Rat &rat, qsizetype index)
{
    const DiaryEntry &day = rat.diary[index];
    //: The diary is written by the rat.
    const EnumMap<Action, QString> actions{{Action::Feed, tr("I ate until my whiskers curled.")},
                                           {Action::Play, tr("We played together!")},
                                           {Action::BuyToy, tr("A new toy, all mine!")},
                                           {Action::BuyAndPlay, tr("A new toy, and we played at once!")},
                                           {Action::Rest, tr("I dozed all day.")},
                                           {Action::VisitVet, tr("The vet had cold hands, but I feel better.")}};
    QStringList events{actions[day.action]};
    if (day.treat)
        events.append(day.treat == rat.favourite ? tr("I had my favourite treat.") : tr("I had a treat."));
    if (day.age == AdultFrom)
        events.append(tr("I am all grown up."));
    if (day.age == ElderFrom)
        events.append(tr("I found my first white hair."));

    const int bondBefore = index > 0 ? rat.diary[index - 1].bond : day.bond;
    for (const TrickInfo &trick : Tricks) {
        if (bondBefore < trick.bond && day.bond >= trick.bond && rat.skills.stars[trick.id] == 0)
            events.append(tr("I learned a trick: %1.").arg(PetWords::name(trick.id)));
    }
    const EnumMap<Mood, QString> complaints{{Mood::Ill, tr("I feel poorly.")},
                                            {Mood::Hungry, tr("My tummy rumbles.")},
                                            {Mood::Sad, tr("I am so bored.")},
                                            {Mood::Content, {}},
                                            {Mood::Joyful, {}}};
    if (const QString &complaint = complaints[moodOf(day.stats)]; !complaint.isEmpty())
        events.append(complaint);
    return events;
}

} // namespace ratcade::pet
