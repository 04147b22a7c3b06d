#include "core/engine/casting.h"

#include "core/engine/audience.h"
#include "core/engine/behaviours.h"
#include "core/engine/candidates.h"
#include "core/engine/cooldowns.h"
#include "core/engine/pastimes.h"
#include "core/engine/several.h"
#include "core/syntax/hash.h"

#include <bit>
#include <forward_list>

namespace dramaturg {
namespace {

using Reason = Verdict::Reason;

const CastingOrder& order_for(Engine& engine, VerbId id, std::span<const Value> cast) {
    CastMask open = 0;
    for (std::size_t place = 1; place < cast.size(); ++place) {
        open |= static_cast<CastMask>(cast[place].is_none()) << place;
    }
    const bool is_by_fate = cast[0].thing() == fate;
    if (const Verb& verb = engine.world.verbs[id];
        !is_by_fate && (open == 0 || open + 2 == CastMask{1} << cast.size())) {
        return open == 0 ? verb.filled_order : verb.open_order;
    }
    CastingOrder& order = engine.casting_orders[{id, open | (is_by_fate ? 1 : 0)}];
    return order.steps.empty() ? order = casting_order(engine.world, id, open, is_by_fate) : order;
}

/// The things that no requirement on fixed traits rules out. It has its own budget, so that whether a limit is
/// reached does not depend on whether the list had been made before.
[[gnu::noinline]] const Lineup& shortlist_for(Engine& engine, VerbId id, std::uint32_t place) {
    if (const auto known = engine.shortlists.find({id, place}); known != engine.shortlists.end()) {
        return known->second;
    }
    const Verb& verb = engine.world.verbs[id];
    Budget budget(engine.world, engine.budget.limits());
    Evaluator eval({engine.world, engine.state, engine.luck, budget});
    Cast cast(verb.sockets.size());
    Lineup things;
    for (const ThingId thing : engine.world.all(verb.sockets[place].type.sort).ids()) {
        cast[place] = Value(thing);
        if (std::ranges::none_of(verb.requirements, [&](ScriptId requirement) {
                return is_fixed_test_of(engine.world.scripts[requirement], place) &&
                       !eval.holds(requirement, {.verb = id, .cast = cast}) && !eval.failed();
            })) {
            things.insert(engine.world, thing);
        }
    }
    return engine.shortlists[{id, place}] = std::move(things);
}

/// A search through the open sockets, by their `CastingOrder`. A requirement that fails out of turn is not recorded
/// then: it is tried again, in earnest, once the cast is whole.
class Caster {
public:
    using Take = absl::FunctionRef<bool(const Casting&)>;

    [[gnu::always_inline]] Caster(Engine& engine, VerbId id, Casting& casting, const CastingOrder& order)
        : engine_(engine), verb_(engine.world.verbs[id]), casting_(casting), cast_(casting.cast), order_(order),
          last_(&order.steps.back()), subject_{cast_[0].index()}, stage_(engine.state.facts.stage_of(subject_)),
          scope_{.verb = id, .cast = cast_} {
        casting.owes_causes = true;
    }

    void collect(const Take& take, bool in_any_order) {
        take_ = &take;
        is_unordered_ = in_any_order;
        if (in_any_order && verb_.at) {
            place_ready_ =
                std::max<std::uint32_t>(std::bit_width(engine_.world.scripts[verb_.at].sockets_read >> 1U), 1);
        }
    }

    [[gnu::always_inline]] Verdict run() {
        const Budget::Task task(engine_.budget, {}, scope_.verb);
        const Step* const first = order_.steps.data();
        if (first != last_) {
            engine_.luck.pass(subject_, verb_.shuffle_key);
        }
        engine_.eval.footprint().add_presence();
        if (verb_.audience.surely_present != 0) {
            engine_.eval.footprint().add_company(subject_, stage_);
        }
        if (test(*first) && go_on_from(first)) {
            return {};
        }
        if (engine_.explains) {
            casting_.cast = std::move(aside().nearest_cast);
        }
        return nearest_;
    }

private:
    using Step = CastingOrder::Step;
    using Test = CastingOrder::Test;
    /// How much the tests have left in `enablers`, `sources` and `put_off`.
    using Findings = std::array<std::size_t, 3>;

    /// What few searches need.
    struct Aside {
        Cast nearest_cast;
        std::vector<const Test*> put_off;
        std::vector<ThingId> fellows;
    };

    Aside& aside() { return aside_ ? *aside_ : aside_.emplace(); }

