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
    , m_driver(match, clock, *this, [this](double x) { return fieldTransform().inverted().map(QPointF(x, 0)).x(); })
{
    setAccessibleRole(QAccessible::Canvas);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&m_driver, &MatchDriver::frameDue, this, &Canvas::showFrame);
    connect(&clock, &AnimationClock::reducedChanged, this, [this] {
        sparks().clear();
        update();
    });
    connect(&match, &Match::phaseChanged, this, &Canvas::showPhase);
    connect(&match, &Match::phaseChanged, this, &Canvas::refresh);
    connect(&match, &Match::phaseChanged, &m_driver, &MatchDriver::followMatch);
}

void Canvas::click(Qt::MouseButton button)
{
    m_driver.click(button);
}

void Canvas::setControls(const ControlChoices &controls)
{
    const auto follow = [this, &controls] {
        m_driver.setControls(controls.get());
        setAccessibleDescription(hint());
    };
    connect(&controls, &ControlChoices::changed, this, follow);
    follow();
}

bool Canvas::hasPointerCaptured() const
{
    return m_driver.pointer().isCaptured();
}

void Canvas::setShowsScore(bool showsScore)
{
    m_showsScore = showsScore;
    showFrame();
}

void Canvas::togglePause()
{
    m_driver.togglePause();
}

void Canvas::interrupt()
{
    m_driver.interrupt();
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
        m_driver.followMatch();
        m_driver.pointer().setActive(true);
        break;
    case QEvent::Hide:
        interrupt();
        m_driver.pointer().setActive(false);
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
    m_driver.press(event->button());
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    m_driver.release(event->button());
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    m_driver.turnWheel(*event);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_driver.doubleClick(event->button());
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    if (!m_driver.pressKey(*event))
        View::keyPressEvent(event);
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (!m_driver.releaseKey(*event))
        View::keyReleaseEvent(event);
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
        return tr("Click or press %1 to launch the ball.")
            .arg(ModeWords::name(m_driver.controls().keys[Command::Launch]));
    case Phase::Paused:
        return tr("Click or press %1 to go on.").arg(ModeWords::name(m_driver.controls().keys[Command::Pause]));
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
