#include "widgets/pet/pages/market_page.h"

#include "model/common/overloaded.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/overlay.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/picture_list.h"
#include "widgets/controls/question_panel.h"
#include "widgets/pet/album/photo_picture.h"
#include "widgets/pet/art/garment_painter.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/scene/staging.h"
#include "widgets/theme/format.h"

#include <QTabBar>

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

enum class Stall { Items, Clothes, Cages };

Money marketPriceOf(const std::variant<ItemKind, Garment, CageSize> &ware)
{
    return std::visit(Overloaded{[](ItemKind kind) { return ItemKinds[kind].price; },
                                 [](Garment garment) { return Garments[garment].price.value_or(Money{}); },
                                 [](CageSize size) { return Cages[size].price; }},
                      ware);
}

} // namespace

MarketPage::MarketPage(PetWorld &world)
    : SidePage(world, u"market"_s)
    , m_tabs(named("marketTabs", new QTabBar))
    , m_list(named("wares", new PictureList([this](int row) { return entryFor(m_wares.value(row)); }, 3, 1.2)))
    , m_preview(new PictureView)
    , m_note(named("wareNote", new Label(TextStyle::Body, Tone::Normal, Label::Align::Centre)))
    , m_trade(makeButton("trade", ButtonRole::Primary))
    , m_question(new QuestionPanel(u"sale"_s, QuestionPanel::Advice::Decline, paintCoin))
    , m_questionCard(cardAround(m_question))
{
    for (std::size_t count = 0; count < EnumCount<Stall>; ++count)
        m_tabs->addTab({});
    setTextStyle(m_tabs, TextStyle::Strong);
    m_tabs->setExpanding(false);
    m_list->setColumnWidth(PictureList::UsualColumnWidth - 10);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    auto *page = new QWidget;
    QBoxLayout *parts = row({{m_list, 7}, {column({Stretch(), {m_preview, 6}, m_note, m_trade, Stretch()}), 3}});
    page->setLayout(parts);
    setFirstFocus(page, m_list);
    m_overlay = new Overlay(page, {m_questionCard});
    setBody(m_overlay, m_tabs);
    setFirstFocus(this, m_overlay);

    connect(m_tabs, &QTabBar::currentChanged, this, [this, parts](int index) {
        parts->setStretch(1, EnumValues<Stall>[index] == Stall::Cages ? 12 : 3); // few, and with much to see
        m_overlay->showCard(nullptr);
        refresh();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarketPage::showChosen);
    connect(m_trade, &QPushButton::clicked, this, &MarketPage::trade);
    connect(m_question, &QuestionPanel::accepted, this, &MarketPage::sell);
    connect(m_question, &QuestionPanel::declined, this, [this] { m_overlay->showCard(nullptr); });
}

void MarketPage::showState()
{
    setTitle(tr("Market"));
    const EnumMap<Stall, QString> titles{
        {Stall::Items, tr("For the cage")}, {Stall::Clothes, tr("To wear")}, {Stall::Cages, tr("Cages")}};
    for (int index = 0; const QString &title : titles)
        m_tabs->setTabText(index++, title);
    m_tabs->setAccessibleName(tr("Market"));
    m_list->setAccessibleName(m_tabs->tabText(m_tabs->currentIndex()));

    // What has just been bought or sold stays under the pointer.
    if (const QList<Ware> now = wares(); !std::ranges::is_permutation(now, m_wares)) {
        const qsizetype kept = m_wares.isEmpty() ? -1 : now.indexOf(chosenWare());
        const auto firstNew = std::ranges::find_if(now, [this](const Ware &ware) { return !owns(ware); });
        m_wares = now;
        m_list->showRows(static_cast<int>(now.size()));
        m_list->setCurrentIndex(
            m_list->model()->index(static_cast<int>(kept >= 0 ? kept : (firstNew - now.begin()) % now.size()), 0));
    }
    m_list->viewport()->update();
    showChosen();
}

void MarketPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        m_wares.clear(); // so that they are sorted anew
    SidePage::showEvent(event);
}

/// Toys come from the shop, where buying one takes a day, so they are here only to be sold.
QList<MarketPage::Ware> MarketPage::wares() const
{
    const Home &home = world().home();
    QList<Ware> all;
    const auto offer = [&](const auto &ids, const auto &isOffered) {
        std::ranges::copy_if(ids, std::back_inserter(all), isOffered);
    };
    const Stall stall = EnumValues<Stall>[m_tabs->currentIndex()];
    switch (stall) {
    case Stall::Items:
        offer(EnumValues<ItemKind>, [&home](ItemKind kind) {
            return home.owns(kind) || (!ItemKinds[kind].toy && home.refusalToBuy(kind) != Refusal::NotYet);
        });
        break;
    case Stall::Clothes:
        offer(EnumValues<Garment>, [&home](Garment garment) { return home.refusalToBuy(garment) != Refusal::NotYet; });
        break;
    case Stall::Cages:
        offer(EnumValues<CageSize>, [](CageSize) { return true; });
        break;
    }
    std::ranges::stable_sort(all, {}, marketPriceOf);
    std::ranges::stable_partition(all, [](const Ware &ware) { // trophies are cheap, and would hide the rest
        const auto *kind = std::get_if<ItemKind>(&ware);
        return !kind || !ItemKinds[*kind].wonFrom;
    });
    if (stall != Stall::Cages)
        std::ranges::stable_partition(all, [this](const Ware &ware) { return !owns(ware); });
    return all;
}

