#include "core/engine/engine.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace groups_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Ann and Bo are in a crowd that has a cosmetic lexicon. Cy is in the hall with them.
std::string party(const QString& weights, const QString& opening = "", const QString& more = "{}") {
    Json world = Json::parse(R"j({"traits": [{"id": "gold", "type": "number"}],
        "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "hall"}],
        "groups": [{"id": "idlers", "members": ["ann"]}, {"id": "crowd", "members": ["ann", "bo"], "lexicon": "mingling"}],
        "verbs": [{"id": "sip", "text": "{subject} sips with the {group}."}, {"id": "hum"}, {"id": "doze", "duration": 9},
            {"id": "chat", "sockets": [{"id": "object", "type": "actor"}], "duration": 4, "occupies_object": true},
            {"id": "nudge", "sockets": [{"id": "object", "type": "actor", "from": "members(group)"}]},
            {"id": "dance", "sockets": [{"id": "object", "type": "actor"}],
             "behaviour": [{"verb": "twirl"}, {"verb": "twirl", "with": {"subject": "object"}}, {"verb": "twirl"}]},
            {"id": "twirl", "duration": 3, "effects": "subject.gold += 1"},
            {"id": "work", "duration": 3},
            {"id": "recruit", "sockets": [{"id": "object", "type": "actor"}], "behaviour": [{"verb": "hum"}]},
            {"id": "address", "sockets": [{"id": "band", "type": "group"}], "requires": "count(members(band)) > 1",
             "occupies": ["band"], "duration": 3}]})j");
    world["lexicons"] = {{{"id", "mingling"}, {"cosmetic", true}, {"verbs", Json::parse(weights.toStdString())}}};
    world["opening"] = opening.toStdString();
    world.update(Json::parse(more.toStdString()));
    return world.dump();
}

QString firstProblem(const std::string& world) {
    return QString::fromStdString(compiled(world).problems.at(0).message);
}

/// Counts what scripts and travel write.
struct ChangeCounter final : Observer {
    std::size_t count = 0;
    void facts_changed(std::span<const Change> changes, Page /*owner*/) override { count += changes.size(); }
};

} // namespace

class GroupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAudienceOrASharedRoleTakesSeveralAsAList() {
        const Story story = played(R"j({"audiences": [{"id": "party", "present": "guests", "witnesses": "guests"}],
            "roles": [{"id": "host", "when": "reactor == subject and count(guests) == 1", "effects": "say 'Just us.'"}],
            "opening": "queue @dine(subject = @ann, guests = [@bo])",
            "verbs": [{"id": "dine", "audience": "party", "shared_roles": ["host"], "sockets": [{"id": "guests", "type": "actor", "many": {"min": 1, "max": 3}}]}]})j");
        QCOMPARE(witnesses(story, 1), "ann, bo");
        QCOMPARE(said(story), {"Just us."});
    }

    void membershipCanBeSet() {
        QCOMPARE(said(played(party(
                     "{}", "member(@cy, @crowd) = true; member(@ann, @crowd) = false; member(@hall, @idlers) = true\n"
                           "say '{members(@crowd)}; {members(@idlers)}; {member(@ann, @crowd)}'"))),
                 QStringList{"bo, cy; ann, hall; false"});
    }

    void aGroupNeverContainsItself() {
        QCOMPARE(failures(played(party("{}", "member(@crowd, @crowd) = true"))),
                 QStringList{"This would put crowd inside itself."});
        QCOMPARE(failures(played(party("{}", "member(@crowd, @idlers) = true; member(@idlers, @crowd) = true"))),
                 QStringList{"This would put crowd inside itself."});
        QCOMPARE(firstProblem(R"j({"groups": [{"id": "a", "members": ["b"]}, {"id": "b", "members": ["a"]}]})j"),
                 "This would put “b” inside itself.");
    }

    void anAuthorsOwnMemberKeepsItsMeaning() {
        QCOMPARE(said(played(
                     R"j({"relations": [{"id": "member", "type": "number"}], "groups": [{"id": "g", "members": ["bo"]}],
            "opening": "member(@ann, @bo) = 2; say '{member(@ann, @bo)} {members(@g)}'"})j")),
                 QStringList{"2 Bo"});
    }

    void aGroupFillsASocketAndItsMembersAreOccupied() {
        QCOMPARE(outline(played(party("{}", "queue @address(subject = @cy) after 0; queue @hum(subject = @bo)"))),
                 "0 address(cy, crowd), 3 hum(bo)");
    }

    void aLexiconsVerbSeesItsGroup() {
        QCOMPARE(texts(played(party(R"j({"sip": 1})j"), 1)),
                 QStringList({"ann sips with the crowd.", "bo sips with the crowd."}));
    }

    void aCosmeticLexiconIsPlayedByItsWeightsAndNobodyStandsIdle() {
        const QString events = outline(played(party(R"j({"sip": 3, "hum": 1, "doze": 0})j"), 500));
        QCOMPARE(events.count("sip") + events.count("hum"), 1000);
        QVERIFY2(std::abs(events.count("sip") - 750) < 50, qPrintable(QString::number(events.count("sip"))));
    }

    void aPastimeIsCastFromIdleMembers_data() {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("opening");
        for (const char* verb : {"chat", "nudge"}) {
            QTest::addRow("%s, busy", verb) << verb << "perform @work(subject = @bo)";
            QTest::addRow("%s, with a plan", verb) << verb << "queue @work(subject = @bo) after 0";
            QTest::addRow("%s, unconscious", verb) << verb << "@bo.conscious = false";
            QTest::addRow("%s, on the road", verb) << verb << "perform @depart_for(subject = @bo, destination = @yard)";
        }
    }

    void aPastimeIsCastFromIdleMembers() {
        QFETCH(QString, verb);
        QFETCH(QString, opening);
        const QString weights = QString(R"j({"%1": 1})j").arg(verb);
        QVERIFY(outline(played(party(weights), 1)).startsWith("0 " + verb + "(ann, bo)"));
        const QString events = outline(played(party(weights, opening), 2));
        QVERIFY2(!events.contains(verb), qPrintable(events));
    }

    void aMemberWithAPlanLeavesThePastimeAtOnce_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("event");
        QTest::newRow("subject") << "queue @work(subject = @ann) after 0" << "2 work(ann)";
        QTest::newRow("object") << "queue @work(subject = @bo) after 0" << "2 work(bo)";
        QTest::newRow("journey") << "@bo.target_stage = @yard" << "3 depart_for(bo, yard)";
        QTest::newRow("behaviour") << "queue @recruit(subject = @cy, object = @bo) after 0" << "2 recruit(cy, bo)";
    }

    void aMemberWithAPlanLeavesThePastimeAtOnce() {
        QFETCH(QString, script);
        QFETCH(QString, event);
        for (const char* weights : {R"j({"doze": 1})j", R"j({"chat": 1})j", R"j({"dance": 1})j"}) {
            const QString events = outline(directed(party(weights), {.interventions = {{2, script.toStdString()}}}));
            QVERIFY2(events.contains(event), qPrintable(events));
        }
    }

    void aPrincipalJoinsTheCrowdAndIsCalledBack() {
        const Direction direction{
            .interventions = {{1, "member(@cy, @crowd) = true"},
                              {3, "member(@cy, @crowd) = false; queue @work(subject = @cy) after 0"}}};
        QCOMPARE(outline(directed(party(R"j({"doze": 1})j"), direction, 15)).split(", ").filter("cy"),
                 QStringList({"1 doze(cy)", "3 work(cy)"}));
    }

    void aPastimeDoesNotTakeThePlayersTurn() {
        for (const char* weights : {R"j({"chat": 1})j", R"j({"dance": 1})j"}) {
            const Story story =
                directed(party(weights, "", R"j({"protagonist": "bo", "verbs": [{"id": "hum", "playable": true},
                {"id": "chat", "sockets": [{"id": "object", "type": "actor"}], "occupies_object": true},
                {"id": "dance", "sockets": [{"id": "object", "type": "actor"}], "behaviour": [{"verb": "hum"}, {"verb": "hum"}]}]})j"),
                         {.played = true});
            QVERIFY2(story.question() && story.question()->minute == 0, weights);
        }
    }

    void aCosmeticLexiconNeverChangesAFact() {
        QVERIFY(firstProblem(party(R"j({"twirl": 1})j")).contains("cannot be in a cosmetic lexicon"));
        QVERIFY(rc::check([] {
            Json weights{{"sip", 1}};
            for (const char* verb : {"doze", "chat", "nudge", "dance", "recruit", "address"}) {
                weights[verb] = *rc::gen::element(0, 1, 5);
            }
            const QString more =
                R"j({"groups": [{"id": "crowd", "members": ["ann", "bo", "cy"], "lexicon": "mingling"}]})j";
            Story story = played(party(QString::fromStdString(weights.dump()), "", more), 0,
                                 *rc::gen::arbitrary<std::uint16_t>());
            ChangeCounter changes;
            for (Minute minute = 0; minute < 30; ++minute) {
                story.play_minute(&changes);
                for (const ThingId actor : story.world().actors().ids()) {
                    RC_ASSERT(story.state().facts.free_from(actor) > minute || story.state().held.contains(actor) ||
                              story.state().facts.free_from(actor) == minute);
                }
            }
            RC_ASSERT(!story.is_over() && changes.count == 0U);
        }));
    }
};

const Suite suite("groups_test", Suite::of<GroupsTest>);

} // namespace groups_test

#include "groups_test.moc"
