#pragma once

#include <QString>

#include <optional>

/// Reading what people type, in any script.
namespace ratcade::typed {

/// One line with single spaces, without control characters or marks that would reorder the text around it.
QString tidy(const QString &text);

/// A form for comparing words that ignores case, spaces, accents, vowel marks and full-width letters.
QString folded(const QString &text);

/// Whether \a text has at most \a limit characters as a reader counts them: "é" and a flag are one each.
bool fits(const QString &text, int limit);

/// Whether anything would show if \a text were drawn.
bool isVisible(const QString &text);
bool hasLetter(const QString &text);

/// The number written in the digits of any script, if it lies from \a low to \a high. Signs and separators are
/// refused, since "1.5" means different things in different languages.
std::optional<int> wholeNumber(const QString &text, int low, int high);

} // namespace ratcade::typed
