#pragma once

#include "core/eval/budget.h"
#include "core/eval/bytecode_runner.h"
#include "core/eval/items.h"
#include "core/eval/luck.h"
#include "core/eval/noticing.h"
#include "core/eval/scope.h"

namespace dramaturg {

/// What a `queue` statement or an option asks for. The engine makes a plan of it. That of an `obey` has no verb, and
/// its cast is the subject and the command.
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
    /// Whether it comes from `perform`.
    bool at_once = false;
};

/// What a route's script asks of the event that it carries.
struct Steering {
    /// `detour`, `bar` or `intercept`; `absent` for nothing.
    Op op = Op::absent;
    ThingId towards = {};
    std::uint16_t outcome = 0;
};

/// What statements ask for besides changing facts.
struct Requests {
    std::vector<QueueRequest> plans;
    /// Who learns of which event.
    std::vector<std::pair<ThingId, Page>> lessons;
    /// Each as the author reads it, and as the player does if that differs.
    std::vector<std::pair<std::string, std::string>> lines;
    bool ends_story = false;
    bool ends_now = false;
    std::string ending;
    Steering steering;
};

/// Runs compiled scripts against a story's state. A script that fails gives nothing, and is recorded in the state.
///
/// Inside, a failure sets `halted_`, after which nothing is drawn, changed or repeated, so the tree unwinds without
/// exceptions. The parts are in evaluator.cpp (entries and names), dispatch.cpp, small_operations.h, operators.cpp,
/// numbers.cpp, fields.cpp, lists.cpp, rules.cpp, statements.cpp, knowing.cpp, statuses.cpp, ways.cpp and wording.cpp.
class Evaluator {
public:
    Evaluator(const World& world, State& state, Luck& luck, Budget& budget)
        : world_(world), state_(state), luck_(luck), budget_(budget), bytecode_(world, state, budget) {}

    /// A condition that fails is false.
    bool holds(ScriptId script, const Scope& scope);
    std::optional<double> number(ScriptId script, const Scope& scope);
    /// The same for one candidate after another, with no other script in between. `is_warm` starts false; it is how
    /// what does not depend on the candidate is worked out only once.
    std::optional<double> score(ScriptId script, const Scope& scope, bool& is_warm);
    /// A value that is none or of the type.
    std::optional<Value> value(ScriptId script, const Scope& scope, Type type);
    /// One part of a script.
    std::optional<Value> value(ScriptId script, const Node& part, const Scope& scope);
    std::optional<Items> items(ScriptId script, const Scope& scope);
    /// The actors in a list, without whatever else it holds.
    std::optional<Things> actors(ScriptId script, const Scope& scope);
    /// Runs statements, whose writes belong to `owner`. If they fail, the facts' journal is rolled back and their lies
    /// are taken out of the Historybook.
    std::optional<Requests> run(ScriptId script, const Scope& scope, Page owner);

    /// Keeps with the newest event, whose scope this is, the values that its text shows.
    void keep_text(const Scope& scope);
    /// The value of each part of a template but its plain words, with the player as the reader.
    std::vector<Value> parts_for_player(ScriptId text, const Scope& scope);

    /// Whether the last script failed.
    [[nodiscard]] bool failed() const { return fault_.has_value(); }
    /// Why it did.
    [[nodiscard]] std::string_view fault() const { return fault_ ? std::string_view(fault_->message) : ""; }

    /// The place in `World::outcomes` of what it failed with.
    [[nodiscard]] std::uint16_t outcome() const { return fault_ ? fault_->outcome.value_or(0) : 0; }

    /// The actor for whom texts are also worded as "you", if any.
    ThingId player;
    /// While set, failures are not recorded.
    bool quiet = false;
    /// While set, receives the last event to change each fact that is read.
    Few<Page>* reads = nullptr;
    /// While both are set, receives the facts themselves.
    std::vector<FactId>* facts_read = nullptr;
    /// While set, receives the source of each event that is found in somebody's knowledge.
    Few<Page>* sources = nullptr;
    /// Without it, `matches` fails.
    Noticing* noticing = nullptr;
    /// If set, gives the tags of an event, which are otherwise its verb's.
    std::function<const std::vector<std::string>&(Page)> tags_of;
    /// While set, told of each `if` among statements just after it has been tested.
    std::function<void(const Node& condition, const Scope&)> on_test;
    /// Told of each failure that is recorded.
    std::function<void(const Failure&)> on_failure;

private:
    struct Fault {
        ScriptId script;
        Span span;
        std::string message;
        /// Set by `fail`, which is no mistake.
        std::optional<std::uint16_t> outcome = std::nullopt;
    };
    class Tabling;
    using Kind = Value::Kind;

