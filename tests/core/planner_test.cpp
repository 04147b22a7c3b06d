#include "core/engine/eligibility.h"
#include "core/engine/minute.h"
#include "core/engine/performing.h"
#include "core/engine/travel.h"
#include "core/engine/turns.h"
#include "core/formats/pddl/pddl_export.h"
#include "core/formats/pddl/pddl_import.h"
#include "core/planner/playthrough.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace planner_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

using Result = Solution::Result;
using SharedWorld = std::shared_ptr<const World>;

/// For a world's storyboard if it has one, and otherwise for its first goal.
PlanRequest requestFor(const World& world, bool optimal = true) {
    return {!world.storyboards.empty() ? world.storyboards[{0}] : board_for(world, {0}), optimal};
}

std::optional<double> costOf(const Solution& solution) {
    return solution.completions.empty() ? std::nullopt : std::optional(solution.completions[0].cost);
}

/// Ann and Bo in the hall, a key in the yard, and a few facts for verbs to change.
SharedWorld worldWith(const QString& goal, const QString& verbs, const QString& more = "{}") {
    Json json = Json::parse(R"j({"props": [{"id": "key", "stage": "yard"}],
        "traits": [{"id": "lit", "of": "stage", "type": "flag"}, {"id": "alert", "type": "flag"},
                   {"id": "friend", "type": "actor"}, {"id": "gold", "type": "number"}]})j");
    json["goals"] = {{{"id", "aim"}, {"when", goal.toStdString()}}};
    json["verbs"] = Json::parse(("[" + verbs + "]").toStdString());
    json.update(Json::parse(more.toStdString()));
    return played(json.dump(), 0).shared_world();
}

/// What the engine makes of the cheapest plan, or else why there is none.
QString planned(const SharedWorld& world) {
    const PlanRequest request = requestFor(*world);
    const Solution solution = solve(world, request);
    if (solution.completions.empty()) {
        return QString::fromStdString(solution.message);
    }
    Story story(world, 1, {}, to_direction(*world, request.board, solution.completions[0]));
    const std::string broken = play_through(story).reason;
    return outline(story) + QString::fromStdString(broken);
}

/// Twelve lamps, which have 4,096 states, and a goal that needs them all lit.
SharedWorld lamps() {
    Json stages = Json::array({{{"id", "hall"}}, {{"id", "yard"}}});
    while (stages.size() < 12) {
        stages.push_back({{"id", "room" + std::to_string(stages.size())}});
    }
    return worldWith(
        "not any(s in stages where not s.lit)",
        R"j({"id": "light", "sockets": [{"id": "place", "type": "stage"}], "effects": "place.lit = true"})j",
        QString::fromStdString(Json{{"stages", stages}}.dump()));
}

std::size_t below(std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count)); }

/// Writes random scripts. After a `$`, A is an actor, S a stage, P a prop, F a flag, C a condition and E a statement.
class Scribe {
public:
    explicit Scribe(bool recursive) {
        if (recursive) {
            forms_['C'].insert(forms_['C'].end(), {"joined($S, $S)", "joined(@hall, @vault)", "not joined($S, $S)"});
        }
    }

    /// Makes a name the likeliest of its kind.
    void favour(char kind, const std::string& name) { forms_[kind].insert(forms_[kind].end(), 5, name); }

