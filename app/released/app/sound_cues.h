#pragma once

// The released path of what a program calls beside making a MainWindow.

#include "app/sound/sound_cues.h"
