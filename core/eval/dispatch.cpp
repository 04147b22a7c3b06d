#include "core/eval/small_operations.h"

// Scripts are mostly made of small operations, for which one general switch would take longer than the work. So each
// has its own way, for each kind of result that may be wanted of it.
namespace dramaturg {

struct Evaluator::Dispatch {
    template <auto Member> static auto by(Evaluator& self, const Node& node) { return (self.*Member)(node); }

    template <class Result>
    static constexpr void set(Ways<Result>& ways, Op op, Result (*way)(Evaluator&, const Node&)) {
        ways[static_cast<std::size_t>(op)] = way;
    }
    template <class Result>
    static constexpr void set(Ways<Result>& ways, OpKind kind, Result (*way)(Evaluator&, const Node&)) {
        for (const OpInfo& row : operations) {
            if (row.kind == kind) {
                set(ways, row.op, way);
            }
        }
    }

    template <class Result> static constexpr Kind kind_of = std::is_same_v<Result, bool> ? Kind::flag : Kind::number;

    template <class Result> static Result plain(const Value& value) {
        if constexpr (kind_of<Result> == Kind::flag) {
            return value.flag();
        } else {
            return value.number();
        }
    }

    template <class Result>
    [[gnu::cold, gnu::noinline]] static Result refuse(Evaluator& self, const Node& node, const Value& found) {
        return plain<Result>(self.fail_kind(node, found, {kind_of<Result> == Kind::flag ? Sort::flag : Sort::number}));
    }

    template <class Result> static Result take(Evaluator& self, const Node& node, const Value& found) {
        return found.is(kind_of<Result>) ? plain<Result>(found) : refuse<Result>(self, node, found);
    }

    template <class Result> [[gnu::noinline]] static Result from_value(Evaluator& self, const Node& node) {
        return take<Result>(self, node, to_value_[static_cast<std::size_t>(node.op)](self, node));
    }

    template <class Result> static Result from_member(Evaluator& self, const Node& node) {
        const Value* found = self.peek_member(node);
        return found != nullptr ? take<Result>(self, node, *found) : from_value<Result>(self, node);
    }

    template <class Result> static constexpr Ways<Result> plain_ways() noexcept {
        Ways<Result> ways{};
        ways.fill(from_value<Result>);
        set<Result>(ways, Op::local,
                    [](Evaluator& self, const Node& node) { return take<Result>(self, node, self.slot(node.index)); });
        set<Result>(ways, Op::socket, [](Evaluator& self, const Node& node) {
            return take<Result>(self, node, self.scope_->cast[node.index]);
        });
        set<Result>(ways, Op::member, from_member<Result>);
        for (const Op op : {Op::relation, Op::belief, Op::confidence}) {
            set<Result>(ways, op, [](Evaluator& self, const Node& node) {
                return take<Result>(self, node, self.eval_relation(node));
            });
        }
        return ways;
    }

    static bool is_tagged(Evaluator& self, const Node& node) {
        const Value* event = node.index != 0 && !self.tags_of ? self.peek_name(node.operands[0]) : nullptr;
        if (event == nullptr || !event->is(Kind::event)) {
            return from_value<bool>(self, node);
        }
        self.budget_.count_step();
        return (self.world_.verbs[self.state_.history[event->page()].verb].asked_tags & cast_bit(node.index)) != 0;
    }

    static constexpr Ways<bool> flag_ways() noexcept {
        Ways<bool> ways = plain_ways<bool>();
        set<bool>(ways, Op::hearsay, [](Evaluator& self, const Node&) { return self.scope_->telling != 0; });
        set(ways, Op::either, by<&Evaluator::eval_junction<true>>);
        set(ways, Op::both, by<&Evaluator::eval_junction<false>>);
        set(ways, Op::negation, by<&Evaluator::eval_negation>);
        set(ways, Op::equal, by<&Evaluator::eval_equality<true>>);
        set(ways, Op::unequal, by<&Evaluator::eval_equality<false>>);
        set(ways, Op::less, by<&Evaluator::eval_order<Op::less>>);
        set(ways, Op::at_most, by<&Evaluator::eval_order<Op::at_most>>);
        set(ways, Op::greater, by<&Evaluator::eval_order<Op::greater>>);
        set(ways, Op::at_least, by<&Evaluator::eval_order<Op::at_least>>);
        set(ways, Op::tagged, is_tagged);
        set<bool>(ways, Op::knows, [](Evaluator& self, const Node& node) {
            self.budget_.count_step();
            return self.eval_story_question(node).flag();
        });
        return ways;
    }

