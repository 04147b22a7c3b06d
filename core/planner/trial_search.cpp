#include "core/planner/trial_search.h"

#include "core/planner/estimates.h"
#include "core/planner/instancing.h"
#include "core/planner/readings.h"
#include "core/planner/sandbox.h"
#include "core/planner/search.h"
#include "core/planner/staging.h"

#include <cmath>
#include <deque>

namespace dramaturg {
namespace {

/// One action as it was taken in the engine.
struct TakenAction {
    std::uint32_t action = 0;
    Cast cast = {};
    Cost cost = 0;
    std::optional<PlanStep::Staging> staging = std::nullopt;
};

/// Some deeds, and the story that they make.
struct Attempt {
    std::vector<TakenAction> deeds;
    std::unique_ptr<Sandbox> end;
};

/// Takes a hopeful task's actions in sandboxes.
class Performer {
public:
    Performer(const Task& task, const Trial& trial, Effort& effort)
        : task_(task), board_(trial.request.board), world_(trial.start.world), start_(trial.start, effort) {}

    [[nodiscard]] const Sandbox& start() const { return start_; }

    /// Waits for an action, and gives its casts. A goal that is reached has one, which is empty.
    std::vector<Cast> await(Sandbox& sandbox, const Action& action, const Cast& cast) const {
        const auto [beat, place] = action.placed.value_or(std::pair(0U, 0U));
        if (!action.verb) {
            return std::vector<Cast>(sandbox.await_goal(world_.goals[board_.beats[beat].goal].when) ? 1 : 0);
        }
        return sandbox.await_event(action.verb, cast,
                                   action.placed ? std::span<const Value>(board_.beats[beat].events[place].cast)
                                                 : std::span<const Value>());
    }

    /// For a cast that `await` has given. Nothing if the event fails, or has no cost that can be counted.
    std::optional<TakenAction> take(Sandbox& sandbox, std::uint32_t action, const Cast& cast) const {
        const VerbId id = task_.actions[action].verb;
        if (!id) {
            return TakenAction{action};
        }
        const Verb& verb = world_.verbs[id];
        Engine& engine = sandbox.engine();
        const double cost =
            verb.cost ? engine.eval.number(verb.cost, {.verb = id, .cast = cast}).value_or(-1) : usual_cost(world_, id);
        if (cost < 0 || cost > highest_cost) {
            return std::nullopt;
        }
        TakenAction deed{action, cast, std::llround(cost * cost_unit)};
        if (std::ranges::any_of(verb.sockets, is_beyond_cues)) {
            deed.staging = staging_of(engine.state.facts, cast);
        }
        return sandbox.perform(id, cast) ? std::optional(std::move(deed)) : std::nullopt;
    }

    /// Leaves out each added deed in turn, with those that then cannot be done, and keeps that if all the author's are.
    Attempt without_detours(Attempt attempt) const {
        for (std::size_t skipped = 0; skipped < attempt.deeds.size();) {
            std::optional<Attempt> shorter =
                task_.actions[attempt.deeds[skipped].action].placed ? std::nullopt : redo(attempt, skipped);
            if (shorter) {
                attempt = std::move(*shorter);
            } else {
                ++skipped;
            }
        }
        return attempt;
    }

