#include "core/engine/view.h"

#include "core/engine/engine.h"

namespace dramaturg {

StoryView::StoryView(const Engine& engine) : world(engine.world), state(engine.state), engine_(engine) {}

StoryView StoryView::as_of(Minute minute) const {
    StoryView held = *this;
    held.as_of_ = minute;
    return held;
}

ThingId StoryView::player() const { return engine_.player; }

const Sketch& StoryView::cued(std::size_t place) const { return engine_.cued[place]; }

std::span<const Plan> StoryView::at_once() const { return engine_.at_once; }

Engine StoryView::scratch_engine() const { return engine_; }

} // namespace dramaturg
