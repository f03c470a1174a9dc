#include "widgets/pet/course/course_board.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/focus.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/course/course_art.h"
#include "widgets/pet/home_words.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QtMath>

namespace ratcade::pet {
namespace {

constexpr double Square = 100;
constexpr double Rim = 16;
constexpr QRectF Board(0, 0, CourseLayout::Columns *Square, CourseLayout::Rows *Square);

QPointF middleOf(QPoint square)
{
    return (square + QPointF(0.5, 0.5)) * Square;
}

} // namespace

CourseBoard::CourseBoard(Course &course, const Care &care, const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_course(course)
    , m_care(care)
    , m_clock(clock)
    , m_ticker(new Ticker(clock, *this))
{
    setAccessibleRole(QAccessible::Canvas);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        m_seconds += seconds;
        if (m_seconds >= m_run->seconds())
            finishRun();
        update();
    });
    connect(&care, &Care::chosenChanged, this, &CourseBoard::dropRun);
    refresh();
}

void CourseBoard::startRun()
{
    constexpr double FramesPerSecond = 40;
    m_run = m_course.planRun();
    m_seconds = 0;
    m_isFinished = false;
    if (m_clock.isReduced()) {
        finishRun();
        return;
    }
    m_ticker->run(FramesPerSecond);
    emit runChanged();
}

void CourseBoard::finishRun()
{
    if (!isRunning())
        return;
    m_ticker->stop();
    m_isFinished = true;
    m_seconds = m_run->seconds();
    m_course.finish(*m_run);
    update();
    emit runChanged();
}

QPointF CourseBoard::centreOf(QPoint square) const
{
    return boardTransform().map(middleOf(square));
}

QString CourseBoard::nameOf(Tile tile)
{
    return EnumMap<Tile, QString>{{Tile::Floor, tr("Path")},         {Tile::Wall, tr("Hedge")},
                                  {Tile::Hurdle, tr("Hurdle")},      {Tile::Tunnel, tr("Tunnel")},
                                  {Tile::Weave, tr("Slalom poles")}, {Tile::Seesaw, tr("Seesaw")},
                                  {Tile::Hoop, tr("Hoop")}}[tile];
}

void CourseBoard::refresh()
{
    setAccessibleName(tr("Maze"));
    setAccessibleDescription(
        tr("The arrow keys move over the squares, and Space lays the chosen tile or takes it away."));
}

void CourseBoard::paintEvent(QPaintEvent * /*event*/)
{
    if (std::exchange(m_groundLayout, m_course.layout()) != m_course.layout())
        m_ground.clear();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(boardTransform());
    m_ground.draw(painter, 0, Board.marginsAdded(QMarginsF() + 2 * Rim),
                  [this](QPainter &sprite) { paintGround(Sketch(sprite)); });
    if (m_care.rat())
        paintRun(Sketch(painter));
    if (showsKeyboardFocus(*this))
        painter.strokePath(roundedBox(squareAround(middleOf(m_cursor), Square / 2), 16),
                           QPen(palette().highlight(), 9));
}

void CourseBoard::mousePressEvent(QMouseEvent *event)
{
    beginStroke(squareAt(event->position()), event->button() == Qt::RightButton);
}

/// A quick hand skips squares, so the way to the pointer is filled in.
void CourseBoard::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint square = squareAt(event->position());
    while (CourseLayout::contains(square) && m_cursor != square) {
        const QPoint way = square - m_cursor;
        lay(m_cursor + (std::abs(way.x()) > std::abs(way.y()) ? QPoint(way.x() > 0 ? 1 : -1, 0)
                                                              : QPoint(0, way.y() > 0 ? 1 : -1)));
    }
}

void CourseBoard::keyPressEvent(QKeyEvent *event)
{
    if (const auto direction = directionOf(*event)) {
        if (CourseLayout::contains(m_cursor + direction->toPoint()))
            m_cursor += direction->toPoint();
    } else if (event->key() == Qt::Key_Space || event->matches(QKeySequence::Delete)) {
        beginStroke(m_cursor, event->key() != Qt::Key_Space);
    } else {
        View::keyPressEvent(event);
        return;
    }
    QString place = nameOf(m_course.layout().at(m_cursor));
    if (m_cursor == CourseLayout::Start)
        place = tr("Start of the maze");
    else if (m_cursor == CourseLayout::Goal)
        place = HomeWords::name(ItemKind::Bowl);
    announce(*this, tr("Column %L1, row %L2: %3").arg(m_cursor.x() + 1).arg(m_cursor.y() + 1).arg(place));
    update();
}

