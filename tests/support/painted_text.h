#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

class QWidget;

namespace ratcade::test {

/// A run of text as it really reached the screen, whether a label or our own painting put it there.
struct PaintedText
{
    QString text;
    const QWidget *widget = nullptr;
    QRectF box; ///< Around its lower-case letters, in the widget's coordinates.
    double points = 0;
    QColor colour;
};

QList<PaintedText> textPaintedIn(QWidget &window);

} // namespace ratcade::test