    // evaluator.cpp
    template <class Work> auto enter(ScriptId script, const Scope& scope, Work work) -> std::optional<decltype(work())>;
    const Packed* run_bytecode(ScriptId script, std::uint32_t bytecode, const Scope& scope);
    void begin(ScriptId script, const Scope& scope);
    void record_fault();
    Value fail(const Node& node, std::string message);
    Value fail_kind(const Node& node, const Value& found, Type wanted);
    [[nodiscard]] std::string_view quote(const Node& node) const;
    /// The value of a name, a constant or a name's plain trait, where it lies; null for any other node. Scripts are
    /// mostly made of these, and it spares them a copy and the general dispatch.
    const Value* peek(const Node& node);
    const Value* peek_name(const Node& node);
    const Value* peek_member(const Node& node);
    /// `held` is where the value goes if it has to be worked out. The next evaluation may move a local's.
    const Value& eval_in_place(const Node& node, Value& held);
    Value eval(const Node& node);

    Value eval_operation(const Node& node);
    Value eval_name(const Node& node);
    Value eval_or_else(const Node& node);
    Value eval_as(const Node& node, Type type);
    bool eval_flag(const Node& node);
    double eval_number(const Node& node);
    std::uint64_t draw() { return luck_.draw(scope_->actor(), luck_key_); }
    /// Those of the script being run.
    [[nodiscard]] std::span<const Value> own_slots() const {
        return std::span(slots_).subspan(frame_, world_.scripts[script_].slots);
    }
    void open_frame(std::size_t frame, const Script& script) {
        while (slots_.size() < frame + script.slots) {
            slots_.emplace_back();
        }
    }
    void close_frame(std::size_t frame) {
        while (slots_.size() > frame) {
            slots_.pop_back();
        }
    }
    Value& slot(std::uint32_t index) { return slots_[frame_ + index]; }

    // small_operations.h
    template <bool Decisive> bool eval_junction(const Node& node);
    bool eval_negation(const Node& node);
    /// The branch of an `if` that counts.
    const Node& choose(const Node& node);
    template <bool Equal> bool eval_equality(const Node& node);
    template <Op Comparison> bool eval_order(const Node& node);
    template <Op Sign> double eval_pair(const Node& node);
    template <Op Function> double eval_single(const Node& node);
    double eval_blend(const Node& node);

    // operators.cpp
    Value eval_addition(const Node& node);
    bool compare_values(const Node& node);
    Value add(const Node& node, const Value& left, const Value& right);

    Value eval_story_question(const Node& node);
    bool is_ancestor(Page earlier, Page later);

    // numbers.cpp
    double fail_number(const Node& node, std::string_view cause);
    double fail_weight(const Node& node, double weight);
    double finite(const Node& node, double number) {
        return std::isfinite(number) ? number : fail_number(node, "gives a number too large to be finite");
    }
    double eval_function(const Node& node);

    Value eval_calculation(const Node& node);

    // dispatch.cpp
    /// Null if it gave up, or the facts that it reads have to be noted.
    const Packed* run_bytecode(const Node& node);
    Value value_by_bytecode(const Node& node);
    bool flag_by_bytecode(const Node& node);
    double number_by_bytecode(const Node& node);
    template <class Result> using Ways = std::array<Result (*)(Evaluator&, const Node&), op_count>;
    struct Dispatch;
    /// By operation: how to work it out as any value, as a flag and as a number.
    static const Ways<Value> to_value_;
    static const Ways<bool> to_flag_;
    static const Ways<double> to_number_;

    // fields.cpp
    void note_read(const FactId& fact, Page changed_by);
    Value read(const FactId& fact);
    Value read_trait(TraitId trait, ThingId thing);
    Value eval_member(const Node& node);
    Value read_event(const Member& member, MemberId id, Page page);
    Value fail_member(const Node& node, const Value& owner);
    Value eval_trait(const Node& node);
    const Value& eval_relation(const Node& node);
    Pairing eval_pairing(const Node& node);
    Pairing peek_pairing(const Node& node);
    void fail_pairing(const Node& node, RelationId id, const Value& from, const Value& to);
    std::optional<FactId> eval_place(const Node& node);
    RelationId eval_belief(const Node& node);

