#include "widgets/editor/editor_page.h"

#include "model/editor/selection.h"
#include "model/levels/foreign_folders.h"
#include "model/levels/pack_writer.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/overlay.h"
#include "widgets/controls/question_panel.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"
#include "widgets/editor/export_card.h"
#include "widgets/editor/history.h"
#include "widgets/editor/level_canvas.h"
#include "widgets/editor/level_strip.h"
#include "widgets/editor/pack_bar.h"
#include "widgets/editor/selection_panel.h"
#include "widgets/editor/side_panel.h"
#include "widgets/editor/status_line.h"
#include "widgets/editor/tool_column.h"
#include "widgets/theme/format.h"

#include <QHideEvent>

using namespace Qt::StringLiterals;

namespace ratcade::editor {

using namespace breakout;

namespace {

/// As the player reads them.
QStringList titlesIn(const Library &library)
{
    QStringList titles;
    for (const PackPointer &pack : library.packs())
        titles.append(PackWords::title(*pack));
    return titles;
}

} // namespace

EditorPage::EditorPage(PackDocument &document, const AnimationClock &clock, QWidget *parent)
    : Card(parent)
    , m_document(document)
    , m_history(new History(document.draft(), this))
    , m_toolbox(new Toolbox(this))
    , m_selection(new Selection(document.draft(), *m_toolbox, this))
    , m_status(new StatusLine(document, *m_toolbox))
    , m_question(new QuestionPanel(u"unsaved"_s, QuestionPanel::Advice::Accept, paintWarningSign))
    , m_questionCard(cardAround(m_question))
    , m_deletion(new QuestionPanel(u"deletePack"_s, QuestionPanel::Advice::Decline, paintBin))
    , m_deletionCard(cardAround(m_deletion))
    , m_export(new ExportCard)
{
    auto *bar = new PackBar(document, *m_history);
    auto *canvas = named("levelCanvas", new LevelCanvas(*m_history, *m_toolbox, *m_selection, clock));
    auto *sidePanel = new SidePanel(*m_history, *m_toolbox, *m_selection);
    auto *desk = new QWidget;
    desk->setLayout(column({bar,
                            {withSidePanel(row({new ToolColumn(*m_toolbox), {canvas, 1}}), column({sidePanel})), 1},
                            m_status,
                            new LevelStrip(*m_history)},
                           Gap / 2));
    setFirstFocus(desk, canvas);
    m_overlay = new Overlay(desk, {m_questionCard, m_deletionCard, m_export});
    setPadding(this, {Gap, Gap, Gap, Gap - 2});
    setLayout(column({m_overlay}));
    setFirstFocus(this, m_overlay);
    connectBar(*bar);
    connectCards();
    addShortcuts(*m_selection, *canvas);
    connect(m_selection, &Selection::edited, this,
            [this](const Level &level) { m_history->record(m_document.draft().replaceLevel(level)); });
    connect(m_selection, &Selection::refused, this, &EditorPage::tellOfRefusal);
    connect(canvas, &LevelCanvas::refused, this, &EditorPage::tellOfRefusal);
    connect(sidePanel, &SidePanel::shrinkingStopped, this, [this] {
        m_status->tell([] { return tr("A smaller grid would cut off bricks, drops or parts. Erase those first."); },
                       Tone::Bad);
    });
    refresh();

    if (document.hasUnsavedWork()) {
        m_status->tell([] { return tr("Ratcade was stopped before you saved. Here is your work again."); }, Tone::Good);
        return;
    }
    startNewPack();
    if (const auto error = document.takeRecoveryError())
        m_status->tell(
            [error] { return tr("Unsaved work could not be recovered. %1").arg(PackWords::message(*error)); },
            Tone::Bad);
}

/// The canvas ends its stroke as it loses the focus, for which it needs the history.
EditorPage::~EditorPage()
{
    m_waitingAction = {};
    delete m_overlay;
}

void EditorPage::startNewPack()
{
    whenWorkIsSafe([this] {
        m_document.open({.title = EditorWords::freeTitle(tr("My levels"), titlesIn(m_document.library()))});
    });
}

void EditorPage::edit(const Pack &pack, int level)
{
    whenWorkIsSafe([this, pack = PackWords::translated(pack), level] {
        m_document.open(pack, level);
        if (!m_document.isSaved())
            beginCopyOf(pack);
    });
}

/// Requires that the draft holds what was read from \a original.
void EditorPage::beginCopyOf(const Pack &original)
{
    Pack copy = m_document.draft().pack();
    if (const QStringList taken = titlesIn(m_document.library()); taken.contains(copy.title)) {
        copy.title = EditorWords::titleOfCopy(copy.title, taken);
        m_document.open(copy, m_document.draft().current());
    }
    if (original.warnings.isEmpty())
        m_status->tell([] { return tr("This is a copy. The original stays as it is."); }, Tone::Good);
    else
        m_status->tell([original] { return PackWords::firstWarning(original); }, Tone::Bad);
}

void EditorPage::openFile(const QString &path)
{
    const PackResult result = readPackFile(QFileInfo(path).absoluteFilePath());
    if (const auto *error = std::get_if<PackError>(&result))
        m_status->tell([error = *error] { return PackWords::message(error); }, Tone::Bad);
    else
        edit(std::get<Pack>(result), 0);
}

void EditorPage::whenWorkIsSafe(std::function<void()> action)
{
    const bool mustAsk = m_document.hasUnsavedWork();
    m_overlay->showCard(mustAsk ? m_questionCard : nullptr);
    if (mustAsk)
        m_waitingAction = std::move(action);
    else
        action();
}

void EditorPage::refresh()
{
    m_question->setQuestion(tr("Save your levels first?"), tr("Otherwise your latest changes will be lost."));
    m_question->setAnswers(tr("Save"), tr("Keep editing"));
    m_question->setAlternative(tr("Do not save"));
    m_deletion->setQuestion(tr("Delete this pack?"), tr("All its levels will leave the game."));
    m_deletion->setAnswers(tr("Delete", "button"), tr("Keep editing"));
}

/// A question that was walked away from must not quit or import when it is answered an hour later.
void EditorPage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous() && std::exchange(m_waitingAction, {}))
        m_overlay->showCard(nullptr);
}

