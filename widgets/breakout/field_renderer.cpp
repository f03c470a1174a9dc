#include "widgets/breakout/field_renderer.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/field_painter.h"

#include <numeric>

namespace ratcade::breakout {
namespace {

/// Past this many, one large repaint is cheaper than keeping the small ones apart.
constexpr int MaxChangedBoxes = 40;
constexpr QRgb Darkness = 0x07050f;

void paintGlow(QPainter &painter)
{
    const PainterScope scope(painter);
    paintFrame(painter, Gold);
    QLinearGradient glow(0, 0, 0, WallTop);
    glow.setColorAt(0, withAlpha(Gold, 0.55));
    glow.setColorAt(1, withAlpha(Gold, 0));
    painter.fillRect(QRectF(0, 0, FieldWidth, WallTop), glow);
}

void tileBrick(PixelPainter &pixels, const QRectF &cell, Brick brick, int hits, Scene::BrickStyle style)
{
    if (style == Scene::BrickStyle::Classic) {
        pixels.tile({FieldSprite::ClassicBrick, brick}, cell, [&](QPainter &art, const QRectF &box) {
            art.scale(box.width() / cell.width(), box.height() / cell.height());
            paintClassicBrick(art, {{}, cell.size()}, brick);
        });
    } else if (!isUnseen(brick, hits)) {
        pixels.tile({FieldSprite::Brick, brick, hits}, cell,
                    [&](QPainter &art, const QRectF &box) { paintArcadeBrick(art, box, brick, hits); });
    }
}

} // namespace

QRectF FieldRenderer::Ground::boxOf(qsizetype cell) const
{
    const qsizetype row = cell / columns;
    return firstCell.translated(double(cell % columns) * firstCell.width(), double(row) * firstCell.height());
}

QList<QRectF> FieldRenderer::show(const Scene &scene)
{
    const World &world = scene.match.world();
    const Ground ground{scene.backdrop, scene.brickStyle, world.wall().rows(), world.wall().columns(),
                        world.wall().boxOf({})};
    const bool isDark = scene.effects.has(PowerUp::Dark);
    const bool isAllNew = ground != m_ground || isDark != m_isDark || scene.isGlowing != m_isGlowing;
    if (std::exchange(m_ground, ground) != ground)
        releasePixmaps();
    m_isDark = isDark;
    m_isGlowing = scene.isGlowing;

    const Match::Phase phase = scene.match.phase();
    const bool isAiming = phase == Match::Phase::Serving || phase == Match::Phase::GettingReady;
    m_aimedBalls = world.balls();
    std::erase_if(m_aimedBalls,
                  [&](const Ball &ball) { return !isAiming && (!ball.heldAt || phase != Match::Phase::Playing); });
    QList<QRectF> changes = std::exchange(m_animatedBoxes, m_sparks.extents());
    for (const Ball &ball : m_aimedBalls)
        m_animatedBoxes.append(squareAround(ball.position, HeadingLength));
    changes += m_animatedBoxes;

    const std::vector<FieldFigure> before = std::exchange(m_figures, figuresOf(scene));
    const auto addUnmatched = [&changes](const auto &figures, const auto &others) {
        for (std::size_t index = 0; index < figures.size(); ++index) {
            if (index >= others.size() || figures[index] != others[index])
                changes.append(figures[index].box);
        }
    };
    addUnmatched(before, m_figures);
    addUnmatched(m_figures, before);
    showCells(scene.cells, changes);

    changes.removeIf([](const QRectF &box) { return box.isEmpty(); });
    if (isAllNew || changes.size() > MaxChangedBoxes)
        return {std::accumulate(changes.cbegin(), changes.cend(), FramedField, std::bit_or())}; // some reach outside it
    return changes;
}

void FieldRenderer::releasePixmaps()
{
    m_picture = m_behindBricks = QPixmap();
    m_sprites.clear();
}

void FieldRenderer::paintGround(QPainter &painter, const QColor &surround)
{
    {
        const QPaintDevice &device = *painter.device();
        const double ratio = device.devicePixelRatioF();
        const QTransform toPixels = toPixelsOf(device, painter.worldTransform());
        const QRect place = toPixels.mapRect(FramedField).toAlignedRect();
        const QTransform toPicture = toPixels * QTransform::fromTranslate(-place.left(), -place.top());
        if (m_picture.isNull() || m_toPicture != toPicture || m_surround != surround) {
            m_toPicture = toPicture;
            m_surround = surround;
            paintBackdropAnew(place.size());
        }
        if (m_paintedCells != m_cells)
            patchBricks();

        PixelPainter pixels(painter, m_sprites);
        // Both are a pixel generous, since at a fractional ratio a widget need not begin on a whole pixel.
        const QRect whole(QPoint(), QSize(device.width(), device.height()) * ratio);
        for (const QRect &margin : QRegion(whole.adjusted(-1, -1, 1, 1)) - place.adjusted(1, 1, -1, -1))
            painter.fillRect(margin, surround);
        painter.drawPixmap(place.topLeft(), m_picture);
        if (m_isDark)
            pixels.fill(FieldRect, Darkness);
    }
    if (m_isGlowing)
        paintGlow(painter);
}

void FieldRenderer::paintFigures(QPainter &painter)
{
    for (const Ball &ball : m_aimedBalls)
        paintHeading(painter, ball);
    PixelPainter pixels(painter, m_sprites);
    m_sparks.paintTrails(pixels);
    for (const FieldFigure &figure : m_figures)
        pixels.stamp(figure.key, figure.box, figure.picture);
    m_sparks.paint(pixels);
}

void FieldRenderer::showCells(const QList<CellState> &cells, QList<QRectF> &changes)
{
    m_cells.resize(cells.size());
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (std::exchange(m_cells[index], cells[index]) != cells[index])
            changes.append(m_ground.boxOf(index));
    }
}

void FieldRenderer::paintBackdropAnew(QSize size)
{
    releasePixmaps();
    m_picture = QPixmap(size);
    m_picture.fill(m_surround);
    {
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(m_toPicture);
        painter.fillRect(FieldRect.marginsAdded(QMarginsF() + FrameWidth / 3), FrameColour); // or a seam would show
        paintFrame(painter, FrameColour);
        paintBackdrop(painter, m_ground.backdrop);
    }
    const QRectF wall = m_ground.firstCell | m_ground.boxOf(std::ssize(m_cells) - 1);
    const QRect wallPixels = m_toPicture.mapRect(wall).toAlignedRect() & m_picture.rect();
    m_behindBricks = m_picture.copy(wallPixels);
    m_behindBricksAt = wallPixels.topLeft();
    m_paintedCells.assign(m_cells.size(), {});
}

void FieldRenderer::patchBricks()
{
    QPainter painter(&m_picture);
    painter.setTransform(m_toPicture);
    PixelPainter pixels(painter, m_sprites);
    for (qsizetype index = 0; index < std::ssize(m_cells); ++index) {
        const CellState &cell = m_cells[index];
        const CellState painted = std::exchange(m_paintedCells[index], cell);
        if (painted == cell)
            continue;
        const QRectF box = m_ground.boxOf(index);
        if (const QRect place = pixels.pixelsOf(box); painted.brick && !place.isEmpty())
            painter.drawPixmap(place.topLeft(), m_behindBricks, place.translated(-m_behindBricksAt));
        if (cell.brick)
            tileBrick(pixels, box, *cell.brick, cell.hits, m_ground.brickStyle);
    }
}

} // namespace ratcade::breakout
