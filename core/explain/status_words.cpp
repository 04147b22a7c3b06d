#include "core/explain/status_words.h"

#include "core/explain/words.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::string describe_lapse(const World& world, const Affix& affix) {
    if (affix.until == never) {
        return "until it is removed";
    }
    const std::int64_t day = world.date(affix.until).day;
    if (!affix.turn) {
        return affix.phase ? fmt::format("until {} ends on day {}", world.phases[affix.phase].label(), day)
                           : fmt::format("until the end of minute {}", affix.until);
    }
    return fmt::format("until {} has had a turn{}{}", world.things[affix.turn].name,
                       affix.phase ? " in " + world.phases[affix.phase].label() : "",
                       affix.until > affix.given ? fmt::format(" on day {}", day) : "");
}

} // namespace

std::string instance_label(const World& world, const Affix& affix) {
    const std::string name = world.words[affix.status].label();
    return affix.value.is_none() ? name : fmt::format("{} ({})", name, world.in_prose(affix.value));
}

std::string describe_terms(const World& world, const Affix& affix) {
    return fmt::format("from {}, {}", world.show(affix.source), describe_lapse(world, affix));
}

std::string describe_note(const World& world, const StatusNote& note) {
    const Affix affix = Affix::of(note.instance);
    const std::string bearer = capitalised(world.things[affix.bearer].name);
    if (note.what == StatusNote::What::given) {
        return fmt::format("{} gains {}, {}.", bearer, instance_label(world, affix), describe_terms(world, affix));
    }
    return fmt::format("{}’s {}, given in minute {}, {}.", bearer, instance_label(world, affix), affix.given,
                       note.what == StatusNote::What::lapsed ? "lapses" : "is removed");
}

} // namespace dramaturg
