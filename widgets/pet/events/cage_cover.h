#pragma once

#include "widgets/controls/view.h"

namespace ratcade::pet {

/// A card that lies over all of its parent, keeps the pointer from it, and shows the keyboard focus for it.
class CageCover : public Card
{
    Q_OBJECT

public:
    /// It starts out hidden.
    explicit CageCover(QWidget &covered);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace ratcade::pet
