#include "core/planner/instancing.h"

#include <fmt/core.h>

#include <numeric>

namespace dramaturg {
namespace {

constexpr std::size_t most_actions = 2'000'000;

/// Fills a verb's sockets one by one, and takes each test as soon as the sockets that it reads are filled.
class Instancer {
public:
    Instancer(const World& world, Foresight& foresight, Formulas& formulas, const Sketch& sketch,
              std::vector<Hurdle>* hurdles)
        : world_(world), foresight_(foresight), formulas_(formulas), given_(sketch.cast),
          id_(sketch.verb == arrive_at ? depart_for : sketch.verb), verb_(world.verbs[id_]), cast_(sketch.cast),
          hurdles_(hurdles) {}

    std::vector<Action> run() {
        if (verb_.route && !foresight_.is_hopeful()) {
            throw Unmodelled{"it takes a route, which may stop it", verb_.pointer / "route"};
        }
        choose_order();
        list_tests();
        fill(0, foresight_.goes_on());
        return std::move(actions_);
    }

private:
    struct Test {
        /// The turn, in the order of filling, after which it is taken.
        std::uint32_t ready = 0;
        std::function<Formula()> take;
    };

    [[nodiscard]] ThingId subject() const { return cast_[0].thing(); }
    [[nodiscard]] std::uint32_t last_place() const { return static_cast<std::uint32_t>(cast_.size() - 1); }

    [[nodiscard]] std::uint32_t ready_at(ScriptId id) const {
        if (!id) {
            return 0;
        }
        const Script& script = world_.scripts[id];
        const CastMask read = script.sockets_read | (script.reads_here ? cast_bit(verb_.object) : 0);
        std::uint32_t turn = last_place();
        while (turn > 0 && (read & cast_bit(order_[turn])) == 0) {
            --turn;
        }
        return turn;
    }

    /// How much filling a socket next would narrow the casts: most by a requirement that joins it to those filled.
    [[nodiscard]] int promise_of(std::uint32_t place, CastMask filled) const {
        constexpr int of_a_join = 100;
        int promise = 0;
        for (const ScriptId id : verb_.requirements) {
            const Script& script = world_.scripts[id];
            const CastMask others = script.sockets_read & ~cast_bit(place);
            if (others != script.sockets_read && script.root.op != Op::unequal && script.root.op != Op::negation) {
                promise += others != 0 && (others & ~filled) == 0 ? of_a_join : 1;
            }
        }
        return promise;
    }

    /// Their own order, unless the task is a wide one and no socket's candidates can depend on another's word.
    void choose_order() {
        order_.resize(cast_.size());
        std::iota(order_.begin(), order_.end(), 0);
        const auto has_list = [](const Socket& socket) { return static_cast<bool>(socket.search.from); };
        if (!foresight_.keeps_to_reached() || std::ranges::any_of(verb_.sockets, has_list)) {
            return;
        }
        CastMask filled = cast_bit(0);
        for (auto next = order_.begin() + 1; next != order_.end(); ++next) {
            const auto best = std::ranges::max_element(next, order_.end(), {},
                                                       [&](std::uint32_t place) { return promise_of(place, filled); });
            std::rotate(next, best, best + 1);
            filled |= cast_bit(*next);
        }
    }

    /// A hopeful task gives what it cannot model the benefit of the doubt.
    template <class Work> [[nodiscard]] bool can_model(Work work) const {
        try {
            work();
        } catch (const Unmodelled&) {
            if (!foresight_.is_hopeful()) {
                throw;
            }
            return false;
        }
        return true;
    }

