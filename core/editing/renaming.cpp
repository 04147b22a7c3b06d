#include "core/editing/renaming.h"

#include "core/syntax/lexer.h"
#include "core/world/compile/checker.h"
#include "core/world/kinds/catalogue.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// Whether a script of a verb, rule or pattern has a variable of its own called `id`.
bool has_local(const Json& document, const Pointer& owner, const std::string& id) {
    bool found = false;
    for_each_script(
        {value_at(document, owner), *shape_at(owner), owner}, [&](const Source& source, bool /*is_template*/) {
            for (std::size_t at = source.text.find(id); at != std::string::npos; at = source.text.find(id, at + 1)) {
                Lexer lexer(source.text, at);
                const bool starts_word = at == 0 || word_length(source.text.substr(at - 1, 1)) == 0;
                found = found || (starts_word && lexer.next().is(id) &&
                                  (lexer.next().is("in") || source.text.substr(0, at).ends_with("let ")));
            }
        });
    return found;
}

bool is_field_name(const World& world, const std::string& id) {
    return std::ranges::any_of(world.members, [&](const Member& member) {
        return member.id == id &&
               (member.is_socket ||
                (member.of_event != Member::OfEvent::socket && member.of_event < Member::OfEvent::cause) ||
                member.of_word != Member::OfWord::nothing ||
                std::ranges::any_of(member.traits, [](TraitId trait) { return static_cast<bool>(trait); }));
    });
}

/// Whether a script reads a socket of this id from an event whose verb it does not know.
bool is_read_from_events(const World& world, const std::string& id) {
    const std::function<bool(const Node&)> reads = [&](const Node& node) {
        const bool is_it = node.op == Op::member && world.members[{node.index}].id == id &&
                           node.operands[0].op != Op::this_event && may_be(node.operands[0].type, {Sort::event});
        return is_it || std::ranges::any_of(node.operands, reads);
    };
    return std::ranges::any_of(world.scripts, reads, &Script::root);
}

/// Whether a script calls the built-in function that a rule or relation of this id would hide.
bool calls_built_in(const World& world, const std::string& id) {
    const OpInfo* function = find_function(id);
    const std::function<bool(const Node&)> calls = [&](const Node& node) {
        return node.op == function->op || std::ranges::any_of(node.operands, calls);
    };
    return function != nullptr && std::ranges::any_of(world.scripts, calls, &Script::root);
}

/// Whether a socket has uses that a rename cannot rewrite, because they serve other verbs too.
bool is_known_by_id(const Survey& surveyed, const Pointer& pointer, const std::string& id) {
    const World& world = *surveyed.declared;
    const auto verb = std::ranges::find(world.verbs, pointer.outer(2), &Verb::pointer);
    if (verb == world.verbs.end()) {
        return false;
    }
    const Audience& audience = verb->audience;
    const auto names_it = [&](ScriptId script) {
        return script && world.scripts[script].root.op != Op::involved &&
               (world.scripts[script].sockets_read & cast_bit(verb->place_of(id).value_or(max_sockets + 1))) != 0;
    };
    const bool is_shared =
        audience.pointer.empty() ||
        std::ranges::count(world.verbs, audience.id, [](const Verb& other) { return other.audience.id; }) > 1;
    const auto namesakes =
        std::ranges::count_if(world.verbs, [&](const Verb& other) { return other.place_of(id).has_value(); });
    const auto serves_others = [&](const Use& use) {
        const Pointer role = use.pointer.outer(2);
        return use.target == pointer && role.is_inside("/roles") &&
               std::ranges::count(surveyed.uses, role, &Use::target) > 1;
    };
    return std::ranges::any_of(surveyed.uses, serves_others) || (namesakes > 1 && is_read_from_events(world, id)) ||
           (is_shared &&
            std::ranges::any_of(std::array{audience.present, audience.absent, audience.when, audience.witnesses},
                                names_it));
}

