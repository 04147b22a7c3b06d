#include "core/planner/grounding.h"

#include "core/planner/instancing.h"
#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::vector<VerbId> verbs_on_offer(const World& world, LexiconId lexicon) {
    std::vector<VerbId> verbs;
    std::ranges::copy_if(world.own_verbs(), std::back_inserter(verbs),
                         [&](VerbId verb) { return !lexicon || world.lexicons[lexicon].has(verb); });
    return verbs;
}

std::vector<VerbId> with_placed_verbs(std::vector<VerbId> verbs, const Storyboard& board) {
    for (const Beat& beat : board.beats) {
        std::ranges::transform(beat.events, std::back_inserter(verbs), &Sketch::verb);
    }
    return verbs;
}

/// A storyboard becomes one task. Each event that the author placed is an action that sets a flag of its own, and needs
/// the flags of the beat before. So one search fills every cast and gap, and goes back over earlier beats as it must.
class Grounder {
public:
    Grounder(Engine& engine, const Storyboard& board, Mutability& mutability, Effort& effort)
        : world_(engine.world), board_(board), offered_(verbs_on_offer(world_, board.lexicon)), mutability_(mutability),
          foresight_(engine, mutability_, result_.task, effort) {}

    Foresight& foresight() { return foresight_; }
    Task& task() { return task_; }
    void keep_to_cues() { only_cues_ = true; }
    /// Whether it has added to what had been reached.
    [[nodiscard]] bool has_reached_more() const { return has_reached_more_; }

    Grounded& run() {
        if (mutability_.may_end_story()) {
            foresight_.keep_track_of_ending();
        }
        for (std::uint32_t place = 0; place < board_.beats.size(); ++place) {
            add_beat(place);
        }
        offered_.push_back(depart_for);
        std::ranges::for_each(offered_, [this](VerbId verb) { add_verb(verb); });
        return result_;
    }

private:
    std::vector<Action> cast(const Sketch& sketch, std::vector<Hurdle>* hurdles = nullptr) {
        const std::vector<Socket>& sockets = world_.verbs[sketch.verb].sockets;
        if (const auto socket = std::ranges::find_if(sockets, is_beyond_cues);
            socket != sockets.end() && (only_cues_ || !foresight_.is_hopeful())) {
            throw Unmodelled{
                fmt::format("its “{}” holds {}", socket->label(), socket->type.list ? "several things" : "an event"),
                socket->pointer};
        }
        std::vector<Action> actions = make_actions(world_, foresight_, formulas_, sketch, hurdles);
        for (const Action& action : actions) {
            has_reached_more_ = foresight_.note_reached(action) || has_reached_more_;
        }
        return actions;
    }

    void add_verb(VerbId id) {
        const Verb& verb = world_.verbs[id];
        if (id != depart_for && !foresight_.is_hopeful() &&
            !(verb.effects && mutability_.matters(world_.scripts[verb.effects].root))) {
            return;
        }
        try {
            for (Action& action : cast({id, Cast(verb.sockets.size())})) {
                const auto bans = [&](const Sketch& ban) {
                    return ban.covers(is_travel(ban.verb) && is_travel(id) ? ban.verb : id, action.cast);
                };
                if (std::ranges::none_of(board_.banned, bans)) {
                    task_.actions.push_back(std::move(action));
                }
            }
        } catch (Unmodelled& flaw) {
            result_.left_out.push_back({id, std::move(flaw.reason), std::move(flaw.pointer)});
        }
    }

    /// Returns that it is done.
    Formula place_actions(std::vector<Action> actions, Formula after, std::uint32_t beat, std::uint32_t place) {
        const Atom done = foresight_.add_flag();
        for (Action& action : actions) {
            action.needs = formulas_.all(std::array{action.needs, after, !task_.atom(done)});
            action.effects.push_back({certain, done});
            action.placed = {beat, place};
            task_.actions.push_back(std::move(action));
        }
        return task_.atom(done);
    }

    [[nodiscard]] std::string in_beat(std::uint32_t beat) const {
        return board_.pointer.empty() ? "" : fmt::format(" in beat {}", beat + 1);
    }