    void list_tests() {
        std::vector<std::pair<Test, Hurdle>> all;
        const auto add = [&](std::uint32_t ready, std::string label, std::function<Formula()> take) {
            all.push_back({{ready, std::move(take)}, {std::move(label)}});
        };
        const auto quoted = [&](std::string_view before, ScriptId id) {
            return fmt::format("{}“{}”", before, world_.scripts[id].source.text);
        };
        add(0, "a subject who is awake and on a stage", [this] { return can_act(); });
        for (const ScriptId id : verb_.requirements) {
            add(ready_at(id), quoted("", id), [this, id] { return foresight_.holds(id); });
        }
        if (const ScriptId id = verb_.abandon_if) {
            add(ready_at(id), quoted("not ", id), [this, id] { return !foresight_.holds(id); });
        }
        if (const ScriptId id = verb_.at) {
            add(ready_at(id), quoted("its subject at ", id), [this, id] {
                return subject() == fate ? certain : foresight_.are_equal(stage_of(subject()), foresight_.value(id));
            });
        }
        const Audience& audience = verb_.audience;
        add(std::max({ready_at(audience.present), ready_at(audience.absent), ready_at(audience.when)}),
            fmt::format("the audience “{}”", audience.label()),
            [this] { return subject() == fate ? certain : is_audience_met(); });
        add(last_place(), id_ == depart_for ? "a way to get there" : "effects that do not fail",

            [this] { return id_ == depart_for ? travel() : foresight_.run(verb_.effects); });
        std::ranges::stable_sort(all, {}, [](const auto& one) { return one.first.ready; });
        for (auto& [test, hurdle] : all) {
            tests_.push_back(std::move(test));
            if (hurdles_ != nullptr) {
                hurdles_->push_back(std::move(hurdle));
            }
        }
    }

    Possibilities stage_of(ThingId actor) { return foresight_.read(FactId::of(field::stage, actor)); }

    Formula can_act() {
        if (verb_.phases && verb_.phases->empty()) {
            return impossible;
        }
        if (subject() == fate) {
            return certain;
        }
        const Formula is_nowhere = foresight_.among(stage_of(subject()), Value(world_.nowhere()));
        const bool sets_out_alone = id_ == depart_for && given_[0].is_none();
        return formulas_.all(std::array{foresight_.is_awake(subject()),
                                        verb_.system && id_ != depart_for ? certain : !is_nowhere,
                                        sets_out_alone ? !foresight_.is(field::stays, subject()) : certain});
    }

    Formula is_with_subject(ThingId actor) {
        if (actor == subject() || actor == fate) {
            return actor == fate ? impossible : certain;
        }
        return formulas_.all(std::array{foresight_.is_on(actor, stage_of(subject())),
                                        foresight_.is(field::active, actor),
                                        foresight_.is(FactId::of(field::spying_on, actor), {})});
    }

    Formula is_audience_met() {
        const Audience& audience = verb_.audience;
        const auto [present, has_present] = foresight_.items(audience.present);
        const auto [absent, has_absent] = foresight_.items(audience.absent);
        Few<Formula> parts{has_present, has_absent, audience.when ? foresight_.holds(audience.when) : certain};
        for (const auto& [listed, word] : present) {
            if (world_.is_actor(word.thing())) {
                const Formula is_fit = audience.unconscious ? certain : foresight_.is(field::conscious, word.thing());
                parts.push_back(formulas_.either(!listed, formulas_.both(is_with_subject(word.thing()), is_fit)));
            }
        }
        for (const auto& [listed, word] : absent) {
            parts.push_back(world_.is_actor(word.thing()) ? !formulas_.both(listed, is_with_subject(word.thing()))
                                                          : certain);
        }
        if (audience.others != Audience::Others::any) {
            parts.push_back(has_company(present).negated_if(audience.others == Audience::Others::none));
        }
        return formulas_.all(parts);
    }

    Formula has_company(const Possibilities& present) {
        Few<Formula> others;
        for (const ThingId actor : world_.actors().ids()) {
            others.push_back(actor == subject() ? impossible
                                                : formulas_.all(std::array{is_with_subject(actor),
                                                                           foresight_.is(field::conscious, actor),
                                                                           !foresight_.among(present, Value(actor))}));
        }
        return formulas_.any(others);
    }

