#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

/// Runs jobs one after another off the interface thread, and hands each result back on it.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a job shares with the interface while it runs.
    struct Task {
        std::atomic<bool> cancelled = false;
        /// From 0 to 1, or negative if there is no telling.
        std::atomic<double> progress = -1;

        /// For work that tells how many of `all` are done, and asks whether to go on.
        std::function<bool(std::uint64_t)> counting(std::uint64_t all) {
            return [this, all](std::uint64_t done) {
                progress = static_cast<double>(done) / static_cast<double>(all);
                return !cancelled;
            };
        }
    };
    /// Runs on the interface thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(Task&)>;

    Worker() { pool_.setMaxThreadCount(1); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() override;

    /// `activity` says what the job is doing, for when it takes long. A job that is cancelled before it starts does not
    /// run; one that is cancelled later should return soon, and still delivers.
    void submit(const QString& activity, Job job);
    void cancel();
    /// Lets go of something off the interface thread, since a large world or a long run takes a while to free.
    void discard(std::shared_ptr<const void> old) {
        pool_.start([old = std::move(old)] {});
    }
    /// Waits for every job, without delivering.
    void finish() { pool_.waitForDone(); }

    [[nodiscard]] bool isBusy() const { return !queue_.isEmpty(); }
    [[nodiscard]] QString activity() const { return isBusy() ? queue_.first().first : QString(); }
    [[nodiscard]] double progress() const { return isBusy() ? queue_.first().second->progress.load() : -1; }

Q_SIGNALS:
    void busyChanged();
    /// A job threw: the machine ran out of memory, or Dramaturg has a bug.
    void failed(const QString& cause);

private:
    QList<std::pair<QString, std::shared_ptr<Task>>> queue_;
    QThreadPool pool_;
};
