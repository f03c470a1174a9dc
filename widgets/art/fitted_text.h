#pragma once

#include <QFont>
#include <QRectF>
#include <QString>

namespace ratcade {

struct FittedText
{
    QString text;
    QFont font;
};

/// Makes \a text fit \a box when it is drawn with the \a flags of QPainter::drawText().
///
/// Our own words are never cut: the font shrinks as far as they need. The parts that are Format::isolated() come from
/// a player or a file and can be of any length. For those it shrinks a little if that is enough, and otherwise the
/// longest end in an ellipsis.
FittedText fitText(const QRectF &box, int flags, const QString &text, const QFont &font);

/// \a text with the middle taken out of each word that is wider than \a width, so that wrapping can do the rest.
QString withWordsElided(const QString &text, const QFont &font, int width);

/// \a text with an invisible place to break a line after every few letters of a very long word.
QString withWordsBreakable(const QString &text);

} // namespace ratcade
