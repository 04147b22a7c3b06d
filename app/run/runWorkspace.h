#pragma once

#include "app/run/debug/watchModel.h"
#include "app/run/debug/whyNotModel.h"
#include "app/run/instanceModel.h"
#include "app/run/play/branchModel.h"
#include "app/run/play/commandModel.h"
#include "app/run/play/playerModel.h"
#include "app/story/branchStore.h"
#include "app/workspace/workspace.h"

/// Where the story is stepped through, played and explained.
class RunWorkspace : public Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the workspaces.")
    Q_PROPERTY(PlayerModel* player READ player CONSTANT)
    Q_PROPERTY(CommandModel* typing READ typing CONSTANT)
    Q_PROPERTY(BranchModel* branches READ branches CONSTANT)
    Q_PROPERTY(WatchModel* watches READ watches CONSTANT)
    Q_PROPERTY(WhyNotModel* whyNot READ whyNot CONSTANT)
    Q_PROPERTY(InstanceModel* instances READ instances CONSTANT)

public:
    RunWorkspace(Playback& playback, Prompt& prompt, const Editor& editor, Navigation& navigation,
                 const WorldFile& file, ChoiceMenu& menu, const BranchStore& store);

    PlayerModel* player() { return &player_; }
    CommandModel* typing() { return &typing_; }
    BranchModel* branches() { return &branches_; }
    WatchModel* watches() { return &watches_; }
    WhyNotModel* whyNot() { return &whyNot_; }
    InstanceModel* instances() { return &instances_; }

    /// Plays a story as far as a place in it, with the author's panes on show.
    void replay(const Viewing& viewing);

    [[nodiscard]] QString topic() const override { return player_.isPlayed() ? "playing.md" : Workspace::topic(); }
    [[nodiscard]] bool isWorking() override;

Q_SIGNALS:
    /// The author asks how word of the selected event spread.
    void rumourWanted();

private:
    PlayerModel player_;
    CommandModel typing_;
    BranchModel branches_;
    WatchModel watches_;
    WhyNotModel whyNot_;
    InstanceModel instances_;
};
