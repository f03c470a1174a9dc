#include "widgets/breakout/pack_browser.h"

#include "widgets/art/symbols.h"
#include "widgets/art/tool_symbols.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/pack_details.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_list.h"
#include "widgets/controls/question_panel.h"
#include "widgets/controls/switcher.h"
#include "widgets/theme/format.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

constexpr int PackTitleWidth = 170;
constexpr int PackCoverWidth = 110;
constexpr int CampaignCover = 4; // the rat's portrait

} // namespace

PackBrowser::PackBrowser(const BreakoutModes &modes, const editor::PackDocument &document, QWidget *parent)
    : Card(parent)
    , m_modes(modes)
    , m_library(modes.library)
    , m_records(modes.records)
    , m_run(modes.run)
    , m_classic(makeButton("classicGame"))
    , m_open(makeButton("openPack"))
    , m_legend(makeButton("showLegend"))
    , m_continue(makeButton("continueRun", ButtonRole::Primary))
    , m_errorText(named("packError", new Label(TextStyle::Body, Tone::Bad)))
    , m_packs(named("packList", new PictureList([this](int row) { return entryFor(row); }, 2, 1.5)))
    , m_newPack(makeButton("makeLevels", paintPlus))
    , m_details(new PackDetails(modes, document))
    , m_replace(new QuestionPanel(u"replaceRun"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_pane(new Switcher({m_details, m_replace}))
{
    followScale(m_packs, [this] { m_packs->setFixedWidth(scaledWithText(PackTitleWidth) + scaled(PackCoverWidth)); });
    m_packs->setSelectionMode(QAbstractItemView::SingleSelection);
    setLayout(column({row({m_classic, m_open, m_legend, Stretch(), m_continue}),
                      m_errorText,
                      {row({column({{m_packs, 1}, m_newPack}, Gap / 2), {m_pane, 1}}), 1}}));
    setFirstFocus(this, m_packs);

    const auto play = [this] {
        m_pane->switchTo(m_details);
        emit playRequested(m_details->pack(), m_details->difficulty());
    };
    connect(m_details, &PackDetails::playRequested, this, [this, play, &modes] {
        if (modes.hasRunToGiveUp())
            m_pane->switchTo(m_replace);
        else
            play();
    });
    connect(m_replace, &QuestionPanel::accepted, this, play);
    connect(m_replace, &QuestionPanel::declined, this, [this] { m_pane->switchTo(m_details); });
    connect(m_details, &PackDetails::practiceRequested, this,
            [this](int level) { emit practiceRequested(m_details->pack(), m_details->difficulty(), level); });
    connect(m_details, &PackDetails::editRequested, this,
            [this](int level) { emit editRequested(m_details->pack(), level); });
    connect(m_newPack, &QPushButton::clicked, this, &PackBrowser::newPackRequested);
    connect(m_classic, &QPushButton::clicked, this, &PackBrowser::classicRequested);
    connect(m_open, &QPushButton::clicked, this, &PackBrowser::openRequested);
    connect(m_legend, &QPushButton::clicked, this, &PackBrowser::legendRequested);
    connect(m_continue, &QPushButton::clicked, this, [this] { emit continueRequested(m_details->pack()); });
    connect(m_packs->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) { showRow(index.row()); });
    connect(&m_library, &Library::changed, this, &PackBrowser::refresh);
    connect(&m_records, &Records::changed, this, &PackBrowser::refresh);

    m_details->setPack(m_run.hasGame() ? m_run.pack() : m_library.packs().first());
    m_details->setDifficulty(m_run.difficulty());
    refresh();
}

void PackBrowser::select(const PackPointer &pack)
{
    m_error.reset();
    m_packs->setCurrentIndex(m_packs->model()->index(m_library.packs().indexOf(pack), 0));
    showErrorText();
}

void PackBrowser::showError(const PackError &error)
{
    m_error = error;
    showErrorText();
    announce(*this, {m_errorText});
}

void PackBrowser::refresh()
{
    m_classic->setText(tr("Classic game"));
    m_open->setText(tr("Open a pack…"));
    m_legend->setText(tr("Bricks and drops"));
    m_newPack->setText(tr("Make your own levels"));
    m_continue->setText(tr("Continue"));
    m_replace->setQuestion(tr("End the game in progress?"), tr("Its score will count as it stands."));
    m_replace->setAnswers(tr("Start the new game"), tr("Go back"));

    const std::optional<PackError> error = m_error;
    m_packs->setAccessibleName(tr("Level packs"));
    m_packs->showRows(m_library.packs().size() + m_library.errors().size());
    // An own pack is another object each time that it is saved, and can be deleted.
    const PackPointer shown = m_details->pack();
    const PackPointer listed = m_library.packs().contains(shown) ? shown : m_library.listedAt(shown->path);
    select(listed ? listed : m_library.packs().first());
    if (error && (error->cause != PackError::Cause::SavedGameLostIt || m_modes.strandedRun))
        showError(*error);
    showContinue();
}

/// The files that are no good packs come last.
ListEntry PackBrowser::entryFor(int row) const
{
    if (row >= m_library.packs().size())
        return {Format::isolated(QFileInfo(m_library.errors()[row - m_library.packs().size()].path).fileName()),
                tr("Cannot be read"), paintWarningSign, true};

    const Pack &pack = *m_library.packs()[row];
    const auto count = static_cast<int>(pack.levels.size());
    QString progress = tr("%Ln level(s)", nullptr, count);
    if (const auto record = m_records.all().constFind(pack.id); record != m_records.all().constEnd())
        progress = record->isCompleted ? tr("Finished!")
                                       : tr("Level %L1 of %L2 reached").arg(record->levelReached + 1).arg(count);
    const int cover = pack.playableFrom(pack.id == CampaignId ? CampaignCover : 0).value_or(0);
    return {PackWords::markedTitle(pack), progress + u'\n' + Format::isolated(pack.authors().value(0)),
            levelPicture(pack.levels[cover], pack.backdropOf(cover))};
}

void PackBrowser::showRow(int row)
{
    if (m_library.packs().value(row) != m_details->pack())
        m_pane->switchTo(m_details); // the question was about another pack
    if (row >= m_library.packs().size()) {
        showError(m_library.errors()[row - m_library.packs().size()]);
    } else if (row >= 0) {
        m_error.reset();
        showErrorText();
        m_details->setPack(m_library.packs()[row]);
        showContinue();
    }
}

void PackBrowser::showContinue()
{
    m_continue->setVisible(m_run.isInProgress() || m_modes.canResumeWith(*m_details->pack()));
}

void PackBrowser::showErrorText()
{
    m_errorText->setText(m_error ? PackWords::message(*m_error) : QString());
    m_errorText->setVisible(m_error.has_value());
}

} // namespace ratcade::breakout
