#pragma once

#include "core/explain/stepper.h"

/// The schemes of a run up to the playhead, packed into the rows of the timeline's topmost lane.
class SchemeLane {
public:
    struct Entry {
        dramaturg::SchemeSpan span;
        int row = 0;
    };

    std::vector<Entry> entries;
    /// 0 for a world without schemes.
    int rows = 0;

    void follow(const dramaturg::Snapshot& snapshot, bool isNewRun);

private:
    std::uint32_t notes_ = 0;
};
