#include "widgets/breakout/canvas.h"

#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/pointer_tracker.h"
#include "widgets/common/format.h"
#include "widgets/common/painting.h"
#include "widgets/common/symbols.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QScreen>

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

using Phase = Game::Phase;

constexpr double FrameWidth = 9;
constexpr QRectF FramedField = FieldRect.adjusted(-FrameWidth, -FrameWidth, FrameWidth, FrameWidth);
constexpr QRectF BannerBox(40, 404, FieldWidth - 80, 70);
constexpr QRectF HintBox(40, 474, FieldWidth - 80, 64);
constexpr auto BreakoutBannerTime = 1600ms;
constexpr int CountdownFrom = 3;

Steering steeringFor(int key)
{
    if (key == Qt::Key_Left)
        return Steering::Left;
    return key == Qt::Key_Right ? Steering::Right : Steering::None;
}

bool isPauseKey(const QKeyEvent &event)
{
    constexpr int ArabicKeyAtP = 0x062d; // what the P key sends on an Arabic layout
    return event.key() == Qt::Key_P || event.key() == ArabicKeyAtP || event.key() == Qt::Key_Escape ||
           event.key() == Qt::Key_Pause;
}

QFont fieldFont(double points, TextStyle style)
{
    QFont font = fontFor(style);
    font.setPointSizeF(points);
    return font;
}

} // namespace

Canvas::Canvas(Game &game, Clock clock, QWidget *parent)
    : View(parent)
    , m_game(game)
    , m_driver(game, std::move(clock), this)
    , m_pointer(new PointerTracker(*this))
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);

    connect(m_pointer, &PointerTracker::moved, this, [this](double x) {
        const double fieldX = fieldTransform().inverted().map(QPointF(x, 0)).x();
        m_driver.apply([fieldX](Game &running) { running.aimPaddleAt(fieldX); });
    });
    connect(&m_driver, &GameDriver::advanced, this, &Canvas::showFrame);
    connect(&m_driver, &GameDriver::advanced, m_pointer, &PointerTracker::poll);
    connect(&game, &Game::phaseChanged, this, &Canvas::refresh);
    connect(&game, &Game::started, this, [this] { m_brokeOutAt.reset(); });
    connect(&game, &Game::brokeOut, this, [this] { m_brokeOutAt = m_game.flightTime(); });
    connect(&game, &Game::ballMissed, this, [this] { m_brokeOutAt.reset(); });
    connect(&game, &Game::brickBroken, this,
            [this](BrokenBrick broken) { updateField(m_game.world().wall().boxOf(broken.cell)); });
    refresh();
}

void Canvas::startGame(const Setup &setup)
{
    m_driver.apply([&setup](Game &game) { game.start(setup); });
    setFocus();
}

void Canvas::togglePause()
{
    if (m_game.phase() == Phase::Paused) {
        setFocus();
        m_driver.apply(&Game::resume);
        steerByKeys();
    } else {
        m_driver.apply(&Game::pause);
    }
}

void Canvas::interrupt()
{
    m_heldKeys.clear(); // their releases will go elsewhere
    steerByKeys();
    if (m_game.isUnderway())
        m_driver.apply(&Game::pause);
}

QTransform Canvas::fieldTransform() const
{
    return fitInto(FramedField, rect());
}

QString Canvas::banner() const
{
    switch (m_game.phase()) {
    case Phase::Serving:
        return m_game.isUnderway() ? tr("%Ln turn(s) left", nullptr, m_game.turnsLeft()) : tr("Ready?");
    case Phase::Playing:
        //: Cheered when the ball gets above the wall of bricks.
        return m_brokeOutAt && m_game.flightTime() - *m_brokeOutAt < BreakoutBannerTime ? tr("Breakout!") : QString();
    case Phase::Paused:
        return tr("Paused");
    case Phase::GettingReady:
        return Format::number(1 + static_cast<int>((m_game.readyTimeLeft() - 1ms) * CountdownFrom / ReadyTime));
    case Phase::Won:
    case Phase::Lost:
        break;
    }
    return {};
}

void Canvas::setCovered(bool isCovered)
{
    m_isCovered = isCovered;
    update();
}

QSize Canvas::minimumSizeHint() const
{
    return (FramedField.size() / 2).toSize();
}

void Canvas::refresh()
{
    setAccessibleName(tr("Breakout playfield"));
    setAccessibleDescription(hint());
    setCursor(m_game.phase() == Phase::Playing ? Qt::BlankCursor : Qt::ArrowCursor);
    showFrame();
    update();
}