    bool refuse(Verdict verdict, std::uint32_t place) {
        const std::uint64_t progress =
            (((std::uint64_t{place} << 8U) | static_cast<std::uint8_t>(verdict.reason)) << 32U) | verdict.place;
        if (progress > progress_) {
            progress_ = progress;
            nearest_ = verdict;
            if (engine_.explains) [[unlikely]] {
                keep_nearest_cast();
            }
        }
        return false;
    }

    [[gnu::noinline]] void keep_nearest_cast() { aside().nearest_cast = casting_.cast; }

    bool holds(const Test& test, bool quietly) {
        if (!quietly && !test.runs_once) {
            return engine_.eval.holds(test.script, scope_);
        }
        const auto quiet = engine_.eval.quietly(quietly);
        return test.runs_once ? holds_once(test) : engine_.eval.holds(test.script, scope_);
    }

    /// A refusal that comes after a sole roll would stand however that had fallen.
    [[gnu::noinline]] bool holds_once(const Test& test) {
        const auto noting = engine_.eval.noting_causes(casting_.enablers, casting_.sources);
        const Footprint before = engine_.eval.footprint();
        const bool held = engine_.eval.holds(test.script, scope_);
        if (held && test.is_sole_roll && casting_.is_impulse) {
            engine_.eval.footprint() = before;
        }
        return held;
    }

    /// The tests that can be taken once a step's socket is filled.
    [[gnu::always_inline]] bool test(const Step& step) {
        return (step.tests_audience ? meets_audience(step) : step.present == 0 || has_present(step)) &&
               (step.tests.empty() || meets_requirements(step));
    }

    [[gnu::noinline]] bool meets_audience(const Step& step) {
        const Verdict verdict = test_audience(engine_, scope_);
        return verdict.passes() || refuse(verdict, step.place);
    }

    /// Whether those are there who are cast already and will have to be.
    [[gnu::always_inline]] bool has_present(const Step& step) {
        const Facts& facts = engine_.state.facts;
        const Value& first = cast_[std::countr_zero(step.present)];
        const ThingId actor{first.index()};
        return ((step.present & (step.present - 1)) == 0 && first.is(Value::Kind::thing) && facts.is_awake(actor) &&
                facts.is_in_sight(actor) && facts.stage_of(actor) == stage_ && stage_ != engine_.world.nowhere()) ||
               has_all_present(step);
    }

    [[gnu::noinline]] bool has_all_present(const Step& step) {
        for (CastMask places = step.present; places != 0; places &= places - 1) {
            for (const Value& word : words_in(cast_[std::countr_zero(places)])) {
                if (const Verdict verdict = engine_.world.is_actor(word.thing())
                                                ? test_presence(engine_, verb_.audience, word.thing(), subject_)
                                                : Verdict();
                    !verdict.passes()) {
                    return refuse(verdict, step.place);
                }
            }
        }
        return true;
    }

    [[gnu::noinline]] bool meets_requirements(const Step& step) {
        for (const Test& test : step.tests) {
            if ((casting_.proven & cast_bit(test.requirement)) != 0 || holds(test, test.is_out_of_turn)) {
                continue;
            }
            if (!test.is_out_of_turn || !engine_.eval.failed()) {
                return refuse({Reason::requirement, {}, test.requirement}, step.place);
            }
            aside().put_off.push_back(&test);
        }
        return true;
    }

    /// Tells whether the search is over.
    [[gnu::always_inline]] bool go_on_from(const Step* step) {
        if (step != last_) {
            return step[1].draws_lots && take_ == nullptr && !casting_.is_pastime ? fill_by_lot(step + 1)
                                                                                  : fill(step + 1, {});
        }
        const bool has_last_tests = aside_ || verb_.cooldown > 0 || verb_.has_behaviour || casting_.is_pastime;
        return (!has_last_tests || passes_last_tests(step->place)) && (take_ == nullptr || (*take_)(casting_));
    }

    [[gnu::noinline]] bool passes_last_tests(std::uint32_t filled) {
        for (const Test* test : aside_ ? aside_->put_off : std::span<const Test*>()) {
            if (!holds(*test, false)) {
                return refuse({Reason::requirement, {}, test->requirement}, filled);
            }
        }
        Verdict verdict = verb_.cooldown > 0 ? test_cooldown(engine_, scope_.verb, cast_) : Verdict();
        if (verdict.passes() && ((verb_.has_behaviour && !casting_.is_mimed) || casting_.is_pastime)) {
            engine_.eval.footprint().spoil();
            verdict = casting_.is_pastime ? test_idleness(engine_, cast_) : test_hold(engine_, cast_);
        }
        return verdict.passes() || refuse(verdict, filled);
    }

