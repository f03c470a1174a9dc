#pragma once

#include "model/breakout/pack_query.h"
#include "model/editor/pack_document.h"
#include "widgets/breakout/lobby/lobby_page.h"
#include "widgets/controls/picture_list.h"

class QLineEdit;
class QPushButton;

namespace ratcade {
class Label;
}

namespace ratcade::breakout {

class PackDetails;

/// Every pack that can be played, with its levels and records.
class PackBrowser : public LobbyPage
{
    Q_OBJECT

public:
    PackBrowser(BreakoutModes &modes, const editor::PackDocument &document);

    /// Requires a \a pack that the library lists. It ends any search that would hide it.
    void select(const PackPointer &pack);
    /// Shows \a error until another pack is selected.
    void showError(const PackError &error);

signals:
    void practiceRequested(const ratcade::breakout::PackPointer &pack, int level);
    void editRequested(const ratcade::breakout::PackPointer &pack, int level);
    void newPackRequested();
    void legendRequested();
    void openRequested();

protected:
    void refresh() final;

private:
    void connectDetails();
    void listPacks();
    ListEntry entryFor(int row) const;
    Picture coverOf(const PackSummary &entry) const;
    void showRow(int row);
    void showErrorText();
    /// The selected pack if it has a game in progress, or else that of the run.
    PackPointer packToContinue() const;
    void showContinue();

    PackQuery m_query;
    QList<PackSummary> m_entries;
    QLineEdit *m_search;
    QPushButton *m_shelf;
    QPushButton *m_order;
    QPushButton *m_open;
    QPushButton *m_legend;
    QPushButton *m_continue;
    Label *m_errorText;
    PictureList *m_packs;
    QPushButton *m_newPack;
    PackDetails *m_details;
    std::optional<PackError> m_error;
};

} // namespace ratcade::breakout
