#pragma once

#include "core/explain/stepper.h"

/// The instances of statuses in a run up to the playhead, packed into rows under their bearers' lanes.
class StatusRows {
public:
    struct Span {
        dramaturg::Value instance;
        dramaturg::Minute given = 0;
        /// The minute in which it went.
        dramaturg::Minute gone = dramaturg::never;
        int row = 0;
    };
    struct Bearer {
        /// In the order in which they were given.
        std::vector<Span> spans;
        /// The places of those that have not gone.
        std::vector<std::size_t> open;
        /// For each row, the place of its newest span.
        std::vector<std::size_t> rows;
    };

    void follow(const dramaturg::Snapshot& snapshot, bool isNewRun);
    [[nodiscard]] const Bearer& of(dramaturg::ThingId thing) const;

private:
    void take(const dramaturg::StatusNote& note);

    std::map<dramaturg::ThingId, Bearer> bearers_;
    std::uint32_t notes_ = 0;
};
