#include "core/reasons/status_words.h"

#include "core/prose/words.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::string describe_lapse(const World& world, const StatusInstance& applied) {
    if (applied.until == never) {
        return "until it is removed";
    }
    const std::int64_t day = world.date(applied.until).day;
    if (!applied.turn) {
        return applied.phase ? fmt::format("until {} ends on day {}", world.phases[applied.phase].label(), day)
                             : fmt::format("until the end of minute {}", applied.until);
    }
    return fmt::format("until {} has had a turn{}{}", world.things[applied.turn].name,
                       applied.phase ? " in " + world.phases[applied.phase].label() : "",
                       applied.until > applied.given ? fmt::format(" on day {}", day) : "");
}

} // namespace

std::string instance_label(const World& world, const StatusInstance& applied) {
    const std::string name = world.words[applied.status].label();
    return applied.value.is_none() ? name : fmt::format("{} ({})", name, world.in_prose(applied.value));
}

std::string describe_terms(const World& world, const StatusInstance& applied) {
    return fmt::format("from {}, {}", world.show(applied.source), describe_lapse(world, applied));
}

std::string describe_note(const World& world, const StatusNote& note) {
    const StatusInstance applied = StatusInstance::of(note.instance);
    const std::string bearer = capitalised(world.things[applied.bearer].name);
    if (note.what == StatusNote::What::given) {
        return fmt::format("{} gains {}, {}.", bearer, instance_label(world, applied), describe_terms(world, applied));
    }
    return fmt::format("{}’s {}, given in minute {}, {}.", bearer, instance_label(world, applied), applied.given,
                       note.what == StatusNote::What::lapsed ? "lapses" : "is removed");
}

} // namespace dramaturg
