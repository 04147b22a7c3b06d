#pragma once

#include "app/worker/heldJob.h"

#include <chrono>
#include <list>

/// While one lives, time passes and workers work only when it says so. So what the window does depends on neither the
/// machine's speed nor its load. Nothing on the interface thread may wait meanwhile, as `Author`'s actions do.
class Lockstep {
public:
    Lockstep();
    Lockstep(const Lockstep&) = delete;
    Lockstep& operator=(const Lockstep&) = delete;
    /// Finishes the jobs that are left, and lets the clock run on.
    ~Lockstep();

    /// False on a system where Qt does not read the time through `clock_gettime`.
    [[nodiscard]] static bool isPossible();

    /// Handles the events that are due, and then those that are due after a time. Timers, animations and the drawing
    /// of frames all go by this clock.
    static void pass(std::chrono::milliseconds time);
    /// A job has three steps: it starts, after which it runs even if cancelled; it finishes; its result arrives.
    /// Offers each step that a real worker could take next to `takes`, oldest job first.
    void work(const std::function<bool()>& takes);
    /// Works and lets time pass until no job is left.
    void finish();
    [[nodiscard]] std::size_t outstanding() const { return jobs_.size(); }

private:
    enum class Stage { Queued, Started, Finished };
    struct Entry {
        HeldJob job;
        Stage stage = Stage::Queued;
        Worker::Delivery delivery = nullptr;
    };

    std::list<Entry> jobs_;
};
