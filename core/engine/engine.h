#pragma once

#include "core/engine/favourites.h"
#include "core/engine/memos.h"
#include "core/engine/observer.h"
#include "core/engine/stuck_plans.h"
#include "core/engine/supplier.h"
#include "core/eval/evaluator.h"
#include "core/eval/executor.h"
#include "core/eval/text_writer.h"
#include "core/sift/noticer.h"

namespace dramaturg {

/// Unwinds the minute in which the story ends at once. `Story` catches it.
struct Curtain {};

/// A plan's sockets as they are filled, and what its `requires` read.
struct Casting {
    Cast cast;
    /// The last event to change each fact that was read, in no order and perhaps repeated.
    Few<Page> enablers;
    /// Whether `note_causes` has yet to add to them. Noting is slow, and most casts that are tested are not performed.
    bool owes_causes = false;
    /// The same as `enablers`, for the source of each event that was found in somebody's knowledge.
    Few<Page> sources = {};
    /// Whether, of the subject's group, only idle members are cast. An actor's socket without a `from` takes no others.
    bool is_pastime = false;
    /// Whether it is for a step of a behaviour, whose cast is held already.
    bool is_mimed = false;
    /// Whether its footprint is wanted only if every cast is refused.
    bool is_impulse = false;
    /// The requirements that `screen` has just shown to hold.
    CastMask proven = 0;
};

/// A plan that nobody made, while it is tested.
struct Try {
    Plan plan;
    Casting casting;
};

/// The most urges, or verbs of a lexicon, that an actor can have.
std::size_t most_impulses(const World& world);

/// The part of an `Engine` that a fork copies.
struct EngineState {
    EngineState(const World& compiled, std::uint64_t seed, Direction directed);
    EngineState(EngineState other, std::shared_ptr<Direction> directed, std::shared_ptr<GameAnswers> answered);

    /// What one actor has done in this minute.
    struct Deeds {
        std::uint64_t events = 0;
        bool arrived = false;
        bool took_up_pastime = false;
    };

    const World& world;
    State state;
    Luck luck;
    std::vector<Deeds> deeds;
    PhaseId phase;
    /// A scratch copy shares these two with its story.
    std::shared_ptr<Direction> direction;
    std::shared_ptr<GameAnswers> answers;
    /// How far this minute has come.
    Pause progress;
    /// The protagonist, if they are being played.
    ThingId player;
    /// The interventions. One that does not compile has no script.
    std::multimap<Minute, ScriptId> forced;
    /// What `perform` has asked for since the current event began.
    std::vector<Plan> at_once;
    /// The schemes that have yet to take in what became of a step.
    std::vector<PlanId> stirred;
    /// The behaviours whose trees have succeeded, and whose own events are still to come.
    std::vector<Scheming> fulfilled;
    /// The direction's cues, and then those of each recovery. The state has those that the story has come to.
    std::vector<Cue> cues;
    /// The event of each. One that the world lacks has no verb.
    std::vector<Sketch> cued;
    /// The actors who have a part in a cue that is still to come, in order.
    std::vector<ThingId> in_the_wings;
    /// Whether `end_story now` has run.
    bool ends_now = false;
    /// For a verb and a socket: the things that its requirements on fixed traits let through.
    std::map<std::pair<VerbId, std::uint32_t>, Lineup> shortlists;
    /// By actor, and by the place among the occurrences and among the playable verbs.
    std::vector<ImpulseMemos> impulse_memos;
    std::vector<ImpulseMemo> occurrence_memos;
    std::vector<MenuMemo> menu_memos;
    /// A salience and the minutes in which it fades, since most new memories have the same.
    std::pair<double, std::int64_t> last_fading;
    StuckPlans stuck_plans;
};

/// What the engine's rules work on. The rules are the free functions in this folder; `Story` is the way in.
struct Engine : EngineState {
    Engine(const World& compiled, std::uint64_t seed, const Limits& limits, Direction directed = {});
    /// The copy has no observer.
    Engine(const Engine& other);
    /// The same, to go on under another direction.
    Engine(const Engine& other, std::shared_ptr<Direction> directed, std::shared_ptr<GameAnswers> answered);
    Engine& operator=(const Engine&) = delete;
    ~Engine() = default;

    Budget budget;
    FailureLog log{state.failures};
    /// What it keeps changes no answer, so a view may ask it too.
    mutable Noticer noticer{world, state, budget.limits()};
    mutable Supplier supplier{*this};
    std::function<void(const Wording&, const std::string&)> on_phrase = [this](const auto& wording, const auto& words) {
        tell(&Observer::phrase_used, wording, words);
    };
    Evaluator eval{context()};
    /// Nobody reads the story of a player who chooses at random.
    TextWriter texts{context(), direction->at_random ? ThingId() : player};
    Executor executor{context(), state, texts};
    Favourites favourites;
    /// Those that a verb does not hold itself, by its open places. The subject's bit stands for Fate.
    std::map<std::pair<VerbId, CastMask>, CastingOrder> casting_orders;
    /// For the impulses that are being tried, since making these anew would take longer than most tries. There is room
    /// for all of an actor's to run, and a try for each number of sockets.
    std::vector<Impulse> runners = std::vector<Impulse>(most_impulses(world) + 1);
    std::array<std::unique_ptr<Try>, max_sockets + 1> tries;
    Observer* observer = nullptr;
    /// Whether the observer wants to know of near misses, which takes time.
    bool explains = false;

    ScriptContext context() { return {world, state, luck, budget, &log, &noticer, &supplier, &on_phrase}; }

    /// For the calls of a game's that come before a minute, the luck is still that of the minute before.
    void start_luck(bool is_before_minute, std::uint32_t moment = 0) {
        luck.start_minute(state.now, moment);
        luck.salt(direction->steering.luck_at(state.now - (is_before_minute ? 1 : 0), choices_made()));
    }

    /// Since minute 0.
    [[nodiscard]] std::uint32_t choices_made() const { return direction->earlier_choices() + state.choices; }

    /// Whether a game acts for the player, who is then asked nothing.
    [[nodiscard]] bool is_driven() const { return state.now < direction->driven_until; }

    /// Those of an actor's plans that have to be looked at. An observer may want to hear why each of them waits.
    const Planlist::Agenda& live_plans(ThingId actor) {
        return explains ? state.plans.of(actor) : stuck_plans.wakeful(state, actor);
    }

    /// Leaves the minute if `end_story now` has run.
    void heed_ending() const {
        if (ends_now) {
            throw Curtain();
        }
    }

    /// Calls the observer, if there is one.
    template <class... Parameters, class... Arguments>
    void tell(void (Observer::*call)(Parameters...), const Arguments&... arguments) const {
        if (observer != nullptr) {
            (observer->*call)(arguments...);
        }
    }
};

} // namespace dramaturg
