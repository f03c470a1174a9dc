#include "widgets/pet/cage_view.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/focus.h"
#include "widgets/pet/pet_words.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include "widgets/pet/cage_tool.h"
#include "widgets/pet/home_words.h"
#include <QKeyEvent>
#include <QToolTip>
#include <QtMath>

namespace ratcade::pet {
namespace {

/// The way along the rat that makes a stroke, as a share of its length. Merely crossing it is not enough.
constexpr double StrokeLengths = 1.15;

} // namespace

std::optional<QPointF> directionOf(const QKeyEvent &key)
{
    const QPointF direction(int{key.key() == Qt::Key_Right} - int{key.key() == Qt::Key_Left},
                            int{key.key() == Qt::Key_Down} - int{key.key() == Qt::Key_Up});
    return direction.isNull() ? std::nullopt : std::optional(direction);
}

CageView::CageView(const Care &care, CageLife &life, const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_care(care)
    , m_life(life)
    , m_scene(m_life.simulation())
    , m_ticker(new Ticker(clock, *this))
    , m_flash(new Transition(clock, *this, std::chrono::milliseconds(350)))
{
    setAccessibleRole(QAccessible::Canvas);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus); // a click on the rat must not interrupt typing

    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        m_life.advance(seconds);
        showFrame(seconds);
    });
    connect(&m_life, &CageLife::reacted, this, [this] { showFrame(0); });
    connect(&m_life, &CageLife::changed, this, &CageView::refresh);
    const auto followMotion = [this, &clock] { m_life.setStill(clock.isReduced()); };
    connect(&clock, &AnimationClock::reducedChanged, this, followMotion);
    if (clock.isReduced())
        followMotion();
    refresh();
}

QList<Hotspot> CageView::hotspots() const
{
    QList<Hotspot> spots = m_scene.hotspots();
    for (Hotspot &spot : spots)
        spot.area = sceneTransform().mapRect(spot.area);
    return spots;
}

void CageView::setTool(CageTool *tool)
{
    m_tool = tool;
    m_chosenThing = 0;
    m_life.setPointer(std::nullopt);
    unsetCursor();
    refresh();
}

void CageView::flash()
{
    m_flash->start();
}

QSize CageView::minimumSizeHint() const
{
    return scaled(Habitat::SmallestSize / 5).toSize();
}

void CageView::refresh()
{
    if (!m_care.rat())
        return;
    setAccessibleName(PetWords::mood(*m_care.rat()));
    setAccessibleDescription(m_tool
                                 ? m_tool->instructions()
                                 : tr("Press Space to stroke your rat. The arrow keys reach the things in the cage."));
    showFrame(0);
    update();
}

bool CageView::event(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate || event->type() == QEvent::KeyPress)
        m_life.rouse();
    if (event->type() != QEvent::ToolTip)
        return View::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto hotspot = hotspotAt(help->pos());
    QToolTip::showText(help->globalPos(), hotspot ? toolTipFor(*hotspot) : QString(), this,
                       hotspot ? hotspot->area.toRect() : QRect());
    return true;
}

void CageView::showEvent(QShowEvent *event)
{
    View::showEvent(event);
    m_scene.paintAhead(*this, sceneTransform(), visibleScene(), Theme::of(palette()).isDark);
}

void CageView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    if (m_care.rat()) {
        const PainterScope scope(painter);
        const QTransform inverse = sceneTransform().inverted();
        QRegion dirty;
        for (const QRect &part : event->region())
            dirty += inverse.mapRect(QRectF(part)).toAlignedRect();
        painter.setTransform(sceneTransform());
        m_scene.paint(painter, visibleScene(), dirty, Theme::of(palette()).isDark);
        if (m_tool)
            m_tool->paintOver(painter);
    }
    if (m_flash->progress() < 1)
        painter.fillRect(rect(), withAlpha(Qt::white, 0.8 * (1 - m_flash->progress())));
    paintFrame(painter, event->rect());
}

void CageView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF position = event->position();
    if (m_tool) {
        m_tool->pointAt(toScene(position));
        return;
    }
    const double distance = QLineF(std::exchange(m_lastPointer, position), position).length();
    m_life.setPointer(toScene(position));

    const auto hotspot = hotspotAt(position);
    const bool isOnRat = hotspot && hotspot->rat;
    const Qt::CursorShape onThing = isOnRat ? Qt::OpenHandCursor : Qt::PointingHandCursor;
    if (const Qt::CursorShape shape = hotspot ? onThing : Qt::ArrowCursor; shape != cursor().shape())
        setCursor(shape);

    m_strokeLength = isOnRat && distance < hotspot->area.width() ? m_strokeLength + distance : 0;
    if (isOnRat && m_strokeLength > StrokeLengths * hotspot->area.width())
        stroke(*hotspot->rat);
}

void CageView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (m_tool)
        m_tool->press(toScene(event->position()));
    else if (const auto hotspot = hotspotAt(event->position()))
        use(*hotspot);
}

void CageView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_tool && event->button() == Qt::LeftButton)
        m_tool->release(toScene(event->position()));
}

