#include "app/sift/graphPainting.h"
#include "app/sift/siftWorkspace.h"
#include "app/story/timeline.h"
#include "tests/support/author.h"
#include "tests/support/worlds.h"

#include <QPainter>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <random>
#include <sstream>

namespace {

using namespace dramaturg;

/// Twenty people come, go, chat, welcome and attack at random. Each event has up to two recent causes.
std::string townLog(std::int64_t events) {
    std::mt19937 luck(1); // NOLINT(bugprone-random-generator-seed): every run must sift the same log.
    std::string text;
    for (std::int64_t page = 1; page <= events; ++page) {
        const char* const verb =
            std::array{"chat", "chat", "chat", "enter_town", "leave_town", "show_hospitality", "attack"}.at(luck() % 7);
        const auto subject = luck() % 20;
        const auto object = luck() % 20;
        const auto back = static_cast<std::int64_t>(luck() % 20);
        text +=
            fmt::format(
                R"({{"verb": "{}", "subject": "c{}", "sockets": {{"object": "c{}"}}, "tags": ["{}"], "causes": [{}]}})",
                verb, subject, object, verb[0] == 'a' ? "harm" : "mild",
                page > 40 ? fmt::format("{}, {}", page - 1 - back, page - 21 - (back / 2)) : "") +
            '\n';
    }
    return text;
}

void siftLog(benchmark::State& state, const std::string& log, const Json& patterns) {
    const LogStory story = tell_log(read_log(log).value(), patterns);
    while (state.KeepRunning()) {
        Sifter sifter({*story.world, *story.state, &story.notes});
        sifter.advance(story.state->history.size());
        state.counters["matches"] = static_cast<double>(sifter.results()[0].matches.size());
    }
}

void hospitality(benchmark::State& state) {
    siftLog(state, townLog(state.range(0)),
            Json::parse(
                testing::contents(testing::sourcePath("tests/cases/sifting/hospitality.world.json")).toStdString()));
}

/// A million rows as JSON lines, as CSV with dates, and as XML.
void loadLog(benchmark::State& state) {
    constexpr std::int64_t rows = 1'000'000;
    std::string log = std::array{townLog(state.range(0) == 0 ? rows : 0),
                                 std::string("time,verb,subject,object,gold\n"), std::string("<log>")}
                          .at(state.range(0));
    for (std::int64_t row = 0; state.range(0) > 0 && row < rows; ++row) {
        log += state.range(0) == 1
                   ? fmt::format("2026-03-{:02} {:02}:{:02},hit,{},{},{}\n", 1 + (row / 40'000), row / 1700 % 24,
                                 row % 60, row % 997, row % 991, row % 50)
                   : fmt::format(
                         "<event><time>{}</time><verb>hit</verb><subject>{}</subject><object>{}</object></event>\n",
                         row, row % 997, row % 991);
    }
    log += state.range(0) == 2 ? "</log>" : "";
    while (state.KeepRunning()) {
        state.counters["events"] = tell_log(read_log(log).value(), Json::object()).state->history.size();
    }
}

/// Two long chains of causes that never meet.
void causedByWithNoMatch(benchmark::State& state) {
    std::string log;
    for (std::int64_t page = 1; page <= state.range(0); ++page) {
        log += fmt::format(R"({{"verb": "{}", "causes": [{}]}})", page % 2 == 0 ? "a" : "b",
                           page > 2 ? std::to_string(page - 2) : "") +
               '\n';
    }
    siftLog(
        state, log,
        Json::parse(
            R"({"patterns": [{"id": "p", "events": [{"id": "x", "verb": "a"}, {"id": "y", "verb": "b", "caused_by": "x"}]}]})"));
}

/// The town of 100 after a million events, with the whole run in view and then zoomed in by a factor.
void timelineFrame(benchmark::State& state) {
    const Author author;
    author.open(testing::sourcePath("tests/cases/town.world.json"));
    author.playback().goToMinute(9'999);
    author.settle();
    auto* timeline = author.timeline();
    timeline->fit();
    timeline->zoomBy(static_cast<qreal>(state.range(0)));
    timeline->centreOn(5'000);
    QImage frame(timeline->size().toSize(), QImage::Format_ARGB32_Premultiplied);
    while (state.KeepRunning()) {
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        timeline->paint(&painter);
    }
    state.counters["events"] = author.playback().seenPages();
}

/// From asking for it, in a log of 100,000 events, until the window has drawn it.
void graphOf200(benchmark::State& state) {
    const Author author;
    testing::writeFile(author.path("town.jsonl"), QByteArray::fromStdString(townLog(100'000)));
    author.open(author.path("town.jsonl"));
    GraphPresenter& graph = *author.session().find<SiftWorkspace>()->sifter()->graph();
    graph.setDepth(30);
    author.settle();
    for (int page = 50'000; state.KeepRunning(); page += 1000) {
        graph.centreOnPage(page);
        while (graph.worker().isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        benchmark::DoNotOptimize(author.window().grabWindow());
    }
    state.counters["nodes"] = static_cast<double>(graph.layout()->graph.nodes.size());
    state.counters["edges"] = static_cast<double>(graph.layout()->graph.edges.size());
}

} // namespace

BENCHMARK(hospitality)->Arg(100'000)->Arg(1'000'000)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(loadLog)->ArgName("format")->DenseRange(0, 2)->Iterations(3)->Unit(benchmark::kSecond);
BENCHMARK(causedByWithNoMatch)->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(timelineFrame)
    ->RangeMultiplier(4)
    ->Range(1, 64)
    ->DenseRange(128, 768, 64)
    ->Arg(2048)
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(graphOf200)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);
