#include "widgets/theme/colours.h"

#include <algorithm>
#include <cmath>

namespace ratcade {

QColor mix(const QColor &from, const QColor &to, double share)
{
    const auto channel = [share](float a, float b) { return std::lerp(a, b, std::clamp(float(share), 0.0F, 1.0F)); };
    return QColor::fromRgbF(channel(from.redF(), to.redF()), channel(from.greenF(), to.greenF()),
                            channel(from.blueF(), to.blueF()), channel(from.alphaF(), to.alphaF()));
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(std::clamp(float(alpha), 0.0F, 1.0F));
    return colour;
}

} // namespace ratcade
