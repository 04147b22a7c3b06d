#include "core/editing/changes.h"

#include "core/editing/renaming.h"
#include "core/editing/scheme_tree.h"
#include "core/formats/scott_adams/authoring.h"
#include "core/world/file/world_file.h"
#include "core/world/kinds/catalogue.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::string colour_name(std::size_t place) { return std::string(shape_at("/actors")->find("colour")->choices[place]); }

/// The shape's own, with whatever depends on the rest of the world.
Json starter(const Json& document, const Pointer& list) {
    const Shape& shape = *shape_at(list);
    const std::string_view noun = shape.noun;
    Json made = Json::parse(shape.starter);
    const std::vector<Json>& stages = list_in(document, "stages");
    const std::size_t count = value_at(document, list).size();
    if ((noun == "actor" || noun == "prop") && !stages.empty()) {
        made["stage"] = text_in(stages[0], "id");
    }
    if (noun == "prop") {
        scott::make_portable(document, made);
    } else if (noun == "actor") {
        made["colour"] = colour_name(colour_of(made, count));
    } else if (noun == "stage" && !stages.empty()) {
        constexpr int spacing = 4;
        const auto x = [](const Json& stage) { return number_in(stage, "x"); };
        made["x"] = static_cast<std::int64_t>(x(std::ranges::max(stages, {}, x))) + spacing;
    } else if (noun == "storyboard" || noun == "goal") {
        // Where the others have a lexicon, every verb would be too many.
        for (const Json& other : list_in(document, list.last())) {
            made.update(only_keys(other, {"lexicon"}));
        }
    } else if (noun == "status" && count > 0) {
        made = only_keys(value_at(document, list).back(), {"slot"});
    } else if (noun == "past_event") {
        const std::string verb = list_definitions(document, "verb")[0].id;
        made = {{"verb", verb}, {"with", refill(document, list / count, verb)}};
        if (verb == "depart_for") {
            made["with"]["destination"] = "@nowhere";
        }
    } else if (noun == "exclusion") {
        std::vector<Json> steps = list_in(value_at(document, list.parent()), "events");
        std::erase_if(steps, is_loose_step);
        made = {{"after", steps.empty() ? "" : text_in(steps.front(), "id")},
                {"before", steps.empty() ? "" : text_in(steps.back(), "id")}};
    }
    return made;
}

} // namespace

bool is_loose_step(const Json& step) {
    return value_at(step, "/optional") == true || !value_at(step, "/many").is_null();
}

Json new_world() { return {{"format", world_format}, {"version", world_version}}; }

Edit add_definition(const Json& document, const Pointer& list, const Json& given) {
    const Shape& shape = *shape_at(list);
    Json made = starter(document, list);
    made.update(given);
    if (const std::string wish = text_in(given, "id"); shape.find("id") != nullptr && !is_travel(wish)) {
        made["id"] = free_id(
            taken_ids(document, list),
            wish.empty() ? fmt::format("new_{}", shape.noun == "scheme_parameter" ? "parameter" : shape.noun) : wish);
    }
    set_apart(made, document, list);
    const Json& others = value_at(document, list);
    Edit edit{{Operation::Kind::insert, list / (others.is_array() ? others.size() : 0), made}};
    // Until there is a stage, actors have had nowhere else to be.
    if (shape.noun == "stage" && others.empty()) {
        const std::vector<Json>& actors = list_in(document, "actors");
        for (std::size_t place = 0; place < actors.size(); ++place) {
            if (actors[place].is_object() && !actors[place].contains("stage")) {
                edit.push_back({Operation::Kind::set, Pointer("/actors") / place / "stage", made["id"]});
            }
        }
    }
    return edit;
}

Edit duplicate_definition(const Json& document, const Pointer& pointer) {
    const Pointer list = pointer.parent();
    Json copy = value_at(document, pointer);
    std::set<std::string> taken = taken_ids(document, list);
    const auto rename_copy = [&](Json& definition) {
        if (const std::string id = text_in(definition, "id"); !id.empty()) {
            definition["id"] = *taken.insert(free_id(taken, id)).first;
        }
    };
    forget_past(copy, *shape_at(list));
    rename_copy(copy);
    if (list == "/word_lists" && !list_in(copy, "words").empty()) {
        taken = taken_ids(document, pointer / "words");
        std::ranges::for_each(copy["words"], rename_copy);
    }
    set_apart(copy, document, list);
    if (const std::string name = text_in(copy, "name"); !name.empty()) {
        copy["name"] = name + " 2";
    }
    if (list == "/actors" && copy.is_object()) {
        copy["colour"] = colour_name(colour_of({}, list_in(document, "actors").size()));
    } else if (list == "/stages" && copy.is_object()) {
        copy.update(starter(document, list));
    }
    return {{Operation::Kind::insert, list / (pointer.place() + 1), copy}};
}

