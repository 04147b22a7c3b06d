#include "core/planner/sketch_words.h"

#include "core/prose/words.h"
#include "core/syntax/names.h"
#include "core/syntax/rewriting.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

std::string script_for(const World& world, const Value& word) {
    if (const Named* named = world.definition(word)) {
        return "@" + named->id;
    }
    switch (word.kind()) {
    case Value::Kind::event: return fmt::format("first(e in history where e.page == {})", word.page());
    case Value::Kind::text: return quoted_text(word.text());
    case Value::Kind::list: {
        std::vector<std::string> items;
        std::ranges::transform(word.list(), std::back_inserter(items),
                               [&](const Value& item) { return script_for(world, item); });
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    default: return world.show(word);
    }
}

std::string call_for(const World& world, const Sketch& event) {
    const Verb& verb = world.verbs[event.verb];
    std::vector<std::string> fillings;
    fillings.reserve(event.cast.size());
    for (std::size_t place = 0; place < event.cast.size(); ++place) {
        fillings.push_back(verb.sockets[place].id + " = " + script_for(world, event.cast[place]));
    }
    return fmt::format("@{}({})", verb.id, fmt::join(fillings, ", "));
}

std::string word_label(const World& world, const Socket& socket, const Value& word) {
    return word.is_none() ? "[" + socket.label() + "]" : brief(world, word);
}

/// What a part of a template shows, if that depends on nothing but the cast and fixed traits.
std::optional<Value> shown_by_cast(const World& world, const Verb& verb, std::span<const Value> cast,
                                   const Node& part) {
    if (part.op == Op::constant) {
        return part.constant;
    }
    if (part.op == Op::socket) {
        const Value& word = cast[part.index];
        return word.is_none() ? Value::of_text(word_label(world, verb.sockets[part.index], word)) : word;
    }
    if (part.op == Op::alternatives || part.op == Op::prose) {
        std::string text;
        for (const Node& inner : std::span(part.operands).first(part.op == Op::prose ? part.operands.size() : 1)) {
            const std::optional<Value> shown = shown_by_cast(world, verb, cast, inner);
            if (!shown) {
                return std::nullopt;
            }
            text += world.in_prose(*shown);
        }
        return Value::of_text(std::move(text));
    }
    if (part.op == Op::agree) {
        return shown_by_cast(world, verb, cast, part.operands[1]);
    }
    const bool has_operand = part.op == Op::cap || part.op == Op::member;
    const std::optional<Value> inner = has_operand ? shown_by_cast(world, verb, cast, part.operands[0]) : std::nullopt;
    if (!inner || part.op == Op::cap) {
        return inner ? std::optional(Value::of_text(as_sentence(world.in_prose(*inner)))) : std::nullopt;
    }
    const ThingId thing = inner->thing();
    const TraitId trait = part.op == Op::member ? world.trait_of({part.index}, thing) : TraitId();
    return trait && world.traits[trait].fixed ? std::optional(world.fixed_value(trait, thing)) : std::nullopt;
}

} // namespace

std::string staging_script(const World& world, const Sketch& event) {
    return fmt::format("queue {} after 0 priority 100", call_for(world, event));
}

std::string performing_script(const World& world, const Sketch& event) { return "perform " + call_for(world, event); }

std::string sketch_label(const World& world, VerbId verb, std::span<const Value> cast) {
    const Verb& definition = world.verbs[verb];
    std::string label = word_label(world, definition.sockets[0], cast[0]) + ": " + definition.label();
    for (std::size_t place = 1; place < cast.size(); ++place) {
        label += (place == 1 ? " (" : ", ") + word_label(world, definition.sockets[place], cast[place]);
    }
    return label + (cast.size() > 1 ? ")" : "");
}

std::string sketch_text(const World& world, VerbId verb, std::span<const Value> cast) {
    if (verb == depart_for) {
        return capitalised(fmt::format("{} goes to {}.", word_label(world, world.verbs[verb].sockets[0], cast[0]),
                                       word_label(world, world.verbs[verb].sockets[1], cast[1])));
    }
    const Verb& definition = world.verbs[verb];
    const ScriptId text = definition.first_text();
    const bool always_fits = text && (definition.text.all.empty() || !definition.text.all[0].when);
    const std::optional<Value> shown =
        always_fits ? shown_by_cast(world, definition, cast, world.scripts[text].root) : std::nullopt;
    return capitalised(shown ? shown->text() : sketch_label(world, verb, cast));
}

} // namespace dramaturg
