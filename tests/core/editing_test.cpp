#include "core/editing/changes.h"
#include "core/editing/renaming.h"
#include "core/editing/sheet.h"
#include "core/world/file/world_writer.h"
#include "core/world/kinds/catalogue.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTest>

#include <rapidcheck.h>

namespace editing_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

using Kind = Operation::Kind;

Json edited(Json json, const Edit& edit) { return apply_edit(json, edit) ? json : Json("refused"); }

QString dumped(const Json& json, const Pointer& pointer = "") {
    return QString::fromStdString(value_at(json, pointer).dump());
}

Json renamed(const Json& json, const Pointer& pointer, const std::string& id) {
    return edited(json, rename(json, survey(json), {{pointer, id}}));
}

/// The pointer of everything that has an id.
void find_definitions(const Json& json, const Pointer& pointer, std::vector<Pointer>& found) {
    if (json.is_object() && json.contains("id") && shape_at(pointer) != nullptr) {
        found.push_back(pointer);
    }
    if (json.is_structured()) {
        for (const auto& item : json.items()) {
            find_definitions(item.value(), pointer / item.key(), found);
        }
    }
}

/// Who did what to whom, where and when, by places in the world's tables, which no id affects.
std::string plot(const Json& json, std::uint64_t seed) {
    const Compiled result = compile(json);
    if (!result.world) {
        return result.problems[0].pointer.text() + " " + result.problems[0].message;
    }
    Story story(result.world, seed);
    story.play_until(30);
    std::string text;
    for (const Page page : story.history().pages()) {
        const Event& event = story.history()[page];
        text += "\n" + std::to_string(event.minute) + " " + std::to_string(event.verb.index) + " " +
                std::to_string(event.stage.index) + (event.failed ? " failed" : "");
        for (const Value& word : story.history().words(page, result.world->verbs[event.verb].sockets.size())) {
            text += " " + std::to_string(word.index());
        }
    }
    return text;
}

