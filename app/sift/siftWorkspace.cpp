#include "app/sift/siftWorkspace.h"

#include "core/editing/story_preview.h"

/// Only patterns are edited here, which leave the story as it is, so the run is not started again for them.
SiftWorkspace::SiftWorkspace(Playback& playback, Prompt& prompt, const Editor& editor, Navigation& navigation,
                             Commands& commands, const WorldFile& file, ChoiceMenu& menu)
    : Workspace(playback, {.name = "sift",
                           .title = tr("Sift"),
                           .glyph = "funnel",
                           .purpose = tr("Find stories in what happened, and trace their causes"),
                           .view = "sift/SiftView.qml",
                           .topic = "sifting.md",
                           .rerun = Rerun::onEntering,
                           .showsRun = true,
                           .editsWorld = true,
                           .keepsLog = true}),
      editor_(editor), navigation_(navigation), sifter_(playback, prompt, editor, navigation, commands, file, menu) {}

void SiftWorkspace::openInRun(int page) {
    Q_EMIT switchWanted("run");
    playback()->goToPage(page);
}

void SiftWorkspace::showRumour() {
    Q_EMIT switchWanted(name());
    sifter_.showRumour(playback()->selectedPage());
}

bool SiftWorkspace::shows(const dramaturg::Pointer& page) const { return page.is_within("/patterns"); }

std::vector<ChoiceMenu::Item> SiftWorkspace::menuItems() {
    return {{{tr("Puzzle chart"), tr("in Sift"), "puzzle"}, [this] {
                 Q_EMIT switchWanted(name());
                 sifter_.graph()->showPuzzle();
             }}};
}

void SiftWorkspace::setActive(bool active) {
    sifter_.setActive(active);
    if (!active) {
        return;
    }
    if (Playback& run = *playback(); !run.isLog() && (!run.isReady() || run.seenPages() == 0) && !run.isSeeking()) {
        run.goToMinute(dramaturg::StoryPreview::most_minutes - 1);
    }
    if (!navigation_.here().is_inside("/patterns") && !dramaturg::list_in(editor_.json(), "patterns").empty()) {
        navigation_.goTo("/patterns/0");
    }
}

void SiftWorkspace::setSource(const Source& source) {
    sifter_.setSource(source.log ? source.latest : source.runnable, source.log, source.limits);
}
