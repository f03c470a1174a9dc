#include "tests/support/screen_faults.h"

#include "tests/support/painted_text.h"
#include "widgets/controls/label.h"
#include "widgets/theme/format.h"

#include <QAbstractItemView>
#include <QAction>
#include <QLineEdit>
#include <QScrollArea>
#include <QTextDocumentFragment>

#include <cmath>

using namespace Qt::StringLiterals;

namespace ratcade::test {
namespace {

constexpr double MinPoints = 7;
constexpr double MinContrast = 4.5;

bool scrolls(const QWidget &widget)
{
    return qobject_cast<const QLineEdit *>(&widget) || qobject_cast<QAbstractScrollArea *>(widget.parent());
}

bool isInsideItsParents(const QWidget &widget)
{
    return widget.isWindow() || scrolls(widget) ||
           (widget.parentWidget()->rect().contains(widget.geometry()) && isInsideItsParents(*widget.parentWidget()));
}

QColor commonestColour(const QImage &image, const QRect &area, QRgb except)
{
    QHash<QRgb, int> counts;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            counts[image.pixel(x, y)] += int{image.pixel(x, y) != except};
    }
    return std::max_element(counts.cbegin(), counts.cend()).key();
}

/// Stories stay in the language in which they were told, and a path or what is in a field belongs to the player.
bool holdsThePlayersWords(const QWidget &widget)
{
    const auto *edit = qobject_cast<const QLineEdit *>(&widget);
    return (edit && !edit->text().isEmpty()) ||
           QStringList{u"keptStory"_s, u"storyOutcome"_s, u"exportPlace"_s}.contains(widget.objectName());
}

/// What \a widget was given to show, as far as it tells.
QString givenText(const QWidget &widget)
{
    QString text = widget.property("text").toString() + widget.property("placeholderText").toString();
    const auto *list = qobject_cast<const QAbstractItemView *>(widget.parent());
    for (int row = 0; list && row < list->model()->rowCount(); ++row) {
        for (const int role : {Qt::DisplayRole, Qt::AccessibleDescriptionRole})
            text += list->model()->index(row, 0).data(role).toString();
    }
    for (const QAction *action : widget.actions())
        text += action->text();
    return text;
}

/// Some of our texts have an ellipsis of their own.
bool isWronglyElided(const PaintedText &painted, const QString &usersText)
{
    const qsizetype ellipsis = painted.text.indexOf(u'…');
    if (ellipsis < 0 || holdsThePlayersWords(*painted.widget))
        return false;
    const QString given = givenText(*painted.widget);
    const QString ending = painted.text.left(ellipsis + 1).right(2);
    if (given.contains(ending))
        return false;
    const bool showsUsersText = !usersText.isEmpty() && (given.isEmpty() || given.contains(usersText));
    return !showsUsersText || !usersText.contains(Format::unmarked(ending.chopped(1)));
}

} // namespace

QStringList clippedTexts(QWidget &window, const QString &usersText)
{
    QStringList faults;
    for (const PaintedText &painted : textPaintedIn(window)) {
        const QRectF room = QRectF(painted.widget->rect()).adjusted(-1, -1, 1, 1);
        // The flags in the cage are art, and repeat the number line.
        const double textScale = painted.widget->objectName() == u"cage" ? 1 : Scale::current().text;
        if (painted.points < MinPoints * textScale)
            faults.append(u"tiny: "_s + painted.text);
        else if (isWronglyElided(painted, usersText))
            faults.append(u"elided: "_s + painted.text);
        else if (!scrolls(*painted.widget) && (!room.contains(painted.box) || !isInsideItsParents(*painted.widget)))
            faults.append(u"cut off: "_s + painted.text);
    }
    if (const QSize needed = window.minimumSizeHint(); needed.expandedTo(window.size()) != window.size())
        faults.append(u"the window is too small: it needs %1 by %2"_s.arg(needed.width()).arg(needed.height()));
    // Lines that lie wholly outside a label are never painted.
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        const QString text = widget->property("text").toString();
        if (!widget->isVisible() || text.isEmpty() || scrolls(*widget) || qobject_cast<const FittedLabel *>(widget))
            continue;
        const QSize needed =
            widget->hasHeightForWidth() ? QSize(0, widget->heightForWidth(widget->width())) : widget->minimumSizeHint();
        if (needed.width() > widget->width() || needed.height() > widget->height())
            faults.append(u"squeezed: "_s + text);
    }
    return faults;
}

QStringList faintTexts(QWidget &window)
{
    QStringList faults;
    const QImage screen = window.grab().toImage();
    for (const PaintedText &painted : textPaintedIn(window)) {
        const QRect area = (painted.box.toRect().adjusted(0, -2, 0, 2) & painted.widget->rect())
                               .translated(painted.widget->mapTo(&window, QPoint())) &
                           screen.rect();
        const QWidget *front = window.childAt(area.center());
        if (area.height() < 4 || (front != painted.widget && !front->isAncestorOf(painted.widget)))
            continue; // scrolled away, or under a card
        const double ratio = contrast(painted.colour, commonestColour(screen, area, painted.colour.rgb()));
        if (ratio < MinContrast)
            faults.append(u"faint, %1 to 1: %2"_s.arg(QString::number(ratio, 'f', 1), painted.text));
    }
    return faults;
}

QStringList wordingOf(QWidget &window)
{
    QStringList texts{window.windowTitle()};
    for (const PaintedText &painted : textPaintedIn(window)) {
        if (!holdsThePlayersWords(*painted.widget))
            texts.append(painted.text);
    }
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->size().isEmpty())
            continue;
        texts << QTextDocumentFragment::fromHtml(widget->toolTip()).toPlainText() << widget->accessibleName()
              << widget->accessibleDescription();
        const auto *list = qobject_cast<const QAbstractItemView *>(widget);
        for (int row = 0; list && widget->objectName() != u"thumbnails" && row < list->model()->rowCount(); ++row) {
            for (const int role : {Qt::DisplayRole, Qt::AccessibleDescriptionRole})
                texts.append(list->model()->index(row, 0).data(role).toString());
        }
    }
    for (const QAction *action : window.findChildren<QAction *>()) {
        if (!action->objectName().startsWith(u"languageAction_"))
            texts.append(action->text());
    }
    texts.removeDuplicates();
    return texts;
}

bool reportsNone(const QStringList &faults)
{
    for (const QString &fault : faults)
        qWarning().noquote() << fault;
    return faults.isEmpty();
}

double contrast(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

} // namespace ratcade::test
