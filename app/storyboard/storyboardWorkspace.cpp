#include "app/storyboard/storyboardWorkspace.h"

StoryboardWorkspace::StoryboardWorkspace(Playback& playback, Prompt& prompt, Editor& editor, const Document& document,
                                         Navigation& navigation, const WorldFile& file)
    : Workspace(playback, {.name = "storyboard",
                           .title = tr("Storyboard"),
                           .glyph = "film",
                           .purpose = tr("Place the key moments, and have the rest filled in"),
                           .view = "storyboard/StoryboardView.qml",
                           .topic = "planning.md",
                           .rerun = Rerun::whenAskedFor,
                           .showsRun = true,
                           .editsWorld = true}),
      planner_(playback, prompt, editor, document, navigation, file),
      director_(playback, prompt, editor, document, navigation) {
    connect(&planner_, &StoryboardModel::viewingWanted, this, &Workspace::viewingWanted);
    connect(&director_, &DirectorModel::viewingWanted, this, [this](const Viewing& viewing) {
        Q_EMIT viewingWanted(viewing);
        Q_EMIT switchWanted("run");
    });
}

void StoryboardWorkspace::setSource(const Source& source) {
    planner_.setSource(source.runnable, source.limits);
    director_.setSource(source.latest, source.runnable, source.limits);
}

bool StoryboardWorkspace::shows(const dramaturg::Pointer& page) const {
    return page.is_within("/storyboards") || page.is_within("/goals") || page.is_within("/aims");
}