/// The object reacts after the bystanders, can be occupied, and gives Fate's events their stage.
bool object_matters(const Json& document, const World& world, const Pointer& socket) {
    const auto verb = std::ranges::find(world.verbs, socket.outer(2), &Verb::pointer);
    const auto has_role_for_fate = [](const Verb& other) { return std::ranges::any_of(other.roles, &Role::fate); };
    return verb != world.verbs.end() &&
           (verb->occurs || verb->occupies_object || !verb->roles.empty() || mentions_words(document, "@fate") ||
            std::ranges::any_of(world.verbs, has_role_for_fate));
}

std::string refuse_socket_id(const Json& document, const Survey& surveyed, const Pointer& pointer,
                             const std::string& old, const std::string& id) {
    if (is_known_by_id(surveyed, pointer, old)) {
        return fmt::format(
            "Other things know this socket as “{}”: its audience, a shared role, or scripts that read it "
            "from any event. Add another socket instead.",
            old);
    }
    if ((id == "object" || old == "object") && object_matters(document, *surveyed.declared, pointer)) {
        return "The socket called “object” has a part of its own in this verb’s timing and reactions, so no other can "
               "take that name or give it up.";
    }
    if (is_read_from_events(*surveyed.declared, id)) {
        return fmt::format("Scripts already read “{}” from other events, and would then read this socket too.", id);
    }
    return "";
}

using Position = std::pair<std::string_view, std::uint32_t>;

std::vector<const Use*> unshared_uses(const Survey& surveyed, const std::map<Pointer, std::string>& ids) {
    const auto position = [](const Use& use) {
        return Position(use.pointer.text(), use.written == Use::Written::key ? 0 : use.span.end + 1);
    };
    std::map<Position, const Use*> found;
    for (const Use& use : surveyed.uses) {
        if (ids.contains(use.target)) {
            found[position(use)] = &use;
        }
    }
    for (const Use& use : surveyed.uses) {
        if (!ids.contains(use.target)) {
            found.erase(position(use));
        }
    }
    const auto uses = std::views::values(found);
    return {uses.begin(), uses.end()};
}

} // namespace

std::string refuse_id(const Json& document, const Survey& surveyed, const Pointer& pointer, const std::string& id) {
    const std::string old = text_in(value_at(document, pointer), "id");
    const Shape* shape = shape_at(pointer);
    if (shape == nullptr || shape->noun == "translated_line" || surveyed.too_large) {
        return "This cannot be renamed.";
    }
    const std::string_view noun = shape->noun;
    const bool is_variable = noun == "socket" || noun == "parameter" || noun == "scheme_parameter" || noun == "step";
    const bool is_callable = noun == "relation" || noun == "rule";
    if (noun == "verb" && is_travel(old)) {
        return "Travel knows this verb by its id, which must stay.";
    }
    if (!is_id(id) || id == "_") {
        return "An id needs at least one letter.";
    }
    if (taken_ids(document, pointer.parent()).contains(id)) {
        return fmt::format("Something else is called “{}” already.", id);
    }
    if (((is_variable || is_callable) && is_reserved(id)) || (is_variable && is_built_in_name(id)) ||
        (is_callable && calls_built_in(*surveyed.declared, id))) {
        return fmt::format("“{}” already has a meaning in scripts.", id);
    }
    if (is_variable && has_local(document, pointer.outer(2), id)) {
        return fmt::format("A script here already uses “{}” for something else.", id);
    }
    if (noun == "socket") {
        return refuse_socket_id(document, surveyed, pointer, old, id);
    }
    if (noun == "trait" && is_field_name(*surveyed.declared, id)) {
        return fmt::format("After a dot, “{}” already means a socket or a built-in field.", id);
    }
    return "";
}

