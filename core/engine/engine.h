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
    std::map<std::pair<VerbId, std::uint32_t>, std::vector<ThingId>> shortlists;
    /// By actor, and by the place among the playable verbs.
    std::vector<ImpulseMemos> impulse_memos;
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
