#include "widgets/editor/picture_tab.h"

#include "widgets/controls/arcade_style.h"
#include "widgets/theme/theme.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace ratcade::editor {
namespace {

constexpr QSize TabPictureSize(26, 20);
constexpr QMargins TabPadding(3, 3, 3, 1);
/// Around a button's face, for its rim and its shadow.
constexpr QSize TabEdges(2, 5);

} // namespace

PictureTab::PictureTab(Picture picture, QWidget *parent)
    : Button(parent)
    , m_picture(std::move(picture))
{
    setCheckable(true);
    setTextStyle(this, TextStyle::Caption);
}

QSize PictureTab::sizeHint() const
{
    return sizeWithWord(1);
}

QSize PictureTab::minimumSizeHint() const
{
    constexpr double LeastWordShare = 0.8;
    return sizeWithWord(LeastWordShare);
}

void PictureTab::paintEvent(QPaintEvent * /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    painter.setRenderHint(QPainter::Antialiasing);

    const QRectF inner = ArcadeStyle::faceOf(option).marginsRemoved(scaled(TabPadding));
    const QRectF word = inner.adjusted(0, inner.height() - fontMetrics().height(), 0, 0);
    const QSizeF picture = scaled(TabPictureSize);
    m_picture(painter, {QPointF(inner.center().x() - picture.width() / 2, inner.top()), picture});
    paintText(painter, word, Qt::AlignCenter, text(), font(), option.palette.buttonText().color());
}

QSize PictureTab::sizeWithWord(double share) const
{
    const QSize picture = scaled(TabPictureSize);
    const QSize content(std::max(picture.width(), qRound(fontMetrics().horizontalAdvance(text()) * share)),
                        picture.height() + fontMetrics().height());
    return content.grownBy(scaled(TabPadding)) + scaled(TabEdges);
}

} // namespace ratcade::editor
