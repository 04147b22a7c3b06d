#include "core/editing/review.h"
#include "core/explain/stepper.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace routes_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// The post goes from the hall to the yard by the inn or, a stage longer, by the ford and the mill. Cy is at the inn.
Json post(const std::string& atStop = "", const std::string& onLanding = "") {
    Json world = Json::parse(R"j({"opening": "queue @write(subject = @ann, object = @bo) after 0",
        "stages": [{"id": "hall", "exits": [{"to": "ford"}, {"to": "inn", "minutes": 50}]}, {"id": "inn", "exits": [{"to": "yard"}, {"to": "hall"}]},
            {"id": "ford", "exits": [{"to": "mill"}]}, {"id": "mill", "exits": [{"to": "yard"}]}, {"id": "yard"}],
        "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "yard"}, {"id": "cy", "name": "Cy", "stage": "inn"}],
        "verbs": [{"id": "write", "sockets": [{"id": "object", "type": "actor"}], "route": "mail", "effects": "say 'At {reached}, by {this.path}.'"},
            {"id": "reply"}], "routes": [{"id": "mail"}]})j");
    world["routes"][0]["at_stop"] = atStop;
    world["routes"][0]["on_landing"] = onLanding;
    return world;
}

/// "hall inn yard: done"
QString trip(const Json& world) {
    const Story story = played(world.dump(), 1);
    const Json event = Json::parse(jsonLines(story).at(0).toStdString());
    QStringList stages;
    std::ranges::for_each(event["path"], [&](const Json& stage) { stages << QString::fromStdString(stage); });
    return stages.join(' ') + ": " + QString::fromStdString(event["outcome"]);
}

} // namespace

class RoutesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVerbTakesTheFewestJumpsAndHasItsEffectsWhereItLands() {
        QCOMPARE(said(played(post().dump())), QStringList("At yard, by hall, inn, yard."));
    }

    void aScriptSteersOrStopsIt_data() {
        QTest::addColumn<QString>("atStop");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("a detour") << "if reached == @hall { detour(@ford) }" << "hall ford mill yard: done";
        QTest::newRow("a detour to no neighbour") << "detour(@nowhere)" << "hall inn yard: done";
        QTest::newRow("a block") << "if reached == @inn { block() }" << "hall inn hall ford mill yard: done";
        QTest::newRow("blocks everywhere") << "block()" << "hall ford: fizzled";
        QTest::newRow("a fizzle") << "if reached == @inn { fail 'fizzled' }" << "hall inn: fizzled";
        QTest::newRow("the end of the story") << "end_story now" << "hall: failed";
        QTest::newRow("a script that goes wrong") << "let n = 1 / now" << "hall: failed";
    }

    void aScriptSteersOrStopsIt() {
        QFETCH(QString, atStop);
        QFETCH(QString, outcome);
        QCOMPARE(trip(post(atStop.toStdString())), outcome);
    }

    void aLetterIsInterceptedAndWhatTheScriptDidStands() {
        const Json world =
            post("if @cy.stage == reached { learn(@cy, this); perform @reply(subject = @cy); intercept('stolen') }");
        QCOMPARE(trip(world), "hall inn: stolen");
        const Story story = played(world.dump());
        QCOMPARE(story.history().size(), 2);
        QCOMPARE(story.history().hearings().size(), 1);
        QVERIFY(said(story).isEmpty());
    }

    void failingWhereItLandsUndoesTheScript() {
        QCOMPARE(played(post("", "perform @reply(subject = @bo); fail").dump()).history().size(), 1);
    }

    void withoutExitsEveryStageIsOneJumpAwayAndNowhereIsNone() {
        Json world = post();
        std::ranges::for_each(world["stages"], [](Json& stage) { stage.erase("exits"); });
        QCOMPARE(trip(world), "hall yard: done");
        world["actors"][1].erase("stage");
        QCOMPARE(trip(world), "hall: fizzled");
    }

    void aRouteThatDoesNotFitItsVerbIsTheVerbsError() {
        Json world = post();
        world["verbs"][1]["route"] = "mail";
        const Compiled result = compiled(world.dump());
        QCOMPARE(result.problems.size(), 1);
        QCOMPARE(result.problems[0].pointer.text(), "/verbs/1/route");
    }

    void aVerbThatNeedsItsAddresseeAtHandIsWarnedOf() {
        Json world = post();
        world["verbs"][0]["audience"] = "all_involved";
        QCOMPARE(review(document(world.dump())).problems_in("/verbs/0/audience").size(), 1);
    }

    void eachHopIsAStepAndTheInspectionGivesTheChecks() {
        Stepper stepper(compiled(post("if @cy.stage == reached { block() }").dump()).world, 1, {});
        std::set<std::uint32_t> hops;
        for (int step = 0; step < 15; ++step) {
            stepper.step();
            hops.insert(stepper.snapshot()->happened.hops);
        }
        QCOMPARE(hops.size(), 9);
        const Inspection found = stepper.inspect(1).value();
        QCOMPARE(found.way.at(1).details, std::vector<std::string>{"Cy is at inn."});
        QCOMPARE(found.way.at(2).title, "Blocked at inn");
    }
};

const Suite suite("routes_test", Suite::of<RoutesTest>);

} // namespace routes_test

#include "routes_test.moc"
