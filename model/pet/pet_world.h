#pragma once

#include "model/common/time_sources.h"
#include "model/pet/course/course.h"
#include "model/pet/course/shows.h"
#include "model/pet/events/surprises.h"
#include "model/pet/home/photos.h"
#include "model/pet/play/lesson.h"

namespace ratcade::pet {

/// All that is saved of a PetWorld, besides what Care keeps.
struct WorldState
{
    HomeState home;
    QList<Variety> met;
    SurprisesState surprises;
    CourseState course;
    Rosettes rosettes{};
    QList<Photo> photos;

    friend bool operator==(const WorldState &, const WorldState &) = default;
};

/// The models around the rats in Care, wired to each other.
class PetWorld : public QObject
{
    Q_OBJECT

public:
    /// \a care and \a wallet must outlive this object.
    PetWorld(Care &care, Wallet &wallet, Seed seed, QObject *parent = nullptr);

    Care &care() { return m_care; }
    Home &home() { return m_home; }
    Guests &guests() { return m_guests; }
    Surprises &surprises() { return m_surprises; }
    Lesson &lesson() { return m_lesson; }
    Course &course() { return m_course; }
    Shows &shows() { return m_shows; }
    Photos &photos() { return m_photos; }
    Seed freshSeed() { return m_seeds.fork(); }

    WorldState state() const;
    /// Call it after Care::restore().
    void restore(const WorldState &state);

    /// Without a calendar, no surprise arrives.
    void setCalendar(DateSource today, QLocale::Territory territory);
    QDate today() const { return m_today ? m_today() : QDate(); }
    /// Tells the surprises that the player is here today. The end of a rat's day does that too.
    void checkCalendar();
    /// A rat has had its fun with a toy in the player's hand.
    void finishHandPlay(Deed deed);

signals:
    /// Follows every change of state().
    void changed();

private:
    void connectDeeds();

    Random m_seeds;
    Care &m_care;
    Home m_home;
    Guests m_guests;
    Surprises m_surprises;
    Lesson m_lesson;
    Course m_course;
    Shows m_shows;
    Photos m_photos;
    DateSource m_today;
    QLocale::Territory m_territory = QLocale::AnyTerritory;
};

} // namespace ratcade::pet
