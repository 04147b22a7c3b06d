#include "app/story/runPresenter.h"

void RunPresenter::setPlayback(Playback* playback) {
    if (playback_) {
        playback_->disconnect(this);
    }
    playback_ = playback;
    if (playback_) {
        connect(playback_, &Playback::changed, this, &RunPresenter::refresh);
    }
    Q_EMIT playbackChanged();
    refresh();
}

void RunPresenter::refresh() {
    present(playback_ ? playback_->snapshot().get() : nullptr);
    Q_EMIT changed();
}
