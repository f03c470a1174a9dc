#pragma once

#include <QPushButton>

#include <optional>

namespace ratcade {

/// A push button that Enter presses too while it has the focus, and that a double click presses once.
///
/// Whoever goes on clicking means it, so only the second click of a quick run is ignored.
class Button : public QPushButton
{
    Q_OBJECT

public:
    explicit Button(QWidget *parent = nullptr);

    /// For a step that is cheap and often taken twice. A button with autoRepeat() counts every click anyway.
    void setCountsEveryClick(bool counts) { m_countsEveryClick = counts; }

    /// Its text can shrink a little.
    QSize minimumSizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    bool m_countsEveryClick = false;
    bool m_isInRunOfClicks = false;
    std::optional<quint64> m_doubleClickedAt;
};

} // namespace ratcade
