// Usage: write_icon SIZE FILE. It needs no display.

#include "app/tab_labels.h"

#include <QImage>
#include <QPainter>

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const int size = QByteArray(argv[1]).toInt();
    QImage icon(size, size, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    ratcade::TabLabels::paintApplicationIcon(painter, icon.rect());
    painter.end();
    return icon.save(QString::fromLocal8Bit(argv[2])) ? 0 : 1;
}