    /// Each step waits for the one before, as it did in the sandbox.
    [[nodiscard]] Plotline to_plotline(std::span<const TakenAction> deeds) const {
        Plotline completion;
        Cost total = 0;
        for (const TakenAction& deed : deeds) {
            const Action& action = task_.actions[deed.action];
            const auto before = static_cast<std::uint32_t>(completion.steps.size());
            completion.steps.push_back({action.verb, deed.cast, static_cast<double>(deed.cost) / cost_unit, 0,
                                        std::nullopt, std::vector<std::uint32_t>(std::min(before, 1U), before - 1),
                                        deed.staging});
            total += deed.cost;
        }
        std::uint32_t beat = 0;
        for (std::size_t place = deeds.size(); place-- > 0;) {
            if (const auto& placed = task_.actions[deeds[place].action].placed) {
                beat = placed->first;
                completion.steps[place].placed = placed->second;
            }
            completion.steps[place].beat = beat;
        }
        completion.cost = static_cast<double>(total) / cost_unit;
        return completion;
    }

private:
    [[nodiscard]] PlanStep::Staging staging_of(const Facts& facts, const Cast& cast) const {
        PlanStep::Staging staging{facts.stage_of(cast[0].thing())};
        for (const Value& filling : std::span(cast).subspan(1)) {
            for (const Value& word : words_in(filling)) {
                if (world_.actors().contains(word.thing()) && facts.stage_of(word.thing()) == staging.stage) {
                    staging.others.push_back(word.thing());
                }
            }
        }
        return staging;
    }

    [[nodiscard]] std::optional<Attempt> redo(const Attempt& old, std::size_t skipped) const {
        Attempt made{{}, std::make_unique<Sandbox>(start_)};
        for (std::size_t place = 0; place < old.deeds.size(); ++place) {
            if (place == skipped) {
                continue;
            }
            const TakenAction& deed = old.deeds[place];
            const Action& action = task_.actions[deed.action];
            auto next = std::make_unique<Sandbox>(*made.end);
            const std::vector<Cast> casts =
                await(*next, action, action.verb ? without_events(world_.verbs[action.verb], deed.cast) : Cast());
            const Cast* cast = find_counterpart(world_, next->engine().state.history, casts,
                                                old.end->engine().state.history, deed.cast);
            if (std::optional<TakenAction> done = cast != nullptr ? take(*next, deed.action, *cast) : std::nullopt) {
                made.deeds.push_back(std::move(*done));
                made.end = std::move(next);
            } else if (action.placed) {
                return std::nullopt;
            }
        }
        return made;
    }

    const Task& task_;
    const Storyboard& board_;
    const World& world_;
    Sandbox start_;
};

/// A best-first search. A state goes back into the queue after each of its actions is tried, so that a good one is
/// followed up before the thousands of others are looked at.
///
/// The task hopes for more than comes true. So it notes the verbs that were to bring the goal nearer and did not, and
/// now and then starts again with those seeming dearer.
class TrialSearch {
public:
    TrialSearch(const Task& task, const Trial& trial, Effort& effort)
        : task_(task), trial_(trial), effort_(effort), performer_(task, trial, effort),
          readings_(task, trial.gauges, effort), guide_(task, effort) {
        if (trial.is_optimal) {
            bound_.emplace(task, effort);
        }
        constexpr Cost doubt_of_the_vague = 3 * cost_unit;
        const auto is_vague = [&](std::uint32_t place) {
            const Action& action = task.actions[place];
            return !action.verb && !action.placed &&
                   task.variables[action.effects[0].sets.variable].role != Fluent::Role::gauge;
        };
        guide_.discourage(is_vague, doubt_of_the_vague);
    }

    std::optional<Plotline> run() {
        constexpr std::uint64_t first_round = 100;
        std::uint64_t round = first_round;
        for (start_round(); !open_.empty() && !found_;) {
            const std::uint32_t place = std::get<std::uint32_t>(open_.top());
            open_.pop();
            if (!is_dead(place)) {
                go_on_from(place);
            }
            if (effort_.states() > last_gain_ + round && !let_downs_.empty() && !found_) {
                round += round / 2;
                start_round();
            }
        }
        if (!found_ && !unplayable_ && trial_.kept.empty() && trial_.dearest == unreachable &&
            (readings_.depends_on_time() || failures_ > 0)) {
            throw GaveUp{failures_ > 0 ? "no plan that it found would play through"
                                       : "it has run out of events to try, in a story that depends on time or luck"};
        }
        return found_ ? found_ : unplayable_;
    }

