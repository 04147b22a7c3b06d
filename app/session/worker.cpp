#include "app/session/worker.h"

Worker::~Worker() {
    cancel();
    pool_.waitForDone();
}

void Worker::submit(const QString& activity, Job job) {
    auto task = std::make_shared<Task>();
    queue_.emplace_back(activity, task);
    pool_.start([this, task, job = std::move(job)] {
        Delivery delivery;
        try {
            delivery = task->cancelled ? nullptr : job(*task);
        } catch (const std::exception& error) {
            delivery = [this, cause = QString::fromUtf8(error.what())] { Q_EMIT failed(cause); };
        }
        QMetaObject::invokeMethod(this, [this, delivery = std::move(delivery)] {
            queue_.removeFirst();
            if (delivery) {
                delivery();
            }
            Q_EMIT busyChanged();
        });
    });
    Q_EMIT busyChanged();
}

void Worker::cancel() {
    for (const auto& [activity, task] : std::as_const(queue_)) {
        task->cancelled = true;
    }
}