    static constexpr Ways<double> number_ways() noexcept {
        Ways<double> ways = plain_ways<double>();
        set<double>(ways, Op::now, [](Evaluator& self, const Node&) -> double { return self.state_.now; });
        set<double>(ways, Op::choice, [](Evaluator& self, const Node& node) {
            return node.type.is(Sort::number) ? self.eval_number(self.choose(node)) : from_value<double>(self, node);
        });
        set<double>(ways, Op::add, [](Evaluator& self, const Node& node) {
            return node.operands[0].type.is(Sort::number) ? self.eval_pair<Op::add>(node)
                                                          : from_value<double>(self, node);
        });
        set(ways, Op::subtract, by<&Evaluator::eval_pair<Op::subtract>>);
        set(ways, Op::multiply, by<&Evaluator::eval_pair<Op::multiply>>);
        set(ways, Op::divide, by<&Evaluator::eval_pair<Op::divide>>);
        set(ways, Op::modulo, by<&Evaluator::eval_function>);
        set(ways, Op::negative, by<&Evaluator::eval_single<Op::negative>>);
        set(ways, OpKind::numeric, by<&Evaluator::eval_function>);
        set(ways, Op::abs, by<&Evaluator::eval_single<Op::abs>>);
        set(ways, Op::bsum, by<&Evaluator::eval_pair<Op::bsum>>);
        set(ways, Op::bdiff, by<&Evaluator::eval_pair<Op::bdiff>>);
        set(ways, Op::bproduct, by<&Evaluator::eval_pair<Op::bproduct>>);
        set(ways, Op::squeeze, by<&Evaluator::eval_single<Op::squeeze>>);
        set(ways, Op::stretch, by<&Evaluator::eval_single<Op::stretch>>);
        set(ways, Op::blend, by<&Evaluator::eval_blend>);
        return ways;
    }

    static constexpr Ways<Value> value_ways() noexcept {
        Ways<Value> ways{};
        ways.fill(by<&Evaluator::eval_operation>);
        set(ways, OpKind::name, by<&Evaluator::eval_name>);
        set<Value>(ways, Op::constant, [](Evaluator&, const Node& node) { return node.constant; });
        set<Value>(ways, Op::local, [](Evaluator& self, const Node& node) { return self.slot(node.index); });
        set<Value>(ways, Op::socket, [](Evaluator& self, const Node& node) { return self.scope_->cast[node.index]; });
        set<Value>(ways, Op::chosen, [](Evaluator& self, const Node& node) { return self.scope_->chosen[node.index]; });
        set<Value>(ways, Op::candidate, [](Evaluator& self, const Node&) { return self.scope_->candidate; });
        set<Value>(ways, Op::reactor, [](Evaluator& self, const Node&) { return self.reactor_; });
        set(ways, Op::member, by<&Evaluator::eval_member>);
        for (const Op op : {Op::relation, Op::belief, Op::confidence}) {
            set(ways, op, by<&Evaluator::eval_relation>);
        }
        set(ways, Op::rule, by<&Evaluator::eval_rule>);
        set<Value>(ways, Op::choice, [](Evaluator& self, const Node& node) { return self.eval(self.choose(node)); });
        for (const OpKind kind : {OpKind::logic, OpKind::comparison}) {
            set<Value>(ways, kind, [](Evaluator& self, const Node& node) {
                return Value::of_flag(to_flag_[static_cast<std::size_t>(node.op)](self, node));
            });
        }
        set(ways, OpKind::arithmetic, by<&Evaluator::eval_calculation>);
        set(ways, OpKind::numeric, by<&Evaluator::eval_calculation>);
        set(ways, Op::add, by<&Evaluator::eval_addition>);
        return ways;
    }
};

[[gnu::noinline]] Value Evaluator::value_by_bytecode(const Node& node) {
    const Packed* result = run_bytecode(node);
    return result != nullptr ? result->value() : to_value_[static_cast<std::size_t>(node.op)](*this, node);
}

[[gnu::noinline]] bool Evaluator::flag_by_bytecode(const Node& node) {
    const Packed* result = run_bytecode(node);
    return result != nullptr && result->is(Kind::flag) ? result->index() != 0
                                                       : to_flag_[static_cast<std::size_t>(node.op)](*this, node);
}

[[gnu::noinline]] double Evaluator::number_by_bytecode(const Node& node) {
    const Packed* result = run_bytecode(node);
    return result != nullptr && result->is_number() ? result->number
                                                    : to_number_[static_cast<std::size_t>(node.op)](*this, node);
}

constinit const Evaluator::Ways<Value> Evaluator::to_value_ = Dispatch::value_ways();
constinit const Evaluator::Ways<bool> Evaluator::to_flag_ = Dispatch::flag_ways();
constinit const Evaluator::Ways<double> Evaluator::to_number_ = Dispatch::number_ways();

} // namespace dramaturg
