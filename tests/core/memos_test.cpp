#include "core/engine/observer.h"
#include "core/rehearsal/rehearsal.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

// The engine skips what it has worked out before, unless an observer wants every test explained. Both ways must tell
// the same story.
namespace memos_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

using Texts = std::vector<std::string>;

std::string anyOf(const Texts& texts) { return *rc::gen::elementOf(texts); }
int anyOf(std::initializer_list<int> numbers) { return *rc::gen::elementOf(std::vector(numbers)); }
bool oneIn(int cases) { return *rc::gen::resize(100, rc::gen::inRange(0, cases)) == 0; }

const char* const setting = R"j({"protagonist": "ann",
 "stages": [{"id": "hall", "exits": [{"to": "yard"}]}, {"id": "yard", "exits": [{"to": "hall"}, {"to": "shed", "when": "world.bell"}]}, {"id": "shed", "exits": [{"to": "yard"}]}],
 "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall", "wanders": 5}, {"id": "cy", "stage": "yard", "lexicon": "habits"}, {"id": "di", "stage": "hall"}],
 "props": [{"id": "cup", "stage": "hall"}, {"id": "key", "owner": "bo"}],
 "traits": [{"id": "bell", "of": "world", "type": "flag"}, {"id": "next", "of": "world", "type": "number"},
   {"id": "mood", "type": "number", "visible": true}, {"id": "anger", "type": "bounded", "fades": 0.1}, {"id": "friend", "type": "actor"}],
 "relations": [{"id": "likes", "from": "actor", "to": "actor", "type": "number"}],
 "rules": [{"id": "is_ready", "parameters": [{"id": "who", "type": "actor"}], "value": "who.mood > 0 and world.bell"}],
 "statuses": [{"id": "fever"}, {"id": "joy"}],
 "groups": [{"id": "club", "members": ["di"]}],
 "lexicons": [{"id": "habits", "verbs": {"v0": 1, "v1": 2}}],
 "patterns": [{"id": "twice", "events": [{"id": "a", "verb": "v0", "cast": {"subject": "x"}}, {"id": "b", "verb": "v1", "cast": {"subject": "x"}}]}]})j";

std::string conditionOn(const Texts& actors) {
    static const Texts all{"world.bell",
                           "not world.bell",
                           "{0}.mood > 0",
                           "{0}.anger > 0.2",
                           "{0}.anger < 0.05",
                           "likes(subject, {0}) > 0",
                           "is_ready({0})",
                           "now > 30",
                           "now >= world.next",
                           "now mod 7 == 0",
                           "now < 20 or now == 45",
                           "chance(30)",
                           "chance(60)",
                           "not any(e in events(@v1) where now - e.minute < 4)",
                           "count(e in memories({0}) where e.subject == subject) mod 3 > 0",
                           "1 / {0}.mood > 0.5",
                           "{0}.stage == @yard",
                           "{0}.friend.mood > 0",
                           "any(a in actors where a.anger > 0.3)",
                           "count(here) > 2",
                           "any(a in here where a.mood > 0)",
                           "@cup.stage == {0}.stage",
                           "@key.owner == {0}",
                           "any(p in props where p.owner == {0})",
                           "belief(subject, {0}, @mood) > 0",
                           "has({0}, @fever)",
                           "count(statuses({0}, @joy)) > 1",
                           "member({0}, @club)",
                           "count(members(@club)) > 1",
                           "count(events(@v0)) > 3",
                           "any(e in events(@v1) where e.subject == {0})",
                           "any(e in memories({0}) where tagged(e, 'odd'))",
                           "count(memories({0}, @v2)) < 2",
                           "knows({0}, last(events(@v0)))",
                           "any(e in recent(3) where e.subject == {0})",
                           "count(history) mod 3 == 0",
                           "salience({0}, last(history)) > 0.4",
                           "matches(@twice, {0})",
                           "any(inscriptions(@cup))",
                           "count(route({0}.stage, @shed)) > 0",
                           "passable(@hall, @yard)",
                           "{0}.conscious",
                           "{0} != @bo"};
    return fmt::format(fmt::runtime(anyOf(all)), anyOf(actors));
}

