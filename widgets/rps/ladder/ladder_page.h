#pragma once

#include "model/rps/parlour.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::rps {

class RungBoard;

/// The ladder, with the chosen opponent beside it.
class LadderPage : public Card
{
    Q_OBJECT

public:
    explicit LadderPage(Parlour &parlour, QWidget *parent = nullptr);

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    const Parlour &m_parlour;
    Label *m_title;
    RungBoard *m_board;
    PictureView *m_figure;
    Label *m_name;
    Label *m_style;
    Label *m_stake;
    QPushButton *m_play;
};

} // namespace ratcade::rps
