#include "app/worker/worker.h"

#include "app/worker/heldJob.h"

Worker::~Worker() {
    cancel();
    pool_.waitForDone();
}

void Worker::submit(const QString& activity, Job job) {
    auto task = std::make_shared<Task>();
    queue_.emplace_back(activity, task);
    Job run = [this, job = std::move(job)](Task& shared) -> Delivery {
        try {
            return job(shared);
        } catch (const std::exception& error) {
            return [this, cause = QString::fromUtf8(error.what())] { Q_EMIT failed(cause); };
        }
    };
    const auto deliver = [this](const Delivery& delivery) {
        queue_.removeFirst();
        if (delivery) {
            delivery();
        }
        Q_EMIT busyChanged();
    };
    if (HeldJob::holder) {
        HeldJob::holder({this, task, std::move(run), deliver});
    } else {
        pool_.start([this, task, deliver, run = std::move(run)] {
            QMetaObject::invokeMethod(
                this, [deliver, delivery = task->cancelled ? nullptr : run(*task)] { deliver(delivery); });
        });
    }
    Q_EMIT busyChanged();
}

void Worker::cancel() {
    for (const auto& [activity, task] : std::as_const(queue_)) {
        task->cancelled = true;
    }
}
