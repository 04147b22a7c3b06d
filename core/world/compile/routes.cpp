#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"

namespace dramaturg {
namespace {

Route compile_route(Draft& draft, VerbId verb, const Definition& definition, bool any_socket) {
    Route route;
    static_cast<Named&>(route) = definition.named();
    Setting setting{.asker = route.hash, .verb = verb, .performed = true, .any_socket = any_socket};
    const auto expression = [&](std::string_view key, Sort sort) {
        return compile_expression(draft, definition, key, setting, {sort});
    };
    route.from = expression("from", Sort::thing);
    route.to = expression("to", Sort::thing);
    route.limit = expression("limit", Sort::number);
    route.limits_plan = expression("limits_plan", Sort::flag);
    route.keeps_length = expression("keeps_length", Sort::flag);
    setting.routing = Setting::Routing::at_stop;
    route.at_stop = compile_statements(draft, definition, "at_stop", setting);
    setting.routing = Setting::Routing::on_landing;
    route.on_landing = compile_statements(draft, definition, "on_landing", setting);
    route.fizzled = draft.outcome("fizzled").value_or(0);
    return route;
}

} // namespace

void compile_routes(Draft& draft) {
    // A route with errors of its own has no definition here.
    Directory<std::optional<Definition>> routes;
    for (const Definition& definition : draft.file.children("routes")) {
        const std::size_t known = draft.problems.size();
        compile_route(draft, depart_for, definition, true);
        draft.claim(routes, definition.named(),
                    draft.error_since(known).empty() ? std::optional(definition) : std::nullopt);
    }
    for (const auto& entry : draft.verbs) {
        const VerbId verb = entry.first;
        for (const Mention& mention : is_travel(verb) ? std::vector<Mention>() : entry.second.mentions("route")) {
            const std::optional<Definition>* found = draft.find(routes, mention, "route");
            if (found == nullptr || !found->has_value()) {
                continue;
            }
            const Definition& route = **found;
            if (!route.has("to") && draft.world.verbs[verb].object == 0) {
                draft.error(mention, "The route makes for the verb’s object, and this verb has none. Add a socket, or "
                                     "give the route a “to”.");
                continue;
            }
            draft.fit_to(verb, mention, "route",
                         [&] { draft.world.verbs[verb].route = compile_route(draft, verb, route, false); });
        }
    }
}

} // namespace dramaturg
