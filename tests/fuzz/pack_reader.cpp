// A libFuzzer target for the pack readers. docs/robustness.md gives the commands.

#include "model/levels/pack_reader.h"
#include "model/breakout/arcade/level_simulation.h"

#include <cstdlib>

using namespace ratcade;
using namespace ratcade::breakout;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const PackResult result =
        readPack(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)), {});
    const auto *pack = std::get_if<Pack>(&result);
    if (!pack)
        return 0;

    // Whatever was accepted must also be fit to play.
    Random random(Seed{1});
    const Level &level = pack->levels.constLast();
    if (level.rows() < 1 || level.rows() > Level::MaxRows || level.columns > Level::MaxColumns)
        std::abort();
    LevelSimulation simulation(LevelState::of(level, random), Difficulty::Normal);
    simulation.step();
    return 0;
}
