#include "widgets/breakout/result_card.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"

namespace ratcade::breakout {

ResultCard::ResultCard(QWidget *parent)
    : Card(parent)
    , m_picture(new PictureView)
    , m_title(named("breakoutResult", new FittedLabel(TextStyle::Title, Tone::Normal, Label::Align::Centre)))
    , m_detail(named("resultDetail", new Label(TextStyle::Body, Tone::Normal, Label::Align::Centre)))
    , m_note(new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre))
    , m_playAgain(makeButton("breakoutAgain", ButtonRole::Primary))
    , m_continue(makeButton("continueLevel", ButtonRole::Primary))
    , m_scores(makeButton("resultScores", paintTrophy))
{
    setArtSize(m_picture, {0, 92});
    followScale(this, [this] { m_picture->setMinimumWidth(symbolSize(320)); });
    setLayout(column(
        {m_picture, m_title, column({m_detail, m_note}, 2), m_continue, row({{m_playAgain, 1}, m_scores}, Gap / 2)}));
    m_continue->hide();
    m_scores->hide();
    hideWhenCramped(m_picture);
    setFirstFocus(this, m_playAgain);
    connect(m_playAgain, &QPushButton::clicked, this, &ResultCard::playAgainRequested);
    connect(m_continue, &QPushButton::clicked, this, &ResultCard::continueRequested);
    connect(m_scores, &QPushButton::clicked, this, &ResultCard::scoresRequested);
}

void ResultCard::offerToContinue(const QString &text)
{
    m_continue->setText(text);
    m_continue->setVisible(!text.isEmpty());
    setButtonRole(m_playAgain, text.isEmpty() ? ButtonRole::Primary : ButtonRole::Plain);
    setFirstFocus(this, text.isEmpty() ? m_playAgain : m_continue);
}

void ResultCard::offerScores()
{
    m_scores->show();
}

void ResultCard::setResult(bool isWon, const QString &title, const QString &detail, const QString &note)
{
    m_picture->setPicture(isWon ? paintTrophy : paintBreakoutSymbol);
    m_title->setText(title);
    m_detail->setText(detail);
    m_note->setText(note);
    m_playAgain->setText(tr("Play again"));
    m_scores->setText(tr("Top ten"));
}

void ResultCard::showEvent(QShowEvent * /*event*/)
{
    announce(*this, {m_title, m_detail, m_note});
}

} // namespace ratcade::breakout