    std::string operator()(std::string text) {
        for (std::size_t at = 0, count = 0; (at = text.find('$')) != std::string::npos; ++count) {
            const std::vector<std::string>& forms = forms_.at(text[at + 1]);
            text.replace(at, 2, forms[below(count < 20 ? forms.size() : 2)]);
        }
        return text;
    }

private:
    std::map<char, std::vector<std::string>> forms_{
        {'A', {"@ann", "@bo", "@ann", "@bo", "$A.friend", "$P.owner"}},
        {'S', {"@yard", "@vault", "@hall", "$A.stage", "$P.stage"}},
        {'P', {"@key", "@coin"}},
        {'F', {"true", "false", "true", "true", "$C"}},
        {'C',
         {"$S.lit", "$A.alert", "link($S, $S)", "trusts($A, $A)", "$A.friend == $A", "$A.stage == $S", "$P.stage == $S",
          "holds($A, $P)", "member($A, @crew)", "not ($C)", "($C or $C)", "any(s in stages where s.lit and s != $S)",
          "count(a in actors where a.alert) == 1", "first(s in stages where not s.lit) == $S",
          "(if $C then $C else $C)", "any(m in members(@crew) where m == $A)", "exit($S, 'on') == $S"}},
        {'E',
         {"$S.lit = $F",
          "$A.alert = $F",
          "$S.lit = true",
          "$A.alert = true",
          "link($S, $S) = $F",
          "link($S, $S) = true",
          "trusts($A, $A) = $F",
          "$A.friend = $A",
          "$P.owner = $A; $P.carried = true",
          "$P.carried = $F",
          "$P.stage = $S",
          "$A.stage = $S",
          "$S.open = $F",
          "$A.conscious = $F",
          "member($A, @crew) = $F",
          "if $C { $E } else { $E }",
          "if $C { $E }",
          "if $C { stop }; $E",
          "if $C { fail }",
          "for x in stages where link($S, x) { x.lit = not x.lit }",
          "for x in here { x.alert = $F }",
          "let y = $A; $E; y.alert = $F",
          "$A.gold += 1; $E"}}};
};

Json randomVerb(const std::string& id, Scribe scribe) {
    Json verb{{"id", id}, {"sockets", Json::array()}, {"distinct", below(4) > 0}};
    scribe.favour('A', "subject");
    const std::array<std::tuple<char, std::string, std::string, std::string>, 3> sockets{
        {{'A', "object", "actor", "select(a in here where not a.alert)"},
         {'S', "place", "stage", "[$S, $S]"},
         {'P', "item", "prop", "select(p in props where p.stage == subject.stage)"}}};
    for (const auto& [kind, name, type, from] : sockets) {
        if (below(5) < 2) {
            verb["sockets"].push_back({{"id", name}, {"type", type}});
            verb["sockets"].back().update(below(4) == 0 ? Json{{"from", scribe(from)}} : Json::object());
            scribe.favour(kind, name);
        }
    }
    verb["audience"] = std::array{"anybody", "anybody", "all_involved", "subject_only", "require_witness"}[below(5)];
    verb["effects"] = scribe(below(2) == 0 ? "$E" : "$E; $E");
    verb["cost"] = scribe(std::array{"0", "1", "2", "3.5", "if subject.alert then 1 else 4"}[below(5)]);
    verb["duration"] = 1 + below(3);
    for (const auto& [key, form, odds] : {std::tuple("requires", "$C", 3), {"abandon_if", "$C", 8}, {"at", "$S", 3}}) {
        verb.update(below(odds) == 0 ? Json{{key, scribe(form)}} : Json::object());
    }
    return verb;
}

