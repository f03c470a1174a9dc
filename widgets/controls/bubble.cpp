#include "widgets/controls/bubble.h"

#include "model/common/enum_table.h"
#include "widgets/art/painting.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"

namespace ratcade {
namespace {

constexpr int MaxWidth = 480;
constexpr int Tail = 9;

} // namespace

Bubble::Bubble(const char *name, QWidget *parent)
    : QWidget(parent)
    , m_label(named(name, new Label(TextStyle::Body, Tone::Normal, Label::Align::Centre)))
{
    QPalette onYellow;
    onYellow.setColor(QPalette::WindowText, OutlineColour);
    m_label->setPalette(onYellow);
    setLayout(column({m_label}));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Bubble::showAt(const QString &text, const QRect &target, Side side, QRect lane)
{
    if (text != m_label->text())
        announce(*this, text);
    m_label->setText(text);
    m_side = side;
    const int gap = scaled(Gap);
    if (lane.isNull())
        lane = parentWidget()->rect().adjusted(gap, 0, -gap, 0);
    const QMargins padding = scaled(QMargins(PageMargin, Gap - 2 + (side == Side::Below ? Tail : 0), PageMargin,
                                             Gap - 2 + (side == Side::Above ? Tail : 0)));
    setContentsMargins(padding);
    const int width = std::min({m_label->fontMetrics().horizontalAdvance(text) + 2 * padding.left() + gap,
                                scaledWithText(MaxWidth), lane.width()});
    const int height = m_label->heightForWidth(width - 2 * padding.left()) + padding.top() + padding.bottom();
    // Below a tab, it keeps clear of the controls at the page's edge.
    const int flush = isRightToLeft() ? target.right() - width : target.left();
    const int wanted = side == Side::Below ? flush : target.center().x() - width / 2;
    const int left = std::max(std::min(wanted, lane.right() + 1 - width), lane.left());
    const EnumMap<Side, int> top{
        {Side::Above, target.top() - height}, {Side::Below, target.bottom()}, {Side::Within, target.top() + gap}};
    setGeometry(left, top[side], width, height);
    m_tailX = target.center().x() - left;
    raise();
    show();
    update();
}

void Bubble::paintEvent(QPaintEvent * /*event*/)
{
    const bool isAbove = m_side == Side::Above;
    const QRectF box(QPointF(), QSizeF(size()) / scaled(1.0));
    const QRectF body = box.adjusted(1, m_side == Side::Below ? Tail + 1 : 1, -1, isAbove ? -Tail - 1 : -1);
    const double base = isAbove ? body.bottom() - 2 : body.top() + 2;
    const double x = m_tailX / scaled(1.0);
    const QPainterPath tail = polygon({{x - Tail, base}, {x + Tail, base}, {x, isAbove ? box.bottom() - 1 : 1.0}});

    QPainter painter(this);
    const PainterScope scope(painter, box, rect());
    const QPainterPath note = roundedBox(body, ControlRadius);
    paintOutlined(painter, m_side == Side::Within ? note : note.united(tail), QColor(0xfff0b3), 1.6);
}

} // namespace ratcade
