#include "core/editing/scheme_tree.h"

#include "core/world/kinds/catalogue.h"

namespace dramaturg {
namespace {

std::span<const std::string_view> step_kind_ids() { return shape_at("/schemes/0/steps")->find("kind")->choices; }

void add_lines(std::vector<TreeLine>& lines, const Json& owner, const Pointer& pointer, const std::string& key,
               int depth) {
    const Pointer list = pointer / key;
    for (std::size_t place = 0; const Json& step : list_in(owner, key)) {
        const Pointer own = list / place++;
        lines.push_back({TreeLine::Kind::step, own, depth});
        if (step_takes(kind_of_step(step), "steps")) {
            add_lines(lines, step, own, "steps", depth + 1);
        }
        if (step_takes(kind_of_step(step), "otherwise")) {
            lines.push_back({TreeLine::Kind::heading, own / "otherwise", depth});
            add_lines(lines, step, own, "otherwise", depth + 1);
        }
    }
    lines.push_back({TreeLine::Kind::end, list, depth});
}

/// A loop starts with an end, so that it does not run away before it has been filled in.
Json new_step(std::size_t kind) {
    Json step = kind == 0 ? Json::object() : Json{{"kind", step_kind_ids()[kind]}};
    if (step_takes(kind, "times")) {
        step["times"] = "3";
    } else if (step_takes(kind, "in")) {
        step["in"] = "actors";
    }
    return step;
}

/// The first thing of a socket's type that no other socket has yet; nothing if there is none.
std::string likely_word(const Json& document, const Json& socket, const Json& taken) {
    const std::string type = text_in(socket, "type");
    for (const Listed& listed : list_values(document, type.empty() ? "actor" : type)) {
        if (std::ranges::count(taken, Json("@" + listed.id)) == 0) {
            return socket.contains("many") ? "[@" + listed.id + "]" : "@" + listed.id;
        }
    }
    return type.empty() ? "@fate" : "";
}

} // namespace

std::vector<TreeLine> list_tree(const Json& document, const Pointer& scheme) {
    std::vector<TreeLine> lines;
    add_lines(lines, value_at(document, scheme), scheme, scheme.is_inside("/verbs") ? "behaviour" : "steps", 0);
    return lines;
}

std::size_t kind_of_step(const Json& step) {
    const auto kinds = step_kind_ids();
    return static_cast<std::size_t>(std::ranges::find(kinds, text_in(step, "kind")) - kinds.begin()) % kinds.size();
}

Edit add_step(const Json& document, const Pointer& list, std::size_t kind) {
    return {{Operation::Kind::insert, list / list_in(value_at(document, list.parent()), list.last()).size(),
             new_step(kind)}};
}

Edit change_step(const Json& document, const Pointer& pointer, std::size_t kind) {
    Json step = new_step(kind);
    for (const auto& item : value_at(document, pointer).items()) {
        if (!step_takes(kind, item.key()) && (item.key() == "steps" || item.key() == "otherwise") &&
            !item.value().empty()) {
            return {};
        }
        if (item.key() != "kind" && step_takes(kind, item.key())) {
            step[item.key()] = item.value();
        }
    }
    return {{Operation::Kind::set, pointer, step}};
}

Edit wrap_step(const Json& document, const Pointer& pointer, std::size_t kind) {
    Json outer = new_step(kind);
    outer["steps"] = Json::array({value_at(document, pointer)});
    return step_takes(kind, "steps") ? Edit{{Operation::Kind::set, pointer, outer}} : Edit();
}

Edit indent_step(const Json& document, const Pointer& pointer) {
    const Pointer before = pointer.parent() / (pointer.place() - 1);
    const Json& outer = value_at(document, before);
    if (pointer.place() == 0 || !step_takes(kind_of_step(outer), "steps")) {
        return {};
    }
    const std::string key = list_in(outer, "otherwise").empty() ? "steps" : "otherwise";
    return {{Operation::Kind::erase, pointer},
            {Operation::Kind::insert, before / key / list_in(outer, key).size(), value_at(document, pointer)}};
}

Edit outdent_step(const Json& document, const Pointer& pointer) {
    const Pointer outer = pointer.parent().parent();
    if (outer == pointer.outer(2)) {
        return {};
    }
    return {{Operation::Kind::erase, pointer},
            {Operation::Kind::insert, outer.parent() / (outer.place() + 1), value_at(document, pointer)}};
}

/// A past event is filled at once, an option aims its object back at the subject, and a step takes the scheme's
/// parameters, or the verb's sockets, that suit.
Json refill(const Json& document, const Pointer& pointer, const std::string& verb) {
    const Pointer defined = find_definition(document, "verbs", verb).then(find_definition(document, "schemes", verb));
    const bool is_option = pointer.parent().ends_with("/options");
    std::vector<Json> sockets =
        list_in(value_at(document, defined), defined.is_within("/schemes") ? "parameters" : "sockets");
    if (!is_option) {
        sockets.push_back(Json{{"id", "subject"}});
    }
    std::vector<Json> spare = list_in(value_at(document, pointer.outer(2)),
                                      pointer.outer(3).ends_with("/behaviour") ? "sockets" : "parameters");
    Json with = Json::object();
    for (const Json& socket : sockets) {
        const std::string id = text_in(socket, "id");
        const auto suits = [&](const Json& one) {
            return text_in(one, "type") == text_in(socket, "type") && one.contains("many") == socket.contains("many");
        };
        if (const Json& old = value_at(document, pointer / "with" / id); !old.is_null()) {
            with[id] = old;
        } else if (is_option && id == "object" && text_in(socket, "type") == "actor") {
            with[id] = "subject";
        } else if (pointer.is_inside("/backstory")) {
            with[id] = likely_word(document, socket, with);
        } else if (const auto parameter = std::ranges::find_if(spare, suits); parameter != spare.end()) {
            with[id] = text_in(*parameter, "id");
            spare.erase(parameter);
        }
    }
    return with;
}

} // namespace dramaturg
