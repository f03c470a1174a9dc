#include "widgets/pet/games/guess_panel.h"

#include "model/common/enum_table.h"
#include "model/common/typed_text.h"
#include "model/pet/number_guess.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/entry_field.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/pet/games/number_line.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {

GuessPanel::GuessPanel(NumberGuess &game)
    : MiniGamePanel(u"guess"_s)
    , m_game(game)
    , m_chances(new FittedLabel(TextStyle::Body, Tone::Muted))
    , m_entry(new EntryField(u"guess"_s))
{
    auto *line = named("numberLine", new NumberLine(game));
    auto *controls = new QWidget;
    controls->setLayout(column({m_chances, m_entry}, Gap / 2));
    setFirstFocus(controls, m_entry);
    setParts(line, controls);

    connect(line, &NumberLine::picked, &game, &NumberGuess::guess);
    connect(m_entry, &EntryField::submitted, this, &GuessPanel::guessTyped);
    connect(&game, &NumberGuess::changed, m_entry, &EntryField::clear);
    connect(&game, &NumberGuess::changed, this, &GuessPanel::refresh);
}

void GuessPanel::refresh()
{
    setTexts(title(), tr("You found the number with %Ln guess(es).", nullptr, m_game.guessCount()));
    const int chances = NumberGuess::GuessesToWin - m_game.guessCount();
    m_chances->setText(chances > 0 ? tr("Find it within %Ln guess(es) for the winner’s prize.", nullptr, chances)
                                   : tr("Keep going! Finding it still earns a prize."));
    m_entry->setTexts(tr("Click the line, or type a number"), tr("Guess"));
}

void GuessPanel::guessTyped(const QString &text)
{
    if (const auto number = typed::wholeNumber(text, NumberGuess::Min, NumberGuess::Max))
        m_game.guess(*number);
    else
        m_entry->askAgain(
            [] { return tr("Guess a whole number from %L1 to %L2.").arg(NumberGuess::Min).arg(NumberGuess::Max); });
}

QString GuessPanel::title() const
{
    const auto &guess = m_game.lastGuess();
    if (!guess)
        return tr("Which number is %1 thinking of?").arg(ratName());
    const EnumMap<NumberGuess::Answer, QString> answers{{NumberGuess::Answer::TooLow, tr("%L1 is too low.")},
                                                        {NumberGuess::Answer::TooHigh, tr("%L1 is too high.")},
                                                        {NumberGuess::Answer::Correct, tr("Yes, it is %L1!")}};
    return answers[guess->answer].arg(guess->number);
}

} // namespace ratcade::pet
