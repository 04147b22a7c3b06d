#include "core/world/kinds/catalogue.h"

#include "core/syntax/names.h"
#include "core/world/compile/audiences.h"
#include "core/world/compile/checker.h"
#include "core/world/file/definition.h"
#include "core/world/kinds/kind.h"

#include <nlohmann/json.hpp>
#include <ranges>

namespace dramaturg {
namespace {

void add_listed(std::vector<Listed>& all, const std::vector<Json>& definitions, const Pointer& list) {
    for (std::size_t place = 0; place < definitions.size(); ++place) {
        all.push_back(
            {text_in(definitions[place], "id"), label_of(definitions[place]), list.empty() ? "" : list / place});
    }
}

bool shares_ids(std::string_view key) { return key == "words" || kind_at(Pointer() / key).shares_ids; }

} // namespace

const Shape* shape_at(const Pointer& pointer) {
    const Shape* shape = &world_shape();
    bool at_entry = false;
    for (const std::string& key : pointer.keys()) {
        if (std::exchange(at_entry, false)) {
            continue;
        }
        const Field* field = shape->find(key);
        if (field == nullptr || field->shape == nullptr) {
            return nullptr;
        }
        shape = field->shape;
        at_entry = field->holds != Holds::object;
    }
    return shape;
}

std::string label_of(const Json& definition) {
    const std::string name =
        text_in(definition, definition.contains("id") || !definition.contains("word") ? "name" : "word");
    return name.empty() ? to_words(text_in(definition, "id")) : name;
}

Pointer find_definition(const Json& document, std::string_view list, std::string_view id) {
    const std::vector<Json>& all = list_in(document, list);
    const auto found =
        std::ranges::find_if(all, [&](const Json& definition) { return text_in(definition, "id") == id; });
    return found == all.end() ? "" : Pointer() / list / static_cast<std::size_t>(found - all.begin());
}

std::vector<Listed> list_definitions(const Json& document, std::string_view what) {
    std::vector<Listed> all;
    const auto add_list = [&](const std::string& key) { add_listed(all, list_in(document, key), Pointer() / key); };
    if (what == "thing") {
        std::ranges::for_each(std::array{"actors", "props", "stages", "groups"}, add_list);
    } else if (what == "plan") {
        all = list_definitions(document, "verb");
        add_list("schemes");

    } else if (what == "type") {
        for (const std::string_view id : built_in_type_ids()) {
            all.push_back({std::string(id), std::string(id)});
        }
        add_list("word_lists");
        if (!list_in(document, "statuses").empty() && find_definition(document, "word_lists", "status").empty()) {
            all.push_back({"status", "status"});
        }
    }
    for (const DefinitionKind& kind : definition_kinds()) {
        if (kind.shape->noun == what) {
            add_list(std::string(kind.key));
        }
    }
    if (what == "audience") {
        add_listed(all, stock_audiences().get_ref<const Json::array_t&>(), "");
    } else if (what == "stage") {
        all.push_back({"nowhere", "nowhere"});
    } else if (what == "verb" && find_definition(document, "verbs", "depart_for").empty()) {
        all.push_back({"depart_for", "depart for"});
    }
    return all;
}

std::vector<Listed> list_values(const Json& document, std::string_view type) {
    const Pointer words = find_definition(document, "word_lists", type);
    if (words.empty()) {
        return list_definitions(document, type);
    }
    std::vector<Listed> all;
    add_listed(all, list_in(value_at(document, words), "words"), words / "words");
    return all;
}

namespace {

std::set<std::string> ids_beside(const Json& document, const Pointer& list, std::string (*id_of)(const Json&)) {
    const auto add_ids = [id_of](std::set<std::string>& ids, const std::vector<Json>& definitions) {
        std::ranges::transform(definitions, std::inserter(ids, ids.end()), id_of);
    };
    const std::string key = list.last();
    std::set<std::string> ids;
    add_ids(ids, list_in(value_at(document, list.parent()), key));
    if (shares_ids(key)) {
        ids.insert({"fate", "nowhere", "depart_for", "arrive_at"});
        for (const DefinitionKind& other : definition_kinds() | std::views::filter(&DefinitionKind::shares_ids)) {
            add_ids(ids, list_in(document, other.key));
        }
        for (const Json& words : list_in(document, "word_lists")) {
            add_ids(ids, list_in(words, "words"));
        }
    } else if (key == "relations" || key == "rules" || key == "phrases") {
        ids.insert({"passable", "member"});
        for (const char* const callables : {"relations", "rules", "phrases"}) {
            add_ids(ids, list_in(document, callables));
        }
    } else if (key == "audiences") {
        add_ids(ids, stock_audiences().get_ref<const Json::array_t&>());
    } else if (key == "word_lists") {
        std::ranges::for_each(built_in_type_ids(), [&](std::string_view id) { ids.emplace(id); });
    } else if (key == "sockets" || (key == "parameters" && list.is_inside("/schemes"))) {
        ids.insert({"subject", "page", "minute", "verb", "stage", "outcome"});
    }
    return ids;
}

} // namespace

std::set<std::string> taken_ids(const Json& document, const Pointer& list) {
    return ids_beside(document, list, [](const Json& definition) { return text_in(definition, "id"); });
}

void forget_past(Json& definition, const Shape& shape) {
    for_each_object(definition, shape, [](Json& object, const Shape& /*shape*/) {
        object.erase("first_id");
        object.erase("former_names");
    });
}

void set_apart(Json& newcomer, const Json& document, const Pointer& list) {
    std::set<std::string> taken = ids_beside(document, list, first_id_of);
    if (const std::string first = first_id_of(newcomer); taken.contains(first) && !is_travel(first) && !first.empty()) {
        taken.merge(taken_ids(document, list));
        newcomer["first_id"] = free_id(taken, first);
    }
    if (list == "/word_lists" && !list_in(newcomer, "words").empty()) {
        std::ranges::for_each(newcomer["words"], [&](Json& word) { set_apart(word, document, "/statuses"); });
    }
}

std::string free_id(const std::set<std::string>& taken, const std::string& wish) {
    std::string id = wish;
    for (int number = 2; taken.contains(id); ++number) {
        id = wish + "_" + std::to_string(number);
    }
    return id;
}

std::size_t colour_of(const Json& actor, std::size_t listed) {
    const auto palette = shape_at("/actors")->find("colour")->choices;
    const auto found = std::ranges::find(palette, text_in(actor, "colour"));
    return found == palette.end() ? listed % palette.size() : static_cast<std::size_t>(found - palette.begin());
}

Json only_keys(const Json& definition, std::initializer_list<const char*> keys) {
    Json kept = Json::object();
    for (const char* const key : keys) {
        if (definition.contains(key)) {
            kept[key] = definition[key];
        }
    }
    return kept;
}

Json setting_of(const Json& document) {
    Json world = only_keys(document, {"format", "version", "protagonist", "traits", "relations", "rules", "word_lists",
                                      "stages", "actors", "props", "backstory", "statuses", "patterns"});
    for (const Json& group : list_in(document, "groups")) {
        world["groups"].push_back(only_keys(group, {"id", "members", "traits", "relations"}));
    }
    for (const Json& phase : list_in(document, "phases")) {
        world["phases"].push_back(only_keys(phase, {"id", "minutes"}));
    }
    for (const Json& verb : list_in(document, "verbs")) {
        Json stub = only_keys(verb, {"id", "tags"});
        for (const Json& socket : list_in(verb, "sockets")) {
            stub["sockets"].push_back(only_keys(socket, {"id", "type", "many"}));
        }
        world["verbs"].push_back(std::move(stub));
    }
    return world;
}

bool mentions_words(const Json& value, std::string_view words) {
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        return !text.starts_with("data:image/") && in_small_letters(text).find(words) != std::string::npos;
    }
    return value.is_structured() &&
           std::ranges::any_of(value, [&](const Json& part) { return mentions_words(part, words); });
}

} // namespace dramaturg
