#include "tests/bench/pacing_player.h"

#include "model/breakout/game.h"

using namespace Qt::StringLiterals;

namespace ratcade::test {

using namespace pet;
using breakout::Match;

namespace {

constexpr int StepsPerLook = 5;
constexpr double SecondsPerLook = std::chrono::duration<double>(StepsPerLook * breakout::StepTime).count();
constexpr double SecondsToServe = 2;

/// Plays until \a isDone, and returns how long that took.
template <typename Aim>
double playBall(Match &match, bool looksAway, Aim aim, const std::function<bool()> &isDone)
{
    double seconds = 0;
    for (int look = 0; !isDone(); ++look) {
        seconds += SecondsPerLook + (match.phase() == Match::Phase::Serving ? SecondsToServe : 0);
        match.serve();
        match.aimPaddleAt(looksAway && look % 2000 > 1900 ? 0 : aim());
        match.advance(StepsPerLook * breakout::StepTime);
    }
    return seconds;
}

/// A way that winds through the whole course, with \a obstacles on it.
CourseLayout windingCourse(int obstacles)
{
    CourseLayout layout =
        *CourseLayout::fromRows({u"...#...#..."_s, u".#.#.#.#.#."_s, u".#.#.#.#.#."_s, u".#.#.#.#.#."_s,
                                 u"##.#.#.#.##"_s, u"##.#.#.#.##"_s, u"##...#...##"_s});
    for (int index = 0; index < CourseLayout::Columns * CourseLayout::Rows && obstacles > 0; ++index) {
        const QPoint square(index % CourseLayout::Columns, index / CourseLayout::Columns);
        if (layout.at(square) == Tile::Floor && layout.set(square, Tile::Hurdle))
            --obstacles;
    }
    return layout;
}

} // namespace

PacingPlayer::PacingPlayer(const PlayStyle &style, Seed seed)
    : m_style(style)
    , m_random(seed)
    , m_care(m_wallet, m_random.fork())
    , m_world(m_care, m_wallet, m_random.fork())
    , m_stories(m_random.fork())
    , m_campaign(std::make_shared<const breakout::Pack>(breakout::campaign()))
    , m_run(m_random.fork(), breakout::ArcadeGame::Length::WholePack)
    , m_bot(m_random.fork())
    , m_series(m_random.fork())
{
    m_fund.setClock(
        [this] { return std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double>(m_seconds)); });
    m_run.payFrom(m_fund, m_library);
    m_series.payFrom(m_fund);
    m_world.setCalendar([this] { return m_today; }, QLocale::AnyTerritory);
    QObject::connect(&m_run, &breakout::ArcadeGame::levelEnded, &m_wallet, &Wallet::deposit);
    QObject::connect(&m_series, &rps::Series::finished, &m_wallet, &Wallet::deposit);
    m_care.adopt(Breed::Brown, u"Pip"_s);
}

PacingResult PacingPlayer::playUntilDone()
{
    constexpr int MostDays = 800;
    for (int day = 1; day <= MostDays && m_result.daysToMeetAll == 0; ++day) {
        playOneCalendarDay();
        if (m_result.daysToBuyAll == 0 && m_result.secondsToBuyAll > 0)
            m_result.daysToBuyAll = day;
        if (m_result.daysToBuyAll > 0 && hasMetAll())
            m_result.daysToMeetAll = day;
        m_today = m_today.addDays(1);
    }
    const QList<EarlierRat> &earlier = m_care.household().earlierRats;
    m_result.ratsLost =
        static_cast<int>(earlier.size() - std::ranges::count(earlier, Ending::Retired, &EarlierRat::ending));
    return m_result;
}

void PacingPlayer::playOneCalendarDay()
{
    constexpr double MinutesOnceAllIsBought = 5;
    const double end = m_seconds + 60 * (m_result.daysToBuyAll > 0 ? MinutesOnceAllIsBought : m_style.minutesPerDay);
    makeWayForAKitten();
    answerSurprises();
    noteWhatIsNew();
    while (m_seconds < end && m_care.hasLivingRat()) {
        if (m_result.daysToBuyAll == 0 && m_arcadeSeconds < m_style.arcadeShare * m_seconds) {
            playCampaignLevel();
        } else {
            careForOneDay();
            enjoyPastimes();
            shop();
        }
        noteWhatIsNew();
    }
}