MarketPage::Ware MarketPage::chosenWare() const
{
    return m_wares.value(m_list->currentIndex().row(), m_wares.constFirst());
}

bool MarketPage::owns(const Ware &ware) const
{
    return std::visit([this](auto id) { return world().home().refusalToBuy(id) == Refusal::AlreadyOwned; }, ware);
}

std::optional<Money> MarketPage::salePriceOf(const Ware &ware) const
{
    const auto price = std::visit(Overloaded{[](CageSize) { return std::optional<Money>(); },
                                             [](auto id) { return std::optional(Home::salePriceOf(id)); }},
                                  ware);
    return owns(ware) ? price : std::nullopt;
}

ListEntry MarketPage::entryFor(const Ware &ware) const
{
    const Picture picture = std::visit(Overloaded{[](ItemKind kind) { return itemPicture(kind); },
                                                  [](Garment garment) { return garmentPicture(garment); },
                                                  [](CageSize size) { return photoPicture({.cage = size}); }},
                                       ware);
    const QString name = std::visit([](auto id) { return HomeWords::name(id); }, ware);
    const SpriteKey key = std::visit([&](auto id) { return SpriteKey(ware.index(), id, owns(ware)); }, ware);
    if (owns(ware))
        return {name, PetWords::refusal(Refusal::AlreadyOwned, {}), withCornerBadge(picture, paintTick), false, key};
    return {name, Format::money(marketPriceOf(ware)), picture, false, key};
}

QString MarketPage::noteOn(const Ware &ware) const
{
    const auto onItem = [this](ItemKind kind) {
        const auto lured = std::ranges::find(Varieties, kind, &VarietyInfo::lure);
        if (world().home().state().stored.contains(kind))
            return tr("It is in store. Put it out under “Arrange”.");
        if (lured == Varieties.end())
            return QString();
        return world().guests().met().contains(lured->id) ? tr("A favourite of: %1").arg(HomeWords::name(lured->id))
                                                          : tr("It will bring a new guest.");
    };
    return std::visit(
        Overloaded{onItem, [](Garment garment) { return tr("Points at a show: %L1").arg(Garments[garment].style); },
                   [](CageSize size) { return tr("Room for %Ln rat(s).", nullptr, Cages[size].rats); }},
        ware);
}

/// With the player's own rat in it.
Picture MarketPage::previewOf(const Ware &ware) const
{
    RatProfile model = RatProfile::of(rat());
    return std::visit(Overloaded{[&](ItemKind kind) { return itemInUsePicture(kind, RatLook::of(model)); },
                                 [&](Garment garment) {
                                     model.outfit[Garments[garment].place] = garment;
                                     return ratPicture(RatLook::of(model), RatPose::sitting());
                                 },
                                 [&](CageSize size) {
                                     return photoPicture({.cage = size, .rats = {{model, emptyCage(size).stage()}}});
                                 }},
                      ware);
}

void MarketPage::showChosen()
{
    if (m_wares.isEmpty())
        return;
    const Ware ware = chosenWare();
    const QString name = entryFor(ware).title;
    const auto salePrice = salePriceOf(ware);
    const auto refusal = std::visit([this](auto id) { return world().home().refusalToBuy(id); }, ware);
    QString obstacle = refusal && !salePrice ? PetWords::refusal(*refusal, marketPriceOf(ware)) : QString();
    if (refusal == Refusal::NotYet)
        obstacle = tr("Buy the smaller one first");

    QStringList lines{name, noteOn(ware), obstacle};
    lines.removeAll(QString());
    m_note->setText(lines.join(u'\n'));
    m_preview->setPicture(previewOf(ware));
    m_trade->setText(salePrice ? tr("Sell for %1").arg(Format::money(*salePrice))
                               : tr("Buy for %1").arg(Format::money(marketPriceOf(ware))));
    m_trade->setVisible(salePrice || !owns(ware));
    setButtonRole(m_trade, salePrice ? ButtonRole::Plain : ButtonRole::Primary);
    setDisabledReason(m_trade, m_trade->text(), obstacle);
    m_question->setQuestion(
        name, tr("Sell it for %1? That is half of its price.").arg(Format::money(salePrice.value_or(Money{}))));
    m_question->setAnswers(tr("Sell"), tr("Keep it"));
}

void MarketPage::trade()
{
    if (salePriceOf(chosenWare()))
        m_overlay->showCard(m_questionCard);
    else
        std::visit([this](auto id) { world().home().buy(id); }, chosenWare());
}

void MarketPage::sell()
{
    m_overlay->showCard(nullptr);
    std::visit(Overloaded{[](CageSize) {}, [this](auto id) { world().home().sell(id); }}, chosenWare());
}

} // namespace ratcade::pet
