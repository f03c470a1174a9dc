#pragma once

#include <QPushButton>

namespace ratcade {

/// A push button that Enter presses too while it has the focus, but that nobody presses by accident: not by holding
/// Enter down, and not by the second half of a double click whose first half made it appear.
class Button : public QPushButton
{
    Q_OBJECT

public:
    explicit Button(QWidget *parent = nullptr);

    /// Its text can shrink a little.
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    bool m_sawFirstClick = false;
};

} // namespace ratcade