std::string effectOn(const Texts& actors) {
    static const Texts all{"world.bell = not world.bell",
                           "world.next = now + 9",
                           "{0}.mood += 1",
                           "{0}.mood = 0",
                           "{0}.anger += 0.6",
                           "likes({0}, subject) = 1 - likes({0}, subject)",
                           "{0}.friend = subject",
                           "{0}.stage = pick(stages)",
                           "@di.stage = pick([@hall, @nowhere])",
                           "@di.conscious = not @di.conscious",
                           "@cy.active = not @cy.active",
                           "@di.spying_on = pick([@ann, none])",
                           "@cup.owner = {0}",
                           "@cup.stage = subject.stage",
                           "@key.owner = {0}",
                           "@key.in_play = not @key.in_play",
                           "give @fever(to = {0}, minutes = 4)",
                           "give @joy(to = {0})",
                           "for s in statuses({0}) {{ remove(s) }}",
                           "give @fever(to = {0}); {0}.mood = 1; if chance(50) {{ fail }}",
                           "member({0}, @club) = not member({0}, @club)",
                           "learn(@di, this)",
                           "inscribe(@cup, this)",
                           "belief({0}, subject, @mood) = 1",
                           "passable(@hall, @yard) = chance(70)",
                           "queue @plot(subject = {0})",
                           "learn({0}, claim @v0(subject = @cy))"};
    return fmt::format(fmt::runtime(anyOf(all)), anyOf(actors));
}

Json anySocket() {
    return Json::parse(anyOf(
        Texts{R"j({"id": "item", "type": "prop"})j",
              R"j({"id": "third", "type": "actor", "from": "here", "prefer": "candidate.mood + random()"})j",
              R"j({"id": "told", "type": "event"})j",
              R"j({"id": "told", "type": "event", "prefer": "salience(subject, candidate)"})j",
              R"j({"id": "told", "type": "event", "prefer": "candidate.minute"})j",
              R"j({"id": "told", "type": "event", "from": "select(e in memories(subject) where tagged(e, 'odd'))"})j",
              R"j({"id": "party", "type": "actor", "many": {"max": 2}})j", R"j({"id": "place", "type": "stage"})j"}));
}

Json busyVerb(int place) {
    Json verb{{"id", fmt::format("v{}", place)},
              {"playable", !oneIn(3)},
              {"instant", oneIn(10)},
              {"importance", anyOf({1, 3})},
              {"cooldown", anyOf({0, 5, 20})},
              {"duration", anyOf({1, 1, 3})},
              {"tags", {place % 2 == 0 ? "even" : "odd"}}};
    Texts actors{"subject"};
    Texts audiences{"anybody", "all_involved", "mental_state"};
    if (place > 0 && !oneIn(3)) {
        verb["sockets"].push_back({{"id", "object"}, {"type", "actor"}});
        actors.emplace_back("object");
        audiences.insert(audiences.end(), {"cheek_by_jowl", "subject_and_object_only"});
    }
    if (place > 0 && oneIn(2)) {
        verb["sockets"].push_back(anySocket());
    }
    for (int left = anyOf({0, 1, 1, 2}); left > 0; --left) {
        verb["requires"].push_back(conditionOn(actors));
    }
    if (oneIn(7)) {
        verb["at"] = anyOf(Texts{"@yard", actors.back() + ".stage"});
    }
    if (oneIn(7)) {
        verb["occurs"] = {{"chance", anyOf({100, 40})}};
    }
    if (oneIn(3)) {
        const std::string who = anyOf(Texts{"reactor == " + actors.back(), "@di == reactor", "hearsay", "not hearsay"});
        verb["roles"].push_back(
            {{"id", "moved"}, {"when", who + " and " + conditionOn({"reactor"})}, {"effects", "reactor.mood += 1"}});
    }
    verb["audience"] = anyOf(audiences);
    verb["effects"] = Json::array({effectOn(actors), effectOn(actors)});
    verb["urge"] = anyOf(Texts{"0.2", "0.05", "subject.anger", "subject.mood / 4", "if subject == @bo then 1 else 0",
                               "0.2 * random()", "if " + conditionOn({"subject"}) + " then 0.5 else 0"});
    return verb;
}

/// Its verbs read, and change, one of each thing that a script can.
Json busyWorld() {
    Json world = Json::parse(setting);
    world.update({{"idle", anyOf({0, 0, 1})}, {"memory_half_life", anyOf({0, 6})}});
    for (int place = 0; place < 8; ++place) {
        world["verbs"].push_back(busyVerb(place));
    }
    const auto condition = [] { return conditionOn({"subject"}); };
    world["schemes"].push_back({{"id", "plot"},
                                {"requires", condition()},
                                {"abandon_if", condition() + " and world.bell"},
                                {"steps",
                                 {{{"kind", "wait"}, {"until", condition()}, {"within", anyOf({5, 50})}},
                                  {{"verb", "v1"}, {"within", 9}},
                                  {{"kind", "wait"}, {"minutes", 3}, {"until", condition()}},
                                  {{"verb", "v0"}}}}});
    return world;
}

