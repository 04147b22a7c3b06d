#include "core/world/file/world_writer.h"
#include "tests/support/author.h"
#include "tests/support/worlds.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <QTimer>
#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace {

using namespace dramaturg;

/// 1,000 actors with ten traits, on 100 stages; and 10,000 verbs, each with two conditions, two effects and two roles.
std::string largeWorld() {
    Json world =
        *testing::document(R"({"stages": [], "actors": [], "relations": [{"id": "trust", "type": "bounded"}]})");
    for (int trait = 0; trait < 10; ++trait) {
        world["traits"].push_back({{"id", fmt::format("trait_{}", trait)}, {"type", "bounded"}});
    }
    for (int stage = 0; stage < 100; ++stage) {
        world["stages"].push_back(
            {{"id", fmt::format("stage_{}", stage)}, {"x", stage % 10 * 4}, {"y", stage / 10 * 2}});
    }
    for (int number = 0; number < 1000; ++number) {
        Json actor{{"id", fmt::format("actor_{}", number)}, {"stage", fmt::format("stage_{}", number % 100)}};
        for (int trait = 0; trait < 10; ++trait) {
            actor["traits"][fmt::format("trait_{}", trait)] = (((number * 7) + (trait * 3)) % 19 - 9) / 10.0;
        }
        actor["relations"]["trust"][fmt::format("actor_{}", (number + 100) % 1000)] = 0.5;
        world["actors"].push_back(actor);
    }
    constexpr int verbs = 10'000;
    for (int number = 0; number < verbs; ++number) {
        const auto option = [&](int onwards) {
            return Json{{"verb", fmt::format("verb_{}", ((number * 2) + onwards) % verbs)},
                        {"with", {{"object", "subject"}}},
                        {"inclination", fmt::format("reactor.trait_{}", onwards)}};
        };
        Json verb = Json::parse(R"({"text": "{subject} does a thing to {object}.", "audience": "all_involved",
            "sockets": [{"id": "object", "type": "actor"}],
            "effects": ["object.trait_0 += 0.1", "trust(object, subject) -= 0.1"],
            "roles": [{"id": "victim", "when": "reactor == object"}, {"id": "friend", "when": "trust(reactor, object) > 0.6"}]})");
        verb["id"] = fmt::format("verb_{}", number);
        verb["requires"] = {fmt::format("subject.trait_{} > -0.8", number % 10),
                            "trust(subject, object) < 0.9 or object.trait_1 > 0"};
        verb["roles"][0]["options"] = {option(1), option(2)};
        verb["roles"][1]["options"] = Json::array({option(3)});
        world["verbs"].push_back(verb);
    }
    world["verbs"][0]["urge"] = 1;
    return write_world(world);
}

