#include "model/pet/play/lesson.h"

namespace ratcade::pet {

Lesson::Lesson(Care &care, Seed seed, QObject *parent)
    : QObject(parent)
    , m_care(care)
    , m_random(seed)
{
    connect(&care, &Care::chosenChanged, this, &Lesson::stop);
    connect(&care, &Care::dayEnded, this, &Lesson::stop);
}

void Lesson::start(Trick trick)
{
    constexpr std::array<double, Skills::MaxStars> Leeways{0.36, 0.24, 0.15};
    if (m_care.refusalToTeach(trick))
        return;
    m_trick = trick;
    m_leeway = Leeways.at(m_care.rat()->skills.stars[trick]);
    m_verdicts.clear();
    fidget();
}

void Lesson::stop()
{
    if (m_phase != Phase::Off)
        enter(Phase::Off);
}

void Lesson::advance(double seconds)
{
    if (!isRunning())
        return;
    if (m_phase == Phase::Trying)
        m_trySeconds = std::min(m_trySeconds + seconds, tryLength());
    m_secondsLeft -= seconds;
    if (m_secondsLeft > 0)
        return;
    if (m_phase == Phase::Fidgeting)
        enter(Phase::Trying, tryLength());
    else if (m_phase == Phase::Trying)
        judge(Verdict::Late);
    else
        moveOn();
}

void Lesson::reward()
{
    if (m_phase != Phase::Fidgeting && m_phase != Phase::Trying)
        return;
    const double error = m_trySeconds - bestMoment();
    if (std::abs(error) <= m_leeway)
        judge(Verdict::Hit);
    else
        judge(error < 0 ? Verdict::Early : Verdict::Late);
}

void Lesson::enter(Phase phase, double seconds)
{
    m_phase = phase;
    m_secondsLeft = seconds;
    emit phaseChanged(phase);
}

void Lesson::fidget()
{
    m_trySeconds = 0;
    enter(Phase::Fidgeting, m_random.real(0.7, 2));
}

void Lesson::judge(Verdict verdict)
{
    constexpr double PauseSeconds = 1.4;
    m_verdicts.append(verdict);
    enter(Phase::Judged, PauseSeconds);
}

void Lesson::moveOn()
{
    const qsizetype hits = m_verdicts.count(Verdict::Hit);
    if (hits == HitsToPass) {
        m_care.passLesson(m_trick);
        enter(Phase::Passed);
    } else if (m_verdicts.size() - hits > Tries - HitsToPass) {
        enter(Phase::Failed);
    } else {
        fidget();
    }
}

} // namespace ratcade::pet