Edit remove_definition(const Survey& surveyed, const Pointer& pointer) {
    std::vector<Use> uses = uses_of(surveyed, pointer);
    std::erase_if(uses, std::not_fn(goes_with_target));
    return erase_uses(uses, {pointer});
}

std::vector<std::size_t> turn_order(const Json& document) {
    std::vector<std::pair<double, std::size_t>> ranked;
    for (const Json& actor : list_in(document, "actors")) {
        ranked.emplace_back(-number_in(actor, "priority"), ranked.size());
    }
    std::ranges::sort(ranked);
    const auto places = std::views::values(ranked);
    return {places.begin(), places.end()};
}

Edit move_in_turn_order(const Json& document, std::size_t from, std::size_t to) {
    const std::vector<Json>& actors = list_in(document, "actors");
    const std::vector<std::size_t> order = turn_order(document);
    if (from == to || std::max(from, to) >= order.size()) {
        return {};
    }
    const std::size_t mover = order[from];
    const std::size_t passed = order[to];
    // Among equal priorities the list decides, so the mover goes next to the one passed, on the far side.
    const std::size_t place = passed - (mover < passed ? 1 : 0) + (from < to ? 1 : 0);
    Edit edit;
    if (const double priority = number_in(actors[passed], "priority");
        priority != number_in(actors[mover], "priority")) {
        edit.push_back({Operation::Kind::set, Pointer("/actors") / mover / "priority", priority});
    }
    for (std::size_t shifted = std::min(mover, place); shifted <= std::max(mover, place); ++shifted) {
        if (!actors[shifted].contains("colour")) {
            edit.push_back(
                {Operation::Kind::set, Pointer("/actors") / shifted / "colour", colour_name(colour_of({}, shifted))});
        }
    }
    edit.push_back({Operation::Kind::move, Pointer("/actors") / mover, place});
    return edit;
}

Edit join_stages(const Json& document, const Pointer& from, const Pointer& to, bool both_ways) {
    Edit edit = both_ways ? join_stages(document, to, from, false) : Edit();
    const std::string id = text_in(value_at(document, to), "id");
    const std::vector<Json>& exits = list_in(value_at(document, from), "exits");
    if (from != to && std::ranges::none_of(exits, [&](const Json& exit) { return text_in(exit, "to") == id; })) {
        edit.push_back({Operation::Kind::insert, from / "exits" / exits.size(), {{"to", id}}});
        scott::name_exit(document, value_at(document, from), value_at(document, to), edit.back().value);
    }
    return edit;
}

std::optional<Fix> fix_for(const Json& document, const Diagnostic& problem) {
    const Json& value = value_at(document, problem.pointer);
    if (!problem.belongs_before.empty()) {
        return Fix{fmt::format("Move it above “{}”", label_of(value_at(document, problem.belongs_before))),
                   {{Operation::Kind::move, problem.pointer, problem.belongs_before.place()}}};
    }
    if (problem.of_key &&
        (!problem.suggestion || value_at(document, problem.pointer.parent()).contains(*problem.suggestion))) {
        return Fix{"Remove it", {{Operation::Kind::erase, problem.pointer}}};
    }
    if (!problem.suggestion) {
        return std::nullopt;
    }
    std::string text = *problem.suggestion;
    const std::string label = text.empty() ? "Remove it" : fmt::format("Change to “{}”", text);
    if (problem.span) {
        std::string script = value.is_string() ? value.get<std::string>() : value.dump();
        if (problem.span->end > script.size()) {
            return std::nullopt;
        }
        text = script.replace(problem.span->start, problem.span->end - problem.span->start, text);
    }
    return Fix{label, {{problem.of_key ? Operation::Kind::rekey : Operation::Kind::set, problem.pointer, text}}};
}

} // namespace dramaturg
