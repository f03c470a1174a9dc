#pragma once

#include "widgets/controls/view.h"

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace ratcade {

class Label;

/// A line to type in, a button to send it, and a place for a hint when it has to be asked for again.
class EntryField : public View
{
    Q_OBJECT

public:
    /// The line, the button and the hint are named \a name with "Edit", "Submit" and "Hint" after it.
    explicit EntryField(const QString &name, QWidget *parent = nullptr);

    QString text() const;
    void setText(const QString &text);
    void setTexts(const QString &placeholder, const QString &submit);
    /// Puts \a button between the line and the button that sends it.
    void addStepButton(QWidget *button);

    /// Shows \a hint until the next edit, and selects the text so that typing replaces it.
    void askAgain(Wording hint);
    void clear();

signals:
    void submitted(const QString &text);

protected:
    void refresh() final;

private:
    void setHint(Wording hint);

    QLineEdit *m_edit;
    QPushButton *m_submit;
    Label *m_hintLabel;
    QBoxLayout *m_row;
    Wording m_hint;
};

} // namespace ratcade