void spinUntil(const std::function<bool()>& done) {
    while (!done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// The seconds from doing something until `done` holds and the whole window has been drawn.
double secondsTo(const Author& author, const std::function<void()>& action, const std::function<bool()>& done) {
    QElapsedTimer clock;
    clock.start();
    action();
    QCoreApplication::processEvents();
    spinUntil(done);
    benchmark::DoNotOptimize(author.window().grabWindow());
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// From the making of the window, so without the loading of the program and its libraries.
void startToDrawnExample(benchmark::State& state) {
    while (state.KeepRunning()) {
        const Author author;
        author.open(testing::sourcePath("resources/examples/harbour.world.json"));
        benchmark::DoNotOptimize(author.window().grabWindow());
    }
}

/// Also measures the longest that the window has to wait meanwhile.
void exportAndReopen(benchmark::State& state) {
    const Author author;
    Session& session = author.session();
    author.open(testing::sourcePath("tests/cases/town.world.json"));
    author.playback().goToMinute(9'999);
    spinUntil([&] { return !session.isBusy(); });
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    ticks.callOnTimeout([&] { longest = std::max(longest, sinceTick.restart()); });
    const auto time = [&](const char* name, const std::function<void()>& action) {
        longest = 0;
        sinceTick.start();
        state.counters[name + std::string("_s")] = secondsTo(author, action, [&] { return !session.isBusy(); });
        state.counters[name + std::string("_longest_wait_ms")] = static_cast<double>(longest);
    };
    const QString path = author.path("town.scenario.json");
    ticks.start(5);
    while (state.KeepRunning()) {
        time("export", [&] { session.exportTo(path); });
        session.close();
        time("reopen", [&] { session.open(path); });
    }
    state.counters["file_MB"] = static_cast<double>(QFileInfo(path).size()) / 1e6;
}

void openLargeWorld(benchmark::State& state) {
    const Author author;
    author.session().preferences().setOpensInBuild(true);
    const QString path = author.path("large.world.json");
    testing::writeFile(path, QByteArray::fromStdString(largeWorld()));
    while (state.KeepRunning()) {
        state.SetIterationTime(
            secondsTo(author, [&] { author.session().open(path); }, [&] { return author.session().isOpen(); }));
    }
    state.counters["file_MB"] = static_cast<double>(QFileInfo(path).size()) / 1e6;
}

/// Types ten keys a second into a script with pauses in which the checker's results arrive.
void keystrokeInLargeWorld(benchmark::State& state) {
    const Author author;
    author.openWorld(largeWorld());
    author.goTo("verb 2500");
    author.click("script /verbs/2500/requires 1");
    author.press(Qt::Key_End);
    const std::string keys = " or subject.trait_3 > 0.25";
    std::vector<double> times;
    while (state.KeepRunning()) {
        const char key = keys[times.size() % keys.size()];
        times.push_back(secondsTo(author, [&] { QTest::keyClick(&author.window(), key); }, [] { return true; }));
        state.SetIterationTime(times.back());
        QTest::qWait(times.size() % keys.size() == 0 ? 1500 : 100);
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2] * 1000;
    state.counters["95th_percentile_ms"] = times[times.size() * 95 / 100] * 1000;
    state.counters["slowest_ms"] = times.back() * 1000;
}

/// In so many lines: types into the search and takes it out again, and then types into a line.
void keystrokeInLines(benchmark::State& state) {
    Json world = *testing::document("{}");
    for (int line = 0; line < state.range(0); ++line) {
        Json& verb = world["verbs"][static_cast<std::size_t>(line / 20)];
        verb["id"] = fmt::format("verb_{}", line / 20);
        verb["text"].push_back(
            fmt::format("{{subject}} walks along the quay, and {{~counts}} {} boats at anchor.", line));
    }
    world["verbs"][0]["urge"] = 1;
    const Author author;
    author.openWorld(world.dump());
    author.goTo("Lines");
    const auto time = [&](const char* field, const std::string& keys, const std::string& name) {
        author.click(field);
        std::vector<double> times;
        for (const char key : fmt::format("{0}{0}{0}", keys)) {
            times.push_back(1000 *
                            secondsTo(author, [&] { QTest::keyClick(&author.window(), key); }, [] { return true; }));
            QTest::qWait(times.size() % keys.size() == 0 ? 1500 : 100);
        }
        std::ranges::sort(times);
        state.counters[name + "_median_ms"] = times[times.size() / 2];
        state.counters[name + "_95th_ms"] = times[times.size() * 95 / 100];
    };
    while (state.KeepRunning()) {
        time("findLines", "quay, and {~counts} 12" + std::string(22, '\b'), "search");
        time("words verb_0/text/1", " and some more words", "edit");
    }
}

/// Each key changes the first line of the story.
void editToStoryInExample(benchmark::State& state) {
    const Author author;
    author.click("example");
    author.goTo("conspire with");
    author.click("reword");
    int tellings = 0;
    const auto counting = QObject::connect(author.session().build()->story(), &StorySoFar::told, [&] { ++tellings; });
    while (state.KeepRunning()) {
        const int before = tellings;
        state.SetIterationTime(
            secondsTo(author, [&] { QTest::keyClick(&author.window(), 'a'); }, [&] { return tellings > before; }));
        QTest::qWait(100);
    }
    QObject::disconnect(counting);
}

} // namespace

BENCHMARK(startToDrawnExample)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(exportAndReopen)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(openLargeWorld)
    ->Iterations(1)
    ->Repetitions(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond)
    ->DisplayAggregatesOnly();
BENCHMARK(keystrokeInLargeWorld)->Iterations(104)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(keystrokeInLines)->Arg(20'000)->Arg(199'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(editToStoryInExample)->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
