#pragma once

#include "model/pet/pet_world.h"
#include "widgets/pet/events/moment_card.h"

#include <QCoreApplication>

namespace ratcade::pet {

/// The scenes of a rat's life.
class Moments
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::pet::Moments)

public:
    /// Adds a moment to \a card for all that deserves one in \a world, for as long as the card lives.
    static void follow(PetWorld &world, MomentCard &card);

    static Moment ofMilestone(const Milestone &milestone, const Care &care);
    static Moment ofFarewell(const EarlierRat &rat);
    static Moment ofGuest(const Guest &guest, const Rat &host);
    static Moment ofWish(Surprise wish, const Rat &rat);
    static Moment ofVet(const Rat &rat);

private:
    static Moment ofArrival(const Rat &rat);
    static Moment ofAge(const Rat &rat);
    static Moment ofTrick(Trick trick, const Rat &rat);
    static Moment ofFriendship(Closeness closeness, const Rat &one, const Rat &other);
    static Moment ofUnlock(Unlock unlock, const Rat &rat);
};

} // namespace ratcade::pet
