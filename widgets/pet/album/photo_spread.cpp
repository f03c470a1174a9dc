#include "widgets/pet/album/photo_spread.h"

#include "widgets/art/sketch.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/focus.h"
#include "widgets/pet/album/photo_picture.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/typography.h"

#include <QKeyEvent>
#include <QStyle>

namespace ratcade::pet {

PhotoSpread::PhotoSpread(const Photos &photos, QWidget *parent)
    : View(parent)
    , m_photos(photos)
{
    setAccessibleRole(QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&photos, &Photos::added, this, [this] { choose(0); });
    connect(&photos, &Photos::changed, this, [this] {
        m_prints.clear();
        choose(m_place);
    });
    refresh();
}

std::optional<qsizetype> PhotoSpread::chosen() const
{
    return m_photos.all().isEmpty() ? std::nullopt : std::optional(m_photos.all().size() - 1 - m_place);
}

bool PhotoSpread::canTurn(int pages) const
{
    const qsizetype first = firstOnSpread() + qsizetype{pages} * photosPerSpread();
    return first >= 0 && first < m_photos.all().size();
}

void PhotoSpread::turn(int pages)
{
    choose(firstOnSpread() + qsizetype{pages} * photosPerSpread());
}

void PhotoSpread::refresh()
{
    setFocusPolicy(chosen() ? Qt::StrongFocus : Qt::NoFocus);
    setAccessibleName(chosen() ? Format::unmarked(captionOf(photoAt(m_place)))
                               : tr("The camera beside the cage fills these pages."));
}

void PhotoSpread::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBook(painter);
    if (!chosen()) {
        paintCameraSymbol(painter, squareAround(pageRect(0).center(), pageRect(0).height() / 4));
        paintText(painter, pageRect(1).marginsRemoved(QMarginsF() + scaled(2 * Gap)),
                  Qt::AlignCenter | Qt::TextWordWrap, accessibleName(), fontFor(TextStyle::Reading), hue::Ink);
    }
    for (int slot = 0; slot < photosPerSpread() && firstOnSpread() + slot < m_photos.all().size(); ++slot)
        paintPrint(painter, slot);
}

void PhotoSpread::mousePressEvent(QMouseEvent *event)
{
    for (int slot = 0; slot < photosPerSpread(); ++slot) {
        if (slotRect(slot).contains(event->position()))
            choose(firstOnSpread() + slot);
    }
}

void PhotoSpread::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int across = (int{key == Qt::Key_Right} - int{key == Qt::Key_Left}) * (isRightToLeft() ? -1 : 1);
    if (const int step = across + int{key == Qt::Key_Down} - int{key == Qt::Key_Up}; step != 0) {
        choose(m_place + step);
        announce(*this, accessibleName());
    } else {
        View::keyPressEvent(event);
    }
}

void PhotoSpread::resizeEvent(QResizeEvent * /*event*/)
{
    emit chosenChanged(); // another number of photos may fit
}

/// Two to a page where that is tall enough.
int PhotoSpread::photosPerSpread() const
{
    return height() * 2 > width() ? 4 : 2;
}

QRectF PhotoSpread::pageRect(int side) const
{
    const QRect pages = rect().marginsRemoved(QMargins() + scaled(Gap));
    return QStyle::visualRect(
        layoutDirection(), rect(),
        {pages.left() + side * (pages.width() / 2), pages.top(), pages.width() / 2, pages.height()});
}

/// The print with its white border and its caption.
QRectF PhotoSpread::slotRect(int slot) const
{
    const int perPage = photosPerSpread() / 2;
    QRectF room = pageRect(slot / perPage);
    room.setHeight(room.height() / perPage);
    room = room.translated(0, room.height() * (slot % perPage)).marginsRemoved(QMarginsF() + scaled(PageMargin + 4));
    const double border = scaled(Gap - 2);
    const QMarginsF mount(border, border, border, heightOfLines(fontFor(TextStyle::Caption), 1) + border);
    return fitInto({{}, PhotoShape}, room - mount).mapRect(QRectF({}, PhotoShape)) + mount;
}

QString PhotoSpread::captionOf(const Photo &photo) const
{
    const QString name = Format::isolated(photo.name);
    //: The caption of a photo. %1 is a rat's name and %2 a date.
    return photo.date.isValid() ? tr("%1, %2").arg(name, QLocale().toString(photo.date, QLocale::ShortFormat)) : name;
}

void PhotoSpread::choose(qsizetype place)
{
    const qsizetype firstBefore = firstOnSpread();
    m_place = std::max<qsizetype>(std::min(place, m_photos.all().size() - 1), 0);
    if (firstOnSpread() != firstBefore)
        m_prints.clear();
    refresh();
    update();
    emit chosenChanged();
}

void PhotoSpread::paintBook(QPainter &painter) const
{
    constexpr int Rings = 7;
    const Sketch sketch(painter);
    sketch.box(QRectF(rect()).adjusted(2, 2, -2, -2), scaled(CardRadius), 0x3f968b);
    for (const int side : {0, 1})
        paintOutlined(painter, roundedBox(pageRect(side), scaled(6.0)), QColor(0xf3e3c3), scaled(1.5));
    for (int ring = 1; ring <= Rings; ++ring) {
        const QPointF middle(width() / 2.0, height() * ring / (Rings + 1.0));
        const QPointF reach(scaled(11.0), 0);
        paintJoined(painter, {{middle - reach, scaled(2.5), middle + reach, scaled(2.5)}}, QColor(hue::Steel),
                    scaled(1.5));
    }
}

void PhotoSpread::paintPrint(QPainter &painter, int slot)
{
    constexpr std::array Tapes{hue::Pink, hue::Yellow, hue::Sky, hue::Lime};
    const qsizetype place = firstOnSpread() + slot;
    const QRectF print = slotRect(slot);
    const double border = scaled(Gap - 2);
    const QRectF picture(print.topLeft() + QPointF(border, border),
                         QSizeF(PhotoShape) * (print.width() - 2 * border) / PhotoShape.width());
    painter.fillRect(print.translated(scaled(2.0), scaled(3.0)), withAlpha(hue::Bark, 0.25));
    painter.fillRect(print, QColor(hue::White));
    m_prints.draw(painter, {slot, photosPerSpread()}, picture,
                  [&](QPainter &sprite) { photoPicture(photoAt(place))(sprite, picture); });
    paintText(painter, {picture.bottomLeft(), print.bottomRight() - QPointF(border, 0)}, Qt::AlignCenter,
              captionOf(photoAt(place)), fontFor(TextStyle::Caption), hue::Ink);
    if (place == m_place)
        painter.strokePath(roundedBox(print, scaled(2.0)),
                           QPen(Theme::light().accent, scaled(showsKeyboardFocus(*this) ? 5.0 : 3.0)));
    const Sketch sketch(painter);
    for (const auto &[corner, degrees] : {std::pair(print.topLeft(), -38.0), std::pair(print.topRight(), 38.0)})
        sketch.placed(corner, degrees, scaled(1.0), [&] {
            sketch.flatBox({-20, -1, 40, 14}, 1, Tapes[place % Tapes.size()]);
        });
}

} // namespace ratcade::pet
