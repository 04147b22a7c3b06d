#include "core/explain/scheme_status.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace behaviours_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Ann, Bo and Cy in the hall. `trade` takes three minutes, and each of its steps has effects of its own.
std::string market(const QString& opening, const QString& changes = "{}", const QString& verbs = "[]") {
    Json world = Json::parse(R"j({"props": [{"id": "key", "stage": "hall"}],
        "actors": [{"id": "ann", "name": "Ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "stage": "hall"},
                   {"id": "cy", "name": "Cy", "stage": "hall"}],
        "traits": [{"id": "gold", "type": "number"}, {"id": "shut", "of": "world", "type": "flag"}],
        "verbs": [
            {"id": "trade", "sockets": [{"id": "object", "type": "actor"}], "audience": "all_involved",
             "requires": "not world.shut", "effects": "subject.gold += 1; @key.owner = object; say 'done'",
             "behaviour": [{"verb": "offer"}, {"verb": "nod", "with": {"subject": "object"}}, {"verb": "offer"}]},
            {"id": "offer", "effects": "subject.gold += 10; say 'offered'; queue @idle(subject = @cy)"},
            {"id": "nod", "effects": "@key.stage = @yard"}, {"id": "idle"}]})j");
    world["opening"] = opening.toStdString();
    world["verbs"][0].update(Json::parse(changes.toStdString()));
    std::ranges::copy(Json::parse(verbs.toStdString()), std::back_inserter(world["verbs"]));
    return world.dump();
}

const QString trade = "queue @trade(subject = @ann, object = @bo) after 0\n";

QString lastNote(const Story& story) {
    SchemeNote last;
    for (const SchemeNote& note : story.history().scheme_notes()) {
        last = note;
    }
    return QString::fromStdString(describe_note(story.world(), last));
}

/// Every trait and field, but for the engine's note of who is busy and of who last acted on a stage.
std::string factsOf(const Story& story) {
    const World& world = story.world();
    std::string all;
    for (const TraitId trait : world.traits.ids()) {
        for (const ThingId thing : world.traits[trait].things.ids()) {
            if (trait != field::occupied_until && (trait != field::owner || !world.all(Sort::stage).contains(thing))) {
                all += world.show(story.state().facts.get(trait, thing)) + " ";
            }
        }
    }
    return all;
}

/// `job`, which derives from `steps`, is queued for Ann with Bo as its `mark`.
std::string derived(const QString& steps, const QString& verbs) {
    return QString(R"j({"opening": "queue @job(subject = @ann, mark = @bo) after 0", "props": [{"id": "key"}],
        "traits": [{"id": "gold", "type": "number"}, {"id": "alert", "type": "flag"}, {"id": "friend", "type": "actor"}],
        "rules": [{"id": "has", "parameters": [{"id": "a", "type": "actor"}, {"id": "p", "type": "prop"}], "value": "p.owner == a"}],
        "verbs": [{"id": "job", "sockets": [{"id": "mark", "type": "actor"}], "derive": true, "behaviour": [%1],
                   "effects": "say '{@ann.gold} {@bo.gold}'"}, %2]})j")
        .arg(steps, verbs)
        .toStdString();
}

const QString bothSteps = R"j({"verb": "a"}, {"verb": "b"})j";

QString derivedRequirements(const QString& verbs, const QString& steps = bothSteps) {
    const Compiled result = compiled(derived(steps, verbs));
    QStringList all;
    for (const Diagnostic& problem : result.problems) {
        all << QString::fromStdString(problem.message);
    }
    for (const std::string& text :
         result.world ? result.world->verbs[{2}].derived_requirements : std::vector<std::string>()) {
        all << QString::fromStdString(text);
    }
    return all.join(" | ");
}

} // namespace

class BehavioursTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStepsChangeNothingAndTheEffectsApplyOnce() {
        const Story story = played(market(trade));
        QCOMPARE(outline(story), "0 offer(ann), 1 nod(bo), 2 offer(ann), 2 trade(ann, bo)");
        QCOMPARE(said(story), QStringList{"done"});
        QCOMPARE(causes(story, 4), "followed 3");
        QCOMPARE(factsOf(played(market(trade), 2)), factsOf(played(market(""))));
        QCOMPARE(factsOf(story), factsOf(played(market("@ann.gold = 1; @key.owner = @bo"))));
    }

    void theCastIsHeldUntilItIsOver() {
        QCOMPARE(outline(played(market(trade + "queue @idle(subject = @bo) priority 9; @bo.target_stage = @yard"), 4)),
                 "0 offer(ann), 1 nod(bo), 2 offer(ann), 2 trade(ann, bo), 2 idle(bo), 3 depart_for(bo, yard)");
    }

    void anotherBehaviourWaitsForWhoeverIsHeld() {
        const QString events = outline(played(market(trade + "queue @trade(subject = @cy, object = @bo) after 0")));
        QVERIFY2(events.endsWith("2 trade(ann, bo), 2 offer(cy), 3 nod(bo), 4 offer(cy), 4 trade(cy, bo)"),
                 qPrintable(events));
    }

    void castingPassesOverWhoeverIsHeld() {
        const Story story = played(
            market(
                "queue @solo(subject = @ann) after 0; queue @trade(subject = @bo) after 0",
                R"j({"sockets": [{"id": "object", "type": "actor", "prefer": "if candidate == @ann then 1 else 0"}]})j",
                R"j([{"id": "solo", "behaviour": [{"kind": "wait", "minutes": 9}]}])j"),
            3);
        QCOMPARE(outline(story), "0 offer(bo), 1 nod(cy), 2 offer(bo), 2 trade(bo, cy)");
    }

    void thePlayerIsNotOfferedWhoeverIsHeld() {
        Json world = Json::parse(market(trade, R"j({"playable": true})j"));
        world["protagonist"] = "cy";
        const Story story = directed(world.dump(), {.played = true});
        QVERIFY(story.question());
        QVERIFY(std::ranges::none_of(story.question()->offers,
                                     [](const Offer& offer) { return offer.verb && !is_travel(offer.verb); }));
    }

    void somebodyHeldOnTheRoadStillArrives() {
        const Story story = played(market(
            "queue @depart_for(subject = @bo, destination = @yard) after 0; queue @trade(subject = @ann, object = @bo)",
            R"j({"audience": "anybody", "behaviour": [{"kind": "wait", "until": "object.stage == @yard"}]})j"));
        QCOMPARE(outline(story), "0 depart_for(bo, yard), 2 arrive_at(bo, yard), 2 trade(ann, bo)");
    }

    void anInterruptionIsNamed_data() {
        QTest::addColumn<QString>("upset");
        QTest::addColumn<QString>("note");
        QTest::newRow("knocked out") << "@bo.conscious = false" << "Bo was no longer awake";
        QTest::newRow("urgent plan") << "queue @idle(subject = @bo) urgent" << "Bo had something urgent to do";
        QTest::newRow("requires") << "world.shut = true" << "“not world.shut” no longer held";
        QTest::newRow("audience") << "@bo.stage = @yard" << "Bo upset its audience";
    }

    void anInterruptionIsNamed() {
        QFETCH(QString, upset);
        QFETCH(QString, note);
        const Story story = directed(market(trade), {.interventions = {{1, upset.toStdString()}}});
        QCOMPARE(lastNote(story), "was interrupted, as " + note);
        QVERIFY(story.state().held.empty() && story.state().plans.size() == 0);
    }

    void anInterruptedBehaviourLeavesEveryFactUnchanged() {
        QVERIFY(rc::check([] {
            const auto oneOf = [](const std::vector<std::string>& all) { return *rc::gen::elementOf(all); };
            std::string steps = R"j({"verb": "offer"})j";
            for (int count = 0; count < 3; ++count) {
                steps +=
                    ", " +
                    oneOf(
                        {R"j({"verb": "offer"})j", R"j({"kind": "wait", "minutes": 2})j",
                         R"j({"kind": "all", "steps": [{"verb": "offer"}, {"verb": "nod", "with": {"subject": "object"}}]})j",
                         R"j({"kind": "random", "steps": [{"verb": "offer"}, {"verb": "nod"}]})j",
                         R"j({"kind": "repeat", "times": 2, "steps": [{"verb": "nod"}]})j", R"j({"verb": "haggle"})j"});
            }
            const QString changes = QString::fromStdString(R"j({"behaviour": [)j" + steps + "]}");
            const QString haggle =
                R"j([{"id": "haggle", "effects": "subject.gold = 5", "behaviour": [{"verb": "nod"}]}])j";
            const Intervention upset{
                *rc::gen::element(1, 2, 3),
                oneOf({"@ann.conscious = false", "@bo.active = false", "@bo.stage = @yard", "world.shut = true",
                       "queue @idle(subject = @ann) urgent", "perform @idle(subject = @bo)"})};
            const auto seed = *rc::gen::arbitrary<std::uint16_t>();
            const Story story = directed(market(trade, changes, haggle), {.interventions = {upset}}, 20, seed);
            RC_ASSERT(story.history().size() > 0U && said(story).isEmpty() && story.state().schemes.empty());
            RC_ASSERT(factsOf(story) == factsOf(directed(market(""), {.interventions = {upset}})));
        }));
    }

    void aFailedBehaviourChangesNothingAndLetsGo() {
        const Story story =
            played(market(trade + "queue @idle(subject = @bo)",
                          R"j({"behaviour": [{"verb": "offer"}, {"kind": "check", "when": "false"}]})j"));
        QCOMPARE(outline(story), "0 offer(ann), 1 idle(bo)");
        QCOMPARE(factsOf(story), factsOf(played(market(""))));
    }

    void ofTwoThatEndTogetherTheSecondSeesWhatTheFirstDid_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("step");
        QTest::newRow("at the close") << "queue" << R"j({"kind": "wait", "minutes": 2})j";
        QTest::newRow("at once") << "perform" << R"j({"kind": "check", "when": "true"})j";
    }

    void ofTwoThatEndTogetherTheSecondSeesWhatTheFirstDid() {
        QFETCH(QString, statement);
        QFETCH(QString, step);
        const Story story =
            played(market(QString("%1 @grab(subject = @ann); %1 @grab(subject = @bo)").arg(statement), "{}",
                          QString(R"j([{"id": "grab", "requires": "@key.owner == none", "behaviour": [%1],
                          "effects": "@key.owner = subject; say '{subject}'"}])j")
                              .arg(step)));
        QCOMPARE(said(story), QStringList{"Ann"});
    }

    void aSchemeGoesOnAfterABehaviour() {
        Json world = Json::parse(market("queue @plot(subject = @ann)"));
        world["schemes"] = Json::parse(
            R"j([{"id": "plot", "steps": [{"verb": "trade", "with": {"object": "@bo"}}, {"verb": "idle"}]}])j");
        QVERIFY(outline(played(world.dump())).endsWith("3 trade(ann, bo), 4 idle(ann)"));
    }

    void requirementsAreDerived_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("derived");
        const auto row = [](const char* name, const char* first, const char* second, const char* derived) {
            QTest::newRow(name) << first << second << derived;
        };
        row("kept", R"j("requires": "subject.gold > 1")j", "@bo.alert", "subject.gold > 1 | @bo.alert");
        row("brought about", R"j("effects": "subject.alert = true")j", "subject.alert and @bo.alert", "@bo.alert");
        row("handed on", R"j("effects": "subject.friend = @key.owner")j", "subject.friend.alert", "@key.owner.alert");
        row("undone", R"j("effects": "subject.alert = false")j", "subject.alert",
            "This step requires “subject.alert”, but “A” comes first and makes it otherwise.");
        row("opposed", R"j("requires": "not subject.alert")j", "subject.alert",
            "This step requires “subject.alert”, but “A” comes first and requires otherwise.");
        row("unknown", R"j("effects": "subject.gold += 1")j", "subject.gold > 0",
            "“subject.gold > 0” is not derived: an earlier step may change what it reads.");
        row("through a rule", R"j("requires": "not has(subject, @key)", "effects": "@key.owner = subject")j",
            "has(subject, @key)", "not has(subject, @key)");
        row("undone through a rule", R"j("effects": "@key.owner = @bo")j", "has(@ann, @key)",
            "This step requires “has(@ann, @key)”, but “A” comes first and makes it otherwise.");
        row("equal to what was changed", R"j("effects": "@bo.friend = @ann")j",
            "subject.friend == @bo.friend and subject.friend == @ann", "subject.friend == @ann");
        row("after a stop", R"j("effects": "if @bo.alert { stop }; subject.alert = true")j", "subject.alert",
            "“subject.alert” is not derived: an earlier step may change what it reads.");
    }

    void requirementsAreDerived() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, derived);
        QCOMPARE(derivedRequirements(QString(R"j({"id": "a", %1}, {"id": "b", "requires": "%2"})j").arg(first, second)),
                 derived);
    }

    void derivedEffectsDoWhatTheStepsWould_data() {
        QTest::addColumn<QString>("effects");
        QTest::addColumn<QString>("gold");
        QTest::newRow("plain") << "object.gold += 1; subject.gold += 5" << "10 2";
        QTest::newRow("a local") << "let pay = object.gold + 1; object.gold += pay" << "0 3";
        QTest::newRow("a local like the socket") << "let object = subject; object.gold += 1" << "2 0";
        QTest::newRow("a local like the filling") << "for mark in [subject] { object.gold += 1 }" << "0 2";
        QTest::newRow("stop") << "object.gold += 1; if object.gold > 0 { stop }; subject.gold += 1" << "0 2";
        QTest::newRow("stop in a loop") << "for a in actors { a.gold += 1; if a == @ann { stop } }; object.gold = 9"
                                        << "2 0";
    }

    void derivedEffectsDoWhatTheStepsWould() {
        QFETCH(QString, effects);
        QFETCH(QString, gold);
        const QString step = R"j({"verb": "pay", "with": {"object": "mark"}})j";
        const Story story = played(
            derived(step + ", " + step,
                    QString(R"j({"id": "pay", "sockets": [{"id": "object", "type": "actor"}], "effects": "%1"})j")
                        .arg(effects)));
        QCOMPARE(said(story), QStringList{gold});
    }

    void whatCannotBeDerivedIsSaid() {
        const QString verbs = R"j({"id": "a", "effects": "subject.alert = true"})j";
        QVERIFY(derivedRequirements(verbs, R"j({"kind": "random", "steps": [{"verb": "a"}]})j")
                    .startsWith("Nothing is derived"));
        QVERIFY(derivedRequirements(verbs, R"j({"verb": "job"})j").contains("a step of itself"));
        QVERIFY(derivedRequirements(verbs, R"j({"verb": "depart_for"})j").contains("nobody can travel"));
    }
};

const Suite suite("behaviours_test", Suite::of<BehavioursTest>);

} // namespace behaviours_test

#include "behaviours_test.moc"
