#include "core/saving/coding.h"

namespace dramaturg::saving {

void Encoder::type(Type type) {
    choice(type.sort);
    flag(type.list);
}

void Encoder::value(const Value& value) {
    using Kind = Value::Kind;
    choice(value.kind());
    switch (value.kind()) {
    case Kind::none: break;
    case Kind::flag:
    case Kind::event: whole(value.index()); break;
    case Kind::number: number(value.number()); break;
    case Kind::text: text(value.text()); break;
    case Kind::list: values(value.list()); break;
    case Kind::instance: {
        const StatusInstance own = StatusInstance::of(value);
        id(own.status);
        id(own.bearer);
        this->value(own.source);
        this->value(own.value);
        integer(own.given);
        whole(own.cause);
        integer(own.until);
        id(own.turn);
        id(own.phase);
        break;
    }
    default: whole(value.index() + 1); break;
    }
}

void Encoder::values(std::span<const Value> values) {
    list(values, [&](const Value& item) { value(item); });
}

ThingId Decoder::optional_thing(Sort kind) {
    const ThingId thing = among(glossary.things);
    require(!thing || kind == Sort::any || world_->all(kind).contains(thing), "a thing is of the wrong kind");
    return thing;
}

ThingId Decoder::thing(Sort kind) {
    const ThingId thing = optional_thing(kind);
    require(static_cast<bool>(thing), "a thing is missing");
    return thing;
}

TraitId Decoder::trait() {
    const TraitId trait = among(glossary.traits);
    require(static_cast<bool>(trait), "a trait is missing");
    return trait;
}

const Recasting* Decoder::optional_verb() {
    const std::uint32_t number = up_to(glossary.verbs.size());
    return number == 0 ? nullptr : &glossary.verbs[number - 1];
}

const Recasting& Decoder::verb() {
    const Recasting* verb = optional_verb();
    if (verb == nullptr) {
        fail("a verb is missing");
    }
    return *verb;
}

Page Decoder::event() {
    const Page event = page();
    require(event != 0, "an event is missing");
    return event;
}

Minute Decoder::minute() {
    const std::int64_t minute = integer();
    require(minute >= -never - 1 && minute <= std::int64_t{2} * never, "a minute is out of range");
    return static_cast<Minute>(minute);
}

Type Decoder::type() {
    const Sort sort = choice(Sort::any);
    return {.sort = sort, .list = flag()};
}

Value Decoder::shared_text() {
    const std::uint32_t number = text_number();
    texts_.resize(std::max<std::size_t>(texts_.size(), number + 1));
    if (texts_[number].is_none()) {
        texts_[number] = world_->language.text(text_at(number));
    }
    return texts_[number];
}

Value Decoder::instance(int depth) {
    // The parts of a braced list are worked out in order.
    const StatusInstance own{among(glossary.words),
                             thing(Sort::thing),
                             value_within(depth),
                             value_within(depth),
                             minute(),
                             page(),
                             minute(),
                             optional_thing(),
                             among(glossary.phases)};
    require(static_cast<bool>(own.status), "a status is missing");
    return own.to_value();
}

Value Decoder::value_within(int depth) {
    using Kind = Value::Kind;
    require(depth > 0, "values are nested too deep");
    switch (choice(Kind::instance)) {
    case Kind::none: return {};
    case Kind::flag: return Value::of_flag(flag());
    case Kind::thing: return Value(thing());
    case Kind::verb: return Value(verb().verb);
    case Kind::event: return Value::of_event(event());
    case Kind::trait: return Value(trait());
    case Kind::word: return Value(among(glossary.words));
    case Kind::number: return Value::of_number(number());
    case Kind::text: return shared_text();
    case Kind::instance: return instance(depth - 1);
    case Kind::list: break;
    }
    std::vector<Value> items;
    list([&] { items.push_back(value_within(depth - 1)); });
    return Value::of_list(std::move(items));
}

std::vector<Value> Decoder::values() {
    std::vector<Value> all;
    list([&] { all.push_back(value()); });
    return all;
}

Causes Decoder::causes() {
    Causes all;
    list([&] { all.push_back({event(), choice(Cause::Kind::learned)}); });
    return all;
}

std::optional<Cast> Decoder::cast(const Recasting& recasting, ThingId* subject) {
    const std::vector<Value> saved = values();
    require(saved.size() == recasting.places.size(), "a cast does not fit its verb");
    if (subject != nullptr) {
        *subject = saved[0].thing();
    }
    const Verb& verb = world_->verbs[recasting.verb];
    Cast cast(verb.sockets.size());
    for (std::size_t place = 0; place < saved.size(); ++place) {
        const std::uint32_t now = recasting.places[place];
        if (now < cast.size() && !saved[place].is_none()) {
            if (is_retired(saved[place]) || !world_->fits(saved[place], verb.sockets[now].type)) {
                return std::nullopt;
            }
            cast[now] = saved[place];
        }
    }
    return verb.is_retired ? std::nullopt : std::optional(std::move(cast));
}

bool Decoder::is_retired(const Value& value) const {
    return std::ranges::any_of(words_in(value), [&](const Value& word) {
        const Named* named = world_->definition(word);
        return named != nullptr && named->is_retired;
    });
}

} // namespace dramaturg::saving
