#include "core/engine/scheme_steps.h"

#include "core/engine/options.h"
#include "core/engine/queueing.h"
#include "core/engine/schemes.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

/// One walk down a scheme's tree, along the steps that are going on.
class Walk {
public:
    Walk(Engine& engine, Scheming& scheme, bool may_begin)
        : engine_(engine), scheme_(scheme), verb_(engine.world.verbs[scheme.plan->verb]), may_begin_(may_begin) {}

    void take(Headway& at) {
        if (at.is_over()) {
            return;
        }
        engine_.budget.spend(1);
        const SchemeStep& step = verb_.steps[at.step];
        const Status before = at.status;
        if (at.status == Status::fresh && may_begin_) {
            at.since = engine_.state.now;
            at.status = begin(at, step);
        }
        if (at.status == Status::running) {
            at.status = carry_on(at, step);
        }
        if (at.status != before) {
            engine_.eval.footprint().spoil();
        }
        if (at.status == Status::failed && step.parts.empty()) {
            scheme_.failed_step = at.step;
        }
    }

private:
    using Kind = SchemeStep::Kind;
    using Status = Headway::Status;

    static Status status_of(bool succeeded) { return succeeded ? Status::succeeded : Status::failed; }

    Scope scope_at(const Headway& at) {
        locals_[0] = Value::of_event(at.trail.empty() ? 0 : std::ranges::max(at.trail));
        return {.verb = scheme_.plan->verb, .cast = scheme_.cast, .locals = locals_};
    }

    bool holds(ScriptId condition, const Headway& at) { return engine_.eval.holds(condition, scope_at(at)); }

    std::optional<double> number(ScriptId script, const Headway& at, double otherwise) {
        return script ? engine_.eval.number(script, scope_at(at)) : otherwise;
    }

    /// A step whose script fails has failed.
    Status begin(Headway& at, const SchemeStep& step) {
        switch (step.kind) {
        case Kind::act: return begin_plan(at, step.plan);
        case Kind::check: return status_of(holds(step.condition, at));
        case Kind::wait: return begin_wait(at, step);
        case Kind::branch: at.parts.push_back({step.parts[holds(step.condition, at) ? 0 : 1], at.trail}); break;
        case Kind::random: draw_order(at, step); break;
        case Kind::all:
        case Kind::any:
            std::ranges::for_each(step.parts, [&](std::uint32_t part) { at.parts.push_back({part, at.trail}); });
            break;
        case Kind::repeat: {
            const std::optional<double> times = number(step.amount, at, never);
            at.most = times.value_or(0);
            return times ? Status::running : Status::failed;
        }
        case Kind::for_each: {
            const Scope scope = scope_at(at);
            const std::optional<Items> items = engine_.eval.items(step.amount, scope);
            if (!items) {
                return Status::failed;
            }
            engine_.budget.spend(items->size());
            std::ranges::copy(items->all(), std::back_inserter(at.items));
            break;
        }
        default: break;
        }
        return Status::running;
    }

    Status begin_plan(Headway& at, const Option& option) {
        const Verb& verb = engine_.world.verbs[option.verb];
        Cast cast(verb.sockets.size());
        cast[0] = scheme_.cast[0];
        Scope scope = scope_at(at);
        scope.chosen = cast;
        scope.inherited = &scheme_.causes;
        for (const Option::Filling& filling : option.with) {
            cast[filling.place] = choose_word(engine_, verb, filling, scope);
            if (engine_.world.has_claims) {
                engine_.state.knowledge.catch_up(engine_.state.history);
            }
            if (cast[filling.place].is_none()) {
                return Status::failed;
            }
        }
        std::optional<QueueRequest> request = request_for(engine_, option, scope);
        if (!request) {
            return Status::failed;
        }
        const bool is_mimed = verb_.has_behaviour || scheme_.plan->is_mimed;
        request->after = is_mimed ? request->after.value_or(0) : request->after;
        request->urgent = request->urgent || scheme_.plan->urgent;
        request->priority += scheme_.plan->priority;
        Plan plan = make_plan(engine_, std::move(*request), scheme_.causes, Origin::scheme);
        std::ranges::for_each(at.trail, [&](Page page) { plan.causes.push_back({page, Cause::Kind::followed}); });
        plan.scheme = scheme_.plan->id;
        plan.is_mimed = is_mimed;
        plan.is_pastime = scheme_.plan->is_pastime;
        at.performer = plan.subject();
        at.awaited = queue(engine_, std::move(plan));
        return Status::running;
    }

    Status begin_wait(Headway& at, const SchemeStep& step) {
        const std::optional<double> minutes = number(step.amount, at, 0);
        const std::optional<double> timeout = number(step.plan.within, at, never);
        at.due = at.since + to_minutes(minutes.value_or(0));
        at.expiry = std::min(at.since + to_minutes(timeout.value_or(0)), never);
        return minutes && timeout ? Status::running : Status::failed;
    }

    void draw_order(Headway& at, const SchemeStep& step) {
        const std::uint64_t race = engine_.luck.draw(scheme_.plan->subject(), luck_key(verb_.hash, "random"));
        std::vector<std::pair<double, std::uint32_t>> times;
        for (std::uint32_t place = 0; place < step.parts.size(); ++place) {
            if (const double weight = number(verb_.steps[step.parts[place]].weight, at, 1).value_or(0); weight > 0) {
                times.emplace_back(race_time(weight, fold(race, place)), step.parts[place]);
            }
        }
        std::ranges::sort(times);
        std::ranges::transform(std::views::values(times), std::back_inserter(at.items), Value::of_number);
    }

