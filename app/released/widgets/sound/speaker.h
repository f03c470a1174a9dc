#pragma once

// The released path of what MainWindow's constructor takes.

#include "app/sound/speaker.h"
