#pragma once

#include "widgets/common/view.h"

namespace ratcade::pet {

class Care;

/// The rat in its cage, with the toys that it owns.
class CageView : public View
{
    Q_OBJECT

public:
    explicit CageView(const Care &care, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    const Care &m_care;
};

} // namespace ratcade::pet
