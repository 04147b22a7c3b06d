#include "app/files/storyFiles.h"
#include "core/editing/changes.h"
#include "core/editing/renaming.h"
#include "core/formats/report/report_file.h"
#include "core/play/carrying_over.h"
#include "core/scenario/direction_json.h"
#include "core/scenario/scenario.h"
#include "core/world/file/definition.h"
#include "core/world/file/migration.h"
#include "core/world/kinds/catalogue.h"
#include "tests/support/generated.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTest>

#include <sstream>

namespace versions_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

void gatherDefinitions(const Definition& definition, std::vector<Pointer>& pointers) {
    for (const Field& field : definition.shape().fields) {
        if (field.holds == Holds::objects && field.shape->find("id") != nullptr) {
            for (const Definition& child : definition.children(field.key)) {
                pointers.push_back(child.pointer());
                gatherDefinitions(child, pointers);
            }
        }
    }
}

/// With a new id and name for all that the editor would rename.
Json renamedThroughout(Json world, const std::string& prefix) {
    std::vector<Pointer> pointers;
    gatherDefinitions({world, world_shape(), ""}, pointers);
    const Survey surveyed = survey(world);
    std::map<Pointer, std::string> ids;
    for (const Pointer& pointer : pointers) {
        if (const std::string id = prefix + std::to_string(ids.size());
            refuse_id(world, surveyed, pointer, id).empty()) {
            ids[pointer] = id;
        }
    }
    for (const auto& [pointer, id] : ids) {
        apply_edit(world, remember_name(world, pointer, "Name" + id));
        apply_edit(world, {{Operation::Kind::set, pointer / "name", "Name" + id}});
    }
    apply_edit(world, rename(world, survey(world), ids));
    return world;
}

/// A story without its names.
QString plotOf(const Json& world, const Branch& branch, Minute minutes) {
    const Compiled compiled = compile(world);
    if (!compiled.world) {
        return (compiled.problems[0].pointer.text() + ": " + compiled.problems[0].message).c_str();
    }
    Story story(compiled.world, branch.seed, {}, branch.direction);
    story.play_until(minutes);
    QString plot = QString("%1 choices %2:").arg(story.state().choices).arg(story.state().ending_name.c_str());
    for (const Page page : story.history().pages()) {
        const Event& event = story.history()[page];
        plot += QString(" %1.%2").arg(event.minute).arg(event.verb.index);
        for (const Value& word : story.history().words(page, story.world().verbs[event.verb].sockets.size())) {
            plot += QString("/%1").arg(word.is_plain() ? word.index() : 0);
        }
    }
    return plot;
}

Json renamedAt(Json world, const Pointer& pointer, const std::string& id) {
    apply_edit(world, rename(world, survey(world), {{pointer, id}}));
    return world;
}

Json edited(Json world, const char* changes) {
    for (const Json all = Json::parse(changes); const auto& change : all.items()) {
        world[Json::json_pointer(change.key())] = change.value();
    }
    return world;
}

const char* const blabbing = R"j({"opening": "queue @see(subject = @ann) after 0",
    "props": [{"id": "cup"}, {"id": "key", "in_play": false}], "groups": [{"id": "club"}],
    "verbs": [{"id": "see", "audience": "mental_state", "roles": [{"id": "r", "options": [
                  {"verb": "blab", "with": {"object": {"prefer": "if candidate == reactor then 1 else 0"}}}]}]},
              {"id": "blab", "sockets": [{"id": "object", "type": "actor"}]}]})j";

Branch choosing(const QString& verbs, std::optional<std::size_t> parent = std::nullopt) {
    Branch branch{1, {.played = true}, parent};
    for (const QChar verb : verbs) {
        branch.direction.choices.push_back({.verb = QString(verb).toStdString(), .sockets = {}});
    }
    return branch;
}

} // namespace

