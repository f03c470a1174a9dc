#include "model/pet/life/photo_scene.h"

namespace ratcade::pet {

Photo photograph(const CageSimulation &simulation, CageSize cage)
{
    Photo photo{.cage = cage, .items = simulation.habitat().items()};
    for (const RatId id : simulation.ratIds()) {
        const RatState &state = simulation.state(id);
        const PlanStep &step = state.step;
        photo.rats.append({.profile = simulation.profile(id),
                           .spot = {state.spot.ground.toPoint(), std::round(state.spot.height), state.spot.surface},
                           .facesLeft = state.facing < 0,
                           .behaviour = step.behaviour == Behaviour::ThrowPaw ? Behaviour::Sit : step.behaviour,
                           .milliseconds = qRound(std::min(state.stepSeconds * 1000, double{Photo::MaxMilliseconds})),
                           .item = step.item ? std::optional(step.item->kind) : std::nullopt,
                           .trick = step.trick});
    }
    return photo;
}

CageSimulation simulationOf(const Photo &photo)
{
    Habitat habitat = emptyCage(photo.cage);
    for (const Item &item : photo.items)
        habitat.putItem(item.kind, item.spot);
    CageSimulation simulation(habitat, Seed{});
    for (int number = 0; const CaughtRat &rat : photo.rats) {
        const PlanStep step{.behaviour = rat.behaviour,
                            .mood = rat.profile.mood,
                            .item = rat.item ? habitat.findItem(*rat.item) : std::nullopt,
                            .trick = rat.trick};
        simulation.addPosedRat(RatId{number++}, rat.profile,
                               {.spot = rat.spot,
                                .facing = rat.facesLeft ? -1.0 : 1.0,
                                .step = step,
                                .stepSeconds = rat.milliseconds / 1000.0,
                                .isHeld = true});
    }
    return simulation;
}

} // namespace ratcade::pet
