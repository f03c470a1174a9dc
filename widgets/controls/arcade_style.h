#pragma once

#include "widgets/theme/scale.h"

namespace ratcade {

/// Fusion with the game's own buttons, fields, spin boxes, sliders and tabs. A button with the dynamic property
/// PrimaryProperty is the one to press next.
class ArcadeStyle : public ScaledStyle
{
    Q_OBJECT

public:
    static constexpr const char *PrimaryProperty = "primary";

    ArcadeStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returnData) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override;

    /// The rectangle of a button's face, which sinks onto its lip while it is pressed.
    static QRectF faceOf(const QStyleOption &option);
    /// Paints the ring inside \a box, if the keyboard has put the focus on what \a option is for.
    static void paintFocusRing(QPainter &painter, const QStyleOption &option, const QRectF &box, const QColor &colour);
};

} // namespace ratcade
