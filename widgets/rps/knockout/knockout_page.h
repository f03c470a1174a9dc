#pragma once

#include "widgets/rps/knockout/knockout_setup.h"

namespace ratcade {
class AnimationClock;
class FittedLabel;
class Overlay;
class QuestionPanel;
class Switcher;
} // namespace ratcade

namespace ratcade::rps {

class BoutSummary;
class HiddenThrowPanel;
class MatchTable;
class ReadingPage;
struct TableScene;

/// A duel or a tournament, from the names to the champion.
class KnockoutPage : public View
{
    Q_OBJECT

public:
    KnockoutPage(Knockout &knockout, KnockoutKind kind, const AnimationClock &clock, Seed seed);

    /// Asks first if nobody has won yet.
    void requestEnd();

protected:
    void refresh() final;

private:
    QWidget *makeBoutScreen();
    QWidget *makeBracketScreen();
    void showPhase();
    void goOn();
    void showReading(Side side);
    TableScene scene() const;

    Knockout &m_knockout;
    KnockoutKind m_kind;
    bool m_showsBracket;
    std::optional<Throw> m_lastSign;
    KnockoutSetup *m_setup;
    MatchTable *m_table;
    HiddenThrowPanel *m_throws;
    BoutSummary *m_summary;
    QuestionPanel *m_giveUp;
    Switcher *m_controls;
    FittedLabel *m_news;
    QPushButton *m_playBout;
    QPushButton *m_end;
    QWidget *m_boutScreen;
    QWidget *m_bracketScreen;
    Card *m_giveUpCard;
    Switcher *m_screens;
    Overlay *m_overlay;
    ReadingPage *m_reading = nullptr;
};

} // namespace ratcade::rps
