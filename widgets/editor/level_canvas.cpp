#include "widgets/editor/level_canvas.h"

#include "model/editor/areas.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/controls/accessibility.h"
#include "widgets/editor/editor_words.h"
#include "widgets/editor/history.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/scale.h"

#include <QKeyEvent>

namespace ratcade::editor {
namespace {

constexpr double PreviewFramesPerSecond = 30;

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

LevelCanvas::LevelCanvas(History &history, Toolbox &toolbox, Selection &selection, const AnimationClock &clock)
    : m_history(history)
    , m_toolbox(toolbox)
    , m_selection(selection)
    , m_clock(clock)
    , m_ticker(new Ticker(clock, *this))
{
    setAccessibleRole(QAccessible::Canvas);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
    // A stroke belongs to the level and the toolbox as they were when the stroke began.
    connect(&history.draft(), &Draft::shown, this, &LevelCanvas::cancelStroke);
    connect(&toolbox, &Toolbox::changed, this, &LevelCanvas::cancelStroke);
    connect(&selection, &Selection::changed, this, &LevelCanvas::animate);
    connect(
        &history, &QUndoStack::indexChanged, this,
        [this] {
            if (hasFocus())
                tellCell();
        },
        Qt::QueuedConnection); // by then the stroke has ended
    connect(&clock, &AnimationClock::reducedChanged, this, &LevelCanvas::animate);
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        m_seconds += seconds;
        update();
    });
    animate();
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
        if (m_stroke && m_stroke->awaitsSecondClick())
            cancelStroke();
        m_selection.endDrag();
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
    LevelPainter::paintParts(painter, shownLevel(), m_seconds);
    if (!m_selection.isEmpty())
        LevelPainter::paintSelection(painter, shownLevel(), m_selection.area());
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
    if (!isDragging() && cell != nearestCell(shownLevel(), cell))
        return;
    moveCursorTo(cell);
    if (event->button() == Qt::LeftButton)
        press(Purpose::Draw);
    else if (event->button() == Qt::RightButton)
        press(Purpose::Erase);
}

void LevelCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const Cell cell = cellAt(event->position());
    const bool isOnGrid = cell == nearestCell(shownLevel(), cell);
    if (std::exchange(m_isPointedAt, isOnGrid) != isOnGrid)
        update();
    if (isDragging() || isOnGrid)
        moveCursorTo(cell);
}

void LevelCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::NoButton)
        release();
}

void LevelCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const auto offset = stepFor(key)) {
        step(*offset, event->modifiers());
    } else if (erases(key) && !m_selection.isEmpty()) {
        m_selection.erase();
    } else if (draws(key) || erases(key)) {
        if (!event->isAutoRepeat())
            press(draws(key) ? Purpose::Draw : Purpose::Erase);
    } else if (key == Qt::Key_Escape && isDragging()) {
        m_selection.cancelDrag();
        cancelStroke();
    } else if (key == Qt::Key_Escape && !m_selection.isEmpty()) {
        m_selection.clear();
    } else {
        View::keyPressEvent(event);
    }
}

void LevelCanvas::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && (draws(event->key()) || erases(event->key())))
        release();
    else
        View::keyReleaseEvent(event);
}

const Level &LevelCanvas::shownLevel() const
{
    if (m_selection.isDragging())
        return m_selection.result();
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
    const bool isMirrored = m_toolbox.symmetry() == Symmetry::LeftRight && m_toolbox.tool() != Tool::Pick &&
                            m_toolbox.tool() != Tool::Select;
    for (const Cell cell : {m_cursor, isMirrored ? twin : m_cursor}) {
        const QPainterPath frame = roundedBox(LevelPainter::boxOf(shownLevel(), cell), 4);
        painter.strokePath(frame, QPen(QColor(breakout::FieldShade), 6));
        painter.strokePath(frame, QPen(QColor(breakout::FieldInk), hasFocus() ? 3 : 1.5));
    }
}

/// Repaints, and runs the ticker only while there is something to move.
void LevelCanvas::animate()
{
    if (shownLevel().parts.isEmpty() || m_clock.isReduced()) {
        m_ticker->stop();
        m_seconds = 0;
    } else if (!m_ticker->isTicking()) {
        m_ticker->run(PreviewFramesPerSecond);
    }
    update();
}

void LevelCanvas::press(Purpose purpose)
{
    const bool isErasing = purpose == Purpose::Erase;
    if (isDragging()) {
        if (isErasing && m_stroke && m_stroke->awaitsSecondClick())
            cancelStroke();
    } else if (m_toolbox.tool() == Tool::Select) {
        isErasing ? m_selection.clear() : m_selection.beginDrag(m_cursor);
    } else if (m_toolbox.tool() == Tool::Pick && !isErasing) {
        m_toolbox.pick(shownLevel(), m_cursor);
    } else {
        m_stroke = m_toolbox.beginStroke(shownLevel(), isErasing ? m_toolbox.eraser() : m_toolbox.brush(), m_cursor);
    }
    animate();
}

void LevelCanvas::release()
{
    m_selection.endDrag();
    if (m_stroke && m_stroke->release())
        endStroke();
}

void LevelCanvas::step(Cell offset, Qt::KeyboardModifiers modifiers)
{
    const Cell from = m_cursor;
    const bool extends = modifiers.testFlag(Qt::ShiftModifier) && !isDragging();
    QPoint way = pointOf(offset);
    if (modifiers.testFlag(Qt::ControlModifier) && !m_selection.isEmpty() && !isDragging()) {
        const QPoint corner = m_selection.area().topLeft();
        m_selection.moveBy(way);
        way = m_selection.area().topLeft() - corner; // the cursor keeps its place in the selection
    }
    moveCursorTo(cellOf(pointOf(from) + way));
    if (extends) {
        m_selection.extend(from, m_cursor);
        announce(*this, EditorWords::selected(m_selection.area().size()));
    } else {
        tellCell();
    }
}

void LevelCanvas::tellCell()
{
    announce(*this, tr("Column %L1, row %L2: %3")
                        .arg(m_cursor.column + 1)
                        .arg(m_cursor.row + 1)
                        .arg(EditorWords::contentsOf(shownLevel(), m_cursor)));
}

void LevelCanvas::moveCursorTo(Cell cell)
{
    cell = nearestCell(shownLevel(), cell);
    if (cell == m_cursor)
        return;
    m_cursor = cell;
    m_selection.dragTo(cell);
    if (m_stroke)
        m_stroke->moveTo(cell);
    animate();
}

void LevelCanvas::endStroke()
{
    const auto stroke = std::exchange(m_stroke, std::nullopt);
    if (stroke && stroke->refusal())
        emit refused(*stroke->refusal());
    else if (stroke)
        m_history.record(m_history.draft().replaceLevel(stroke->result()));
    animate();
}

void LevelCanvas::cancelStroke()
{
    m_stroke.reset();
    m_cursor = nearestCell(shownLevel(), m_cursor);
    animate();
}

} // namespace ratcade::editor
