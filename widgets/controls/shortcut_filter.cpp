#include "widgets/controls/shortcut_filter.h"

#include "widgets/controls/game_key.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QShortcut>

namespace ratcade {
namespace {

QAction *menuItemFor(const QKeySequence &keys, const QWidget &window)
{
    const auto *menus = window.findChild<QMenuBar *>();
    for (QAction *item : menus ? menus->findChildren<QAction *>() : QList<QAction *>()) {
        if (item->isEnabled() && item->shortcuts().contains(keys))
            return item;
    }
    return nullptr;
}

QShortcut *shortcutFor(const QKeySequence &keys, const QWidget &window)
{
    for (QShortcut *shortcut : window.findChildren<QShortcut *>()) {
        const auto *owner = qobject_cast<QWidget *>(shortcut->parent());
        if (owner && owner->isVisible() && owner->isEnabled() && shortcut->isEnabled() &&
            shortcut->keys().contains(keys))
            return shortcut;
    }
    return nullptr;
}

/// Returns whether \a press has been dealt with.
bool offerAsGameKey(const QKeyEvent &press, QWidget &focus)
{
    const Qt::Key key = gameKeyOf(press);
    const QKeySequence keys(QKeyCombination(press.modifiers(), key));
    QKeyEvent claim(QEvent::ShortcutOverride, key, press.modifiers());
    claim.ignore();
    QCoreApplication::sendEvent(&focus, &claim);

    if (QAction *item = menuItemFor(keys, *focus.window())) {
        if (item->autoRepeat() || !press.isAutoRepeat())
            item->trigger();
        return true;
    }
    if (QShortcut *shortcut = claim.isAccepted() ? nullptr : shortcutFor(keys, *focus.window())) {
        if (shortcut->autoRepeat() || !press.isAutoRepeat())
            emit shortcut->activated();
        return true;
    }
    if (key == press.key())
        return false;
    QKeyEvent meant(QEvent::KeyPress, key, press.modifiers(), {}, press.isAutoRepeat()); // such as a field's Ctrl+V
    QCoreApplication::sendEvent(&focus, &meant);
    return true;
}

} // namespace

ShortcutFilter::ShortcutFilter(QObject *parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool ShortcutFilter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWindowType() || QApplication::activePopupWidget())
        return false;
    const auto &press = static_cast<QKeyEvent &>(*event);
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    if ((press.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != Qt::ControlModifier)
        return false;
    QWidget *focus = QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    return focus && offerAsGameKey(press, *focus);
}

} // namespace ratcade
