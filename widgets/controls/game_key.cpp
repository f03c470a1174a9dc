#include "widgets/controls/game_key.h"

#include <QKeyEvent>

#include <string_view>

namespace ratcade {
namespace {

/// The letter or digit that a US keyboard has in the place of the key, or else a space.
char usKeyAt(const QKeyEvent &event)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view Keys = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM";
    const quint32 place = event.nativeVirtualKey();
#else
    constexpr std::string_view Keys = "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#if defined(Q_OS_WIN)
    constexpr quint32 FirstScanCode = 2;
#else
    constexpr quint32 FirstScanCode = 10; // on X11 and Wayland
#endif
    const quint32 place = event.nativeScanCode() - FirstScanCode;
#endif
    return place < Keys.size() ? Keys[place] : ' ';
}

bool isOfAnotherAlphabet(char32_t character, char usKey)
{
    // Greek and Hebrew have letter keys to spare, and put punctuation on Q.
    if (usKey == 'Q' && (character == ';' || character == '/'))
        return true;
    const QChar::Script script = QChar::script(character);
    return script != QChar::Script_Latin && script != QChar::Script_Common;
}

} // namespace

Qt::Key gameKeyOf(const QKeyEvent &event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    const auto character = static_cast<char32_t>(key);
    if (character > QChar::LastValidCodePoint || (key >= Qt::Key_A && key <= Qt::Key_Z))
        return key;
    if (QChar::isDigit(character))
        return static_cast<Qt::Key>(Qt::Key_0 + QChar::digitValue(character));

    const char usKey = usKeyAt(event);
    const bool goesByPlace = QChar::isDigit(usKey) ? !event.modifiers().testFlag(Qt::ShiftModifier)
                                                   : usKey != ' ' && isOfAnotherAlphabet(character, usKey);
    return goesByPlace ? static_cast<Qt::Key>(usKey) : key;
}

} // namespace ratcade
