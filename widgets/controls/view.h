#pragma once

#include <QAccessible>
#include <QWidget>

#include <functional>
#include <optional>

namespace ratcade {

/// Gives a text in the language of the moment.
using Wording = std::function<QString()>;

/// A widget that words its model's state in one place, so that it can say it all again in another language.
class View : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    QAccessible::Role accessibleRole() const { return m_role; }
    std::optional<int> accessibleValue() const { return m_value; }

protected:
    /// What screen readers are told that this widget is, and the number that it shows.
    void setAccessibleRole(QAccessible::Role role) { m_role = role; }
    void setAccessibleValue(int value);

    /// Sets every text and state from the model. Subclasses call it when they are built and when the model changes.
    virtual void refresh() {}

    void changeEvent(QEvent *event) override;

private:
    QAccessible::Role m_role = QAccessible::Client;
    std::optional<int> m_value;
};

/// A View on a raised, rounded panel.
class Card : public View
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A Card that holds only \a content, and hands the focus on to it.
Card *cardAround(QWidget *content);

} // namespace ratcade
