#pragma once

#include "model/editor/pack_document.h"
#include "model/editor/toolbox.h"
#include "widgets/controls/view.h"

#include <functional>

namespace ratcade {
class AnimationClock;
struct FileProposal;
class Overlay;
class QuestionPanel;
} // namespace ratcade

namespace ratcade::editor {

class ExportCard;
class History;
class PackBar;
class Selection;
class StatusLine;

/// The level editor: it lays out the parts, and leads through saving, opening and exporting.
class EditorPage : public Card
{
    Q_OBJECT

public:
    /// Goes on with any work that \a document has recovered, and otherwise begins a new pack.
    EditorPage(PackDocument &document, const AnimationClock &clock, QWidget *parent = nullptr);
    ~EditorPage() override;

    /// Each of these first asks about unsaved work.
    void startNewPack();
    void edit(const breakout::Pack &pack, int level);
    void openFile(const QString &path);
    /// Runs \a action once any unsaved work has been saved or given up, and never if the player would rather stay.
    void whenWorkIsSafe(std::function<void()> action);

signals:
    void closed();
    void trialRequested();

protected:
    void refresh() final;
    void hideEvent(QHideEvent *event) override;

private:
    void connectBar(PackBar &bar);
    void connectCards();
    void beginCopyOf(const breakout::Pack &original);
    bool save();
    void writeFile(const FileProposal &proposal, const QByteArray &bytes);
    void tellOf(const WriteFault &fault);
    void tellOfRefusal(Refusal refusal);

    PackDocument &m_document;
    History *m_history;
    Toolbox *m_toolbox;
    Selection *m_selection;
    StatusLine *m_status;
    QuestionPanel *m_question;
    Card *m_questionCard;
    QuestionPanel *m_deletion;
    Card *m_deletionCard;
    ExportCard *m_export;
    Overlay *m_overlay = nullptr;
    std::function<void()> m_waitingAction;
};

} // namespace ratcade::editor
