#include "widgets/controls/controls.h"

#include "widgets/art/fitted_text.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/arcade_style.h"
#include "widgets/controls/button.h"
#include "widgets/controls/focus.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyleOptionFrame>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

/// Leaves undo and redo to the page, and reports what has been typed before any shortcut acts.
class SpinBox : public QSpinBox
{
protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto *key = static_cast<QKeyEvent *>(event);
            if (key->modifiers().testFlag(Qt::ControlModifier) ||
                (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12))
                interpretText();
            if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
                return false;
        }
        return QSpinBox::event(event);
    }
};

/// While it is not being edited, a text that is too long ends in an ellipsis and has a tooltip.
class ElidingLineEdit : public QLineEdit
{
protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ToolTip)
            setToolTip(isTooLong() ? toolTipOf(text(), {}) : QString());
        return QLineEdit::event(event);
    }

    void paintEvent(QPaintEvent *event) override
    {
        if (hasFocus() || !isTooLong()) {
            QLineEdit::paintEvent(event);
            return;
        }
        QPainter painter(this);
        const QStyleOptionFrame option = panel();
        style()->drawPrimitive(QStyle::PE_PanelLineEdit, &option, &painter, this);
        paintText(painter, textBox(), Qt::AlignLeading | Qt::AlignVCenter, Format::isolated(text()), font(),
                  palette().color(QPalette::Text));
    }

private:
    QStyleOptionFrame panel() const
    {
        QStyleOptionFrame option;
        initStyleOption(&option);
        return option;
    }

    QRect textBox() const
    {
        constexpr QMargins OwnMargins(2, 0, 2, 0); // what QLineEdit adds
        const QStyleOptionFrame option = panel();
        return style()->subElementRect(QStyle::SE_LineEditContents, &option, this) - textMargins() - OwnMargins;
    }

    bool isTooLong() const { return fontMetrics().horizontalAdvance(text()) > textBox().width(); }
};

} // namespace

QPushButton *makeButton(const char *name, ButtonRole role)
{
    auto *button = named(name, new Button);
    setButtonRole(button, role);
    return button;
}

void setButtonRole(QPushButton *button, ButtonRole role)
{
    button->setProperty(ArcadeStyle::PrimaryProperty, role == ButtonRole::Primary);
    button->update();
}

QPushButton *makeButton(const char *name, const Picture &icon, ButtonRole role)
{
    QPushButton *button = makeButton(name, role);
    button->setIcon(iconOf([icon](QPainter &painter, const QRectF &box) {
        icon(painter, box.marginsRemoved(scaled(QMarginsF(2, 0, 2, 0))));
    }));
    followScale(button, [button] { button->setIconSize(symbolSize(QSize(26, 22))); });
    return button;
}

QPushButton *makeSwitch(const char *name)
{
    const auto paintBox = [](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, SymbolBox, box);
        paintOutlined(painter, roundedBox({-36, -36, 72, 72}, 14), QColor(Qt::white), 8);
    };
    QPushButton *button = makeButton(name, paintBox);
    button->setCheckable(true);
    QObject::connect(button, &QPushButton::toggled, button,
                     [button, off = button->icon()](bool isOn) { button->setIcon(isOn ? iconOf(paintTick) : off); });
    return button;
}

QPushButton *makeIconButton(const char *name, const Picture &icon)
{
    auto *button = named(name, new Button);
    button->setCountsEveryClick(true);
    button->setIcon(iconOf(icon));
    followScale(button, [button] { button->setIconSize(symbolSize(QSize(26, 26))); });
    return button;
}

QLineEdit *makeLineEdit(const char *name)
{
    auto *edit = named(name, new ElidingLineEdit);
    setTextStyle(edit, TextStyle::Body);
    followScale(edit, [edit] { edit->setTextMargins(scaled(QMargins(Gap, 0, Gap, 0))); });
    return edit;
}

QSpinBox *makeSpinBox(const char *name, int minimum, int maximum)
{
    auto *box = named(name, new SpinBox);
    setTextStyle(box, TextStyle::Strong);
    box->setRange(minimum, maximum);
    box->setAlignment(Qt::AlignCenter);
    box->setKeyboardTracking(false);
    return box;
}

void describe(QWidget *control, const QString &name, const QString &detail)
{
    control->setAccessibleName(name);
    control->setAccessibleDescription(detail.isEmpty() ? name : detail); // or the tooltip's markup would be read out
    control->setToolTip(toolTipOf(name, detail));
}

void setDisabledReason(QWidget *control, const QString &name, const QString &obstacle)
{
    if (!obstacle.isEmpty() && control->hasFocus()) // or the next control would get the next press of Space
        giveFocus(control->parentWidget());
    control->setEnabled(obstacle.isEmpty());
    describe(control, name, obstacle);
}

QString toolTipOf(const QString &name, const QString &detail)
{
    constexpr qsizetype LongestOnOneLine = 48;
    const auto html = [](const QString &text) {
        return withWordsBreakable(text).toHtmlEscaped().replace(u'\n', u"<br>"_s);
    };
    const QString heading =
        name.size() > LongestOnOneLine ? html(name) : u"<nobr>%1</nobr>"_s.arg(name.toHtmlEscaped());
    return u"<qt><b>%1</b>%2</qt>"_s.arg(heading, detail.isEmpty() ? QString() : u"<br>"_s + html(detail));
}

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence &usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

} // namespace ratcade
