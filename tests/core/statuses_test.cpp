#include "core/editing/day_preview.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace statuses_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// A day is minute 0, a seam, and then two of noon and two of night.
Json ward(const QString& opening) {
    Json world = Json::parse(
        R"j({"phases": [{"id": "dawn", "seam": true}, {"id": "noon", "minutes": 2}, {"id": "night", "minutes": 2}],
        "statuses": [{"id": "fever", "slot": "ills", "category": "hot"}, {"id": "chill", "slot": "ills", "category": "cold"}, {"id": "joy"}],
        "verbs": [{"id": "cough", "requires": "has(subject, @fever)"}, {"id": "sneeze", "effects": "give @fever(to = @bo)"}]})j");
    world["opening"] = opening.toStdString();
    return world;
}

/// "0+ 4-": the minutes in which instances came and went.
QString spans(const Story& story) {
    QStringList all;
    for (const StatusNote& note : story.history().status_notes()) {
        all << QString::number(note.minute) + (note.what == StatusNote::What::given ? '+' : '-');
    }
    return all.join(' ');
}

QString firstProblem(const Json& world) {
    return QString::fromStdString(compiled(world.dump()).problems.at(0).full_message());
}

} // namespace

class StatusesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyFateActsInASeam() {
        QCOMPARE(
            outline(played(
                ward("queue @sneeze(subject = @ann) after 0 urgent; queue @sneeze(subject = @fate) after 0").dump())),
            "0 sneeze(fate), 1 sneeze(ann)");
    }

    void afterTurnRunsForSkippedTurnsToo() {
        Json world = ward("@bo.active = false");
        world["phases"][1]["after_turn"] = "say '{subject} {phase_minute}'";
        QCOMPARE(said(played(world.dump(), 5)).join(", "), "Ann 0, Bo 0, Ann 1, Bo 1");
    }

    void aStatusLastsAsLongAsItIsGivenFor_data() {
        QTest::addColumn<QString>("terms");
        QTest::addColumn<QString>("span");
        QTest::newRow("for good") << "" << "0+";
        QTest::newRow("minutes") << ", minutes = 3" << "0+ 2-";
        QTest::newRow("no minutes") << ", minutes = 0" << "0+ 0-";
        QTest::newRow("a phase") << ", until = 'noon'" << "0+ 2-";
        QTest::newRow("a phase tomorrow") << ", until = 'noon', from_day = 2" << "0+ 7-";
        QTest::newRow("a day that never comes") << ", until = 'noon', from_day = 99999999999999" << "0+";
        QTest::newRow("a turn") << ", turn = @bo" << "0+ 1-";
        QTest::newRow("a turn in a phase") << ", turn = @bo, until = 'night'" << "0+ 3-";
        QTest::newRow("a turn on a stage") << ", turn = @hall, until = 'night', from_day = 2" << "0+ 8-";
        QTest::newRow("a turn on an empty stage") << ", turn = @yard" << "0+";
    }

    void aStatusLastsAsLongAsItIsGivenFor() {
        QFETCH(QString, terms);
        QFETCH(QString, span);
        QCOMPARE(spans(played(ward("give @fever(to = @ann" + terms + ")").dump(), 12)), span);
    }

    void oneGivenDuringTheTurnThatItWaitsForLastsUntilTheNext() {
        Json world = ward("queue @sneeze(subject = @ann)");
        world["verbs"][1]["effects"] = "give @joy(to = subject, turn = subject)";
        QCOMPARE(spans(played(world.dump())), "1+ 2-");
    }

    void instancesOverlapAndAreListedCountedAndRemoved() {
        const Story story = played(
            ward("give @fever(to = @ann, value = 1, minutes = 2); give @chill(to = @ann, source = @yard);"
                 "give @fever(to = @ann, value = 'high'); let all = statuses(@ann);"
                 "say '{all}; {count(statuses(@ann, \"hot\"))}; {last(all).value}; {first(all).source}; {@chill.slot}';"
                 "for s in all where s.category == 'hot' { remove(s); remove(s) }"
                 "say '{has(@ann, @fever)} {has(@ann, \"ills\")} {first(statuses(@ann)).source}'")
                .dump());
        QCOMPARE(said(story), QStringList({"fever, chill, fever; 2; high; Fate; ills", "false true yard"}));
        QCOMPARE(spans(story), "0+ 0+ 0+ 0- 0-");
    }

    void effectsThatFailGiveNothing() {
        QCOMPARE(spans(played(ward("try { give @joy(to = @ann, minutes = 1); fail }").dump())), "");
    }

    void theEventThatGaveAStatusEnablesWhatNeedsIt() {
        const Story story = played(ward("queue @cough(subject = @bo); queue @sneeze(subject = @ann) after 2").dump());
        QCOMPARE(outline(story), "2 sneeze(ann), 2 cough(bo)");
        QCOMPARE(causes(story, 2), "enabled 1");
    }

    void mistakesAreNamed() {
        QVERIFY(firstProblem(ward("give @ann(to = @bo)")).contains("is not a status"));
        QVERIFY(firstProblem(ward("give @joy()")).contains("needs something to bear it"));
        QVERIFY(firstProblem(ward("give @joy(to = @bo, until = 'nihgt')")).endsWith("Did you mean “'night'”?"));
        QVERIFY(firstProblem(ward("give @joy(to = @bo, minutes = 1, turn = @bo)")).contains("cannot do both"));
        QVERIFY(firstProblem(ward("if has(@bo, 'ilss') { stop }")).endsWith("Did you mean “'ills'”?"));
        QVERIFY(firstProblem(ward("detour(@yard)")).contains("belongs in a route"));
    }

    void anAuthorsOwnNamesComeFirst() {
        const Story story =
            played(R"j({"opening": "queue @give(subject = @ann, reached = 3, phase_minute = 4, path = 5)",
            "word_lists": [{"id": "status", "words": [{"id": "duke"}]}], "traits": [{"id": "slot", "type": "status", "default": "duke"}],
            "rules": [{"id": "has", "value": "7"}, {"id": "block", "value": "8"}],
            "verbs": [{"id": "give", "text": "{reached} {phase_minute} {this.path} {subject.slot} {has()} {block()}",
                "sockets": [{"id": "reached", "type": "number"}, {"id": "phase_minute", "type": "number"}, {"id": "path", "type": "number"}]}]})j");
        QCOMPARE(texts(story), QStringList("3 4 5 duke 7 8"));
    }

    void theOrderOfAnyDayIsPreviewed() {
        Json world = ward("");
        world["phases"][2]["order"] = "if (day + phase_minute) mod 2 == 0 then [@ann] else [@bo, @ann]";
        const auto compiledWorld = compiled(world.dump()).world;
        const std::vector<PhaseOrder> orders = preview_day(compiledWorld, 400);
        QVERIFY(orders.at(0).turns.empty() && orders.at(1).is_steady && !orders.at(2).is_steady);
        QCOMPARE(orders.at(2).turns, (std::vector<ThingId>{{1}, {2}, {1}}));
    }
};

const Suite suite("statuses_test", Suite::of<StatusesTest>);

} // namespace statuses_test

#include "statuses_test.moc"
