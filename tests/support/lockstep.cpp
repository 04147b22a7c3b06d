#include "tests/support/lockstep.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <dlfcn.h>

#include <ctime>

using namespace std::chrono_literals;

namespace {

/// A thread's monotonic clock. It is never behind the system's, by which the kernel ends a timed wait.
struct Clock {
    bool isStopped = false;
    /// While it is stopped: the time, and how far each reading moves it.
    std::chrono::nanoseconds now{};
    std::chrono::nanoseconds tick{};
    /// While it runs.
    std::chrono::nanoseconds lead{};
};

constinit thread_local Clock ownClock;

std::chrono::nanoseconds readClock() { return std::chrono::steady_clock::now().time_since_epoch(); }

void stopClock() {
    // Qt rounds a coarse timer to a fraction of a second, so the time within the second must always be the same.
    ownClock.now = std::chrono::ceil<std::chrono::minutes>(readClock()) + 24h;
    ownClock.isStopped = true;
}

void startClock() {
    ownClock.isStopped = false;
    ownClock.lead += std::max(ownClock.now - readClock(), 0ns);
}

/// A job that works until a deadline gets there after so many looks at the clock.
Worker::Delivery runOnOwnTime(const HeldJob& job) {
    const Clock before = ownClock;
    ownClock.tick = 5ms;
    Worker::Delivery delivery = job.run(*job.task);
    ownClock = before;
    return delivery;
}

/// An event may post others, or start a timer that is due at once.
void handleEvents() {
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace

/// The dynamic linker prefers this to the C library's, for Qt too.
extern "C" int clock_gettime(clockid_t clock_id, timespec* tp) noexcept(noexcept(clock_gettime(clock_id, tp))) {
    static const auto real = reinterpret_cast<int (*)(clockid_t, timespec*)>(dlsym(RTLD_NEXT, "clock_gettime"));
    const int result = real(clock_id, tp);
    if (result == 0 && clock_id == CLOCK_MONOTONIC) {
        const std::chrono::nanoseconds time = ownClock.isStopped
                                                  ? ownClock.now += ownClock.tick
                                                  : (tp->tv_sec * 1s) + (tp->tv_nsec * 1ns) + ownClock.lead;
        *tp = {time / 1s, (time % 1s).count()};
    }
    return result;
}

Lockstep::Lockstep() {
    stopClock();
    HeldJob::holder = [this](HeldJob job) { jobs_.push_back({std::move(job)}); };
}

Lockstep::~Lockstep() {
    finish();
    HeldJob::holder = nullptr;
    startClock();
}

bool Lockstep::isPossible() {
    const Clock before = ownClock;
    const QDeadlineTimer deadline(1h);
    stopClock();
    const bool obeys = deadline.hasExpired();
    ownClock = before;
    return obeys;
}

void Lockstep::pass(std::chrono::milliseconds time) {
    handleEvents();
    ownClock.now += time;
    handleEvents();
}

void Lockstep::work(const std::function<bool()>& takes) {
    QList<const Worker*> running;
    QList<const Worker*> undelivered;
    // Jobs that a delivery submits wait for the next call, as there may be no end of them.
    auto next = jobs_.begin();
    for (std::size_t left = jobs_.size(); left > 0; --left) {
        const auto entry = next++;
        const Worker* worker = entry->job.worker;
        if (entry->stage == Stage::Queued && !running.contains(worker) && takes()) {
            entry->stage = entry->job.task->cancelled ? Stage::Finished : Stage::Started;
        }
        if (entry->stage == Stage::Started && takes()) {
            entry->delivery = runOnOwnTime(entry->job);
            entry->job.run = nullptr;
            entry->stage = Stage::Finished;
        }
        if (entry->stage != Stage::Finished) {
            running << worker;
        }
        if (entry->stage == Stage::Finished && !undelivered.contains(worker) && takes()) {
            entry->job.deliver(entry->delivery);
            jobs_.erase(entry);
        } else {
            undelivered << worker;
        }
    }
}

void Lockstep::finish() {
    do {
        work([] { return true; });
        pass(1ms);
    } while (!jobs_.empty());
}
