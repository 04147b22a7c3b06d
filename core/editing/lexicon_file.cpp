#include "core/editing/lexicon_file.h"

#include "core/editing/changes.h"
#include "core/editing/renaming.h"
#include "core/world/file/world_writer.h"
#include "core/world/kinds/catalogue.h"

namespace dramaturg {
namespace {

bool is_of_things(const Pointer& pointer) {
    const Pointer list = pointer.outer(1);
    return list == "/actors" || list == "/props" || list == "/stages" || list == "/groups";
}

/// Visits each top-level definition with the key of its list and its pointer.
void for_each_definition(const Json& document,
                         const std::function<void(const std::string&, const Pointer&, const Json&)>& visit) {
    for (const Field& field : world_shape().fields) {
        const std::string key(field.key);
        const std::vector<Json>& all = list_in(document, key);
        for (std::size_t place = 0; field.holds == Holds::objects && place < all.size(); ++place) {
            visit(key, Pointer() / key / place, all[place]);
        }
    }
}

/// This world's definition of the same kind and id, or null.
const Json& counterpart(const Json& document, const std::string& key, const Json& definition) {
    const Pointer pointer = find_definition(document, key, text_in(definition, "id"));
    return value_at(document, pointer.empty() ? "/-" : pointer);
}

bool is_the_same(const std::string& key, Json own, Json definition) {
    const Shape& shape = *shape_at(Pointer() / key);
    forget_past(own, shape);
    forget_past(definition, shape);
    const std::string id = text_in(own, "id");
    return own.is_object() && (is_travel(id) || write_definition(own, shape) == write_definition(definition, shape));
}

} // namespace

Json extract_lexicons(const Json& document, const Survey& surveyed, std::vector<Pointer> lexicons) {
    std::multimap<Pointer, const Use*> by_holder;
    for (const Use& use : surveyed.uses) {
        by_holder.emplace(use.pointer.outer(2), &use);
    }
    const auto uses_in = [&](const Pointer& pointer) {
        const auto [first, last] = by_holder.equal_range(pointer);
        return std::ranges::subrange(first, last) | std::views::values;
    };
    std::set<Pointer> needed(lexicons.begin(), lexicons.end());
    for (std::vector<Pointer> open = std::move(lexicons); !open.empty();) {
        const Pointer pointer = open.back();
        open.pop_back();
        for (const Use* use : uses_in(is_of_things(pointer) ? "" : pointer)) {
            // An audience, a shared role or a route reads the sockets of its verbs, and does not need them.
            const Pointer target = use->target.outer(2);
            const bool is_shared =
                pointer.is_within("/audiences") || pointer.is_within("/roles") || pointer.is_within("/routes");
            if ((!is_shared || !use->target.passes("sockets")) && needed.insert(target).second) {
                open.push_back(target);
            }
        }
    }
    std::vector<Use> loose;
    for (const Pointer& pointer : needed) {
        for (const Use* use : uses_in(is_of_things(pointer) ? pointer : "")) {
            if (!needed.contains(use->target.outer(2))) {
                loose.push_back(*use);
            }
        }
    }
    Json trimmed = document;
    apply_edit(trimmed, erase_uses(loose));
    Json extract = new_world();
    for_each_definition(trimmed, [&](const std::string& key, const Pointer& pointer, const Json& definition) {
        if (needed.contains(pointer)) {
            extract[key].push_back(definition);
        }
    });
    return extract;
}

std::vector<Clash> find_clashes(const Json& document, const Json& incoming) {
    std::vector<Clash> clashes;
    std::set<std::string> given;
    std::map<Pointer, std::pair<std::set<std::string>, std::set<std::string>>> ids;
    const auto consider = [&](const Pointer& pointer, const Json& definition, bool can_share, bool shares) {
        const std::string id = text_in(definition, "id");
        const Pointer list = pointer.parent();
        if (!ids.contains(list)) {
            ids[list] = {taken_ids(document, list.ends_with("/words") ? "/verbs" : list), taken_ids(incoming, list)};
        }
        auto& [own, taken] = ids[list];
        if (own.contains(id) && !is_travel(id)) {
            taken.insert(own.begin(), own.end());
            taken.insert(given.begin(), given.end());
            clashes.push_back({pointer, id, *given.insert(free_id(taken, id)).first, can_share, shares});
        }
    };
    for_each_definition(incoming, [&](const std::string& key, const Pointer& pointer, const Json& definition) {
        const Json& own = counterpart(document, key, definition);
        if (is_the_same(key, own, definition)) {
            return;
        }
        const bool holds_the_same = std::ranges::all_of(std::array{"type", "of", "from", "to"}, [&](const char* part) {
            return own.is_object() && own.value(part, Json("actor")) == definition.value(part, Json("actor"));
        });
        const bool is_fact = key == "traits" || key == "relations" || key == "phases" || is_of_things(pointer);
        consider(pointer, definition, holds_the_same && key != "word_lists", holds_the_same && is_fact);
        const std::vector<Json>& words = list_in(definition, "words");
        for (std::size_t place = 0; place < words.size(); ++place) {
            consider(pointer / "words" / place, words[place], false, false);
        }
    });
    return clashes;
}

Edit import_definitions(const Json& document, Json incoming, const std::vector<Clash>& clashes) {
    std::map<Pointer, std::string> ids;
    for (const Clash& clash : clashes) {
        if (!clash.shares) {
            ids[clash.pointer] = clash.other_id;
        }
    }
    apply_edit(incoming, rename(incoming, survey(incoming), ids));
    forget_past(incoming, world_shape());
    Edit edit;
    std::map<std::string, std::size_t> added;
    for_each_definition(incoming, [&](const std::string& key, const Pointer& /*pointer*/, const Json& definition) {
        if (counterpart(document, key, definition).is_null()) {
            edit.push_back({Operation::Kind::insert, Pointer() / key / (list_in(document, key).size() + added[key]++),
                            definition});
            set_apart(edit.back().value, document, Pointer() / key);
        }
    });
    return edit;
}

} // namespace dramaturg
