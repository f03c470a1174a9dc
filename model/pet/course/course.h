#pragma once

#include "model/pet/care.h"
#include "model/pet/course/layout.h"

namespace ratcade::pet {

/// One step of a run, on to \a square.
struct Stride
{
    QPoint square;
    double seconds = 0;
    bool isFumbled = false;
    bool isWrongTurn = false; ///< It leaves the way to the goal.
};

struct CourseRun
{
    RatId rat{};
    QList<Stride> strides;

    double seconds() const;
    int faults() const;
};

/// What one rat knows of the present layout.
struct Runner
{
    static constexpr int MaxMemory = 3;
    static constexpr int MaxTimes = 12;
    static constexpr int MaxTenths = 9999;

    RatId rat{};
    CourseLayout::Grid<int> memory{}; ///< How sure it is of the way on from each square.
    QList<int> tenths;                ///< The times of its latest runs, the oldest first.

    friend bool operator==(const Runner &, const Runner &) = default;
};

struct CourseState
{
    CourseLayout layout = CourseLayout::example();
    QList<Runner> runners;

    friend bool operator==(const CourseState &, const CourseState &) = default;
};

/// The course that the player builds, and that each rat learns run by run. It takes no day.
class Course : public QObject
{
    Q_OBJECT

public:
    /// \a care must outlive this object.
    Course(Care &care, Seed seed, QObject *parent = nullptr);

    const CourseState &state() const { return m_state; }
    const CourseLayout &layout() const { return m_state.layout; }
    /// Of the chosen rat.
    Runner runner() const;
    /// NoRoom stands for a goal that cannot be reached.
    std::optional<Refusal> refusalToRun() const;

    void restore(const CourseState &state);
    /// After any change, the rats must learn the way again. They keep their practice at the obstacles.
    void build(const CourseLayout &layout);
    /// A run of the chosen rat, which teaches it nothing until it is given to finish(). Requires no refusal.
    CourseRun planRun();
    /// Requires a \a run of the present layout. Does nothing if another rat has been chosen.
    void finish(const CourseRun &run);

signals:
    void finished();
    void changed();

private:
    Stride strideTo(QPoint square);

    Care &m_care;
    Random m_random;
    CourseState m_state;
};

} // namespace ratcade::pet
