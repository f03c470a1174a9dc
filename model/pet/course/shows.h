#pragma once

#include "model/pet/care.h"

namespace ratcade::pet {

enum class Discipline { Looks, Talent, Agility };
enum class ShowClass { Village, County, National, World };

struct ShowClassInfo
{
    ShowClass id;
    int fromDay; ///< By Care::daysKept().
    Money prize;
    EnumArray<Discipline, int> pointsNeeded;
};

inline constexpr Table<ShowClassInfo> ShowClasses{
    {ShowClass::Village, UnlockDays[Unlock::Shows], {60}, {{55, 3, 18}}},
    {ShowClass::County, 70, {120}, {{78, 7, 36}}},
    {ShowClass::National, 160, {250}, {{91, 12, 60}}},
    {ShowClass::World, 320, {500}, {{98, 18, 90}}},
};

/// How many classes of each discipline have been won. They are won in order.
using Rosettes = EnumArray<Discipline, int>;

/// Shows are free to enter and leave nothing to chance. Each rosette is won, and paid, once.
class Shows : public QObject
{
    Q_OBJECT

public:
    /// Both must outlive this object.
    Shows(const Care &care, Wallet &wallet, QObject *parent = nullptr);

    /// Looks: a fifth each of health and happiness, two fifths of the bond, and the style of the clothes.
    /// Talent: the stars from lessons. Agility: the hardest course that was run without a fault.
    static int pointsOf(const Rat &rat, Discipline discipline);

    const Rosettes &rosettes() const { return m_rosettes; }
    /// Empty once all are won.
    std::optional<ShowClass> nextClass(Discipline discipline) const;
    std::optional<Refusal> refusalToEnter(Discipline discipline) const;

    void restore(const Rosettes &rosettes);
    /// Enters the chosen rat for the next class, and returns whether it won.
    bool enter(Discipline discipline);

signals:
    void won();
    void changed();

private:
    const Care &m_care;
    Wallet &m_wallet;
    Rosettes m_rosettes{};
};

} // namespace ratcade::pet
