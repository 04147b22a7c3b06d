#include "core/saving/saved_provisos.h"

#include "core/syntax/hash.h"

namespace dramaturg::saving {
namespace {

template <class Test> bool has_part(const Node& node, Test test) {
    return test(node) || std::ranges::any_of(node.operands, [&](const Node& part) { return has_part(part, test); });
}

bool is_name_by_place(const Node& node) { return node.op == Op::local || node.op == Op::chosen; }

/// It outlasts renaming and other numbers. It goes by no operation's number, which a later release may change.
std::uint64_t hash_of_shape(const Node& node) {
    if (node.op == Op::translated) {
        return hash_of_shape(node.operands[0]);
    }
    std::uint64_t hash = fold(hash_name(info_of(node.op).name), is_name_by_place(node) ? node.index + 1 : 0);
    for (const Node& part : node.operands) {
        hash = fold(hash, hash_of_shape(part));
    }
    return fold(hash, node.operands.size());
}

/// A condition that reads locals means the same only while the script around it sets them in the same way.
std::pair<std::uint64_t, std::uint64_t> hashes_of(const Script& script, const Node& condition) {
    const bool reads_locals = has_part(condition, [](const Node& part) { return part.op == Op::local; });
    return {fold(hash_of_shape(condition), reads_locals ? hash_of_shape(script.root) : 0),
            hash_name(condition.span.in(script.source.text))};
}

void gather_conditions(const Node& node, std::vector<const Node*>& conditions) {
    if (node.op == Op::unless) {
        conditions.push_back(node.operands.data());
    }
    std::ranges::for_each(node.operands, [&](const Node& part) { gather_conditions(part, conditions); });
}

bool has_all_names(const Proviso& proviso) {
    return !has_part(*proviso.condition, [&](const Node& part) {
        return (part.op == Op::socket && part.index >= proviso.cast.size()) ||
               (part.op == Op::chosen && part.index >= proviso.chosen.size()) ||
               (part.op == Op::witnesses && proviso.event == 0) || (part.op == Op::here && !proviso.verb);
    });
}

} // namespace

void ProvisoWriter::write(const Proviso& proviso) {
    const Script& script = out_.world.scripts[proviso.script];
    const auto [hashes, is_new] = hashes_.try_emplace(proviso.condition);
    if (is_new) {
        hashes->second = hashes_of(script, *proviso.condition);
    }
    out_.whole(script.luck_key);
    out_.id(script.verb);
    out_.whole(hashes->second.first);
    out_.whole(hashes->second.second);
    out_.id(proviso.verb);
    out_.whole(proviso.event);
    out_.whole(proviso.telling);
    out_.id(proviso.reactor);
    out_.values(proviso.cast);
    out_.values(proviso.chosen);
    out_.values(proviso.locals);
}

/// One with the same text, or else the only one of the same shape.
ProvisoReader::Place ProvisoReader::find(const Key& key) const {
    const auto& [luck, verb, shape, text] = key;
    std::vector<Place> alike;
    for (const ScriptId id : in_.world().scripts.ids()) {
        const Script& script = in_.world().scripts[id];
        if (script.luck_key != luck || script.verb != verb) {
            continue;
        }
        std::vector<const Node*> conditions(script.root.type.is(Sort::flag) || script.root.type.is(Sort::any) ? 1 : 0,
                                            &script.root);
        gather_conditions(script.root, conditions);
        for (const Node* condition : conditions) {
            const auto hashes = hashes_of(script, *condition);
            if (hashes == std::pair(shape, text)) {
                return {id, condition};
            }
            alike.insert(alike.end(), hashes.first == shape ? 1 : 0, {id, condition});
        }
    }
    return alike.size() == 1 ? alike[0] : Place();
}

std::shared_ptr<const Proviso> ProvisoReader::read() {
    const auto id_of = [](const Recasting* verb) { return verb != nullptr ? verb->verb : VerbId(); };
    const Key key{in_.whole(), id_of(in_.optional_verb()), in_.whole(), in_.whole()};
    const auto [place, is_new] = found_.try_emplace(key);
    if (is_new) {
        place->second = find(key);
    }
    const Recasting* verb = in_.optional_verb();
    Proviso proviso{place->second.first,
                    place->second.second,
                    id_of(verb),
                    in_.page(),
                    in_.page(),
                    in_.optional_thing(Sort::actor),
                    {},
                    {},
                    {}};
    const std::optional<Cast> cast = verb != nullptr ? in_.cast(*verb) : Cast();
    if (verb == nullptr) {
        proviso.cast = in_.values();
    } else if (cast) {
        proviso.cast.assign(cast->begin(), cast->end());
    }
    proviso.chosen = in_.values();
    proviso.locals = in_.values();
    in_.require(proviso.cast.empty() || in_.world().is_actor(proviso.cast[0].thing()), "a condition has no subject");
    return proviso.condition != nullptr && cast && has_all_names(proviso)
               ? std::make_shared<const Proviso>(std::move(proviso))
               : nullptr;
}

} // namespace dramaturg::saving
