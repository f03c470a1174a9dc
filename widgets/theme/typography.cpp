#include "widgets/theme/typography.h"

#include "model/common/enum_table.h"
#include "widgets/theme/scale.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QWidget>

namespace ratcade {
namespace {

struct TextStyleInfo
{
    TextStyle id;
    double size; ///< Beside body text.
    double crampedSize;
    bool isBold;
};

constexpr Table<TextStyleInfo> TextStyles{
    {TextStyle::Caption, 0.9, 0.9, false},  {TextStyle::Body, 1.0, 1.0, false},
    {TextStyle::Reading, 1.22, 1.0, false}, {TextStyle::Strong, 1.0, 1.0, true},
    {TextStyle::Heading, 1.22, 1.05, true}, {TextStyle::Title, 1.7, 1.25, true},
    {TextStyle::Display, 2.4, 1.6, true},
};

} // namespace

QFont fontFor(TextStyle style)
{
    const TextStyleInfo &info = TextStyles[style];
    const Scale scale = Scale::current();
    QFont font = QGuiApplication::font();
    font.setPointSizeF(BodyPoints * scale.text * (scale.isCramped() ? info.crampedSize : info.size));
    font.setBold(info.isBold);
    return font;
}

void setTextStyle(QWidget *widget, TextStyle style)
{
    followScale(widget, [widget, style] { widget->setFont(fontFor(style)); });
}

int heightOfLines(const QFont &font, int count)
{
    constexpr double TallestPixelsPerPoint = 1.95; // Japanese and Chinese
    const int usual = QFontMetrics(font).lineSpacing();
    return count * (count > 1 ? std::max(usual, qRound(font.pointSizeF() * TallestPixelsPerPoint)) : usual);
}

} // namespace ratcade
