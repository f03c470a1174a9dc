#include "widgets/breakout/canvas.h"

#include "widgets/art/painting.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/level_figures.h"
#include "widgets/breakout/mode_words.h"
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

QFont fieldFont(double points, TextStyle style)
{
    QFont font = fontFor(style);
    font.setPointSizeF(points);
    return font;
}

} // namespace

Canvas::Canvas(Match &match, const AnimationClock &clock)
    : m_match(match)
    , m_clock(clock)
    , m_ticker(new Ticker(clock, *this))
    , m_pointer(new PointerTracker(*this))
{
    setAccessibleRole(QAccessible::Canvas);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);

    connect(m_pointer, &PointerTracker::moved, this, [this](double x) {
        const double onField = fieldTransform().inverted().map(QPointF(x, 0)).x();
        give({PaddleInput::Move::Aim, std::lerp(FieldWidth / 2, onField, m_controls.sensitivity / 100.0)});
    });
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        advance(seconds);
        showFrame();
        m_pointer->poll();
    });
    connect(&clock, &AnimationClock::reducedChanged, this, [this] {
        sparks().clear();
        update();
    });
    connect(&match, &Match::phaseChanged, this, &Canvas::showPhase);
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

void Canvas::setControls(const ControlChoices &controls)
{
    const auto follow = [this, &controls] {
        m_controls = controls.get();
        setAccessibleDescription(hint());
    };
    connect(&controls, &ControlChoices::changed, this, follow);
    follow();
}

bool Canvas::hasPointerCaptured() const
{
    return m_pointer->isCaptured();
}

void Canvas::setShowsScore(bool showsScore)
{
    m_showsScore = showsScore;
    showFrame();
}

void Canvas::togglePause()
{
    catchUp();
    if (m_match.phase() == Phase::Paused) {
        setFocus();
        m_match.resume();
        if (m_heldKeys.isEmpty() || m_match.world().paddleCount() > 1)
            m_pointer->remind();
        if (!m_heldKeys.isEmpty())
            steerByKeys();
    } else {
        m_match.pause();
    }
}

void Canvas::interrupt()
{
    m_heldKeys.clear(); // their releases will go elsewhere
    steerByKeys();
    setHurrying(false);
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
    if (!m_isCovered)
        paintNotes(painter);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton)
        setHurrying(true);
    click(event->button());
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton)
        setHurrying(false);
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    m_wheelTurn -= event->angleDelta().y();
    give({.aimTurn = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep});
    m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
}

/// The second click must not undo a pause, nor serve a game that the first has only resumed.
void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_match.phase() == Phase::Playing)
        proceed();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    if (const auto command = m_controls.commandFor(gameKeyOf(*event)))
        obey(*command, event->isAutoRepeat());
    else
        View::keyPressEvent(event);
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    const auto command = m_controls.commandFor(gameKeyOf(*event));
    if (!command || event->isAutoRepeat()) {
        View::keyReleaseEvent(event);
    } else if (command == Command::Hurry) {
        setHurrying(false);
    } else if (command == Command::Left || command == Command::Right) {
        if (m_heldKeys.removeAll(command == Command::Left ? Steering::Left : Steering::Right) > 0)
            steerByKeys();
    }
}

void Canvas::obey(Command command, bool isRepeat)
{
    if (command == Command::Left || command == Command::Right)
        holdKey(command == Command::Left ? Steering::Left : Steering::Right);
    else if (command == Command::AimLeft || command == Command::AimRight)
        give({.aimTurn = command == Command::AimLeft ? -1 : 1});
    else if (command == Command::Hurry)
        setHurrying(true);
    else if (isRepeat)
        return;
    else if (command == Command::Launch)
        proceed();
    else if (command == Command::Recall)
        give({.recalls = true});
    else
        togglePause();
}

void Canvas::setHurrying(bool isHurrying)
{
    catchUp();
    m_match.setHurrying(isHurrying);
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

void Canvas::give(PaddleInput input, int paddle)
{
    catchUp();
    m_match.give(input, paddle);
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
    if (m_match.world().paddleCount() == 1)
        m_pointer->setAside();
    steerByKeys();
}

/// Where there are two paddles, the mouse has the first and the keys the second.
void Canvas::steerByKeys()
{
    const World &world = m_match.world();
    give(world.paddles().back().inputFor(m_heldKeys.isEmpty() ? Steering::None : m_heldKeys.last()),
         world.paddleCount() - 1);
}

double Canvas::now() const
{
    const auto afterwards =
        m_match.phase() == Phase::LevelCleared ? Match::LevelClearedTime - m_match.readyTimeLeft() : 0ms;
    return std::chrono::duration<double>(m_match.flightTime() + afterwards).count();
}

void Canvas::addBrickSparks(QPointF position, Brick brick, int points, int chain)
{
    constexpr int ComboEvery = 5;
    sparks().burst(position, colourOf(brick), 10, 190, now());
    if (chain % ComboEvery == 0)
        sparks().say(tr("Combo ×%L1").arg(chain), position, Gold, now());
    else if (points > 0)
        sparks().say(Format::number(points), position, FieldInk, now());
}

void Canvas::advanceSparks()
{
    if (isStill() || (m_match.phase() != Phase::Playing && m_match.phase() != Phase::LevelCleared))
        return;
    QList<QPointF> flying;
    if (m_match.phase() == Phase::Playing) {
        for (const Ball &ball : m_match.world().balls())
            flying.append(ball.shownPosition(m_match.stepShare()));
    }
    sparks().advance(now(), flying);
}

void Canvas::showPhase(Phase phase)
{
    m_pointer->setCaptured(m_controls.capturesPointer && (phase == Phase::Playing || phase == Phase::GettingReady));
    // No frames run in these phases, so sparks would hang in the air.
    if (phase == Phase::Serving || m_match.isOver())
        sparks().clear();
    for (int rocket = 0; phase == Phase::LevelCleared && !isStill() && rocket < std::ssize(BrickOrder); ++rocket)
        sparks().burst({FieldWidth * (rocket + 1) / 6, 140.0 + rocket % 2 * 60}, colourOf(BrickOrder[rocket]), 50, 420,
                       now());
}

void Canvas::showFrame()
{
    advanceSparks();
    const QTransform toWidget = fieldTransform();
    Scene shown = scene();
    if (m_showsScore)
        shown.extras.push_back(wordsFigure(Format::number(score()) + QStringLiteral(" · ") +
                                               tr("%Ln turn(s) left", nullptr, m_match.turnsLeft()),
                                           {0, 0, 210, 26}));
    for (const QRectF &box : m_renderer.show(shown))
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
        return tr("Click or press %1 to launch the ball.").arg(ModeWords::name(m_controls.keys[Command::Launch]));
    case Phase::Paused:
        return tr("Click or press %1 to go on.").arg(ModeWords::name(m_controls.keys[Command::Pause]));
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
