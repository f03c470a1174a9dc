#include "widgets/editor/pack_bar.h"

#include "widgets/controls/controls.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"
#include "widgets/editor/history.h"
#include "widgets/editor/level_settings.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

namespace ratcade::editor {

using breakout::ForeignFormat;

PackBar::PackBar(const PackDocument &document, History &history)
    : m_document(document)
    , m_history(history)
    , m_back(makeIconButton("leaveEditor", arrowPicture(Heading::Back)))
    , m_title(makeTitleEdit("packTitleEdit"))
    , m_undo(makeIconButton("undo", turningArrowPicture(Heading::Back)))
    , m_redo(makeIconButton("redo", turningArrowPicture(Heading::Onward)))
    , m_file(makeButton("fileMenuButton"))
    , m_save(makeButton("savePack"))
    , m_trial(makeButton("testPlay", paintPlayTriangle, ButtonRole::Primary))
{
    setTextStyle(m_title, TextStyle::Strong);
    setLayout(row({m_back, {m_title, 1}, m_undo, m_redo, m_file, m_save, m_trial}, Gap / 2));
    buildMenu();

    connect(m_back, &QPushButton::clicked, this, &PackBar::backRequested);
    connect(m_title, &QLineEdit::textEdited, this, [&history](const QString &title) {
        history.record(history.draft().renamePack(title), History::Series::PackTitle);
    });
    connect(m_undo, &QPushButton::clicked, &history, &History::undo);
    connect(m_redo, &QPushButton::clicked, &history, &History::redo);
    connect(m_save, &QPushButton::clicked, this, &PackBar::saveRequested);
    connect(m_trial, &QPushButton::clicked, this, &PackBar::trialRequested);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, m_undo, &QPushButton::click);
    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, m_save, &QPushButton::click);
    connect(new QShortcut(Qt::Key_F5, this), &QShortcut::activated, m_trial, &QPushButton::click);
    auto *redoKeys = new QShortcut(this);
    redoKeys->setKeys(keysFor(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y));
    connect(redoKeys, &QShortcut::activated, m_redo, &QPushButton::click);

    connect(&history, &History::indexChanged, this, &PackBar::refresh);
    connect(&document.draft(), &Draft::shown, this, &PackBar::refresh);
    connect(&document, &PackDocument::stateChanged, this, &PackBar::refresh);
    followScale(this, [this] { refresh(); });
}

void PackBar::refresh()
{
    const Draft &draft = m_document.draft();
    describe(m_back, tr("Back to the arcade levels"));
    showTitle(m_title, draft.pack().title, tr("Title of the pack"));
    setDisabledReason(m_undo, tr("Undo"), m_history.canUndo() ? QString() : tr("There is nothing to undo."));
    setDisabledReason(m_redo, tr("Redo"), m_history.canRedo() ? QString() : tr("There is nothing to redo."));
    m_file->setText(tr("File…"));
    // As wide as either text needs, or Undo would move away under the pointer.
    m_save->setMinimumWidth(0);
    for (const bool isSaved : {!m_document.isSaved(), m_document.isSaved()}) {
        m_save->setText(isSaved ? tr("Saved") : tr("Save"));
        m_save->setMinimumWidth(std::max(m_save->minimumWidth(), m_save->sizeHint().width()));
    }
    m_trial->setText(tr("Test play"));
    setDisabledReason(m_trial, m_trial->text(), draft.level().isPlayable() ? QString() : tr("Draw some bricks first."));
    m_delete->setVisible(m_document.hasFile());
    for (const auto &[action, text] : std::as_const(m_items))
        action->setText(text());
}

void PackBar::buildMenu()
{
    auto *menu = named("fileMenu", new QMenu(this));
    const auto add = [&](const char *name, const Wording &text, auto request) {
        m_items.append({named(name, menu->addAction(text(), this, request)), text});
    };
    add(
        "newPackAction", [] { return tr("New Pack"); }, &PackBar::newRequested);
    add(
        "openCopyAction", [] { return tr("Open a Pack from a File…"); }, &PackBar::openRequested);
    menu->addSeparator();
    add(
        "shareAction", [] { return tr("Save a Copy to Share…"); }, &PackBar::shareRequested);
    for (const auto &[name, format] : {std::pair("exportLBreakoutAction", ForeignFormat::LBreakout),
                                       std::pair("exportKBreakoutAction", ForeignFormat::KBreakout)}) {
        //: %1 is the name of another game.
        const Wording text = [format = format] { return tr("Export for %1…").arg(EditorWords::nameOf(format)); };
        add(name, text, [this, format = format] { emit exportRequested(format); });
    }
    menu->addSeparator();
    add(
        "deletePackAction", [] { return tr("Delete This Pack…"); }, &PackBar::deleteRequested);
    m_delete = m_items.last().first;
    connect(m_file, &QPushButton::clicked, menu, [this, menu] {
        const QRect button = m_file->rect();
        menu->popup(m_file->mapToGlobal(isLeftToRight() ? button.bottomLeft() : button.bottomRight()));
    });
}

} // namespace ratcade::editor
