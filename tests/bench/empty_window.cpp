// The least that a Qt Widgets program can be, as a yardstick for the game's start.

#include <QApplication>
#include <QLabel>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QLabel window(QStringLiteral("Empty"));
    window.setAlignment(Qt::AlignCenter);
    window.resize(960, 720);
    window.show();
    return QApplication::exec();
}
