#include "widgets/breakout/lobby/lobby_page.h"
#include "widgets/controls/controls.h"
#include "widgets/theme/scale.h"

#include <QPushButton>

namespace ratcade::breakout {

LobbyPage::LobbyPage(BreakoutModes &modes)
    : m_modes(modes)
{
    const auto follow = [this] {
        if (isVisible())
            refresh();
    };
    connect(&modes.records, &Records::changed, this, follow);
    connect(&modes.choices, &GameChoices::changed, this, follow);
}

void LobbyPage::offerToContinue(QPushButton &button, const QString &name, int nameWidth)
{
    QString shown = button.fontMetrics().elidedText(name, Qt::ElideRight, scaledWithText(nameWidth));
    button.setText(shown.isEmpty() ? tr("Continue")
                                   : tr("Continue: %1").arg(shown.replace(u'&', QStringLiteral("&&"))));
    describe(&button, tr("Continue: %1").arg(name));
}

void LobbyPage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

} // namespace ratcade::breakout
