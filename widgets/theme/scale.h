#pragma once

#include <QFont>
#include <QProxyStyle>

#include <functional>

/// Lengths in the code are in design units: pixels in a window of DesignSize with text of the usual size.
namespace ratcade {

inline constexpr QSize DesignSize(960, 720);
/// Every screen fits into this many design units of text, so text never grows beyond what leaves that much room.
inline constexpr QSize LeastRoomForText(640, 360);

/// Pixels for each design unit.
struct Scale
{
    double layout = 1; ///< For gaps and art. It follows the window, down as well as up.
    double text = 1;   ///< At least 1.

    /// For a \a window, with text \a enlargement times its usual size as far as that fits into \a room.
    /// It moves in steps, so that dragging the window's edge seldom changes it.
    static Scale fitting(QSize window, double enlargement, QSize room);
    static Scale current();

    /// Whether text is so large beside the window that headings shrink and decoration makes way.
    bool isCramped() const;

    friend bool operator==(Scale, Scale) = default;
};

/// \a length in pixels.
template <typename Length>
Length scaled(Length length)
{
    if constexpr (std::is_integral_v<Length>)
        return qRound(length * Scale::current().layout);
    else
        return length * Scale::current().layout;
}

/// The same for room that holds text.
template <typename Length>
Length scaledWithText(Length length)
{
    return static_cast<Length>(length * Scale::current().text);
}

/// The same for a symbol that stands beside text or in place of it, and so lies between the two.
template <typename Length>
Length symbolSize(Length length)
{
    const Scale scale = Scale::current();
    return static_cast<Length>(length * ((scale.layout + scale.text) / 2));
}

/// Runs \a apply now, and after every change of the scale for as long as \a owner lives. Only what Qt stores needs
/// this, such as a font or a fixed size: size hints and painting are asked for again.
void followScale(const QObject *owner, const std::function<void()> &apply);

/// The application's style holds the scale, as its palette holds the colours.
class ScaledStyle : public QProxyStyle
{
    Q_OBJECT

public:
    /// Takes the application's present font for the system's.
    explicit ScaledStyle(const QString &baseStyle);

    Scale scale() const { return m_scale; }
    /// Also sizes the application's font, for Qt's own menus, tooltips and dialogs.
    void setScale(Scale scale);
    /// How much larger than our usual text the system's is: 1 or more.
    double systemEnlargement() const;

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;

signals:
    void scaleChanged();

private:
    QFont m_systemFont;
    Scale m_scale;
};

} // namespace ratcade