void CourseBoard::hideEvent(QHideEvent * /*event*/)
{
    dropRun();
}

QTransform CourseBoard::boardTransform() const
{
    return fitInto(Board.marginsAdded(QMarginsF() + Rim + 3), rect());
}

QPoint CourseBoard::squareAt(QPointF position) const
{
    const QPointF point = boardTransform().inverted().map(position) / Square;
    return {qFloor(point.x()), qFloor(point.y())};
}

/// A stroke that begins on its own kind of tile takes tiles away.
void CourseBoard::beginStroke(QPoint square, bool erases)
{
    if (!CourseLayout::contains(square))
        return;
    m_strokeTile = erases || m_course.layout().at(square) == m_brush ? Tile::Floor : m_brush;
    lay(square);
}

void CourseBoard::lay(QPoint square)
{
    m_cursor = square;
    if (CourseLayout layout = m_course.layout(); layout.set(square, m_strokeTile)) {
        dropRun();
        m_course.build(layout);
    }
}

void CourseBoard::dropRun()
{
    m_ticker->stop();
    m_run.reset();
    update();
    emit runChanged();
}

void CourseBoard::paintGround(const Sketch &sketch) const
{
    sketch.box(Board.marginsAdded(QMarginsF() + Rim), 2 * Rim, hue::Wood);
    sketch.box(Board, Rim, 0xf6dca8);
    for (int row = 0; row < CourseLayout::Rows; ++row) {
        for (int column = 0; column < CourseLayout::Columns; ++column) {
            sketch.placed(middleOf({column, row}), 0, 1, [&] {
                if ((row + column) % 2 == 1)
                    sketch.flatBox(SymbolBox.adjusted(2, 2, -2, -2), Rim, 0xf0d196);
                paintTile(sketch, m_groundLayout.at({column, row}));
            });
        }
    }
    sketch.placed(middleOf(CourseLayout::Start), 0, 1, [&] { paintStartMat(sketch); });
    sketch.placed(middleOf(CourseLayout::Goal), 0, 1, [&] { paintGoalBowl(sketch); });
}

/// The rat, its tracks so far, and a cross for each fault.
void CourseBoard::paintRun(const Sketch &sketch) const
{
    QLineF leg(middleOf(CourseLayout::Start) - QPointF(1, 0), middleOf(CourseLayout::Start));
    Stride stride{CourseLayout::Start};
    double share = 1;
    double timeLeft = m_seconds;
    for (qsizetype index = 0; m_run && index < m_run->strides.size() && timeLeft > 0; ++index) {
        stride = m_run->strides[index];
        leg = {leg.p2(), middleOf(stride.square)};
        share = std::min(timeLeft / stride.seconds, 1.0);
        timeLeft -= stride.seconds;
        for (const double step : {0.0, 0.33, 0.66}) {
            if (step < share)
                sketch.flatDisc(leg.pointAt(step), 5, hue::Wood);
        }
        for (const double side : {-12.0, 12.0}) {
            if ((stride.isWrongTurn || stride.isFumbled) && share > 0.5)
                sketch.cord({leg.center() + QPointF(side, -12), leg.center() - QPointF(side, -12)}, 6, hue::Red);
        }
    }
    const Tile tile = m_groundLayout.at(stride.square);
    const double effort = isObstacle(tile) ? leap(share, 0, 1) : 0;
    const double sway =
        stride.isFumbled ? 360 * ramp(share, 0.3, 0.9) : effort * 40 * wave(share, 2) * int{tile == Tile::Weave};
    const double size = 0.9 * (1 + effort * (tile == Tile::Tunnel ? -0.35 : 0.3));
    sketch.placed(leg.pointAt(share), sway - leg.angle(), size,
                  [&] { paintRunner(sketch, RatLook::of(*m_care.rat()), 4 * m_seconds); });
}

} // namespace ratcade::pet
