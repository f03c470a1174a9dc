#pragma once

#include "model/breakout/breakout_modes.h"
#include "model/editor/pack_document.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class FittedLabel;
class Label;
struct ListEntry;
class PictureList;
} // namespace ratcade

namespace ratcade::breakout {

/// One pack: its levels, its high scores, and the ways to play it.
class PackDetails : public View
{
    Q_OBJECT

public:
    PackDetails(BreakoutModes &modes, const editor::PackDocument &document, QWidget *parent = nullptr);

    void setPack(const PackPointer &pack);
    const PackPointer &pack() const { return m_pack; }

    static void paintFavourite(QPainter &painter, const QRectF &box, bool isFavourite);

signals:
    void playRequested();
    void scoresRequested();
    void installRequested();
    void practiceRequested(int level);
    void editRequested(int level);

protected:
    void refresh() final;

private:
    ListEntry entryFor(int level) const;
    void showPractice();

    const BreakoutModes &m_modes;
    const Records &m_records;
    const editor::PackDocument &m_document;
    PackPointer m_pack;
    FittedLabel *m_title;
    Label *m_authors;
    Label *m_warning;
    QPushButton *m_edit;
    PictureList *m_levels;
    Label *m_scores;
    QPushButton *m_topTen;
    QPushButton *m_favourite;
    QPushButton *m_install;
    QPushButton *m_practise;
    QPushButton *m_play;
};

} // namespace ratcade::breakout
