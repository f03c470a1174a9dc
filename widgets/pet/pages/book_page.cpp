#include "widgets/pet/pages/book_page.h"

#include "model/common/overloaded.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_list.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/events/surprise_words.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pictures/surprise_pictures.h"

#include <QStackedLayout>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

BookPage::BookPage(PetWorld &world)
    : SidePage(world, u"book"_s)
    , m_tabs(named("bookTabs", new QTabBar))
    , m_varieties(named("varieties", new PictureList([this](int row) { return entryFor(Varieties[row].id); }, 4, 1.25)))
    , m_surprises(named("surprises", new PictureList([this](int row) { return entryFor(m_order.at(row)); }, 5, 1.6)))
{
    auto *pages = new QStackedLayout;
    setBody(pages, m_tabs);
    for (PictureList *list : {m_varieties, m_surprises}) {
        pages->addWidget(list);
        m_tabs->addTab({});
    }
    m_varieties->setColumnWidth(PictureList::UsualColumnWidth + 50);
    m_surprises->setColumnWidth(PictureList::UsualColumnWidth + 190);
    setTextStyle(m_tabs, TextStyle::Strong);
    m_tabs->setExpanding(false);
    setFirstFocus(this, m_tabs);
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
}

void BookPage::showState()
{
    const QList<Surprise> &seen = world().surprises().state().seen;
    m_order = QList(EnumValues<Surprise>.begin(), EnumValues<Surprise>.end());
    std::ranges::stable_partition(m_order, [&seen](Surprise surprise) { return seen.contains(surprise); });

    setTitle(tr("Collection book"));
    m_tabs->setAccessibleName(tr("Collection book"));
    m_tabs->setTabText(0, tr("Varieties: %L1 of %L2").arg(world().guests().met().size()).arg(Varieties.size()));
    m_tabs->setTabText(1, tr("Surprises: %L1 of %L2").arg(seen.size()).arg(SurpriseKinds.size()));
    m_varieties->setAccessibleName(m_tabs->tabText(0));
    m_surprises->setAccessibleName(m_tabs->tabText(1));
    m_varieties->showRows(Varieties.size());
    m_surprises->showRows(SurpriseKinds.size());
}

ListEntry BookPage::entryFor(Variety variety) const
{
    const ItemKind lure = Varieties[variety].lure;
    if (!world().guests().met().contains(variety))
        return {tr("Not met yet"),
                world().home().isOut(lure) ? tr("What it likes is out. It will come by soon.") : hintFor(lure),
                itemPicture(lure), true, SpriteKey(variety, false)};
    return {HomeWords::name(variety), HomeWords::description(variety),
            ratPicture(RatLook::of(RatProfile::of(variety)), RatPose::sitting()), false, SpriteKey(variety, true)};
}

ListEntry BookPage::entryFor(Surprise surprise) const
{
    if (!world().surprises().state().seen.contains(surprise))
        return {tr("Still to come"), hintFor(SurpriseKinds[surprise].occasion), paintMysterySymbol, true};
    const SurpriseText text = SurpriseWords::of(surprise, rat().name);
    return {text.title, text.story, surprisePicture(surprise, RatLook::of(rat()), RatLook::of(Breed::Grey))};
}

QString BookPage::hintFor(const Occasion &occasion)
{
    const auto inSeason = [](Season season) {
        return EnumMap<Season, QString>{{Season::Spring, tr("It comes in spring.")},
                                        {Season::Summer, tr("It comes in summer.")},
                                        {Season::Autumn, tr("It comes in autumn.")},
                                        {Season::Winter, tr("It comes in winter.")}}[season];
    };
    return std::visit(Overloaded{inSeason, [](ItemKind kind) { return tr("Put out: %1").arg(HomeWords::name(kind)); },
                                 [](Personality) { return tr("It comes to a rat with the right personality."); },
                                 [](LifeStage) { return tr("It comes to a rat of the right age."); },
                                 [](Closeness) { return tr("It comes to rats that live together."); },
                                 [](AfterRetirement) { return tr("It comes once a rat has retired."); },
                                 [](auto /*anyDay*/) { return tr("It can come on any day."); }},
                      occasion);
}

} // namespace ratcade::pet
