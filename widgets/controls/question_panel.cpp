#include "widgets/controls/question_panel.h"

#include "model/common/enum_table.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

constexpr QSize PictureSize(110, 96);

} // namespace

QuestionPanel::QuestionPanel(const QString &name, Advice advice, Picture picture)
    : m_picture(new PictureView(std::move(picture)))
    , m_title(new Label(TextStyle::Heading))
    , m_text(new Label)
    , m_accept(makeButton(""))
    , m_alternative(makeButton(""))
    , m_decline(makeButton(""))
{
    m_text->setObjectName(name + u"Text"_s);
    m_accept->setObjectName(name + u"Accept"_s);
    m_alternative->setObjectName(name + u"Alternative"_s);
    m_alternative->hide();
    m_decline->setObjectName(name + u"Decline"_s);
    setArtSize(m_picture, PictureSize);
    setLayout(column({{row({m_picture, {column({Stretch(), m_title, m_text, Stretch()}, 2), 1}}), 1},
                      row({Stretch(), m_accept, m_alternative, m_decline})}));
    setAdvice(advice);
    connect(m_accept, &QPushButton::clicked, this, &QuestionPanel::accepted);
    connect(m_alternative, &QPushButton::clicked, this, &QuestionPanel::alternativeChosen);
    connect(m_decline, &QPushButton::clicked, this, &QuestionPanel::declined);
}

void QuestionPanel::setAdvice(Advice advice)
{
    QPushButton *advised = EnumMap<Advice, QPushButton *>{
        {Advice::Accept, m_accept}, {Advice::Alternative, m_alternative}, {Advice::Decline, m_decline}}[advice];
    for (QPushButton *answer : {m_accept, m_alternative, m_decline})
        setButtonRole(answer, answer == advised ? ButtonRole::Primary : ButtonRole::Plain);
    setFirstFocus(this, advised);
}

void QuestionPanel::setPicture(Picture picture)
{
    m_picture->setPicture(std::move(picture));
}

void QuestionPanel::setQuestion(const QString &title, const QString &text)
{
    m_title->setText(title);
    m_text->setText(text);
}

void QuestionPanel::setAnswers(const QString &accept, const QString &decline)
{
    m_accept->setText(accept);
    m_accept->setVisible(!accept.isEmpty());
    m_decline->setText(decline);
}

void QuestionPanel::setAlternative(const QString &text)
{
    m_alternative->setText(text);
    m_alternative->show();
}

void QuestionPanel::showEvent(QShowEvent * /*event*/)
{
    announce(*this, {m_title, m_text});
}

void QuestionPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        emit declined();
    else
        QWidget::keyPressEvent(event);
}

} // namespace ratcade