    // lists.cpp
    Items eval_list(const Node& node);
    Items eval_lineage(const Node& node);
    Items eval_since(Page first);
    Value eval_band(const Node& node);
    Things eval_things(const Node& node);
    Things eval_actors(const Node& node);
    Value to_value(const Items& items);
    template <class Visit> void each(const Node& node, Visit visit);
    template <class Visit> void each_in_story(const Node& node, Visit visit);
    Value eval_question(const Node& node);
    Value eval_contains(const Node& node);
    Value eval_key(const Node& node, Value item);
    double eval_score(const Node& node, const Value& item);
    Value eval_best(const Node& node);
    Value eval_pick(const Node& node);
    Items eval_selection(const Node& node);
    Items eval_sorted(const Node& node);

    // rules.cpp
    Value eval_rule(const Node& node);
    Value eval_circle(RuleId id, std::size_t frame);
    [[noreturn]] void halt_nesting(std::string_view kind, const std::string& id, std::string_view deed) const;
    Value eval_rule_body(const Rule& rule, std::size_t frame);

    // statements.cpp
    void execute(const Node& node, Requests& requests);
    void assign(const Node& node);
    bool test(const Node& condition);
    void steer(const Node& node, Requests& requests);
    Value combine(const Node& node, const Value& old, const Value& given, bool bounded);
    void write(const Node& place, const FactId& fact, Value value);
    QueueRequest eval_queue(const Node& node);
    Value eval_filling(const Node& node, const Socket& socket);
    void check_filling(const Node& node, const Socket& socket, const Value& filling);
    void attempt(const Node& block, Requests& requests);
    void include(const Node& node, Requests& requests);
    QueueRequest eval_command(const Node& prose);

    // knowing.cpp
    void note_source(ThingId knower, Page page);
    void note_sources(const Items& list, std::size_t count);
    bool knows(ThingId actor, Page page);
    Value eval_memory(const Node& node);
    Value eval_matches(const Node& node);
    Value eval_claim(const Node& node);
    void teach(const Node& node, Requests& requests);
    Value read_text(Page page);
    void retract(Page pages);

    // statuses.cpp
    template <class Visit> void each_instance(const Node& node, Visit visit);
    Value eval_has(const Node& node);
    Items eval_statuses(const Node& node);
    [[nodiscard]] Value read_instance(StatusInstance::Field field, const Value& owner) const;
    void give(const Node& node);
    void set_lapse(const Node& node, StatusInstance& applied);
    void remove(const Node& node);

    // ways.cpp
    bool lets_pass(const Exit& exit);
    Value eval_exit(const Node& node);
    Things eval_route(const Node& node);

    // wording.cpp
    [[nodiscard]] std::string show(const Value& value) const;
    [[nodiscard]] static Value read_reader(TraitId field);
    Value eval_wording(const Node& node);
    Value eval_part(const Node& part);
    std::string eval_line(const Node& prose);
    std::pair<std::string, std::string> eval_say(const Node& prose);

    const World& world_;
    State& state_;
    Luck& luck_;
    Budget& budget_;
    BytecodeRunner bytecode_;

