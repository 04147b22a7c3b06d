#pragma once

#include "app/controls/preferences.h"
#include "app/rehearse/approvals.h"
#include "app/rehearse/rehearsalModel.h"
#include "app/workspace/workspace.h"

/// Where the story is played many times over, and held to the stories that the author has approved.
class RehearseWorkspace : public Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the workspaces.")
    Q_PROPERTY(RehearsalModel* rehearsal READ rehearsal CONSTANT)
    Q_PROPERTY(Approvals* approvals READ approvals CONSTANT)

public:
    RehearseWorkspace(Playback& playback, Prompt& prompt, const Editor& editor, Commands& commands, WorldFile& file,
                      ChoiceMenu& menu, const Preferences& preferences);

    RehearsalModel* rehearsal() { return &rehearsal_; }
    Approvals* approvals() { return &approvals_; }

    [[nodiscard]] bool isWorking() override { return rehearsal_.isBusy() || approvals_.isBusy(); }
    void provideTo(QQmlEngine& engine) override { provide(engine, rehearsal_); }
    void setActive(bool active) override { approvals_.setActive(active); }
    void setSource(const Source& source) override;

private:
    RehearsalModel rehearsal_;
    Approvals approvals_;
};
