#pragma once

#include "widgets/controls/view.h"

namespace ratcade::pet {

class Care;

/// The rat's stats by day. Each line has a dash pattern of its own as well as a colour. Where days outnumber the room
/// for them, a point stands for their average.
class LifeChart : public View
{
    Q_OBJECT

public:
    explicit LifeChart(const Care &care, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintAxes(QPainter &painter, const QRectF &plot) const;

    const Care &m_care;
};

} // namespace ratcade::pet