    const Scope* scope_ = nullptr;
    /// That of the scope, as a value that can be looked at where it lies.
    Value reactor_;
    Value nothing_;
    ScriptId script_;
    std::uint64_t luck_key_ = 0;
    Page owner_ = 0;
    /// The Historybook as it was before each lie of the statements being run.
    std::vector<Historybook::Mark> before_lies_;
    /// Set while a text is being worded for the player.
    ThingId reader_;
    std::vector<Value> slots_;
    std::size_t frame_ = 0;
    /// How high the rules being worked out, and the effects taken in by `do`, may pile on the machine's stack.
    static constexpr int max_height = 5000;
    /// Their summed heights.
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

[[gnu::always_inline]] inline void Evaluator::note_read(const FactId& fact, Page changed_by) {
    if (reads == nullptr) {
        return;
    }
    if (facts_read != nullptr) [[unlikely]] {
        facts_read->push_back(fact);
    }
    if (changed_by != 0 && (reads->empty() || reads->back() != changed_by)) {
        reads->push_back(changed_by);
    }
}

[[gnu::always_inline]] inline const Value* Evaluator::peek_name(const Node& node) {
    switch (node.op) {
    case Op::constant: return &node.constant;
    case Op::local: return &slot(node.index);
    case Op::socket: return &scope_->cast[node.index];
    case Op::chosen: return &scope_->chosen[node.index];
    case Op::reactor: return &reactor_;
    case Op::candidate: return &scope_->candidate;
    default: return nullptr;
    }
}

[[gnu::always_inline]] inline const Value* Evaluator::peek_member(const Node& node) {
    const Value* owner = node.trait ? peek_name(node.operands[0]) : nullptr;
    if (owner == nullptr || halted_) {
        return nullptr;
    }
    const Trait& trait = world_.traits[node.trait];
    const ThingId thing = owner->thing();
    if (!trait.things.contains(thing)) {
        return nullptr;
    }
    if (trait.fixed) {
        return &world_.fixed_values[trait.cell(thing)];
    }
    const Fact& fact = state_.facts.cell(trait, thing);
    note_read(FactId::of(node.trait, thing), fact.changed_by);
    return &fact.value;
}

[[gnu::always_inline]] inline const Value* Evaluator::peek(const Node& node) {
    return node.op == Op::member ? peek_member(node) : peek_name(node);
}

[[gnu::always_inline]] inline const Value& Evaluator::eval_in_place(const Node& node, Value& held) {
    const Value* found = peek(node);
    return found != nullptr ? *found : held = eval(node);
}

[[gnu::always_inline]] inline const Packed* Evaluator::run_bytecode(const Node& node) {
    return reads == nullptr && !halted_ ? bytecode_.run(node.bytecode, *scope_, slots_.data() + frame_, owner_)
                                        : nullptr;
}

[[gnu::always_inline]] inline Value Evaluator::eval(const Node& node) {
    return node.bytecode != 0 ? value_by_bytecode(node) : to_value_[static_cast<std::size_t>(node.op)](*this, node);
}

[[gnu::always_inline]] inline double Evaluator::eval_number(const Node& node) {
    if (node.bytecode != 0) {
        return number_by_bytecode(node);
    }
    return node.constant.is(Kind::number) ? node.constant.number()
                                          : to_number_[static_cast<std::size_t>(node.op)](*this, node);
}

[[gnu::always_inline]] inline bool Evaluator::eval_flag(const Node& node) {
    return node.bytecode != 0 ? flag_by_bytecode(node) : to_flag_[static_cast<std::size_t>(node.op)](*this, node);
}

/// For a question about `actors` or `props`. Only statements could change who is in the story on the way, so it needs
/// no list of them.
template <class Visit> void Evaluator::each_in_story(const Node& node, Visit visit) {
    const Node& where = node.operands[1];
    const bool of_actors = node.operands[0].op == Op::actors;
    const ThingRange things = of_actors ? world_.actors() : world_.all(Sort::prop);
    const TraitId is_in = of_actors ? field::active : field::in_play;
    for (ThingId thing{things.first}; thing.index < things.last && !halted_; ++thing.index) {
        budget_.spend(1);
        if (state_.facts.is(is_in, thing)) {
            const Value item(Kind::thing, thing.index);
            slot(node.index) = item;
            if ((where.op == Op::absent || eval_flag(where)) && !visit(item)) {
                return;
            }
        }
    }
}

/// Visits each item of a question's list that its `where` lets through, until `visit` returns false.
template <class Visit> void Evaluator::each(const Node& node, Visit visit) {
    if (const Op source = node.operands[0].op; (source == Op::actors || source == Op::props) && node.op != Op::loop) {
        each_in_story(node, visit);
        return;
    }
    const Node& where = node.operands[1];
    const Items list = eval_list(node.operands[0]);
    for (std::size_t place = 0; place < list.size() && !halted_; ++place) {
        budget_.spend(1);
        const Value item = list[place];
        slot(node.index) = item;
        if (where.op == Op::absent || eval_flag(where)) {
            if (sources != nullptr && list.knower()) {
                note_source(list.knower(), item.page());
            }
            if (!visit(item)) {
                return;
            }
        }
    }
}

} // namespace dramaturg
