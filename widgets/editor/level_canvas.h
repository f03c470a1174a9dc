#pragma once

#include "model/editor/selection.h"
#include "widgets/controls/view.h"
#include "widgets/editor/level_painter.h"

namespace ratcade {
class AnimationClock;
class Ticker;
} // namespace ratcade

namespace ratcade::editor {

class History;

/// The field to draw on, with the mouse or with a cursor that the arrow keys move. It is never mirrored.
class LevelCanvas : public View
{
    Q_OBJECT

public:
    LevelCanvas(History &history, Toolbox &toolbox, Selection &selection, const AnimationClock &clock);

    QPointF centreOf(Cell cell) const;
    QSize minimumSizeHint() const override;

signals:
    /// A part was not placed.
    void refused(ratcade::editor::Refusal refusal);

protected:
    void refresh() final;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    const Level &shownLevel() const;
    QTransform fieldTransform() const;
    Cell cellAt(QPointF position) const;
    void paintCursor(QPainter &painter) const;
    void animate();

    /// The left button and Space draw, and the right button and Delete erase.
    enum class Purpose { Draw, Erase };

    bool isDragging() const { return m_stroke || m_selection.isDragging(); }
    void press(Purpose purpose);
    void release();
    void step(Cell offset, Qt::KeyboardModifiers modifiers);
    /// Tells a screen reader what is under the cursor.
    void tellCell();
    void moveCursorTo(Cell cell);
    void endStroke();
    void cancelStroke();

    History &m_history;
    Toolbox &m_toolbox;
    Selection &m_selection;
    const AnimationClock &m_clock;
    Ticker *m_ticker;
    double m_seconds = 0; ///< For which the parts have been moving.
    LevelPainter m_painter;
    std::optional<Stroke> m_stroke;
    Cell m_cursor;
    bool m_isPointedAt = false;
};

} // namespace ratcade::editor
