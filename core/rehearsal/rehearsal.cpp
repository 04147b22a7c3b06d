#include "core/rehearsal/rehearsal.h"

#include "core/engine/observer.h"
#include "core/rehearsal/ledger.h"

#include <atomic>

#include <future>
#include <thread>

namespace dramaturg {

unsigned Rehearsal::threads() const {
    const std::uint64_t wanted = jobs != 0 ? jobs : std::thread::hardware_concurrency();
    return static_cast<unsigned>(std::clamp<std::uint64_t>(std::min(wanted, runs), 1, most_jobs));
}

std::shared_ptr<const World> undirected(std::shared_ptr<const World> world) {
    if (!world->is_directed) {
        return world;
    }
    auto plain = std::make_shared<World>(*world);
    plain->is_directed = false;
    return plain;
}

void for_each_seed(const Rehearsal& rehearsal, const RehearsalProgress& progress, const RunOfSeed& run) {
    const std::uint64_t runs = std::min(rehearsal.runs, max_seed - rehearsal.first_seed + 1);
    std::atomic<std::uint64_t> next = 0;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<bool> stopped = false;
    const std::function<bool()> cancelled = [&] {
        if (progress && !progress(done)) {
            stopped = true;
        }
        return stopped.load();
    };
    const auto work = [&](unsigned thread) {
        try {
            for (std::uint64_t place = next++; place < runs && !cancelled(); place = next++) {
                run(thread, rehearsal.first_seed + place, cancelled);
                ++done;
            }
        } catch (...) {
            stopped = true;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (unsigned thread = 1; thread < rehearsal.threads(); ++thread) {
        others.push_back(std::async(std::launch::async, work, thread));
    }
    work(0);
    std::ranges::for_each(others, &std::future<void>::get);
}

Report rehearse(const Rehearsal& rehearsal, const RehearsalProgress& progress) {
    std::vector<std::unique_ptr<Ledger>> ledgers(rehearsal.threads());
    for_each_seed(rehearsal, progress,
                  [&](unsigned thread, std::uint64_t seed, const std::function<bool()>& cancelled) {
                      if (!ledgers[thread]) {
                          ledgers[thread] = std::make_unique<Ledger>(rehearsal);
                      }
                      ledgers[thread]->enter_run(seed, cancelled);
                  });
    Report report = Ledger(rehearsal).report();
    for (const std::unique_ptr<Ledger>& ledger : ledgers) {
        if (ledger) {
            report = merge(std::move(report), ledger->report()).value();
        }
    }
    // A verb that is there for other verbs to use is not missed for never being an event.
    for (const Verb& verb : rehearsal.world->verbs) {
        const bool is_routine =
            verb.is_routine || (!rehearsal.world->player.has_menus && !verb.is_typed && !verb.occurs);
        if (auto& verbs = report.sections["verbs"]; is_routine && verbs[verb.id].times == 0) {
            verbs.erase(verb.id);
        }
    }
    return report;
}

Direction direction_of(const Rehearsal& rehearsal, std::uint64_t seed, const std::function<bool()>& cancelled) {
    struct Scribe final : Observer {
        const World* world = nullptr;
        Direction direction;
        void answered(const Question& question, const Offer& taken) override {
            direction.choices.push_back(to_decision(*world, question, taken));
        }
    } scribe;
    scribe.world = rehearsal.world.get();
    scribe.direction = Direction::anew(rehearsal.played && rehearsal.world->protagonist);
    Story story = rehearsal.story(seed);
    story.cancel_when(cancelled);
    while (scribe.direction.played && !story.is_over() && story.minutes() < rehearsal.minutes &&
           (!cancelled || !cancelled())) {
        story.play_minute(&scribe);
    }
    scribe.direction.steering = story.direction().steering;
    return std::move(scribe.direction);
}

} // namespace dramaturg
