#include "widgets/breakout/tally_painter.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/typography.h"

namespace ratcade::breakout {

void TallyPainter::paint(QPainter &painter, const Tally &tally, const QString &find)
{
    constexpr double LineHeight = 30;
    const bool hasStars = tally.par > 0 || tally.hidesCheese;
    const QStringList lines = find.isEmpty() ? QStringList{summary(tally)} : QStringList{summary(tally), find};
    const double wordsTop = Box.bottom() - 8 - LineHeight * double(lines.size());
    const QRectF panel(QPointF(Box.left(), hasStars ? wordsTop - 104 : wordsTop), Box.bottomRight());
    painter.fillPath(roundedBox(panel.adjusted(0, -LineHeight - 4, 0, 0), 18), withAlpha(FieldShade, 0.92));

    QFont font = fontFor(TextStyle::Strong);
    font.setPointSizeF(15);
    // The next level's title stands right below, and could be taken for this one's.
    paintText(painter, {panel.left(), panel.top() - LineHeight + 4, panel.width(), LineHeight}, Qt::AlignCenter,
              tr("Level cleared!"), font, Gold);
    for (int line = 0; line < lines.size(); ++line)
        paintText(painter, {Box.left() + 10, wordsTop + line * LineHeight, Box.width() - 20, LineHeight},
                  Qt::AlignCenter, lines[line], font, line == 0 ? FieldInk : Gold);
    font = fontFor(TextStyle::Body);
    font.setPointSizeF(13);
    QRectF column(panel.left(), panel.top() + 70, panel.width() / 3, LineHeight);
    for (int index = 0; hasStars && index < std::ssize(tally.stars); ++index) {
        const Star kind = EnumValues<Star>[index];
        if (EnumMap<Star, bool>{
                {Star::Cleared, true}, {Star::Par, tally.par > 0}, {Star::Cheese, tally.hidesCheese}}[kind]) {
            paintStar(painter, {column.center().x(), panel.top() + 40}, 28, tally.stars[kind]);
            paintText(painter, column.adjusted(4, 0, -4, 0), Qt::AlignCenter, goal(kind, tally.par), font, FieldInk);
        }
        column.translate(column.width(), 0);
    }
}

QString TallyPainter::summary(const Tally &tally)
{
    return tr("Bricks: %L1 · Time: %L2 s · Won: %3")
        .arg(tally.bricks)
        .arg(tally.seconds)
        .arg(Format::money(tally.prize));
}

QString TallyPainter::goal(Star star, int par)
{
    return EnumMap<Star, QString>{{Star::Cleared, tr("Clear it")},
                                  {Star::Par, tr("Within %L1 s").arg(par)},
                                  {Star::Cheese, tr("Find the cheese")}}[star];
}

void paintStar(QPainter &painter, QPointF centre, double radius, bool isWon)
{
    if (isWon)
        paintOutlined(painter, star(centre, radius), QColor(Gold), radius / 8);
    else
        painter.strokePath(star(centre, radius * 0.9), roundPen(QColor(0x9a8fb8), radius / 8));
}

} // namespace ratcade::breakout
