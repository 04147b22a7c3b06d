#include "core/world/compile/sureness.h"

namespace dramaturg {
namespace {

/// What is known of a value, or of each item of a list.
struct Known {
    /// `any` if it may be none, or of one sort or another.
    Sort sort = Sort::any;
    /// No number is further from 0.
    double bound = std::numeric_limits<double>::max();
};

/// Proves that a script cannot fail. It knows the usual forms, and doubts all the rest.
class Proof {
public:
    Proof(const World& world, const Script& script) : world_(world) {
        const Node& root = script.root;
        gives = root.type.list ? items(root) : value(root, true);
    }

    Known gives;
    bool is_doubted = false;
    int draws = 0;

private:
    static constexpr double most_items = 1e10;
    static constexpr int most_nodes = 500;

    Known doubt() {
        is_doubted = true;
        return {};
    }

    static Known of_type(Type type, bool may_be_none) {
        if (type.list || (may_be_none && type.is_reference())) {
            return {};
        }
        return type.bounded ? Known{Sort::number, 1} : Known{type.sort};
    }

    [[nodiscard]] Known of_constant(const Value& value) const {
        switch (value.kind()) {
        case Value::Kind::thing: return {world_.things[value.thing()].kind};
        case Value::Kind::number: return {Sort::number, std::abs(value.number())};
        case Value::Kind::flag: return {Sort::flag};
        case Value::Kind::verb: return {Sort::verb};
        case Value::Kind::text: return {Sort::text};
        default: return {};
        }
    }

    static Known either(Known one, Known other) {
        return {one.sort == other.sort ? one.sort : Sort::any, std::max(one.bound, other.bound)};
    }

    Known as(const Node& node, Sort sort, bool is_always_reached = false) {
        const Known found = value(node, is_always_reached);
        return found.sort == sort || (sort == Sort::thing && found.sort < Sort::world) ? found : doubt();
    }

    Known number(double bound) { return std::isfinite(bound * 2) ? Known{Sort::number, bound} : doubt(); }

    Known value(const Node& node, bool is_always_reached = false) {
        if (is_doubted || ++nodes_ > most_nodes || node.type.list) {
            return doubt();
        }
        const std::vector<Node>& parts = node.operands;
        switch (node.op) {
        case Op::constant: return of_constant(node.constant);
        case Op::socket:
        case Op::candidate: return of_type(node.type, false);
        case Op::local: return locals_.contains(node.index) ? locals_[node.index] : doubt();
        case Op::now: return {Sort::number, 2.0 * never};
        case Op::random: ++draws; return is_always_reached ? Known{Sort::number, 1} : doubt();
        case Op::member: return member(node);
        case Op::rule: return rule(node);
        case Op::relation:
        case Op::belief:
        case Op::confidence: return relation(node);
        case Op::choice: as(parts[0], Sort::flag); return either(value(parts[1]), value(parts[2]));
        case Op::add:
        case Op::subtract:
        case Op::multiply: {
            const double left = as(parts[0], Sort::number, is_always_reached).bound;
            const double right = as(parts[1], Sort::number, is_always_reached).bound;
            return number(node.op == Op::multiply ? left * right : left + right);
        }
        case Op::negative:
        case Op::abs: return as(parts[0], Sort::number);
        case Op::any:
        case Op::count:
        case Op::first:
        case Op::last: return question(node);
        default: return test(node);
        }
    }

    Known test(const Node& node) {
        const std::vector<Node>& parts = node.operands;
        if (node.op == Op::equal || node.op == Op::unequal) {
            std::ranges::for_each(parts, [this](const Node& part) { value(part); });
        } else if (is_of_kind(node.op, OpKind::logic) || is_of_kind(node.op, OpKind::comparison)) {
            const Sort sort = is_of_kind(node.op, OpKind::logic) ? Sort::flag : Sort::number;
            std::ranges::for_each(parts, [&](const Node& part) { as(part, sort); });
        } else if (node.op == Op::knows || node.op == Op::tagged) {
            take_arguments(node);
        } else {
            doubt();
        }
        return {Sort::flag};
    }

    void take_arguments(const Node& call) {
        for (std::size_t place = 0; place < call.operands.size(); ++place) {
            as(call.operands[place], info_of(call.op).takes.at(place).sort);
        }
    }

    Known member(const Node& node) {
        const Member& member = world_.members[{node.index}];
        const Sort owner = value(node.operands[0]).sort;
        if (owner == Sort::event) {
            switch (member.of_event) {
            case Member::OfEvent::minute: return {Sort::number, 2.0 * never};
            case Member::OfEvent::verb: return {Sort::verb};
            case Member::OfEvent::page: return {Sort::number};
            case Member::OfEvent::socket:
            case Member::OfEvent::stage:
            case Member::OfEvent::cause: return {};
            default: return doubt();
            }
        }
        const TraitId trait = owner < Sort::thing ? member.traits.at(static_cast<std::size_t>(owner)) : TraitId();
        return trait ? of_type(world_.traits[trait].type, trait != field::stage) : doubt();
    }

