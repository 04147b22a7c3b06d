#include "core/world/bounded.h"
#include "core/world/compile/passes.h"
#include "core/world/file/shape_check.h"
#include "core/world/nesting.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

Value blank_value(Type type) {
    switch (type.sort) {
    case Sort::flag: return Value::of_flag(false);
    case Sort::number: return Value::of_number(0);
    case Sort::text: return Value::of_text("");
    default: return {};
    }
}

Value read_number(Draft& draft, double number, const Pointer& pointer, const Named& owner, Type type) {
    if (type.bounded && std::abs(number) > 1) {
        draft.warn(pointer, fmt::format("“{}” is bounded, so it stays between -1 and 1; this counts as {}.", owner.id,
                                        bounded::clamp(number)));
    }
    return Value::of_number(type.bounded ? bounded::clamp(number) : number);
}

/// The value that the file gives for a trait or relation.
Value read_value(Draft& draft, const Json& json, const Pointer& pointer, const Named& owner, Type type) {
    if (type.is(Sort::any) || json.is_structured() || (json.is_null() && type.is_reference())) {
        return blank_value(type);
    }
    if (type.is(Sort::flag) && json.is_boolean()) {
        return Value::of_flag(json.get<bool>());
    }
    if (type.is(Sort::number) && json.is_number()) {
        return read_number(draft, json.get<double>(), pointer, owner, type);
    }
    if (type.is(Sort::text) && json.is_string()) {
        return Value::of_text(json.get<std::string>());
    }
    if (type.is(Sort::event)) {
        draft.error(
            pointer,
            fmt::format("“{}” holds an event, and can be given one only by a script, such as the opening. Write null.",
                        owner.id));
    } else if (type.is_reference() && json.is_string()) {
        return draft.find({json.get<std::string>(), pointer}, type);
    } else {
        draft.error(pointer, fmt::format("“{}” holds {}, but this is {}.", owner.id, draft.world.describe(type),
                                         describe_json(json)));
    }
    return blank_value(type);
}

Value read_default(Draft& draft, const Definition& definition, Type type) {
    return definition.has("default")
               ? read_value(draft, definition.json("default"), definition.pointer("default"), definition.named(), type)
               : blank_value(type);
}

void read_fading(Draft& draft, Trait& trait, const Definition& definition) {
    trait.fades = definition.number("fades");
    if (trait.fades > 1) {
        draft.error(definition.pointer("fades"), "“fades” is a share of the way back to the default, from 0 to 1.");
    } else if (trait.fades > 0 && (trait.fixed || !may_be(trait.type, {Sort::number}))) {
        draft.error(definition.pointer("fades"),
                    fmt::format("“{}” cannot fade: only a number that is not fixed can.", trait.id));
    }
}

void lay_out_columns(Draft& draft) {
    World& world = draft.world;
    for (const TraitId id : world.traits.ids()) {
        world.traits[id].initial = blank_value(world.traits[id].type);
    }
    for (const TraitId id : {field::active, field::conscious, field::in_play, field::open}) {
        world.traits[id].initial = Value::of_flag(true);
    }
    world.traits[field::stage].initial = Value(world.nowhere());
    for (const auto& [id, definition] : draft.traits) {
        world.traits[id].initial = read_default(draft, definition, world.traits[id].type);
        read_fading(draft, world.traits[id], definition);
        world.traits[id].visible = definition.flag("visible");
        if (const RelationId belief = world.traits[id].belief) {
            world.relations[belief].initial = world.traits[id].initial;
        }
    }
    for (const TraitId id : world.traits.ids()) {
        Trait& trait = world.traits[id];
        std::vector<Value>& values = trait.fixed ? world.fixed_values : world.starting_values;
        trait.column = values.size();
        values.resize(values.size() + trait.things.size(), trait.initial);
    }
}

void set(World& world, TraitId id, ThingId thing, Value value) {
    const Trait& trait = world.traits[id];
    (trait.fixed ? world.fixed_values : world.starting_values)[trait.cell(thing)] = std::move(value);
}

void set_pronouns(World& world, ThingId actor, Stock forms) {
    world.things[actor].pronouns = forms;
    set(world, field::pronouns, actor, Value::of_text(std::string(key_of(forms))));
    set(world, field::they, actor, Value::of_text(world.stock.pronoun(forms, Case::subject)));
    set(world, field::them, actor, Value::of_text(world.stock.pronoun(forms, Case::object)));
    set(world, field::their, actor, Value::of_text(world.stock.pronoun(forms, Case::possessive)));
}

void read_narrators_words(Thing& thing, const Definition& definition) {
    const auto text = [&](std::string_view key) {
        return definition.shape().find(key) != nullptr ? definition.text(key) : "";
    };
    thing.short_name = text("short_name");
    thing.introduction = text("introduction");
    thing.preposition = text("preposition");
}

