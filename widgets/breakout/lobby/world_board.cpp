#include "widgets/breakout/lobby/world_board.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/art/boss_painter.h"
#include "widgets/breakout/art/mode_symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/breakout/tally_painter.h"
#include "widgets/controls/button.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

/// In shares of the board. The trail winds up from the bottom left, and the side levels lie off it.
constexpr std::array<QPointF, LevelsPerWorld> StopPlaces{{{0.10, 0.83},
                                                          {0.34, 0.86},
                                                          {0.58, 0.81},
                                                          {0.87, 0.84},
                                                          {0.74, 0.53},
                                                          {0.50, 0.51},
                                                          {0.26, 0.50},
                                                          {0.09, 0.20},
                                                          {0.42, 0.19},
                                                          {0.78, 0.20}}};
constexpr int BossStop = LevelsPerWorld - 1;

class Stop : public Button
{
public:
    Stop(Picture picture, QWidget *parent)
        : Button(parent)
        , m_picture(std::move(picture))
    {
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse())
            painter.fillPath(roundedBox(rect(), scaled(ControlRadius)), withAlpha(Qt::white, 0.12));
        m_picture(painter, rect());
        if (showsKeyboardFocus(*this))
            painter.strokePath(roundedBox(rect().adjusted(2, 2, -2, -2), scaled(ControlRadius)), QPen(Qt::white, 3));
    }

private:
    Picture m_picture;
};

} // namespace

WorldBoard::WorldBoard(const Records &records, const PackPointer &campaign)
    : m_records(records)
    , m_campaign(campaign)
{
    setAccessibleRole(QAccessible::Grouping);
    for (int stop = 0; stop < LevelsPerWorld; ++stop) {
        m_stops[stop] =
            new Stop([this, stop](QPainter &painter, const QRectF &box) { paintStop(painter, box, stop); }, this);
        m_stops[stop]->setObjectName(u"mapLevel%1"_s.arg(stop));
        m_stops[stop]->setAttribute(Qt::WA_Hover);
        connect(m_stops[stop], &QAbstractButton::clicked, this, [this, stop] { emit chosen(firstLevel() + stop); });
    }
}

void WorldBoard::showLevel(int level)
{
    if (std::exchange(m_level, level) / LevelsPerWorld != level / LevelsPerWorld)
        m_backdrop.clear();
    refresh();
}

void WorldBoard::refresh()
{
    setAccessibleName(ArcadeWords::name(m_campaign->backdropOf(m_level)));
    for (int level = firstLevel(); QAbstractButton * stop : m_stops) {
        const auto stars = static_cast<int>(std::ranges::count(m_records.starsOf(level), true));
        describe(stop, PackWords::title(*m_campaign, level),
                 m_records.isReached(*m_campaign, level) ? tr("Stars: %L1 of %L2").arg(stars).arg(EnumCount<Star>)
                                                         : tr("Not reached yet"));
        ++level;
    }
    update();
}

void WorldBoard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_backdrop.draw(painter, 0, rect(), [this](QPainter &sprite) {
        sprite.setClipPath(roundedBox(rect(), scaled(CardRadius)));
        const QSizeF cover = FieldRect.size().scaled(size(), Qt::KeepAspectRatioByExpanding);
        const PainterScope scope(sprite, FieldRect,
                                 {QPointF((width() - cover.width()) / 2, height() - cover.height()), cover});
        paintBackdrop(sprite, m_campaign->backdropOf(m_level));
    });
    paintTrail(painter);
}

void WorldBoard::resizeEvent(QResizeEvent * /*event*/)
{
    const double radius = std::min(width() * 0.085, height() * 0.125);
    for (int stop = 0; stop < LevelsPerWorld; ++stop)
        m_stops[stop]->setGeometry(squareAround(placeOf(stop), stop == BossStop ? radius * 1.55 : radius).toRect() &
                                   rect());
}

QPointF WorldBoard::placeOf(int stop) const
{
    const QPointF share = StopPlaces[stop];
    return {(isRightToLeft() ? 1 - share.x() : share.x()) * width(), share.y() * height()};
}

void WorldBoard::paintTrail(QPainter &painter) const
{
    for (int stop = 1; stop < LevelsPerWorld; ++stop) {
        const QPointF from = placeOf(stop - 1 - int{isSideLevel(stop - 1)});
        const QPointF to = placeOf(stop);
        const bool isOpen = m_records.isReached(*m_campaign, firstLevel() + stop);
        QPen pen = roundPen(isOpen ? QColor(0xffe3a1) : withAlpha(FieldInk, 0.35), scaled(isOpen ? 7.0 : 5.0));
        if (!isOpen || isSideLevel(stop))
            pen.setDashPattern({0.01, 2});
        const QPointF bow(-(to - from).y(), (to - from).x());
        painter.strokePath(curve(from, (from + to) / 2 + bow * (stop % 2 == 0 ? 0.18 : -0.18), to), pen);
    }
}

void WorldBoard::paintStop(QPainter &painter, const QRectF &box, int stop) const
{
    const int level = firstLevel() + stop;
    const Level &shown = m_campaign->levels[level];
    const bool isOpen = m_records.isReached(*m_campaign, level);
    const PainterScope scope(painter, SymbolBox, box);
    const QRectF face = stop == BossStop ? QRectF(-46, -44, 92, 72) : QRectF(-40, -36, 80, 62);
    if (level == m_level)
        painter.fillPath(roundedBox(face.marginsAdded(QMarginsF() + (stop == BossStop ? 4 : 7)), 15), QColor(Gold));
    paintOutlined(painter, roundedBox(face, 10), QColor(isOpen ? FieldInk : FrameColour), 2);

    const QRectF inner = face.marginsRemoved(QMarginsF() + 3);
    painter.fillPath(roundedBox(inner, 8), QColor(FieldShade));
    if (const auto boss = std::ranges::find(shown.parts, PartKind::Boss, &Part::kind); boss != shown.parts.end())
        paintFaded(painter, inner, bossPicture(boss->boss), isOpen ? 1 : 0.6);
    else if (isOpen)
        levelPicture(shown, m_campaign->backdropOf(level))(painter, inner.marginsRemoved(QMarginsF() + 2));
    if (!isOpen)
        paintPadlock(painter, stop == BossStop ? QRectF(20, 4, 26, 26) : QRectF(-20, -25, 40, 40));

    const double size = stop == BossStop ? 8 : 12;
    if (!isOpen && isSideLevel(level)) {
        QFont font = fontFor(TextStyle::Strong);
        font.setPointSizeF(16);
        painter.fillPath(roundedBox({-32, 22, 64, 27}, 12), QColor(FieldShade));
        paintStar(painter, {-16, 36}, size, true);
        paintText(painter, {-4, 22, 34, 27}, Qt::AlignCenter, Format::number(starsToOpen(level)), font, FieldInk);
    }
    for (int index = 0; isOpen && index < int{EnumCount<Star>}; ++index) {
        const QPointF centre((index - 1) * size * 2.1, 35);
        painter.fillPath(star(centre, size + 2), QColor(FieldShade));
        paintStar(painter, centre, size, m_records.starsOf(level)[index]);
    }
}

} // namespace ratcade::breakout
