#pragma once

#include "model/pet/course/course.h"
#include "widgets/art/sprite_cache.h"
#include "widgets/controls/view.h"

namespace ratcade {
class AnimationClock;
class Sketch;
class Ticker;
} // namespace ratcade

namespace ratcade::pet {

/// The course from above. The pointer or the keys lay tiles on it, and the chosen rat runs it.
class CourseBoard : public View
{
    Q_OBJECT

public:
    CourseBoard(Course &course, const Care &care, const AnimationClock &clock, QWidget *parent = nullptr);

    void setBrush(Tile tile) { m_brush = tile; }
    /// Requires that the course does not refuse a run.
    void startRun();
    /// Skips to the end of the run, if there is one.
    void finishRun();
    bool isRunning() const { return m_run && !m_isFinished; }
    /// The run that is on show, finished or not.
    const std::optional<CourseRun> &run() const { return m_run; }
    QPointF centreOf(QPoint square) const;

    static QString nameOf(Tile tile);

signals:
    void runChanged();

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QTransform boardTransform() const;
    QPoint squareAt(QPointF position) const;
    void beginStroke(QPoint square, bool erases);
    void lay(QPoint square);
    void dropRun();
    void paintGround(const Sketch &sketch) const;
    void paintRun(const Sketch &sketch) const;

    Course &m_course;
    const Care &m_care;
    const AnimationClock &m_clock;
    Ticker *m_ticker;
    SpriteCache m_ground;
    CourseLayout m_groundLayout;
    Tile m_brush = Tile::Wall;
    Tile m_strokeTile = Tile::Wall;
    QPoint m_cursor{1, CourseLayout::Rows / 2};
    std::optional<CourseRun> m_run;
    double m_seconds = 0;
    bool m_isFinished = false;
};

} // namespace ratcade::pet