bool Canvas::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Show:
        m_driver.setRefreshRate(screen()->refreshRate());
        m_driver.setShown(true);
        m_pointer->setActive(true);
        break;
    case QEvent::Hide:
        interrupt();
        m_driver.setShown(false);
        m_pointer->setActive(false);
        break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::WindowBlocked:
        interrupt();
        break;
    default:
        break;
    }
    return View::event(event);
}

void Canvas::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QTransform toField = fieldTransform().inverted();
    for (const QRect &dirty : event->region()) {
        painter.fillRect(dirty, palette().window());
        const PainterScope scope(painter);
        painter.setClipRect(dirty);
        painter.setTransform(fieldTransform());
        paintField(painter, toField.mapRect(QRectF(dirty).adjusted(-1, -1, 1, 1)));
    }
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        proceed();
    else if (event->button() == Qt::RightButton)
        togglePause();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const Steering steering = steeringFor(event->key());
    if (steering == Steering::None && event->key() != Qt::Key_Space && !isPauseKey(*event)) {
        View::keyPressEvent(event);
    } else if (event->isAutoRepeat()) {
        return;
    } else if (steering != Steering::None) {
        m_heldKeys.removeAll(steering);
        m_heldKeys.append(steering);
        steerByKeys();
    } else if (event->key() == Qt::Key_Space) {
        proceed();
    } else {
        togglePause();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && m_heldKeys.removeAll(steeringFor(event->key())) > 0)
        steerByKeys();
    else
        View::keyReleaseEvent(event);
}

void Canvas::proceed()
{
    if (m_game.phase() == Phase::Paused)
        togglePause();
    else
        m_driver.apply(&Game::serve);
}

void Canvas::steerByKeys()
{
    const Steering steering = m_heldKeys.isEmpty() ? Steering::None : m_heldKeys.last();
    m_driver.apply([steering](Game &game) { game.steerPaddle(steering); });
}

void Canvas::showFrame()
{
    if (const QPointF ball = m_game.shownBallPosition(); ball != m_shownBall)
        updateField(ballExtent(std::exchange(m_shownBall, ball)) | ballExtent(ball));
    if (const QRectF paddle = m_game.world().paddle().box(); paddle != m_shownPaddle)
        updateField(std::exchange(m_shownPaddle, paddle) | paddle);
    if (const QString words = banner(); words != m_shownBanner) {
        m_shownBanner = words;
        update();
    }
}

void Canvas::updateField(const QRectF &area)
{
    update(fieldTransform().mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1));
}

QString Canvas::hint() const
{
    switch (m_game.phase()) {
    case Phase::Serving:
        return tr("Click or press Space to launch the ball.");
    case Phase::Paused:
        return tr("Click or press P to go on.");
    case Phase::GettingReady:
        return tr("Get ready!");
    default:
        return {};
    }
}

void Canvas::paintField(QPainter &painter, const QRectF &area) const
{
    const bool isBreakingOut = m_game.phase() == Phase::Playing && !m_shownBanner.isEmpty();
    if (!FieldRect.contains(area))
        painter.fillPath(roundedBox(FramedField, 2 * FrameWidth), isBreakingOut ? QColor(Gold) : QColor(0x6a55a8));
    paintSky(painter, area);
    if (isBreakingOut) {
        QLinearGradient glow(0, 0, 0, WallTop);
        glow.setColorAt(0, withAlpha(Gold, 0.55));
        glow.setColorAt(1, withAlpha(Gold, 0));
        painter.fillRect(area & QRectF(0, 0, FieldWidth, WallTop), glow);
    }
    paintWall(painter, m_game.world().wall(), area);

    if (m_game.phase() == Phase::Paused || m_game.isOver() || m_isCovered)
        painter.fillRect(area & FieldRect, withAlpha(FieldShade, 0.55));
    if (!m_isCovered && !m_shownBanner.isEmpty() && area.intersects(BannerBox | HintBox))
        paintWords(painter);
    if (m_game.phase() == Phase::Serving || m_game.phase() == Phase::GettingReady)
        paintHeading(painter, m_game.world().ball());
    if (area.intersects(m_shownPaddle))
        paintPaddle(painter, m_shownPaddle);
    if (!m_game.isOver() && area.intersects(ballExtent(m_shownBall)))
        paintBall(painter, m_shownBall);
}

void Canvas::paintWords(QPainter &painter) const
{
    const bool isCheer = m_game.phase() == Phase::Playing;
    paintText(painter, BannerBox, Qt::AlignCenter, m_shownBanner, fieldFont(34, TextStyle::Display),
              isCheer ? QColor(Gold) : QColor(FieldInk));
    paintText(painter, HintBox, Qt::AlignHCenter | Qt::TextWordWrap, hint(), fieldFont(15, TextStyle::Body),
              QColor(0xd8ccf5));
}

} // namespace ratcade::breakout
