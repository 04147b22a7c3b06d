#pragma once

#include "app/story/playback.h"

/// Turns the playback's snapshot into what one pane shows, each time that it changes.
class RunPresenter : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Playback* playback READ playback WRITE setPlayback NOTIFY playbackChanged)

public:
    using QObject::QObject;

    [[nodiscard]] Playback* playback() const { return playback_; }
    void setPlayback(Playback* playback);

Q_SIGNALS:
    void playbackChanged();
    void changed();

protected:
    /// `snapshot` is null when no world is running.
    virtual void present(const dramaturg::Snapshot* snapshot) = 0;
    void refresh();

private:
    QPointer<Playback> playback_;
};
