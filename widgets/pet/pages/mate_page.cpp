#include "widgets/pet/pages/mate_page.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/entry_field.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/controls/suggestion_row.h"
#include "widgets/controls/switcher.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pages/illustrated_panel.h"
#include "widgets/pet/pages/introduction_view.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/pictures/people.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {

MatePage::MatePage(PetWorld &world, const AnimationClock &clock)
    : SidePage(world, u"mate"_s)
    , m_counter(new PictureView)
    , m_kittens(named("kittens", new PictureGrid(
                                     [this](int row) {
                                         const RatProfile kitten = kittens().value(row);
                                         return ListEntry{HomeWords::name(kitten.breed, kitten.variety),
                                                          {},
                                                          ratPicture(RatLook::of(kitten), RatPose::sitting())};
                                     },
                                     {96, 76})))
    , m_description(named("kittenName", new Label(TextStyle::Body, Tone::Normal, Label::Align::Centre)))
    , m_names(new SuggestionRow(u"mateSuggestion"_s, 3))
    , m_entry(new EntryField(u"mateName"_s))
    , m_store(new QWidget)
    , m_introduction(new IntroductionView(clock))
    , m_steps(new Switcher({m_store, m_introduction}))
{
    m_kittens->makeStrip();
    auto *counter =
        new IllustratedPanel(m_counter, column({Stretch(), m_description, m_names, m_entry, Stretch()}, Gap / 2));
    m_store->setLayout(column({{counter, 1}, m_kittens}, Gap / 2));
    setFirstFocus(m_store, m_entry);
    setBody(m_steps);
    setFirstFocus(this, m_steps);

    connect(m_kittens, &PictureGrid::chosen, this, [this](int index) {
        m_chosen = index;
        refresh();
    });
    connect(m_names, &SuggestionRow::chosen, m_entry, &EntryField::setText);
    connect(m_entry, &EntryField::submitted, this, &MatePage::introduce);
    connect(m_introduction, &IntroductionView::finished, this, [this](int friendship) {
        const RatProfile kitten = kittens().at(m_chosen);
        care().adoptMate(kitten.breed, m_name, kitten.variety, friendship);
        emit closed();
    });
}

void MatePage::startOver()
{
    m_chosen = static_cast<int>(kittens().size()) - 1; // the latest guest
    m_name.clear();
    m_entry->clear();
    m_steps->switchTo(m_store);
}

void MatePage::showState()
{
    setTitle(m_name.isEmpty() ? tr("Randy’s Rat Store") : tr("On neutral ground"));
    const QList<RatProfile> all = kittens();
    const RatProfile &kitten = all.at(m_chosen);
    m_kittens->setAccessibleName(tr("Randy’s kittens"));
    m_kittens->showTiles(static_cast<int>(all.size()), m_chosen);
    m_counter->setPicture(vignette([look = RatLook::of(kitten)](const Sketch &sketch) {
        paintSetting(sketch, Setting::Shop);
        sketch.placed({130, VignetteBox.bottom()}, 0, 1.08, [&] { paintPerson(sketch, Person::Randy, 1); });
        paintFigure(sketch, {450, VignetteGround + 10}, 1.25, look, RatPose::showing(Mood::Joyful));
    }));
    m_description->setText(HomeWords::name(kitten.breed, kitten.variety) + u'\n' +
                           (kitten.variety ? HomeWords::description(*kitten.variety)
                                           : tr("Randy also has every variety that has been your guest.")));
    //: Nine short, sweet names for a pet rat, separated by "|". Choose your language's own, and not those of the first
    //: rat.
    m_names->setSuggestions(Format::items(tr("Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle")),
                            3 * (care().ratCount() - 1));
    m_entry->setTexts(tr("Its name"), tr("Introduce"));
}

QList<RatProfile> MatePage::kittens() const
{
    QList<RatProfile> all;
    for (const BreedInfo &breed : Breeds)
        all.append({breed.id});
    for (const Variety variety : world().guests().met())
        all.append(RatProfile::of(variety));
    for (RatProfile &kitten : all)
        kitten.stage = LifeStage::Kitten;
    return all;
}

void MatePage::introduce(const QString &name)
{
    if (const auto fault = checkName(name)) {
        m_entry->askAgain([fault] { return PetWords::hint(*fault); });
        return;
    }
    m_name = name;
    m_introduction->start(rat(), kittens().at(m_chosen), world().freshSeed());
    m_steps->switchTo(m_introduction);
    refresh();
}

} // namespace ratcade::pet
