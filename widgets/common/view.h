#pragma once

#include <QWidget>

namespace ratcade {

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

} // namespace ratcade
