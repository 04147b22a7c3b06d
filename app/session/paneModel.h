#pragma once

#include "app/session/playback.h"
#include "app/workshop/workshop.h"

/// The state behind some panes of the window, with a worker of its own for what takes time.
class PaneModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    PaneModel(Workshop& workshop, Playback& playback);

    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    /// From 0 to 1, or negative if there is no telling.
    Q_INVOKABLE [[nodiscard]] double progress() const { return worker_.progress(); }
    Q_INVOKABLE void stop() { worker_.cancel(); }

Q_SIGNALS:
    void changed();
    void busyChanged();

protected:
    [[nodiscard]] Workshop& workshop() const { return workshop_; }
    [[nodiscard]] Playback& playback() const { return playback_; }
    Worker& worker() { return worker_; }
    /// The snapshot on show, unless it is of a log.
    [[nodiscard]] const dramaturg::Snapshot* snapshot() const {
        return playback_.world() ? playback_.snapshot().get() : nullptr;
    }

private:
    Workshop& workshop_;
    Playback& playback_;
    Worker worker_;
};

/// A place in a story to show in Run.
struct Viewing {
    std::uint64_t seed = 1;
    dramaturg::Direction direction;
    dramaturg::Minute minute = 0;
    dramaturg::Page page = 0;
    /// The id of a verb to ask "why not?" about, if any.
    std::string missingVerb = {};
};
