#pragma once

#include "model/editor/toolbox.h"
#include "widgets/controls/view.h"
#include "widgets/editor/level_painter.h"

namespace ratcade::editor {

class History;

/// The field to draw on, with the mouse or with a cursor that the arrow keys move. It is never mirrored.
class LevelCanvas : public View
{
    Q_OBJECT

public:
    LevelCanvas(History &history, Toolbox &toolbox);

    QPointF centreOf(Cell cell) const;
    QSize minimumSizeHint() const override;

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

    void beginStroke(const Brush &brush);
    void moveCursorTo(Cell cell);
    void endStroke();
    void cancelStroke();

    History &m_history;
    Toolbox &m_toolbox;
    LevelPainter m_painter;
    std::optional<Stroke> m_stroke;
    Cell m_cursor;
    bool m_isPointedAt = false;
};

} // namespace ratcade::editor