/// Its last rule tells one state from another.
Json randomWorld(bool recursive) {
    Json world = Json::parse(
        R"j({"stages": [{"id": "hall", "relations": {"link": {"yard": true}}}, {"id": "yard", "x": 2}, {"id": "vault"}],
        "actors": [{"id": "ann", "stage": "hall", "traits": {"friend": "bo"}}, {"id": "bo", "stage": "hall"}],
        "props": [{"id": "key", "stage": "yard"}, {"id": "coin", "owner": "bo", "carried": true}],
        "groups": [{"id": "crew", "members": ["bo"]}],
        "traits": [{"id": "lit", "of": "stage", "type": "flag"}, {"id": "alert", "type": "flag"},
                   {"id": "friend", "type": "actor"}, {"id": "gold", "type": "number"}],
        "relations": [{"id": "link", "from": "stage", "to": "stage", "type": "flag"},
                      {"id": "trusts", "type": "flag", "mutual": true}],
        "rules": [
            {"id": "holds", "parameters": [{"id": "a", "type": "actor"}, {"id": "p", "type": "prop"}],
             "value": "p.carried and p.owner == a"},
            {"id": "joined", "parameters": [{"id": "a", "type": "stage"}, {"id": "b", "type": "stage"}],
             "value": "link(a, b) or any(c in stages where link(a, c) and joined(c, b))"},
            {"id": "snapshot", "value": [
                "join(select(a in actors by join([a.stage, a.friend], ' ', ' ') + join([a.alert, a.conscious,",
                "  member(a, @crew), trusts(a, @ann), trusts(a, @bo)], '', '')), '', '') +",
                "join(select(p in props by join([p.stage, p.owner], ' ', ' ') + cap(p.carried)), '', '') +",
                "join(select(s in [@hall, @yard, @vault, @nowhere] by join([s.lit, s.open, link(s, @hall), link(s, @yard),",
                "  link(s, @vault), link(s, @nowhere)], '', '')), '', '')"]}]})j");
    Scribe scribe(recursive);
    for (std::size_t place = 0, has_exits = below(3); place < 3 && has_exits > 0; ++place) {
        Json exit{{"to", world["stages"][(place + 1) % 3]["id"]}, {"name", "on"}, {"minutes", 1 + below(3)}};
        const std::array whens{"true", "true", "@hall.lit", "not @bo.alert",
                               "holds(@ann, @key) or link(@yard, @vault)"};
        exit["when"] = whens[below(whens.size())];
        world["stages"][place]["exits"] = Json::array({exit});
    }
    world["actors"][1]["stays"] = below(2) == 0;
    for (std::size_t count = 3 + below(3); count > 0; --count) {
        world["verbs"].push_back(randomVerb("v" + std::to_string(count), scribe));
    }
    if (below(5) == 0) {
        scribe.favour('A', "subject");
        world["verbs"].push_back({{"id", below(2) == 0 ? "depart_for" : "arrive_at"}, {"effects", scribe("$E")}});
    }
    world["goals"] = {{{"id", "aim"}, {"when", Scribe(recursive)(below(2) == 0 ? "$C" : "$C and $C")}}};
    return world;
}

SharedWorld logged(const Json& json) {
    RC_LOG(json.dump() + "\n");
    const Compiled result = compiled(json.dump());
    RC_LOG(result.world ? "" : result.problems[0].message);
    RC_ASSERT(result.world != nullptr);
    return result.world;
}

/// Dijkstra's search over the engine's own states, by the engine's own casting, travel and performing.
class Explorer {
public:
    explicit Explorer(const SharedWorld& world) : shared_(world), world_(*world), engine_(*world, 1, {}) {}

    /// The cost of the cheapest plan, or -1 if there is none; nothing if there are too many states to tell.
    std::optional<double> cheapest(std::size_t most_states) {
        note(0);
        for (std::set<std::string> closed; !open_.empty() && closed.size() < most_states;) {
            const auto next = open_.extract(open_.begin());
            const auto& [key, situation] = next.mapped();
            restore(situation);
            if (engine_.eval.holds(world_.goals[{0}].when, {})) {
                return next.key();
            }
            if (closed.insert(key).second) {
                expand(situation, next.key());
            }
        }
        return open_.empty() ? std::optional(-1.0) : std::nullopt;
    }

private:
    void restore(const Situation& situation) {
        static_cast<Situation&>(engine_.state) = situation;
        begin_minute(engine_);
    }

    void note(double cost) {
        const ScriptId snapshot = world_.rules[{2}].value;
        const std::string key(engine_.eval.value(snapshot, {}, {Sort::text}).value().text());
        if (const auto [known, is_new] = costs_.try_emplace(key, cost); is_new || cost < known->second) {
            known->second = cost;
            open_.emplace(cost, std::pair<std::string, Situation>(key, engine_.state));
        }
    }

