#include "widgets/pet/cage_view.h"

#include "model/pet/care.h"
#include "widgets/common/theme.h"
#include "widgets/pet/art/cage_painter.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/pet_words.h"

namespace ratcade::pet {

CageView::CageView(const Care &care, QWidget *parent)
    : View(parent)
    , m_care(care)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&care, &Care::changed, this, &CageView::refresh);
    refresh();
}

QSize CageView::minimumSizeHint() const
{
    return (CageScene.size() / 5).toSize();
}

void CageView::refresh()
{
    setAccessibleName(m_care.rat() ? PetWords::mood(*m_care.rat()) : QString());
    update();
}

void CageView::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_care.rat())
        return;
    const Rat &rat = *m_care.rat();
    QPainter painter(this);
    const PainterScope scope(painter, CageScene, rect());
    const QRectF view = painter.transform().inverted().mapRect(QRectF(rect()));
    const auto paintAt = [&painter](QPointF spot, const auto &paint) {
        const PainterScope placed(painter);
        painter.translate(spot);
        paint();
    };

    paintCage(painter, view, Theme::of(palette()).isDark);
    for (const Layer layer : {Layer::Back, Layer::Front}) {
        paintAt(HideSpot, [&] { paintHide(painter, layer); });
        for (const Toy toy : rat.toys)
            paintAt(ToySpots[static_cast<std::size_t>(infoOf(toy).game)], [&] { paintToy(painter, toy, layer); });
    }
    paintAt(SpoutSpot, [&] { paintBottle(painter); });
    paintAt(BowlSpot, [&] { paintBowl(painter, 1 - double(rat.stats.hunger) / HungryAbove); });
    paintAt({540, 498}, [&] {
        const RatPose pose = RatPose::showing(moodOf(rat.stats));
        painter.scale(1.2, 1.2);
        paintRatShadow(painter, pose);
        paintRat(painter, pose, RatLook::of(rat.breed));
    });
    paintTray(painter, view);

    painter.resetTransform();
    QPainterPath corners = roundedBox(rect(), CardRadius);
    corners.addRect(rect());
    painter.fillPath(corners, palette().window());
}

} // namespace ratcade::pet
