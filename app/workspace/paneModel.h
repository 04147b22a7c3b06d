#pragma once

#include "app/controls/prompt.h"
#include "app/story/playback.h"

/// The state behind some panes of the window, with a worker of its own for what takes time.
class PaneModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    PaneModel(Playback& playback, Prompt& prompt);

    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    /// From 0 to 1, or negative if there is no telling.
    Q_INVOKABLE [[nodiscard]] double progress() const { return worker_.progress(); }
    Q_INVOKABLE virtual void stop() { worker_.cancel(); }

Q_SIGNALS:
    void changed();
    void busyChanged();

protected:
    [[nodiscard]] Prompt& prompt() const { return prompt_; }
    [[nodiscard]] Playback& playback() const { return playback_; }
    Worker& worker() { return worker_; }
    /// The snapshot on show, unless it is of a log.
    [[nodiscard]] const dramaturg::Snapshot* snapshot() const {
        return playback_.world() ? playback_.snapshot().get() : nullptr;
    }

private:
    Playback& playback_;
    Prompt& prompt_;
    Worker worker_;
};
