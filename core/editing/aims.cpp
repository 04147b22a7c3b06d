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

namespace {

/// The types that a socket has among a step's verbs.
std::vector<Type> types_of_socket(const World& declared, const PatternStep& step, const std::string& socket) {
    std::vector<Type> types(socket == "stage" ? 1 : 0, Type{Sort::stage});
    std::set<std::pair<Sort, std::uint32_t>> seen;
    for (const Verb& verb : declared.verbs) {
        const std::optional<std::uint32_t> place = verb.place_of(socket);
        if (!place || (!step.verbs.empty() && std::ranges::count(step.verbs, verb.id) == 0)) {
            continue;
        }
        if (const Type type = verb.sockets[*place].type.item(); seen.emplace(type.sort, type.words.index).second) {
            types.push_back(type);
        }
    }
    return types;
}

/// The same, for each socket to which a pattern binds a name. The name's word must fit one of each.
std::vector<std::vector<Type>> types_of_name(const World& declared, const Pattern& pattern, const Pattern::Name& name) {
    std::vector<std::vector<Type>> all{{name.type}};
    for (const PatternStep& step : pattern.steps) {
        for (const EventTest::Binding& binding : step.cast) {
            if (!step.pattern && &pattern.names[binding.name] == &name) {
                all.push_back(types_of_socket(declared, step, binding.socket));
            }
        }
    }
    return all;
}

} // namespace

std::vector<AimName> names_of_aim(const World& declared, const Json& aim) {
    std::vector<AimName> names;
    const PatternId pattern = declared.patterns.find(text_in(aim, "pattern"));
    for (const Pattern::Name& name :
         pattern ? std::span(declared.patterns[pattern].names) : std::span<const Pattern::Name>()) {
        AimName one{name.id, {}};
        const std::vector<std::vector<Type>> wanted = types_of_name(declared, declared.patterns[pattern], name);
        const auto offer = [&](const auto& table) {
            for (const auto id : table.ids()) {
                const auto fits_any = [&](const std::vector<Type>& types) {
                    return std::ranges::any_of(types, [&](Type type) { return declared.fits(Value(id), type); });
                };
                if (!table[id].pointer.empty() && std::ranges::all_of(wanted, fits_any)) {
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
