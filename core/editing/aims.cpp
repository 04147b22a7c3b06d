#include "core/editing/aims.h"

#include <nlohmann/json.hpp>

namespace dramaturg {

std::optional<Json> directed_toward(Json document, const std::string& id) {
    Json aim;
    if (const Pointer pattern = find_definition(document, "patterns", id); !pattern.empty()) {
        aim = only_keys(value_at(document, pattern), {"id", "name"});
        aim["pattern"] = id;
    } else if (const Pointer own = find_definition(document, "aims", id); !own.empty()) {
        aim = value_at(document, own);
        aim.erase("active");
    } else {
        return std::nullopt;
    }
    document["aims"] = Json::array({std::move(aim)});
    return document;
}

std::vector<AimName> names_of_aim(const World& declared, const Json& aim) {
    std::vector<AimName> names;
    const PatternId pattern = declared.patterns.find(text_in(aim, "pattern"));
    for (const Pattern::Name& name :
         pattern ? std::span(declared.patterns[pattern].names) : std::span<const Pattern::Name>()) {
        AimName one{name.id, {}};
        const auto offer = [&](const auto& table) {
            for (const auto id : table.ids()) {
                if (!table[id].pointer.empty() && declared.fits(Value(id), name.type)) {
                    one.choices.push_back({table[id].id, table[id].label(), table[id].pointer});
                }
            }
        };
        offer(declared.things);
        offer(declared.words);
        if (!name.is_step && !name.id.empty() && !one.choices.empty()) {
            names.push_back(std::move(one));
        }
    }
    return names;
}

} // namespace dramaturg