QStringList playedOn(Story& story, Minute minutes, Observer* observer) {
    while (!story.is_over() && story.minutes() < minutes) {
        story.play_minute(observer);
    }
    QStringList lines = jsonLines(story);
    for (const auto& [script, failure] : story.state().failures) {
        lines << QString("%1 failed %2 times").arg(script.index).arg(failure.count);
    }
    return lines;
}

constexpr std::uint64_t toRefusePassAndNoteCauses = 3;

/// How often the script at a pointer is run in so many minutes.
std::uint64_t callsOf(const char* pointer, std::string_view world, Minute minutes) {
    return rehearse({.world = compiled(world).world, .runs = 1, .minutes = minutes, .profiles = true})
        .section("calls")
        .at(pointer)
        .times;
}

} // namespace

class MemosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUrgeIsNotTriedAgainUntilWhatItReadChanges() {
        const char* const world = R"j({"traits": [{"id": "bell", "of": "world", "type": "flag"}],
            "verbs": [{"id": "pounce", "urge": "if subject == @bo then 1 else 0", "requires": ["world.bell"], "duration": 99},
                      {"id": "ring", "effects": "world.bell = true"}],
            "opening": "queue @ring(subject = @ann) after 50"})j";
        QCOMPARE(outline(played(world, 100)), "50 ring(ann), 50 pounce(bo)");
        QCOMPARE(callsOf("/verbs/0/requires/0", world, 100), toRefusePassAndNoteCauses);
        QCOMPARE(callsOf("/verbs/0/urge", world, 100), 2);
    }

    void aWaitForAMinuteEndsInThatMinute() {
        const char* const world = R"j({"verbs": [{"id": "rise", "urge": "if subject == @bo then 1 else 0",
            "requires": ["now >= 40"], "duration": 99}]})j";
        QCOMPARE(outline(played(world, 100)), "40 rise(bo)");
        QCOMPARE(callsOf("/verbs/0/requires/0", world, 100), toRefusePassAndNoteCauses);
    }

    void anOccurrenceIsNotTriedAgainUntilItCouldHappen() {
        const char* const world =
            R"j({"verbs": [{"id": "dawn", "occurs": {"once": true}, "requires": ["now >= 40"]}]})j";
        QCOMPARE(outline(played(world, 100)), "40 dawn(fate)");
        QCOMPARE(callsOf("/verbs/0/requires/0", world, 100), toRefusePassAndNoteCauses);
    }

    void whatNoLuckCouldBringAboutIsNotRolledForAgain() {
        const char* const world = R"j({"verbs": [{"id": "fly", "urge": 1, "sockets": [{"id": "place", "type": "stage"}],
            "requires": ["chance(50)", "place == subject.stage and place == @yard"]}]})j";
        QVERIFY(callsOf("/verbs/0/requires/0", world, 1000) < 20);
    }

    void aCooldownHoldsWhenManyCastsAreCooling() {
        const Story story = played(
            R"j({"stages": [{"id": "hall"}], "actors": [{"id": "a", "stage": "hall"}, {"id": "b", "stage": "hall"},
            {"id": "c", "stage": "hall"}, {"id": "d", "stage": "hall"}, {"id": "e", "stage": "hall"}, {"id": "f", "stage": "hall"}],
            "verbs": [{"id": "greet", "urge": 1, "cooldown": 50, "sockets": [{"id": "object", "type": "actor"}],
                       "effects": "learn(object, claim @greet(subject = object, object = subject))"}]})j",
            100);
        const auto happened = [&](Page page) { return !story.history()[page].is_claim(); };
        QCOMPARE(std::ranges::count_if(story.history().pages(), happened), 2 * 6 * 5);
    }

    void skippingWhatIsKnownNeverChangesTheStory() {
        QVERIFY(rc::check([] {
            const Rehearsal rehearsal{.world = compiled(busyWorld().dump()).world, .played = oneIn(2)};
            Story quick = rehearsal.story(1);
            Story explained = rehearsal.story(1);
            Observer ofEveryTest;
            RC_ASSERT(playedOn(quick, 100, nullptr) == playedOn(explained, 100, &ofEveryTest));
        }));
    }

    void nothingIsRememberedFromAFutureThatWasLeft() {
        QVERIFY(rc::check([] {
            Story story = played(busyWorld().dump(), anyOf({5, 30}));
            const Checkpoint earlier = story.checkpoint();
            Story fork = story.fork();
            const QStringList whole = playedOn(story, 70, nullptr);
            story.restore(earlier, Historybook(story.history()));
            RC_ASSERT(playedOn(story, 70, nullptr) == whole);
            RC_ASSERT(playedOn(fork, 70, nullptr) == whole);
        }));
    }
};

const Suite suite("memos_test", Suite::of<MemosTest>);

} // namespace memos_test

#include "memos_test.moc"
