#include "app/run/runWorkspace.h"

RunWorkspace::RunWorkspace(Playback& playback, Prompt& prompt, const Editor& editor, Navigation& navigation,
                           const WorldFile& file, ChoiceMenu& menu, const BranchStore& store)
    : Workspace(playback, {.name = "run",
                           .title = tr("Run"),
                           .glyph = "play-circle",
                           .purpose = tr("Step through its story, and see why"),
                           .view = "run/RunView.qml",
                           .topic = "window.md#the-transport",
                           .showsRun = true}),
      player_(playback, prompt, editor, navigation), typing_(playback, prompt, file, menu),
      branches_(playback, prompt, editor, menu), watches_(playback, prompt, editor, menu),
      whyNot_(playback, prompt, editor, menu), instances_(playback, prompt, editor, menu) {
    connect(&store, &BranchStore::carryingOver, &watches_, &WatchModel::carryOver);
}

void RunWorkspace::replay(const Viewing& viewing) {
    player_.setBackstage(true);
    playback()->branches().begin(viewing.seed, viewing.direction);
    playback()->replay(viewing.minute, viewing.page);
}

bool RunWorkspace::isWorking() {
    return typing_.isBusy() || branches_.isBusy() || watches_.isBusy() || whyNot_.isBusy() || instances_.isBusy();
}
