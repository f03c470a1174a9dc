#pragma once

#include "widgets/theme/theme.h"

#include <QLabel>

namespace ratcade {

/// A wrapping label that never reads its text as markup, and that aligns with the layout even when the text, like a
/// name, runs the other way. A word too long for any line, such as a file's name, is elided.
class Label : public QLabel
{
    Q_OBJECT

public:
    enum class Align { Leading, Centre, Trailing };

    explicit Label(TextStyle style = TextStyle::Body, Tone tone = Tone::Normal, Align align = Align::Leading);

    void setTone(Tone tone);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    /// Whether a part of the text is not painted. A tooltip then shows all of it.
    virtual bool isElided() const;

private:
    void realign();

    Align m_align;
};

/// One line that is made to fit by fitText() instead of wrapping.
class FittedLabel : public Label
{
    Q_OBJECT

public:
    explicit FittedLabel(TextStyle style, Tone tone = Tone::Normal, Align align = Align::Leading);

    /// Lets it wrap within a fixed height, so that what stands around it does not move as the text changes.
    void setLineCount(int lines, Qt::Alignment place = Qt::AlignTop);
    /// Like setText(), but text() is left without the marks of Format::isolated() that say what may be elided.
    void setMarkedText(const QString &text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool isElided() const override;

private:
    QString markedText() const;
    int textFlags() const;

    QString m_markedText;
    int m_lineCount = 1;
    Qt::Alignment m_place = Qt::AlignTop; ///< Of text that needs fewer lines.
};

} // namespace ratcade
