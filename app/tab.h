#pragma once

#include "model/common/enum_table.h"

#include <QStringView>

#include <optional>

namespace ratcade {

/// In the order shown.
enum class Tab { Pet, Breakout, Rps };

/// As written on the command line and in the settings.
inline constexpr EnumMap<Tab, QStringView> TabKeys{
    {Tab::Pet, u"pet"}, {Tab::Breakout, u"breakout"}, {Tab::Rps, u"rps"}};

/// The place of \a tab in the tab bar.
constexpr int positionOf(Tab tab)
{
    return qToUnderlying(tab);
}

/// The opposite. Positions past the last tab go round to the first. Requires position >= 0.
constexpr Tab tabAt(int position)
{
    return EnumValues<Tab>[position % EnumCount<Tab>];
}

inline std::optional<Tab> tabWithKey(QStringView key)
{
    for (const Tab tab : EnumValues<Tab>) {
        if (TabKeys[tab] == key)
            return tab;
    }
    return std::nullopt;
}

} // namespace ratcade
