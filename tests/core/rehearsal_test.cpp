#include "app/files/storyFiles.h"
#include "core/formats/report/report_file.h"
#include "core/rehearsal/story_search.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <sstream>

namespace rehearsal_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

Rehearsal ofWorld(std::string_view json, std::uint64_t runs = 4) {
    return {.world = compiled(json).world, .runs = runs};
}

Rehearsal ofExample(std::uint64_t first_seed, std::uint64_t runs, unsigned jobs) {
    static const auto world = compile(**loadWorld(sourcePath("resources/examples/harbour.world.json"))).world;
    return {.world = world, .first_seed = first_seed, .runs = runs, .minutes = 200, .jobs = jobs};
}

QString bars(const Report& report, std::string_view section, std::string_view prefix = "") {
    QStringList all;
    for (const Bar& bar : chart(report, section, prefix)) {
        all << QString("%1: %2").arg(bar.label.c_str()).arg(bar.count.runs);
    }
    return all.join(", ");
}

} // namespace

class RehearsalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReportIsTheSameForAnyNumberOfThreadsAndAnySplit() {
        const Report whole = rehearse(ofExample(1, 30, 1));
        QCOMPARE(whole.runs, 30U);
        QVERIFY(rehearse(ofExample(1, 30, 5)) == whole);
        std::istringstream saved(report_json(rehearse(ofExample(12, 19, 2))));
        QVERIFY(merge(read_report(saved).value(), rehearse(ofExample(1, 11, 3))) == whole);
        QCOMPARE(merge(whole, rehearse(ofExample(30, 2, 1))).error(), "Both have seed 30, which would count twice.");
    }

    void aStoppedRehearsalReportsOnlyWholeRuns() {
        const Report part = rehearse(ofExample(1, 1000, 1), [](std::uint64_t done) { return done < 3; });
        QVERIFY(part == rehearse(ofExample(1, 3, 1)));
    }

    void aRunCanBePlayedAgainWithItsRandomChoices() {
        const Rehearsal rehearsal = ofExample(1, 1, 1);
        Story random = rehearsal.story(7);
        Story again(rehearsal.world, 7, {}, direction_of(rehearsal, 7));
        random.play_until(200);
        again.play_until(200);
        QVERIFY(again.direction().choices.size() > 10);
        QCOMPARE(jsonLines(again), jsonLines(random));
    }

    void verbsRolesOptionsEndingsTraitsAndPatternsAreCounted() {
        const Report report = rehearse(ofWorld(
            R"j({"traits": [{"id": "joy", "type": "bounded"}], "opening": "queue @wave(subject = @ann) repeat 1",
            "verbs": [{"id": "wave", "roles": [{"id": "other", "when": "reactor != subject", "options": [{"verb": "nod", "after": 5}, {"verb": "nod"}, {}]}]},
                      {"id": "nod", "effects": "subject.joy = 0.35; end_story 'agreed'"}],
            "patterns": [{"id": "reply", "events": [{"id": "a", "verb": "wave"}, {"id": "b", "verb": "nod"}]}]})j"));
        QVERIFY(report.section("verbs").at("wave") == Count({8, 4, {1, 1, 1}}));
        QCOMPARE(report.section("roles").at("wave/other").times, 8U);
        QCOMPARE(bars(report, "options"), "wave/other/nod: 4, wave/other/: 0, wave/other/nod#2: 0");
        QCOMPARE(bars(report, "endings"), "agreed: 4");
        QCOMPARE(bars(report, "lengths"), "3: 4");
        QCOMPARE(bars(report, "traits", "bo.joy="), "0.3 to 0.4: 4");
        QCOMPARE(report.section("patterns").at("reply").times, 8U);
    }

    void eachKindOfFindingIsFoundAtItsMinute_data() {
        QTest::addColumn<QString>("verbs");
        QTest::addColumn<QString>("found");
        QTest::newRow("sound") << R"j({"id": "a", "effects": "end_story"})j" << "";
        QTest::newRow("never") << R"j({"id": "a", "effects": "end_story"}, {"id": "b"})j"
                               << "“b” is never performed, 99";
        QTest::newRow("stall") << R"j({"id": "a"})j" << "The story stalls after “a”, 1";
        QTest::newRow("failure") << R"j({"id": "a", "text": "{1 / 0}", "effects": "end_story"})j"
                                 << "The script at /verbs/0/text fails, 1";
        QTest::newRow("unanswered")
            << R"j({"id": "a", "effects": "end_story", "roles": [{"id": "r", "when": "false", "options": [{}]}]})j"
            << "Nobody answers “a”, 1";
        QTest::newRow("waiting") << R"j({"id": "a", "requires": "subject == @bo", "urge": 1})j"
                                 << "A plan for “a” waits forever, 99";
        QTest::newRow("loop")
            << R"j({"id": "a", "effects": "queue @b(subject = @bo)"}, {"id": "b", "effects": "queue @a(subject = @ann)"})j"
            << "Round and round: a → b, 9";
        QTest::newRow("limit")
            << R"j({"id": "a", "instant": true, "urge": 1, "effects": "queue @b(subject = subject) after 0"}, {"id": "b", "instant": true, "effects": "queue @b(subject = subject) after 0"})j"
            << "The limit on minute events stops the story, 0; Round and round: b, 0";
    }

    void eachKindOfFindingIsFoundAtItsMinute() {
        QFETCH(QString, verbs);
        QFETCH(QString, found);
        QStringList findings;
        for (const Finding& finding : list_findings(rehearse(ofWorld(
                 QString(R"j({"opening": "queue @a(subject = @ann)", "verbs": [%1]})j").arg(verbs).toStdString())))) {
            findings << QString("%1, %2").arg(finding.title.c_str()).arg(finding.count.first.minute);
        }
        QCOMPARE(findings.join("; "), found);
    }

    void theBestSeedsForAWishComeFirst() {
        Rehearsal rehearsal = ofWorld(R"j({"verbs": [{"id": "rain", "occurs": {"chance": 1}}],
            "patterns": [{"id": "wet", "events": [{"id": "a", "verb": "rain"}, {"id": "b", "verb": "rain"}]}]})j",
                                      60);
        const Report report = rehearse(rehearsal);
        const StoriesFound soonest = find_stories(rehearsal, {.expression = "any(history)", .most_listed = 5}).value();
        QCOMPARE(soonest.fitting, report.section("verbs").at("rain").runs);
        QCOMPARE(soonest.best.size(), 5);
        QVERIFY(std::ranges::is_sorted(soonest.best, {}, &Sighting::minute));
        const StoriesFound wettest = find_stories(rehearsal, {.pattern = {0}}).value();
        QCOMPARE(wettest.fitting, report.section("patterns").at("wet").runs);
        Story best = rehearsal.story(wettest.best[0].seed);
        best.play_until(100);
        rehearsal.jobs = 1;
        QVERIFY(find_stories(rehearsal, {.expression = "count(history)"})
                    ->best[0]
                    .note.starts_with("It reaches " + std::to_string(best.history().size())));
        QVERIFY(find_stories(rehearsal, {.expression = "@ann"}).error().starts_with("This is an actor"));
    }

    void anAuthorsTextStaysTextInTheTable() {
        const std::string table = report_csv(rehearse(ofWorld(R"j({"opening": "end_story '=1+\"x\", y'"})j")));
        QVERIFY2(table.find("\"endings\",\"'=1+\"\"x\"\", y\",4,4,1,0,0,\"\"\r\n") != std::string::npos, table.c_str());
    }
};

const Suite suite("rehearsal_test", Suite::of<RehearsalTest>);

} // namespace rehearsal_test

#include "rehearsal_test.moc"