    /// The first plan that was found, if it broke when it was played.
    [[nodiscard]] const std::optional<Plotline>& unplayable() const { return unplayable_; }

private:
    /// How promising an action is: it is in the relaxed plan, it gives something that this needs, or neither.
    enum class Promise : std::uint8_t { planned, useful, none };

    struct Point {
        std::uint32_t parent = 0;
        TakenAction deed = {};
        Cost cost = 0;
        std::uint32_t events = 0;
        std::vector<std::uint32_t> marks = {};
        Cost estimate = 0;
        bool is_goal = false;
        bool is_dead = false;
        /// These two are made when it is first gone on from. The next action to try is the last.
        std::unique_ptr<Sandbox> sandbox = nullptr;
        std::vector<std::pair<Promise, std::uint32_t>> untried = {};
    };

    void start_round() {
        constexpr int most_doubt = 5;
        for (const auto& [verb, count] : std::exchange(let_downs_, {})) {
            guide_.discourage([this, id = verb](std::uint32_t place) { return task_.actions[place].verb == id; },
                              std::min(count, most_doubt) * cost_unit);
        }
        points_.clear();
        open_ = {};
        cheapest_.clear();
        bytes_ = 0;
        nearest_ = unreachable;
        Sandbox start(performer_.start());
        add({}, start);
    }

    [[nodiscard]] bool is_dead(std::uint32_t place) const {
        while (failures_ > 0 && place != 0 && !points_[place].is_dead) {
            place = points_[place].parent;
        }
        return points_[place].is_dead;
    }

    /// The relaxed plan turns a gauge in one step, so it is told how far each number still has to go.
    Cost estimate(Engine& engine) {
        constexpr double steps_for_a_gap = 6;
        constexpr double widest_gap = 1e12;
        if (bound_) {
            return bound_->estimate(readings_.values());
        }
        Cost total = guide_.estimate(readings_.values());
        const auto quiet = engine.eval.quietly();
        for (std::uint32_t place = 0; place < task_.variables.size() && total != unreachable; ++place) {
            const Fluent& variable = task_.variables[place];
            if (variable.role == Fluent::Role::gauge && guide_.wants({place, 1 - readings_.values()[place]})) {
                total += std::llround(std::sqrt(std::min(trial_.gauges[variable.gauge].gap(engine), widest_gap)) *
                                      steps_for_a_gap * cost_unit);
            }
        }
        return total;
    }

    void enqueue(std::uint32_t place) {
        constexpr Cost weight = 4;
        constexpr Cost doubt = 6 * cost_unit;
        const Point& point = points_[place];
        const Promise promise = point.untried.empty() ? Promise::planned : point.untried.back().first;
        open_.emplace(bound_ ? point.cost + point.estimate
                             : point.cost + (point.events * cost_unit) + (point.estimate * weight) +
                                   (static_cast<Cost>(promise) * doubt),
                      point.estimate, point.is_goal ? 0 : 1, place);
    }

    void add(Point point, Sandbox& sandbox) {
        effort_.count_state();
        readings_.take(sandbox.engine(), point.marks);
        const std::uint64_t digest = readings_.digest(sandbox.engine()) + (trial_.kept.empty() ? 0 : point.events);
        const auto [cheapest, is_new] = cheapest_.try_emplace(digest, point.cost);
        if (!is_new && (!bound_ || cheapest->second <= point.cost)) {
            return;
        }
        cheapest->second = point.cost;
        point.is_goal = readings_.may_hold(task_.goal);
        point.estimate = point.is_goal ? 0 : estimate(sandbox.engine());
        if (point.estimate < nearest_) {
            nearest_ = point.estimate;
            last_gain_ = effort_.states();
        }
        if (point.estimate != unreachable && point.cost + (bound_ ? point.estimate : 0) < trial_.dearest) {
            points_.push_back(std::move(point));
            enqueue(static_cast<std::uint32_t>(points_.size() - 1));
        }
    }