void PacingPlayer::careForOneDay()
{
    const QList<RatId> ids = m_care.ratIds();
    const auto statsOf = [this](RatId id) { return m_care.findRat(id)->stats; };
    const auto wellBeing = [&](RatId id) { return std::min({statsOf(id).happiness, 3 * statsOf(id).health, 60}); };
    QList<RatId> turns = ids; // among rats that are well, each has its turn
    std::ranges::rotate(turns, turns.begin() + m_random.between(0, static_cast<int>(ids.size()) - 1));
    m_care.choose(std::ranges::min(turns, {}, wellBeing));
    m_care.stroke();
    click(1);

    const bool isMealDue = std::ranges::any_of(ids, [&](RatId id) { return statsOf(id).hunger >= 20; });
    const Action action = !m_care.refusalToVisitVet() ? Action::VisitVet : (isMealDue ? Action::Feed : Action::Play);
    const auto lacksMoney = [&] {
        return m_care.endingAfter(action) == Ending::OutOfMoney ||
               (m_care.toys().isEmpty() && m_wallet.balance() <= ToyPrice);
    };
    while (lacksMoney())
        playCampaignLevel();
    click(1);
    if (action == Action::VisitVet)
        m_care.visitVet();
    else if (action == Action::Feed)
        m_care.feed();
    else
        playWithToy();
}

void PacingPlayer::playWithToy()
{
    const auto newToys = toysOf(m_care.rat()->breed);
    const auto newToy = std::ranges::find_if(newToys, [this](Toy toy) { return !m_care.refusalToBuy(toy); });
    const Toy toy = newToy == newToys.end() ? m_random.pick(m_care.toys()) : *newToy;
    m_care.buyToy(toy);
    const MiniGame game = infoOf(toy).game;
    constexpr double ReadingSeconds = 15;
    click(EnumMap<MiniGame, int>{
        {MiniGame::GuessNumber, 9}, {MiniGame::RockPaperScissors, 5}, {MiniGame::Story, 6}}[game]);
    m_care.finishPlay(toy, game != MiniGame::Story && m_random.chance(m_style.winChance) ? PlayResult::Won
                                                                                         : PlayResult::Finished);
    if (game == MiniGame::Story) {
        m_stories.start(m_care.household().plotsTold);
        m_care.keepStory({m_stories.story().plot, {}});
        m_known.insert(u"story %1"_s.arg(static_cast<int>(m_stories.story().plot)));
        m_seconds += ReadingSeconds;
    }
}

void PacingPlayer::farmPrizes(MiniGame game)
{
    constexpr double SecondsPerClick = 0.5;
    if (m_care.rat()->stats.hunger >= 20) {
        m_care.feed();
        m_seconds += SecondsPerClick;
        return;
    }
    // A binary search always wins, in six guesses on average. Three throws win ten duels in 27.
    const bool guesses = game == MiniGame::GuessNumber;
    m_seconds += SecondsPerClick * (guesses ? 9 : 6);
    m_care.finishPlay(m_care.toys().constFirst(),
                      guesses || m_random.chance(10.0 / 27) ? PlayResult::Won : PlayResult::Finished);
}

void PacingPlayer::enjoyPastimes()
{
    constexpr double PastimeSeconds = 25;
    if (!m_care.isUnlocked(Unlock::HandPlay) || !m_random.chance(m_style.pastimeChance))
        return;
    m_seconds += PastimeSeconds;
    const auto lesson =
        std::ranges::find_if(EnumValues<Trick>, [this](Trick trick) { return !m_care.refusalToTeach(trick); });
    const auto agility = m_world.shows().nextClass(Discipline::Agility);
    if (lesson != EnumValues<Trick>.end() && m_random.chance(0.6)) {
        m_care.passLesson(*lesson);
    } else if (agility && m_care.isUnlocked(Unlock::Course)) {
        m_world.course().build(windingCourse(9 * static_cast<int>(*agility)));
        if (!m_world.course().refusalToRun())
            m_world.course().finish(m_world.course().planRun());
    } else {
        m_care.playByHand();
    }
    for (const Deed deed : EnumValues<Deed>) // granting a wish takes as long as any pastime
        m_world.surprises().note(deed);
    for (const Discipline discipline : EnumValues<Discipline>)
        click(m_world.shows().enter(discipline) ? 6 : 0);
}

