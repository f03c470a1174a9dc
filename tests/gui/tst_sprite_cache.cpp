#include "tests/support/test_main.h"
#include "widgets/art/sprite_cache.h"

#include <QThreadPool>

using namespace ratcade;

namespace {

constexpr int DrawingCount = 50;
constexpr double Zoom = 1.5;

/// Discs in a row, which count how often they are painted.
struct Discs
{
    QList<SpriteCache::Drawing> drawings()
    {
        QList<SpriteCache::Drawing> all;
        for (int index = 0; index < DrawingCount; ++index) {
            const QRectF box(index * 4.3, 0.7, 9, 9);
            all.append({index, box, [this, box, index](QPainter &painter) {
                            ++timesPainted;
                            painter.fillPath(oval(box.center(), 4, 4), QColor::fromHsv(index * 7, 255, 255));
                        }});
        }
        return all;
    }

    QImage drawnBy(SpriteCache &cache, double zoom = Zoom)
    {
        QImage image = sheet;
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(zoom, zoom);
        for (const SpriteCache::Drawing &drawing : drawings())
            cache.draw(painter, drawing);
        painter.end();
        return image;
    }

    void paintAhead(SpriteCache &cache) { cache.paintAhead(sheet, QTransform::fromScale(Zoom, Zoom), drawings()); }

    QImage sheet{700, 40, QImage::Format_RGB32};
    std::atomic<int> timesPainted = 0;
};

} // namespace

class TestSpriteCache : public QObject
{
    Q_OBJECT

private slots:
    void whatIsPaintedAheadLooksTheSameAndIsPaintedOnce()
    {
        for (const double ratio : {1.0, 1.5, 2.0}) {
            Discs discs;
            discs.sheet.setDevicePixelRatio(ratio);
            SpriteCache plain;
            const QImage expected = discs.drawnBy(plain);
            SpriteCache cache;
            for (int round = 0; round < 2; ++round) {
                discs.paintAhead(cache);
                QCOMPARE(discs.drawnBy(cache), expected);
                QCOMPARE(discs.timesPainted, 2 * DrawingCount);
            }
        }
    }

    void whatWasPaintedAheadForAnotherSizeIsNotShown()
    {
        Discs discs;
        SpriteCache plain;
        SpriteCache cache;
        discs.paintAhead(cache);
        QCOMPARE(discs.drawnBy(cache, 1), discs.drawnBy(plain, 1));
    }

    void aBusyPoolHoldsUpNeitherDrawingNorTheEndOfACache()
    {
        QThreadPool &pool = *QThreadPool::globalInstance();
        QSemaphore gate;
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            pool.start([&gate] { gate.acquire(); }, 1);
        Discs discs;
        {
            SpriteCache drawn;
            SpriteCache dropped;
            discs.paintAhead(drawn);
            discs.paintAhead(dropped);
            discs.drawnBy(drawn);
        }
        gate.release(pool.maxThreadCount());
        pool.waitForDone();
        QCOMPARE(discs.timesPainted, DrawingCount);
    }
};

RATCADE_TEST_MAIN(TestSpriteCache)
#include "tst_sprite_cache.moc"
