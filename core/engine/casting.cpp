#include "core/engine/casting.h"

#include "core/engine/audience.h"
#include "core/engine/behaviours.h"
#include "core/engine/candidates.h"
#include "core/engine/pastimes.h"
#include "core/engine/several.h"
#include "core/syntax/hash.h"
#include "core/world/narrowing.h"

#include <bit>

namespace dramaturg {
namespace {

using Reason = Verdict::Reason;

/// Whether running it again could give another answer, or ask a game again.
bool runs_once(const Script& script) { return script.draws || script.asks_game; }

/// A verb's events or, if many of them are cooling, only those and the lies that have the first words of a cast.
const PageList& events_like(const Engine& engine, VerbId id, std::span<const Value> cast) {
    const Verb& verb = engine.world.verbs[id];
    const State& state = engine.state;
    const PageList& all = state.knowledge.events(id);
    if (all.size() < Narrowing::shortest_list ||
        state.history[all[all.size() - Narrowing::shortest_list]].minute + verb.cooldown <= state.now) {
        return all;
    }
    Few<SocketWord, Narrowing::most_names> words;
    for (std::size_t place = 0; place < std::min(cast.size(), Narrowing::most_names); ++place) {
        if (verb.sockets[place].member && cast[place].is_plain() && !verb.sockets[place].type.list) {
            words.push_back({verb.sockets[place].member, cast[place]});
        }
    }
    return words.empty() ? all : state.knowledge.with_words(state.history, id, words);
}

/// A search through the open sockets in their listed order.
///
/// Each test runs as soon as the last open socket that it reads is filled, so a dead end is left early. That can put
/// a requirement ahead of an earlier one that guards it, so one that fails out of turn is not recorded then: it is
/// tried again, in earnest, once the cast is whole.
class Caster {
public:
    Caster(Engine& engine, VerbId id, Casting& casting)
        : engine_(engine), id_(id), verb_(engine.world.verbs[id]), casting_(casting), cast_(casting.cast),
          enablers_(casting.enablers), sources_(casting.sources), subject_(cast_[0].thing()),
          scope_{.verb = id, .cast = cast_}, is_pastime_(casting.is_pastime),
          takes_hold_(verb_.has_behaviour && !casting.is_mimed) {
        for (std::size_t place = 1; place < cast_.size(); ++place) {
            open_ |= cast_[place].is_none() ? cast_bit(place) : 0;
        }
        const Audience& audience = verb_.audience;
        audience_ready_ = std::max({ready_at(audience.present), ready_at(audience.absent), ready_at(audience.when)});
    }

    void collect(const std::function<bool(const Casting&)>& take, bool in_any_order) {
        take_ = &take;
        is_unordered_ = in_any_order;
        place_ready_ = in_any_order && verb_.at ? std::max(ready_at(verb_.at), 1U) : 0;
    }

    Verdict run() {
        const Budget::Task task(engine_.budget, {}, id_);
        if (open_ != 0) {
            shuffle_key_ = shuffle_key(verb_);
            engine_.luck.pass(subject_, shuffle_key_);
        }
        engine_.eval.footprint().add_presence();
        if (verb_.audience.surely_present != 0) {
            note_company(engine_, subject_);
        }
        if (test(0) && fill_after(0)) {
            return {};
        }
        if (engine_.explains) {
            cast_ = std::move(nearest_cast_);
        }
        return nearest_;
    }

private:
    /// The place after whose filling a script can run; 0 if it reads no open socket.
    [[nodiscard]] std::uint32_t ready_at(ScriptId id) const {
        if (!id) {
            return 0;
        }
        const Script& script = engine_.world.scripts[id];
        const CastMask stage = script.reads_here && subject_ == fate ? cast_bit(verb_.object) : 0;
        return static_cast<std::uint32_t>(std::bit_width(((script.sockets_read | stage) & open_) >> 1U));
    }

    bool refuse(Verdict verdict, std::uint32_t place) {
        const std::tuple progress(place, verdict.reason, verdict.place);
        if (progress > progress_) {
            progress_ = progress;
            nearest_ = verdict;
            if (engine_.explains) {
                nearest_cast_ = cast_;
            }
        }
        return false;
    }

    bool holds(std::uint32_t requirement, bool quietly) {
        const auto quiet = engine_.eval.quietly(quietly);
        const ScriptId script = verb_.requirements[requirement];
        if (!runs_once(engine_.world.scripts[script])) {
            return engine_.eval.holds(script, scope_);
        }
        const auto noting = engine_.eval.noting_causes(enablers_, sources_);
        return engine_.eval.holds(script, scope_);
    }

