#include "core/editing/imagining.h"

#include "core/syntax/hash.h"

namespace dramaturg {

std::vector<Value> values_of_type(const World& world, const Historybook& history, Type type) {
    std::vector<Value> all;
    const auto add = [&](const auto& ids) {
        std::ranges::transform(ids, std::back_inserter(all), [](auto id) { return Value(id); });
    };
    if (type.is(Sort::event)) {
        for (const Page page :
             history.pages() | std::views::filter([&](Page one) { return !is_travel(history[one].verb); })) {
            all.push_back(Value::of_event(page));
        }
    } else if (type.is(Sort::word)) {
        add(world.word_lists[type.words].words);
    } else if (type.is(Sort::verb)) {
        add(world.own_verbs());
    } else if (type.is(Sort::trait)) {
        add(ids_between<Trait>(field::count, world.traits.size()));
    } else if (type.is_thing()) {
        add((type.is(Sort::stage)                           ? world.stages()
             : type.is(Sort::actor) || type.is(Sort::thing) ? world.actors()
                                                            : world.all(type.sort))
                .ids());
    } else if (type.is(Sort::flag)) {
        all = {Value::of_flag(true), Value::of_flag(false)};
    } else if (type.is(Sort::number)) {
        all = type.bounded ? std::vector{Value::of_number(-0.7), Value::of_number(0), Value::of_number(0.7)}
                           : std::vector{Value::of_number(1), Value::of_number(2), Value::of_number(7)};
    } else {
        all = {Value::of_text("something")};
    }
    return all;
}

Cast imagine_cast(const World& world, const Historybook& history, std::span<const Socket> sockets, std::uint32_t turn) {
    Cast cast;
    for (const Socket& socket : sockets) {
        std::vector<Value> all = values_of_type(world, history, socket.type.item());
        if (all.empty()) {
            break;
        }
        std::ranges::rotate(all, all.begin() + static_cast<std::ptrdiff_t>(
                                                   (cast.empty() ? turn : fold(turn, cast.size())) % all.size()));
        std::ranges::stable_partition(all, [&](const Value& one) { return std::ranges::count(cast, one) == 0; });
        all.resize(std::min<std::size_t>(all.size(), std::max(socket.least, std::min(socket.most, 2U))));
        cast.push_back(socket.type.list ? Value::of_list(std::move(all)) : all[0]);
    }
    return cast;
}

Page imagine_event(Engine& engine, VerbId verb, const Cast& cast, ThingId stage) {
    State& state = engine.state;
    const ThingId subject = cast[0].thing();
    const Page page = state.history.append({0, state.now, verb, subject, stage}, std::span(cast).subspan(1), {},
                                           std::span(&subject, 1));
    state.knowledge.catch_up(state.history);
    const Scope scope{.verb = verb, .cast = cast, .event = page};
    engine.texts.keep_text(state.history, state.decks, scope);
    engine.texts.keep_dialogue(state.history, state.decks, scope);
    return page;
}

} // namespace dramaturg
