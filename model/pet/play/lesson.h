#pragma once

#include "model/pet/care.h"

namespace ratcade::pet {

/// Teaches the chosen rat a trick. The rat fidgets, tries the trick, and learns from a reward that comes at its best
/// moment. A lesson is not saved, and failing or stopping one costs nothing.
class Lesson : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Off, Fidgeting, Trying, Judged, Passed, Failed };
    enum class Verdict { Early, Hit, Late };

    static constexpr int Tries = 5;
    static constexpr int HitsToPass = 3;
    /// Time for the player to see the try coming.
    static constexpr double RunUpSeconds = 0.8;

    /// \a care must outlive this object.
    Lesson(Care &care, Seed seed, QObject *parent = nullptr);

    Phase phase() const { return m_phase; }
    bool isRunning() const
    {
        return m_phase == Phase::Fidgeting || m_phase == Phase::Trying || m_phase == Phase::Judged;
    }
    Trick trick() const { return m_trick; }
    const QList<Verdict> &verdicts() const { return m_verdicts; }

    // In seconds from the start of a try, its run-up included.
    double trySeconds() const { return m_trySeconds; }
    double tryLength() const { return RunUpSeconds + Tricks[m_trick].seconds; }
    double bestMoment() const { return RunUpSeconds + Tricks[m_trick].peakSecond; }
    /// How far from the best moment a reward still counts. It narrows with each star.
    double leeway() const { return m_leeway; }

    /// Does nothing if Care would refuse it.
    void start(Trick trick);
    void stop();
    void advance(double seconds);
    void reward();

signals:
    void phaseChanged(ratcade::pet::Lesson::Phase phase);

private:
    void enter(Phase phase, double seconds = 0);
    void fidget();
    void judge(Verdict verdict);
    void moveOn();

    Care &m_care;
    Random m_random;
    Phase m_phase = Phase::Off;
    Trick m_trick = Trick::Spin;
    QList<Verdict> m_verdicts;
    double m_leeway = 0;
    double m_secondsLeft = 0;
    double m_trySeconds = 0;
};

} // namespace ratcade::pet