/// What holds from one version of a world to the next.
class VersionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void renamingChangesNoPlotNoBranchAndNoStoredStory() {
        std::vector<Json> worlds;
        for (const char* const folder : {"resources/examples", "tests/cases/stored"}) {
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.world.json"})) {
                worlds.push_back(*loadWorld(file.filePath()).value());
            }
        }
        std::ranges::transform(std::views::iota(1, 21), std::back_inserter(worlds), generatedWorld);
        for (const Json& world : worlds) {
            const Json once = renamedThroughout(world, "zq");
            const Json twice = renamedThroughout(once, "qz");
            QCOMPARE(plotOf(twice, {7, {}}, 200), plotOf(world, {7, {}}, 200));
            const std::shared_ptr<const World> between = compile(once).world;
            if (!between->protagonist) {
                continue;
            }
            const std::string saved = playAtRandom(once, between, 3, 200, 40).saved;
            const Scenario game = scenarioIn(saved);
            const Branch branch{game.seed, game.direction};
            QCOMPARE(plotOf(twice, carry_over({branch}, once, twice)[0], game.minutes),
                     plotOf(once, branch, game.minutes));
            QCOMPARE(replayDifference(saved, twice), "");
            QCOMPARE(replayDifference(saved, world), "");
        }
    }

    void aWhatIfFollowsARenaming() {
        const Json world =
            *document(R"({"traits": [{"id": "mood", "type": "bounded"}], "relations": [{"id": "trust", "type": "flag"}],
            "phases": [{"id": "night"}], "statuses": [{"id": "fever"}], "patterns": [{"id": "bo", "events": [{"id": "a"}]}],
            "verbs": [{"id": "greet", "sockets": [{"id": "whom", "type": "actor"}, {"id": "words", "type": "text"}]}]})");
        const Json other = renamedThroughout(world, "z");
        const std::string script =
            "if contains(['night'], phase) and not matches(@bo, @bo) { @ann.mood = 1; trust(@ann, @bo) = true }\n"
            "give @fever(to = @bo, until = 'night'); queue @greet(subject = @ann, whom = @bo); say 'ann {@ann} night'";
        const Branch branch{
            1, {true, false, {{.verb = "greet", .sockets = {{"whom", "bo"}, {"words", "bo"}}}}, {{0, script}}}};
        const Branch carried = carry_over({branch}, world, other)[0];
        QCOMPARE(carried.direction.interventions[0].script.c_str(),
                 "if contains(['z11'], phase) and not matches(@z9, @z5) { @z4.z0 = 1; z1(@z4, @z5) = true }\n"
                 "give @z12(to = @z5, until = 'z11'); queue @z6(subject = @z4, z7 = @z5); say 'ann {@z4} night'");
        QVERIFY((carried.direction.choices[0] == Decision{.verb = "z6", .sockets = {{"z7", "z5"}, {"z8", "bo"}}}));
        QVERIFY(carry_over({carried}, other, {})[0] == branch);
    }

    void aPhaseIsRenamedWhereverItIsLookedFor() {
        const Json world = renamedAt(*document(R"j({"phases": [{"id": "night"}],
            "verbs": [{"id": "hum", "requires": ["contains(['noon', 'night'], phase)"]}]})j"),
                                     "/phases/0", "dusk");
        QCOMPARE(world["verbs"][0]["requires"][0].get<std::string>(), "contains(['noon', 'dusk'], phase)");
    }

    void anIdThatWasGivenUpCanBeUsedAgain() {
        const Json world = *document(R"({"verbs": [{"id": "hum", "urge": 1}]})");
        const std::string saved = scenarioText(world, played(world.dump()));
        Json other = renamedAt(world, "/verbs/0", "sing");
        QCOMPARE(renamedAt(other, "/verbs/0", "hum").dump(), world.dump());
        apply_edit(other, add_definition(other, "/verbs", {{"id", "hum"}}));
        apply_edit(other, duplicate_definition(other, "/verbs/0"));
        other["verbs"][1].erase("urge");
        QCOMPARE(first_id_of(other["verbs"][1]) + " " + first_id_of(other["verbs"][2]), "sing_2 hum_2");
        QCOMPARE(replayDifference(saved, other), "");
        other["verbs"][2].erase("first_id");
        QVERIFY(replayDifference(saved, other).startsWith("/verbs/2/id: This began with the same id as /verbs/0"));
    }

    void aReplayIsHeldToAllThatWasRecorded_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("place");
        for (const auto& [changes, place] : std::initializer_list<std::pair<const char*, const char*>>{
                 {R"({"/verbs/0/effects/0": "end_story 'lost'"})", "/state/ending"},
                 {R"({"/opening": "say 'Twice.'"})", "/narration/0"},
                 {R"({"/verbs/0/effects/1": "subject.mood = 0.5"})", "/state/things/ann/traits/mood"},
                 {R"({"/verbs/0/effects/2": "trust(subject, @bo) = false"})", "/state/relations/0"},
                 {R"({"/verbs/0/effects/3": "belief(@bo, subject, @mood) = 0.5"})", "/state/beliefs"},
                 {R"j({"/verbs/0/effects/3": "if subject == @bo { queue @win(subject = @bo) after 9 }"})j",
                  "/state/plans"},
                 {R"({"/patterns/0/events/0/where": "false"})", "/matches/0"},
                 {R"({"/verbs/0/text": "Other words."})", "at page 1"},
                 {R"({"/props": [{"id": "cup"}], "/traits/1": {"id": "age", "type": "number"}, "/actors/0/name": "Anna",
                      "/patterns/1": {"id": "more", "events": [{"id": "a"}]}, "/relations/1": {"id": "kin", "type": "flag"},
                      "/actors/0/relations": {"kin": {"bo": true}}})",
                  ""}}) {
            QTest::newRow(*place != 0 ? place : "what is new") << changes << place;
        }
    }
    void aReplayIsHeldToAllThatWasRecorded() {
        QFETCH(QString, changes);
        QFETCH(QString, place);
        const Json world = *document(R"({"opening": "say 'Once.'", "traits": [{"id": "mood", "type": "bounded"}],
            "relations": [{"id": "trust", "type": "flag"}], "patterns": [{"id": "all", "events": [{"id": "a"}]}],
            "verbs": [{"id": "win", "urge": 1, "effects": ["end_story 'won'", "subject.mood = 0.2", "trust(subject, @bo) = true"]}]})");
        QCOMPARE(replayDifference(scenarioText(world, played(world.dump())), edited(world, qPrintable(changes)))
                     .section(':', 0, 0),
                 place);
    }

    void anOldTextIsTheSameOnlyIfItsNumbersAre_data() {
        QTest::addColumn<QString>("then");
        QTest::addColumn<QString>("now");
        QTest::addColumn<bool>("isSame");
        QTest::newRow("more digits") << "0.30000000000000004" << "0.3" << true;
        QTest::newRow("hexadecimal") << "0x10" << "16" << false;
        QTest::newRow("too large") << "1e999" << "2e999" << false;
    }

    void anOldTextIsTheSameOnlyIfItsNumbersAre() {
        QFETCH(const QString, then);
        QFETCH(const QString, now);
        const QString world(R"j({"verbs": [{"id": "count", "urge": "1", "text": "It is %1 now."}]})j");
        const std::string old = world.arg(then).toStdString();
        Json scenario = Json::parse(scenarioText(*document(old), played(old, 1)));
        scenario["world"]["version"] = 1;
        QTEST(replayDifference(scenario.dump(), *document(world.arg(now).toStdString())).isEmpty(), "isSame");
    }

    void anOptionWithoutFromPassesOverTheReactor() {
        QCOMPARE(outline(played(blabbing)), "0 see(ann), 1 blab(ann, bo)");
        for (const char* const changes :
             {R"({"/verbs/1/distinct": false})", R"({"/verbs/0/roles/0/options/0/with/object/from": "actors"})"}) {
            QCOMPARE(outline(played(edited(Json::parse(blabbing), changes).dump())), "0 see(ann), 1 blab(ann, ann)");
        }
    }

    void aWorldOfVersionOneKeepsItsStory() {
        for (const char* const changes : {"{}", R"({"/verbs/1/sockets/0/type": "thing"})",
                                          R"({"/verbs/1/sockets/1": {"id": "actors", "type": "prop"}})"}) {
            Json world = edited(*document(blabbing), changes);
            world["version"] = 1;
            const std::string before = fingerprint_of(world);
            migrate_world(world);
            QVERIFY2(outline(played(world.dump())).startsWith("0 see(ann), 1 blab(ann, ann"), changes);
            QCOMPARE(world["version"].get<int>(), 4);
            QVERIFY(fingerprint_of(world) != before);
        }
    }

    void anOldWorldsChancesAreRoundedUpInWriting_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("then");
        QTest::addColumn<QString>("now");
        const auto row = [](const char* pointer, const char* then, const char* now) {
            QTest::newRow(then) << pointer << then << now;
        };
        row("/actors/0/wanders", "0.2", "1");
        row("/verbs/0/occurs/chance", "33.3", "34");
        row("/verbs/0/requires", R"j(["chance(0.1)", "chance(5)"])j", R"j(["chance(1)", "chance(5)"])j");
        row("/verbs/0/urge", "\"if chance(now / 3) then 1 else 0 # chance(0.5)\"",
            "\"if chance(-floor(-(now / 3))) then 1 else 0 # chance(0.5)\"");
        row("/verbs/0/urge", R"j("if chance(if now > 3 then 1 else 2 * 3) then 1 else 0")j",
            R"j("if chance(if now > 3 then 1 else 2 * 3) then 1 else 0")j");
        // NOLINTBEGIN(modernize-raw-string-literal): moc takes a "#" in a raw string for a directive.
        row("/verbs/0/effects", "[\"# first\", \"if chance((now)) {\", \" say 'chance(0.5) {chance(0.5)}' }\"]",
            "[\"# first\", \"if chance(-floor(-(now))) {\", \" say 'chance(0.5) {chance(1)}' }\"]");
        // NOLINTEND(modernize-raw-string-literal)
        row("/verbs/0/text", R"j("By chance(0.5), {chance(if chance(0.5) then 1.5 else 2)}.")j",
            R"j("By chance(0.5), {chance(-floor(-(if chance(1) then 1.5 else 2)))}.")j");
    }

    void anOldWorldsChancesAreRoundedUpInWriting() {
        QFETCH(const QString, pointer);
        QFETCH(const QString, then);
        QFETCH(const QString, now);
        const Json::json_pointer place(pointer.toStdString());
        Json world = *document(R"({"version": 3, "verbs": [{"id": "a", "text": ["One.", "Two."]}]})");
        world[place] = Json::parse(then.toStdString());
        Json wanted = world;
        wanted[place] = Json::parse(now.toStdString());
        wanted["version"] = 4;
        migrate_world(world);
        QVERIFY2(world == wanted, world.dump().c_str());
        QVERIFY(compile(world).world != nullptr);
    }

    void anOldWhatIfsChanceIsRoundedUpInWriting() {
        const Branch branch{1, {.interventions = {{0, "if chance(0.5) { say 'x' }"}}}};
        const auto readBack = [&](int version) {
            Json file = Json::parse(branch_file("", {&branch, 1}));
            file["version"] = version;
            std::istringstream input(file.dump());
            return read_branch_file(input).value()[0].direction.interventions[0].script;
        };
        QCOMPARE(readBack(1), "if chance(1) { say 'x' }");
        QCOMPARE(readBack(2), "if chance(0.5) { say 'x' }");

        Json scenario = Json::parse(scenarioText(*document("{}"), directed("{}", branch.direction, 1)));
        for (const int version : {1, 4}) {
            scenario["world"]["version"] = version;
            QCOMPARE(to_scenario(scenario).value().direction.interventions[0].script, readBack(version == 1 ? 1 : 2));
        }
    }

    void twoWindowsKeepEachOthersBranchesAndEachOthersForgetting() {
        const std::vector base{choosing("ab"), choosing("ac", 0), choosing("ad", 0)};
        const std::vector theirs{choosing("abx"), choosing("ad", 0), choosing("ae", 0)};
        const std::vector ours{choosing("aby"), choosing("ac", 0), choosing("af", 0)};
        QVERIFY((merge_branches(base, ours, theirs) ==
                 std::vector{choosing("abx"), choosing("ae", 0), choosing("aby"), choosing("af", 2)}));
        QVERIFY(merge_branches(base, {}, base).empty());
        QVERIFY(merge_branches({}, ours, {}) == ours);
    }
};

const Suite suite("versions_test", Suite::of<VersionsTest>);

} // namespace versions_test

#include "versions_test.moc"
