#include "widgets/breakout/lobby/pack_browser.h"

#include "widgets/art/symbols.h"
#include "widgets/art/tool_symbols.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/lobby/pack_details.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/button.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/theme/format.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

namespace ratcade::breakout {
namespace {

constexpr int PackTitleWidth = 170;
constexpr int PackCoverWidth = 110;
constexpr int CampaignCover = LevelsPerWorld; // the rat's portrait

template <typename Enum>
Enum nextInCircle(Enum value)
{
    return EnumValues<Enum>[(static_cast<std::size_t>(value) + 1) % EnumCount<Enum>];
}

} // namespace

PackBrowser::PackBrowser(BreakoutModes &modes, const editor::PackDocument &document)
    : LobbyPage(modes)
    , m_search(makeLineEdit("packSearch"))
    , m_shelf(makeButton("packShelf"))
    , m_order(makeButton("packOrder"))
    , m_open(makeButton("openPack"))
    , m_legend(makeButton("showLegend"))
    , m_continue(makeButton("continueRun", ButtonRole::Primary))
    , m_errorText(named("packError", new Label(TextStyle::Body, Tone::Bad)))
    , m_packs(named("packList", new PictureList([this](int row) { return entryFor(row); }, 2, 1.5)))
    , m_newPack(makeButton("makeLevels", paintPlus))
    , m_details(new PackDetails(modes, document))
{
    modes.discoverPacks();
    m_packs->setSelectionMode(QAbstractItemView::SingleSelection);
    for (QPushButton *stepper : {m_shelf, m_order})
        static_cast<Button *>(stepper)->setCountsEveryClick(true);
    auto *list = new QWidget;
    list->setLayout(column({m_search, row({m_shelf, m_order}, Gap / 2), {m_packs, 1}, m_newPack}, Gap / 2));
    followScale(list, [list] { list->setFixedWidth(scaledWithText(PackTitleWidth) + scaled(PackCoverWidth)); });
    setLayout(
        column({m_errorText,
                {row({list, {column({row({m_open, m_legend}, Gap / 2), m_continue, {m_details, 1}}, Gap / 2), 1}}), 1}},
               Gap / 2));
    setFirstFocus(this, m_packs);

    connectDetails();
    connect(m_newPack, &QPushButton::clicked, this, &PackBrowser::newPackRequested);
    connect(m_open, &QPushButton::clicked, this, &PackBrowser::openRequested);
    connect(m_legend, &QPushButton::clicked, this, &PackBrowser::legendRequested);
    connect(m_continue, &QPushButton::clicked, this, [this] { emit continueRequested(packToContinue()); });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &words) {
        m_query.words = words;
        refresh();
    });
    connect(m_shelf, &QPushButton::clicked, this, [this] {
        m_query.shelf = nextInCircle(m_query.shelf);
        refresh();
    });
    connect(m_order, &QPushButton::clicked, this, [this] {
        m_query.order = nextInCircle(m_query.order);
        refresh();
    });
    connect(m_packs->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) { showRow(index.row()); });
    connect(&modes.catalogue, &Catalogue::changed, this, &PackBrowser::refresh);
    connect(&modes.records, &Records::favouritesChanged, this, &PackBrowser::refresh);

    const bool playsAFile = modes.run.hasGame() && !modes.run.pack()->path.isEmpty();
    m_details->setPack(playsAFile ? modes.run.pack() : modes.library.packs().first());
    refresh();
    if (modes.strandedRun)
        showError({.cause = PackError::Cause::SavedGameLostIt, .path = modes.strandedRun->packPath});
}

void PackBrowser::connectDetails()
{
    connect(m_details, &PackDetails::playRequested, this, [this] { emit playRequested(m_details->pack(), 0); });
    connect(m_details, &PackDetails::scoresRequested, this, [this] { emit scoresRequested(m_details->pack()); });
    connect(m_details, &PackDetails::practiceRequested, this,
            [this](int level) { emit practiceRequested(m_details->pack(), level); });
    connect(m_details, &PackDetails::editRequested, this, [this](int level) {
        const PackPointer pack = m_details->pack();
        if (!modes().library.listedAt(pack->path))
            modes().library.add(*pack); // so that its copy gets another title
        emit editRequested(pack, level);
    });
    connect(m_details, &PackDetails::installRequested, this, [this] {
        const auto result = modes().library.install(*m_details->pack());
        if (const auto *pack = std::get_if<PackPointer>(&result))
            select(*pack);
        else
            showError(std::get<PackError>(result));
    });
}

void PackBrowser::select(const PackPointer &pack)
{
    m_error.reset();
    m_details->setPack(pack);
    m_query = {.order = m_query.order};
    m_search->clear();
    refresh();
}

void PackBrowser::showError(const PackError &error)
{
    m_error = error;
    showErrorText();
    announce(*this, {m_errorText});
}

