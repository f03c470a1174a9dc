#include "tests/support/painted_text.h"

#include <QImage>
#include <QPaintEngine>
#include <QWidget>

namespace ratcade::test {
namespace {

/// A paint device that ignores all but text.
class TextRecorder : public QPaintEngine, public QImage
{
public:
    TextRecorder(const QWidget &widget, QList<PaintedText> &texts)
        : QPaintEngine(AllFeatures)
        , QImage(widget.size(), QImage::Format_Mono)
        , m_widget(widget)
        , m_texts(texts)
    {
    }

    int devType() const override { return QInternal::CustomRaster; }
    QPaintEngine *paintEngine() const override { return const_cast<TextRecorder *>(this); }
    Type type() const override { return User; }
    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPixmap(const QRectF & /*target*/, const QPixmap & /*pixmap*/, const QRectF & /*source*/) override {}
    void drawPath(const QPainterPath & /*path*/) override {}
    void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF &origin, const QTextItem &item) override
    {
        const QTransform transform = painter()->combinedTransform();
        const double height = item.font().pointSizeF() * 0.75;
        if (item.width() > 0 && !item.text().trimmed().isEmpty())
            m_texts.append({item.text(), &m_widget,
                            transform.mapRect(QRectF(origin.x(), origin.y() - height, item.width(), height)),
                            item.font().pointSizeF() * std::abs(transform.m22()), painter()->pen().color()});
    }

private:
    const QWidget &m_widget;
    QList<PaintedText> &m_texts;
};

} // namespace

QList<PaintedText> textPaintedIn(QWidget &window)
{
    QList<PaintedText> texts;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window || widget->size().isEmpty())
            continue;
        TextRecorder recorder(*widget, texts);
        widget->render(&recorder, {}, {}, {});
    }
    return texts;
}

} // namespace ratcade::test