    /// One leg of a journey, from `depart_for` to `arrive_at`. Returns where it can be made.
    Formula travel() {
        const ThingId destination = cast_[1].thing();
        const Possibilities starts = stage_of(subject());
        Few<Formula> ways;
        for (const auto& [there, start] : starts) {
            const std::vector<Exit> straight{{destination, ""}};
            for (const Exit& exit : world_.has_exits ? world_.things[start.thing()].exits : straight) {
                if (exit.to == destination && start.thing() != destination) {
                    ways.push_back(formulas_.both(there, world_.has_exits ? foresight_.can_take(start.thing(), exit)
                                                                          : foresight_.is(field::open, destination)));
                }
            }
        }
        std::vector<std::pair<Formula, ThingId>> party{{certain, subject()}};
        for (const ThingId spy : world_.actors().ids()) {
            if (const Formula spies = foresight_.is(FactId::of(field::spying_on, spy), cast_[0]);
                spies != impossible && spy != subject()) {
                party.emplace_back(
                    formulas_.all(std::array{spies, foresight_.is_on(spy, starts), foresight_.is_awake(spy),
                                             !foresight_.is(field::stays, spy)}),
                    spy);
            }
        }
        Formula goes_well = formulas_.any(ways);
        for (const auto& [stage, verb] : {std::pair(world_.nowhere(), depart_for), std::pair(destination, arrive_at)}) {
            for (const auto& [comes, actor] : party) {
                foresight_.write(FactId::of(field::stage, actor), comes, Value(stage));
            }
            foresight_.arrive_on(verb == arrive_at ? destination : ThingId());
            goes_well = formulas_.both(goes_well, foresight_.run(world_.verbs[verb].effects));
        }
        return goes_well;
    }

    /// With where each may be cast.
    Possibilities candidates(std::uint32_t place) {
        const Socket& socket = verb_.sockets[place];
        if (!given_[place].is_none()) {
            return {{certain, given_[place]}};
        }
        if (place == 0 && id_ != depart_for && (verb_.occurs || world_.actors().size() == 0)) {
            return {{certain, Value(fate)}};
        }
        if (socket.search.from && is_beyond_cues(socket)) {
            return {{socket.least == 0 ? certain : foresight_.offers(socket.search.from, {}), Value()}};
        }
        if (socket.search.from) {
            return listed(place);
        }
        if (!everybody_.contains(place)) {
            everybody_[place] =
                is_beyond_cues(socket) ? Possibilities{{certain, Value()}} : fit_alone(place, all_of_type(socket));
        }
        return everybody_[place];
    }

    Possibilities listed(std::uint32_t place) {
        const Socket& socket = verb_.sockets[place];
        std::pair<Possibilities, Formula> list;
        if (!can_model([&] { list = foresight_.items(socket.search.from); })) {
            foresight_.begin(id_, cast_);
            Possibilities all = all_of_type(socket);
            std::ranges::for_each(
                all, [&](Possibility& one) { one.when = foresight_.offers(socket.search.from, one.value); });
            return all;
        }
        const auto& [items, is_sound] = list;
        Possibilities all;
        for (const Value& word : items | std::views::transform(&Possibility::value)) {
            if (world_.fits(word, socket.type) && std::ranges::count(all, word, &Possibility::value) == 0) {
                all.push_back({formulas_.both(is_sound, foresight_.among(items, word)), word});
            }
        }
        return all;
    }

    /// Without those that fail a fixed requirement of their own, unless it must be told which test they fail.
    Possibilities fit_alone(std::uint32_t place, const Possibilities& all) {
        const auto turns_down = [&](ScriptId id) {
            const Script& script = world_.scripts[id];
            return script.unchanging && script.sockets_read == cast_bit(place) && foresight_.holds(id) == impossible;
        };
        Possibilities fit;
        for (const Possibility& one : all) {
            cast_[place] = one.value;
            if (one.when != impossible &&
                (hurdles_ != nullptr || std::ranges::none_of(verb_.requirements, turns_down))) {
                fit.push_back(one);
            }
        }
        cast_[place] = given_[place];
        return fit;
    }

    Possibilities all_of_type(const Socket& socket) {
        Possibilities all;
        const auto add = [&](auto ids) {
            std::ranges::for_each(ids, [&](auto id) { all.push_back({is_in_story(Value(id).thing()), Value(id)}); });
        };
        if (socket.type.is_thing()) {
            add(world_.all(socket.type.sort).ids());
        } else if (socket.type.is(Sort::word)) {
            add(std::span(world_.word_lists[socket.type.words].words));
        } else if (socket.type.is(Sort::verb)) {
            add(world_.own_verbs());
        } else if (socket.type.is(Sort::trait)) {
            add(ids_between<Trait>(field::count, world_.traits.size()));
        }
        return all;
    }