void read_fields(Draft& draft, ThingId thing, const Definition& definition) {
    for (const TraitId id : ids_between<Trait>(0, field::pronouns.index)) {
        const Trait& trait = draft.world.traits[id];
        if (trait.things.contains(thing) && id != field::name && definition.has(trait.id)) {
            const Value value =
                read_value(draft, definition.json(trait.id), definition.pointer(trait.id), trait, trait.type);
            set(draft.world, id, thing,
                id == field::occupied_until ? Value::of_number(to_minutes(value.number())) : value);
        }
    }
    read_narrators_words(draft.world.things[thing], definition);
    if (draft.world.is_actor(thing)) {
        set_pronouns(draft.world, thing, pronoun_choices.at(definition.choice("pronouns")));
        Thing& actor = draft.world.things[thing];
        actor.wanders = definition.number("wanders");
        actor.colour =
            definition.has("colour") ? static_cast<std::uint32_t>(definition.choice("colour")) : actor.listed;
    }
}

void read_traits(Draft& draft, ThingId thing, const Definition& definition) {
    for (const auto& [key, json] : definition.entries("traits")) {
        const TraitId id = draft.find(key, {Sort::trait}).trait();
        if (!id) {
            continue;
        }
        const Trait& trait = draft.world.traits[id];
        if (trait.things.contains(thing)) {
            set(draft.world, id, thing, read_value(draft, *json, key.pointer, trait, trait.type));
        } else {
            draft.error(key, fmt::format("“{}” is a trait of {}, and this is {}.", trait.id,
                                         draft.world.describe({trait.of}),
                                         draft.world.describe({draft.world.things[thing].kind})));
        }
    }
}

void read_relation(Draft& draft, ThingId thing, RelationId id, const Definition::Entry& entry) {
    World& world = draft.world;
    const Relation& relation = world.relations[id];
    const bool forwards = world.all(relation.from).contains(thing);
    if (!forwards && !(relation.mutual && world.all(relation.to).contains(thing))) {
        draft.error(entry.key,
                    fmt::format("“{}” is a relation of {}, and this is {}.", relation.id,
                                world.describe({relation.from}), world.describe({world.things[thing].kind})));
        return;
    }
    for (const auto& [key, json] : entries_in(*entry.value, entry.key.pointer)) {
        const ThingId other = draft.find(key, {forwards ? relation.to : relation.from}).thing();
        const Value value = read_value(draft, *json, key.pointer, relation, relation.type);
        if (other &&
            world.starting_relations.try_emplace(world.pairing(id, thing, other), value).first->second != value) {
            draft.error(key, fmt::format("“{}” is mutual, and “{}” gives it another value.", relation.id, key.text));
        }
    }
}

void read_relations(Draft& draft, ThingId thing, const Definition& definition) {
    for (const Definition::Entry& entry : definition.entries("relations")) {
        const auto* callable = draft.find(draft.callables, entry.key, "relation");
        if (callable == nullptr || !entry.value->is_object()) {
            continue;
        }
        const auto* relation = std::get_if<RelationId>(callable);
        if (relation != nullptr && *relation == draft.world.membership) {
            draft.error(entry.key, "Who is in a group at the start is listed in that group’s “members”.");
        } else if (relation != nullptr) {
            read_relation(draft, thing, *relation, entry);
        } else {
            draft.error(entry.key,
                        fmt::format("“{}” is a rule, which is worked out and cannot be given.", entry.key.text));
        }
    }
}

/// `which` is a trait's relation for beliefs, or for confidence.
void read_beliefs(Draft& draft, ThingId actor, const std::vector<Definition::Entry>& entries,
                  RelationId Trait::* which) {
    World& world = draft.world;
    for (const Definition::Entry& entry : entries) {
        const TraitId id = draft.find(entry.key, {Sort::trait}).trait();
        if (id && !world.traits[id].belief) {
            draft.error(entry.key,
                        fmt::format("“{}” is a trait of the world, and beliefs are about things.", entry.key.text));
        } else if (id && entry.value->is_object()) {
            const Trait& trait = world.traits[id];
            for (const auto& [key, json] : entries_in(*entry.value, entry.key.pointer)) {
                const Pairing belief{trait.*which, actor, draft.find(key, {trait.of}).thing()};
                world.starting_relations[belief] =
                    read_value(draft, *json, key.pointer, trait, world.relations[trait.*which].type);
            }
        }
    }
}

void read_inscriptions(Draft& draft, ThingId prop, const Definition& definition) {
    for (const Mention& mention : definition.mentions("inscribed")) {
        if (const Page page = draft.find(mention, {Sort::event}).page(); page != 0) {
            draft.world.backstory[page - 1].inscribed_on.push_back(prop);
        }
    }
}

