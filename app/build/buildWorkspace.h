#pragma once

#include "app/build/editors/lexiconExchange.h"
#include "app/build/editors/lineList.h"
#include "app/build/problemList.h"
#include "app/build/storySoFar.h"
#include "app/controls/preferences.h"
#include "app/workspace/workspace.h"

/// Where the world is written.
class BuildWorkspace : public Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the workspaces.")
    Q_PROPERTY(StorySoFar* story READ story CONSTANT)
    Q_PROPERTY(ProblemList* problems READ problems CONSTANT)
    Q_PROPERTY(LexiconExchange* exchange READ exchange CONSTANT)

public:
    BuildWorkspace(Playback& playback, Prompt& prompt, Editor& editor, const Document& document, Reviewer& reviewer,
                   Navigation& navigation, Commands& commands, const WorldFile& file, const Preferences& preferences,
                   Languages& languages, ChoiceMenu& menu);

    StorySoFar* story() { return &story_; }
    ProblemList* problems() { return &problems_; }
    LexiconExchange* exchange() { return &exchange_; }

    [[nodiscard]] QString topic() const override;
    [[nodiscard]] bool isWorking() override { return story_.isBusy() || lines_.isBusy(); }
    void provideTo(QQmlEngine& engine) override {
        provide(engine, exchange_);
        provide(engine, lines_);
    }

private:
    const Navigation& navigation_;
    StorySoFar story_;
    ProblemList problems_;
    LexiconExchange exchange_;
    LineList lines_;
};
