#include "core/engine/observer.h"
#include "core/explain/command_trial.h"
#include "core/play/recording.h"
#include "core/reasons/verdicts.h"
#include "core/scenario/scenario.h"
#include "tests/support/generated.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <future>
#include <random>

namespace forks_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Everybody has much to remember, and passes old news on.
constexpr std::string_view gossips = R"j({"protagonist": "ann", "memory_half_life": 20,
    "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "yard"}],
    "verbs": [
        {"id": "hum", "urge": "1", "playable": true, "text": "{subject} knows {count(memories(subject))} things."},
        {"id": "write", "urge": "2", "playable": true, "sockets": [{"id": "object", "type": "actor"}], "audience": "mental_state",
         "effects": "for n in [1, 2, 3] { learn(object, pick(history)) }",
         "text": "{subject} knows of {count(memories(subject, @hum))} hums, last {last(memories(subject))}."}]})j";

std::uint64_t anySeed() { return *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, 100'000)); }

std::string account(const Story& story) {
    return jsonLines(story).join('\n').toStdString() + said(story).join('\n').toStdString() +
           outcome_json(story).dump();
}

std::string straightAccount(const Story& story) {
    Story straight = story.afresh();
    straight.play_until(story.minutes());
    return account(straight);
}

void playOn(Story& story, Minute minutes, std::uint64_t seed) {
    std::mt19937_64 luck(seed);
    for (story.play_until(minutes); story.question() && !story.question()->offers.empty(); story.play_until(minutes)) {
        const Question& asked = *story.question();
        story.answer(to_decision(story.world(), asked, asked.offers[luck() % asked.offers.size()]));
    }
}

/// Forks a game several times as it goes, and has each fork choose for itself.
void checkForksOf(const std::shared_ptr<const World>& world, Minute stride) {
    std::vector<Story> stories;
    stories.emplace_back(world, anySeed(), Limits(), Direction{.played = true});
    for (int round = 1; round <= 4; ++round) {
        Story& source = stories[anySeed() % stories.size()];
        source.play_until(source.minutes() + 1);
        stories.push_back(source.fork());
        for (Story& story : stories) {
            playOn(story, round * stride, anySeed());
        }
    }
    for (const Story& story : stories) {
        RC_ASSERT(account(story) == straightAccount(story));
    }
}

class MinuteCounter : public Observer {
public:
    void part_begins(Part part) override { minutes += part == Part::fates_turn ? 1 : 0; }

    int minutes = 0;
};

} // namespace

class ForksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachForkIsTheStoryOfItsOwnChoices() {
        QVERIFY(rc::check([] { checkForksOf(compile(generatedWorld(anySeed())).world, 6); }));
    }

    void whatAForkLearnsOrForgetsStaysInIt() {
        const auto world = compiled(gossips).world;
        QVERIFY(world);
        QVERIFY(rc::check([&] { checkForksOf(world, 12); }));
    }

    void forksPlayOnOtherThreads() {
        Story story = played(gossips, 200);
        std::vector<std::future<std::string>> futures;
        futures.reserve(2);
        for (int thread = 0; thread < 2; ++thread) {
            futures.push_back(std::async(std::launch::async, [fork = story.fork()]() mutable {
                fork.play_until(400);
                return account(fork);
            }));
        }
        story.play_until(400);
        for (std::future<std::string>& future : futures) {
            QVERIFY(future.get() == account(story));
        }
    }

    void aForkOutlivesItsStoryAndItsCancelling() {
        std::optional story = played(gossips, 5);
        story->cancel_when([] { return true; });
        Story fork = story->fork();
        story.reset();
        fork.play_until(10);
        QVERIFY(!fork.stop());
        QCOMPARE(jsonLines(fork), jsonLines(played(gossips, 10)));
    }

    void anAnswerGoesBackOnlyToTheStartOfItsMinute() {
        Story story = directed(gossips, {.played = true}, 1);
        playOn(story, 50, 1);
        story.play_until(51);
        const Question& asked = *story.question();
        story.answer(to_decision(story.world(), asked, asked.offers[0]));
        QCOMPARE(story.minutes(), 50);
        MinuteCounter counter;
        story.play_minute(&counter);
        QCOMPARE(counter.minutes, 1);
        QVERIFY(!story.question());
    }

    void aRecordingForksAtAnEarlierQuestionWithoutMoving() {
        Story game = directed(gossips, {.played = true}, 1);
        playOn(game, 1200, 1);
        Recording recording(game.given_world(), 1, {}, game.direction());
        recording.seek(never);
        const Page pages = recording.story().history().size();
        const auto last = static_cast<std::uint32_t>(game.direction().choices.size());
        for (const std::uint32_t number : {0U, last - 1, last}) {
            Story fork = recording.fork_before_choice(number);
            QCOMPARE(fork.minutes() > 500, number > 0);
            Story straight = game.afresh();
            QVERIFY(play_to_question(fork, number) && play_to_question(straight, number));
            QCOMPARE(jsonLines(fork), jsonLines(straight));
        }
        QCOMPARE(recording.story().history().size(), pages);
    }

    void askingWhyAPlanWaitsLeavesNoTrace() {
        const Story story = played(R"j({"verbs": [{"id": "divide", "requires": ["1 / (now - now) > 0"]}],
            "opening": "queue @divide(subject = @ann)"})j",
                                   3);
        const std::string before = account(story);
        const std::string reason = explain_wait(story.view(), **story.state().plans.of({1}).begin());
        QVERIFY2(reason.ends_with("is a division by zero"), reason.c_str());
        QCOMPARE(story.state().failures.begin()->second.count, 2);
        QVERIFY(account(story) == before);
    }

    void copiesOfAListOfPagesGoTheirOwnWays() {
        QVERIFY(rc::check([] {
            std::mt19937_64 luck(anySeed());
            std::vector<std::pair<PageList, std::set<Page>>> lists(1);
            for (Page newest = 1; newest < 600; ++newest) {
                auto& [list, pages] = lists[luck() % lists.size()];
                const Page old = 1 + (luck() % newest);
                const auto deed = luck() % 100;
                if (deed < 85) {
                    if (const Page page = deed < 40 ? newest : old; pages.insert(page).second) {
                        list.insert(page);
                    }
                } else if (deed < 96) {
                    RC_ASSERT(list.erase(old) == (pages.erase(old) == 1));
                } else if (deed < 99) {
                    list.erase_after(newest - (old / 8));
                    pages.erase(pages.upper_bound(newest - (old / 8)), pages.end());
                } else {
                    lists.emplace_back(PageList(list), std::set(pages));
                }
            }
            for (auto& [list, pages] : lists) {
                std::size_t place = 0;
                RC_ASSERT(std::ranges::all_of(pages, [&, &own = list](Page page) { return own[place++] == page; }));
                RC_ASSERT(std::ranges::equal(list.merged(), pages));
            }
        }));
    }
};

const Suite suite("forks_test", Suite::of<ForksTest>);

} // namespace forks_test

#include "forks_test.moc"