    Known relation(const Node& node) {
        RelationId id{node.index};
        if (node.op != Op::relation) {
            const TraitId about = node.operands[2].op == Op::constant ? node.operands[2].constant.trait() : TraitId();
            id = about ? world_.traits[about].*(node.op == Op::belief ? &Trait::belief : &Trait::confidence)
                       : RelationId();
        }
        if (!id) {
            return doubt();
        }
        as(node.operands[0], world_.relations[id].from);
        as(node.operands[1], world_.relations[id].to);
        return of_type(world_.relations[id].type, true);
    }

    Known rule(const Node& node) {
        const Rule& called = world_.rules[{node.index}];
        if (called.circle || called.is_supplied) {
            return doubt();
        }
        HashMap<std::uint32_t, Known> names;
        for (std::uint32_t place = 0; place < node.operands.size(); ++place) {
            const Type type = called.parameters[place].type;
            names[place] = type.list || type.words ? doubt() : as(node.operands[place], type.sort);
        }
        std::swap(locals_, names);
        const Known result = value(world_.scripts[called.value].root);
        std::swap(locals_, names);
        return result;
    }

    /// Gives what is known of the items.
    Known sift(const Node& question) {
        const Known item = items(question.operands[0]);
        locals_[question.index] = item;
        if (question.operands[1].op != Op::absent) {
            as(question.operands[1], Sort::flag);
        }
        return question.operands[2].op == Op::absent ? item : doubt();
    }

    Known question(const Node& node) {
        sift(node);
        return node.op == Op::any     ? Known{Sort::flag}
               : node.op == Op::count ? Known{Sort::number, most_items}
                                      : Known();
    }

    template <class Range, class Know> static Known common_to(const Range& range, Know know) {
        std::optional<Known> common;
        for (const auto& item : range) {
            const Known one = know(item);
            common = either(common.value_or(one), one);
        }
        return common.value_or(Known());
    }

    Known items(const Node& list) {
        if (is_doubted || ++nodes_ > most_nodes) {
            return doubt();
        }
        switch (list.op) {
        case Op::select: return sift(list);
        case Op::list: return common_to(list.operands, [this](const Node& item) { return value(item); });
        case Op::members: {
            const ThingId group = list.operands[0].op == Op::constant ? list.operands[0].constant.thing() : ThingId();
            return !world_.all(Sort::group).contains(group) || world_.groups_change
                       ? doubt()
                       : common_to(world_.things[group].members,
                                   [this](ThingId one) { return of_constant(Value(one)); });
        }
        case Op::actors:
        case Op::props:
        case Op::stages:
        case Op::here:
        case Op::involved:
        case Op::history:
        case Op::events:
        case Op::memories:
        case Op::inscriptions: take_arguments(list); return {info_of(list.op).gives.sort};
        default: return doubt();
        }
    }

    const World& world_;
    HashMap<std::uint32_t, Known> locals_;
    int nodes_ = 0;
};

/// Tells whether it is sure, or there is none. `wanted` is what it must give.
bool prove(World& world, ScriptId id, Sort wanted) {
    if (!id) {
        return true;
    }
    Script& script = world.scripts[id];
    const Proof proof(world, script);
    const bool holds = !proof.is_doubted && (wanted == Sort::any || proof.gives.sort == wanted);
    script.is_sure = holds && proof.draws == 0;
    script.jitters = holds && proof.draws == 1;
    return script.is_sure;
}

/// Only the first socket may jitter, since it alone is searched whatever comes of the others.
bool prove_socket(World& world, const Socket& socket, std::uint32_t place) {
    const auto is_ready = [&](ScriptId id) { return !id || world.scripts[id].sockets_read < cast_bit(place); };
    const auto [from, prefer] = socket.search;
    const bool is_plain = !socket.type.list && socket.type.is_reference() && socket.type.sort < Sort::instance;
    return is_plain && is_ready(from) && is_ready(prefer) && prove(world, from, Sort::any) &&
           (prove(world, prefer, Sort::number) || (place == 1 && world.scripts[prefer].jitters));
}

void prove_verb(World& world, Verb& verb) {
    bool is_sure = true;
    for (const ScriptId requirement : verb.requirements) {
        is_sure = prove(world, requirement, Sort::flag) && is_sure;
    }
    is_sure = is_sure && verb.playable && verb.sockets.size() > 1 && prove(world, verb.at, Sort::stage) &&
              prove(world, verb.abandon_if, Sort::flag) && prove(world, verb.audience.present, Sort::any) &&
              prove(world, verb.audience.absent, Sort::any) && prove(world, verb.audience.when, Sort::flag);
    for (std::uint32_t place = 1; is_sure && place < verb.sockets.size(); ++place) {
        is_sure = prove_socket(world, verb.sockets[place], place);
    }
    verb.casts_in_any_order = is_sure;
}

} // namespace

void find_sure_scripts(World& world) {
    for (Verb& verb : world.verbs) {
        if (verb.subject_tests != 0 || verb.playable) {
            prove_verb(world, verb);
        }
    }
}

} // namespace dramaturg
