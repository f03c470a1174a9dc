#pragma once

#include "widgets/controls/closable_card.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureList;
} // namespace ratcade

namespace ratcade::breakout {

/// Every kind of brick and every drop, with what it does.
class Legend : public ClosableCard
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    Label *m_title;
    Label *m_note;
    QPushButton *m_close;
    PictureList *m_list;
};

} // namespace ratcade::breakout
