#pragma once

#include "widgets/theme/theme.h"

#include <QLabel>

namespace ratcade {

/// A wrapping label that never reads its text as markup, and that aligns with the layout even when the text, like a
/// name, runs the other way.
class Label : public QLabel
{
    Q_OBJECT

public:
    enum class Align { Leading, Centre, Trailing };

    explicit Label(TextStyle style = TextStyle::Body, Tone tone = Tone::Normal, Align align = Align::Leading);

    void setTone(Tone tone);

protected:
    void changeEvent(QEvent *event) override;

private:
    void realign();

    Align m_align;
};

/// One line that shrinks to fit instead of wrapping, for a name that may be long and have no spaces.
class FittedLabel : public Label
{
    Q_OBJECT

public:
    explicit FittedLabel(TextStyle style, Tone tone = Tone::Normal, Align align = Align::Leading);

    /// Lets it wrap within a fixed height, so that what stands around it does not move as the text changes.
    void setLineCount(int lines);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_lineCount = 1;
};

} // namespace ratcade
