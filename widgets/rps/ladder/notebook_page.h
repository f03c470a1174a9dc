#pragma once

#include "model/rps/ladder.h"
#include "widgets/controls/picture_list.h"
#include "widgets/controls/view.h"

namespace ratcade {
class Label;
} // namespace ratcade

namespace ratcade::rps {

/// The habits that the player has named and used, and how to beat each.
class NotebookPage : public Card
{
    Q_OBJECT

public:
    explicit NotebookPage(const Ladder &ladder, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    ListEntry entryOf(Character character) const;

    const Ladder &m_ladder;
    QList<Character> m_owners;
    Label *m_title;
    Label *m_advice;
    PictureList *m_list;
};

} // namespace ratcade::rps