void PackBrowser::refresh()
{
    using Shelf = PackQuery::Shelf;
    using Order = PackQuery::Order;
    m_open->setText(tr("Open a pack…"));
    m_legend->setText(tr("Bricks and drops"));
    m_newPack->setText(tr("Make your own levels"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    //: These eight have room for about ten letters each.
    m_shelf->setText(EnumMap<Shelf, QString>{{Shelf::All, tr("All")},
                                             {Shelf::FirstPicks, tr("Try first")},
                                             {Shelf::Favourites, tr("Favourites")},
                                             {Shelf::Unfinished, tr("Unfinished")}}[m_query.shelf]);
    m_order->setText(EnumMap<Order, QString>{{Order::Title, tr("By title")},
                                             {Order::Shortest, tr("Shortest")},
                                             {Order::Longest, tr("Longest")},
                                             {Order::Progress, tr("Furthest")}}[m_query.order]);
    describe(m_shelf, m_shelf->text(), tr("Click to list other packs."));
    describe(m_order, m_order->text(), tr("Click to sort in another way."));
    m_packs->setAccessibleName(tr("Level packs"));

    const std::optional<PackError> error = m_error;
    listPacks();
    m_error =
        error && (error->cause != PackError::Cause::SavedGameLostIt || modes().strandedRun) ? error : std::nullopt;
    showErrorText();
    showContinue();
}

void PackBrowser::listPacks()
{
    m_entries = modes().catalogue.entries();
    for (PackSummary &entry : m_entries) { // it is looked for under its translated title
        if (entry.id == CampaignId)
            entry.title = PackWords::title({.id = entry.id, .title = entry.title});
    }
    m_entries = m_query.appliedTo(m_entries, modes().records);
    m_packs->showRows(static_cast<int>(m_entries.size()), tr("No pack matches."));
    // An own pack is another object each time that it is saved, and can be deleted.
    auto shown = std::ranges::find(std::as_const(m_entries), m_details->pack()->path, &PackSummary::path);
    if (shown == m_entries.cend())
        shown = std::ranges::find(std::as_const(m_entries), m_details->pack()->id, &PackSummary::id);
    m_packs->setCurrentIndex(
        m_packs->model()->index(shown == m_entries.cend() ? 0 : static_cast<int>(shown - m_entries.cbegin()), 0));
}

ListEntry PackBrowser::entryFor(int row) const
{
    const PackSummary entry = m_entries.value(row);
    if (entry.error)
        return {Format::isolated(QFileInfo(entry.path).fileName()), tr("Cannot be read"), paintWarningSign, true};

    QString progress = tr("%Ln level(s)", nullptr, entry.levelCount);
    Picture cover = coverOf(entry);
    const Records &records = modes().records;
    const auto record = records.all().constFind(entry.id);
    const bool isFinished = record != records.all().constEnd() && record->isCompleted;
    const bool isFavourite = records.favourites().contains(entry.id);
    if (record != records.all().constEnd())
        progress = isFinished ? tr("Finished!")
                              : tr("Level %L1 of %L2 reached").arg(record->levelReached + 1).arg(entry.levelCount);
    const auto marked = [=](QPainter &painter, const QRectF &box) {
        cover(painter, box);
        const double side = box.height() / 2.4;
        if (isFinished)
            paintTick(painter, {box.right() - side, box.bottom() - side, side, side});
        if (isFavourite)
            PackDetails::paintFavourite(painter, {box.right() - side, box.top(), side, side}, true);
    };
    return {entry.id == CampaignId ? entry.title : Format::isolated(entry.title),
            progress + u'\n' + Format::isolated(entry.author), marked, false,
            SpriteKey(qHash(entry.id), isFinished, isFavourite)};
}

/// The file is read only when the cover is painted.
Picture PackBrowser::coverOf(const PackSummary &entry) const
{
    return [this, entry](QPainter &painter, const QRectF &box) {
        const auto opened = modes().catalogue.open(entry);
        if (const auto *pack = std::get_if<PackPointer>(&opened)) {
            const int cover = (*pack)->playableFrom(entry.id == CampaignId ? CampaignCover : 0).value_or(0);
            levelPicture((*pack)->levels[cover], (*pack)->backdropOf(cover))(painter, box);
        }
    };
}

void PackBrowser::showRow(int row)
{
    if (row < 0)
        return;
    const auto opened = modes().catalogue.open(m_entries.at(row));
    if (const auto *error = std::get_if<PackError>(&opened)) {
        showError(*error);
        return;
    }
    const auto &pack = std::get<PackPointer>(opened);
    const PackPointer &shown = m_details->pack();
    m_error.reset();
    showErrorText();
    if (modes().library.listedAt(pack->path) || pack->id != shown->id || pack->path != shown->path)
        m_details->setPack(pack);
    showContinue();
}

PackPointer PackBrowser::packToContinue() const
{
    if (modes().gameIn(*m_details->pack()) || modes().canResumeWith(*m_details->pack()))
        return m_details->pack();
    return modes().run.isInProgress() ? modes().run.pack() : nullptr;
}

void PackBrowser::showContinue()
{
    const PackPointer pack = packToContinue();
    m_continue->setVisible(pack != nullptr);
    constexpr int NameWidth = 240;
    if (pack)
        offerToContinue(*m_continue, PackWords::title(*pack), NameWidth);
}

void PackBrowser::showErrorText()
{
    m_errorText->setText(m_error ? PackWords::message(*m_error) : QString());
    m_errorText->setVisible(m_error.has_value());
}

} // namespace ratcade::breakout