void PacingPlayer::answerSurprises()
{
    Surprises &surprises = m_world.surprises();
    m_world.checkCalendar();
    putOutWhatIsWanted();
    for (surprises.open(); surprises.state().open; surprises.open()) {
        const SurpriseInfo &surprise = SurpriseKinds[*surprises.state().open];
        const bool prefersSecond = surprise.otherGift &&
                                   std::holds_alternative<Money>(surprises.usable(surprise.gift)) &&
                                   !std::holds_alternative<Money>(surprises.usable(*surprise.otherGift));
        surprises.answer(prefersSecond ? Surprises::Answer::Second : Surprises::Answer::First);
        click(10);
    }
}

void PacingPlayer::shop()
{
    if (!m_care.isUnlocked(Unlock::Market))
        return;
    Home &home = m_world.home();
    std::multimap<Money, std::function<void()>> offers;
    const auto consider = [&](auto id, Money price) {
        if (!home.refusalToBuy(id))
            offers.emplace(price, [&home, id] { home.buy(id); });
    };
    for (const ItemInfo &item : ItemKinds) {
        if (!item.toy)
            consider(item.id, item.price);
    }
    for (const GarmentInfo &garment : Garments)
        consider(garment.id, garment.price.value_or(Money{}));
    for (const CageInfo &cage : Cages)
        consider(cage.id, cage.price);
    if (!offers.empty()) {
        offers.begin()->second();
        putOutWhatIsWanted();
        click(12);
    }
    for (const GarmentInfo &garment : Garments) {
        const auto worn = m_care.rat()->outfit[garment.place];
        if (!worn || Garments[*worn].style < garment.style)
            home.toggle(garment.id);
    }
    adoptIfThereIsRoom();
    if (m_result.secondsToBuyAll == 0 && hasBoughtAll())
        m_result.secondsToBuyAll = m_seconds;
}

/// What brings a guest or a surprise that is still to be met.
QList<ItemKind> PacingPlayer::wantedItems() const
{
    QList<ItemKind> wanted;
    for (const VarietyInfo &variety : Varieties) {
        if (!m_world.guests().met().contains(variety.id))
            wanted.append(variety.lure);
    }
    for (const SurpriseInfo &surprise : SurpriseKinds) {
        if (std::holds_alternative<ItemKind>(surprise.occasion) &&
            !m_world.surprises().state().seen.contains(surprise.id))
            wanted.append(std::get<ItemKind>(surprise.occasion));
    }
    return wanted;
}

void PacingPlayer::putOutWhatIsWanted()
{
    Home &home = m_world.home();
    const QList<ItemKind> wanted = wantedItems();
    for (const ItemKind kind : wanted) {
        for (const ItemKind other : home.possessions()) {
            if (!home.state().stored.contains(kind) || home.putOut(kind))
                break;
            if (!wanted.contains(other))
                home.store(other);
        }
    }
}

/// Once all is bought, the youngest rat retires when it can, for as long as another could bring something new.
void PacingPlayer::makeWayForAKitten()
{
    const auto isWaitingForARat = [this](const SurpriseInfo &surprise) {
        const bool needsOne = std::holds_alternative<Personality>(surprise.occasion) ||
                              std::holds_alternative<LifeStage>(surprise.occasion) ||
                              std::holds_alternative<AfterRetirement>(surprise.occasion);
        return needsOne && !m_world.surprises().state().seen.contains(surprise.id) &&
               !m_world.surprises().canCome(surprise.id);
    };
    if (m_result.daysToBuyAll == 0 || std::ranges::none_of(SurpriseKinds, isWaitingForARat))
        return;
    m_care.choose(m_care.ratIds().constLast());
    if (m_care.ratCount() < Household::MaxRats || m_care.refusalToRetire())
        return;
    m_care.retire();
    while (m_care.refusalToAdoptMate())
        playCampaignLevel();
    adoptIfThereIsRoom();
}

void PacingPlayer::adoptIfThereIsRoom()
{
    if (!m_world.home().refusalToAdoptMate()) {
        m_care.adoptMate(Breeds[m_care.ratCount()].id, u"Mate"_s, std::nullopt, 12);
        click(25);
    }
}

