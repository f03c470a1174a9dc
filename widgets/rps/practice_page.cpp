#include "widgets/rps/practice_page.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/rps/table/match_table.h"
#include "widgets/rps/throw_panel.h"
#include "widgets/theme/animation_clock.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

/// Enough to compare by eye. The copied proof has all of it.
QString beginningOf(const QByteArray &fingerprint)
{
    constexpr int DigitsShown = 16;
    return QString::fromLatin1(fingerprint.first(DigitsShown));
}

Label *makeCodeLabel(const char *name)
{
    return named(name, new FittedLabel(TextStyle::Strong, Tone::Accent));
}

} // namespace

PracticePage::PracticePage(Parlour &parlour, const AnimationClock &clock)
    : m_parlour(parlour)
    , m_table(new MatchTable(clock))
    , m_throws(new ThrowPanel(u"practice"_s))
    , m_sealTitle(new Label(TextStyle::Caption))
    , m_seal(makeCodeLabel("nextSeal"))
    , m_guess(named("openedGuess", new Label(TextStyle::Heading)))
    , m_note(makeCodeLabel("openedNote"))
    , m_proof(new Label(TextStyle::Caption, Tone::Muted))
    , m_openedSeal(makeCodeLabel("openedSeal"))
    , m_copy(makeButton("copyProof"))
{
    auto *seals = new Card;
    seals->setLayout(
        column({m_sealTitle, m_seal, Stretch(), m_guess, m_note, m_proof, m_openedSeal, Stretch(), m_copy}, 2));
    setLayout(withSidePanel(column({{m_table, 5}, {m_throws, 3}}), column({seals})));
    setFirstFocus(this, m_throws);

    const Practice *practice = &parlour.practice;
    connect(m_throws, &ThrowPanel::thrown, practice, &Practice::play);
    connect(m_copy, &QPushButton::clicked, this, &PracticePage::copyProof);
    connect(practice, &Practice::aboutToPlay, m_table, &MatchTable::reveal);
    clock.suspense().relay(practice, &Practice::changed, this, [this] { refresh(); });
    clock.suspense().relay(practice, &Practice::roundPlayed, this, [this] { announce(*this, {m_guess}); });
    refresh();
}

void PracticePage::refresh()
{
    const Practice &practice = m_parlour.practice;
    m_table->setScene({.seats = {{Seat(), Seat::of(Character::MindReader)}},
                       .rounds = practice.rounds(),
                       .progress = tr("Practice")});
    m_sealTitle->setText(tr("Its next guess is on a sealed note with this fingerprint:"));
    m_seal->setText(beginningOf(practice.nextFingerprint()));
    const std::optional<SealedGuess> &opened = practice.opened();
    const EnumMap<Throw, QString> guesses{{Throw::Rock, tr("It guessed rock.")},
                                          {Throw::Paper, tr("It guessed paper.")},
                                          {Throw::Scissors, tr("It guessed scissors.")}};
    m_guess->setText(opened ? guesses[opened->guess] : tr("Throw to open the note."));
    m_note->setText(opened ? QString::fromLatin1(opened->note()) : QString());
    m_proof->setText(opened ? tr("Only this note gives the fingerprint that you saw before you threw:")
                            : tr("Practice pays nothing, and it forgets these games."));
    m_openedSeal->setText(opened ? beginningOf(opened->fingerprint()) : QString());
    m_copy->setText(tr("Copy the proof"));
    m_copy->setVisible(opened.has_value());
}

void PracticePage::showEvent(QShowEvent *event)
{
    if (event->spontaneous() || !m_parlour.practice.rounds().isEmpty())
        return;
    m_parlour.practice.start(m_parlour.series.rivalries().remembered);
    refresh(); // now, though another table's reveal may be holding the signal back
}

void PracticePage::copyProof() const
{
    if (const std::optional<SealedGuess> &opened = m_parlour.practice.opened()) {
        const QString note = QString::fromLatin1(opened->note());
        //: SHA-256 is the name of the method that makes a fingerprint of a text.
        const QString claim = tr("The SHA-256 of the note %1 is %2. To check it, run:");
        QGuiApplication::clipboard()->setText(claim.arg(note, QString::fromLatin1(opened->fingerprint())) +
                                              u"\nprintf %1 | sha256sum"_s.arg(note));
    }
}

} // namespace ratcade::rps
