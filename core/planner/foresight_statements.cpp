#include "core/planner/foresight.h"

namespace dramaturg {

void Foresight::execute_if(Formula condition, const Node& node) {
    path_.push_back(condition);
    if (reached() != impossible) {
        execute(node);
    }
    path_.pop_back();
}

void Foresight::execute(const Node& node) {
    const bool matters = mutability_.matters(node);
    if (matters && is_hopeful()) {
        if (attempt([&] { follow(node); })) {
            let_loose(node);
        }
    } else if (matters) {
        follow(node);
    } else if (node.op == Op::block || node.op == Op::branch || node.op == Op::loop) {
        has_stirred_ = attempt([&] { follow(node); }) || has_stirred_;
    } else {
        require_things(node);
        if (is_hopeful() && !std::exchange(has_stirred_, true)) {
            later_answers_.clear();
        }
    }
}

/// A statement that changes nothing of note still fails, and undoes the rest, if it is about none.
void Foresight::require_things(const Node& node) {
    const bool assigns = is_assignment(node.op);
    for (const Node& part : assigns ? node.operands[0].operands : node.operands) {
        if ((assigns || part.op == Op::fill) && !(assigns ? part : part.operands[0]).type.list) {
            attempt([&] { fail_if(among(evaluate(part), {})); });
        }
    }
}

void Foresight::take_in(const Node& node) {
    constexpr int most_height = 1000;
    constexpr int own_height = 100;
    const Verb& verb = world_.verbs[{node.index}];
    if (height_ += own_height; height_ > most_height) {
        refuse(&node, "leads to verbs that do one another too deeply");
    }
    each_combination(node, [&](std::span<const Value> words, Formula way) {
        if (const bool lacks_word = std::ranges::any_of(words, &Value::is_none); lacks_word || !verb.effects) {
            fail_if(lacks_word ? way : impossible);
            return;
        }
        Cast cast(verb.sockets.size(), scope_.cast[0]);
        for (std::size_t place = 0; place < words.size(); ++place) {
            cast[node.operands[place].index] = words[place];
        }
        auto outer = std::tuple(
            std::exchange(scope_, {.verb = {node.index}, .cast = cast}),
            std::exchange(frame_, {verb.effects, std::vector<Local>(world_.scripts[verb.effects].slots)}), stopped_);
        execute_if(way, world_.scripts[verb.effects].root);
        std::tie(scope_, frame_, stopped_) = std::move(outer);
    });
    height_ -= own_height;
}

/// Where one thing is another, or is in it at any depth.
Formula Foresight::is_inside(ThingId inner, ThingId outer) {
    const ThingRange groups = world_.all(Sort::group);
    if (inner == outer || !groups.contains(outer)) {
        return inner == outer ? certain : impossible;
    }
    std::map<ThingId, Formula> reaches;
    std::ranges::for_each(groups.ids(), [&](ThingId group) { reaches[group] = group == inner ? certain : impossible; });
    for (std::uint32_t round = 1; round < groups.size(); ++round) {
        for (auto& [group, within] : reaches) {
            effort_.tick();
            for (const auto& [member, further] : reaches) {
                const FactId link = FactId::of({world_.membership, member, group});
                within = further == impossible || member == group
                             ? within
                             : formulas_.either(within, formulas_.both(further, is(link, Value::of_flag(true))));
            }
        }
    }
    return reaches[outer];
}

void Foresight::follow(const Node& node) {
    const std::vector<Node>& parts = node.operands;
    const std::size_t outer = path_.size();
    switch (node.op) {
    case Op::block: std::ranges::for_each(parts, [this](const Node& part) { execute(part); }); break;
    case Op::branch:
        for (std::size_t place = 0; place < parts.size(); place += 2) {
            const bool is_else = parts[place].op == Op::block;
            const Formula condition = is_else ? certain : truth(parts[place]);
            execute_if(condition, parts[is_else ? place : place + 1]);
            path_.push_back(!condition);
        }
        break;
    case Op::loop:
        for (const auto& [listed, item] : list(parts[0])) {
            frame_.locals[node.index] = {{{certain, item}}};
            path_.push_back(listed);
            execute_if(parts[1].op == Op::absent ? certain : truth(parts[1]), parts[2]);
            path_.pop_back();
        }
        frame_.locals[node.index] = {};
        break;
    case Op::stop: stopped_ = formulas_.either(stopped_, formulas_.all(path_)); break;
    case Op::fail: fail_if(certain); break;
    case Op::end_story: include(written_[ended_.value_or(Atom()).variable], reached(), Value::of_flag(true)); break;
    case Op::attempt: refuse(nullptr, "the planner cannot tell how much of a “try” will stand");
    case Op::include: take_in(node); break;
    case Op::obey: refuse(&node, "reads a command");
    case Op::perform: refuse(&node, "has a verb with effects of its own performed at once");
    default: parts[0].op == Op::local ? assign_local(node) : assign(node); break;
    }
    path_.resize(outer);
}

void Foresight::assign_local(const Node& node) {
    const Node& given = node.operands[1];
    const std::uint32_t slot = node.operands[0].index;
    Local local;
    local.flaw = attempt([&] {
        if (!is_let(node)) {
            refuse(&node, "changes a local, and the planner follows only what “let” gives it");
        }
        local.possibilities = given.type.list ? list(given) : evaluate(given);
        local.is_list = given.type.list;
    });
    frame_.locals[slot] = std::move(local);
}

void Foresight::assign(const Node& node) {
    std::vector<std::pair<Formula, FactId>> places;
    each_combination(node.operands[0], [&](std::span<const Value> operands, Formula way) {
        const std::optional<FactId> fact = place(node.operands[0], operands);
        if (fact && !(fact->trait && world_.traits[fact->trait].fixed)) {
            places.emplace_back(way, *fact);
        } else {
            fail_if(way);
        }
    });
    const Possibilities given = evaluate(node.operands[1]);
    for (const auto& [way, fact] : places) {
        const Type type = fact.trait ? world_.traits[fact.trait].type : world_.relations[fact.relation].type;
        for (const auto& [when, value] : given) {
            const bool clears = value.is_none() && type.is_reference() && fact.trait != field::stage;
            if (!fact.trait && fact.relation == world_.membership && value.flag()) {
                fail_if(formulas_.all(std::array{way, when, is_inside(fact.other, fact.thing)}));
            }
            if (clears || world_.fits(value, type)) {
                write_as_scripts_do(fact, formulas_.all(std::array{reached(), way, when}), value);
            } else {
                fail_if(formulas_.both(way, when));
            }
        }
    }
}

/// Setting a prop's stage puts it down, and one that is let go stays where its owner is.
void Foresight::write_as_scripts_do(const FactId& fact, Formula when, const Value& value) {
    if (fact.trait && world_.all(Sort::prop).contains(fact.thing) && when != impossible) {
        if (fact.trait == field::stage) {
            write(FactId::of(field::carried, fact.thing), when, Value::of_flag(false));
        } else if ((fact.trait == field::carried && !value.flag()) || (fact.trait == field::owner && value.is_none())) {
            for (const auto& [there, stage] : read_trait(field::stage, fact.thing)) {
                write(FactId::of(field::stage, fact.thing), formulas_.both(when, there), stage);
            }
        }
    }
    write(fact, when, value);
}

} // namespace dramaturg
