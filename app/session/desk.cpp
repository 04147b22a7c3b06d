#include "app/session/desk.h"

Desk::Desk(Workshop& workshop, Playback& playback) : workshop_(workshop), playback_(playback) {
    connect(&worker_, &Worker::busyChanged, this, &Desk::busyChanged);
    connect(&worker_, &Worker::failed, workshop.prompt(), &Prompt::tellFailure);
}
