#include "widgets/breakout/arcade_canvas.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/level_figures.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/breakout/part_words.h"
#include "widgets/breakout/tally_painter.h"
#include "widgets/controls/accessibility.h"
#include "widgets/theme/format.h"

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

using Phase = Match::Phase;
using Kind = LevelEvent::Kind;

constexpr double ReactionSeconds = 0.7;
constexpr double LitSeconds = 0.25;
/// From the left end of the paddle, clear of a ball that waits there.
constexpr QRectF RiderBox(-34, -91, 104, 84);
constexpr auto GnawBannerTime = 1200ms;

} // namespace

ArcadeCanvas::ArcadeCanvas(ArcadeGame &game, const AnimationClock &clock)
    : Canvas(game, clock)
    , m_game(game)
{
    connect(&game, &ArcadeGame::happened, this, &ArcadeCanvas::showLevelEvent);
    connect(&game, &ArcadeGame::levelBegan, this, [this] {
        sparks().clear();
        m_gnawedAt.reset();
        m_reactsUntil = m_upgradeLitUntil = 0;
    });
    connect(&game, &ArcadeGame::tallied, this, [this] { announce(*this, TallyPainter::summary(*m_game.tally())); });
    connect(&game, &ArcadeGame::phaseChanged, this, [this] {
        if (!m_game.tally())
            m_find = {};
    });
    refresh();
}

void ArcadeCanvas::setRider(const Rider &rider)
{
    m_rider = rider;
    dressRider();
}

void ArcadeCanvas::showFind(const Wording &find)
{
    m_find = find;
    announce(*this, find());
}

QString ArcadeCanvas::banner() const
{
    const std::optional<BonusGame> &bonus = m_game.simulation().bonus();
    if (m_game.phase() == Phase::LevelCleared)
        return bonus ? tr("The bonus game is over.") : tr("Level cleared!");
    if (m_game.phase() == Phase::Serving && m_game.setup().seatCount() > 1)
        return tr("%1, it is your turn!").arg(ModeWords::player(m_game.setup(), m_game.seat()));
    if (m_game.phase() == Phase::Serving && bonus)
        return PartWords::of(bonus->state().kind).name;
    if (m_game.phase() == Phase::Playing && m_gnawedAt && m_game.flightTime() - *m_gnawedAt < GnawBannerTime)
        return tr("A rat lends a tooth!");
    if (m_game.phase() == Phase::Serving &&
        (m_game.simulation().bricksBroken() == 0 || !infoOf(m_game.difficulty()).losesTurns)) {
        const QString title = PackWords::markedTitle(*m_game.pack(), m_game.levelIndex());
        return title.isEmpty() ? tr("Level %L1").arg(m_game.levelIndex() + 1) : title;
    }
    return Canvas::banner();
}

Scene ArcadeCanvas::scene() const
{
    const LevelSimulation &level = m_game.simulation();
    std::vector<FieldFigure> extras = figuresOf(level, isStill());
    const auto lit = now() < m_upgradeLitUntil ? std::optional(m_firedUpgrade) : std::nullopt;
    std::ranges::move(figuresOf(m_game.loadout(), lit), std::back_inserter(extras));
    if (const RiderMood mood = riderMood(); m_riderPictures[mood])
        extras.push_back({{FieldSprite::Rider, mood},
                          RiderBox.translated(m_game.world().paddle().box().left(), PaddleY),
                          m_riderPictures[mood]});
    return {.match = m_game,
            .backdrop = m_game.pack()->backdropOf(m_game.levelIndex()),
            .brickStyle = Scene::BrickStyle::Arcade,
            .cells = level.bricks().cells(),
            .drops = level.drops(),
            .shots = level.shots(),
            .effects = level.effects(),
            .hasNet = level.hasNet(),
            .extras = std::move(extras)};
}

/// A level's own idea is told before its first serve.
QString ArcadeCanvas::hint() const
{
    const LevelSimulation &level = m_game.simulation();
    if (m_game.phase() != Phase::Serving || level.progress().steps > 0)
        return Canvas::hint();
    const QString idea = level.bonus() ? PartWords::of(level.bonus()->state().kind).meaning
                                       : PartWords::ideaOf(m_game.pack()->levels[m_game.levelIndex()]);
    return idea.isEmpty() ? Canvas::hint() : idea;
}

