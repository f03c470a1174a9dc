#pragma once

#include "model/breakout/breakout_modes.h"
#include "model/editor/pack_document.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
struct ListEntry;
class PictureList;
class QuestionPanel;
class Switcher;
} // namespace ratcade

namespace ratcade::breakout {

class PackDetails;

/// Every pack that can be played, with its levels and records.
class PackBrowser : public Card
{
    Q_OBJECT

public:
    PackBrowser(const BreakoutModes &modes, const editor::PackDocument &document, QWidget *parent = nullptr);

    /// Requires a \a pack that the library lists.
    void select(const PackPointer &pack);
    /// Shows \a error until another pack is selected.
    void showError(const PackError &error);

signals:
    void playRequested(const ratcade::breakout::PackPointer &pack, ratcade::breakout::Difficulty difficulty);
    void practiceRequested(const ratcade::breakout::PackPointer &pack, ratcade::breakout::Difficulty difficulty,
                           int level);
    void editRequested(const ratcade::breakout::PackPointer &pack, int level);
    void newPackRequested();
    void continueRequested(const ratcade::breakout::PackPointer &selected);
    void classicRequested();
    void legendRequested();
    void openRequested();

protected:
    void refresh() final;

private:
    ListEntry entryFor(int row) const;
    void showRow(int row);
    void showErrorText();
    void showContinue();

    const BreakoutModes &m_modes;
    const Library &m_library;
    const Records &m_records;
    const ArcadeGame &m_run;
    QPushButton *m_classic;
    QPushButton *m_open;
    QPushButton *m_legend;
    QPushButton *m_continue;
    Label *m_errorText;
    PictureList *m_packs;
    QPushButton *m_newPack;
    PackDetails *m_details;
    QuestionPanel *m_replace;
    Switcher *m_pane;
    std::optional<PackError> m_error;
};

} // namespace ratcade::breakout
