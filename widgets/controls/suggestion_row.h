#pragma once

#include <QList>
#include <QWidget>

class QPushButton;

namespace ratcade {

/// A few answers to click, for those who would rather not type.
class SuggestionRow : public QWidget
{
    Q_OBJECT

public:
    /// The buttons are named \a name with their number, from 0, after it.
    SuggestionRow(const QString &name, int count, QWidget *parent = nullptr);

    /// Shows as many of \a suggestions as there are buttons, going round from \a first.
    void setSuggestions(const QStringList &suggestions, int first = 0);

signals:
    void chosen(const QString &suggestion);

private:
    QList<QPushButton *> m_buttons;
};

} // namespace ratcade
