#pragma once

#include "widgets/controls/view.h"
#include "widgets/rps/table/table_scene.h"

class QListView;

namespace ratcade {
class Label;
}

namespace ratcade::rps {

class HistoryModel;

/// The list of games played so far.
class HistoryCard : public Card
{
    Q_OBJECT

public:
    explicit HistoryCard(QWidget *parent = nullptr);

    void setScene(const TableScene &scene);

protected:
    void refresh() final;

private:
    HandLook m_farHand;
    HistoryModel *m_model;
    Label *m_title;
    Label *m_emptyNote;
    QListView *m_list;
};

} // namespace ratcade::rps
