#include "core/editing/foreign_verbs.h"

#include "core/world/kinds/catalogue.h"
#include "core/world/world.h"

#include <nlohmann/json.hpp>

namespace dramaturg {

std::string verb_that_world_lacks(const Json& world, const Json& pattern) {
    const Json& verbs = list_in(world, "verbs");
    for (const Json& step : list_in(pattern, "events")) {
        std::string verb = text_in(step, "verb");
        if (!verbs.empty() && !verb.empty() && !is_travel(verb) &&
            std::ranges::none_of(verbs, [&](const Json& own) { return text_in(own, "id") == verb; })) {
            return verb;
        }
    }
    return {};
}

} // namespace dramaturg
