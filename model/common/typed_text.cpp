#include "model/common/typed_text.h"

#include <QList>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace ratcade::typed {
namespace {

constexpr char16_t ArabicTatweel = 0x0640; // stretches a word without changing it
/// Room for the longest emoji, but not for endless stacks of accents.
constexpr int MaxCodeUnitsPerCharacter = 16;

bool steersDirection(QChar c)
{
    switch (c.direction()) {
    case QChar::DirLRE:
    case QChar::DirRLE:
    case QChar::DirLRO:
    case QChar::DirRLO:
    case QChar::DirPDF:
    case QChar::DirLRI:
    case QChar::DirRLI:
    case QChar::DirFSI:
    case QChar::DirPDI:
        return true;
    default:
        return false;
    }
}

} // namespace

QString tidy(const QString &text)
{
    QString kept = text;
    kept.remove(QChar::ByteOrderMark); // a save would lose one at the start
    kept.removeIf([](QChar c) { return steersDirection(c) || (c.category() == QChar::Other_Control && !c.isSpace()); });
    return kept.simplified();
}

QString folded(const QString &text)
{
    QString letters = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    letters.removeIf([](QChar c) {
        return c.isSpace() || c.isMark() || c.category() == QChar::Other_Format || c == QChar(ArabicTatweel);
    });
    return letters;
}

bool fits(const QString &text, int limit)
{
    if (text.size() > qsizetype{limit} * MaxCodeUnitsPerCharacter)
        return false;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    int characters = 0;
    while (finder.toNextBoundary() > 0)
        ++characters;
    return characters <= limit;
}

bool isVisible(const QString &text)
{
    return std::ranges::any_of(text.toUcs4(), [](char32_t c) {
        return QChar::category(c) != QChar::Other_Format && !QChar::isSpace(c) && !QChar::isMark(c);
    });
}

bool hasLetter(const QString &text)
{
    return std::ranges::any_of(text.toUcs4(), [](char32_t c) { return QChar::isLetter(c); });
}

std::optional<int> wholeNumber(const QString &text, int low, int high)
{
    QString digits = text;
    digits.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
    digits = digits.trimmed();

    qint64 value = 0;
    for (const QChar c : std::as_const(digits)) {
        if (!c.isDigit())
            return std::nullopt;
        value = value * 10 + c.digitValue();
        if (value > high)
            return std::nullopt;
    }
    if (digits.isEmpty() || value < low)
        return std::nullopt;
    return static_cast<int>(value);
}

} // namespace ratcade::typed
