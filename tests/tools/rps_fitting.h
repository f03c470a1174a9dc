#pragma once

#include "model/rps/network.h"
#include "tests/tools/recorded_games.h"

namespace ratcade::rps {

/// The weights under which the people's throws in \a recordings are likeliest. The same games give the same weights.
Weights fitWeights(const QList<Recording> &recordings);

/// The text of model/rps/fitted_weights.inc. It holds fitted weights exactly.
QByteArray sourceOf(const Weights &weights);

} // namespace ratcade::rps
