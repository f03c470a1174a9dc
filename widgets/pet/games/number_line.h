#pragma once

#include "widgets/controls/view.h"

#include <optional>

namespace ratcade::pet {

class NumberGuess;

/// The numbers still in question, to click on. As they get fewer each gets more room, so that any can be hit.
/// Like a ruler, it runs from left to right in every language.
class NumberLine : public View
{
    Q_OBJECT

public:
    explicit NumberLine(const NumberGuess &game, QWidget *parent = nullptr);

    /// The middle of \a number's place. Requires a number that is still in question.
    QPointF positionOf(int number) const;
    QSize sizeHint() const override;

signals:
    void picked(int number);

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QRectF track() const;
    QRectF openPart() const;
    int openCount() const;
    std::optional<int> numberAt(double x) const;

    const NumberGuess &m_game;
    std::optional<double> m_pointerX;
};

} // namespace ratcade::pet