    /// The tests that can run once `place` is filled.
    bool test(std::uint32_t place) {
        if (subject_ != fate) {
            const bool in_full = place == audience_ready_ && !verb_.audience.needs_only_presence;
            const Verdict verdict = in_full ? test_audience(engine_, scope_) : test_sure_presence(place);
            if (!verdict.passes()) {
                return refuse(verdict, place);
            }
        }
        bool out_of_turn = false;
        for (std::uint32_t requirement = 0; requirement < verb_.requirements.size(); ++requirement) {
            const std::uint32_t ready = ready_at(verb_.requirements[requirement]);
            out_of_turn = out_of_turn || ready > place;
            if (ready != place || (casting_.proven & cast_bit(requirement)) != 0 || holds(requirement, out_of_turn)) {
                continue;
            }
            if (!out_of_turn || !engine_.eval.failed()) {
                return refuse({Reason::requirement, {}, requirement}, place);
            }
            put_off_.push_back(requirement);
        }
        return true;
    }

    /// Whether those are there who are cast already and will have to be.
    [[nodiscard]] Verdict test_sure_presence(std::uint32_t filled) const {
        for (std::uint32_t place = std::max(filled, 1U); place < (filled == 0 ? cast_.size() : filled + 1); ++place) {
            for (const Value& word : is_surely_present(place) ? words_in(cast_[place]) : std::span<const Value>()) {
                if (const Verdict verdict = engine_.world.is_actor(word.thing())
                                                ? test_presence(engine_, verb_.audience, word.thing(), subject_)
                                                : Verdict();
                    !verdict.passes()) {
                    return verdict;
                }
            }
        }
        return {};
    }

    [[nodiscard]] bool is_surely_present(std::uint32_t place) const {
        return (verb_.audience.surely_present & cast_bit(place)) != 0;
    }

    bool is_available(std::uint32_t filled) {
        Verdict verdict = verb_.cooldown > 0 ? test_cooldown(engine_, id_, cast_) : Verdict();
        if (verdict.passes() && (takes_hold_ || is_pastime_)) {
            engine_.eval.footprint().spoil();
            verdict = is_pastime_ ? test_idleness(engine_, cast_) : test_hold(engine_, cast_);
        }
        return verdict.passes() || refuse(verdict, filled);
    }

    /// Tells whether the search is over, now that the cast is whole.
    bool finish(std::uint32_t filled) {
        const bool passes = std::ranges::all_of(put_off_,
                                                [&](std::uint32_t requirement) {
                                                    return holds(requirement, false) ||
                                                           refuse({Reason::requirement, {}, requirement}, filled);
                                                }) &&
                            is_available(filled);
        return passes && (take_ == nullptr || (*take_)(casting_));
    }

    bool fill_after(std::uint32_t filled) {
        const CastMask later = open_ & ~(cast_bit(filled + 1) - 1);
        if (later == 0) {
            return finish(filled);
        }
        const auto place = static_cast<std::uint32_t>(std::countr_zero(later));
        const Socket& socket = verb_.sockets[place];
        Candidates candidates = gather(place, filled != 0 && is_same_every_time(socket));
        if (socket.type.list) {
            return fill_several(place, candidates) || refuse({Reason::no_candidate, {}, place}, place);
        }
        const Findings before = findings();
        while (!(cast_[place] = candidates.next()).is_none()) {
            engine_.budget.spend(1);
            if ((!is_unordered_ || skim(place)) && test(place) && fill_after(place)) {
                return true;
            }
            go_back_to(before);
        }
        return refuse({Reason::no_candidate, {}, place}, place);
    }

    /// For a candidate that comes in any order. Counts the draw that its `prefer` would have taken, and tells whether
    /// it may be in the right place.
    bool skim(std::uint32_t place) {
        if (const ScriptId prefer = verb_.sockets[place].search.prefer;
            prefer && engine_.world.scripts[prefer].jitters) {
            engine_.luck.pass(subject_, engine_.world.scripts[prefer].luck_key);
        }
        return place != place_ready_ || stage_wanted(engine_, id_, cast_) == engine_.state.facts.stage_of(subject_);
    }

    /// How much the tests have left in `enablers_`, `sources_` and `put_off_`.
    using Findings = std::array<std::size_t, 3>;
    [[nodiscard]] Findings findings() const { return {enablers_.size(), sources_.size(), put_off_.size()}; }
    void go_back_to(const Findings& sizes) {
        if (findings() != sizes) {
            enablers_.resize(sizes[0]);
            sources_.resize(sizes[1]);
            put_off_.resize(sizes[2]);
        }
    }

