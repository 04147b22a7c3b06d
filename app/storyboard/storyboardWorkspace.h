#pragma once

#include "app/storyboard/directorModel.h"
#include "app/storyboard/storyboardModel.h"
#include "app/workspace/workspace.h"

/// Where key moments are placed, the planner fills in the rest, and the director is given aims.
class StoryboardWorkspace : public Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the workspaces.")
    Q_PROPERTY(StoryboardModel* planner READ planner CONSTANT)
    Q_PROPERTY(DirectorModel* director READ director CONSTANT)

public:
    StoryboardWorkspace(Playback& playback, Prompt& prompt, Editor& editor, const Document& document,
                        Navigation& navigation, const WorldFile& file);

    StoryboardModel* planner() { return &planner_; }
    DirectorModel* director() { return &director_; }

    [[nodiscard]] bool isWorking() override { return planner_.isBusy() || director_.isBusy(); }
    [[nodiscard]] QString topic() const override { return director_.isShown() ? "directing.md" : Workspace::topic(); }
    [[nodiscard]] bool shows(const dramaturg::Pointer& page) const override;
    void setActive(bool active) override { planner_.setActive(active); }
    void setSource(const Source& source) override;

private:
    StoryboardModel planner_;
    DirectorModel director_;
};
