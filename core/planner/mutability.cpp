#include "core/planner/mutability.h"

namespace dramaturg {
namespace {

bool can_be_followed(Type type) { return type.is(Sort::flag) || (type.is_reference() && !type.is(Sort::event)); }

} // namespace

std::string_view unforeseeable(Op op) {
    switch (info_of(op).reads) {
    case Reads::luck: return "luck";
    case Reads::time: return "the time";
    case Reads::statuses: return "statuses";
    case Reads::beliefs:
    case Reads::knowledge: return "who knows what";
    case Reads::own_event:
    case Reads::history: return "the history";
    default: return "";
    }
}

Mutability::Mutability(const World& world, std::span<const VerbId> verbs) : world_(world) {
    for (const VerbId verb :
         std::array{std::span(&depart_for, 1), std::span(&arrive_at, 1), verbs} | std::views::join) {
        if (const ScriptId effects = world.verbs[verb].effects) {
            note_writes(world.scripts[effects].root);
        }
    }
}

Mutability::Mutability(const World& world) : world_(world) {
    std::ranges::for_each(world.scripts, [this](const Script& script) { note_writes(script.root); });
}

void Mutability::note_writes(const Node& node) {
    may_end_story_ = may_end_story_ || node.op == Op::end_story;
    std::ranges::for_each(node.operands, [this](const Node& part) { note_writes(part); });
    if (const ScriptId effects = node.op == Op::include ? world_.verbs[{node.index}].effects : ScriptId();
        effects && included_.insert(effects).second) {
        note_writes(world_.scripts[effects].root);
    }
    if (!is_assignment(node.op)) {
        return;
    }
    const Node& place = node.operands[0];
    if (place.op == Op::relation) {
        relations_.insert({place.index});
    } else if (place.op == Op::member) {
        const auto& traits = world_.members[{place.index}].traits;
        traits_.insert(traits.begin(), traits.end());
        // Setting a prop's stage puts it down.
        if (traits[0] == field::stage && !place.operands[0].type.is(Sort::actor)) {
            traits_.insert(field::carried);
        }
    }
}

Mutability::Kind Mutability::of(TraitId id) const {
    const Trait& trait = world_.traits[id];
    if (id == field::occupied_until || trait.fades > 0) {
        return Kind::lost;
    }
    if (trait.fixed || !traits_.contains(id)) {
        return Kind::steady;
    }
    return can_be_followed(trait.type) ? Kind::followed : Kind::lost;
}

Mutability::Kind Mutability::of(RelationId id) const {
    const Relation& relation = world_.relations[id];
    if (relation.kind == Relation::Kind::belief && world_.traits[relation.trait].visible &&
        of(relation.trait) != Kind::steady) {
        return Kind::lost;
    }
    if (!relations_.contains(id)) {
        return Kind::steady;
    }
    return can_be_followed(relation.type) ? Kind::followed : Kind::lost;
}

Mutability::Kind Mutability::of(const FactId& fact) const {
    if (fact.trait == field::owner && world_.all(Sort::stage).contains(fact.thing)) {
        return Kind::lost;
    }
    return fact.trait ? of(fact.trait) : of(fact.relation);
}

Few<Mutability::Kind> Mutability::kinds_read_by(const Node& node) const {
    switch (node.op) {
    case Op::member: {
        Few<Kind> kinds;
        for (const TraitId trait : world_.members[{node.index}].traits) {
            kinds.push_back(trait ? of(trait) : Kind::steady);
        }
        const bool is_stages_owner =
            world_.members[{node.index}].traits[static_cast<std::size_t>(Sort::stage)] == field::owner &&
            may_be(node.operands[0].type, {Sort::stage});
        kinds.push_back(is_stages_owner ? Kind::lost : Kind::steady);
        return kinds;
    }
    case Op::relation: return {of(RelationId{node.index})};
    case Op::actors: return {of(field::active)};
    case Op::props: return {of(field::in_play)};
    case Op::group:
    case Op::members: return {world_.membership ? of(world_.membership) : Kind::steady};
    case Op::trait: return {Kind::followed};
    default:
        if (info_of(node.op).reads == Reads::surroundings) {
            return {Kind::followed};
        }
        return {unforeseeable(node.op).empty() ? Kind::steady : Kind::lost};
    }
}

/// A recursive rule is never taken as steady: its answers are worked out once each, like any other formula.
bool Mutability::is_steady_rule(RuleId id) {
    return !world_.rules[id].circle && is_steady(world_.scripts[world_.rules[id].value].root);
}

bool Mutability::is_steady(const Node& node) {
    if (const auto known = steady_.find(&node); known != steady_.end()) {
        return known->second;
    }
    const bool result = std::ranges::all_of(kinds_read_by(node), [](Kind kind) { return kind == Kind::steady; }) &&
                        (node.op != Op::rule || is_steady_rule({node.index})) &&
                        std::ranges::all_of(node.operands, [this](const Node& part) { return is_steady(part); });
    return steady_[&node] = result;
}

bool Mutability::matters(const Node& statement, int depth) const {
    if (is_assignment(statement.op)) {
        const Node& place = statement.operands[0];
        return place.op == Op::local || std::ranges::count(kinds_read_by(place), Kind::followed) > 0;
    }
    if (statement.op == Op::perform) {
        const Verb& verb = world_.verbs[{statement.index}];
        const auto has_assignment = [](const auto& self, const Node& node) -> bool {
            return is_assignment(node.op) || node.op == Op::end_story || node.op == Op::include ||
                   std::ranges::any_of(node.operands, [&](const Node& part) { return self(self, part); });
        };
        return is_travel({statement.index}) ||
               (verb.effects && (depth > 0 || has_assignment(has_assignment, world_.scripts[verb.effects].root) ||
                                 matters(world_.scripts[verb.effects].root, depth + 1)));
    }
    return std::ranges::count(std::array{Op::end_story, Op::stop, Op::fail, Op::include, Op::obey}, statement.op) > 0 ||
           std::ranges::any_of(statement.operands, [&](const Node& part) { return matters(part, depth); });
}

} // namespace dramaturg
