#pragma once

#include <QStringView>

#include <array>
#include <optional>

namespace ratcade {

/// In the order shown.
enum class Tab { Pet, Breakout, Rps };

/// As written on the command line and in the settings.
inline constexpr std::array<QStringView, 3> TabKeys{u"pet", u"breakout", u"rps"};

inline std::optional<Tab> tabWithKey(QStringView key)
{
    for (std::size_t index = 0; index < TabKeys.size(); ++index) {
        if (TabKeys[index] == key)
            return static_cast<Tab>(index);
    }
    return std::nullopt;
}

} // namespace ratcade
