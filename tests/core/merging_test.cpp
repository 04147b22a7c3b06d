#include "core/editing/renaming.h"
#include "core/editing/versions/differences.h"
#include "core/editing/versions/merging.h"
#include "core/editing/versions/places.h"
#include "core/world/file/definition.h"
#include "tests/support/generated.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <rapidcheck.h>

#include <random>

namespace merging_test {

using namespace dramaturg;
using namespace dramaturg::versions;
using namespace dramaturg::testing;

namespace {

Json inn() {
    return *document(R"j({"traits": [{"id": "anger", "type": "number"}],
        "verbs": [{"id": "jeer", "text": ["One.", "Two."], "tags": ["harm"], "requires": ["true", "now > 1"],
                   "sockets": [{"id": "object", "type": "actor"}], "effects": "object.anger += 1",
                   "roles": [{"id": "butt", "options": [{"verb": "sulk"}, {"verb": "nod", "inclination": 1}]}]},
                  {"id": "sulk"}, {"id": "nod"}]})j");
}

Json with(Json world, const Pointer& pointer, std::string_view json) {
    const auto kind = json.empty()     ? Operation::Kind::erase
                      : json[0] == '+' ? Operation::Kind::insert
                                       : Operation::Kind::set;
    apply_edit(world, {{kind, pointer, json.empty() ? Json() : Json::parse(json.substr(json[0] == '+' ? 1 : 0))}})
        .value();
    return world;
}

Json renamed(Json world, const Pointer& pointer, const std::string& id) {
    apply_edit(world, rename(world, survey(world), {{pointer, id}})).value();
    return world;
}

std::string at(const Merged& merged, const Pointer& pointer) { return value_at(merged.world, pointer).dump(); }

std::string conflicts(const Merged& merged) {
    std::string all;
    for (const Conflict& one : merged.conflicts) {
        all += one.place + ": " + one.ours + " / " + one.theirs + ";";
    }
    return all;
}

using Change = std::function<void(Json&)>;

/// One edit to a definition, which is found by its first id in whatever version it is given.
Change changeTo(const std::string& list, const std::string& id, std::uint64_t luck) {
    return [=](Json& world) {
        const std::vector<Json>& all = list_in(world, list);
        const auto place = static_cast<std::size_t>(std::ranges::find(all, id, first_id_of) - all.begin());
        Json& own = world[list][place];
        const std::string mark = std::to_string(luck % 100'000);
        switch (luck % (list == "verbs" ? 7 : 4)) {
        case 0: own["name"] = "Name " + mark; break;
        case 1: world = renamed(world, Pointer() / list / place, id + "_" + mark); break;
        case 2: own["notes"] = mark; break;
        case 3:
            world[list].insert(world[list].begin() + static_cast<int>(place) + 1, Json{{"id", "after_" + id}});
            break;
        case 4: own["tags"].push_back("t" + mark); break;
        case 5: own["abandon_if"] = "@" + text_in(world["actors"][0], "id") + ".conscious"; break;
        default: own["text"] = {"A " + mark, "B"};
        }
    };
}

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsToDifferentDefinitionsGiveWhatOneAuthorWouldHaveHad() {
        QVERIFY(rc::check([] {
            const auto seed = *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, 100'000));
            const Json base = generatedWorld(seed);
            std::array versions{base, base, base};
            std::mt19937_64 luck(seed);
            for (const char* list : {"verbs", "actors", "props", "stages"}) {
                for (const Json& definition : list_in(base, list)) {
                    const std::string id = text_in(definition, "id");
                    if (const auto side = luck() % 3; side < 2 && id != "fate" && !is_travel(id)) {
                        const Change change = changeTo(list, id, luck());
                        change(versions.at(side));
                        change(versions[2]);
                    }
                }
            }
            for (const std::size_t ours : {0, 1}) {
                const Merged merged = merge_worlds(base, versions.at(ours), versions.at(1 - ours));
                RC_ASSERT(conflicts(merged) == "");
                RC_ASSERT(Json::diff(merged.world, as_saved(versions[2])).dump() == "[]");
            }
        }));
    }

    void differentPartsOfOneVerbMerge() {
        Json ours = with(with(inn(), "/verbs/0/text/0", R"("Uno.")"), "/verbs/0/roles/0/options/0/inclination", "5");
        ours = with(with(ours, "/verbs/0/tags/1", R"(+"rude")"), "/verbs/0/text/2", R"(+"Mine.")");
        Json theirs =
            with(with(inn(), "/verbs/0/requires/0", ""), "/verbs/0/roles/0/options/0", R"(+{"inclination": 2})");
        theirs = with(with(theirs, "/verbs/0/tags/1", R"(+"loud")"), "/verbs/0/text/2", R"(+"Yours.")");
        const Merged merged = merge_worlds(inn(), ours, theirs);
        QCOMPARE(conflicts(merged), "");
        QCOMPARE(at(merged, "/verbs/0/text"), R"(["Uno.","Two.","Mine.",{"id":"3_2","text":"Yours."}])");
        QCOMPARE(at(merged, "/verbs/0/tags"), R"(["harm","rude","loud"])");
        QCOMPARE(at(merged, "/verbs/0/requires"), R"(["now > 1"])");
        QCOMPARE(at(merged, "/verbs/0/roles/0/options"),
                 R"([{"inclination":2},{"inclination":5,"verb":"sulk"},{"inclination":1,"verb":"nod"}])");
    }

    void aRenameReachesTheOthersNewUses() {
        const Json theirs =
            with(with(inn(), "/verbs/1/effects", R"("subject.anger = 0")"), "/actors/1/traits/anger", "3");
        const Merged merged = merge_worlds(inn(), renamed(inn(), "/traits/0", "wrath"), theirs);
        QCOMPARE(conflicts(merged), "");
        QCOMPARE(at(merged, "/verbs/1/effects"), R"("subject.wrath = 0")");
        QCOMPARE(at(merged, "/actors/1/traits"), R"({"wrath":3})");
    }

    void whatBothHaveChangedIsAsked_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("pair");
        QTest::newRow("a value") << "verb “sulk” › duration: 2 / 3;" << 0;
        QTest::newRow("deleted and changed") << "verb “nod”: (deleted) / id: nod\nduration: 3;" << 1;
        QTest::newRow("deleted and renamed") << "actor “Bo”: id: bob\nname: Bo\nstage: hall / (deleted);" << 2;
        QTest::newRow("renamed") << "verb “mope” › id: mope / pout;" << 3;
        QTest::newRow("a wording") << "verb “jeer” › text › row 2 › text: Dos. / Deux.;" << 4;
        QTest::newRow("an order") << "the order of verbs: sulk\njeer\nnod / jeer\nnod\nsulk;" << 5;
    }
    void whatBothHaveChangedIsAsked() {
        const auto swapped = [](std::size_t place) {
            Json world = inn();
            std::swap(world["verbs"][place], world["verbs"][place + 1]);
            return world;
        };
        const std::vector<std::pair<Json, Json>> pairs{
            {with(inn(), "/verbs/1/duration", "2"), with(inn(), "/verbs/1/duration", "3")},
            {with(inn(), "/verbs/2", ""), with(inn(), "/verbs/2/duration", "3")},
            {renamed(inn(), "/actors/1", "bob"), with(inn(), "/actors/1", "")},
            {renamed(inn(), "/verbs/1", "mope"), renamed(inn(), "/verbs/1", "pout")},
            {with(inn(), "/verbs/0/text/1", R"("Dos.")"), with(inn(), "/verbs/0/text/1", R"("Deux.")")},
            {swapped(0), swapped(1)}};
        QFETCH(int, pair);
        const auto& [ours, theirs] = pairs.at(static_cast<std::size_t>(pair));
        const Merged unanswered = merge_worlds(inn(), ours, theirs);
        QTEST(QString::fromStdString(conflicts(unanswered)), "expected");
        QCOMPARE(unanswered.world.dump(), as_saved(ours).dump());
        QCOMPARE(merge_worlds(inn(), ours, theirs, {{unanswered.conflicts[0].key, Side::theirs}}).world.dump(),
                 as_saved(theirs).dump());
    }

