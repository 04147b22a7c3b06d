#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {

std::string brief(const World& world, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::flag: return world.stock.word(value.flag() ? Stock::yes : Stock::no);
    case Value::Kind::event: return fmt::format("p. {}", world.number_of(value.page()));
    case Value::Kind::text: return fmt::format("“{}”", value.shown_text());
    case Value::Kind::list: {
        constexpr std::size_t most_items = 4;
        std::string items;
        for (const Value& item : value.list() | std::views::take(most_items)) {
            items.append(items.empty() ? "" : ", ").append(brief(world, item));
        }
        const std::size_t size = value.list().size();
        return size == 0 ? "nothing"
                         : items + (size > most_items ? fmt::format(" and {} more", size - most_items) : "");
    }
    case Value::Kind::number: {
        const double size = std::abs(value.number());
        const bool two_places_will_do = size >= 0.005 && size < 1e9;
        const std::string digits = size == std::floor(size) && size < 1e9 ? show_number(size)
                                   : two_places_will_do                   ? fmt::format("{:.2f}", size)
                                                                          : fmt::format("{:.2g}", size);
        return value.number() < 0 ? "−" + digits : digits;
    }
    default: return world.show(value);
    }
}

std::string list_names(const World& world, std::span<const ThingId> things, std::string_view joint) {
    constexpr std::size_t most_named = 8;
    const std::size_t named = things.size() > most_named ? most_named - 1 : things.size();
    std::string list;
    for (std::size_t place = 0; place < named; ++place) {
        if (place > 0) {
            list += place + 1 == things.size() ? fmt::format(" {} ", joint) : ", ";
        }
        list += world.things[things[place]].name;
    }
    return named == things.size() ? list : fmt::format("{} {} {} more", list, joint, things.size() - named);
}

std::pair<std::string, std::string> brief_change(const World& world, const Value& before, const Value& after) {
    constexpr int most_places = 6;
    std::pair shown(brief(world, before), brief(world, after));
    const bool are_numbers = before.is(Value::Kind::number) && after.is(Value::Kind::number);
    for (int places = 3; are_numbers && before != after && shown.first == shown.second && places <= most_places;
         ++places) {
        const auto show = [&](double number) {
            return fmt::format("{}{:.{}f}", number < 0 ? "−" : "", std::abs(number), places);
        };
        shown = {show(before.number()), show(after.number())};
    }
    return shown;
}

std::string plan_label(const World& world, VerbId verb, std::span<const Value> cast) {
    if (!verb) {
        return "do nothing";
    }
    const Verb& definition = world.verbs[verb];
    const Value object = cast.size() > 1 ? cast[std::max(definition.object, 1U)] : Value();
    const bool is_named = definition.object != 0 ? !object.is_none() : world.definition(object) != nullptr;
    return is_named && !definition.sockets[std::max(definition.object, 1U)].hidden
               ? fmt::format("{} {}", definition.label(), brief(world, object))
               : definition.label();
}

std::string choice_label(const World& world, const Verb& verb, const std::function<std::string(std::uint32_t)>& word) {
    std::string label;
    for (const Node& whole : world.scripts[verb.choice].root.operands) {
        const Node& part = whole.op == Op::form ? whole.operands[0] : whole;
        std::string shown = part.op == Op::socket ? word(part.index) : world.in_prose(part.constant);
        if (const std::string* form =
                whole.op == Op::form ? world.language.form(shown, world.show(whole.operands[1].constant)) : nullptr) {
            shown = *form;
        }
        const Sort sort = part.type.sort;
        if (const std::string that = world.stock.word(Stock::that) + " ";
            shown.empty() && sort == Sort::event && label.ends_with(" " + that)) {
            label.resize(label.size() - that.size());
        }
        label += !shown.empty() || part.op != Op::socket ? shown
                                                         : world.stock.word(sort == Sort::actor   ? Stock::somebody
                                                                            : sort == Sort::stage ? Stock::somewhere
                                                                                                  : Stock::something);
    }
    return label;
}

std::string fact_label(const World& world, const FactId& fact) {
    const std::string& owner = world.things[fact.thing].name;
    if (fact.trait == field::spying_on) {
        return fmt::format("the one {} spies on", owner);
    }
    if (fact.trait && world.traits[fact.trait].type.is(Sort::flag)) {
        return fmt::format("{}: {}", owner, world.traits[fact.trait].label());
    }
    if (fact.trait) {
        return fmt::format("{}’s {}", owner, world.traits[fact.trait].label());
    }
    const Relation& relation = world.relations[fact.relation];
    const std::string& other = world.things[fact.other].name;
    if (relation.kind == Relation::Kind::statuses) {
        return owner + "’s statuses";
    }
    if (relation.kind == Relation::Kind::inscriptions) {
        return "what is inscribed on " + owner;
    }
    if (relation.kind != Relation::Kind::named) {
        return fmt::format("{}’s {} about {}", owner, relation.kind == Relation::Kind::belief ? "belief" : "confidence",
                           fmt::format("{} ({})", other, world.traits[relation.trait].label()));
    }
    if (fact.relation == world.membership) {
        return fmt::format("{} is one of {}", owner, other);
    }
    if (fact.relation == passable) {
        return fmt::format("the way from {} to {} is open", owner, other);
    }
    if (relation.type.is(Sort::flag)) {
        return fmt::format("{} {} {}", owner, relation.label(), other);
    }
    return fmt::format("{}’s {} {} {}", owner, relation.label(), relation.mutual ? "with" : "for", other);
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace dramaturg
