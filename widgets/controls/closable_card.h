#pragma once

#include "widgets/controls/view.h"

namespace ratcade {

/// A Card that Esc closes. Its owner decides what to show instead.
class ClosableCard : public Card
{
    Q_OBJECT

public:
    using Card::Card;

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace ratcade
