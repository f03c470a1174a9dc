#pragma once

#include "widgets/pet/pages/side_page.h"

namespace ratcade {
class AnimationClock;
class PictureGrid;
class PictureView;
} // namespace ratcade

namespace ratcade::pet {

class CourseBoard;

/// The course, the tiles to build it of, and how the chosen rat's times have fallen.
class CoursePage : public SidePage
{
    Q_OBJECT

public:
    CoursePage(PetWorld &world, const AnimationClock &clock);

protected:
    void showState() override;

private:
    QString status() const;
    void paintTimes(QPainter &painter, const QRectF &box) const;

    CourseBoard *m_board;
    PictureGrid *m_tiles;
    Label *m_status;
    PictureView *m_times;
    QPushButton *m_run;
    int m_brush = static_cast<int>(Tile::Wall);
};

} // namespace ratcade::pet
