#pragma once

#include "widgets/art/painting.h"

#include <QWidget>

class QPushButton;

namespace ratcade {

class Label;
class PictureView;

/// A question with two or three answers, asked inside the page instead of in a message box. Esc declines.
class QuestionPanel : public QWidget
{
    Q_OBJECT

public:
    /// Which answer is highlighted and has the focus.
    enum class Advice { Accept, Alternative, Decline };

    /// The text and the buttons are named \a name with "Text", "Accept", "Alternative" and "Decline" after it.
    QuestionPanel(const QString &name, Advice advice, Picture picture = {});

    void setAdvice(Advice advice);
    void setPicture(Picture picture);
    void setQuestion(const QString &title, const QString &text);
    /// With an empty \a accept, it can only be declined.
    void setAnswers(const QString &accept, const QString &decline);
    /// Offers a third answer between the two.
    void setAlternative(const QString &text);

signals:
    void accepted();
    void alternativeChosen();
    void declined();

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    PictureView *m_picture;
    Label *m_title;
    Label *m_text;
    QPushButton *m_accept;
    QPushButton *m_alternative;
    QPushButton *m_decline;
};

} // namespace ratcade