void ArcadeCanvas::paintNotes(QPainter &painter) const
{
    if (m_game.tally())
        TallyPainter::paint(painter, *m_game.tally(), m_find ? m_find() : QString());
}

/// The rat can only have changed while another tab was on show.
void ArcadeCanvas::showEvent(QShowEvent * /*event*/)
{
    dressRider();
}

void ArcadeCanvas::dressRider()
{
    for (const RiderMood mood : EnumValues<RiderMood>)
        m_riderPictures[mood] = m_rider ? m_rider(mood) : Picture();
    showFrame();
}

RiderMood ArcadeCanvas::riderMood() const
{
    constexpr double WorryBelow = PaddleY - 130;
    const World &world = m_game.world();
    if (m_game.phase() == Phase::LevelCleared || m_game.phase() == Phase::Won)
        return RiderMood::Cheering;
    if (isStill())
        return RiderMood::LookingRight;
    if (now() < m_reactsUntil || world.balls().empty())
        return m_reaction;
    const Ball &ball = *std::ranges::max_element(world.balls(), {}, [](const Ball &one) { return one.position.y(); });
    const double offset = ball.position.x() - world.paddle().x();
    if (ball.position.y() > WorryBelow && ball.direction.y() > 0 && std::abs(offset) > world.paddle().width())
        return RiderMood::Worried;
    return offset < 0 ? RiderMood::LookingLeft : RiderMood::LookingRight;
}

void ArcadeCanvas::react(RiderMood mood)
{
    m_reaction = mood;
    m_reactsUntil = now() + ReactionSeconds;
}

void ArcadeCanvas::showLevelEvent(const LevelEvent &event)
{
    if (event.kind == Kind::Gnawed)
        m_gnawedAt = m_game.flightTime();
    const bool isCatch = event.kind == Kind::DropCaught;
    if (event.kind == Kind::BallLost || event.kind == Kind::PaddleStruck || (isCatch && isBad(event.powerUp)))
        react(RiderMood::Wincing);
    else if (isCatch || event.kind == Kind::CheeseFound || event.kind == Kind::BossHurt || event.kind == Kind::RoundWon)
        react(RiderMood::Cheering);
    if (!isStill())
        addSparks(event);
}

void ArcadeCanvas::addSparks(const LevelEvent &event)
{
    switch (event.kind) {
    case Kind::BrickHit:
        sparks().flash(m_game.world().wall().boxOf(event.cell), now());
        break;
    case Kind::BrickBroken:
    case Kind::PartBroken:
    case Kind::BossHurt:
        addBrickSparks(event.position, event.brick, event.points, event.chain);
        break;
    case Kind::PartHit:
    case Kind::PaddleStruck:
        sparks().burst(event.position, event.kind == Kind::PartHit ? FieldInk : 0xff5a6e, 8, 160, now());
        break;
    case Kind::Carried:
        sparks().burst(event.origin, 0x9a7be0, 8, 140, now());
        sparks().burst(event.position, 0x55e6ff, 12, 200, now());
        break;
    case Kind::CheeseFound:
    case Kind::RoundWon:
    case Kind::BossBeaten:
        sparks().burst(event.position, Gold, event.kind == Kind::BossBeaten ? 160 : 40, 420, now());
        sparks().say(Format::change(event.points), event.position, Gold, now());
        break;
    case Kind::UpgradeFired:
        m_firedUpgrade = event.upgrade;
        m_upgradeLitUntil = now() + LitSeconds;
        break;
    case Kind::Zapped:
        sparks().bolt(event.origin, event.position, now());
        break;
    case Kind::Explosion:
        sparks().burst(event.position, 0xffa531, 14, 380, now());
        break;
    case Kind::Gnawed:
        sparks().burst(event.position, colourOf(event.brick), 16, 140, now());
        break;
    case Kind::DropCaught:
        sparks().say(event.points > 0 ? Format::change(event.points) : ArcadeWords::of(event.powerUp).name,
                     event.position - QPointF(0, 14), isBad(event.powerUp) ? QColor(0xff9489) : QColor(0x8ff5b8),
                     now());
        break;
    case Kind::BallLost:
    case Kind::BallReturned:
        sparks().burst(event.position, 0xffe9a8, 10, 200, now());
        break;
    case Kind::CellChanged:
    case Kind::PaddleHit:
    case Kind::ShotFired:
        break;
    }
}

} // namespace ratcade::breakout
