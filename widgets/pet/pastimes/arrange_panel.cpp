#include "widgets/pet/pastimes/arrange_panel.h"

#include "model/pet/habitat/placing.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/home_words.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

ArrangePanel::ArrangePanel(Home &home, CageView &cage)
    : ActivityPanel(u"arrange"_s)
    , m_home(home)
    , m_cage(cage)
    , m_items(named("possessions", new PictureGrid(
                                       [this](int row) {
                                           const ItemKind kind = m_home.possessions().value(row);
                                           const bool isOut = m_home.isOut(kind);
                                           return ListEntry{
                                               HomeWords::name(kind), isOut ? tr("In the cage") : tr("In store"),
                                               isOut ? itemPicture(kind)
                                                     : withCornerBadge(itemPicture(kind), paintCrateSymbol)};
                                       },
                                       {84, 76})))
    , m_hint(named("arrangeHint", new FittedLabel(TextStyle::Caption, Tone::Muted)))
    , m_toggle(makeButton("storeItem", paintCrateSymbol))
    , m_market(makeButton("arrangeMarket", paintMarketSymbol))
{
    m_hint->setLineCount(2);
    m_items->makeStrip();
    m_items->setAutoScroll(false); // a drag up into the cage must not run along the strip
    m_items->viewport()->installEventFilter(this);
    setBody(column({m_items, Stretch(), row({{m_hint, 1}, m_toggle, m_market}, Gap / 2)}, 0));
    setFirstFocus(this, m_items);

    connect(m_items, &PictureGrid::chosen, this, [this](int index) { select(m_home.possessions().value(index)); });
    connect(m_toggle, &QPushButton::clicked, this, &ArrangePanel::storeOrPutOut);
    connect(m_market, &QPushButton::clicked, this, &ArrangePanel::marketRequested);
    connect(&home, &Home::changed, this, &ArrangePanel::refresh);
}

void ArrangePanel::refresh()
{
    if (!isVisible())
        return;
    const QList<ItemKind> kinds = m_home.possessions();
    if (m_selected && !kinds.contains(*m_selected)) {
        m_selected.reset();
        m_drag.reset();
    }
    setHeader(m_selected ? HomeWords::name(*m_selected) : tr("Arrange the cage"), tr("Done"));
    m_items->setAccessibleName(tr("Your things"));
    m_items->showTiles(static_cast<int>(kinds.size()), m_selected ? static_cast<int>(kinds.indexOf(*m_selected)) : -1);
    m_hint->setText(m_foundNoRoom ? tr("There is no room left.") : tr("Drag things into place."));
    m_hint->setTone(m_foundNoRoom ? Tone::Bad : Tone::Muted);
    m_toggle->setText(m_selected && !m_home.isOut(*m_selected) ? tr("Put out") : tr("Put away"));
    setDisabledReason(m_toggle, m_toggle->text(), m_selected ? QString() : tr("Choose something first."));
    m_market->setText(tr("Buy or sell"));
    m_cage.update();
}

void ArrangePanel::showEvent(QShowEvent * /*event*/)
{
    m_cage.setTool(this);
    refresh();
}

void ArrangePanel::hideEvent(QHideEvent * /*event*/)
{
    m_drag.reset();
    m_cage.setTool(nullptr);
}

/// A drag that begins on the strip goes on in the cage.
bool ArrangePanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    if (!mouse)
        return false;
    const QPointF point = m_cage.toScene(m_cage.mapFromGlobal(mouse->globalPosition()));
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        if (const QModelIndex tile = m_items->indexAt(mouse->position().toPoint()); tile.isValid())
            m_drag = Drag{ItemKinds[m_home.possessions().at(tile.row())].extent.center()};
    } else if (event->type() == QEvent::MouseMove && m_drag) {
        if (m_drag->hasMoved || !isBelowCage(point))
            pointAt(point);
        return true;
    } else if (event->type() == QEvent::MouseButtonRelease) {
        release(point);
    }
    return false;
}

QString ArrangePanel::instructions() const
{
    return tr("Space chooses the next thing, the arrow keys move it, and Delete puts it away.");
}

