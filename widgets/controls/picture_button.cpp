#include "widgets/controls/picture_button.h"

#include <QStylePainter>

namespace ratcade {
namespace {

constexpr int Padding = 7;
constexpr int TextOverhang = 4;
constexpr int MinPictureSize = 40;

} // namespace

PictureButton::PictureButton(int captionLines, QWidget *parent)
    : IllustratedButton(parent)
    , m_captionLines(captionLines)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void PictureButton::setCaption(const QString &caption)
{
    m_caption = caption;
    setAccessibleDescription(caption);
    update();
}

void PictureButton::setKeyHint(const QString &key)
{
    m_keyHint = key;
    update();
}

QSize PictureButton::sizeHint() const
{
    return minimumSizeHint() + QSize(scaled(MinPictureSize), 0);
}

QSize PictureButton::minimumSizeHint() const
{
    constexpr double LeastTitleShare = 0.75;
    const int title = qRound(fontMetrics().horizontalAdvance(text()) * LeastTitleShare);
    return {std::max(scaled(MinPictureSize), title) + scaled(2 * Padding),
            scaled(MinPictureSize + 3 * Padding) + titleHeight() + captionHeight()};
}

QRectF PictureButton::pictureBox() const
{
    return innerBox().adjusted(0, 0, 0, -(captionHeight() + titleHeight() + scaled(2.0)));
}

void PictureButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    QStylePainter painter(this);
    paintFaceAndPicture(painter);
    painter.setRenderHint(QPainter::Antialiasing);

    const QRectF inner = innerBox();
    const QRectF words = inner.marginsAdded(scaled(QMarginsF(TextOverhang, 0, TextOverhang, 0)));
    const QRectF captionBox(words.left(), words.bottom() - captionHeight(), words.width(), captionHeight());
    const QRectF titleBox(words.left(), captionBox.top() - titleHeight(), words.width(), titleHeight());
    paintText(painter, titleBox, Qt::AlignCenter, text(), font(), isEnabled() ? theme.ink : theme.muted);
    paintText(painter, captionBox, Qt::AlignHCenter | (m_captionLines > 1 ? Qt::TextWordWrap : Qt::TextSingleLine),
              m_caption, fontFor(TextStyle::Caption), theme.muted);

    if (!m_keyHint.isEmpty()) {
        const QRect corner(inner.topLeft().toPoint() - scaled(QPoint(2, 2)),
                           QSize(titleHeight() + 2, titleHeight() + 2));
        const QRectF key = QStyle::visualRect(layoutDirection(), rect(), corner);
        painter.fillPath(roundedBox(key, scaled(5.0)), theme.sunken);
        paintText(painter, key, Qt::AlignCenter, m_keyHint, fontFor(TextStyle::Caption), theme.muted);
    }
}

QRectF PictureButton::innerBox() const
{
    return face().marginsRemoved(scaled(QMarginsF(Padding, Padding, Padding, Padding - 2)));
}

int PictureButton::titleHeight() const
{
    return fontMetrics().height();
}

int PictureButton::captionHeight() const
{
    return heightOfLines(fontFor(TextStyle::Caption), m_captionLines);
}

PictureView::PictureView(Picture picture, QWidget *parent)
    : View(parent)
    , m_picture(std::move(picture))
{
    setAccessibleRole(QAccessible::Graphic);
}

void PictureView::setPicture(Picture picture)
{
    m_picture = std::move(picture);
    update();
}

void PictureView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_picture)
        m_picture(painter, rect());
}

} // namespace ratcade
