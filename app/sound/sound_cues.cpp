#include "app/sound/sound_cues.h"

#include "app/arcade.h"
#include "app/sound/speaker.h"
#include "widgets/theme/suspense.h"

namespace ratcade {
namespace {

using namespace breakout;

/// Connects a signal to a sound that is always the same.
template <typename Sender, typename Signal>
void cue(const Sender &sender, Signal signal, Speaker &speaker, Sound sound)
{
    QObject::connect(&sender, signal, &speaker, [&speaker, sound] { speaker.play(sound); });
}

void connectMatch(const Match &match, Speaker &speaker)
{
    cue(match, &Match::paddleHit, speaker, Sound::Paddle);
    cue(match, &Match::ballMissed, speaker, Sound::Miss);
    QObject::connect(&match, &Match::chainGrew, &speaker, [&match, &speaker] {
        // A chain climbs a pentatonic scale.
        constexpr std::array Scale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
        speaker.play(Sound::Brick, Scale[std::clamp<int>(match.chain() - 1, 0, Scale.size() - 1)]);
    });
    QObject::connect(&match, &Match::phaseChanged, &speaker, [&speaker](Match::Phase phase) {
        if (phase == Match::Phase::Won || phase == Match::Phase::LevelCleared)
            speaker.play(Sound::Fanfare);
        else if (phase == Match::Phase::Lost)
            speaker.play(Sound::Defeat);
    });
}

std::optional<Sound> soundOf(const LevelEvent &event)
{
    switch (event.kind) {
    case LevelEvent::Kind::BrickHit:
    case LevelEvent::Kind::PartHit:
        return Sound::Clank;
    case LevelEvent::Kind::Carried:
        return Sound::Warp;
    case LevelEvent::Kind::CheeseFound:
    case LevelEvent::Kind::RoundWon:
        return Sound::Win;
    case LevelEvent::Kind::PaddleStruck:
        return Sound::BadDrop;
    case LevelEvent::Kind::BossBeaten:
    case LevelEvent::Kind::Explosion:
        return Sound::Boom;
    case LevelEvent::Kind::Gnawed:
        return Sound::Munch;
    case LevelEvent::Kind::ShotFired:
        return Sound::Shot;
    case LevelEvent::Kind::DropCaught:
        return isBad(event.powerUp) ? Sound::BadDrop : Sound::GoodDrop;
    default:
        return std::nullopt;
    }
}

/// \a isTriumph tells whether the game that was just played has won a person the match.
template <typename Match>
void connectThrows(const Match &match, Speaker &speaker, const Suspense &suspense,
                   const std::function<bool()> &isTriumph = {})
{
    QObject::connect(&match, &Match::roundPlayed, &speaker, [&speaker, &suspense, isTriumph](rps::Round round) {
        using enum rps::Outcome;
        constexpr EnumMap<rps::Outcome, Sound> Sounds{{Win, Sound::Win}, {Loss, Sound::Loss}, {Tie, Sound::Tie}};
        const Sound sound = isTriumph && isTriumph() ? Sound::Fanfare : Sounds[round.outcome()];
        suspense.then(&speaker, [&speaker, sound] { speaker.play(sound); });
    });
}

void connectParlour(const rps::Parlour &parlour, Speaker &speaker, const Suspense &suspense)
{
    connectThrows(parlour.series, speaker, suspense, [&series = parlour.series] {
        return series.phase() == rps::Series::Phase::Finished && series.score().outcome() == rps::Outcome::Win;
    });
    for (const rps::Knockout *knockout : {&parlour.duel, &parlour.tournament}) {
        connectThrows(*knockout, speaker, suspense, [knockout] {
            const std::optional<rps::Side> winner = knockout->winner();
            return winner && !knockout->seats()[*winner].character;
        });
    }
    connectThrows(parlour.practice, speaker, suspense);
    cue(parlour.ladder, &rps::Ladder::habitCredited, speaker, Sound::GoodDrop);
}

} // namespace

void connectSounds(Arcade &arcade, Speaker &speaker)
{
    connectSounds(arcade, speaker, *new Suspense(&speaker));
}

void connectSounds(Arcade &arcade, Speaker &speaker, const Suspense &suspense)
{
    connectMatch(arcade.breakoutModes().classic, speaker);
    cue(arcade.breakoutModes().classic, &Game::brokeOut, speaker, Sound::GoodDrop);
    for (const ArcadeGame *game :
         {&arcade.breakoutModes().run, &arcade.breakoutModes().practice, &arcade.breakoutModes().trial}) {
        connectMatch(*game, speaker);
        QObject::connect(game, &ArcadeGame::happened, &speaker, [&speaker](const LevelEvent &event) {
            if (const auto sound = soundOf(event))
                speaker.play(*sound);
        });
    }
    connectParlour(arcade.parlour(), speaker, suspense);
    connectThrows(arcade.miniGames().duel, speaker, suspense);

    const pet::Care &care = arcade.care();
    cue(care, &pet::Care::adopted, speaker, Sound::Squeak);
    cue(care, &pet::Care::stroked, speaker, Sound::Squeak);
    cue(care, &pet::Care::treatGiven, speaker, Sound::Munch);
    cue(care, &pet::Care::toyBought, speaker, Sound::GoodDrop);
    cue(care, &pet::Care::furnished, speaker, Sound::GoodDrop);
    cue(care, &pet::Care::trickPerformed, speaker, Sound::Win);
    cue(care, &pet::Care::milestoneReached, speaker, Sound::GoodDrop);
    pet::PetWorld &pets = arcade.petWorld();
    cue(pets.guests(), &pet::Guests::guestArrived, speaker, Sound::Squeak);
    cue(pets.home(), &pet::Home::arranged, speaker, Sound::Paddle);
    cue(pets.photos(), &pet::Photos::added, speaker, Sound::Shot);
    cue(pets.course(), &pet::Course::finished, speaker, Sound::Munch);
    cue(pets.shows(), &pet::Shows::won, speaker, Sound::Fanfare);
    QObject::connect(&pets.lesson(), &pet::Lesson::phaseChanged, &speaker, [&pets, &speaker](pet::Lesson::Phase phase) {
        if (phase == pet::Lesson::Phase::Judged)
            speaker.play(pets.lesson().verdicts().constLast() == pet::Lesson::Verdict::Hit ? Sound::Win : Sound::Tie);
    });
    QObject::connect(&care, &pet::Care::dayEnded, &speaker, [&speaker](const pet::DayReport &day) {
        if (day.ending || day.action == pet::Action::Feed)
            speaker.play(day.ending ? Sound::Defeat : Sound::Munch);
    });
    QObject::connect(&arcade.wallet(), &Wallet::changed, &speaker, [&speaker](Money difference) {
        if (difference > Money{})
            speaker.play(Sound::Coin);
    });
}

} // namespace ratcade
