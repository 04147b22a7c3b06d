#pragma once

#include "tests/support/author.h"

#include <span>

/// A way to bring a new window to one of the manual's pictures.
struct ManualScene {
    const char* name;
    void (*reach)(const Author&);
};

std::span<const ManualScene> manualScenes();