    bool fill_several(std::uint32_t place, Candidates& candidates) {
        engine_.eval.footprint().spoil();
        const Findings before = findings();
        const auto fits = [&](const std::vector<Value>& words) {
            go_back_to(before);
            engine_.budget.spend(1 + words.size());
            cast_[place] = Value::of_list(words);
            return test(place);
        };
        if (choose_several(verb_.sockets[place], candidates.take(never), fits, [&] { return fill_after(place); })) {
            return true;
        }
        cast_[place] = {};
        go_back_to(before);
        return false;
    }

    /// Whether a socket has the same candidates whatever fills the open sockets before it.
    [[nodiscard]] bool is_same_every_time(const Socket& socket) const {
        const auto is_steady = [&](ScriptId script) {
            return !script || (ready_at(script) == 0 && !engine_.world.scripts[script].draws);
        };
        return !socket.type.item().is_thing() && is_steady(socket.search.from) && is_steady(socket.search.prefer);
    }

    Candidates gather(std::uint32_t place, bool keep) {
        const Socket& socket = verb_.sockets[place];
        const auto kept = gathered_.find(place);
        if (!shuffle_ && !is_unordered_ && !socket.search.prefer) {
            shuffle_ = engine_.luck.last_drawn(subject_, shuffle_key_);
        }
        Candidates candidates =
            kept != gathered_.end()
                ? kept->second
                : Candidates(engine_, socket.type.item(), is_unordered_ ? ScriptId() : socket.search.prefer, scope_,
                             scope_.cast.first(verb_.distinct ? cast_.size() : 0),
                             fold(shuffle_.value_or(0), socket.hash));
        if (kept == gathered_.end()) {
            offer(candidates, place);
            if (keep) {
                gathered_.emplace(place, candidates);
            }
        }
        return candidates;
    }

    void offer(Candidates& candidates, std::uint32_t place) {
        const Socket& socket = verb_.sockets[place];
        const Facts& facts = engine_.state.facts;
        const auto narrows = [&](ScriptId requirement) { return is_fixed_test_of(requirement, place); };
        if (socket.search.from) {
            candidates.offer_from(socket.search.from);
        } else if (is_pastime_ && socket.type.sort == Sort::actor) {
            engine_.eval.footprint().spoil();
            if (fellows_.empty()) {
                fellows_ = idle_fellows(engine_, subject_);
            }
            candidates.offer(fellows_);
        } else if (subject_ != fate && socket.type.sort == Sort::actor && is_surely_present(place)) {
            candidates.offer(facts.actors_on(facts.stage_of(subject_)));
        } else if (socket.type.is_thing() && std::ranges::any_of(verb_.requirements, narrows)) {
            candidates.offer(shortlist(place));
        } else {
            candidates.offer_all(subject_);
        }
    }

    [[nodiscard]] bool is_fixed_test_of(ScriptId requirement, std::uint32_t place) const {
        const Script& script = engine_.world.scripts[requirement];
        return script.unchanging && script.sockets_read == cast_bit(place);
    }

    /// The things that no requirement on fixed traits rules out. It has its own budget, so that whether a limit is
    /// reached does not depend on whether the list had been made before.
    std::span<const ThingId> shortlist(std::uint32_t place) {
        if (const auto known = engine_.shortlists.find({id_, place}); known != engine_.shortlists.end()) {
            return known->second;
        }
        Budget budget(engine_.world, engine_.budget.limits());
        Evaluator eval({engine_.world, engine_.state, engine_.luck, budget});
        Cast cast(cast_.size());
        std::vector<ThingId> things;
        for (const ThingId thing : engine_.world.all(verb_.sockets[place].type.sort).ids()) {
            cast[place] = Value(thing);
            if (std::ranges::none_of(verb_.requirements, [&](ScriptId requirement) {
                    return is_fixed_test_of(requirement, place) &&
                           !eval.holds(requirement, {.verb = id_, .cast = cast}) && !eval.failed();
                })) {
                things.push_back(thing);
            }
        }
        return engine_.shortlists[{id_, place}] = std::move(things);
    }

    Engine& engine_;
    VerbId id_;
    const Verb& verb_;
    Casting& casting_;
    Cast& cast_;
    Few<Page>& enablers_;
    Few<Page>& sources_;
    ThingId subject_;
    Scope scope_;
    bool is_pastime_;
    bool takes_hold_;
    std::vector<ThingId> fellows_;
    CastMask open_ = 0;
    std::uint32_t audience_ready_ = 0;
    /// In a search in any order: the place after whose filling the verb's `at` is tested, or 0.
    std::uint32_t place_ready_ = 0;
    bool is_unordered_ = false;
    std::uint64_t shuffle_key_ = 0;
    std::optional<std::uint64_t> shuffle_;
    std::vector<std::uint32_t> put_off_;
    std::map<std::uint32_t, Candidates> gathered_;