    /// The first candidate usually fits, so it is found without ranking the rest.
    [[gnu::noinline]] bool fill_by_lot(const Step* step) {
        const Lineup& lineup = lineup_for(*step);
        const std::uint64_t shuffle = shuffle_for(*step);
        engine_.budget.spend(1 + lineup.things().size());
        const Lineup::Lot lot = lineup.next(shuffle, {});
        ThingId thing = lot.is_drawn() ? lineup.things()[lot.place] : ThingId();
        if (!thing || !is_free_company(*step, thing)) {
            if (thing = first_free(lineup, shuffle, lot); !thing || !is_free_company(*step, thing)) {
                return fill_with(step, thing);
            }
        }
        cast_[step->place] = Value(Value::Kind::thing, thing.index);
        if ((step->tests.empty() || meets_requirements(*step)) && go_on_from(step)) {
            return true;
        }
        cast_[step->place] = {};
        return fill(step, thing);
    }

    /// Whether it is a step of plain company, and the actor may be cast, and is there as the audience needs.
    [[gnu::always_inline]] [[nodiscard]] bool is_free_company(const Step& step, ThingId actor) const {
        const Facts& facts = engine_.state.facts;
        if (!step.is_plain_company || !facts.is_awake(actor) || !facts.is_in_sight(actor) ||
            stage_ == engine_.world.nowhere()) {
            return false;
        }
        for (CastMask places = step.rivals; places != 0; places &= places - 1) {
            if (cast_[std::countr_zero(places)].index() == actor.index) {
                return false;
            }
        }
        return true;
    }

    /// From a lot on. Empty if it is not among the first few.
    [[gnu::noinline]] [[nodiscard]] ThingId first_free(const Lineup& lineup, std::uint64_t shuffle,
                                                       Lineup::Lot lot) const {
        constexpr int most_passed_over = 4;
        for (int passed = 0; lot.is_drawn() && passed < most_passed_over; ++passed) {
            if (const ThingId thing = lineup.things()[lot.place];
                !is_among(taken(), thing) && is_in_story(engine_, thing)) {
                return thing;
            }
            lot = lineup.next(shuffle, lot);
        }
        return {};
    }

    /// Tries the first candidate, if it is known, and then the rest.
    [[gnu::noinline]] bool fill_with(const Step* step, ThingId first) {
        if (first) {
            const Findings before = findings();
            cast_[step->place] = Value(first);
            if (test(*step) && go_on_from(step)) {
                return true;
            }
            go_back_to(before);
            cast_[step->place] = {};
        }
        return fill(step, first);
    }

    [[gnu::noinline]] bool fill(const Step* step, ThingId tried) {
        if (!step->is_same_every_time) {
            Candidates candidates = candidates_for(*step);
            offer(candidates, *step);
            return fill_from(step, candidates, tried);
        }
        auto kept = std::ranges::find(kept_, step, &Kept::step);
        if (kept == kept_.end()) {
            kept_.emplace_front(*this, step);
            offer((kept = kept_.begin())->candidates, *step);
        } else {
            kept->candidates.start_again();
        }
        return fill_from(step, kept->candidates, tried);
    }

    bool fill_from(const Step* step, Candidates& candidates, ThingId tried) {
        const std::uint32_t place = step->place;
        if (verb_.sockets[place].type.list) {
            return fill_several(step, candidates) || refuse({Reason::no_candidate, {}, place}, place);
        }
        const Findings before = findings();
        while (!(cast_[place] = candidates.next()).is_none()) {
            if (!tried || cast_[place].thing() != tried) {
                engine_.budget.spend(1);
                if ((!is_unordered_ || skim(place)) && test(*step) && go_on_from(step)) {
                    return true;
                }
                go_back_to(before);
            }
        }
        return refuse({Reason::no_candidate, {}, place}, place);
    }

    [[gnu::noinline]] bool fill_several(const Step* step, Candidates& candidates) {
        engine_.eval.footprint().spoil();
        const Findings before = findings();
        const auto fits = [&](const std::vector<Value>& words) {
            go_back_to(before);
            engine_.budget.spend(1 + words.size());
            cast_[step->place] = Value::of_list(words);
            return test(*step);
        };
        if (choose_several(verb_.sockets[step->place], candidates.take(never), fits,
                           [&] { return go_on_from(step); })) {
            return true;
        }
        cast_[step->place] = {};
        go_back_to(before);
        return false;
    }

    /// For a candidate that comes in any order. Counts the draw that its `prefer` would have taken, and tells whether
    /// it may be in the right place.
    bool skim(std::uint32_t place) {
        if (const ScriptId prefer = verb_.sockets[place].search.prefer;
            prefer && engine_.world.scripts[prefer].jitters) {
            engine_.luck.pass(subject_, engine_.world.scripts[prefer].luck_key);
        }
        return place != place_ready_ || stage_wanted(engine_, scope_.verb, cast_) == stage_;
    }

