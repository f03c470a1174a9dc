#pragma once

#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/player.h"
#include "widgets/editor/level_canvas.h"

#include <QApplication>
#include <QFileDialog>

namespace ratcade::test {

/// A Player in the level editor.
struct Author : Player
{
    /// Begins in the editor, with a copy of \a levels if there are any.
    explicit Author(const QByteArrayList &levels = {})
        : Player({.tab = Tab::Breakout})
    {
        click("levels");
        click("makeLevels");
        if (levels.isEmpty())
            return;
        writeFile(pathOf("Given"), packText(levels));
        dropFile(pathOf("Given"));
    }

    breakout::BreakoutModes &breakoutModes() const { return arcade().breakoutModes(); }
    editor::Draft &draft() const { return arcade().packDocument().draft(); }
    QByteArray rows() const { return rowsOf(draft().level()); }
    QString pathOf(const char *name) const { return QDir(folder()).filePath(QString::fromUtf8(name)); }

    void draw(breakout::Cell from, breakout::Cell to, Qt::MouseButton button = Qt::LeftButton) const
    {
        const auto &canvas = find<editor::LevelCanvas>("levelCanvas");
        drag(canvas, canvas.centreOf(from), canvas.centreOf(to), button);
    }

    void takeUp(breakout::Brick brick) const { clickRow("brickPalette", static_cast<int>(brick) + 1); }

    void step(const QByteArray &spinBox, int steps) const
    {
        const QWidget &box = find(spinBox);
        for (int count = 0; count < std::abs(steps); ++count)
            clickAt(box, QPointF(steps > 0 ? box.width() - 12 : 12, 15));
    }

    void chooseFromFileMenu(const QByteArray &action) const
    {
        click("fileMenuButton");
        clickItem(action);
    }

    /// Goes as far as the file dialog, and returns what that proposes.
    QString beginExport(const QByteArray &action) const
    {
        chooseFromFileMenu(action);
        click("exportAccept");
        return proposedFile();
    }

    static QFileDialog &fileDialog()
    {
        auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
        if (!dialog)
            abandonTest("No file dialog is open");
        return *dialog;
    }

    static QString proposedFile() { return fileDialog().selectedFiles().value(0); }
};

} // namespace ratcade::test
