#include "core/world/world.h"

#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {

std::string Named::label() const { return name == id ? to_words(id) : name; }

std::string Named::source_label() const { return source_name() == id ? to_words(id) : source_name(); }

std::optional<std::uint32_t> Verb::place_of(std::string_view socket) const {
    const auto found = std::ranges::find(sockets, socket, &Socket::id);
    return found == sockets.end() ? std::nullopt : std::optional(static_cast<std::uint32_t>(found - sockets.begin()));
}

bool Verb::has_tag(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }

std::int64_t World::day_length() const {
    constexpr Minute minutes_a_day = 1440;
    return phases.empty() ? minutes_a_day : std::prev(phases.end())->start + std::prev(phases.end())->minutes;
}

Date World::date(Minute minute) const {
    if (minute < 0) {
        return {.day = 0, .phase = {}};
    }
    const std::int64_t day = (minute / day_length()) + 1;
    const std::int64_t time = minute % day_length();
    if (phases.empty()) {
        return {.day = day, .phase = {}, .phase_minute = static_cast<Minute>(time)};
    }
    const auto phase = std::prev(std::ranges::upper_bound(phases, time, {}, &Phase::start));
    return {.day = day,
            .phase = {static_cast<std::uint32_t>(phase - phases.begin())},
            .starts_phase = time == phase->start,
            .ends_phase = time == phase->start + phase->minutes - 1,
            .phase_minute = static_cast<Minute>(time - phase->start)};
}

const Named* World::definition(const Value& value) const {
    switch (value.kind()) {
    case Value::Kind::thing: return &things[value.thing()];
    case Value::Kind::verb: return &verbs[value.verb()];
    case Value::Kind::trait: return &traits[value.trait()];
    case Value::Kind::word: return &words[value.word()];
    default: return nullptr;
    }
}

bool World::fits_list(const Value& value, Type type) const {
    return value.is(Value::Kind::list) &&
           std::ranges::all_of(value.list(), [&](const Value& item) { return fits(item, type.item()); });
}

std::string show_number(double number) {
    return number == std::floor(number) ? fmt::format("{:.0f}", number + 0.0) : fmt::format("{}", number);
}

std::string number_in_prose(double number) {
    constexpr double noise = 1e-12;
    constexpr int trusted_digits = 12;
    constexpr int most_digits = 10;
    constexpr int rounded_digits = 3;
    if (number == std::floor(number) || std::abs(number) < noise) {
        return show_number(std::round(number));
    }
    const int whole_digits = static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
    const auto with_digits = [&](int digits) {
        std::string text = fmt::format("{:.{}f}", number, std::max(digits - whole_digits, 2));
        text.erase(text.find_last_not_of('0') + 1);
        return text.erase(text.size() - (text.ends_with('.') ? 1 : 0));
    };
    const std::string trusted = with_digits(trusted_digits);
    return trusted == with_digits(most_digits) ? trusted : with_digits(rounded_digits);
}

std::string World::in_prose(const Value& value) const {
    if (value.is(Value::Kind::text)) {
        return value.shown_text();
    }
    if (!value.is(Value::Kind::list)) {
        return value.is(Value::Kind::number) ? number_in_prose(value.number()) : show(value);
    }
    std::string joined;
    for (const Value& item : value.list()) {
        joined.append(&item == value.list().data() ? "" : ", ").append(in_prose(item));
    }
    return joined;
}

std::string World::untranslated(const Value& value) const {
    if (value.is(Value::Kind::list)) {
        std::string joined;
        for (const Value& item : value.list()) {
            joined.append(&item == value.list().data() ? "" : ", ").append(untranslated(item));
        }
        return joined;
    }
    const Named* named = value.is(Value::Kind::instance) ? &words[StatusInstance::status_of(value)] : definition(value);
    if (named != nullptr) {
        return named->source_name();
    }
    return value.is(Value::Kind::text) ? value.text() : in_prose(value);
}

std::string World::show(const Value& value) const {
    switch (value.kind()) {
    case Value::Kind::none: return "none";
    case Value::Kind::flag: return value.flag() ? "true" : "false";
    case Value::Kind::number: return show_number(value.number());
    case Value::Kind::text: return value.text();
    case Value::Kind::event: return std::to_string(number_of(value.page()));
    case Value::Kind::list: {
        std::string joined;
        for (const Value& item : value.list()) {
            joined.append(&item == value.list().data() ? "" : ", ").append(show(item));
        }
        return joined;
    }
    case Value::Kind::instance: return words[StatusInstance::status_of(value)].name;
    default: return definition(value)->name;
    }
}

std::string World::describe(Type type) const {
    static constexpr auto nouns =
        std::to_array<std::string_view>({"actor", "prop", "stage", "group", "world", "thing", "flag", "number", "text",
                                         "verb", "event", "trait", "word", "instance", "none", "value"});
    if (type.words && type.words == statuses) {
        return type.list ? "a list of statuses" : "a status";
    }
    const std::string_view noun = nouns[static_cast<std::size_t>(type.sort)];
    const std::string from = type.words ? fmt::format(" from “{}”", word_lists[type.words].id) : "";
    if (type.list) {
        return type.sort >= Sort::none ? "a list" : fmt::format("a list of {}s{}", noun, from);
    }
    switch (type.sort) {
    case Sort::none: return "none";
    case Sort::flag: return "true or false";
    case Sort::world: return "the world";
    case Sort::instance: return "an instance of a status";
    case Sort::actor:
    case Sort::event: return fmt::format("an {}", noun);
    default: return fmt::format("a {}{}", noun, from);
    }
}

} // namespace dramaturg
