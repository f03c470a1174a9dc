#include "widgets/breakout/canvas.h"

#include "widgets/art/painting.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/pointer_tracker.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/game_key.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

using Phase = Match::Phase;

constexpr QRectF BannerBox(40, 404, FieldWidth - 80, 70);
constexpr QRectF HintBox(40, 474, FieldWidth - 80, 64);
constexpr int CountdownFrom = 3;

Steering steeringFor(int key)
{
    if (key == Qt::Key_Left)
        return Steering::Left;
    return key == Qt::Key_Right ? Steering::Right : Steering::None;
}

bool isPauseKey(Qt::Key key)
{
    return key == Qt::Key_P || key == Qt::Key_Escape || key == Qt::Key_Pause;
}

QFont fieldFont(double points, TextStyle style)
{
    QFont font = fontFor(style);
    font.setPointSizeF(points);
    return font;
}

} // namespace

Canvas::Canvas(Match &match, const AnimationClock &clock)
    : m_match(match)
    , m_ticker(new Ticker(clock, *this))
    , m_pointer(new PointerTracker(*this))
{
    setAccessibleRole(QAccessible::Canvas);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);

    connect(m_pointer, &PointerTracker::moved, this, [this](double x) {
        give({PaddleInput::Move::Aim, fieldTransform().inverted().map(QPointF(x, 0)).x()});
    });
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        advance(seconds);
        showFrame();
        m_pointer->poll();
    });
    connect(&match, &Match::phaseChanged, this, &Canvas::refresh);
    connect(&match, &Match::phaseChanged, this, &Canvas::followMatch);
}

void Canvas::click(Qt::MouseButton button)
{
    if (button == Qt::LeftButton)
        proceed();
    else if (button == Qt::RightButton)
        togglePause();
}

void Canvas::togglePause()
{
    catchUp();
    if (m_match.phase() == Phase::Paused) {
        setFocus();
        m_match.resume();
        if (m_heldKeys.isEmpty())
            m_pointer->remind();
        else
            steerByKeys();
    } else {
        m_match.pause();
    }
}

void Canvas::interrupt()
{
    m_heldKeys.clear(); // their releases will go elsewhere
    steerByKeys();
    if (m_match.isUnderway())
        m_match.pause();
}

QTransform Canvas::fieldTransform() const
{
    return fitInto(FramedField, rect());
}

QString Canvas::banner() const
{
    switch (m_match.phase()) {
    case Phase::Serving:
        return m_match.isUnderway() ? tr("%Ln turn(s) left", nullptr, m_match.turnsLeft()) : tr("Ready?");
    case Phase::Paused:
        return tr("Paused");
    case Phase::GettingReady:
        return Format::number(1 + static_cast<int>((m_match.readyTimeLeft() - 1ms) * CountdownFrom / ReadyTime));
    case Phase::Playing:
    case Phase::LevelCleared:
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
    return scaled(FramedField.size() / 2).toSize();
}

void Canvas::refresh()
{
    setAccessibleName(tr("Breakout playfield"));
    setAccessibleDescription(hint());
    setCursor(m_match.phase() == Phase::Playing ? Qt::BlankCursor : Qt::ArrowCursor);
    showFrame();
    update();
}

bool Canvas::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Show:
        followMatch();
        m_pointer->setActive(true);
        break;
    case QEvent::Hide:
        interrupt();
        m_pointer->setActive(false);
        m_renderer.releasePixmaps();
        break;
    case QEvent::LanguageChange: // some of them hold digits
        m_renderer.releasePixmaps();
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
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fieldTransform());
    m_renderer.paintGround(painter, palette().window().color());
    paintWords(painter, fieldTransform().inverted().mapRect(QRectF(event->rect()).adjusted(-1, -1, 1, 1)));
    m_renderer.paintFigures(painter);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    click(event->button());
}

