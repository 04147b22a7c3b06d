#include "core/embed/values.h"

#include "core/world/file/pointers.h"

#include <fmt/core.h>

namespace dramaturg::embed {
namespace {

Value value_named(const World& world, const std::string& id, Type type) {
    switch (type.sort) {
    case Sort::text: return Value::of_text(id);
    case Sort::word: return Value(named(world.words, id, "word"));
    case Sort::verb: return Value(named(world.verbs, id, "verb"));
    case Sort::trait:
        return Value(named(world.traits, id, "trait", [](const Trait& own) { return !own.pointer.empty(); }));
    default: return type.is_thing() ? Value(named(world.things, id, "thing")) : Value();
    }
}

Value value_given(const World& world, Page pages, const Json& given, Type type) {
    if (given.is_array() && type.list) {
        std::vector<Value> items;
        std::ranges::transform(given, std::back_inserter(items),
                               [&](const Json& item) { return value_given(world, pages, item, type.item()); });
        return Value::of_list(std::move(items));
    }
    if (given.is_string()) {
        return value_named(world, given.get_ref<const std::string&>(), type);
    }
    if (!given.is_number()) {
        return given.is_boolean() ? Value::of_flag(given.get<bool>()) : Value();
    }
    const double number = given.get<double>();
    if (type.is(Sort::event) && (number < 1 || number > pages || number != std::floor(number))) {
        throw Refused{DRAMATURG_UNKNOWN, fmt::format("There is no page {}.", number)};
    }
    if (!std::isfinite(number)) {
        return {};
    }
    return type.is(Sort::event) ? Value::of_event(static_cast<Page>(number)) : Value::of_number(number);
}

std::string type_for_game(const World& world, Type type) {
    static constexpr auto ids =
        std::to_array<std::string_view>({"actor", "prop", "stage", "group", "world", "thing", "flag", "number", "text",
                                         "verb", "event", "trait", "word", "instance", "none", "any"});
    return type.words ? world.word_lists[type.words].id
                      : std::string(type.bounded ? "bounded" : ids.at(static_cast<std::size_t>(type.sort)));
}

Json describe_named(const Named& named, Json more = Json::object()) {
    more["id"] = named.id;
    more["name"] = named.label();
    return more;
}

Json describe_sockets(const World& world, std::span<const Socket> sockets) {
    return list_for_game(sockets, [&](const Socket& socket) {
        return describe_named(socket, {{"type", type_for_game(world, socket.type)}, {"many", socket.type.list}});
    });
}

} // namespace

Json to_game(const World& world, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::none: return nullptr;
    case Value::Kind::flag: return value.flag();
    case Value::Kind::number: return value.number();
    case Value::Kind::event: return value.page();
    case Value::Kind::text: return value.text();
    case Value::Kind::instance: return world.words[StatusInstance::status_of(value)].id;
    case Value::Kind::list: return list_for_game(value.list(), [&](const Value& item) { return to_game(world, item); });
    default: return world.definition(value)->id;
    }
}

Value from_game(const World& world, Page pages, const Json& given, Type type, std::string_view what) {
    Value value = value_given(world, pages, given, type);
    if (!given.is_null() && !world.fits(value, type)) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, fmt::format("“{}” holds {}, but is given {}.", what, world.describe(type),
                                                          given.dump(-1, ' ', false, Json::error_handler_t::replace))};
    }
    return value;
}

Json cast_for_game(const World& world, const Verb& verb, std::span<const Value> cast) {
    Json words = Json::object();
    for (std::size_t place = 0; place < cast.size(); ++place) {
        if (!cast[place].is_none()) {
            words[verb.sockets[place].id] = to_game(world, cast[place]);
        }
    }
    return words;
}

void refuse_unknown(std::string_view noun, std::string_view id) {
    throw Refused{DRAMATURG_UNKNOWN, fmt::format("There is no {} called “{}”.", noun, id)};
}

ThingId actor_named(const World& world, std::string_view id) {
    return named(world.things, id, "actor", [](const Thing& thing) { return thing.kind == Sort::actor; });
}

Json describe_world(const World& world) {
    const auto sort_of = [&](Sort sort) { return type_for_game(world, {sort}); };
    const auto is_authors = [](const Thing& thing) { return !thing.pointer.empty(); };
    const auto is_named = [](const Relation& relation) { return relation.kind == Relation::Kind::named; };
    return {
        {"title", world.title},
        {"protagonist", to_game(world, world.protagonist)},
        {"translations", list_for_game(list_in(*world.document, "translations"),
                                       [](const Json& one) { return Json(text_in(one, "id")); })},
        {"things",
         list_for_game(world.things | std::views::filter(is_authors),
                       [&](const Thing& thing) { return describe_named(thing, {{"kind", sort_of(thing.kind)}}); })},
        {"traits", list_for_game(world.traits,
                                 [&](const Trait& trait) {
                                     return describe_named(trait, {{"of", sort_of(trait.of)},
                                                                   {"type", type_for_game(world, trait.type)},
                                                                   {"fixed", trait.fixed}});
                                 })},
        {"relations", list_for_game(world.relations | std::views::filter(is_named),
                                    [&](const Relation& relation) {
                                        return describe_named(relation, {{"from", sort_of(relation.from)},
                                                                         {"to", sort_of(relation.to)},
                                                                         {"type", type_for_game(world, relation.type)},
                                                                         {"fixed", relation.fixed}});
                                    })},
        {"verbs", list_for_game(world.verbs,
                                [&](const Verb& verb) {
                                    return describe_named(
                                        verb, {{"sockets", describe_sockets(world, std::span(verb.sockets).subspan(1))},
                                               {"tags", verb.tags},
                                               {"playable", verb.playable},
                                               {"scheme", verb.is_scheme}});
                                })},
        {"patterns", list_for_game(world.patterns, [](const Pattern& pattern) { return describe_named(pattern); })},
        {"rules", list_for_game(world.rules | std::views::filter(&Rule::is_supplied), [&](const Rule& rule) {
             return describe_named(rule, {{"parameters", describe_sockets(world, rule.parameters)},
                                          {"type", type_for_game(world, rule.type)}});
         })}};
}

} // namespace dramaturg::embed
