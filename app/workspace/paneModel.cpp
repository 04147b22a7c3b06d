#include "app/workspace/paneModel.h"

PaneModel::PaneModel(Playback& playback, Prompt& prompt) : playback_(playback), prompt_(prompt) {
    connect(&worker_, &Worker::busyChanged, this, &PaneModel::busyChanged);
    connect(&worker_, &Worker::failed, &prompt, &Prompt::tellFailure);
}