    [[nodiscard]] bool is_allowed(const Action& action, const Point& from) const {
        if (!action.verb) {
            return action.placed.has_value();
        }
        if (trial_.kept.empty() || from.events >= trial_.kept.size()) {
            return trial_.kept.empty();
        }
        // What the action leaves open is filled in the engine.
        const Sketch& kept = trial_.kept[from.events];
        return kept.verb == action.verb &&
               std::ranges::equal(kept.cast, action.cast,
                                  [](const Value& a, const Value& b) { return a.is_none() || b.is_none() || a == b; });
    }

    /// Few states are ever gone on from, so the others keep no sandbox, and it is made again here.
    void open(std::uint32_t place) {
        constexpr std::size_t most_bytes = std::size_t{1} << 30U;
        constexpr std::uint64_t work_of_a_test = 30;
        Point& point = points_[place];
        point.sandbox = std::make_unique<Sandbox>(place == 0 ? performer_.start() : *points_[point.parent].sandbox);
        if (const Action* action = place == 0 ? nullptr : &task_.actions[point.deed.action]) {
            performer_.await(*point.sandbox, *action, action->cast);
            performer_.take(*point.sandbox, point.deed.action, point.deed.cast);
        }
        if (point.is_goal) {
            return;
        }
        readings_.take(point.sandbox->engine(), point.marks);
        guide_.estimate(readings_.values());
        effort_.spend(task_.actions.size() * work_of_a_test);
        const auto is_useful = [this](const Effect& effect) {
            return guide_.wants(effect.sets) && readings_.may_hold(effect.when);
        };
        for (std::uint32_t index = 0; index < task_.actions.size(); ++index) {
            if (const Action& action = task_.actions[index];
                is_allowed(action, point) && (!trial_.kept.empty() || readings_.may_hold(action.needs))) {
                const Promise other = std::ranges::any_of(action.effects, is_useful) ? Promise::useful : Promise::none;
                point.untried.emplace_back(guide_.uses(index) ? Promise::planned : other, index);
            }
        }
        std::ranges::sort(point.untried, std::greater());
        bytes_ += (2 * sizeof(Sandbox)) + point.sandbox->engine().state.bytes() +
                  (point.untried.capacity() * sizeof(point.untried[0]));
        if (bytes_ > most_bytes) {
            throw GaveUp{"its states need more than 1 GB of memory, which is the limit"};
        }
    }

    void try_action(std::uint32_t from, std::uint32_t index) {
        const Point& parent = points_[from];
        const Action& action = task_.actions[index];
        std::vector<std::uint32_t> marks = parent.marks;
        for (const auto& [when, sets] : action.effects) {
            if (when == certain && task_.variables[sets.variable].role == Fluent::Role::mark) {
                marks.push_back(sets.variable);
            }
        }
        Sandbox ready(*parent.sandbox);
        std::vector<Cast> casts = performer_.await(ready, action, action.cast);
        if (!trial_.kept.empty()) {
            // A kept plan has lost its detours, so what a step needs may come about only while it waits.
            readings_.take(ready.engine(), parent.marks);
            std::erase_if(casts, [&](const Cast& cast) {
                return !readings_.may_hold(action.needs) ||
                       (action.verb && !trial_.kept[parent.events].covers(action.verb, cast));
            });
        }
        for (const Cast& cast : casts) {
            std::optional<Sandbox> copy;
            Sandbox& next = &cast == &casts.back() ? ready : copy.emplace(ready);
            if (const std::optional<TakenAction> deed = performer_.take(next, index, cast)) {
                add({from, *deed, parent.cost + deed->cost, parent.events + (action.verb ? 1 : 0), marks}, next);
            }
        }
    }

    void note_let_down(std::uint32_t place) {
        if (const Action& action = task_.actions[place];
            !bound_ && action.verb && action.verb != depart_for && !action.placed) {
            ++let_downs_[action.verb];
        }
    }

