#include "widgets/controls/arcade_style.h"

#include "widgets/art/painting.h"
#include "widgets/theme/theme.h"

#include <QGuiApplication>
#include <QStyleOption>
#include <QWidget>

namespace ratcade {
namespace {

constexpr double LipHeight = 3;
constexpr int ControlHeight = 38;
constexpr int HandleSize = 22;
constexpr int StepperWidth = 32;

void paintEllipsis(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    for (const double x : {-36, 0, 36})
        painter.fillPath(oval({x, 0}, 13, 13), QColor(Qt::darkGray));
}

QRectF inset(const QRectF &box, double horizontal, double vertical)
{
    return box.marginsRemoved(scaled(QMarginsF(horizontal, vertical, horizontal, vertical)));
}

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    return widget && widget->property(ArcadeStyle::PrimaryProperty).toBool() &&
           option.state.testFlag(QStyle::State_Enabled);
}

bool showsFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isHovered(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

/// A line edit without a frame lies within another control.
bool isFramed(const QStyleOption *option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return frame && frame->lineWidth > 0;
}

void paintButton(QPainter &painter, const QStyleOption &option, bool primary)
{
    const Theme &theme = Theme::of(option.palette);
    const QRectF face = ArcadeStyle::faceOf(option);
    if (!option.state.testFlag(QStyle::State_Enabled)) {
        painter.fillPath(roundedBox(face, scaled(ControlRadius)), theme.sunken);
        painter.strokePath(roundedBox(face, scaled(ControlRadius)), QPen(theme.line, scaled(1.5), Qt::DashLine));
        return;
    }

    const bool isChecked = option.state.testFlag(QStyle::State_On);
    const QColor plain = theme.isDark ? mix(theme.card, theme.line, 0.4) : theme.card;
    QColor fill = primary ? theme.accent : mix(plain, theme.accent, isChecked ? 0.12 : 0);
    QColor edge = primary ? theme.accent.darker(135) : mix(theme.line, theme.muted, 0.2);
    if (isHovered(option))
        fill = primary ? fill.lighter(110) : mix(fill, theme.accent, 0.06);
    if (!primary && (isChecked || isHovered(option)))
        edge = theme.accent;

    QRectF lip = face;
    lip.setBottom(QRectF(option.rect).bottom() - 0.5);
    painter.fillPath(roundedBox(inset(lip, -0.5, 0), scaled(ControlRadius)), edge);
    painter.fillPath(roundedBox(face, scaled(ControlRadius)), fill);
    painter.strokePath(roundedBox(face, scaled(ControlRadius)), QPen(edge, scaled(isChecked ? 2.5 : 1.5)));
    ArcadeStyle::paintFocusRing(painter, option, face, primary ? theme.onAccent : theme.ink);
}

/// In a button that is squeezed, the text shrinks. Qt 6.4 would also put the text of a right-to-left button with an
/// icon against the far edge.
void paintButtonLabel(QPainter &painter, const QStyleOptionButton &button, const QColor &colour)
{
    const QRect face = button.rect.translated(0, scaled(button.state.testFlag(QStyle::State_Sunken) ? 1 : -1));
    const int iconWidth = button.icon.isNull() ? 0 : button.iconSize.width() + (button.text.isEmpty() ? 0 : scaled(2));
    const int room = std::max(face.width() - iconWidth - scaled(Gap), 0);
    const int textWidth = std::min(button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width() + 1, room);
    const int left = face.left() + (face.width() - iconWidth - textWidth + 1) / 2;
    const auto place = [&](const QRect &box) { return QStyle::visualRect(button.direction, face, box); };

    button.icon.paint(&painter,
                      place({QPoint(left, face.center().y() - button.iconSize.height() / 2), button.iconSize}),
                      Qt::AlignCenter, button.state.testFlag(QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    paintText(painter, place({left + iconWidth, face.top(), textWidth, face.height()}),
              Qt::AlignCenter | Qt::TextHideMnemonic, button.text, painter.font(), colour);
}

void paintField(QPainter &painter, const QStyleOption &option)
{
    const Theme &theme = Theme::of(option.palette);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const QPainterPath box = roundedBox(inset(option.rect, 1, 1), scaled(ControlRadius));
    painter.fillPath(box, theme.isDark ? theme.sunken : QColor(Qt::white));
    painter.strokePath(box,
                       QPen(hasFocus ? theme.accent : mix(theme.line, theme.muted, 0.4), scaled(hasFocus ? 2 : 1.5)));
}

void paintTab(QPainter &painter, const QStyleOption &option)
{
    const Theme &theme = Theme::of(option.palette);
    const QRectF box = inset(option.rect, 3, 1);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillPath(roundedBox(box, scaled(CardRadius)), theme.accent);
        ArcadeStyle::paintFocusRing(painter, option, box, theme.onAccent);
    } else if (isHovered(option)) {
        painter.fillPath(roundedBox(box, scaled(CardRadius)), mix(theme.window, theme.line, 0.6));
    }
}

void paintSlider(QPainter &painter, const QStyleOptionSlider &option, const QRectF &handle)
{
    const Theme &theme = Theme::of(option.palette);
    const QPointF knob = handle.center();
    const double radius = symbolSize(HandleSize) / 2.0;
    const QPointF left(option.rect.left() + radius, knob.y());
    const QPointF right(option.rect.right() - radius, knob.y());
    paintLine(painter, left, right, theme.line, scaled(8.0));
    paintLine(painter, option.upsideDown ? right : left, knob, theme.accent, scaled(8.0));
    const QPainterPath disc = oval(knob, radius - scaled(2), radius - scaled(2));
    painter.fillPath(disc, showsFocus(option) ? theme.ink : theme.card);
    painter.strokePath(disc, QPen(theme.accent, scaled(3.0)));
}

/// One of the two ends of a spin box: a minus or a plus.
void paintStepper(QPainter &painter, const QStyleOptionSpinBox &option, QStyle::SubControl part, const QRectF &box)
{
    const Theme &theme = Theme::of(option.palette);
    const bool isUp = part == QStyle::SC_SpinBoxUp;
    const bool canStep =
        option.state.testFlag(QStyle::State_Enabled) &&
        option.stepEnabled.testFlag(isUp ? QAbstractSpinBox::StepUpEnabled : QAbstractSpinBox::StepDownEnabled);
    if (canStep)
        painter.fillPath(roundedBox(inset(box, 4, 4), scaled(ControlRadius - 3)),
                         mix(theme.card, theme.accent, option.activeSubControls == part ? 0.3 : 0.14));
    const QColor colour = canStep ? theme.accent : theme.line;
    const double arm = symbolSize(5.0);
    paintLine(painter, box.center() - QPointF(arm, 0), box.center() + QPointF(arm, 0), colour, arm / 2);
    if (isUp)
        paintLine(painter, box.center() - QPointF(0, arm), box.center() + QPointF(0, arm), colour, arm / 2);
}

} // namespace

ArcadeStyle::ArcadeStyle()
    : ScaledStyle(QStringLiteral("Fusion"))
{
}

QRectF ArcadeStyle::faceOf(const QStyleOption &option)
{
    const QRectF face = QRectF(option.rect).marginsRemoved(scaled(QMarginsF(1.5, 1.5, 1.5, 1 + LipHeight)));
    return option.state.testFlag(State_Sunken) ? face.translated(0, scaled(LipHeight - 1)) : face;
}

void ArcadeStyle::paintFocusRing(QPainter &painter, const QStyleOption &option, const QRectF &box, const QColor &colour)
{
    if (!showsFocus(option))
        return;
    QPen pen = roundPen(colour, symbolSize(2.0));
    pen.setDashPattern({1.5, 2});
    painter.strokePath(roundedBox(inset(box, 3.5, 3.5), scaled(ControlRadius - 3)), pen);
}

void ArcadeStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                                const QWidget *widget) const
{
    const PainterScope scope(*painter);
    switch (element) {
    case PE_PanelButtonCommand:
        paintButton(*painter, *option, isPrimary(*option, widget));
        break;
    case PE_PanelLineEdit:
        if (isFramed(option))
            paintField(*painter, *option);
        break;
    case PE_FrameFocusRect: // each control draws its own
    case PE_FrameTabBarBase:
        break;
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        ScaledStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ArcadeStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const Theme &theme = Theme::of(option->palette);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
    if (element == CE_PushButtonLabel && button) {
        paintButtonLabel(*painter, *button,
                         isPrimary(*option, widget) ? theme.onAccent : option->palette.buttonText().color());
    } else if (element == CE_TabBarTabShape) {
        const PainterScope scope(*painter);
        paintTab(*painter, *option);
    } else if (element == CE_TabBarTabLabel && tab) {
        QStyleOptionTab label = *tab;
        if (option->state.testFlag(State_Selected))
            label.palette.setColor(QPalette::WindowText, theme.onAccent);
        ScaledStyle::drawControl(element, &label, painter, widget);
    } else {
        ScaledStyle::drawControl(element, option, painter, widget);
    }
}

void ArcadeStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                     const QWidget *widget) const
{
    const auto *slider = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control == CC_Slider && slider && slider->orientation == Qt::Horizontal) {
        const PainterScope scope(*painter);
        paintSlider(*painter, *slider, subControlRect(CC_Slider, option, SC_SliderHandle, widget));
    } else if (const auto *spinBox = qstyleoption_cast<const QStyleOptionSpinBox *>(option)) {
        const PainterScope scope(*painter);
        paintField(*painter, *option);
        for (const SubControl part : {SC_SpinBoxDown, SC_SpinBoxUp})
            paintStepper(*painter, *spinBox, part, subControlRect(control, option, part, widget));
    } else if (control == CC_ScrollBar) {
        const Theme &theme = Theme::of(option->palette);
        const QRectF thumb = inset(subControlRect(CC_ScrollBar, option, SC_ScrollBarSlider, widget), 3, 3);
        const PainterScope scope(*painter);
        painter->fillRect(option->rect, theme.card);
        painter->fillPath(roundedBox(thumb, scaled(4.0)),
                          mix(theme.line, theme.muted, isHovered(*option) ? 0.9 : 0.45));
    } else {
        ScaledStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect ArcadeStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                  const QWidget *widget) const
{
    if (control != CC_SpinBox)
        return ScaledStyle::subControlRect(control, option, part, widget);
    const QRect all = option->rect;
    if (part == SC_SpinBoxEditField)
        return all.adjusted(symbolSize(StepperWidth), 2, -symbolSize(StepperWidth), -2);
    if (part == SC_SpinBoxUp || part == SC_SpinBoxDown)
        return alignedRect(option->direction, part == SC_SpinBoxUp ? Qt::AlignTrailing : Qt::AlignLeading,
                           {symbolSize(StepperWidth), all.height()}, all);
    return all;
}

QSize ArcadeStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                    const QWidget *widget) const
{
    const int height = scaled(ControlHeight);
    switch (type) {
    case CT_SpinBox:
        return {std::max(size.width(), height) + 2 * symbolSize(StepperWidth),
                std::max(size.height() + scaled(4), height)};
    case CT_PushButton:
        if (const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
            button && button->text.isEmpty() && !button->icon.isNull())
            return button->iconSize + scaled(QSize(18, 14));
        return {size.width() + scaled(22), std::max(size.height() + scaled(14), height)};
    case CT_LineEdit:
        return isFramed(option) ? QSize(size.width() + scaled(8), std::max(size.height() + scaled(10), height)) : size;
    case CT_TabBarTab:
        return {size.width() + scaled(6), std::max(size.height(), scaled(ControlHeight + 6))};
    default:
        return ScaledStyle::sizeFromContents(type, option, size, widget);
    }
}

int ArcadeStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SliderLength:
    case PM_SliderThickness:
        return symbolSize(HandleSize);
    case PM_TabBarIconSize:
        return scaled(30);
    case PM_TabBarTabVSpace:
        return scaled(8);
    case PM_TabBarTabHSpace:
        return scaled(24);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return scaled(Gap);
    default:
        return ScaledStyle::pixelMetric(metric, option, widget);
    }
}

int ArcadeStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *returnData) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_UnderlineShortcut: // an underlined letter is drawn apart from its word, which breaks joined scripts
        return QGuiApplication::isLeftToRight() && ScaledStyle::styleHint(hint, option, widget, returnData) != 0;
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return ScaledStyle::styleHint(hint, option, widget, returnData);
    }
}

QIcon ArcadeStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    // Every menu bar asks for this one. Qt's is black in both themes, and reading it loads the image plugins.
    if (icon == SP_ToolBarHorizontalExtensionButton)
        return iconOf(paintEllipsis);
    return ScaledStyle::standardIcon(icon, option, widget);
}

} // namespace ratcade
