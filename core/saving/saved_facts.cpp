#include "core/saving/saved_facts.h"

#include "core/state/setting.h"
#include "core/world/bounded.h"

#include <fmt/core.h>

#include <set>

namespace dramaturg::saving {
namespace {

using RelationKind = Relation::Kind;

void write_fact(Encoder& out, const Fact& fact) {
    out.value(fact.value);
    out.whole(fact.changed_by);
}

bool can_change(const World& world, RelationId id) {
    return !world.relations[id].fixed && (id != world.membership || world.groups_change);
}

void write_traits(Encoder& out, const Facts& facts) {
    const World& world = out.world;
    std::vector<TraitId> changing;
    std::ranges::copy_if(world.traits.ids(), std::back_inserter(changing),
                         [&](TraitId id) { return !world.traits[id].fixed && !world.traits[id].is_retired; });
    out.list(changing, [&](TraitId id) {
        const Trait& trait = world.traits[id];
        out.id(id);
        out.whole(trait.things.first);
        out.list(trait.things.ids(), [&](ThingId thing) { write_fact(out, facts.cell(trait, thing)); });
    });
}

void write_relations(Encoder& out, const Facts& facts) {
    const World& world = out.world;
    // For each pair that has a value of its own: whether that has been written.
    std::map<RelationId, std::map<Pairing, bool>> own;
    for (const RelationId id : world.relations.ids()) {
        if (can_change(world, id)) {
            own[id];
        }
    }
    const auto enter = [&](Pairing pairing, bool is_written) {
        if (const auto found = own.find(pairing.relation); found != own.end()) {
            found->second[pairing] = is_written;
        }
    };
    std::ranges::for_each(world.starting_relations, [&](const auto& given) { enter(given.first, false); });
    std::ranges::for_each(facts.written_relations(), [&](const auto& written) { enter(written.first, true); });
    out.list(own, [&](const auto& entry) {
        const Relation& relation = world.relations[entry.first];
        out.choice(relation.kind);
        out.text(relation.first_id());
        out.whole(relation.trait ? relation.trait.index + 1 : 0);
        out.flag(relation.mutual);
        out.value(relation.initial);
        out.list(entry.second, [&](const auto& pair) {
            out.id(pair.first.from);
            out.id(pair.first.to);
            out.flag(pair.second);
            write_fact(out, facts.get(FactId::of(pair.first)));
        });
    });
}

class FactsReader {
public:
    FactsReader(Decoder& in, Facts& facts) : in_(in), world_(in.world()), glossary_(in.glossary), facts_(facts) {}

    void read() {
        in_.turn_to("traits");
        in_.list([&] { read_trait(); });
        drop_what_the_retired_carried();
        in_.turn_to("relations");
        in_.list([&] { read_relation(); });
        take_back_new_starting_values();
    }

private:
    [[nodiscard]] bool lives_on(ThingId thing) const { return glossary_.lives_on[thing.index]; }

    /// A limit may have stopped the story between an arrival's change and its event.
    Fact read_fact() { return {in_.value(), std::min(in_.up_to(never), in_.pages)}; }

    /// Nothing if the fact can no longer have the value.
    [[nodiscard]] std::optional<Value> fitted(const FactId& fact, const Value& value) const {
        if (!may_hold(world_, fact, value) || in_.is_retired(value)) {
            return std::nullopt;
        }
        if (fact.trait == field::occupied_until) {
            return Value::of_number(to_minutes(value.number()));
        }
        const bool is_in_bounds = !type_of(world_, fact).bounded || bounded::clamp(value.number()) == value.number();
        return is_in_bounds ? std::optional(value) : std::nullopt;
    }

    void note_lost_value(const char* kind, const Named& named, const FactId& fact, const Value& value) {
        glossary_.note(kind, named.id,
                       fmt::format("“{}” of {} was {}, which it can no longer be. Each such value starts afresh.",
                                   named.id, world_.things[fact.thing].name, world_.show(value)));
    }