    void twoNewDefinitionsOfOneIdCanBothBeKept() {
        const Json ours = with(inn(), "/verbs/3", R"(+{"id": "bow", "duration": 2})");
        const Json theirs = with(with(inn(), "/verbs/3", R"(+{"id": "bow", "urge": 1})"), "/opening",
                                 R"j("queue @bow(subject = @bo)")j");
        QVERIFY(merge_worlds(inn(), ours, theirs).conflicts.at(0).can_keep_both);
        const Merged merged = merge_worlds(inn(), ours, theirs, {{"/verbs/bow", Side::both}});
        QCOMPARE(at(merged, "/verbs/3") + at(merged, "/verbs/4"),
                 R"({"duration":2,"id":"bow"}{"id":"bow_2","urge":1})");
        QCOMPARE(at(merged, "/opening"), R"j("queue @bow_2(subject = @bo)")j");
    }

    void aNewcomerGivesWayToARename() {
        const Merged merged =
            merge_worlds(inn(), renamed(inn(), "/verbs/1", "cy"), with(inn(), "/actors/2", R"(+{"id": "cy"})"));
        QCOMPARE(merged.remarks.at(0), "Two things were called “cy”, so one actor is now “cy_2”.");
        QVERIFY(compile(merged.world).world);
    }

    void withoutABaseNothingIsDropped() {
        const Merged merged = merge_worlds(Json::object(), with(with(inn(), "/verbs/2", ""), "/identity", R"("a")"),
                                           with(with(inn(), "/verbs/1/duration", "3"), "/identity", R"("b")"));
        QCOMPARE(conflicts(merged), "verb “sulk”: id: sulk / id: sulk\nduration: 3;");
        QCOMPARE(at(merged, "/verbs/2/id") + at(merged, "/identity"), R"("nod""a")");
    }

    void aComparisonNamesARenameOnce() {
        const Json after =
            with(with(with(renamed(inn(), "/traits/0", "wrath"), "/verbs/2", ""), "/verbs/1/playable", "true"), "/idle",
                 "0");
        std::string all;
        for (const Alteration& one : compare_worlds(inn(), after)) {
            all += std::string(name_of(one.kind)) + " " + one.place + ": " + one.before + " / " + one.after + ";";
        }
        QCOMPARE(all, "renamed trait “wrath”: anger / wrath;removed verb “nod”: id: nod / ;changed verb “sulk” › "
                      "playable: no (the default) / yes;");
    }
};

const Suite suite("merging_test", Suite::of<MergingTest>);

} // namespace merging_test

#include "merging_test.moc"
