#include "widgets/art/fitted_text.h"

#include "widgets/theme/format.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

constexpr double MinPoints = 5;
constexpr double ShrinkFactor = 0.93;
/// How often the font may shrink for the sake of a player's text.
constexpr int StepsBeforeEliding = 2;
/// So much of it is shown in any case.
constexpr qsizetype MinKeptCharacters = 6;

/// The pieces of \a text between boundaries of the given \a type.
QStringList piecesOf(const QString &text, QTextBoundaryFinder::BoundaryType type)
{
    QStringList pieces;
    QTextBoundaryFinder finder(type, text);
    for (qsizetype start = 0; finder.toNextBoundary() > start; start = finder.position())
        pieces.append(text.sliced(start, finder.position() - start));
    return pieces;
}

/// With each isolated part cut to \a count characters, as a reader counts them.
QString withPartsCut(const QString &text, qsizetype count)
{
    if (!text.contains(Format::IsolateStart))
        return text;
    static const QRegularExpression part(u"(?<=%1)[^%1%2]+(?=%2)"_s.arg(Format::IsolateStart, Format::IsolateEnd));
    QString cut;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        const QStringList characters = piecesOf(match.captured(), QTextBoundaryFinder::Grapheme);
        if (characters.size() <= count)
            continue;
        cut +=
            text.sliced(done, match.capturedStart() - done) + characters.first(count).join(QString()).trimmed() + u'…';
        done = match.capturedEnd();
    }
    return cut + text.sliced(done);
}

bool fitsBox(const FittedText &words, const QRectF &box, int flags)
{
    const QFontMetricsF metrics(words.font);
    const QString text = Format::withoutIdleMarks(words.text);
    if (!text.contains(u'\n') && metrics.horizontalAdvance(text) <= box.width())
        return true; // without the cost of laying it out twice
    const QSizeF size = metrics.boundingRect(box, flags, text).size();
    // A single line may overhang: fonts for some scripts claim far more height than they use.
    return size.width() <= box.width() && ((flags & Qt::TextWordWrap) == 0 || size.height() <= box.height() + 1);
}

void shrinkOnce(QFont &font)
{
    font.setPointSizeF(font.pointSizeF() * ShrinkFactor);
}

} // namespace

FittedText fitText(const QRectF &box, int flags, const QString &text, const QFont &font)
{
    if (fitsBox({text, font}, box, flags))
        return {text, font};

    FittedText best{withPartsCut(text, MinKeptCharacters), font};
    while (best.font.pointSizeF() > MinPoints && !fitsBox(best, box, flags))
        shrinkOnce(best.font);
    if (best.text == text)
        return best;

    FittedText whole{text, best.font};
    for (int step = 0; step <= StepsBeforeEliding; ++step, shrinkOnce(whole.font)) {
        if (fitsBox(whole, box, flags))
            return whole;
    }

    for (qsizetype kept = MinKeptCharacters, tooMany = text.size(); tooMany - kept > 1;) {
        const qsizetype middle = (kept + tooMany) / 2;
        const FittedText longer{withPartsCut(text, middle), best.font};
        if (fitsBox(longer, box, flags)) {
            best = longer;
            kept = middle;
        } else {
            tooMany = middle;
        }
    }
    return best;
}

QString withWordsElided(const QString &text, const QFont &font, int width)
{
    const QFontMetrics metrics(font);
    QString elided;
    for (const QString &piece : piecesOf(text, QTextBoundaryFinder::Line)) {
        const QString word = piece.trimmed();
        elided += metrics.horizontalAdvance(word) > width
                      ? QString(piece).replace(word, metrics.elidedText(word, Qt::ElideMiddle, width))
                      : piece;
    }
    return elided;
}

QString withWordsBreakable(const QString &text)
{
    constexpr qsizetype LongestWord = 30;
    constexpr QChar ZeroWidthSpace(0x200b);
    QString breakable;
    for (const QString &word : piecesOf(text, QTextBoundaryFinder::Line)) {
        const QStringList characters = piecesOf(word, QTextBoundaryFinder::Grapheme);
        for (qsizetype index = 0; index < characters.size(); ++index) {
            if (index > 0 && index % LongestWord == 0)
                breakable += ZeroWidthSpace;
            breakable += characters[index];
        }
    }
    return breakable;
}

} // namespace ratcade