bool PacingPlayer::hasBoughtAll() const
{
    const Home &home = m_world.home();
    return home.state().cage == CageSize::Large &&
           std::ranges::all_of(ItemKinds,
                               [&home](const ItemInfo &item) { return item.isFind || home.owns(item.id); }) &&
           std::ranges::all_of(Garments,
                               [&home](const GarmentInfo &garment) { return !garment.price || home.owns(garment.id); });
}

/// Trophies are left out: the ladder gives them for skill, not for money or patience.
bool PacingPlayer::hasMetAll() const
{
    return std::ranges::all_of(ItemKinds,
                               [this](const ItemInfo &item) { return item.wonFrom || m_world.home().owns(item.id); }) &&
           m_world.home().state().wardrobe.size() == std::ssize(Garments) &&
           m_world.guests().met().size() == std::ssize(Varieties) &&
           m_world.surprises().state().seen.size() == std::ssize(SurpriseKinds);
}

/// New levels of Breakout are left out: the rat's tab must hold the player by itself.
void PacingPlayer::noteWhatIsNew()
{
    constexpr double FirstHours = 3 * 3600;
    const WorldState world = m_world.state();
    const auto note = [this](QStringView kind, auto count) {
        m_known.insert(kind.toString() + QString::number(static_cast<int>(count)));
    };
    note(u"things", m_world.home().possessions().size() + world.home.wardrobe.size());
    note(u"cage", world.home.cage);
    note(u"rats", m_care.ratCount());
    note(u"varieties", world.met.size());
    note(u"surprises", world.surprises.seen.size());
    note(u"rosettes", world.rosettes[0] + world.rosettes[1] + world.rosettes[2]);
    note(u"unlocks",
         std::ranges::count_if(EnumValues<Unlock>, [this](Unlock unlock) { return m_care.isUnlocked(unlock); }));
    note(u"stage", m_care.rat()->stage());
    for (const Trick trick : EnumValues<Trick>) {
        if (m_care.rat()->knows(trick))
            note(u"trick", trick);
    }
    for (const Friendship &pair : m_care.household().friendships)
        note(u"closeness", closenessAt(pair.points));

    if (m_lastNews < FirstHours)
        m_result.longestWait = std::max(m_result.longestWait, std::min(m_seconds, FirstHours) - m_lastNews);
    if (std::exchange(m_knownCount, m_known.size()) != m_known.size())
        m_lastNews = m_seconds;
}

void PacingPlayer::playLevel()
{
    const int level = m_run.levelIndex();
    const double seconds = playBall(
        m_run, m_style.looksAway, [this] { return m_bot.aim(m_run.simulation()); },
        [&] { return m_run.isOver() || m_run.levelIndex() != level; });
    m_seconds += seconds;
    m_arcadeSeconds += seconds;
}

void PacingPlayer::playCampaignLevel()
{
    if (!m_run.isInProgress())
        m_run.start(m_campaign, m_style.looksAway ? breakout::Difficulty::Easy : breakout::Difficulty::Normal);
    playLevel();
}

void PacingPlayer::replayFirstLevel()
{
    m_run.start(m_campaign, breakout::Difficulty::Normal);
    click(3);
    playLevel();
}

void PacingPlayer::playHomeMadeLevel()
{
    breakout::Level level = breakout::Level{}.resized({40, 40});
    for (breakout::Slot &slot : level.grid)
        slot.brick = breakout::Brick::Fire;
    m_run.start(std::make_shared<const breakout::Pack>(breakout::Pack{.path = u"mine.ratpack"_s, .levels = {level}}),
                breakout::Difficulty::Normal);
    click(3);
    playLevel();
}

void PacingPlayer::playClassic()
{
    breakout::Game game(m_random.fork());
    m_seconds += playBall(
        game, false, [&] { return m_bot.aim(game.world()); }, [&game] { return game.isOver(); });
    m_wallet.deposit(game.winnings());
}

void PacingPlayer::playSeries(rps::Character opponent, int games, double secondsPerThrow)
{
    m_series.start(games, rps::Goal::Games, opponent);
    click(2);
    for (int round = 0; round < games; ++round) {
        m_seconds += secondsPerThrow;
        m_series.play(rps::AllThrows[round % 3]);
    }
}

} // namespace ratcade::test