/// The second click must not undo a pause, nor serve a game that the first has only resumed.
void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_match.phase() == Phase::Playing)
        proceed();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const Qt::Key key = gameKeyOf(*event);
    if (const Steering steering = steeringFor(key); steering != Steering::None)
        holdKey(steering);
    else if (key != Qt::Key_Space && !isPauseKey(key))
        View::keyPressEvent(event);
    else if (event->isAutoRepeat())
        return;
    else if (key == Qt::Key_Space)
        proceed();
    else
        togglePause();
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && m_heldKeys.removeAll(steeringFor(event->key())) > 0)
        steerByKeys();
    else
        View::keyReleaseEvent(event);
}

void Canvas::catchUp()
{
    advance(m_ticker->takeElapsed());
}

void Canvas::advance(double seconds)
{
    m_match.advance(std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double>(seconds)));
    followMatch();
}

void Canvas::followMatch()
{
    if (m_match.isInMotion())
        m_ticker->runAtScreenRate();
    else
        m_ticker->stop();
    // While frames run, the next one shows any change. A fast mouse must not add frames of its own.
    if (!m_ticker->isTicking())
        showFrame();
}

void Canvas::give(PaddleInput input)
{
    catchUp();
    m_match.give(input);
    followMatch();
}

void Canvas::proceed()
{
    if (m_match.phase() == Phase::Paused)
        togglePause();
    else
        give({.serves = true});
}

/// A repeat changes nothing, unless the key was taken to have been let go.
void Canvas::holdKey(Steering steering)
{
    if (m_heldKeys.contains(steering))
        return;
    m_heldKeys.append(steering);
    m_pointer->setAside();
    steerByKeys();
}

void Canvas::steerByKeys()
{
    give(m_match.world().paddle().inputFor(m_heldKeys.isEmpty() ? Steering::None : m_heldKeys.last()));
}

void Canvas::showFrame()
{
    advanceSparks();
    const QTransform toWidget = fieldTransform();
    for (const QRectF &box : m_renderer.show(scene()))
        update(toWidget.mapRect(box).toAlignedRect().adjusted(-1, -1, 1, 1));
    if (const QString words = banner(); words != m_shownBanner) {
        m_shownBanner = words;
        announce(*this, words);
        update();
    }
}

QString Canvas::hint() const
{
    switch (m_match.phase()) {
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

void Canvas::paintWords(QPainter &painter, const QRectF &area) const
{
    const bool isCheer = m_match.phase() == Phase::Playing || m_match.phase() == Phase::LevelCleared;
    if (m_match.phase() == Phase::Paused || m_match.isOver() || m_isCovered)
        painter.fillRect(area & FieldRect, withAlpha(FieldShade, 0.55));
    if (showsKeyboardFocus(*this) && m_match.phase() != Phase::Playing) // in play, the paddle shows where the keys go
        painter.strokePath(roundedBox(FieldRect.marginsAdded(QMarginsF() + FrameWidth / 2), FrameWidth),
                           QPen(QColor(Gold), FrameWidth / 2));
    if (m_isCovered || m_shownBanner.isEmpty() || !area.intersects(BannerBox | HintBox))
        return;
    const BrickWall &wall = m_match.world().wall();
    if (!isCheer && wall.boxOf({wall.rows() - 1, 0}).bottom() > BannerBox.top()) // bricks may lie behind the words
        painter.fillRect(QRectF(0, BannerBox.top(), FieldWidth, BannerBox.height() + 42), withAlpha(FieldShade, 0.6));
    paintText(painter, BannerBox, Qt::AlignCenter, m_shownBanner, fieldFont(34, TextStyle::Display),
              isCheer ? QColor(Gold) : QColor(FieldInk));
    paintText(
        painter, HintBox, Qt::AlignHCenter | Qt::TextWordWrap, hint(),
        fieldFont(std::max(15.0, fontFor(TextStyle::Caption).pointSizeF() / fieldTransform().m11()), TextStyle::Body),
        QColor(0xd8ccf5));
}

} // namespace ratcade::breakout
