#pragma once

#include "model/breakout/arcade/records.h"
#include "widgets/art/sprite_cache.h"
#include "widgets/controls/view.h"

class QAbstractButton;

namespace ratcade::breakout {

/// One world of the campaign: its levels as stops along a trail, with their stars.
class WorldBoard : public View
{
    Q_OBJECT

public:
    WorldBoard(const Records &records, const PackPointer &campaign);

    /// Shows the world of \a level, and marks it.
    void showLevel(int level);

signals:
    void chosen(int level);

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QPointF placeOf(int stop) const;
    int firstLevel() const { return m_level - m_level % LevelsPerWorld; }
    void paintTrail(QPainter &painter) const;
    void paintStop(QPainter &painter, const QRectF &box, int stop) const;

    const Records &m_records;
    PackPointer m_campaign;
    int m_level = 0;
    std::array<QAbstractButton *, LevelsPerWorld> m_stops{};
    SpriteCache m_backdrop;
};

} // namespace ratcade::breakout
