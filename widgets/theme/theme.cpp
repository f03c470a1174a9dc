#include "widgets/theme/theme.h"

#include "model/common/enum_table.h"
#include "widgets/theme/colours.h"

namespace ratcade {

const Theme &Theme::light()
{
    static const Theme theme{.isDark = false,
                             .window = 0xfaf0de,
                             .card = 0xfffdf8,
                             .sunken = 0xf4e8d3,
                             .line = 0xe0cdae,
                             .ink = 0x372a40,
                             .muted = 0x6b5b6e,
                             .accent = 0xb92f5b,
                             .onAccent = 0xffffff,
                             .good = 0x17704a,
                             .bad = 0xb3261e};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{.isDark = true,
                             .window = 0x1d1929,
                             .card = 0x2c2741,
                             .sunken = 0x221e33,
                             .line = 0x4a4268,
                             .ink = 0xf7f0e6,
                             .muted = 0xbab0cd,
                             .accent = 0xff93b0,
                             .onAccent = 0x2b1220,
                             .good = 0x72dba4,
                             .bad = 0xff9489};
    return theme;
}

const Theme &Theme::of(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightnessF() < 0.5F ? dark() : light();
}

QPalette Theme::toPalette() const
{
    QPalette palette(card, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, muted);
    }
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, sunken);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Mid, line);
    palette.setColor(QPalette::Dark, mix(line, muted, 0.5));
    palette.setColor(roleOf(Tone::Muted), muted);
    palette.setColor(roleOf(Tone::Good), good);
    palette.setColor(roleOf(Tone::Bad), bad);
    palette.setColor(roleOf(Tone::Accent), accent);
    return palette;
}

QPalette::ColorRole roleOf(Tone tone)
{
    constexpr EnumMap<Tone, QPalette::ColorRole> Roles{{Tone::Normal, QPalette::WindowText},
                                                       {Tone::Muted, QPalette::PlaceholderText},
                                                       {Tone::Good, QPalette::LinkVisited},
                                                       {Tone::Bad, QPalette::BrightText},
                                                       {Tone::Accent, QPalette::Link}};
    return Roles[tone];
}

} // namespace ratcade