    Formula add_event(std::uint32_t beat, std::uint32_t place, Formula after) {
        const Sketch& sketch = board_.beats[beat].events[place];
        const std::string label = fmt::format("“{}”{}", world_.verbs[sketch.verb].label(), in_beat(beat));
        std::vector<Hurdle> hurdles;
        std::vector<Action> actions;
        try {
            actions = cast(sketch, &hurdles);
        } catch (const Unmodelled& flaw) {
            throw Unmodelled{fmt::format("{}: {}", label, flaw.reason), flaw.pointer};
        }
        for (const Hurdle& hurdle : hurdles) {
            result_.milestones.push_back(
                {formulas_.both(after, formulas_.any(hurdle.passes)),
                 hurdle.passes.empty()
                     ? fmt::format("{} cannot be cast: nothing is left to fill one of its sockets.", label)
                     : fmt::format("{} needs {}, and no cast can ever have that.", label, hurdle.label),
                 sketch.pointer, formulas_.any(hurdle.passes_alone)});
        }
        return place_actions(std::move(actions), after, beat, place);
    }

    Formula add_goal(std::uint32_t beat, Formula after) {
        const Goal& goal = world_.goals[board_.beats[beat].goal];
        const Script& script = world_.scripts[goal.when];
        const std::span<const Node> parts =
            script.root.op == Op::both ? script.root.operands : std::span(&script.root, 1);
        foresight_.begin({}, {});
        std::vector<Milestone> together;
        Formula so_far = after;
        try {
            for (const Node& part : parts) {
                const Formula own = foresight_.holds(goal.when, &part);
                const std::string text = fmt::format("“{}”{}", part.span.in(script.source.text), in_beat(beat));
                so_far = formulas_.both(so_far, own);
                result_.milestones.push_back(
                    {formulas_.both(after, own), text + " can never hold.", script.source.pointer, own});
                together.push_back(
                    {so_far, text + " can never hold together with the conditions before it.", script.source.pointer});
            }
        } catch (const Unmodelled& flaw) {
            throw Unmodelled{fmt::format("the goal “{}”: {}", goal.label(), flaw.reason), flaw.pointer};
        }
        std::ranges::move(together | std::views::drop(1), std::back_inserter(result_.milestones));
        return so_far;
    }

    void add_beat(std::uint32_t place) {
        const Beat& beat = board_.beats[place];
        const auto events = static_cast<std::uint32_t>(beat.events.size());
        Formula over = task_.goal;
        for (std::uint32_t event = 0; event < events; ++event) {
            over = formulas_.both(over, add_event(place, event, task_.goal));
        }
        if (events > 1) {
            result_.milestones.push_back(
                {over, fmt::format("The events of beat {} can each happen, but not all of them.", place + 1),
                 beat.pointer});
        }
        if (beat.goal) {
            over = add_goal(place, over);
            over = place + 1 == board_.beats.size() && !foresight_.is_hopeful()
                       ? over
                       : place_actions({Action()}, over, place, events);
        }
        task_.goal = over;
    }

    const World& world_;
    const Storyboard& board_;
    std::vector<VerbId> offered_;
    Mutability& mutability_;
    bool only_cues_ = false;
    bool has_reached_more_ = false;
    Grounded result_;
    Task& task_ = result_.task;
    Formulas& formulas_ = task_.formulas;
    Foresight foresight_;
};

} // namespace

/// Going by what can be reached takes a round for each step away from the start, so for most tasks it is slower than
/// casting in every way. The two take turns, each with twice the work of the turn before, until one is done.
Grounded ground(Engine& engine, const Storyboard& board, Effort& effort) {
    constexpr std::uint64_t first_turn = 150'000'000;
    Mutability mutability(engine.world, with_placed_verbs(verbs_on_offer(engine.world, board.lexicon), board));
    Reached reached;
    for (std::uint64_t turn = first_turn;; turn *= 2) {
        try {
            Grounder direct(engine, board, mutability, effort);
            direct.foresight().give_way_at(effort.work() + turn);
            return std::move(direct.run());
        } catch (const TooWide&) {
            for (const std::uint64_t until = effort.work() + (2 * turn); effort.work() < until;) {
                Grounder round(engine, board, mutability, effort);
                round.foresight().keep_to(reached);
                if (Grounded& grounded = round.run(); !round.has_reached_more()) {
                    return std::move(grounded);
                }
            }
        }
    }
}

Grounded ground_hopefully(Engine& engine, const Storyboard& board, bool only_cues, Effort& effort) {
    Mutability mutability(engine.world);
    Grounder grounder(engine, board, mutability, effort);
    Gauges gauges(engine, grounder.task(), effort);
    grounder.foresight().hope_with(gauges);
    if (only_cues) {
        grounder.keep_to_cues();
    }
    Grounded& grounded = grounder.run();
    grounded.gauges = gauges.finish();
    return std::move(grounded);
}

} // namespace dramaturg
