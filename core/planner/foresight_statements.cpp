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
    if (!mutability_.matters(node)) {
        return;
    }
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
    case Op::perform: refuse(&node, "has a verb with effects of its own performed at once");
    default: parts[0].op == Op::local ? assign_local(node) : assign(node); break;
    }
    path_.resize(outer);
}

void Foresight::assign_local(const Node& node) {
    const Node& given = node.operands[1];
    const std::uint32_t slot = node.operands[0].index;
    // The local of a `let` has the span of the whole statement.
    const bool is_let = node.operands[0].span.end == node.span.end;
    const auto [frame, path, circle, height] = std::tuple(frame_, path_, circle_, height_);
    const auto [fails, stopped] = std::pair(fails_, stopped_);
    Local local;
    try {
        if (!is_let) {
            refuse(&node, "changes a local, and the planner follows only what “let” gives it");
        }
        local = {given.type.list ? list(given) : evaluate(given), given.type.list};
    } catch (Unmodelled& flaw) {
        std::tie(frame_, path_, circle_, height_, fails_, stopped_) =
            std::tie(frame, path, circle, height, fails, stopped);
        local.flaw = std::move(flaw);
    }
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
            const bool is_own_member = fact.relation == world_.membership && fact.thing == fact.other && value.flag();
            if ((clears || world_.fits(value, type)) && !is_own_member) {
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
