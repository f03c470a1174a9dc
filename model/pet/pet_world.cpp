#include "model/pet/pet_world.h"

namespace ratcade::pet {

PetWorld::PetWorld(Care &care, Wallet &wallet, Seed seed, QObject *parent)
    : QObject(parent)
    , m_seeds(seed)
    , m_care(care)
    , m_home(care)
    , m_guests(care, m_home, m_seeds.fork())
    , m_surprises(care, m_home, m_guests, wallet, m_seeds.fork())
    , m_lesson(care, m_seeds.fork())
    , m_course(care, m_seeds.fork())
    , m_shows(care, wallet)
{
    connect(&m_home, &Home::changed, this, &PetWorld::changed);
    connect(&m_guests, &Guests::changed, this, &PetWorld::changed);
    connect(&m_surprises, &Surprises::changed, this, &PetWorld::changed);
    connect(&m_course, &Course::changed, this, &PetWorld::changed);
    connect(&m_shows, &Shows::changed, this, &PetWorld::changed);
    connect(&m_photos, &Photos::changed, this, &PetWorld::changed);
    connect(&care, &Care::adopted, this, &PetWorld::checkCalendar);
    connect(&care, &Care::dayEnded, this, &PetWorld::checkCalendar);
    connectDeeds();
}

WorldState PetWorld::state() const
{
    return {m_home.state(), m_guests.met(), m_surprises.state(), m_course.state(), m_shows.rosettes(), m_photos.all()};
}

void PetWorld::restore(const WorldState &state)
{
    m_home.restore(state.home);
    m_guests.restore(state.met);
    m_surprises.restore(state.surprises);
    m_course.restore(state.course);
    m_shows.restore(state.rosettes);
    m_photos.restore(state.photos);
}

void PetWorld::setCalendar(DateSource today, QLocale::Territory territory)
{
    m_today = std::move(today);
    m_territory = territory;
}

void PetWorld::checkCalendar()
{
    if (const QDate date = today(); date.isValid() && m_care.rat())
        m_surprises.comeOn(date, seasonAt(date, m_territory));
}

void PetWorld::finishHandPlay(Deed deed)
{
    m_care.playByHand();
    m_surprises.note(deed);
}

void PetWorld::connectDeeds()
{
    const auto counts = [this](const auto &sender, auto signal, Deed deed) {
        connect(&sender, signal, this, [this, deed] { m_surprises.note(deed); });
    };
    counts(m_care, &Care::treatGiven, Deed::Treat);
    counts(m_care, &Care::stroked, Deed::Stroke);
    counts(m_care, &Care::storyTold, Deed::Story);
    counts(m_care, &Care::dressed, Deed::Dress);
    counts(m_photos, &Photos::added, Deed::Photo);
    counts(m_home, &Home::arranged, Deed::Rearrange);
    counts(m_course, &Course::finished, Deed::Course);
    connect(&m_lesson, &Lesson::phaseChanged, this, [this](Lesson::Phase phase) {
        if (phase == Lesson::Phase::Passed)
            m_surprises.note(Deed::Lesson);
    });
}

} // namespace ratcade::pet