    [[nodiscard]] Findings findings() const {
        return order_.leaves_findings
                   ? Findings{casting_.enablers.size(), casting_.sources.size(), aside_ ? aside_->put_off.size() : 0}
                   : Findings{};
    }
    void go_back_to(const Findings& sizes) {
        if (order_.leaves_findings && findings() != sizes) {
            casting_.enablers.resize(sizes[0]);
            casting_.sources.resize(sizes[1]);
            aside().put_off.resize(sizes[2]);
        }
    }

    [[nodiscard]] std::span<const Value> taken() const { return verb_.distinct ? cast_ : std::span<const Value>(); }

    const Lineup& lineup_for(const Step& step) {
        return step.source == Step::Source::company ? engine_.state.facts.lineup_on(stage_)
                                                    : shortlist_for(engine_, scope_.verb, step.place);
    }

    std::uint64_t shuffle_for(const Step& step) {
        if (!shuffle_) {
            shuffle_ = engine_.luck.last_drawn(subject_, verb_.shuffle_key);
        }
        return fold(*shuffle_, verb_.sockets[step.place].hash);
    }

    Candidates candidates_for(const Step& step) {
        const Socket& socket = verb_.sockets[step.place];
        return {engine_,
                socket.type.item(),
                is_unordered_ ? ScriptId() : socket.search.prefer,
                scope_,
                taken(),
                is_unordered_ || socket.search.prefer ? std::nullopt : std::optional(shuffle_for(step))};
    }

    void offer(Candidates& candidates, const Step& step) {
        const Socket& socket = verb_.sockets[step.place];
        if (step.source == Step::Source::listed) {
            candidates.offer_from(socket.search.from);
        } else if (casting_.is_pastime && socket.type.sort == Sort::actor) {
            engine_.eval.footprint().spoil();
            std::vector<ThingId>& fellows = aside().fellows;
            candidates.offer(fellows.empty() ? fellows = idle_fellows(engine_, subject_) : fellows);
        } else if (step.source == Step::Source::all) {
            candidates.offer_all(subject_);
        } else {
            candidates.offer(lineup_for(step).things());
        }
    }

    /// The candidates of a step that has the same every time.
    struct Kept {
        Kept(Caster& caster, const Step* its) : step(its), candidates(caster.candidates_for(*its)) {}

        const Step* step;
        Candidates candidates;
    };

    Engine& engine_;
    const Verb& verb_;
    Casting& casting_;
    std::span<Value> cast_;
    const CastingOrder& order_;
    const Step* last_;
    ThingId subject_;
    ThingId stage_;
    Scope scope_;
    const Take* take_ = nullptr;
    /// In a search in any order: the place after whose filling the verb's `at` is tested, or 0.
    std::uint32_t place_ready_ = 0;
    bool is_unordered_ = false;
    std::optional<std::uint64_t> shuffle_;
    std::forward_list<Kept> kept_;
    std::optional<Aside> aside_;
    /// The place, the reason and the requirement of the nearest miss, as one number.
    std::uint64_t progress_ = 0;
    Verdict nearest_;
};

} // namespace

void note_causes(Engine& engine, VerbId id, Casting& casting) {
    const std::vector<ScriptId>& requirements = engine.world.verbs[id].requirements;
    if (!std::exchange(casting.owes_causes, false)) {
        return;
    }
    const auto quiet = engine.eval.quietly();
    const auto noting = engine.eval.noting_causes(casting.enablers, casting.sources);
    for (const ScriptId requirement : requirements) {
        if (!engine.world.scripts[requirement].runs_once()) {
            engine.eval.holds(requirement, {.verb = id, .cast = casting.cast});
        }
    }
}

Verdict cast_and_test(Engine& engine, VerbId verb, Casting& casting) {
    return cast_in_order(engine, verb, casting, order_for(engine, verb, casting.cast));
}

Verdict cast_in_order(Engine& engine, VerbId verb, Casting& casting, const CastingOrder& order) {
    return Caster(engine, verb, casting, order).run();
}

Verdict cast_every_way(Engine& engine, VerbId verb, Casting& casting, absl::FunctionRef<bool(const Casting&)> take,
                       bool in_any_order) {
    Caster caster(engine, verb, casting, order_for(engine, verb, casting.cast));
    caster.collect(take, in_any_order);
    return caster.run();
}

ThingId stage_wanted(Engine& engine, VerbId verb, std::span<const Value> cast) {
    engine.eval.footprint().add(field::stage, cast[0].thing());
    return engine.eval.value(engine.world.verbs[verb].at, {.verb = verb, .cast = cast}, {Sort::stage})
        .value_or(Value())
        .thing();
}

} // namespace dramaturg