    std::vector<Plan> moves(ThingId actor) {
        std::vector<Plan> plans;
        for (const Leg leg :
             engine_.state.facts.is(field::stays, actor) ? std::vector<Leg>() : ways_out(engine_, actor)) {
            plans.push_back(open_plan(engine_, depart_for, actor, Origin::forced));
            plans.back().cast[1] = Value(leg.to);
            plans.back().journey = 0;
        }
        for (const VerbId verb : ids_between<Verb>(arrive_at.index + 1, world_.first_scheme)) {
            const Plan open = open_plan(engine_, verb, actor, Origin::forced);
            for (const Casting& way : all_ways_to_perform(engine_, open, Question::most_casts)) {
                plans.emplace_back(open).cast = way.cast;
            }
        }
        return plans;
    }

    void expand(const Situation& from, double so_far) {
        for (const ThingId actor : world_.actors().ids()) {
            for (const Plan& plan : from.facts.is_awake(actor) ? moves(actor) : std::vector<Plan>()) {
                const ScriptId price = world_.verbs[plan.verb].cost;
                const double cost =
                    price ? engine_.eval.number(price, {.verb = plan.verb, .cast = plan.cast}).value() : 1;
                const auto wentWell = [&] { return !engine_.state.history[engine_.state.history.size()].failed; };
                Casting casting{plan.cast, {}};
                perform(engine_, plan, casting);
                if (wentWell() &&
                    (plan.verb != depart_for || (engine_.state.facts.is_awake(actor) &&
                                                 perform_first_eligible(engine_, actor, Plans::all) && wentWell()))) {
                    note(so_far + cost);
                }
                restore(from);
            }
        }
    }

    SharedWorld shared_;
    const World& world_;
    Engine engine_;
    std::map<std::string, double> costs_;
    std::multimap<double, std::pair<std::string, Situation>> open_;
};

void assertPlaysThrough(const SharedWorld& world, const Storyboard& board, const Plotline& completion) {
    Story story(world, 1, {}, to_direction(*world, board, completion));
    const std::string broken = play_through(story).reason;
    RC_LOG(outline(story).toStdString() + "\n");
    RC_ASSERT(broken == std::string());
    RC_ASSERT(story.view().scratch_engine().eval.holds(world->goals[{0}].when, {}));
}

} // namespace

class PlannerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPlanRunsInTheEngineToItsGoal() {
        QVERIFY(rc::check([] {
            const SharedWorld world = logged(randomWorld(true));
            PlanRequest request = requestFor(*world, below(2) == 0);
            request.alternatives = 2;
            request.most_states = 20'000;
            for (std::size_t beats = below(3); beats > 0; --beats) {
                const VerbId verb{arrive_at.index + 1 + static_cast<std::uint32_t>(below(3))};
                const Sketch event{verb, Cast(world->verbs[verb].sockets.size())};
                request.board.beats.insert(request.board.beats.begin(), {"", std::vector(1 + below(2), event), {}});
            }
            const Solution solution = solve(world, request);
            RC_ASSERT(solution.left_out.empty() && solution.result != Result::unmodelled);
            for (const Plotline& completion : solution.completions) {
                assertPlaysThrough(world, request.board, completion);
            }
        }));
    }

    void theOptimalCostIsThatOfTryingEverythingInTheEngine() {
        QVERIFY(rc::check([] {
            const SharedWorld world = logged(randomWorld(true));
            const std::optional<double> cheapest = Explorer(world).cheapest(300);
            RC_PRE(cheapest.has_value());
            const Solution best = solve(world, requestFor(*world));
            const Solution quick = solve(world, requestFor(*world, false));
            RC_ASSERT(costOf(best).value_or(-1) == *cheapest);
            RC_ASSERT(best.result == (*cheapest < 0 ? Result::no_plan : Result::found) && quick.result == best.result);
            RC_ASSERT(costOf(quick).value_or(-1) >= *cheapest);
            for (const Solution& solution : *cheapest < 0 ? std::vector<Solution>() : std::vector{best, quick}) {
                assertPlaysThrough(world, board_for(*world, {0}), solution.completions[0]);
            }
        }));
    }

    /// A condition that always holds, but reads the history, has the plan sought in the engine.
    void aPlanByTrialCostsWhatOneByFormulasDoes() {
        QVERIFY(rc::check([] {
            Json json = randomWorld(true);
            const SharedWorld plain = logged(json);
            PlanRequest request = requestFor(*plain);
            request.most_states = 300;
            const Solution exact = solve(plain, request);
            RC_PRE(exact.result == Result::found);
            json["verbs"].push_back({{"id", "never"}, {"requires", "false"}});
            json["goals"][0]["when"] =
                "(" + json["goals"][0]["when"].get<std::string>() + ") and not any(events(@never))";
            const SharedWorld world = logged(json);
            request = requestFor(*world);
            request.most_states = 5000;
            const Solution tried = solve(world, request);
            RC_PRE(tried.result != Result::out_of_budget);
            RC_ASSERT(costOf(tried).value_or(-1) == costOf(exact).value_or(-2));
        }));
    }

    void anExportedTaskCostsTheSameWhenImported() {
        QVERIFY(rc::check([] {
            const SharedWorld world = logged(randomWorld(true));
            PlanRequest request = requestFor(*world);
            request.most_states = 2'000;
            const Solution own = solve(world, request);
            const PddlExport task = export_pddl(world, request).value();
            RC_PRE(own.result != Result::out_of_budget && task.domain.size() < 100'000);
            RC_LOG(task.domain + task.problem);
            const auto imported = import_pddl(task.domain, task.problem);
            RC_ASSERT((imported ? "" : imported.error().why.message()) == std::string());
            const SharedWorld again = compile(*imported).world;
            RC_ASSERT(again != nullptr);
            RC_ASSERT(costOf(solve(again, requestFor(*again))).value_or(-1) ==
                      (costOf(own) ? costOf(own).value_or(0) * static_cast<double>(task.cost_scale) : -1));
        }));
    }

    void aPlanIsPlayed_data() {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QString>("verbs");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("events");
        const auto row = [](const char* name, const char* goal, const char* verbs, const char* events,
                            const char* more = "{}") { QTest::newRow(name) << goal << verbs << more << events; };
        row("already so", "not @hall.lit", "", "");
        row("there and back", "any(p in props where p.stage == @hall)",
            R"j({"id": "take", "sockets": [{"id": "item", "type": "prop"}], "at": "item.stage",
                 "requires": "subject == @bo", "effects": "item.owner = subject; item.carried = true"})j",
            "0 depart_for(bo, yard), 2 arrive_at(bo, yard), 3 take(bo, key), 4 depart_for(bo, hall), 6 arrive_at(bo, "
            "hall)");
        row("side by side", "@ann.alert and @bo.alert", R"j({"id": "wake", "effects": "subject.alert = true"})j",
            "0 wake(ann), 0 wake(bo)");
        row("two cheap steps", "@hall.lit",
            R"j({"id": "hire", "cost": 3, "effects": "@hall.lit = true"},
                {"id": "wake", "requires": "subject == @ann", "effects": "subject.alert = true"},
                {"id": "light", "requires": "subject.alert", "effects": "@hall.lit = true"})j",
            "0 wake(ann), 1 light(ann)");
        row("the goal's lexicon", "",
            R"j({"id": "cheat", "effects": "@ann.alert = true"}, {"id": "wake", "cost": 9, "effects": "subject.alert = true"})j",
            "0 wake(ann)",
            R"j({"lexicons": [{"id": "fair", "verbs": {"wake": 1}}], "goals": [{"id": "aim", "when": "@ann.alert", "lexicon": "fair"}]})j");
        row("a behaviour", "@ann.alert",
            R"j({"id": "yawn"}, {"id": "wake", "behaviour": [{"verb": "yawn"}, {"verb": "yawn"}], "effects": "subject.alert = true"})j",
            "0 yawn(ann), 1 yawn(ann), 1 wake(ann)");
        row("the ending comes last", "@ann.alert and @hall.lit",
            R"j({"id": "light", "requires": "subject == @bo", "effects": "@hall.lit = true; end_story now"},
                {"id": "wake", "duration": 2, "effects": "subject.alert = true"})j",
            "0 wake(ann), 2 light(bo)");
        row("from the first phase's start", "@ann.alert", R"j({"id": "wake", "effects": "subject.alert = true"})j",
            "0 wake(ann)",
            R"j({"opening": "@ann.alert = true", "phases": [{"id": "day", "minutes": 99, "on_start": "@ann.alert = false"}]})j");
        row("a later phase", "@ann.alert",
            R"j({"id": "wake", "phases": ["night"], "effects": "subject.alert = true"})j", "50 wake(ann)",
            R"j({"phases": [{"id": "day", "minutes": 50}, {"id": "night"}]})j");
        const char* const befriended = "0 befriend(ann), 1 wake(ann)";
        row("a number that would fail", "@ann.alert",
            R"j({"id": "befriend", "effects": "subject.friend = @bo"},
                {"id": "wake", "effects": "subject.friend.gold += 1; subject.alert = true"})j",
            befriended);
        row("a plan that would fail", "@ann.alert",
            R"j({"id": "befriend", "effects": "subject.friend = @bo"}, {"id": "nod"},
                {"id": "wake", "effects": "if true { queue @nod(subject = subject.friend) }; subject.alert = true"})j",
            befriended);
        row("effects taken in", "@bo.alert",
            R"j({"id": "rouse", "requires": "false", "sockets": [{"id": "object", "type": "actor"}],
                 "effects": "if object.alert { stop }; object.alert = true"},
                {"id": "befriend", "requires": "subject == @ann", "effects": "subject.friend = @bo"},
                {"id": "wake", "effects": "do @rouse(object = subject.friend)"})j",
            befriended);
        row("here on arrival", "@bo.alert", R"j({"id": "arrive_at", "effects": "for a in here { a.alert = true }"})j",
            "0 depart_for(bo, yard), 2 arrive_at(bo, yard)");
        row("a group is not put inside itself", "member(@b, @a)",
            R"j({"id": "part", "requires": "subject == @ann", "effects": "member(@a, @c) = false"},
                {"id": "nest", "requires": "subject == @ann", "effects": "member(@b, @a) = true"})j",
            "0 part(ann), 1 nest(ann)",
            R"j({"groups": [{"id": "a"}, {"id": "b", "members": ["c"]}, {"id": "c", "members": ["a"]}]})j");
    }

    void aPlanIsPlayed() {
        QFETCH(QString, goal);
        QFETCH(QString, verbs);
        QFETCH(QString, more);
        QFETCH(QString, events);
        QCOMPARE(planned(worldWith(goal, verbs, more)), events);
    }

    void anExportNamesEachVerbThatFormulasCannotExpress_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("reason");
        QTest::newRow("luck") << R"j("requires": "chance(50)")j" << "“chance(50)” depends on luck";
        QTest::newRow("time") << R"j("requires": "now > 3")j" << "“now” depends on the time";
        QTest::newRow("number") << R"j("requires": "subject.gold > 0")j" << "a number that changes";
        QTest::newRow("event") << R"j("sockets": [{"id": "told", "type": "event"}])j" << "holds an event";
        QTest::newRow("cost") << R"j("cost": "0 - 2")j" << "its cost can be -2";
    }

    void anExportNamesEachVerbThatFormulasCannotExpress() {
        QFETCH(QString, keys);
        QFETCH(QString, reason);
        const SharedWorld world =
            worldWith("@hall.lit",
                      QString(R"j({"id": "light", %1, "effects": "@hall.lit = true; subject.gold -= 1"})j").arg(keys));
        const std::vector<LeftOut> left_out = export_pddl(world, requestFor(*world)).value().left_out;
        QCOMPARE(left_out.size(), 1U);
        const QString said = QString::fromStdString(describe(*world, left_out[0]));
        QVERIFY2(said.startsWith("“light” is left out") && said.contains(reason), qPrintable(said));
        QVERIFY(left_out[0].pointer.text().starts_with("/verbs/0"));
    }

    void aVerbOfNegativeCostIsLeftOut() {
        const SharedWorld world =
            worldWith("@hall.lit", R"j({"id": "light", "cost": "0 - 2", "effects": "@hall.lit = true"})j");
        const Solution solution = solve(world, requestFor(*world));
        QCOMPARE(solution.left_out.size(), 1U);
        QVERIFY(solution.message.ends_with("The verbs that are left out were not tried."));
    }

    void aGoalThatFormulasCannotExpressIsNotExported() {
        const SharedWorld world = worldWith("@ann.gold > 2", R"j({"id": "earn", "effects": "subject.gold += 1"})j");
        const Solution solution = export_pddl(world, requestFor(*world)).error();
        QCOMPARE(solution.result, Result::unmodelled);
        QCOMPARE(solution.pointer.text(), "/goals/0/when");
    }

    void noPlanNamesTheCondition() {
        const QString verbs = R"j({"id": "swap", "effects": "@ann.alert = not @ann.alert; @bo.alert = not @ann.alert"},
            {"id": "light", "requires": "@yard.lit", "effects": "@hall.lit = true"})j";
        const QString lacking = planned(worldWith("@ann.alert and @hall.lit", verbs));
        QVERIFY2(lacking.startsWith("There is no plan. “@hall.lit” can never hold.") &&
                     lacking.contains("“light” could bring about") && lacking.contains("yard"),
                 qPrintable(lacking));
        QCOMPARE(planned(worldWith("@ann.alert and @bo.alert", verbs)),
                 "There is no plan. “@bo.alert” can never hold together with the conditions before it.");
    }

    void theBudgetAndTheAuthorCanStopIt() {
        const SharedWorld world = lamps();
        for (const bool optimal : {false, true}) {
            PlanRequest request = requestFor(*world, optimal);
            QCOMPARE(costOf(solve(world, request)).value_or(0), 12);
            request.most_states = 5;
            const Solution spent = solve(world, request);
            QCOMPARE(spent.result, Result::out_of_budget);
            QVERIFY(spent.message.ends_with("5 states, which is the limit. There may still be a plan."));
            request.most_states = PlanRequest::usual_states;
            request.most_work = 0;
            QVERIFY(solve(world, request).message.find("as much work as its limit allows") != std::string::npos);
            request.most_work = PlanRequest::usual_work;
            request.progress = [](std::uint64_t /*states*/, double /*share*/) { return false; };
            QCOMPARE(solve(world, request).result, Result::stopped);
        }
    }

    void aRecursiveRuleIsExportedAsDerivedPredicates() {
        const SharedWorld world =
            worldWith("warned(@bo)", R"j({"id": "wake", "effects": "subject.alert = true; subject.friend = @ann"})j",
                      R"j({"rules": [{"id": "warned", "parameters": [{"id": "a", "type": "actor"}],
                            "value": "a.alert or any(b in actors where a.friend == b and warned(b))"}]})j");
        const QString domain = QString::fromStdString(export_pddl(world, requestFor(*world)).value().domain);
        QVERIFY2(domain.contains(":derived-predicates") && domain.contains("(:action wake-bo"), qPrintable(domain));
    }
};

const Suite suite("planner_test", Suite::of<PlannerTest>);

} // namespace planner_test

#include "planner_test.moc"
