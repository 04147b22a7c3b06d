#pragma once

#include "app/sift/siftModel.h"
#include "app/workspace/workspace.h"

/// Where patterns are looked for in the run or in a log, and causes traced.
class SiftWorkspace : public Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the workspaces.")
    Q_PROPERTY(SiftModel* sifter READ sifter CONSTANT)

public:
    SiftWorkspace(Playback& playback, Prompt& prompt, const Editor& editor, Navigation& navigation, Commands& commands,
                  const WorldFile& file, ChoiceMenu& menu);

    SiftModel* sifter() { return &sifter_; }

    Q_INVOKABLE void openInRun(int page);
    /// Shows in the causal graph how word of the selected event spread.
    Q_INVOKABLE void showRumour();

    [[nodiscard]] bool isWorking() override { return sifter_.isBusy() || sifter_.graph()->worker().isBusy(); }
    [[nodiscard]] bool shows(const dramaturg::Pointer& page) const override;
    std::vector<ChoiceMenu::Item> menuItems() override;
    /// On coming here there is a story to sift, and a pattern open.
    void setActive(bool active) override;
    void setSource(const Source& source) override;
    void dropSource() override { sifter_.setSource(nullptr, nullptr, {}); }

private:
    const Editor& editor_;
    Navigation& navigation_;
    SiftModel sifter_;
};
