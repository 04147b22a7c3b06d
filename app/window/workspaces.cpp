#include "app/rehearse/rehearseWorkspace.h"
#include "app/sift/siftWorkspace.h"
#include "app/storyboard/storyboardWorkspace.h"
#include "app/window/session.h"

/// In the order of the rail.
void Session::addWorkspaces() {
    add<BuildWorkspace>(prompt_, editor_, document_, reviewer_, navigation_, commands_, file_, preferences_, languages_,
                        menu_);
    add<RunWorkspace>(prompt_, editor_, navigation_, file_, menu_, branchStore_);
    add<SiftWorkspace>(prompt_, editor_, navigation_, commands_, file_, menu_);
    add<RehearseWorkspace>(prompt_, editor_, commands_, file_, menu_, preferences_);
    add<StoryboardWorkspace>(prompt_, editor_, document_, navigation_, file_);

    connect(run(), &RunWorkspace::rumourWanted, find<SiftWorkspace>(), &SiftWorkspace::showRumour);
}

void Session::join(std::unique_ptr<Workspace> made) {
    Workspace* const workspace = workspaces_.emplace_back(std::move(made)).get();
    connect(workspace, &Workspace::switchWanted, this, &Session::switchTo);
    connect(workspace, &Workspace::savingWanted, this, &Session::saveThen);
    connect(workspace, &Workspace::viewingWanted, this,
            [=, this](const Viewing& viewing) { workspace->showsRun() ? replay(viewing) : showInRun(viewing); });
}

QVariantList Session::workspaces() const {
    QVariantList all;
    std::ranges::transform(workspaces_, std::back_inserter(all),
                           [](const auto& workspace) { return QVariant::fromValue(workspace.get()); });
    return all;
}

Workspace* Session::named(const QString& name) const {
    const auto found = std::ranges::find(workspaces_, name, &Workspace::name);
    return workspaces_.at(found - workspaces_.begin()).get();
}

QString Session::shortcutOf(Workspace* workspace) const {
    const auto place = std::ranges::find_if(workspaces_, [=](const auto& one) { return one.get() == workspace; });
    return QString("Ctrl+%1").arg(place - workspaces_.begin() + 1);
}

void Session::setWorkspace(Workspace* workspace) {
    editor_.settle();
    if (!workspace->keepsLog()) {
        closeLog();
    }
    if (!workspace->showsRun()) {
        playback_.pause();
    }
    if (workspace->rerun() >=
        (workspace == workspace_ ? Workspace::Rerun::whenAskedFor : Workspace::Rerun::onEntering)) {
        refreshRun();
    }
    Workspace* const possible = running_ || log_ || !workspace->needsRun() ? workspace : build();
    if (Workspace* const left = std::exchange(workspace_, possible); left != possible) {
        left->setActive(false);
        possible->setActive(true);
        Q_EMIT workspaceChanged();
    }
}

void Session::showInRun(const Viewing& viewing) {
    setWorkspace(run());
    if (playback_.world()) {
        replay(viewing);
        run()->whyNot()->askAboutRun(viewing.missingVerb, viewing.minute);
    }
}

void Session::replay(const Viewing& viewing) {
    refreshRun();
    run()->replay(viewing);
}
