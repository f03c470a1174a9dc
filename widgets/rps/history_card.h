#pragma once

#include "widgets/controls/view.h"

class QListView;

namespace ratcade {
class Label;
}

namespace ratcade::rps {

class Series;

/// The list of games played so far.
class HistoryCard : public Card
{
    Q_OBJECT

public:
    explicit HistoryCard(const Series &series, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    const Series &m_series;
    Label *m_title;
    Label *m_emptyNote;
    QListView *m_list;
};

} // namespace ratcade::rps
