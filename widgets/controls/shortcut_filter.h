#pragma once

#include <QObject>

namespace ratcade {

/// Gives a key with Ctrl that Qt has not taken as a shortcut a second chance, as its gameKeyOf().
///
/// The menu bar comes first, even before a text field that has a use for the key. Then come the widget with the focus,
/// if it claims the key, and the QShortcuts on show.
class ShortcutFilter : public QObject
{
    Q_OBJECT

public:
    /// Filters the whole application for as long as it lives.
    explicit ShortcutFilter(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace ratcade
