#include "app/session/paneModel.h"

PaneModel::PaneModel(Workshop& workshop, Playback& playback) : workshop_(workshop), playback_(playback) {
    connect(&worker_, &Worker::busyChanged, this, &PaneModel::busyChanged);
    connect(&worker_, &Worker::failed, workshop.prompt(), &Prompt::tellFailure);
}