    void go_on_from(std::uint32_t place) {
        Point& point = points_[place];
        if (!point.sandbox) {
            open(place);
        }
        if (point.is_goal) {
            consider(place);
        } else if (!point.untried.empty()) {
            const auto [promise, action] = point.untried.back();
            point.untried.pop_back();
            const auto known = static_cast<std::ptrdiff_t>(points_.size());
            try_action(place, action);
            const auto is_nearer = [&](const Point& next) { return next.estimate < point.estimate; };
            if (promise == Promise::planned && std::none_of(points_.begin() + known, points_.end(), is_nearer)) {
                note_let_down(action);
            }
            if (!point.untried.empty()) {
                enqueue(place);
            }
        }
    }

    /// Gives the step that broke, or else sets `found_`. One that can be cued is taken as it is if no other may be.
    std::optional<std::size_t> try_out(const Attempt& attempt) {
        Plotline completion = performer_.to_plotline(attempt.deeds);
        const bool is_staged =
            std::ranges::any_of(attempt.deeds, [](const TakenAction& deed) { return deed.staging.has_value(); });
        const bool is_rehearsed = trial_.rehearsed_in && (is_staged || (!trial_.is_optimal && trial_.kept.empty()));
        const std::optional<std::size_t> broken =
            is_rehearsed ? run_through(trial_.rehearsed_in, trial_.request, attempt.end->engine().state.history,
                                       completion, effort_)
                         : std::nullopt;
        if (!broken) {
            found_ = std::move(completion);
        } else if (!is_staged && !trial_.must_play && !unplayable_) {
            unplayable_ = std::move(completion);
        }
        return broken;
    }

    /// If the plan breaks in play, all that starts as it does up to there is given up.
    void consider(std::uint32_t goal) {
        constexpr int most_failures = 30;
        if (points_[goal].events < trial_.kept.size()) {
            return;
        }
        std::vector<std::uint32_t> path;
        for (std::uint32_t place = goal; place != 0; place = points_[place].parent) {
            path.insert(path.begin(), place);
        }
        const auto whole = [&] {
            Attempt attempt{{}, std::make_unique<Sandbox>(*points_[goal].sandbox)};
            std::ranges::transform(path, std::back_inserter(attempt.deeds),
                                   [this](std::uint32_t place) { return points_[place].deed; });
            return attempt;
        };
        if (trial_.kept.empty() && !trial_.is_optimal && !try_out(performer_.without_detours(whole()))) {
            return;
        }
        if (const std::optional<std::size_t> broken = try_out(whole())) {
            points_[path[*broken]].is_dead = true;
            note_let_down(points_[path[*broken]].deed.action);
            cheapest_.clear();
            found_ = ++failures_ >= most_failures ? unplayable_ : std::nullopt;
        }
    }

    const Task& task_;
    const Trial& trial_;
    Effort& effort_;
    Performer performer_;
    Readings readings_;
    RelaxedPlan guide_;
    std::optional<LandmarkCut> bound_;

    std::deque<Point> points_;
    Queue<std::tuple<Cost, Cost, int, std::uint32_t>> open_;
    absl::flat_hash_map<std::uint64_t, Cost> cheapest_;
    std::size_t bytes_ = 0;
    /// The lowest estimate of this round, and how many states had been seen then.
    Cost nearest_ = unreachable;
    std::uint64_t last_gain_ = 0;
    std::map<VerbId, int> let_downs_;
    int failures_ = 0;
    std::optional<Plotline> found_;
    std::optional<Plotline> unplayable_;
};

} // namespace

std::optional<Plotline> search_by_trial(const Task& task, const Trial& trial, Effort& effort) {
    TrialSearch search(task, trial, effort);
    try {
        return search.run();
    } catch (const GaveUp& stop) {
        if (stop.why.empty() || !search.unplayable()) {
            throw;
        }
        return search.unplayable();
    }
}

} // namespace dramaturg
