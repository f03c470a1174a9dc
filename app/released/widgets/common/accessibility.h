#pragma once

// The released path of what a program calls beside making a MainWindow.

#include "widgets/controls/accessibility.h"
