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
{
    setArtSize(m_picture, {0, 92});
    followScale(this, [this] { m_picture->setMinimumWidth(symbolSize(320)); });
    setLayout(column({m_picture, m_title, column({m_detail, m_note}, 2), m_playAgain}));
    setFirstFocus(this, m_playAgain);
    connect(m_playAgain, &QPushButton::clicked, this, &ResultCard::playAgainRequested);
}

void ResultCard::setResult(bool isWon, const QString &title, const QString &detail, const QString &note)
{
    m_picture->setPicture(isWon ? paintTrophy : paintBreakoutSymbol);
    m_title->setText(title);
    m_detail->setText(detail);
    m_note->setText(note);
    m_playAgain->setText(tr("Play again"));
}

void ResultCard::showEvent(QShowEvent * /*event*/)
{
    announce(*this, {m_title, m_detail, m_note});
}

} // namespace ratcade::breakout
