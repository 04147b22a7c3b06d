#pragma once

#include "app/worker/worker.h"

/// A job that a test has taken from its worker, so as to decide when it runs and when its result arrives.
struct HeldJob {
    Worker* worker;
    std::shared_ptr<Worker::Task> task;
    /// Throws nothing: a failure is a delivery.
    Worker::Job run;
    /// To be called once, with nothing if the job was not run, and in the order in which the worker got its jobs.
    std::function<void(const Worker::Delivery&)> deliver;

    /// While this is set it gets every job, and no worker runs any.
    static inline std::function<void(HeldJob)> holder;
};
