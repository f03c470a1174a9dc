#pragma once

#include "widgets/common/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureList;
} // namespace ratcade

namespace ratcade::breakout {

/// Every kind of brick and every drop, with what it does. Esc closes it.
class Legend : public Card
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent = nullptr);

signals:
    void closed();

protected:
    void refresh() final;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Label *m_title;
    Label *m_note;
    QPushButton *m_close;
    PictureList *m_list;
};

} // namespace ratcade::breakout