    void read_trait() {
        const TraitId id = in_.trait();
        const Trait& trait = world_.traits[id];
        if (trait.is_retired || trait.fixed) {
            glossary_.note("trait", trait.id,
                           fmt::format("The trait “{}” {}, so its saved values are dropped.", trait.id,
                                       trait.fixed ? "is now fixed" : "has gone"));
        }
        std::size_t next = in_.up_to(glossary_.things.size());
        in_.list([&] {
            in_.require(next < glossary_.things.size(), "there are more values than things");
            const ThingId thing = glossary_.things[next++];
            restore_trait(FactId::of(id, thing), read_fact());
        });
    }

    void restore_trait(const FactId& fact, const Fact& saved) {
        const Trait& trait = world_.traits[fact.trait];
        if (!lives_on(fact.thing) && fact.trait == field::stage) {
            last_stages_[fact.thing] = saved.value;
        }
        if (trait.is_retired || trait.fixed || !lives_on(fact.thing)) {
            return;
        }
        const bool has_trait = trait.things.contains(fact.thing);
        if (std::optional<Value> value = has_trait ? fitted(fact, saved.value) : std::nullopt) {
            if (const Fact& now = facts_.cell(trait, fact.thing); now.value != *value || saved.changed_by != 0) {
                facts_.restore(fact, {std::move(*value), saved.changed_by});
            }
        } else if (has_trait && fact.trait == field::owner) {
            ownerless_.emplace_back(fact.thing, saved.value.thing());
        } else {
            note_lost_value("trait", trait, fact, saved.value);
        }
    }

    void drop_what_the_retired_carried() {
        for (const auto& [thing, owner] : ownerless_) {
            facts_.restore(FactId::of(field::owner, thing), {});
            if (world_.all(Sort::prop).contains(thing) && facts_.is(field::carried, thing)) {
                const FactId stage = FactId::of(field::stage, thing);
                facts_.restore(FactId::of(field::carried, thing), {Value::of_flag(false)});
                facts_.restore(stage, {fitted(stage, last_stages_[owner]).value_or(Value(world_.nowhere()))});
            }
        }
    }

    /// Empty if the world has none such whose values can change.
    RelationId find_relation() {
        const RelationKind kind = in_.choice(RelationKind::statuses);
        const std::string& id = in_.text();
        const std::uint32_t number = in_.up_to(glossary_.traits.size());
        const TraitId trait = number != 0 ? glossary_.traits[number - 1] : TraitId();
        const RelationId found = world_.relations.find_if(
            [&](const Relation& one) { return one.kind == kind && one.first_id() == id && one.trait == trait; });
        const bool is_kept = found && can_change(world_, found);
        if (!is_kept && kind == RelationKind::named) {
            glossary_.note("relation", id,
                           fmt::format("The relation “{}” {}, so its saved values are dropped.", id,
                                       found ? "is now fixed" : "has gone"));
        }
        is_of_statuses_ = kind == RelationKind::statuses;
        return is_kept ? found : RelationId();
    }

    void read_relation() {
        const RelationId id = find_relation();
        const bool was_mutual = in_.flag();
        const Value initial = in_.value();
        in_.list([&] {
            const ThingId from = in_.thing();
            const ThingId to = in_.thing();
            const bool is_written = in_.flag();
            Fact saved = read_fact();
            if (is_of_statuses_ && lives_on(from)) {
                saved.value = still_borne(from, saved.value);
            }
            if (!id || !lives_on(from) || !lives_on(to)) {
                return;
            }
            restore_relation({id, from, to}, saved, is_written);
            if (was_mutual && !world_.relations[id].mutual && world_.joins(world_.relations[id], to, from)) {
                restore_relation({id, to, from}, saved, is_written);
            }
        });
        if (id) {
            keep_default(id, initial);
        }
    }