void read_portrait(Draft& draft, ThingId thing, const Definition& definition) {
    if (std::optional<Portrait> portrait = Portrait::of_address(definition.text("portrait"))) {
        draft.world.things[thing].portrait = std::make_shared<const Portrait>(std::move(*portrait));
    } else {
        draft.warn(definition.pointer("portrait"),
                   fmt::format("This is not shown. A portrait is a PNG or JPEG of up to {} MB, held in the world as "
                               "“data:image/png;base64,…”.",
                               Portrait::max_bytes >> 20U));
    }
}

void lay_out_grids(World& world) {
    constexpr std::size_t most_cells_in_all = 1U << 20U;
    std::size_t laid_out = 0;
    for (const RelationId id : world.relations.ids()) {
        Relation& relation = world.relations[id];
        const std::size_t cells = std::size_t{world.all(relation.from).size()} * world.all(relation.to).size();
        if (relation.kind <= Relation::Kind::confidence && cells <= Grid::most_cells &&
            laid_out + cells <= most_cells_in_all) {
            laid_out += cells;
            const bool follows_truth = relation.kind == Relation::Kind::belief && world.traits[relation.trait].visible;
            relation.grid = {world.all(relation.from), world.all(relation.to),
                             std::vector(cells, follows_truth ? Value() : relation.initial)};
        }
    }
    for (const auto& [pairing, value] : world.starting_relations) {
        if (Grid& grid = world.relations[pairing.relation].grid; grid.holds(pairing.from, pairing.to)) {
            grid.starting[grid.cell(pairing.from, pairing.to)] = value;
        }
    }
}

void read_exits(Draft& draft, ThingId stage, const Definition& definition) {
    for (const Definition& exit : definition.children("exits")) {
        for (const Mention& to : exit.mentions("to")) {
            draft.world.things[stage].exits.push_back(
                {draft.find(to, {Sort::stage}).thing(), exit.text("name"), to_minutes(exit.number("minutes"))});
            draft.world.has_exits = true;
        }
    }
}

void read_group(Draft& draft, ThingId id, const Definition& definition) {
    Thing& group = draft.world.things[id];
    for (const Mention& mention : definition.mentions("lexicon")) {
        const LexiconId* lexicon = draft.find(draft.lexicon_ids, mention, "lexicon");
        group.lexicon = lexicon != nullptr ? *lexicon : LexiconId();
    }
    for (const Mention& mention : definition.mentions("members")) {
        const ThingId member = draft.find(mention, {Sort::thing}).thing();
        group.members.push_back(member);
        if (member && draft.world.membership) {
            draft.world.starting_relations[{draft.world.membership, member, id}] = Value::of_flag(true);
        }
        if (draft.world.is_actor(member) && !draft.world.things[member].lexicon && group.lexicon) {
            draft.world.things[member].lexicon = group.lexicon;
            draft.world.things[member].group = id;
        }
        if (member &&
            is_inside(draft.world, id, member, [&](ThingId outer) { return draft.world.things[outer].members; })) {
            draft.error(mention, fmt::format("This would put “{}” inside itself.", group.id));
        }
    }
}

} // namespace

void set_starting_state(Draft& draft) {
    World& world = draft.world;
    lay_out_columns(draft);
    for (const auto& [id, definition] : draft.relations) {
        world.relations[id].initial = read_default(draft, definition, world.relations[id].type);
    }
    for (const ThingId thing : world.all(Sort::thing).ids()) {
        set(world, field::name, thing, Value::of_text(world.things[thing].name));
        if (world.is_actor(thing) && world.things[thing].is_retired) {
            set_pronouns(world, thing, world.things[thing].pronouns);
        }
    }
    set_pronouns(world, fate, Stock::she);
    for (const auto& [thing, definition] : draft.things) {
        read_fields(draft, thing, definition);
        read_traits(draft, thing, definition);
        read_relations(draft, thing, definition);
        if (world.things[thing].kind == Sort::stage) {
            read_exits(draft, thing, definition);
        } else if (world.things[thing].kind == Sort::group) {
            read_group(draft, thing, definition);
        } else if (world.is_actor(thing)) {
            read_beliefs(draft, thing, definition.entries("beliefs"), &Trait::belief);
            read_beliefs(draft, thing, definition.entries("confidence"), &Trait::confidence);
        } else {
            read_inscriptions(draft, thing, definition);
        }
        if (world.things[thing].kind != Sort::group && !definition.text("portrait").empty()) {
            read_portrait(draft, thing, definition);
        }
    }
    lay_out_grids(world);
    std::ranges::copy_if(world.traits.ids(), std::back_inserter(world.fading),
                         [&](TraitId id) { return world.traits[id].fades != 0; });
    world.idle = draft.file.number("idle");
    world.player.walks = draft.file.flag("player_walks");
    world.memory_half_life = to_minutes(draft.file.number("memory_half_life"));
    world.keeps_salience = world.memory_half_life > 0;
    for (const Mention& protagonist : draft.file.mentions("protagonist")) {
        world.protagonist = draft.find(protagonist, {Sort::actor}).thing();
    }
}

} // namespace dramaturg