void CageView::use(const Hotspot &hotspot)
{
    if (hotspot.rat) {
        emit ratClicked(*hotspot.rat);
        stroke(*hotspot.rat);
        if (const Rat *rat = m_care.findRat(*hotspot.rat))
            announce(*this, PetWords::mood(*rat));
        return;
    }
    switch (hotspot.item->info().use) {
    case ItemUse::Eat:
        if (m_care.refusalToFeed()) {
            m_life.refuse();
            announce(*this, toolTipFor(hotspot));
            QToolTip::showText(mapToGlobal(hotspot.area.center().toPoint()), toolTipFor(hotspot), this);
        } else {
            emit bowlClicked();
        }
        break;
    case ItemUse::Play:
        emit toyClicked(*hotspot.item->info().toy);
        break;
    default:
        m_life.sendTo(*hotspot.item);
        announce(*this, toolTipFor(hotspot));
        break;
    }
}

/// A double click on the bowl means one meal.
void CageView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_tool)
        mousePressEvent(event);
}

void CageView::leaveEvent(QEvent * /*event*/)
{
    m_life.setPointer(std::nullopt);
    m_strokeLength = 0;
}

void CageView::keyPressEvent(QKeyEvent *event)
{
    if (m_tool) {
        event->setAccepted(m_tool->useKey(*event));
        return;
    }
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        stepThroughThings(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() != Qt::Key_Space)
        View::keyPressEvent(event);
    else if (!chosenThing())
        stroke(m_care.chosenId());
    else if (!event->isAutoRepeat())
        use(*chosenThing());
}

void CageView::focusOutEvent(QFocusEvent *event)
{
    m_chosenThing = 0;
    View::focusOutEvent(event);
}

QList<Hotspot> CageView::things() const
{
    QList<Hotspot> things = m_life.isBusy() ? QList<Hotspot>() : hotspots();
    things.removeIf([](const Hotspot &spot) { return spot.rat.has_value(); });
    std::ranges::sort(things, {}, [](const Hotspot &spot) { return spot.area.center().x(); });
    return things;
}

std::optional<Hotspot> CageView::chosenThing() const
{
    const QList<Hotspot> all = m_chosenThing > 0 ? things() : QList<Hotspot>();
    return m_chosenThing > 0 && m_chosenThing <= all.size() ? std::optional(all[m_chosenThing - 1]) : std::nullopt;
}

void CageView::stepThroughThings(int step)
{
    const auto places = static_cast<int>(things().size()) + 1;
    m_chosenThing = (m_chosenThing + step + places) % places;
    const auto thing = chosenThing();
    announce(*this, thing ? toolTipFor(*thing) : accessibleName());
    update();
}

/// The whole cage is in view, standing on the bottom edge. A wider or taller view shows the room around it.
QTransform CageView::sceneTransform() const
{
    const QRectF cage = simulation().habitat().bounds();
    const double scale = std::min(width() / cage.width(), height() / cage.height());
    return {scale, 0, 0, scale, width() / 2.0 - cage.center().x() * scale, height() - cage.bottom() * scale};
}

QRectF CageView::visibleScene() const
{
    return sceneTransform().inverted().mapRect(QRectF(rect()).adjusted(-1, -1, 1, 1));
}

/// During a mini-game or a lesson the cage is only for watching.
std::optional<Hotspot> CageView::hotspotAt(QPointF position) const
{
    if (m_life.isBusy() || m_tool)
        return std::nullopt;
    for (const Hotspot &spot : hotspots()) {
        if (spot.area.contains(position))
            return spot;
    }
    return std::nullopt;
}

QString CageView::toolTipFor(const Hotspot &hotspot) const
{
    if (hotspot.rat)
        return {}; // it would hang over every stroke
    const ItemInfo &item = hotspot.item->info();
    switch (item.use) {
    case ItemUse::Enjoy:
        return HomeWords::name(item.id);
    case ItemUse::Eat:
        if (const auto refusal = m_care.refusalToFeed())
            return PetWords::refusal(*refusal, m_care.mealPrice());
        return (m_care.ratCount() > 1 ? tr("Feed your rats for %1") : tr("Feed your rat for %1"))
            .arg(Format::money(m_care.mealPrice()));
    case ItemUse::Play:
        //: %1 is a toy, and %2 the name of its mini-game.
        return tr("%1: %2").arg(PetWords::name(*item.toy), PetWords::name(infoOf(*item.toy).game));
    case ItemUse::Drink:
        return tr("Fresh water");
    case ItemUse::Nap:
        return tr("A snug place for a nap");
    }
    return {};
}

void CageView::stroke(RatId id)
{
    m_strokeLength = 0;
    m_life.stroke(id);
    emit stroked(id);
}

void CageView::showFrame(double seconds)
{
    for (const QRectF &area : m_scene.catchUp(seconds))
        update(sceneTransform().mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1));
    const bool isNight = simulation().nightProgress().has_value();
    if (std::exchange(m_wasNight, isNight) || isNight)
        update();

    if (simulation().isActive())
        m_ticker->run(m_scene.framesPerSecond());
    else
        m_ticker->stop();
}

/// Rounds the corners, and shows the keyboard focus.
void CageView::paintFrame(QPainter &painter, const QRect &dirty) const
{
    const int inset = qCeil(scaled(CardRadius));
    const auto thing = chosenThing();
    const bool showsFocus = showsKeyboardFocus(*this) || thing;
    if (rect().adjusted(inset, 0, -inset, 0).contains(dirty) && !showsFocus)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath corners = roundedBox(rect(), scaled(CardRadius));
    corners.addRect(rect());
    painter.fillPath(corners, palette().window());
    if (showsFocus)
        painter.strokePath(roundedBox(thing ? thing->area : QRectF(rect()).marginsRemoved(QMarginsF() + scaled(2.0)),
                                      scaled(CardRadius - 2)),
                           QPen(palette().highlight(), scaled(4.0)));
}

} // namespace ratcade::pet
