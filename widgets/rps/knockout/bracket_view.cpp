#include "widgets/rps/knockout/bracket_view.h"

#include "widgets/art/symbols.h"
#include "widgets/rps/knockout/entrant_looks.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <bit>

namespace ratcade::rps {
namespace {

constexpr double ColumnGap = 22;
constexpr double TallestPlace = 76;

} // namespace

BracketView::BracketView(const Knockout &knockout, QWidget *parent)
    : View(parent)
    , m_knockout(knockout)
{
    setAccessibleRole(QAccessible::Graphic);
    connect(&knockout, &Knockout::changed, this, &BracketView::refresh);
    refresh();
}

void BracketView::refresh()
{
    const KnockoutState &state = m_knockout.state();
    QStringList results;
    for (int bout = 0; bout < state.bouts.size(); ++bout) {
        const EnumArray<Side, Entrant> seats = state.seatsOf(bout);
        const Score score = Score::of(state.bouts[bout]);
        //: Two names, each with its score.
        results.append(tr("%1: %2. %3: %4.")
                           .arg(EntrantLooks::name(seats[Side::Near]), Format::number(score.wins),
                                EntrantLooks::name(seats[Side::Far]), Format::number(score.losses)));
    }
    QStringList names;
    std::ranges::transform(state.entrants, std::back_inserter(names), &EntrantLooks::name);
    setAccessibleDescription(QLocale().createSeparatedList(names));
    setAccessibleName(results.join(u'\n'));
    update();
}

void BracketView::paintEvent(QPaintEvent * /*event*/)
{
    const KnockoutState &state = m_knockout.state();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; place < 2 * state.boutCount(); ++place) {
        const int next = static_cast<int>(state.entrants.size()) + place / 2;
        const QPointF from = boxOf(place).center();
        const QPointF to = boxOf(next).center();
        const double middle = (from.x() + to.x()) / 2;
        const bool hasGoneOn = state.at(next) && state.at(next) == state.at(place);
        painter.setPen(hasGoneOn ? roundPen(QColor(Gold), scaled(4.0))
                                 : roundPen(Theme::of(palette()).line, scaled(2.0)));
        painter.drawPolyline(QPolygonF{{from, {middle, from.y()}, {middle, to.y()}, to}});
    }
    for (int place = 0; place <= 2 * state.boutCount(); ++place)
        paintPlace(painter, place);
}

QRectF BracketView::boxOf(int place) const
{
    const auto entrants = static_cast<unsigned>(m_knockout.state().entrants.size());
    int stage = 0;
    int inStage = static_cast<int>(entrants);
    for (; place >= inStage; inStage /= 2, ++stage)
        place -= inStage;
    const double pitch = (width() + scaled(ColumnGap)) / static_cast<double>(std::bit_width(entrants));
    const double rowHeight = double(height()) / inStage;
    QRectF box(0, 0, pitch - scaled(ColumnGap), std::min(rowHeight - scaled(3), symbolSize(TallestPlace)));
    const double x = stage * pitch + box.width() / 2;
    box.moveCenter({isRightToLeft() ? width() - x : x, (place + 0.5) * rowHeight});
    return box.adjusted(1, 0, -1, 0);
}

void BracketView::paintPlace(QPainter &painter, int place) const
{
    const Theme &theme = Theme::of(palette());
    const KnockoutState &state = m_knockout.state();
    const bool isTop = place == 2 * state.boutCount();
    const bool isUpNext = place / 2 == m_knockout.bout() && !m_knockout.winner();
    const QRectF box = boxOf(place);
    const QPainterPath plate = roundedBox(box, scaled(ControlRadius));
    painter.fillPath(plate, isTop ? mix(theme.card, Gold, 0.3) : theme.sunken);
    if (isUpNext)
        painter.strokePath(plate, roundPen(theme.accent, scaled(2.5)));
    const std::optional<Entrant> entrant = state.at(place);
    if (!entrant) {
        if (isTop)
            ratcade::paintTrophy(painter, box.marginsRemoved(QMarginsF() + scaled(4.0)));
        return;
    }
    const auto part = [&](double left, double partWidth) {
        return QRectF(isRightToLeft() ? box.right() - left - partWidth : box.left() + left, box.top(), partWidth,
                      box.height());
    };
    const std::optional<Side> winner = isTop ? std::nullopt : state.winnerOf(place / 2);
    const bool isOut = winner && state.seatsOf(place / 2)[*winner] != entrant;
    const double side = std::min(box.height(), box.width() / 3.5);
    paintFaded(painter, part(0, side).marginsRemoved(QMarginsF() + scaled(2.0)), EntrantLooks::picture(*entrant),
               isOut ? DisabledOpacity : 1);
    QFont font = fontFor(isOut ? TextStyle::Body : TextStyle::Strong);
    font.setStrikeOut(isOut);
    paintText(painter, part(side, box.width() - side - scaled(3)), Qt::AlignCenter, EntrantLooks::name(*entrant), font,
              isOut ? theme.muted : theme.ink);
}

} // namespace ratcade::rps
