#include "core/world/compile/shortcuts.h"

#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

std::optional<CastMask> places_witnessing(const World& world, const Verb& verb) {
    if (!verb.audience.witnesses) {
        return 0;
    }
    const Node& listed = world.scripts[verb.audience.witnesses].root;
    if (listed.op != Op::involved && listed.op != Op::list) {
        return std::nullopt;
    }
    CastMask places = listed.op == Op::involved ? cast_bit(verb.sockets.size()) - 1 : 0;
    for (const Node& item : listed.operands) {
        if (item.op != Op::socket) {
            return std::nullopt;
        }
        places |= cast_bit(item.index);
    }
    const bool has_lists = std::ranges::any_of(verb.sockets, [](const Socket& one) { return one.type.list; });
    return has_lists || verb.sockets.size() > Audience::most_witnessing ? std::nullopt : std::optional(places);
}

/// Tells whether the test is of a form that a gate can hold.
bool add_to_gate(Role::Gate& gate, const Node& test) {
    if (test.op == Op::hearsay || (test.op == Op::negation && test.operands[0].op == Op::hearsay)) {
        gate.hearsay = test.op == Op::hearsay;
        return true;
    }
    if (test.op != Op::equal || std::ranges::count(test.operands, Op::reactor, &Node::op) != 1) {
        return false;
    }
    const Node& other = test.operands[test.operands[0].op == Op::reactor ? 1 : 0];
    if (other.op == Op::socket) {
        gate.place = other.index;
    } else if (other.op == Op::constant) {
        gate.actor = other.constant.thing();
    }
    return other.op == Op::socket || other.op == Op::constant;
}

Role::Gate gate_of(const Node& when) {
    Role::Gate gate;
    for (const Node& test : when.op == Op::both ? std::span(when.operands) : std::span(&when, 1)) {
        if (!add_to_gate(gate, test)) {
            break;
        }
    }
    return gate;
}

bool has_roles_for_others(const Verb& verb, bool is_hearsay) {
    return std::ranges::any_of(verb.roles, [&](const Role& role) {
        return role.fate ||
               (role.gate.hearsay != !is_hearsay && role.gate.place != 0U && role.gate.place != verb.object);
    });
}

bool has_fixed_text(const World& world, const Verb& verb) {
    return !verb.text.varies() && verb.retold.all.empty() && verb.first_text() &&
           std::ranges::all_of(world.scripts[verb.first_text()].root.operands,
                               [](const Node& part) { return part.op == Op::constant || part.op == Op::socket; });
}

} // namespace

void find_shortcuts(World& world) {
    for (const VerbId id : world.verbs.ids()) {
        Verb& verb = world.verbs[id];
        verb.open_order = casting_order(world, id, cast_bit(verb.sockets.size()) - 2, false);
        verb.filled_order = casting_order(world, id, 0, false);
        verb.shuffle_key = luck_key(verb.hash, "cast");
        verb.audience.witnessing = places_witnessing(world, verb);
        verb.audience.is_seen_by_all =
            verb.audience.witnesses && world.scripts[verb.audience.witnesses].root.op == Op::here;
        verb.passes_news = std::ranges::any_of(verb.sockets, [](const Socket& socket) {
            return socket.reads || socket.type.sort == Sort::event || socket.type.sort == Sort::any;
        });
        verb.has_fixed_text = has_fixed_text(world, verb);
        for (Role& role : verb.roles) {
            role.gate = gate_of(world.scripts[role.when].root);
        }
        verb.has_roles_for_others = {has_roles_for_others(verb, false), has_roles_for_others(verb, true)};
        verb.needs_only_casting = !verb.phases && !verb.at && !verb.abandon_if && id != arrive_at;
    }
}

} // namespace dramaturg