Edit rename(const Json& document, const Survey& surveyed, const std::map<Pointer, std::string>& ids) {
    Edit edit;
    for (const auto& [pointer, id] : ids) {
        const Json& definition = value_at(document, pointer);
        if (const std::string first = first_id_of(definition); first != id && is_id(first)) {
            edit.push_back({Operation::Kind::set, pointer / "first_id", first});
        } else if (definition.contains("first_id")) {
            edit.push_back({Operation::Kind::erase, pointer / "first_id"});
        }
        edit.push_back({Operation::Kind::set, pointer / "id", id});
    }
    // Backwards, so that no change moves a span or renames a key that a later one counts on.
    Edit keys;
    const std::vector<const Use*> uses = unshared_uses(surveyed, ids);
    for (const Use* use : std::views::reverse(uses)) {
        const std::string& id = ids.at(use->target);
        if (use->written == Use::Written::key) {
            keys.push_back({Operation::Kind::rekey, use->pointer, id});
        } else if (use->written == Use::Written::value) {
            edit.push_back({Operation::Kind::set, use->pointer, id});
        } else {
            if (edit.back().pointer != use->pointer) {
                edit.push_back({Operation::Kind::set, use->pointer, value_at(document, use->pointer)});
            }
            edit.back().value.get_ref<std::string&>().replace(use->span.start, use->span.end - use->span.start, id);
        }
    }
    edit.insert(edit.end(), keys.begin(), keys.end());
    return edit;
}

Edit remember_name(const Json& document, const Pointer& pointer, const std::string& next) {
    const Json& definition = value_at(document, pointer);
    const Shape* shape = shape_at(pointer);
    const std::string name = label_of(definition);
    const auto is_typed = [](const Json& verb) { return !list_in(verb, "commands").empty(); };
    if (shape == nullptr || shape->find("former_names") == nullptr ||
        in_small_letters(name) == in_small_letters(next) ||
        std::ranges::none_of(list_in(document, "verbs"), is_typed)) {
        return {};
    }
    std::vector<Json> names = list_in(definition, "former_names");
    std::erase_if(names, [&](const Json& former) { return former == name || former == next; });
    names.emplace_back(name);
    return {{Operation::Kind::set, pointer / "former_names", names}};
}

Edit without_memory(const Json& document, const Pointer& pointer, Edit renaming) {
    const auto naming = std::ranges::find(renaming, pointer / "id", &Operation::pointer);
    Json named{{"id", naming == renaming.end() ? Json() : naming->value}};
    set_apart(named, document, pointer.parent());
    std::erase_if(renaming, [&](const Operation& operation) {
        return operation.pointer == pointer / "former_names" ||
               (operation.pointer == pointer / "first_id" && !named.contains("first_id"));
    });
    return renaming;
}

std::vector<Use> uses_of(const Survey& surveyed, const Pointer& pointer) {
    std::vector<Use> uses;
    std::ranges::copy_if(surveyed.uses, std::back_inserter(uses), [&](const Use& use) {
        // A verb's sockets are named wherever the verb is, which says nothing more.
        const bool is_of_it = use.target == pointer || (use.target.is_within(pointer) && !pointer.is_within("/verbs") &&
                                                        !pointer.is_within("/schemes"));
        return is_of_it && !use.pointer.is_within(pointer);
    });
    std::ranges::stable_sort(uses, comes_before, &Use::pointer);
    return uses;
}

bool goes_with_target(const Use& use) {
    const std::vector<std::string> keys = use.pointer.keys();
    return use.written == Use::Written::key ||
           (keys.size() > 3 && (keys[2] == "members" || (keys[2] == "exits" && use.written == Use::Written::value) ||
                                keys[2] == "shared_roles" || keys[2] == "known_by" || keys[2] == "inscribed"));
}

Edit erase_uses(const std::vector<Use>& uses, std::vector<Pointer> also) {
    for (const Use& use : uses) {
        also.push_back(use.pointer.ends_with("/to") && use.written == Use::Written::value ? use.pointer.parent()
                                                                                          : use.pointer);
    }
    std::ranges::sort(also, comes_before);
    also.erase(std::ranges::unique(also).begin(), also.end());
    Edit edit;
    for (const Pointer& pointer : std::views::reverse(also)) {
        edit.push_back({Operation::Kind::erase, pointer});
    }
    return edit;
}

} // namespace dramaturg