bool is_free_of_luck(const Json& json) {
    const std::string first = plot(json, 1);
    return std::ranges::all_of(std::views::iota(2, 24), [&](int seed) { return plot(json, seed) == first; });
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRuleMayTakeTheNameOfAFunctionThatNoScriptCalls() {
        const Json world = *document(R"j({"rules": [{"id": "crowd", "value": "count(actors)"}]})j");
        QCOMPARE(refuse_id(world, survey(world), "/rules/0", "sum"), "");
        QCOMPARE(refuse_id(world, survey(world), "/rules/0", "count"), "“count” already has a meaning in scripts.");
    }

    void aWordListDoesNotHideTheKindThatItIsNamedAfter() {
        const auto world =
            document(R"({"roles": [{"id": "host"}], "word_lists": [{"id": "role", "words": [{"id": "hero"}]}]})");
        QCOMPARE(list_definitions(*world, "role").at(0).id, "host");
        QCOMPARE(list_values(*world, "role").at(0).id, "hero");
    }

    void aSearchLeavesPortraitsOut() {
        QVERIFY(mentions_words(Json{{"notes", "Her image"}}, "image"));
        QVERIFY(!mentions_words(Json{{"portrait", "data:image/png;base64,AAAA"}}, "image"));
    }

    void anEditMakesMissingParentsAndItsInverseTakesThemAway() {
        Json json = Json::object();
        const auto inverse = apply_edit(json, {{Kind::set, "/a/b/c", 1}, {Kind::insert, "/a/list/0", 2}});
        QCOMPARE(dumped(json), R"({"a":{"b":{"c":1},"list":[2]}})");
        QCOMPARE(dumped(edited(json, *inverse)), "{}");
    }

    void anEditThatDoesNotFitChangesNothing() {
        Json json = {{"a", {1, 2}}};
        QVERIFY(!apply_edit(json, {{Kind::erase, "/a/0"}, {Kind::erase, "/a/5"}}));
        QCOMPARE(dumped(json), R"({"a":[1,2]})");
    }

    void anyOperationsUndoneRestoreTheDocumentAndPointersFollow() {
        QVERIFY(rc::check([] {
            const Json start =
                Json::parse(R"({"a": [{"id": 0}, {"id": 1}, {"id": 2, "b": [5, 6]}], "b": {"a": 1, "0": null}})");
            Json json = start;
            std::vector<Edit> inverses;
            for (int step = *rc::gen::inRange(1, 40); step > 0; --step) {
                Operation operation{*rc::gen::element(Kind::set, Kind::insert, Kind::erase, Kind::move, Kind::rekey),
                                    "/a"};
                for (int depth = *rc::gen::inRange(0, 3); depth > 0; --depth) {
                    operation.pointer = operation.pointer / *rc::gen::element<std::string>("a", "b", "0", "1", "2");
                }
                operation.value = operation.kind == Kind::rekey ? Json("b") : Json(*rc::gen::inRange(0, 3));
                const Json before = json;
                if (const auto inverse = apply_edit(json, {operation})) {
                    inverses.push_back(*inverse);
                    const auto now = follow("/a/1", {operation});
                    const bool shifts =
                        before["a"].is_array() && before["a"].size() > 1 && operation.pointer.parent() == "/a";
                    if (shifts && now && operation.kind != Kind::set) {
                        RC_ASSERT(value_at(json, *now) == before["a"][1]);
                    }
                } else {
                    RC_ASSERT(json == before);
                }
                RC_PRE(json.contains("a"));
            }
            for (const Edit& inverse : std::views::reverse(inverses)) {
                RC_ASSERT(apply_edit(json, inverse).has_value());
            }
            RC_ASSERT(json == start);
        }));
    }

    void anyCommandsUndoneRestoreTheWorld() {
        const Json start = *document(contents(sourcePath("tests/cases/harbour.world.json")).toStdString());
        QVERIFY(rc::check([&] {
            Json json = start;
            std::vector<Edit> inverses;
            for (int step = *rc::gen::inRange(1, 12); step > 0; --step) {
                std::vector<Pointer> definitions;
                find_definitions(json, "", definitions);
                const Pointer pointer = *rc::gen::elementOf(definitions);
                const std::vector<Edit> edits{add_definition(json, pointer.parent()),
                                              duplicate_definition(json, pointer),
                                              remove_definition(survey(json), pointer),
                                              rename(json, survey(json), {{pointer, "name_" + std::to_string(step)}}),
                                              move_in_turn_order(json, 0, 2)};
                const auto inverse = apply_edit(json, edits[*rc::gen::inRange<std::size_t>(0, edits.size())]);
                RC_ASSERT(inverse.has_value());
                inverses.push_back(*inverse);
            }
            std::ranges::for_each(std::views::reverse(inverses),
                                  [&](const Edit& inverse) { apply_edit(json, inverse); });
            RC_ASSERT(json == start);
        }));
    }

    void aRenameNeverChangesAStoryWithoutRandomDraws() {
        std::vector<Json> worlds;
        for (const QFileInfo& file : QDir(sourcePath("tests/cases/cycle")).entryInfoList({"*.world.json"})) {
            if (const Json json = *document(contents(file.filePath()).toStdString()); is_free_of_luck(json)) {
                worlds.push_back(json);
            }
        }
        QVERIFY(worlds.size() > 40);
        QVERIFY(rc::check([&] {
            const Json& start = worlds[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, worlds.size()))];
            Json json = start;
            std::vector<Pointer> definitions;
            find_definitions(json, "", definitions);
            for (const Pointer& pointer : definitions) {
                const std::string id =
                    *rc::gen::element<std::string>("a", "zed", "é_1", "now", "object", "min", "x") +
                    *rc::gen::element<std::string>("", std::to_string(std::hash<std::string>()(pointer.text())));
                if (refuse_id(json, survey(json), pointer, id).empty()) {
                    json = renamed(json, pointer, id);
                }
            }
            RC_ASSERT(plot(json, 1) == plot(start, 1));
        }));
    }

    void everyDefinitionOfTheExampleCanBeRenamedWithoutAnError() {
        Json json = *document(contents(sourcePath("resources/examples/harbour.world.json")).toStdString());
        const Survey surveyed = survey(json);
        std::vector<Pointer> definitions;
        find_definitions(json, "", definitions);
        std::map<Pointer, std::string> ids;
        for (const Pointer& pointer : definitions) {
            if (const std::string id = "renamed_" + std::to_string(ids.size());
                refuse_id(json, surveyed, pointer, id).empty()) {
                ids[pointer] = id;
            }
        }
        QVERIFY(ids.size() > 150);
        const Survey after = survey(edited(json, rename(json, surveyed, ids)));
        QVERIFY2(after.problems.empty(), after.problems.empty() ? "" : after.problems[0].message.c_str());
        QCOMPARE(after.uses.size(), surveyed.uses.size());
    }

    void aRenameLeavesTextsCommentsAndOtherMeaningsAlone() {
        Json json = *document("{}");
        json["verbs"][0] = {
            {"id", "go"}, {"text", "ann and {@ann}"}, {"effects", {"let ann = @ann # @ann", "say '@ann {@ann.name}'"}}};
        const Json after = renamed(json, "/actors/0", "anne")["verbs"][0];
        QVERIFY(after["text"] == "ann and {@anne}");
        QVERIFY(after["effects"][0] == "let ann = @anne # @ann");
        QVERIFY(after["effects"][1] == "say '@ann {@anne.name}'");
    }

    void aRenameReachesScriptsThatHaveErrors() {
        const Json json = *document(R"({"traits": [{"id": "temper", "type": "bounded"}],
            "verbs": [{"id": "go", "requires": ["nonsense > subject.temper", "subject.temper > > 1"]}]})");
        QCOMPARE(dumped(renamed(json, "/traits/0", "fire"), "/verbs/0/requires"),
                 R"(["nonsense > subject.fire","subject.fire > > 1"])");
    }

    void anIdThatWouldChangeAMeaningIsRefused() {
        const Json json = *document(R"x({"traits": [{"id": "temper", "type": "bounded"}], "verbs": [
            {"id": "give", "sockets": [{"id": "gift", "type": "prop"}], "requires": ["any(p in props where p == gift)"]},
            {"id": "hit", "audience": "cheek_by_jowl", "sockets": [{"id": "object", "type": "actor"}]}]})x");
        const auto refusal = [&](const Pointer& pointer, const char* id) {
            return QString::fromStdString(refuse_id(json, survey(json), pointer, id));
        };
        QCOMPARE(refusal("/actors/0", "hall"), "Something else is called “hall” already.");
        QCOMPARE(refusal("/verbs/0/sockets/0", "p"), "A script here already uses “p” for something else.");
        QCOMPARE(refusal("/verbs/0/sockets/0", "now"), "“now” already has a meaning in scripts.");
        QCOMPARE(refusal("/traits/0", "gift"), "After a dot, “gift” already means a socket or a built-in field.");
        QVERIFY(refusal("/verbs/1/sockets/0", "victim").contains("object"));
        QCOMPARE(refusal("/verbs/0/sockets/0", "present"), "");
    }

    void deletingTakesWhatOnlyDescribesItAndLeavesTheRestAsErrors() {
        const Json json =
            *document(R"({"groups": [{"id": "rooms", "members": ["yard", "hall"]}], "opening": "@ann.stage = @yard",
            "stages": [{"id": "hall", "exits": [{"to": "yard"}]}, {"id": "yard"}]})");
        const Json after = edited(json, remove_definition(survey(json), "/stages/1"));
        QCOMPARE(dumped(after, "/groups/0/members"), R"(["hall"])");
        QCOMPARE(dumped(after, "/stages/0/exits"), "[]");
        QCOMPARE(compile(after).problems.size(), 1);
        QCOMPARE(compile(after).problems[0].pointer.text(), "/opening");
    }

    void whateverIsAddedOrDuplicatedHasNoErrors() {
        Json json = new_world();
        for (const Field& field : world_shape().fields) {
            if (const Pointer list = Pointer() / field.key; field.holds == Holds::objects) {
                json = edited(json, add_definition(json, list));
                json = list == "/word_lists" ? edited(json, add_definition(json, "/word_lists/0/words")) : json;
                json = edited(json, duplicate_definition(json, list / "0"));
                QVERIFY2(compile(json).world, list.text().c_str());
            }
        }
    }

    void movingAnActorChangesTheTurnOrderAndNobodysColour() {
        const Json json = *document(R"({"actors": [{"id": "a"}, {"id": "b", "priority": 5}, {"id": "c"}]})");
        for (const auto& [from, to, order] :
             {std::tuple(2, 0, "c b a "), std::tuple(0, 2, "a c b "), std::tuple(1, 2, "b c a ")}) {
            const Json after = edited(json, move_in_turn_order(json, from, to));
            const auto world = compile(after).world;
            std::string names;
            for (const ThingId actor : world->actors().ids()) {
                names += world->things[actor].id + " ";
                QCOMPARE(world->things[actor].colour, world->things[actor].id[0] - 'a');
            }
            QCOMPARE(names, order);
        }
    }

    void savingIsCanonicalAndKeepsWhatItDoesNotUnderstand() {
        const Json json = Json::parse(
            R"({"verbs": [{"zzz": {"id": 1}, "duration": 1, "phases": [], "occurs": {"chance": 100}, "id": "go", "prepare": "soon"}],
            "props": [], "version": 1, "format": "dramaturg-world", "protagonist": null})");
        QCOMPARE(QString::fromStdString(write_world(json)), R"({
  "format": "dramaturg-world",
  "version": 1,
  "verbs": [
    {
      "id": "go",
      "prepare": "soon",
      "occurs": {},
      "phases": [],
      "zzz": {
        "id": 1
      }
    }
  ]
}
)");
    }

    void aSavedWorldTellsTheSameStoryAndSavesTheSameAgain() {
        for (const char* const folder : {"tests/cases/cycle", "resources/examples"}) {
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.world.json"})) {
                const std::string original = contents(file.filePath()).toStdString();
                const std::string saved = write_world(Json::parse(original));
                QCOMPARE(jsonLines(played(saved, 60)), jsonLines(played(original, 60)));
                QCOMPARE(write_world(Json::parse(saved)), saved);
            }
        }
    }

    void aTableIsCopiedAndPastedAsASpreadsheetWouldHaveIt() {
        const Json json =
            *document(R"x({"traits": [{"id": "temper", "type": "bounded"}, {"id": "noble", "type": "flag"},
            {"id": "motto", "type": "text", "default": "=SUM(A1)"}, {"id": "home", "type": "stage"}]})x");
        const Sheet sheet(json, "/actors");
        const std::string copied = sheet.copy(json, {0, 0}, {0, 3}, true);
        QCOMPARE(copied, "\ttemper\tnoble\tmotto\thome\nAnn\t0\tfalse\t'=SUM(A1)\t\n");
        QVERIFY(sheet.paste(json, {}, {}, copied)->empty());
        const Json pasted = edited(json, *sheet.paste(json, {}, {}, "-0,5\tTRUE\t\"a\t\"\"b\"\"\"\tYard\r\n"));
        QVERIFY(pasted["actors"][0]["traits"] ==
                Json({{"temper", -0.5}, {"noble", true}, {"motto", "a\t\"b\""}, {"home", "yard"}}));
        const Json by_heading = edited(json, *sheet.paste(json, {}, {}, "Name\tNoble\tTemper\nBo\tyes\t1\n"));
        QCOMPARE(dumped(by_heading, "/actors/1/traits"), R"({"noble":true,"temper":1})");
        QCOMPARE(sheet.paste(json, {}, {}, "0.1\n7\n").error(), "Bo, temper: “7” is not a number from -1 to 1.");
        QVERIFY(
            sheet.paste(json, {1, 0}, {1, 0}, "0.1\n0.2\n").error().starts_with("The table has no place for “0.2”"));
    }

    void aMutualRelationIsOneValueInItsTable() {
        const Json json = *document(R"({"relations": [{"id": "kin", "type": "number", "mutual": true}]})");
        const Sheet sheet(json, "/relations/0");
        const Json once = edited(json, *sheet.paste(json, {0, 1}, {0, 1}, "2"));
        const Json twice = edited(once, *sheet.paste(once, {1, 0}, {1, 0}, "3"));
        QCOMPARE(sheet.copy(twice, {0, 0}, {1, 1}, false), "0\t3\n3\t0\n");
        QVERIFY(compile(twice).world);
    }
};

const Suite suite("editing_test", Suite::of<EditingTest>);

} // namespace editing_test

#include "editing_test.moc"
