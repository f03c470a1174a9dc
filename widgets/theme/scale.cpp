#include "widgets/theme/scale.h"

#include "widgets/theme/typography.h"

#include <QApplication>
#include <QLayout>
#include <QToolTip>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace ratcade {
namespace {

constexpr double LeastLayoutScale = 0.5;
constexpr double ScaleStep = 0.125;
constexpr double CrampedBelow = 0.7;

/// How many times \a unit fits into \a size, in whole steps.
double timesWithin(QSize unit, QSize size)
{
    const double times = std::min(double(size.width()) / unit.width(), double(size.height()) / unit.height());
    return std::floor(times / ScaleStep) * ScaleStep;
}

double pointsOf(const QFont &font)
{
    constexpr double PointsPerPixel = 0.75;
    return std::max(font.pointSizeF(), font.pixelSize() * PointsPerPixel);
}

const ScaledStyle *scaledStyle()
{
    return qobject_cast<QApplication *>(QCoreApplication::instance())
               ? qobject_cast<ScaledStyle *>(QApplication::style())
               : nullptr;
}

} // namespace

Scale Scale::fitting(QSize window, double enlargement, QSize room)
{
    const double layout = std::max(timesWithin(DesignSize, window), LeastLayoutScale);
    const double wanted = std::max(layout, 1.0) * enlargement;
    return {layout, std::max(std::min(wanted, timesWithin(LeastRoomForText, room)), 1.0)};
}

Scale Scale::current()
{
    const ScaledStyle *style = scaledStyle();
    return style ? style->scale() : Scale();
}

bool Scale::isCramped() const
{
    return layout < CrampedBelow * text;
}

void followScale(const QObject *owner, const std::function<void()> &apply)
{
    apply();
    if (const ScaledStyle *style = scaledStyle())
        QObject::connect(style, &ScaledStyle::scaleChanged, owner, apply);
}

ScaledStyle::ScaledStyle(const QString &baseStyle)
    : QProxyStyle(baseStyle)
    , m_systemFont(QApplication::font())
{
    m_scale.text = systemEnlargement();
}

void ScaledStyle::setScale(Scale scale)
{
    if (scale == m_scale)
        return;
    if (std::exchange(m_scale, scale).text != scale.text) {
        QFont font = m_systemFont;
        font.setPointSizeF(pointsOf(m_systemFont) * scale.text / systemEnlargement());
        QApplication::setFont(font);
        QToolTip::setFont(font);
    }
    emit scaleChanged();
    for (QWidget *widget : QApplication::allWidgets()) {
        QEvent change(QEvent::StyleChange); // which makes it drop its cached size hints
        QCoreApplication::sendEvent(widget, &change);
    }
    // Qt passes that on only through what is visible, so the layouts of a hidden page would keep their old sizes.
    for (QWidget *widget : QApplication::allWidgets()) {
        widget->updateGeometry();
        if (widget->isWindow())
            std::ranges::for_each(widget->findChildren<QLayout *>(), &QLayout::invalidate);
    }
}

double ScaledStyle::systemEnlargement() const
{
    return std::max(pointsOf(m_systemFont) / BodyPoints, 1.0);
}

int ScaledStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    switch (metric) {
    case PM_MenuBarItemSpacing:
        return qRound(usual * m_scale.text);
    case PM_ScrollBarExtent:
    case PM_ScrollBarSliderMin:
    case PM_SmallIconSize:
    case PM_MessageBoxIconSize:
    case PM_ToolTipLabelFrameWidth:
    case PM_TextCursorWidth:
        return qRound(usual * std::max(m_scale.layout, 1.0)); // any smaller would be hard to hit
    default:
        return usual;
    }
}

} // namespace ratcade