void ArrangePanel::pointAt(QPointF point)
{
    if (!m_drag || !m_selected) {
        m_cage.setCursor(itemAt(point) ? Qt::OpenHandCursor : Qt::ArrowCursor);
        return;
    }
    m_drag->hasMoved = true;
    m_drag->target =
        isBelowCage(point) ? std::nullopt : nearestFreeSpot(m_home.habitat(), *m_selected, point - m_drag->grip);
    m_cage.update();
}

void ArrangePanel::press(QPointF point)
{
    const auto item = itemAt(point);
    select(item ? std::optional(item->kind) : std::nullopt);
    m_cage.setFocus(Qt::MouseFocusReason);
    if (item) {
        m_drag = Drag{point - item->spot.point()};
        m_cage.setCursor(Qt::ClosedHandCursor);
    }
}

void ArrangePanel::release(QPointF point)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->hasMoved && m_selected) {
        if (isBelowCage(point))
            m_home.store(*m_selected);
        else
            m_foundNoRoom = !m_home.place(*m_selected, point - drag->grip);
    }
    pointAt(point);
    refresh();
}

bool ArrangePanel::useKey(const QKeyEvent &key)
{
    if (const auto direction = directionOf(key); direction && m_selected) {
        m_home.nudge(*m_selected, *direction);
        tellPlace();
    } else if (direction || key.key() == Qt::Key_Space) {
        selectNext(key.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (key.matches(QKeySequence::Delete) && m_selected) {
        m_home.store(*m_selected);
        tellPlace();
    } else if (key.matches(QKeySequence::Cancel)) {
        emit leaveRequested();
    } else {
        return false;
    }
    return true;
}

void ArrangePanel::paintOver(QPainter &painter) const
{
    if (!m_selected)
        return;
    auto item = m_home.habitat().findItem(*m_selected);
    const PainterScope scope(painter);
    if (m_drag && m_drag->target) {
        item = Item{*m_selected, *m_drag->target};
        painter.fillPath(roundedBox(item->area(), 16), withAlpha(Qt::white, 0.55));
        paintItem(painter, *item, Layer::Back, {.pellets = FullBowl});
        paintItem(painter, *item, Layer::Front);
    }
    if (item) {
        QPen pen(palette().highlight(), scaled(3.0), Qt::DashLine, Qt::RoundCap);
        pen.setCosmetic(true);
        painter.strokePath(roundedBox(item->area(), 16), pen);
    }
}

bool ArrangePanel::isBelowCage(QPointF point) const
{
    return point.y() > m_home.habitat().bounds().bottom();
}

/// Rats are not in the way here.
std::optional<Item> ArrangePanel::itemAt(QPointF point) const
{
    for (const Hotspot &spot : m_cage.scene().hotspots()) {
        if (spot.item && spot.area.contains(point))
            return spot.item;
    }
    return std::nullopt;
}

void ArrangePanel::select(std::optional<ItemKind> kind)
{
    m_selected = kind;
    m_foundNoRoom = false;
    refresh();
    m_items->scrollTo(m_items->currentIndex());
}

void ArrangePanel::selectNext(int step)
{
    QList<ItemKind> kinds = m_home.possessions();
    kinds.removeIf([this](ItemKind kind) { return !m_home.isOut(kind) && kind != m_selected; });
    if (!kinds.isEmpty())
        select(kinds[((m_selected ? kinds.indexOf(*m_selected) : -1) + step + 2 * kinds.size()) % kinds.size()]);
}

void ArrangePanel::storeOrPutOut()
{
    if (m_home.isOut(*m_selected)) {
        m_home.store(*m_selected);
        tellPlace();
        return;
    }
    m_foundNoRoom = !m_home.putOut(*m_selected);
    refresh();
    if (m_foundNoRoom)
        announce(*this, {m_hint});
    else
        m_cage.setFocus(); // where the arrow keys move it
}

void ArrangePanel::tellPlace()
{
    const auto item = m_home.habitat().findItem(*m_selected);
    if (!item) {
        announce(*this, tr("In store"));
        return;
    }
    const int percent = qRound(100 * item->spot.ground.x() / m_home.habitat().bounds().width());
    QString place = item->spot.surface == FloorId ? tr("On the floor, %L1 per cent from the left")
                                                  : tr("On a shelf, %L1 per cent from the left");
    if (item->info().mounting == Mounting::Hangs)
        place = tr("On the bars, %L1 per cent from the left");
    announce(*this, place.arg(percent));
}

} // namespace ratcade::pet
