#pragma once

#include "model/rps/knockout.h"
#include "widgets/controls/view.h"

namespace ratcade::rps {

/// A tournament's tree: who meets whom, and who has gone on.
class BracketView : public View
{
    Q_OBJECT

public:
    explicit BracketView(const Knockout &knockout, QWidget *parent = nullptr);

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF boxOf(int place) const;
    void paintPlace(QPainter &painter, int place) const;

    const Knockout &m_knockout;
};

} // namespace ratcade::rps
