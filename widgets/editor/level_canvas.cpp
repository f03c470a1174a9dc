#include "widgets/editor/level_canvas.h"

#include "model/editor/areas.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/controls/accessibility.h"
#include "widgets/editor/editor_words.h"
#include "widgets/editor/history.h"
#include "widgets/theme/scale.h"

#include <QKeyEvent>

namespace ratcade::editor {
namespace {

std::optional<Cell> stepFor(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return Cell{0, -1};
    case Qt::Key_Right:
        return Cell{0, 1};
    case Qt::Key_Up:
        return Cell{-1, 0};
    case Qt::Key_Down:
        return Cell{1, 0};
    default:
        return std::nullopt;
    }
}

bool draws(int key)
{
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool erases(int key)
{
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

} // namespace

LevelCanvas::LevelCanvas(History &history, Toolbox &toolbox)
    : m_history(history)
    , m_toolbox(toolbox)
{
    setAccessibleRole(QAccessible::Canvas);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
    // A stroke belongs to the level as it was when the stroke began.
    connect(&history.draft(), &Draft::shown, this, &LevelCanvas::cancelStroke);
    connect(&toolbox, &Toolbox::changed, this, qOverload<>(&QWidget::update));
    refresh();
}

QPointF LevelCanvas::centreOf(Cell cell) const
{
    return fieldTransform().map(LevelPainter::boxOf(shownLevel(), cell).center());
}

QSize LevelCanvas::minimumSizeHint() const
{
    return scaled(LevelPainter::extent().size() / 4).toSize();
}

void LevelCanvas::refresh()
{
    setAccessibleName(tr("Level to draw on"));
    setAccessibleDescription(tr("The arrow keys move, Space draws and Delete erases. Hold the key down to drag."));
}

bool LevelCanvas::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::FocusOut: // the release will go elsewhere
        endStroke();
        break;
    case QEvent::Leave:
        m_isPointedAt = false;
        update();
        break;
    default:
        break;
    }
    return View::event(event);
}

void LevelCanvas::paintEvent(QPaintEvent * /*event*/)
{
    const Draft &draft = m_history.draft();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fieldTransform());
    m_painter.paintGround(painter, shownLevel(), draft.pack().backdropOf(draft.current()));
    m_painter.paintCells(painter, shownLevel());
    if (m_toolbox.symmetry() == Symmetry::LeftRight) {
        const double middle = breakout::FieldWidth / 2;
        painter.setPen(QPen(QColor(Gold), 2.5, Qt::DashLine));
        painter.drawLine(QLineF(middle, 0, middle, LevelPainter::boxOf(shownLevel(), {shownLevel().rows(), 0}).top()));
    }
    if (m_isPointedAt || hasFocus())
        paintCursor(painter);
}

void LevelCanvas::mousePressEvent(QMouseEvent *event)
{
    const Cell cell = cellAt(event->position());
    if (m_stroke || cell != nearestCell(shownLevel(), cell))
        return;
    moveCursorTo(cell);
    if (event->button() == Qt::LeftButton)
        beginStroke(m_toolbox.brush());
    else if (event->button() == Qt::RightButton)
        beginStroke(Brush::eraser());
}

void LevelCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const Cell cell = cellAt(event->position());
    const bool isOnGrid = cell == nearestCell(shownLevel(), cell);
    if (std::exchange(m_isPointedAt, isOnGrid) != isOnGrid)
        update();
    if (m_stroke || isOnGrid)
        moveCursorTo(cell);
}

void LevelCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::NoButton)
        endStroke();
}

void LevelCanvas::keyPressEvent(QKeyEvent *event)
{
    if (const auto step = stepFor(event->key())) {
        moveCursorTo({m_cursor.row + step->row, m_cursor.column + step->column});
        announce(*this, tr("Column %L1, row %L2: %3")
                            .arg(m_cursor.column + 1)
                            .arg(m_cursor.row + 1)
                            .arg(EditorWords::contentsOf(shownLevel().at(m_cursor.row, m_cursor.column))));
    } else if (draws(event->key()) || erases(event->key())) {
        if (!m_stroke && !event->isAutoRepeat())
            beginStroke(draws(event->key()) ? m_toolbox.brush() : Brush::eraser());
    } else if (m_stroke && event->key() == Qt::Key_Escape) {
        cancelStroke();
    } else {
        View::keyPressEvent(event);
    }
}

void LevelCanvas::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && (draws(event->key()) || erases(event->key())))
        endStroke();
    else
        View::keyReleaseEvent(event);
}

const Level &LevelCanvas::shownLevel() const
{
    return m_stroke ? m_stroke->result() : m_history.draft().level();
}

QTransform LevelCanvas::fieldTransform() const
{
    return fitInto(LevelPainter::extent(), rect());
}

Cell LevelCanvas::cellAt(QPointF position) const
{
    return LevelPainter::cellAt(shownLevel(), fieldTransform().inverted().map(position));
}

void LevelCanvas::paintCursor(QPainter &painter) const
{
    const Cell twin{m_cursor.row, shownLevel().columns - 1 - m_cursor.column};
    const bool isMirrored = m_toolbox.symmetry() == Symmetry::LeftRight && m_toolbox.tool() != Tool::Pick;
    for (const Cell cell : {m_cursor, isMirrored ? twin : m_cursor}) {
        const QPainterPath frame = roundedBox(LevelPainter::boxOf(shownLevel(), cell), 4);
        painter.strokePath(frame, QPen(QColor(breakout::FieldShade), 6));
        painter.strokePath(frame, QPen(QColor(breakout::FieldInk), 3));
    }
}

void LevelCanvas::beginStroke(const Brush &brush)
{
    if (m_toolbox.tool() == Tool::Pick && brush == m_toolbox.brush())
        m_toolbox.pick(shownLevel().at(m_cursor.row, m_cursor.column));
    else
        m_stroke = m_toolbox.beginStroke(m_history.draft().level(), brush, m_cursor);
    update();
}

void LevelCanvas::moveCursorTo(Cell cell)
{
    cell = nearestCell(shownLevel(), cell);
    if (cell == m_cursor)
        return;
    m_cursor = cell;
    if (m_stroke)
        m_stroke->moveTo(cell);
    update();
}

void LevelCanvas::endStroke()
{
    if (const auto stroke = std::exchange(m_stroke, std::nullopt))
        m_history.record(m_history.draft().replaceLevel(stroke->result()));
    update();
}

void LevelCanvas::cancelStroke()
{
    m_stroke.reset();
    m_cursor = nearestCell(shownLevel(), m_cursor);
    update();
}

} // namespace ratcade::editor
