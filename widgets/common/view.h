#pragma once

#include <QWidget>

#include <functional>

namespace ratcade {

/// Gives a text in the language of the moment.
using Wording = std::function<QString()>;

/// A widget that words its model's state in one place, so that it can say it all again in another language.
class View : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    /// Sets every text and state from the model. Subclasses call it when they are built and when the model changes.
    virtual void refresh() {}

    void changeEvent(QEvent *event) override;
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