void EditorPage::connectBar(PackBar &bar)
{
    connect(&bar, &PackBar::backRequested, this, [this] { whenWorkIsSafe([this] { emit closed(); }); });
    connect(&bar, &PackBar::newRequested, this, &EditorPage::startNewPack);
    connect(&bar, &PackBar::openRequested, this, [this] {
        chooseFileToOpen(this, tr("Open a Level Pack"), [this](const QString &path) { openFile(path); });
    });
    connect(&bar, &PackBar::saveRequested, this, &EditorPage::save);
    connect(&bar, &PackBar::shareRequested, this, [this] {
        writeFile({.name = m_document.fileStem() + u".ratpack"_s}, writePack(m_document.draft().pack()));
    });
    connect(&bar, &PackBar::exportRequested, this, [this](ForeignFormat format) {
        m_export->setConversion(convertFor(format, m_document.draft().pack()));
        m_overlay->showCard(m_export);
    });
    connect(&bar, &PackBar::deleteRequested, this, [this] { m_overlay->showCard(m_deletionCard); });
    connect(&bar, &PackBar::trialRequested, this, &EditorPage::trialRequested);
}

void EditorPage::connectCards()
{
    const auto answer = [this](bool goesOn) {
        m_overlay->showCard(nullptr);
        if (const auto action = std::exchange(m_waitingAction, {}); action && goesOn)
            action();
    };
    connect(m_question, &QuestionPanel::accepted, this, [this, answer] { answer(save()); });
    connect(m_question, &QuestionPanel::declined, this, [answer] { answer(false); });
    connect(m_question, &QuestionPanel::alternativeChosen, this, [this, answer] {
        m_document.discard();
        answer(true);
    });

    connect(m_deletion, &QuestionPanel::declined, this, [this] { m_overlay->showCard(nullptr); });
    connect(m_deletion, &QuestionPanel::accepted, this, [this] {
        m_overlay->showCard(nullptr);
        if (const auto fault = m_document.deletePack())
            tellOf(*fault);
        else
            startNewPack();
    });

    connect(m_export, &ExportCard::closed, this, [this] { m_overlay->showCard(nullptr); });
    connect(m_export, &ExportCard::accepted, this, [this] {
        const Conversion &conversion = m_export->conversion();
        m_overlay->showCard(nullptr);
        writeFile({exportFolderOf(conversion.format), fileNameFor(conversion.format, m_document.fileStem())},
                  conversion.bytes());
    });
}

bool EditorPage::save()
{
    const auto fault = m_document.save();
    if (fault)
        tellOf(*fault);
    else
        m_status->tell([] { return tr("Saved. Your pack is now among the arcade levels."); }, Tone::Good);
    return !fault;
}

void EditorPage::writeFile(const FileProposal &proposal, const QByteArray &bytes)
{
    chooseFileToWrite(this, tr("Save as a File"), proposal, [this, bytes](const QString &path) {
        if (const auto fault = PackDocument::write(path, bytes))
            tellOf(*fault);
        else
            m_status->tell([path] { return tr("The pack was written to %1.").arg(Format::path(path)); }, Tone::Good);
    });
}

void EditorPage::tellOf(const WriteFault &fault)
{
    m_status->tell([fault] { return EditorWords::message(fault); }, Tone::Bad);
}

void EditorPage::tellOfRefusal(Refusal refusal)
{
    m_status->tell([refusal] { return EditorWords::message(refusal); }, Tone::Bad);
}

} // namespace ratcade::editor
