#pragma once

#include "app/storyboard/storyboardModel.h"
#include "app/workspace/workspace.h"

/// Where key moments are placed, and the planner fills in the rest.
class StoryboardWorkspace : public Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the workspaces.")
    Q_PROPERTY(StoryboardModel* planner READ planner CONSTANT)

public:
    StoryboardWorkspace(Playback& playback, Prompt& prompt, Editor& editor, const Document& document,
                        Navigation& navigation, const WorldFile& file);

    StoryboardModel* planner() { return &planner_; }

    [[nodiscard]] bool isWorking() override { return planner_.isBusy(); }
    [[nodiscard]] bool shows(const dramaturg::Pointer& page) const override;
    void setActive(bool active) override { planner_.setActive(active); }
    void setSource(const Source& source) override { planner_.setSource(source.runnable, source.limits); }

private:
    StoryboardModel planner_;
};
