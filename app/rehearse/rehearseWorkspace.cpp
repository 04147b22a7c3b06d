#include "app/rehearse/rehearseWorkspace.h"

RehearseWorkspace::RehearseWorkspace(Playback& playback, Prompt& prompt, const Editor& editor, Commands& commands,
                                     WorldFile& file, ChoiceMenu& menu, const Preferences& preferences)
    : Workspace(playback, {.name = "rehearse",
                           .title = tr("Rehearse"),
                           .glyph = "bar-chart",
                           .purpose = tr("Play it a thousand times, and see how it tends to go"),
                           .view = "rehearse/RehearseView.qml",
                           .topic = "rehearsal.md"}),
      rehearsal_(playback, prompt, editor, commands, file, menu), approvals_(playback, prompt, editor, file) {
    const auto followLimits = [this, &preferences] { rehearsal_.setLimits(preferences.limits()); };
    followLimits();
    connect(&preferences, &Preferences::limitsChanged, this, followLimits);
    connect(&rehearsal_, &RehearsalModel::viewingWanted, this, &Workspace::viewingWanted);
    connect(&approvals_, &Approvals::viewingWanted, this, &Workspace::viewingWanted);
    connect(&approvals_, &Approvals::savingWanted, this, &Workspace::savingWanted);
}

void RehearseWorkspace::setSource(const Source& source) {
    rehearsal_.setSource(source.runnable);
    approvals_.setSource(source.runnable);
}