    std::tuple<std::uint32_t, Reason, std::uint32_t> progress_;
    Verdict nearest_;
    Cast nearest_cast_;
    const std::function<bool(const Casting&)>* take_ = nullptr;
};

} // namespace

Screening screen(Engine& engine, VerbId id, ThingId subject) {
    const Verb& verb = engine.world.verbs[id];
    Evaluator& eval = engine.eval;
    Footprint& footprint = eval.footprint();
    footprint = {};
    if (verb.subject_tests == 0 || subject == fate || engine.state.facts.stage_of(subject) == engine.world.nowhere()) {
        return {};
    }
    const Budget::Task task(engine.budget, {}, id);
    const std::array cast{Value(subject)};
    const Scope scope{.verb = id, .cast = cast};
    const auto quiet = eval.quietly();
    if (const Verdict verdict = verb.audience_comes_first ? test_audience(engine, scope) : Verdict();
        !verdict.passes()) {
        return {eval.failed() ? Verdict() : verdict};
    }
    // A refusal stands whatever becomes of the sure tests that were passed before it.
    Footprint passed;
    CastMask proven = 0;
    for (CastMask tests = verb.subject_tests; tests != 0; tests &= tests - 1) {
        const auto place = static_cast<std::uint32_t>(std::countr_zero(tests));
        const Script& script = engine.world.scripts[verb.requirements[place]];
        const Footprint before = footprint;
        if (!eval.holds(verb.requirements[place], scope)) {
            return {eval.failed() ? Verdict() : Verdict{Reason::requirement, {}, place}};
        }
        if (script.is_sure) {
            passed.add(std::exchange(footprint, before));
        }
        proven |= runs_once(script) ? 0 : cast_bit(place);
    }
    footprint.add(passed);
    return {{}, proven};
}

void note_causes(Engine& engine, VerbId id, Casting& casting) {
    const std::vector<ScriptId>& requirements = engine.world.verbs[id].requirements;
    if (!std::exchange(casting.owes_causes, false) || requirements.empty()) {
        return;
    }
    const auto quiet = engine.eval.quietly();
    const auto noting = engine.eval.noting_causes(casting.enablers, casting.sources);
    for (const ScriptId requirement : requirements) {
        if (!runs_once(engine.world.scripts[requirement])) {
            engine.eval.holds(requirement, {.verb = id, .cast = casting.cast});
        }
    }
}

Verdict cast_and_test(Engine& engine, VerbId verb, Casting& casting) {
    casting.owes_causes = true;
    return Caster(engine, verb, casting).run();
}

Verdict cast_every_way(Engine& engine, VerbId verb, Casting& casting, const std::function<bool(const Casting&)>& take,
                       bool in_any_order) {
    casting.owes_causes = true;
    Caster caster(engine, verb, casting);
    caster.collect(take, in_any_order);
    return caster.run();
}

ThingId stage_wanted(Engine& engine, VerbId verb, std::span<const Value> cast) {
    engine.eval.footprint().add(field::stage, cast[0].thing());
    return engine.eval.value(engine.world.verbs[verb].at, {.verb = verb, .cast = cast}, {Sort::stage})
        .value_or(Value())
        .thing();
}

Verdict test_cooldown(Engine& engine, VerbId verb, std::span<const Value> cast) {
    engine.eval.footprint().add(verb);
    const Historybook& history = engine.state.history;
    const PageList& pages = events_like(engine, verb, cast);
    const auto is_same = [](const Value& a, const Value& b) {
        return a.is_plain() && b.is_plain() ? a == b : std::ranges::is_permutation(words_in(a), words_in(b));
    };
    for (std::size_t place = pages.size(); place-- > 0;) {
        const Page page = pages[place];
        const Event& event = history[page];
        if (event.is_claim()) {
            continue;
        }
        if (!event.was_performed() || event.minute + engine.world.verbs[verb].cooldown <= engine.state.now) {
            break;
        }
        engine.budget.spend(1);
        if (std::ranges::all_of(std::views::iota(0U, static_cast<std::uint32_t>(cast.size())) | std::views::reverse,
                                [&](std::uint32_t word) { return is_same(history.word(page, word), cast[word]); })) {
            engine.eval.footprint().end_by(event.minute + engine.world.verbs[verb].cooldown);
            return {Verdict::Reason::cooling, {}, page};
        }
    }
    return {};
}

} // namespace dramaturg
