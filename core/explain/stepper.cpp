#include "core/explain/stepper.h"

#include "core/explain/nudges.h"
#include "core/prose/words.h"

namespace dramaturg {
namespace {

/// Each actor's plans are laid end to end, since they are performed one at a time.
std::vector<Snapshot::Pending> schedule(const Snapshot& snapshot, const Situation& situation) {
    constexpr std::size_t most_an_actor = 50;
    const World& world = *snapshot.world;
    std::vector<Minute> next_turn(world.actors().last, situation.now + 1);
    for (const Turn& turn : snapshot.outline->turns) {
        if (turn.actor && turn.first_step > snapshot.step) {
            next_turn[turn.actor.index] = situation.now;
        }
    }
    std::vector<Snapshot::Pending> pending;
    for (const ThingId actor : world.all(Sort::actor).ids()) {
        const Planlist::Agenda& agenda = situation.plans.of(actor);
        std::vector<SharedPlan> plans(
            agenda.begin(),
            std::next(agenda.begin(), static_cast<std::ptrdiff_t>(std::min(agenda.size(), most_an_actor))));
        Minute free = std::max(next_turn[actor.index], actor == fate ? 0 : situation.facts.free_from(actor));
        std::ranges::stable_sort(
            plans, {}, [&](const SharedPlan& plan) { return plan->verb == arrive_at ? 0 : std::max(plan->due, free); });
        for (const SharedPlan& plan : plans) {
            pending.push_back({plan, std::min(std::max(plan->due, free), never)});
            free = pending.back().earliest + std::max(world.verbs[plan->verb].duration, 1);
        }
    }
    return pending;
}

std::vector<Snapshot::Watched> read_watches(const Snippets& watches, const StoryView& view) {
    std::vector<Snapshot::Watched> watched;
    for (const auto& [script, error] : watches.entries) {
        Probe probe(view, *watches.world);
        const std::optional<Value> value = script ? probe.value(script, view.now()) : std::nullopt;
        watched.push_back({value ? brief(view.world, *value) : "", script ? probe.fault() : error});
    }
    return watched;
}

} // namespace

bool Stepper::enter(Minute minute) {
    if (!recording_.seek(minute)) {
        return false;
    }
    Sentry outliner(recording_.story(), breakpoints_);
    if (!recording_.play_minute(&outliner)) {
        return false;
    }
    outline_ = std::make_shared<const Outline>(outliner.finish());
    step_ = 0;
    return true;
}

bool Stepper::enter_end_of(Minute minute) {
    const bool entered = (outline_ && outline_->minute == minute) || enter(minute);
    step_ = entered ? last_step() : step_;
    return entered;
}

void Stepper::step_back() {
    if (step_ > 0) {
        --step_;
    } else if (outline_ && outline_->minute > 0) {
        enter_end_of(outline_->minute - 1);
    }
}

void Stepper::step() {
    if (!is_placed()) {
        return;
    }
    if (step_ < last_step()) {
        ++step_;
    } else {
        enter(outline_->minute + 1);
    }
}

void Stepper::finish_turn() {
    advance(Pace::turn, [] { return true; });
}

void Stepper::finish_minute() {
    advance(Pace::minute, [] { return true; });
}

void Stepper::next_event(const std::function<bool()>& keep_going) { advance(Pace::event, keep_going); }

void Stepper::go_to_minute(Minute minute, const std::function<bool()>& keep_going) {
    minute = std::max(std::min(minute, never - 1), recording_.first_minute());
    Minute reached = std::min(minute, recording_.minutes());
    while (reached < minute && keep_going() && recording_.seek(reached + 1)) {
        ++reached;
    }
    enter_end_of(recording_.is_over() ? std::min(reached, recording_.minutes() - 1) : reached);
}

void Stepper::go_to_page(Page page) {
    if (page >= 1 && page <= recording_.history().size() &&
        enter_end_of(std::max(recording_.history()[page].minute, 0))) {
        settle_on(page);
    }
}

void Stepper::settle_on(Page page) {
    const std::vector<Outline::Step>& steps = outline_->steps;
    step_ = std::min(
        static_cast<std::uint32_t>(std::ranges::lower_bound(steps, page, {}, &Outline::Step::pages) - steps.begin()),
        last_step());
    while (step_ < last_step() && steps[step_ + 1].is_reaction) {
        ++step_;
    }
}

void Stepper::go_to_step(std::uint32_t step) {
    if (is_placed()) {
        step_ = std::min(step, last_step());
    }
}

void Stepper::go_to_turn(std::string_view actor) {
    for (const Turn& turn : is_placed() ? outline_->turns : std::span<const Turn>()) {
        if (turn.actor && recording_.story().world().things[turn.actor].id == actor) {
            step_ = turn.last_step;
            return;
        }
    }
}

bool Stepper::has_arrived(Pace pace, Page pages) const {
    const Outline::Step& here = outline_->steps[step_];
    switch (pace) {
    case Pace::step: return true;
    case Pace::turn: return step_ == outline_->turns[here.turn].last_step;
    case Pace::event: return here.pages > pages && (step_ == last_step() || !outline_->steps[step_ + 1].is_reaction);
    case Pace::minute: return step_ == last_step();
    default: return false;
    }
}

void Stepper::advance(Pace pace, const std::function<bool()>& keep_going, Minute last) {
    if (pace == Pace::flat_out && breakpoints_.points.empty()) {
        go_to_minute(last, keep_going);
        return;
    }
    const Page pages = is_placed() ? outline_->steps[step_].pages : 0;
    while (outline_) {
        if (step_ < last_step()) {
            ++step_;
        } else if (outline_->minute >= last || !enter(outline_->minute + 1)) {
            return;
        }
        if (outline_->breaks.contains(step_) || has_arrived(pace, pages) || (step_ == last_step() && !keep_going())) {
            return;
        }
    }
}

void Stepper::answer(Decision choice) {
    if (const std::shared_ptr<const Question> question = recording_.question();
        question && enter_end_of(question->minute)) {
        const std::uint32_t before = last_step() == 0 ? 0 : last_step() - 1;
        recording_.answer(std::move(choice));
        outline_.reset();
        go_to_step(enter(question->minute) ? before : 0);
    }
}

void Stepper::set_watches(std::span<const std::string> watches) {
    watches_ = compile_snippets(recording_.story().shared_world(), watches, Snippets::Kind::value);
}

void Stepper::set_breakpoints(std::vector<Breakpoint> breakpoints) {
    breakpoints_ = {recording_.story().shared_world(), std::move(breakpoints)};
    if (const std::uint32_t step = step_; outline_ && enter(outline_->minute)) {
        step_ = step;
    }
}

std::optional<Snapshot> Stepper::snapshot() {
    if (!is_placed() || !recording_.seek(outline_->minute)) {
        return std::nullopt;
    }
    Story& story = recording_.story();
    Snapshot snapshot;
    Commentator commentator(story, outline_->steps[step_].turn, step_);
    commentator.at_step = [&](const StoryView& view) {
        snapshot.watched = read_watches(watches_, view);
        snapshot.schemes = list_schemes(view);
    };
    if (!recording_.play_minute(&commentator)) {
        return std::nullopt;
    }
    commentator.finish();
    if (!commentator.state) {
        return std::nullopt;
    }
    const Situation& situation = commentator.state->situation;
    snapshot.world = story.shared_world();
    snapshot.outline = outline_;
    snapshot.step = step_;
    snapshot.notes = std::move(commentator.notes);
    snapshot.happened = commentator.state->mark;
    snapshot.history = recording_.history();
    snapshot.scene = set_scene(story.world(), situation, snapshot.history, snapshot.happened.pages);
    snapshot.plans = schedule(snapshot, situation);
    snapshot.plan_count = situation.plans.size();
    snapshot.first_minute = recording_.first_minute();
    snapshot.minutes = recording_.minutes();
    snapshot.is_over = recording_.is_over();
    snapshot.stop = recording_.stop();
    snapshot.question = recording_.question();
    snapshot.player = story.view().player();
    snapshot.intervention_errors = story.intervention_errors();
    snapshot.ending_name = recording_.ending_name();
    std::ranges::copy(std::views::values(recording_.failures()), std::back_inserter(snapshot.failures));
    snapshot.absences = recording_.absences();
    snapshot.steering = story.direction().steering;
    return snapshot;
}

std::optional<Inspection> Stepper::inspect(Page page) {
    const Historybook& history = recording_.history();
    if (page == 0 || page > history.size()) {
        return std::nullopt;
    }
    if (page <= recording_.pages_of_outset()) {
        Inspection unexplained;
        unexplained.page = page;
        unexplained.is_before_outset = true;
        return unexplained;
    }
    Event event = history[page];
    event.minute = std::max(event.minute, 0);
    Minute planned = event.minute;
    if (event.scheme != 0) {
        const SchemeNote& scheme = outermost_scheme(history, event.scheme);
        event.id = scheme.id;
        event.subject = scheme.subject;
        planned = scheme.queued;
    } else if (event.origin == Origin::travel && event.verb == depart_for) {
        planned = std::max(event.minute - 1, 0);
    } else if (event.origin == Origin::option) {
        const auto causes = history.causes(page);
        planned = history[causes[causes.size() > 1 && causes[1].kind == Cause::Kind::heard ? 1 : 0].page].minute;
    }
    Inspector inspector(recording_.story(), page, event);
    const auto watch = [&](Minute minute) { return recording_.seek(minute) && recording_.play_minute(&inspector); };
    if ((planned != event.minute && planned >= recording_.first_minute() && !watch(planned)) || !watch(event.minute)) {
        return std::nullopt;
    }
    inspector.found.direction = describe_direction(recording_.story(), page, inspector.found.by_player);
    return std::move(inspector.found);
}

} // namespace dramaturg
