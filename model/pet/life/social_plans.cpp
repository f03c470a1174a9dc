#include "model/pet/life/social_plans.h"

#include "model/pet/life/plans.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

struct SocialInfo
{
    Social id;
    std::array<int, EnumCount<Closeness>> weights; ///< From wary rats to inseparable ones.
    std::optional<Personality> favouredBy;
};

constexpr Table<SocialInfo> Socials{
    {Social::Greet, {4, 3, 1, 1}, Personality::Curious}, {Social::Squabble, {3, 1, 0, 0}},
    {Social::Chase, {0, 3, 3, 2}, Personality::Playful}, {Social::StealFood, {1, 3, 2, 2}, Personality::Curious},
    {Social::Groom, {0, 1, 4, 4}, Personality::Tidy},    {Social::Wrestle, {0, 0, 4, 3}, Personality::Playful},
    {Social::Heap, {0, 0, 1, 4}, Personality::Sleepy},
};

/// Puts plans together in the units of a rat at the place of the meeting.
class Meeting
{
public:
    Meeting(const Habitat &habitat, const Spot &place)
        : m_floor(habitat.floor())
        , m_place(place)
    {
    }

    /// \a forward decides which rat is painted in front.
    Spot at(double across, double forward = 0) const
    {
        return m_floor.spotAt(m_place.ground + QPointF(across * scaleAtDepth(m_place.depth()), forward));
    }

    Plan arrive(double across, double facing, double forward = 0) const
    {
        return {goTo(at(across, forward)), waitForOthers(facing)};
    }

    Plan lap() const
    {
        const QRectF &open = m_floor.openArea;
        const double x = m_place.ground.x();
        const double right = std::min(x + 420, open.right());
        return {goTo({{right, m_place.depth()}}, Run), goTo({{right - 60, open.top() - 20}}, Run),
                goTo({{std::max(x - 420, open.left() - 120), open.top()}}, Run)};
    }

private:
    const Platform &m_floor;
    Spot m_place;
};

QList<Plan> heap(const Meeting &meeting, qsizetype count)
{
    constexpr double Seconds = 16;
    QList<Plan> plans{meeting.arrive(-78, 1, 4) << PlanStep{Sleep, Seconds} << StretchStep,
                      meeting.arrive(60, -1, -2) << PlanStep{Sprawl, Seconds} << StretchStep,
                      meeting.arrive(-14, 1, -8) << PlanStep{PileOn, Seconds} << goTo(meeting.at(-260)),
                      meeting.arrive(170, -1, 8) << PlanStep{Sleep, Seconds} << StretchStep};
    return plans.mid(0, count);
}

} // namespace

Social chooseSocial(Closeness closeness, Personality personality, Random &random)
{
    QList<Social> lots;
    for (const SocialInfo &social : Socials) {
        const int weight = EnumArray<Closeness, int>{social.weights}[closeness];
        lots.insert(0, social.favouredBy == personality ? 2 * weight : weight, social.id);
    }
    return random.pick(lots);
}

QList<Plan> socialPlans(Social social, const Habitat &habitat, const Spot &place, qsizetype count)
{
    const Meeting meeting(habitat, place);
    constexpr PlanStep Hop{Popcorn, 1.18};
    switch (social) {
    case Social::Greet:
        return {meeting.arrive(-128, 1) << PlanStep{Nuzzle, 3.5} << PlanStep{Sit, 2},
                meeting.arrive(128, -1) << PlanStep{Nuzzle, 3.5} << PlanStep{Stand, 2}};
    case Social::Squabble:
        return {meeting.arrive(-84, 1) << PlanStep{Box, 3} << goTo(meeting.at(-260)) << PlanStep{Groom, 2},
                meeting.arrive(84, -1) << PlanStep{Box, 3} << goTo(meeting.at(260)) << PlanStep{Sit, 2}};
    case Social::Chase:
        return {meeting.arrive(-130, 1) << PlanStep{Nudge, 0.5} << meeting.lap() << goTo(meeting.at(-130), Run) << Hop,
                meeting.arrive(130, 1, 2) << meeting.lap() << goTo(meeting.at(130, 2), Run) << Hop};
    case Social::StealFood: {
        const auto withLoot = [](PlanStep step) {
            step.treat = Treat::Carrot;
            return step;
        };
        return {meeting.arrive(-125, 1, 3) << PlanStep{Sniff, 1.6} << PlanStep{Nudge, 0.5}
                                           << withLoot(goTo(meeting.at(-400, 3), Run)) << withLoot({Eat, 3}),
                meeting.arrive(70, -1) << withLoot({Eat, 2}) << PlanStep{Protest, 3.5}};
    }
    case Social::Groom:
        return {meeting.arrive(-70, 1, -4) << PlanStep{GroomOther, 6} << PlanStep{Sit, 2},
                meeting.arrive(62, -1, 3) << PlanStep{Snuggle, 6} << PlanStep{Boggle, 2}};
    case Social::Wrestle:
        return {meeting.arrive(-52, 1, -3) << PlanStep{Pin, 4.5} << Hop << goTo(meeting.at(-230)),
                meeting.arrive(44, -1, 3) << PlanStep{Wriggle, 4.5} << Hop << goTo(meeting.at(230))};
    case Social::Heap:
        return heap(meeting, count);
    }
    return {};
}

} // namespace ratcade::pet