    Formula is_in_story(ThingId thing) {
        if (thing == fate || thing == world_.nowhere()) {
            return impossible;
        }
        if (world_.is_actor(thing)) {
            return foresight_.is(field::active, thing);
        }
        return world_.all(Sort::prop).contains(thing) ? foresight_.is(field::in_play, thing) : certain;
    }

    void fill(std::uint32_t turn, Formula so_far) {
        const std::uint32_t place = order_[turn];
        foresight_.begin(id_, cast_);
        for (const auto& [when, word] : candidates(place)) {
            cast_[place] = given_[place];
            if (when == impossible ||
                (verb_.distinct && given_[place].is_none() && word.thing() && std::ranges::count(cast_, word) > 0)) {
                continue;
            }
            cast_[place] = word;
            if (const Formula passes = take_tests(turn, formulas_.both(so_far, when)); passes != impossible) {
                turn == last_place() ? finish(passes) : fill(turn + 1, passes);
            }
        }
        cast_[place] = given_[place];
    }

    Formula take_tests(std::uint32_t turn, Formula so_far) {
        foresight_.begin(id_, cast_);
        for (std::size_t test = 0; test < tests_.size() && so_far != impossible; ++test) {
            if (tests_[test].ready == turn) {
                Formula own = certain;
                if (!can_model([&] { own = tests_[test].take(); })) {
                    foresight_.begin(id_, cast_);
                }
                so_far = formulas_.both(so_far, own);
                if (hurdles_ != nullptr) {
                    (*hurdles_)[test].passes.push_back(so_far);
                    (*hurdles_)[test].passes_alone.push_back(own);
                }
            }
        }
        return so_far;
    }

    void finish(Formula needs) {
        if (actions_.size() == most_actions) {
            throw GaveUp{
                fmt::format("“{}” can be cast in more than {} ways, which is the limit", verb_.id, most_actions)};
        }
        std::vector<Effect> effects = foresight_.effects();
        const std::uint32_t stirs = foresight_.is_hopeful() ? foresight_.stirs() : 0;
        foresight_.begin(id_, cast_);
        Possibilities costs{{certain, Value::of_number(usual_cost(world_, id_))}};
        if (verb_.cost && !can_model([&] { costs = foresight_.value(verb_.cost); })) {
            costs[0].value = Value::of_number(0);
        }
        for (const auto& [when, cost] : costs) {
            if (cost.number() < 0 || cost.number() > highest_cost) {
                throw Unmodelled{fmt::format("its cost can be {}, and must lie between 0 and {}", world_.show(cost),
                                             show_number(highest_cost)),
                                 verb_.pointer / "cost"};
            }
            actions_.push_back({id_, cast_, std::llround(cost.number() * cost_unit), formulas_.both(needs, when),
                                effects, std::nullopt, stirs});
        }
    }

    const World& world_;
    Foresight& foresight_;
    Formulas& formulas_;
    const Cast& given_;
    VerbId id_;
    const Verb& verb_;
    Cast cast_;
    std::vector<Hurdle>* hurdles_;
    /// The places, as they are filled. The subject is first.
    std::vector<std::uint32_t> order_;
    /// The candidates for each place that has no list of its own.
    std::map<std::uint32_t, Possibilities> everybody_;
    std::vector<Test> tests_;
    std::vector<Action> actions_;
};

} // namespace

double usual_cost(const World& world, VerbId verb) {
    const ScriptId effects = world.verbs[verb].effects;
    const std::size_t statements = effects && verb != depart_for ? world.scripts[effects].root.operands.size() : 0;
    return static_cast<double>(std::max<std::size_t>(statements, 1));
}

std::vector<Action> make_actions(const World& world, Foresight& foresight, Formulas& formulas, const Sketch& sketch,
                                 std::vector<Hurdle>* hurdles) {
    return Instancer(world, foresight, formulas, sketch, hurdles).run();
}

} // namespace dramaturg
