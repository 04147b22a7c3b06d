#include "app/build/buildWorkspace.h"

#include "app/theme/naming.h"
#include "core/world/kinds/kind.h"

BuildWorkspace::BuildWorkspace(Playback& playback, Prompt& prompt, Editor& editor, const Document& document,
                               Reviewer& reviewer, Navigation& navigation, Commands& commands, const WorldFile& file,
                               const Preferences& preferences, Languages& languages, ChoiceMenu& menu)
    : Workspace(playback, {.name = "build",
                           .title = tr("Build"),
                           .glyph = "pencil-square",
                           .purpose = tr("Write the world"),
                           .view = "build/BuildView.qml",
                           .topic = "build.md",
                           .rerun = Rerun::never,
                           .editsWorld = true,
                           .keepsLog = true}),
      navigation_(navigation), story_(document, reviewer), problems_(reviewer, commands, story_, playback),
      exchange_(editor, reviewer, navigation, file, prompt),
      lines_(editor, reviewer, navigation, languages, menu, prompt) {
    const auto followRun = [this, &playback, &preferences] {
        story_.setRun(playback.seed().toULongLong(), preferences.limits(), playback.branches().direction());
    };
    followRun();
    connect(&preferences, &Preferences::limitsChanged, this, followRun);
    connect(&playback, &Playback::seedChanged, this, followRun);
    connect(&playback, &Playback::changed, this, followRun);
    connect(&editor, &Editor::opening, &story_, &StorySoFar::reset);
    connect(&story_, &StorySoFar::failed, &prompt, &Prompt::tellFailure);
}

QString BuildWorkspace::topic() const {
    return navigation_.here() == Navigation::linesPage() ? "lines.md"
                                                         : qt(dramaturg::kind_at(navigation_.here()).topic);
}