    Value still_borne(ThingId bearer, const Value& instances) {
        std::vector<Value> kept;
        for (const Value& instance : words_in(instances)) {
            in_.require(instance.is(Value::Kind::instance) && StatusInstance::of(instance).bearer == bearer,
                        "a status is not its bearer’s");
            if (is_still_borne(world_, instance)) {
                kept.push_back(instance);
            } else {
                const std::string& id = world_.words[StatusInstance::status_of(instance)].id;
                glossary_.note("status", id,
                               fmt::format("The status “{}” has gone, and is taken from all who bore it.", id));
            }
        }
        return Value::of_list(std::move(kept));
    }

    void restore_relation(Pairing given, const Fact& saved, bool is_written) {
        const Relation& relation = world_.relations[given.relation];
        const FactId fact = FactId::of(world_.pairing(given.relation, given.from, given.to));
        const std::optional<Value> value =
            world_.joins(relation, given.from, given.to) ? fitted(fact, saved.value) : std::nullopt;
        const bool is_first = value && restored_.insert(fact.pairing()).second;
        if (!value || (!is_first && facts_.get(fact).value != *value)) {
            note_lost_value("relation",
                            relation.trait ? static_cast<const Named&>(world_.traits[relation.trait]) : relation, fact,
                            saved.value);
        } else if (is_written || !world_.starting_relations.contains(fact.pairing()) ||
                   facts_.get(fact).value != *value) {
            facts_.restore(fact, {*value, saved.changed_by});
        }
    }

    [[nodiscard]] bool follows_truth(const Relation& relation) const {
        return relation.kind == RelationKind::belief && world_.traits[relation.trait].visible;
    }

    /// The pairs that had no value of their own keep the default that they had.
    void keep_default(RelationId id, const Value& initial) {
        constexpr std::size_t most_pairs = 1'000'000;
        const Relation& relation = world_.relations[id];
        const Value kept = fitted(FactId::of({id, {}, {}}), initial).value_or(relation.initial);
        defaults_[id] = kept;
        if (kept == relation.initial || follows_truth(relation)) {
            return;
        }
        const ThingRange rows = world_.all(relation.from);
        const ThingRange columns = world_.all(relation.to);
        if (std::size_t{rows.size()} * columns.size() > most_pairs) {
            const std::string& name = relation.trait ? world_.traits[relation.trait].id : relation.id;
            glossary_.note(
                "relation", name,
                fmt::format("“{}” has another default, and joins too many things for the old one to be kept.", name));
            return;
        }
        for (const ThingId from : rows.ids()) {
            for (const ThingId to : columns.ids()) {
                take_back(world_.pairing(id, from, to), kept);
            }
        }
    }

    void take_back(Pairing pairing, const Value& value) {
        if (lives_on(pairing.from) && lives_on(pairing.to) && restored_.insert(pairing).second) {
            facts_.restore(FactId::of(pairing), {value});
        }
    }

    void take_back_new_starting_values() {
        for (const auto& [pairing, value] : world_.starting_relations) {
            if (const auto kept = defaults_.find(pairing.relation); kept != defaults_.end()) {
                const Relation& relation = world_.relations[pairing.relation];
                take_back(pairing, follows_truth(relation) ? facts_.get(relation.trait, pairing.to) : kept->second);
            }
        }
    }

    Decoder& in_;
    const World& world_;
    Glossary& glossary_;
    Facts& facts_;
    std::map<ThingId, Value> last_stages_;
    /// Each with the owner that it had.
    std::vector<std::pair<ThingId, ThingId>> ownerless_;
    /// Of the relation being read.
    bool is_of_statuses_ = false;
    HashSet<Pairing, PairingHash> restored_;
    /// For each relation that was saved.
    std::map<RelationId, Value> defaults_;
};

} // namespace

void write_facts(Encoder& out, const Facts& facts) {
    write_traits(out, facts);
    write_relations(out, facts);
}

void read_facts(Decoder& in, Facts& facts) { FactsReader(in, facts).read(); }

bool is_still_borne(const World& world, const Value& instance) {
    const StatusInstance own = StatusInstance::of(instance);
    return world.statuses && world.words[own.status].list == world.statuses && !world.things[own.bearer].is_retired;
}

} // namespace dramaturg::saving
