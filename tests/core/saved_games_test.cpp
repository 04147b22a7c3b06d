#include "core/editing/renaming.h"
#include "core/narration/tellings.h"
#include "core/scenario/saved_game.h"
#include "tests/fuzz/trials.h"
#include "tests/support/generated.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTest>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <random>

namespace saved_games_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

using SharedWorld = std::shared_ptr<const World>;

std::uint64_t anySeed() { return *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, 100'000)); }

Read<Story> load(const std::string& bytes, const SharedWorld& world) {
    return read_saved_game(bytes).and_then([&](const SavedGame& saved) { return resume(saved, world, saved.limits); });
}

Story reloaded(const Story& story, const SharedWorld& world) {
    Read<Story> loaded = load(write_saved_game(story), world);
    if (!loaded) {
        throw std::runtime_error(loaded.error().message());
    }
    return std::move(*loaded);
}

std::string account(const Story& story) {
    std::string offers;
    for (const Offer& offer : story.question() ? story.question()->offers : std::vector<Offer>()) {
        offers += offer.sentence + "|";
    }
    return (jsonLines(story) + said(story) + failures(story)).join('\n').toStdString() + offers + story.standing();
}

/// One thing that a player or a game does. It depends on nothing but the luck and what the story shows.
void move(Story& story, std::mt19937_64& luck) {
    const World& world = story.world();
    const auto anyOf = [&](const auto& all) { return all[static_cast<std::ptrdiff_t>(luck() % std::size(all))]; };
    const auto deed = luck() % 10;
    const ThingId actor = anyOf(world.actors().ids());
    if (story.is_over() && !story.question()) {
        return;
    }
    if (deed == 0) {
        story.call(
            {GameCall::Kind::set, "stays", {{"of", world.things[actor].first_id()}, {"value", luck() % 2 == 0}}});
    } else if (deed <= 2) {
        story.call({deed == 1 ? GameCall::Kind::perform : GameCall::Kind::plan,
                    world.verbs[anyOf(world.verbs.ids())].first_id(),
                    {{"subject", world.things[actor].first_id()}}});
    } else if (const auto asked = story.question();
               asked && asked->takes_command && (deed < 5 || asked->offers.empty())) {
        story.answer(Decision::of_command(asked->minute,
                                          anyOf(std::array{"do1", "do2 cup then again", "look", "take all", "n"})));
        story.play_minute();
    } else if (asked) {
        story.answer(to_decision(world, *asked, asked->offers[luck() % asked->offers.size()]));
        story.play_minute();
    } else {
        story.play_minute();
    }
}

Story begun(const SharedWorld& world, std::uint64_t seed) {
    return {world, seed, {}, Direction::anew(world->protagonist && seed % 3 != 0)};
}

/// Plays a game twice, the second time saving and loading it every so often. Gives what differs.
std::string differenceOfSaving(const SharedWorld& world, std::uint64_t seed, int moves, int gap) {
    Story straight = begun(world, seed);
    Story broken = begun(world, seed);
    std::mt19937_64 luck(seed);
    for (int made = 0; made < moves; ++made) {
        std::mt19937_64 same = luck;
        move(straight, same);
        move(broken, luck);
        if ((made + seed) % gap == 0) {
            broken = reloaded(broken, world);
        }
        if (!broken.misfits().empty()) {
            return broken.misfits()[0].message;
        }
    }
    if (jsonLines(broken) != jsonLines(straight)) {
        return "the history";
    }
    if (account(broken) != account(straight)) {
        return "the state";
    }
    const SavedGame saved = *read_saved_game(write_saved_game(broken));
    if (saved.direction != straight.direction()) {
        return "the choices and calls";
    }
    return direction_from_start(saved, *resume(saved, world, {})) ? "" : "the replay from the start";
}

void editAtRandom(Json& world, std::mt19937_64& luck) {
    Json& verbs = world["verbs"];
    Json& verb = verbs[luck() % verbs.size()];
    switch (luck() % 9) {
    case 0: std::shuffle(verbs.begin(), verbs.end(), luck); break;
    case 1: verbs.insert(verbs.begin(), Json{{"id", "new" + std::to_string(luck() % 1000)}, {"urge", 1}}); break;
    case 2: verbs.erase(luck() % verbs.size()); break;
    case 3: verb["text"] = {"{subject} {hums|sings}.", "Hush."}; break;
    case 4:
        verb.emplace("sockets", Json::array());
        verb["sockets"].insert(verb["sockets"].begin(), Json{{"id", "extra"}, {"type", "prop"}});
        break;
    case 5: verb["sockets"] = Json::array(); break;
    case 6: world["actors"].insert(world["actors"].begin(), Json{{"id", "newcomer"}, {"stage", "hall"}}); break;
    case 7:
        if (Json& things = world[luck() % 2 == 0 ? "props" : "actors"]; things.size() > 1) {
            things.erase(1);
        }
        break;
    default:
        world["traits"] = {{{"id", "luck"}, {"type", "flag"}}, {{"id", "mood"}, {"type", "bounded"}, {"default", 0.7}}};
        world["actors"].back()["stage"] = "yard";
    }
}

/// Witnesses are listed in the present order of the actors.
Json eventsOf(const Story& story) {
    Json events = Json::array();
    for (const QString& line : jsonLines(story)) {
        Json& witnesses = events.emplace_back(Json::parse(line.toStdString()))["witnesses"];
        std::ranges::sort(witnesses.get_ref<Json::array_t&>(), {}, [](const Json& id) { return id.dump(); });
    }
    return events;
}

Story patched(std::string_view before, Minute minutes, const char* patch, const Direction& direction = {}) {
    const Compiled after = compile(document(before)->patch(Json::parse(patch)));
    if (!after.world) {
        throw std::runtime_error(after.problems[0].message);
    }
    return reloaded(directed(before, direction, minutes), after.world);
}

QString misfits(const Story& story) {
    QStringList all;
    std::ranges::for_each(story.misfits(),
                          [&](const Misfit& one) { all << QString::fromStdString(one.kind + " " + one.id); });
    return all.join(", ");
}

QString valueOf(const Story& story, const char* trait, const char* thing) {
    const World& world = story.world();
    return QString::fromStdString(
        world.show(story.state().facts.get(world.traits.find(trait), world.things.find(thing))));
}

constexpr std::string_view teasing = R"j({"protagonist": "ann", "player_walks": false,
    "traits": [{"id": "anger", "type": "number"}], "relations": [{"id": "trust", "type": "number", "default": 1}],
    "actors": [{"id": "bo", "stage": "hall"}, {"id": "ann", "stage": "hall"}, {"id": "cy", "stage": "hall"}],
    "opening": "queue @tease(subject = @bo, object = @ann) after 0; queue @yawn(subject = @cy) after 0",
    "verbs": [{"id": "tease", "text": "{subject} teases {object}.", "sockets": [{"id": "object", "type": "actor"}],
               "roles": [{"id": "butt", "when": "reactor == object", "effects": "reactor.anger += 1", "options": [{"verb": "yawn"}, {}]},
                         {"id": "wit", "when": "reactor == subject", "effects": "reactor.anger -= 1"}]},
              {"id": "yawn", "text": "{subject} yawns {trust(subject, @bo)}."}]})j";

} // namespace

class SavedGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGeneratedWorldGoesOnAsIfItHadNeverStopped() {
        QVERIFY(rc::check(
            [] { RC_ASSERT(differenceOfSaving(compile(generatedWorld(anySeed())).world, anySeed(), 40, 3) == ""); }));
    }

    /// Between them they have schemes, behaviours, routes, statuses, days and commands.
    void anExampleGoesOnAsIfItHadNeverStopped_data() {
        QTest::addColumn<QString>("file");
        for (const char* folder : {"resources/examples", "tests/cases/stored", "tests/cases/cycle"}) {
            for (const QFileInfo& file :
                 QDir(sourcePath(folder)).entryInfoList({"*.world.json", "version-1.scenario.json"})) {
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
            }
        }
    }
    void anExampleGoesOnAsIfItHadNeverStopped() {
        QFETCH(QString, file);
        const std::string text = contents(file).toStdString();
        const SharedWorld world =
            compile(file.endsWith("scenario.json") ? *scenarioIn(text).world : Json::parse(text)).world;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            QCOMPARE(differenceOfSaving(world, seed, 90, 2), "");
        }
    }

    void aStoredGameIsAsItsStoryStood() {
        const QFileInfoList files = QDir(sourcePath("tests/cases/stored")).entryInfoList({"*.save"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const SavedGame saved = read_saved_game(contents(file.filePath()).toStdString()).value();
            const Story story = resume(saved, storedWorld(file.baseName().toStdString()), saved.limits).value();
            QVERIFY2(story.misfits().empty() && direction_from_start(saved, story), qPrintable(file.fileName()));
        }
    }

    void noEditChangesThePast() {
        QVERIFY(rc::check([] {
            Json edited = generatedWorld(anySeed());
            Story story = begun(compile(edited).world, anySeed());
            std::mt19937_64 luck(anySeed());
            for (int round = 0; round < 5; ++round) {
                for (int made = 0; made < 8; ++made) {
                    move(story, luck);
                }
                Json next = edited;
                editAtRandom(next, luck);
                if (const SharedWorld world = compile(next).world) {
                    const Json past = eventsOf(story);
                    story = reloaded(story, world);
                    const Json now = eventsOf(story);
                    RC_ASSERT(now.size() >= past.size() && std::equal(past.begin(), past.end(), now.begin()));
                    RC_ASSERT(account(reloaded(story, world)) == account(story));
                    RC_ASSERT(!narration::tell_story(story, {}).empty());
                    edited = next;
                }
            }
            RC_ASSERT(replayDifference(scenarioText(edited,
                                                    [&] {
                                                        Story whole = story.fork();
                                                        whole.play_minute();
                                                        return whole;
                                                    }()),
                                       edited)
                          .toStdString() == "");
        }));
    }

    void renamingAndReorderingChangeNoFuture() {
        QVERIFY(rc::check([] {
            const Json before = generatedWorld(anySeed());
            Json after = before;
            apply_edit(after, rename(after, survey(after),
                                     {{"/verbs/2", "other"}, {"/actors/1", "somebody"}, {"/traits/0", "humour"}}));
            std::swap(after["props"][0], after["props"][1]);
            Story story(compile(before).world, anySeed());
            story.play_until(10);
            Story loaded = reloaded(story, compile(after).world);
            story.play_until(25);
            loaded.play_until(25);
            RC_ASSERT(loaded.misfits().empty());
            RC_ASSERT(outline(loaded).replace("other(", "v2(").replace("somebody", "a1") == outline(story));
        }));
    }

    void otherStartingValuesAreOnlyForWhatIsNew() {
        Story story = patched(teasing, 1, R"([{"op": "add", "path": "/traits/0/default", "value": 9},
            {"op": "add", "path": "/relations/0/default", "value": 5}, {"op": "add", "path": "/actors/2/stage", "value": "yard"},
            {"op": "add", "path": "/actors/1/relations", "value": {"trust": {"bo": 7}}},
            {"op": "add", "path": "/actors/-", "value": {"id": "di", "stage": "hall"}},
            {"op": "add", "path": "/verbs/1/urge", "value": 1}])");
        QCOMPARE(valueOf(story, "anger", "cy") + valueOf(story, "anger", "di") + valueOf(story, "stage", "cy"),
                 "09hall");
        story.play_until(2);
        QCOMPARE(texts(story).mid(2).join(' '), "bo yawns 1. ann yawns 1. cy yawns 1. di yawns 5.");
        QCOMPARE(misfits(story), "");
    }

    void aQuestionIsAskedAgainThoughItsMinuteWouldNowGoOtherwise() {
        Story story = patched(teasing, 1, R"([{"op": "add", "path": "/opening", "value": ""},
            {"op": "add", "path": "/verbs/0/text", "value": "{subject} mocks {object}."}])",
                              {.played = true});
        QCOMPARE(texts(story).join(' '), "bo teases ann.");
        QCOMPARE(story.question()->event, 1);
        story = reloaded(story, story.given_world());
        story.answer(to_decision(story.world(), *story.question(), story.question()->offers[0]));
        story.play_until(2);
        QCOMPARE(outline(story), "0 tease(bo, ann), 0 yawn(cy), 1 yawn(ann)");
        QCOMPARE(valueOf(story, "anger", "ann") + " " + valueOf(story, "anger", "bo"), "1 -1");
    }

    void whatHasGoneStaysInThePastAndIsListed() {
        constexpr std::string_view trip = R"j({"props": [{"id": "key", "owner": "bo", "carried": true}],
            "stages": [{"id": "hall"}, {"id": "yard", "x": 9}, {"id": "attic"}], "statuses": [{"id": "ill"}],
            "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "attic"}],
            "traits": [{"id": "friend", "type": "actor"}, {"id": "age", "type": "number"}],
            "opening": "@ann.friend = @bo; give @ill(to = @ann); queue @wave(subject = @bo); queue @wave(subject = @ann) after 5; queue @depart_for(subject = @ann, destination = @yard)",
            "verbs": [{"id": "wave", "text": "{subject} waves.", "tags": ["kind"]}]})j";
        Story story = patched(trip, 3, R"([{"op": "remove", "path": "/actors/1"}, {"op": "remove", "path": "/stages/1"},
            {"op": "remove", "path": "/statuses"}, {"op": "add", "path": "/props/0", "value": {"id": "key"}}, {"op": "remove", "path": "/props/1"},
            {"op": "add", "path": "/traits/1/type", "value": "text"}, {"op": "add", "path": "/opening", "value": ""},
            {"op": "add", "path": "/verbs", "value": [{"id": "count", "urge": 1, "text": "{count(actors)} in {stages}."}]}])");
        QCOMPARE(misfits(story),
                 "thing bo, thing yard, verb wave, trait friend, trait age, status ill, plan wave, plan arrive_at");
        QCOMPARE(jsonLines(story), jsonLines(played(trip, 3)));
        QCOMPARE(valueOf(story, "stage", "key") + " " + valueOf(story, "friend", "ann"), "attic none");
        story.play_until(4);
        QCOMPARE(texts(story).last(), "1 in hall, attic.");
        QCOMPARE(misfits(reloaded(story, story.given_world())), "");
    }

    void aSchemeGoesOnUnlessItsStepsHaveChanged() {
        constexpr std::string_view plot =
            R"j({"opening": "queue @plot(subject = @ann)", "verbs": [{"id": "one"}, {"id": "two"}],
            "schemes": [{"id": "plot", "steps": [{"verb": "one"}, {"verb": "two", "after": 5}, {"verb": "one"}]}]})j";
        Story kept = patched(plot, 4, R"([{"op": "add", "path": "/schemes/0/steps/2/after", "value": 3},
            {"op": "add", "path": "/verbs/0", "value": {"id": "zero"}}])");
        kept.play_until(20);
        QCOMPARE(outline(kept), "1 one(ann), 6 two(ann), 9 one(ann)");
        Story dropped = patched(plot, 4, R"([{"op": "remove", "path": "/schemes/0/steps/0"}])");
        dropped.play_until(20);
        QCOMPARE(outline(dropped) + "; " + misfits(dropped), "1 one(ann); scheme plot");
    }

    void aPlanKeepsItsUnlessOrIsDropped() {
        constexpr std::string_view wait = R"j({"verbs": [{"id": "go"}],
            "opening": "for a in actors { queue @go(subject = a) after 5 unless a == @bo and now > 3 }"})j";
        Story same =
            patched(wait, 2, R"([{"op": "add", "path": "/verbs/0", "value": {"id": "stay", "effects": "say 'Hm.'"}}])");
        same.play_until(9);
        QCOMPARE(outline(same), "5 go(ann)");
        QCOMPARE(misfits(patched(wait, 2, R"([{"op": "add", "path": "/opening", "value": "say 'Hm.'"}])")), "plan go");
    }

    void theBackstoryIsFoundByItsIds() {
        constexpr std::string_view past = R"j({"verbs": [{"id": "sin"}],
            "backstory": [{"id": "old", "verb": "sin", "with": {"subject": "@bo"}}]})j";
        Story story = patched(
            past, 1,
            R"([{"op": "add", "path": "/backstory/0", "value": {"id": "added", "verb": "sin", "with": {"subject": "@ann"}}},
            {"op": "add", "path": "/verbs/-", "value": {"id": "recall", "urge": 1, "text": "{@old.subject}, {@added == none}"}}])");
        story.play_until(2);
        QCOMPARE(texts(story).last() + "; " + misfits(story), "Bo, true; backstory added");
    }

    void aStoppedStoryStaysSoUntilItsWorldIsMended() {
        constexpr std::string_view runaway =
            R"j({"verbs": [{"id": "loop", "urge": "now", "effects": "perform @loop(subject = subject)"}]})j";
        const Story stopped = played(runaway, 5, 1, {.minute_events = 5});
        QCOMPARE(reloaded(stopped, stopped.given_world()).stop().value().message, stopped.stop().value().message);
        Story mended = reloaded(stopped, compiled(R"({"verbs": [{"id": "loop"}]})").world);
        mended.play_until(5);
        QVERIFY(!mended.stop() && mended.minutes() == 5 && jsonLines(mended) == jsonLines(stopped));
    }

    void everyCutAndEveryChangedByteIsRefused() {
        const Story story = directed(teasing, {.played = true});
        const std::string whole = write_saved_game(story);
        for (std::size_t place = 0; place < whole.size(); ++place) {
            QVERIFY(load(whole.substr(0, place), story.given_world())
                        .error()
                        .cause.starts_with("The saved game is cut off"));
            std::string changed = whole;
            changed[place] ^= 4;
            QVERIFY(!load(changed, story.given_world()));
        }
        QCOMPARE(read_saved_game("dramaturg-saved-game 2 0 0\n").error().cause,
                 "This saved game is of version 2, and this Dramaturg reads version 1.");
        QCOMPARE(load(whole, compiled(R"({"actors": [{"id": "x"}], "stages": []})").world).error().cause,
                 "This was saved in another world.");
    }

    void damageUnderARightChecksumCrashesNothing() {
        std::mt19937_64 luck(1); // NOLINT(bugprone-random-generator-seed)
        int accepted = 0;
        for (const QFileInfo& file : QDir(sourcePath("tests/cases/stored")).entryInfoList({"*.save"})) {
            const std::string whole = contents(file.filePath()).toStdString();
            for (int round = 0; round < 10; ++round) {
                std::string body = whole.substr(whole.find('\n') + 1);
                body[luck() % body.size()] = static_cast<char>(luck() % 8);
                accepted += tryInput("save", body) ? 1 : 0;
            }
        }
        QVERIFY(accepted > 0);
    }
};

const Suite suite("saved_games_test", Suite::of<SavedGamesTest>);

} // namespace saved_games_test

#include "saved_games_test.moc"
