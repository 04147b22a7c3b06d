#pragma once

#include "core/eval/budget.h"
#include "core/eval/items.h"
#include "core/eval/luck.h"
#include "core/eval/scope.h"

namespace dramaturg {

/// What a `queue` statement or an option asks for. The engine makes a plan of it.
struct QueueRequest {
    VerbId verb;
    Cast cast;
    std::optional<double> after = std::nullopt;
    std::optional<double> within = std::nullopt;
    double priority = 0;
    double repeats = 0;
    bool from_cause = false;
    bool urgent = false;
    std::shared_ptr<const Proviso> unless = nullptr;
};

/// What statements ask for besides changing facts.
struct Requests {
    std::vector<QueueRequest> plans;
    std::vector<std::string> lines;
    bool ends_story = false;
    std::string ending;
};

/// Runs compiled scripts against a story's state. A script that fails gives nothing, and is recorded in the state.
///
/// Inside, a failure sets `halted_`, after which every operation gives none at once, so the tree unwinds without
/// exceptions. The parts are in evaluator.cpp (entries and names), operators.cpp, fields.cpp, lists.cpp, rules.cpp and
/// statements.cpp.
class Evaluator {
public:
    Evaluator(const World& world, State& state, Luck& luck, Budget& budget)
        : world_(world), state_(state), luck_(luck), budget_(budget) {}

    /// A condition that fails is false.
    bool holds(ScriptId script, const Scope& scope);
    std::optional<double> number(ScriptId script, const Scope& scope);
    /// A value that is none or of the type.
    std::optional<Value> value(ScriptId script, const Scope& scope, Type type);
    /// One part of a script.
    std::optional<Value> value(ScriptId script, const Node& part, const Scope& scope);
    std::optional<Items> items(ScriptId script, const Scope& scope);
    /// The actors in a list, without whatever else it holds.
    std::optional<Things> actors(ScriptId script, const Scope& scope);
    /// Runs statements, whose writes belong to `owner`. If they fail, the facts' journal is rolled back.
    std::optional<Requests> run(ScriptId script, const Scope& scope, Page owner);

    /// Whether the last script failed.
    [[nodiscard]] bool failed() const { return fault_.has_value(); }
    /// Why it did.
    [[nodiscard]] std::string_view fault() const { return fault_ ? std::string_view(fault_->message) : ""; }

    /// While set, failures are not recorded.
    bool quiet = false;
    /// While set, receives the last event to change each fact that is read.
    std::vector<Page>* reads = nullptr;
    /// If set, gives the tags of an event, which are otherwise its verb's.
    std::function<const std::vector<std::string>&(Page)> tags_of;
    /// Told of each failure that is recorded.
    std::function<void(const Failure&)> on_failure;

private:
    struct Fault {
        ScriptId script;
        Span span;
        std::string message;
    };
    class Tabling;
    using Kind = Value::Kind;

    // evaluator.cpp
    template <class Work> auto enter(ScriptId script, const Scope& scope, Work work) -> std::optional<decltype(work())>;
    void begin(ScriptId script, const Scope& scope);
    void record_fault();
    Value fail(const Node& node, std::string message);
    Value fail_kind(const Node& node, const Value& found, Type wanted);
    [[nodiscard]] std::string_view quote(const Node& node) const;
    Value eval(const Node& node);
    Value eval_operation(const Node& node);
    Value eval_name(const Node& node);
    Value eval_as(const Node& node, Type type);
    bool eval_flag(const Node& node);
    double eval_number(const Node& node);
    std::uint64_t draw() { return luck_.draw(scope_->actor(), luck_key_); }
    Value& slot(std::uint32_t index) { return slots_[frame_ + index]; }

    // operators.cpp
    Value finite(const Node& node, double number);
    bool eval_junction(const Node& node);
    bool eval_comparison(const Node& node);
    Value add(const Node& node, const Value& left, const Value& right);
    Value eval_arithmetic(const Node& node);
    Value eval_function(const Node& node);
    Value eval_story_question(const Node& node);
    bool is_ancestor(Page earlier, Page later);

    // fields.cpp
    Value read(const FactId& fact);
    Value read_trait(TraitId trait, ThingId thing);
    Value eval_member(const Node& node);
    Value read_event(const Member& member, MemberId id, Page page);
    Value fail_member(const Node& node, const Value& owner);
    Value eval_trait(const Node& node);
    std::optional<FactId> eval_place(const Node& node);

    // lists.cpp
    Items eval_list(const Node& node);
    Things eval_things(const Node& node);
    Things eval_actors(const Node& node);
    Value to_value(const Items& items);
    template <class Visit> void each(const Node& node, Visit visit);
    Value eval_question(const Node& node);
    Value eval_key(const Node& node, Value item);
    Value eval_best(const Node& node);
    Value eval_pick(const Node& node);
    Items eval_selection(const Node& node);
    Items eval_sorted(const Node& node);

    // rules.cpp
    Value eval_rule(const Node& node);
    Value eval_rule_body(const Rule& rule, std::size_t frame);

    // statements.cpp
    void execute(const Node& node, Requests& requests);
    void assign(const Node& node);
    Value combine(const Node& node, const Value& old, const Value& given, bool bounded);
    void write(const Node& place, const FactId& fact, Value value);
    QueueRequest eval_queue(const Node& node);
    std::string eval_line(const Node& prose);

    const World& world_;
    State& state_;
    Luck& luck_;
    Budget& budget_;

    const Scope* scope_ = nullptr;
    ScriptId script_;
    std::uint64_t luck_key_ = 0;
    Page owner_ = 0;
    std::vector<Value> slots_;
    std::size_t frame_ = 0;
    /// The summed heights of the rules being worked out.
    int height_ = 0;
    Tabling* tabling_ = nullptr;
    bool halted_ = false;
    std::optional<Fault> fault_;
};

template <class Work>
auto Evaluator::enter(ScriptId script, const Scope& scope, Work work) -> std::optional<decltype(work())> {
    const Budget::Task task(budget_, script, {});
    begin(script, scope);
    auto result = work();
    if (fault_) {
        record_fault();
        return std::nullopt;
    }
    return result;
}

inline Value Evaluator::eval(const Node& node) {
    if (node.op == Op::socket) {
        return scope_->cast[node.index];
    }
    if (node.op == Op::constant) {
        return node.constant;
    }
    if (node.op == Op::reactor) {
        return Value(scope_->reactor);
    }
    return node.op <= Op::phase ? eval_name(node) : eval_operation(node);
}

/// Visits each item of a question's list that its `where` lets through, until `visit` returns false.
template <class Visit> void Evaluator::each(const Node& node, Visit visit) {
    const Items list = eval_list(node.operands[0]);
    const Node& where = node.operands[1];
    for (std::size_t place = 0; place < list.size() && !halted_; ++place) {
        budget_.spend(1);
        slot(node.index) = list[place];
        if ((where.op == Op::absent || eval_flag(where)) && !visit(list[place])) {
            return;
        }
    }
}

} // namespace dramaturg
