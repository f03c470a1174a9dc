#pragma once

#include "model/pet/home/home.h"
#include "model/pet/life/rat_profile.h"

namespace ratcade::pet {

/// A rat that is staying for a few days.
struct Guest
{
    RatProfile profile;
    QString name;       ///< Of a retired rat. A stranger has none.
    bool isNew = false; ///< Its variety had not been met.
    int lastDay = 0;    ///< By Care::daysKept().
};

/// Every few days a rat comes to stay: a variety whose favourite item is out, or one of the player's retired rats.
/// Randy sells the varieties that have been met.
class Guests : public QObject
{
    Q_OBJECT

public:
    static constexpr int EveryDays = 8;
    static constexpr int StayDays = 3;

    /// \a care and \a home must outlive this object.
    Guests(const Care &care, const Home &home, Seed seed, QObject *parent = nullptr);

    /// In the order in which they were met.
    const QList<Variety> &met() const { return m_met; }
    /// The guest is not saved: meeting it is all that lasts.
    const std::optional<Guest> &guest() const { return m_guest; }
    /// Those whose favourite item is out, met or not.
    QList<Variety> lured() const;
    QList<EarlierRat> retiredRats() const;

    void restore(const QList<Variety> &met);
    /// Has the first variety that has not been met come to stay, lured or not. Returns it, if there is one.
    std::optional<Variety> inviteNewFace();

signals:
    void guestArrived();
    void changed();

private:
    void passDay();
    void welcome(Variety variety);
    void welcome(Guest guest);

    const Care &m_care;
    const Home &m_home;
    Random m_random;
    QList<Variety> m_met;
    std::optional<Guest> m_guest;
};

} // namespace ratcade::pet
