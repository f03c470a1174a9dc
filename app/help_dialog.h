#pragma once

#include "app/tab.h"

#include <QDialog>

class QTabWidget;

namespace ratcade {

/// How to Play, with a page for each game. Its figures come from the models' own constants.
class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    HelpDialog(Tab first, QWidget *parent);

private:
    static QStringList petRules();
    static QStringList breakoutRules();
    static QStringList rpsRules();
};

} // namespace ratcade
