#include "model/breakout/arcade/game_setup.h"

#include "model/levels/pack.h"

using namespace Qt::StringLiterals;

namespace ratcade::breakout {

QString GameSetup::nameOf(int seat) const
{
    if (party != Party::Together)
        return names[seat];
    QStringList both{names[0], names[1]};
    both.removeAll(QString());
    return both.join(u" + "_s);
}

void GameChoices::set(GameSetup setup)
{
    for (QString &name : setup.names)
        name = tidyTitle(name.trimmed().left(GameSetup::MaxNameLength));
    if (std::exchange(m_setup, setup) != setup)
        emit changed();
}

} // namespace ratcade::breakout
