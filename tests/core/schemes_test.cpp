#include "core/editing/review.h"
#include "core/explain/why_not.h"
#include "core/rehearsal/rehearsal.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace schemes_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// A world with a few plain verbs, whose opening queues the scheme `plot` for Ann.
std::string withSchemes(const QString& schemes, const QString& clauses = "") {
    return QString(R"j({"opening": "queue @plot(subject = @ann) %1", "schemes": [%2], "verbs": [
        {"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "stuck", "requires": "false"}, {"id": "botch", "effects": "fail"},
        {"id": "greet", "sockets": [{"id": "object", "type": "actor"}]},
        {"id": "recall", "sockets": [{"id": "told", "type": "event"}]}]})j")
        .arg(clauses, schemes)
        .toStdString();
}

std::string withSteps(const QString& steps, const QString& clauses = "") {
    return withSchemes(QString(R"j({"id": "plot", "steps": [%1]})j").arg(steps), clauses);
}

VerbId verbCalled(const Story& story, std::string_view id) {
    const auto& verbs = story.world().verbs;
    return {static_cast<std::uint32_t>(std::ranges::find(verbs, id, &Verb::id) - verbs.begin())};
}

/// What became of a scheme after it was queued: "0 launched, 2 succeeded".
QString life(const Story& story, std::string_view id = "plot") {
    QStringList turns;
    for (const SchemeNote& note : story.history().scheme_notes()) {
        if (note.scheme == verbCalled(story, id) && note.what != SchemeNote::What::queued) {
            turns << QString("%1 %2").arg(note.minute).arg(QString::fromUtf8(name_of(note.what)));
        }
    }
    return turns.join(", ");
}

/// The causes of every event: "; followed 1".
QString allCauses(const Story& story) {
    QStringList all;
    for (const Page page : story.history().pages()) {
        all << causes(story, page);
    }
    return all.join("; ");
}

WhyNot whyNever(const Story& story, std::string_view id) {
    return why_not(story, {{}, verbCalled(story, id), 20, true}).value_or(WhyNot());
}

/// Every obstacle with its test, one on a line.
QString obstacles(const WhyNot& answer) {
    QStringList all;
    for (const Obstacle& obstacle : answer.obstacles) {
        all << QString::fromStdString(obstacle.text + " " + obstacle.test);
    }
    return all.join('\n');
}

QString findings(const std::string& world, Finding::Kind kind) {
    QStringList titles;
    for (const Finding& finding : list_findings(rehearse({.world = compiled(world).world, .runs = 2}))) {
        if (finding.kind == kind) {
            titles << QString::fromStdString(finding.title);
        }
    }
    return titles.join('\n');
}

} // namespace

class SchemesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfStepDoesItsPart_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("end");
        const auto row = [](const char* name, const char* steps, const char* events, const char* end) {
            QTest::newRow(name) << steps << events << end;
        };
        row("none", "", "", "0 succeeded");
        row("do", R"j({"verb": "a"}, {"verb": "greet", "with": {"subject": "@bo", "object": "subject"}, "after": 3})j",
            "1 a(ann), 4 greet(bo, ann)", "4 succeeded");
        row("do, cast later", R"j({"verb": "greet"})j", "1 greet(ann, bo)", "1 succeeded");
        row("do, repeated", R"j({"verb": "a", "repeat": 1}, {"verb": "b"})j", "1 a(ann), 2 a(ann), 3 b(ann)",
            "3 succeeded");
        row("do, with effects that fail", R"j({"verb": "botch"}, {"verb": "a"})j", "1 botch(ann) failed, 2 a(ann)",
            "2 succeeded");
        row("do, dropped", R"j({"verb": "stuck", "unless": "now > 2"}, {"verb": "a"})j", "", "3 failed");
        row("do, expired", R"j({"verb": "stuck", "within": 2}, {"verb": "a"})j", "", "3 failed");
        row("do, with nobody", R"j({"verb": "greet", "with": {"object": "subject.spying_on"}})j", "", "0 failed");
        row("sequence and check",
            R"j({"kind": "sequence", "steps": [{"kind": "check"}, {"verb": "a"}, {"kind": "check", "when": "false"}, {"verb": "b"}]})j",
            "1 a(ann)", "1 failed");
        row("selector",
            R"j({"kind": "selector", "steps": [{"verb": "stuck", "unless": "now > 1"}, {"verb": "a"}, {"verb": "b"}]})j",
            "3 a(ann)", "3 succeeded");
        row("selector, in vain", R"j({"kind": "selector", "steps": [{"kind": "check", "when": "false"}]})j", "",
            "0 failed");
        row("random",
            R"j({"kind": "random", "steps": [{"verb": "a", "weight": 0}, {"kind": "check", "when": "false", "weight": 99}, {"verb": "b"}]})j",
            "1 b(ann)", "1 succeeded");
        row("all",
            R"j({"kind": "all", "steps": [{"verb": "a", "after": 3}, {"verb": "b", "with": {"subject": "@bo"}}]}, {"verb": "c"})j",
            "1 b(bo), 3 a(ann), 4 c(ann)", "4 succeeded");
        row("all withdraws the rest",
            R"j({"kind": "all", "steps": [{"verb": "a", "after": 5}, {"verb": "stuck", "within": 2}]})j", "",
            "3 failed");
        row("any withdraws the rest",
            R"j({"kind": "any", "steps": [{"verb": "a"}, {"verb": "b", "with": {"subject": "@bo"}}]}, {"verb": "c"})j",
            "1 a(ann), 2 c(ann)", "2 succeeded");
        row("any withdraws a repeat",
            R"j({"kind": "any", "steps": [{"verb": "a", "repeat": 9}, {"kind": "wait", "minutes": 2}]})j",
            "1 a(ann), 2 a(ann)", "2 succeeded");
        row("any, in vain",
            R"j({"kind": "any", "steps": [{"verb": "stuck", "within": 3}, {"kind": "check", "when": "false"}]})j", "",
            "4 failed");
        row("repeat, times", R"j({"kind": "repeat", "times": 2, "steps": [{"verb": "a"}, {"verb": "b"}]})j",
            "1 a(ann), 2 b(ann), 3 a(ann), 4 b(ann)", "4 succeeded");
        row("repeat, until", R"j({"kind": "repeat", "until": "now == 2", "steps": [{"verb": "a"}]})j",
            "1 a(ann), 2 a(ann)", "2 succeeded");
        row("repeat, to a failure",
            R"j({"kind": "repeat", "steps": [{"verb": "a"}, {"kind": "check", "when": "now < 2"}]})j",
            "1 a(ann), 2 a(ann)", "2 failed");
        row("repeat, idly", R"j({"kind": "repeat", "times": 4, "steps": [{"kind": "check"}]})j", "", "3 succeeded");
        row("for_each",
            R"j({"kind": "for_each", "each": "x", "in": "actors", "steps": [{"kind": "for_each", "each": "y", "in": "select(p in actors where p != x)", "steps": [{"verb": "greet", "with": {"subject": "x", "object": "y"}}]}]})j",
            "1 greet(ann, bo), 2 greet(bo, ann)", "2 succeeded");
        row("if",
            R"j({"kind": "if", "when": "now == 0", "steps": [{"verb": "a"}, {"verb": "b"}], "otherwise": [{"verb": "c"}]})j",
            "1 a(ann), 2 b(ann)", "2 succeeded");
        row("otherwise",
            R"j({"kind": "if", "when": "false", "steps": [{"verb": "a"}]}, {"kind": "if", "when": "false", "otherwise": [{"verb": "c"}]})j",
            "1 c(ann)", "1 succeeded");
        row("wait, minutes", R"j({"kind": "wait", "minutes": 3}, {"verb": "a"})j", "4 a(ann)", "4 succeeded");
        row("wait, until", R"j({"kind": "wait", "until": "now == 5", "within": 5}, {"verb": "a"})j", "6 a(ann)",
            "6 succeeded");
        row("wait, timed out", R"j({"kind": "wait", "until": "now == 5", "within": 4}, {"verb": "a"})j", "",
            "4 failed");
        row("previous",
            R"j({"kind": "check", "when": "previous == none"}, {"verb": "a"}, {"verb": "recall", "with": {"told": "previous"}})j",
            "1 a(ann), 2 recall(ann, 1)", "2 succeeded");
    }

    void eachKindOfStepDoesItsPart() {
        QFETCH(QString, steps);
        QFETCH(QString, end);
        const Story story = played(withSteps(steps));
        QTEST(outline(story), "events");
        QCOMPARE(life(story), "0 launched, " + end);
        QCOMPARE(failures(story), QStringList());
        QVERIFY(story.state().schemes.empty() && story.state().plans.size() == 0);
    }

    void aRandomStepFollowsItsWeights() {
        const std::string world =
            withSteps(R"j({"kind": "random", "steps": [{"verb": "a", "weight": 3}, {"verb": "b"}]})j");
        const Report report = rehearse({.world = compiled(world).world, .runs = 400, .minutes = 2});
        const std::uint64_t heavier = report.section("verbs").at("a").times;
        QVERIFY(heavier > 270 && heavier < 330);
        QCOMPARE(report.section("verbs").at("b").times, 400 - heavier);
    }

    void eachStepFollowsTheOneBefore_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("causes");
        QTest::newRow("past a wait")
            << R"j({"verb": "a"}, {"kind": "wait", "minutes": 2}, {"verb": "b"}, {"verb": "c"})j"
            << "; followed 1; followed 2";
        QTest::newRow("all")
            << R"j({"verb": "a"}, {"kind": "all", "steps": [{"verb": "b"}, {"verb": "b"}]}, {"verb": "c"})j"
            << "; followed 1; followed 1; followed 2, followed 3";
        QTest::newRow("into a scheme and out")
            << R"j({"verb": "a"}, {"verb": "inner"}, {"verb": "c"})j" << "; followed 1; followed 2; followed 3";
    }

    void eachStepFollowsTheOneBefore() {
        QFETCH(QString, steps);
        const QString schemes =
            R"j({"id": "plot", "steps": [%1]}, {"id": "inner", "steps": [{"verb": "b"}, {"verb": "b"}]})j";
        QTEST(allCauses(played(withSchemes(schemes.arg(steps)))), "causes");
    }

    void anEventQueuedThroughThreeNestedSchemesHasTheTriggeringEventFirst() {
        const Story story = played(R"j({"opening": "queue @insult(subject = @bo)", "verbs": [{"id": "brood"},
            {"id": "insult", "roles": [{"id": "r", "when": "reactor == @ann", "options": [{"verb": "outer", "with": {"foe": "subject"}}]}]},
            {"id": "arm", "effects": "subject.stays = true"},
            {"id": "strike", "sockets": [{"id": "object", "type": "actor"}], "requires": "subject.stays"}], "schemes": [
            {"id": "outer", "parameters": [{"id": "foe", "type": "actor"}], "steps": [{"verb": "arm"}, {"verb": "middle", "with": {"foe": "foe"}}]},
            {"id": "middle", "parameters": [{"id": "foe", "type": "actor"}], "steps": [{"verb": "brood"}, {"verb": "inner", "with": {"foe": "foe"}}]},
            {"id": "inner", "parameters": [{"id": "foe", "type": "actor"}], "steps": [{"verb": "strike", "with": {"object": "foe"}}]}]})j");
        QCOMPARE(outline(story), "1 insult(bo), 2 arm(ann), 3 brood(ann), 4 strike(ann, bo)");
        QCOMPARE(causes(story, 4), "reaction 1, followed 3, enabled 2");
        QCOMPARE(life(story, "outer"), "1 launched, 4 succeeded");
    }

    void whatLetASchemeLaunchIsACauseOfEachOfItsEvents() {
        const Story story = played(R"j({"opening": "queue @plot(subject = @ann); queue @stay(subject = @bo) after 2",
            "verbs": [{"id": "a"}, {"id": "stay", "effects": "subject.stays = true"}],
            "schemes": [{"id": "plot", "requires": "@bo.stays", "steps": [{"verb": "a"}, {"verb": "a"}]}]})j");
        QCOMPARE(allCauses(story), "; enabled 1; followed 2, enabled 1");
    }

    void aSchemeKeepsTheIdThatItWasQueuedWith() {
        Story story = played(
            R"j({"opening": "queue @a(subject = @bo) repeat 5; queue @plot(subject = @ann)", "verbs": [{"id": "a"}, {"id": "b"}],
            "schemes": [{"id": "plot", "requires": "now == 3", "steps": [{"verb": "b", "after": 4}]}]})j",
            1);
        QCOMPARE(life(story), "");
        QCOMPARE(story.state().schemes.size(), 1);
        const PlanId id = story.state().schemes.begin()->first;
        story.play_until(5);
        QVERIFY(story.state().schemes.at(id).launch != 0);
        story.play_until(10);
        QCOMPARE(life(story), "3 launched, 7 succeeded");
        QVERIFY(
            std::ranges::all_of(story.history().scheme_notes(), [&](const SchemeNote& note) { return note.id == id; }));
        const Json step = Json::parse(jsonLines(story).last().toStdString());
        QCOMPARE(step.value("scheme", ""), "plot");
        QCOMPARE(step.value("scheme_id", PlanId{0}), id);
    }

    void anUrgentSchemePlaysOutInTheSameMinute() {
        const Story story = played(R"j({"opening": "queue @alarm(subject = @bo) after 3", "verbs": [
            {"id": "alarm", "effects": "queue @plot(subject = @ann) urgent"}, {"id": "a", "duration": 9}, {"id": "b", "prepare": 9}, {"id": "c"}], "schemes": [
            {"id": "plot", "steps": [{"verb": "a"}, {"verb": "inner", "with": {"subject": "@bo"}}, {"verb": "c"}]},
            {"id": "inner", "steps": [{"kind": "selector", "steps": [{"verb": "c", "unless": "true"}, {"verb": "b"}]}]}]})j");
        QCOMPARE(outline(story), "3 alarm(bo), 3 a(ann), 3 b(bo), 3 c(ann)");
        QCOMPARE(life(story), "3 launched, 3 succeeded");
    }

    void aSchemesPriorityPassesToItsPlans() {
        const Story story = played(
            R"j({"opening": "queue @a(subject = @ann) priority 1; queue @plot(subject = @ann) priority 2", "verbs": [{"id": "a"}, {"id": "b"}],
            "schemes": [{"id": "plot", "steps": [{"verb": "inner"}]}, {"id": "inner", "steps": [{"verb": "b"}]}]})j");
        QCOMPARE(outline(story), "1 b(ann), 2 a(ann)");
    }

    void aSchemeLaunchesWhenItCanOrNever_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("clauses");
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("life");
        const auto row = [](const char* name, const char* keys, const char* clauses, const char* events,
                            const char* turns) { QTest::newRow(name) << keys << clauses << events << turns; };
        row("after", R"j("requires": [])j", "after 2", "3 a(ann), 4 b(ann)", "2 launched, 4 succeeded");
        row("once it can be cast",
            R"j("parameters": [{"id": "foe", "type": "actor", "from": "select(p in actors where now > 3)"}])j", "",
            "5 a(ann), 6 b(ann)", "4 launched, 6 succeeded");
        row("abandoned by unless", R"j("requires": "now > 3")j", "unless now == 2", "", "2 abandoned");
        row("abandoned while it waits", R"j("requires": "now > 3", "abandon_if": "now == 2")j", "", "", "2 abandoned");
        row("abandoned while it runs", R"j("abandon_if": "now == 1")j", "", "1 a(ann)", "0 launched, 1 abandoned");
        row("unless, after the launch", R"j("requires": [])j", "within 0 unless now > 0", "1 a(ann), 2 b(ann)",
            "0 launched, 2 succeeded");
        row("just in time", R"j("requires": "now > 3")j", "within 4", "5 a(ann), 6 b(ann)", "4 launched, 6 succeeded");
        row("expired", R"j("requires": "now > 3")j", "within 3", "", "4 expired");
        row("repeated", R"j("requires": [])j", "repeat 1", "1 a(ann), 2 b(ann), 4 a(ann), 5 b(ann)",
            "0 launched, 2 succeeded, 3 launched, 5 succeeded");
    }

    void aSchemeLaunchesWhenItCanOrNever() {
        QFETCH(QString, keys);
        QFETCH(QString, clauses);
        const Story story = played(withSchemes(
            QString(R"j({"id": "plot", %1, "steps": [{"verb": "a"}, {"verb": "b"}]})j").arg(keys), clauses));
        QTEST(outline(story), "events");
        QTEST(life(story), "life");
        QVERIFY(story.state().schemes.empty());
    }

    void anAbandonedSchemeWithdrawsThePlansOfThoseInsideIt() {
        const Story story =
            played(withSchemes(R"j({"id": "plot", "abandon_if": "now == 2", "steps": [{"verb": "inner"}]},
            {"id": "inner", "steps": [{"verb": "a", "after": 5}]})j"));
        QCOMPARE(outline(story), "");
        QCOMPARE(life(story, "inner"), "0 launched, 2 withdrawn");
        QCOMPARE(story.state().plans.size(), 0);
    }

    void aSchemeThatStartsItselfWithoutEndIsStoppedByName_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("clauses");
        QTest::newRow("at once") << R"j({"verb": "plot"})j" << "";
        QTest::newRow("twice over") << R"j({"kind": "all", "steps": [{"verb": "plot"}, {"verb": "plot"}]})j" << "";
        QTest::newRow("after a step") << R"j({"verb": "a"}, {"verb": "plot"})j" << "";
        QTest::newRow("urgently") << R"j({"verb": "a"}, {"verb": "plot"})j" << "urgent";
    }

    void aSchemeThatStartsItselfWithoutEndIsStoppedByName() {
        QFETCH(QString, steps);
        QFETCH(QString, clauses);
        const Stop stop = played(withSteps(steps, clauses), 600).stop().value_or(Stop());
        QCOMPARE(stop.limit, "nesting");
        QCOMPARE(stop.pointer.text(), "/schemes/0");
        QVERIFY2(QString::fromStdString(stop.message).contains("the scheme “plot”"), stop.message.c_str());
    }

    void anUrgentSchemeWithoutEndIsStoppedByName() {
        const Story story = played(
            R"j({"opening": "queue @plot(subject = @ann) urgent", "schemes": [{"id": "plot", "steps": [{"verb": "a"}]}],
            "verbs": [{"id": "a", "effects": "queue @plot(subject = subject) urgent"}]})j",
            1, 1, {.minute_events = 20});
        const Stop stop = story.stop().value_or(Stop());
        QCOMPARE(stop.limit, "minute_events");
        QVERIFY2(QString::fromStdString(stop.message).contains("“plot”"), stop.message.c_str());
    }

    void aRehearsalNamesASchemeThatWaitsForeverOrNeverLaunches() {
        QVERIFY(findings(withSteps(R"j({"kind": "wait", "until": "@bo.stays"})j"), Finding::Kind::waiting)
                    .contains("“plot”"));
        QCOMPARE(
            findings(withSteps(R"j({"kind": "wait", "until": "@bo.stays", "within": 500})j"), Finding::Kind::waiting),
            "");
        QVERIFY(findings(withSchemes(R"j({"id": "plot", "requires": "@bo.stays"})j"), Finding::Kind::never_performed)
                    .contains("“plot”"));
        QVERIFY(!findings(withSteps(""), Finding::Kind::never_performed).contains("“plot”"));
    }

    void aReviewNamesASchemeThatCannotBeMeant_data() {
        QTest::addColumn<QString>("schemes");
        QTest::addColumn<QString>("name");
        QTest::newRow("starts itself") << R"j({"id": "plot", "steps": [{"verb": "a"}, {"verb": "plot"}]})j" << "“plot”";
        QTest::newRow("waits forever") << R"j({"id": "plot", "steps": [{"kind": "wait", "until": "false"}]})j"
                                       << "“plot”";
        QTest::newRow("never queued")
            << R"j({"id": "plot", "steps": [{"verb": "a"}]}, {"id": "spare", "steps": [{"verb": "a"}]})j" << "“spare”";
        QTest::newRow("sound")
            << R"j({"id": "plot", "steps": [{"verb": "a"}, {"kind": "if", "when": "now < 5", "steps": [{"verb": "plot"}]}]})j"
            << "";
    }

    void aReviewNamesASchemeThatCannotBeMeant() {
        QFETCH(QString, schemes);
        QFETCH(QString, name);
        const Review result = review(document(withSchemes(schemes)));
        QVERIFY(result.world);
        const auto problems = result.problems_in("/schemes");
        QCOMPARE(problems.size(), name.isEmpty() ? 0 : 1);
        for (const Diagnostic* problem : problems) {
            QVERIFY2(QString::fromStdString(problem->message).contains(name), problem->message.c_str());
        }
    }

    void whyNotExplainsASchemeThatNeverLaunchedAndItsSteps() {
        const Story story =
            played(withSchemes(R"j({"id": "plot", "requires": ["true", "@bo.stays"], "steps": [{"verb": "a"}]})j"), 0);
        const WhyNot scheme = whyNever(story, "plot");
        QVERIFY(scheme.times == 0 && !scheme.obstacles.empty());
        QCOMPARE(scheme.obstacles[0].kind, Obstacle::Kind::waiting);
        QCOMPARE(scheme.obstacles[0].pointer.text(), "/schemes/0/requires/1");
        const QString step = obstacles(whyNever(story, "a"));
        QVERIFY2(step.contains("plot") && step.contains("@bo.stays"), qPrintable(step));
    }

    void whyNotExplainsAStepThatWaitsAndOneThatWasNeverReached() {
        const Story story = played(withSteps(R"j({"verb": "stuck"}, {"verb": "a"})j"), 0);
        QCOMPARE(whyNever(story, "plot").times, 1U);
        const WhyNot waiting = whyNever(story, "stuck");
        QVERIFY(!waiting.obstacles.empty());
        QCOMPARE(waiting.obstacles[0].kind, Obstacle::Kind::waiting);
        const QString later = obstacles(whyNever(story, "a"));
        QVERIFY2(later.contains("plot"), qPrintable(later));
    }

    void aMistakeInASchemeIsPointedAt_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* step, const char* pointer, const char* words) {
            QTest::newRow(name) << step << pointer << words;
        };
        row("no verb", "{}", "/verb", "Choose the verb or scheme");
        row("an unknown verb", R"j({"verb": "gret"})j", "/verb", "“gret”");
        row("an unknown kind", R"j({"kind": "selecter"})j", "/kind", "selector");
        row("an unknown socket", R"j({"verb": "a", "with": {"object": "@bo"}})j", "/with/object",
            "no socket called “object”");
        row("a wrong type", R"j({"verb": "greet", "with": {"object": "@hall"}})j", "/with/object", "actor");
        row("no list", R"j({"kind": "for_each"})j", "/in", "which list");
        row("a negative time", R"j({"kind": "wait", "minutes": "-1"})j", "/minutes", "negative");
        row("an item outside its loop",
            R"j({"kind": "sequence", "steps": [{"kind": "for_each", "each": "x", "in": "actors"}, {"kind": "check", "when": "x.stays"}]})j",
            "/steps/1/when", "“x”");
        row("a key of another kind", R"j({"kind": "check", "times": 2})j", "/times", "takes no “times”");
    }

    void aMistakeInASchemeIsPointedAt() {
        QFETCH(QString, step);
        QFETCH(QString, pointer);
        QFETCH(QString, words);
        const Compiled result = compiled(withSteps(step));
        QCOMPARE(result.problems.size(), 1);
        const Diagnostic& problem = result.problems[0];
        QCOMPARE(QString::fromStdString(problem.pointer.text()), "/schemes/0/steps/0" + pointer);
        QVERIFY2(QString::fromStdString(problem.message).contains(words), problem.message.c_str());
    }

    void aSchemeCannotStandForAVerb_data() {
        QTest::addColumn<QString>("keys");
        QTest::newRow("perform") << R"j("opening": "perform @plot(subject = @ann)")j";
        QTest::newRow("claim") << R"j("opening": "claim @plot(subject = @ann)")j";
        QTest::newRow("lexicon") << R"j("lexicons": [{"id": "l", "verbs": {"plot": 1}}])j";
        QTest::newRow("pattern") << R"j("patterns": [{"id": "p", "events": [{"id": "e", "verb": "plot"}]}])j";
        QTest::newRow("backstory") << R"j("backstory": [{"id": "e", "verb": "plot"}])j";
    }

    void aSchemeCannotStandForAVerb() {
        QFETCH(QString, keys);
        const Compiled result = compiled(QString(R"j({"schemes": [{"id": "plot"}], %1})j").arg(keys).toStdString());
        QVERIFY(!result.world && result.problems.size() == 1);
        QVERIFY(result.problems[0].message.starts_with("“plot” is a scheme"));
    }
    void aStepMakesUpTheLieThatItTells() {
        const Story story = played(R"j({"opening": "queue @fume(subject = @ann) after 0",
            "verbs": [{"id": "steal"}, {"id": "fume", "effects": "queue @slander(subject = subject)"},
                      {"id": "tell", "sockets": [{"id": "told", "type": "event"}]}],
            "schemes": [{"id": "slander", "steps": [{"verb": "tell", "with": {"told": "claim @steal(subject = @bo)"}}]}]})j");
        QCOMPARE(story.history().claimant(2), story.history()[1].subject);
        QCOMPARE(causes(story, 2) + "; " + causes(story, 3), "reaction 1; reaction 1, about 2");
    }

    void aSchemeStillOnItsWayIsReportedAsOfTheLastMinuteAskedAbout() {
        const Story story = played(R"j({"verbs": [{"id": "strike"}], "opening": "queue @lurk(subject = @ann)",
            "schemes": [{"id": "lurk", "steps": [{"kind": "wait", "until": "now > 20"}, {"verb": "strike"}]}]})j");
        const Obstacle obstacle = whyNever(story, "strike").obstacles.at(0);
        QVERIFY2(obstacle.text.find("is 20") != std::string::npos, obstacle.text.c_str());
        QCOMPARE(obstacle.last, 20);
    }
};

const Suite suite("schemes_test", Suite::of<SchemesTest>);

} // namespace schemes_test

#include "schemes_test.moc"