    Status carry_on(Headway& at, const SchemeStep& step) {
        switch (step.kind) {
        case Kind::act: return await_plan(at);
        case Kind::wait: return may_begin_ ? await_time(at, step) : Status::running;
        case Kind::all: return side_by_side(at, Status::failed);
        case Kind::any: return side_by_side(at, Status::succeeded);
        case Kind::repeat: return repeat(at, step);
        default: return one_by_one(at, step);
        }
    }

    Status await_plan(Headway& at) {
        while (auto entry = scheme_.outcomes.extract(at.awaited)) {
            const Scheming::Outcome& outcome = entry.mapped();
            at.trail = outcome.trail.empty() ? at.trail : outcome.trail;
            if (at.awaited = outcome.again; at.awaited == 0) {
                return status_of(outcome.succeeded);
            }
        }
        return Status::running;
    }

    Status await_time(const Headway& at, const SchemeStep& step) {
        engine_.eval.footprint().end_by(engine_.state.now < at.due ? std::min(at.due, at.expiry) : at.expiry);
        if (engine_.state.now >= at.due && (!step.condition || holds(step.condition, at))) {
            return Status::succeeded;
        }
        return engine_.state.now >= at.expiry ? Status::failed : Status::running;
    }

    /// The first part to end in the `decisive` way ends them all.
    Status side_by_side(Headway& at, Status decisive) {
        for (Headway& part : at.parts) {
            if (take(part); part.status == decisive) {
                at.trail = part.trail;
                withdraw_steps(engine_, scheme_, at);
                return decisive;
            }
        }
        if (!std::ranges::all_of(at.parts, &Headway::is_over)) {
            return Status::running;
        }
        std::set<Page> ends;
        for (const Headway& part : at.parts) {
            if (part.trail != at.trail) {
                ends.insert(part.trail.begin(), part.trail.end());
            }
        }
        at.trail = ends.empty() ? at.trail : Pages(ends.begin(), ends.end());
        return status_of(decisive == Status::failed);
    }

    /// Sequences, selectors, branches and loops over a list.
    Status one_by_one(Headway& at, const SchemeStep& step) {
        const bool selects = step.kind == Kind::selector || step.kind == Kind::random;
        while (!at.parts.empty() || begin_next_part(at, step)) {
            Headway& part = at.parts[0];
            const std::size_t outer = locals_.size();
            if (step.kind == Kind::for_each) {
                locals_.push_back(at.items[at.begun - 1]);
            }
            take(part);
            locals_.resize(outer);
            if (!part.is_over()) {
                return Status::running;
            }
            const Status status = part.status;
            at.trail = part.trail;
            at.parts.clear();
            if (status == status_of(selects)) {
                return status;
            }
        }
        return status_of(!selects);
    }

    static bool begin_next_part(Headway& at, const SchemeStep& step) {
        const bool has_items = step.kind == Kind::for_each || step.kind == Kind::random;
        if (step.kind == Kind::branch || at.begun == (has_items ? at.items.size() : step.parts.size())) {
            return false;
        }
        const std::uint32_t next = at.begun++;
        const std::uint32_t listed = step.parts[has_items ? 0 : next];
        at.parts.push_back(
            {step.kind == Kind::random ? static_cast<std::uint32_t>(at.items[next].number()) : listed, at.trail});
        return true;
    }

    /// A pass in which nothing happened is not followed by another in the minute in which it began.
    Status repeat(Headway& at, const SchemeStep& step) {
        for (;;) {
            if (!at.parts.empty()) {
                Headway& pass = at.parts[0];
                if (take(pass); !pass.is_over()) {
                    return Status::running;
                }
                at.due = std::exchange(at.trail, pass.trail) == pass.trail ? pass.since + 1 : 0;
                if (pass.status == Status::failed) {
                    return Status::failed;
                }
                at.parts.clear();
            }
            if (at.begun + 1 > at.most || (may_begin_ && step.condition && holds(step.condition, at))) {
                return Status::succeeded;
            }
            if (!may_begin_ || engine_.state.now < at.due) {
                engine_.eval.footprint().end_by(at.due);
                return Status::running;
            }
            ++at.begun;
            at.parts.push_back({step.parts[0], at.trail});
        }
    }

    Engine& engine_;
    Scheming& scheme_;
    const Verb& verb_;
    bool may_begin_;
    /// `previous`, and the item of each loop around the step being taken.
    Few<Value, 4> locals_{Value()};
};

} // namespace

void take_steps(Engine& engine, Scheming& scheme, bool may_begin) { Walk(engine, scheme, may_begin).take(scheme.root); }

void withdraw_steps(Engine& engine, Scheming& scheme, Headway& step) {
    for (Headway& part : step.parts) {
        withdraw_steps(engine, scheme, part);
    }
    PlanId id = std::exchange(step.awaited, 0);
    while (auto entry = scheme.outcomes.extract(id)) {
        id = entry.mapped().again;
    }
    if (id == 0) {
        return;
    }
    const Planlist::Agenda& agenda = engine.state.plans.of(step.performer);
    if (const auto plan = std::ranges::find(agenda, id, &Plan::id); plan != agenda.end()) {
        engine.tell(&Observer::plan_withdrawn, *engine.state.plans.remove(*plan));
    }
    withdraw_scheme(engine, id);
}

} // namespace dramaturg
