#include "app/run/scenePresenter.h"

#include "app/theme/naming.h"
#include "core/prose/words.h"
#include "core/reasons/status_words.h"

using namespace dramaturg;

namespace {

QString describeStatuses(const Snapshot& snapshot, ThingId thing) {
    QStringList parts;
    for (const StatusInstance& applied : statusesOf(snapshot, thing)) {
        parts << qt(instance_label(*snapshot.world, applied));
    }
    return parts.join(", ");
}

} // namespace

std::span<const StatusInstance> statusesOf(const Snapshot& snapshot, ThingId thing) {
    const auto found = snapshot.scene.statuses.find(thing);
    return found == snapshot.scene.statuses.end() ? std::span<const StatusInstance>() : found->second;
}

QString describeFigure(const Snapshot& snapshot, const Figure& figure, Page page) {
    const World& world = *snapshot.world;
    QStringList parts{figure.doing ? qt(world.verbs[figure.doing].label()) : QString(), qt(figure.status),
                      describeStatuses(snapshot, figure.actor)};
    if (figure.journey) {
        parts << ScenePresenter::tr("arrives at %1").arg(figure.journey->due);
    }
    if (!figure.carrying.empty()) {
        parts << ScenePresenter::tr("carries %1").arg(qt(list_names(world, figure.carrying)));
    }
    if (page != 0 && snapshot.history.witnessed(figure.actor, page)) {
        parts << ScenePresenter::tr("witnessed p. %1").arg(page);
    }
    if (figure.actor == world.protagonist) {
        parts << ScenePresenter::tr("protagonist");
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString describePlace(const Snapshot& snapshot, const Scene::Place& place) {
    const World& world = *snapshot.world;
    QStringList parts{place.open ? QString() : ScenePresenter::tr("closed"), describeStatuses(snapshot, place.stage),
                      qt(list_names(world, place.props))};
    for (const Exit& exit : world.things[place.stage].exits) {
        const QString way =
            world.player.counts_minutes ? ScenePresenter::tr("%1 min").arg(exit.minutes) : qt(exit.name);
        parts << ScenePresenter::tr("%1 to %2").arg(way, qt(world.things[exit.to].name));
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

void ScenePresenter::present(const Snapshot* snapshot) {
    QList<SceneRow> rows;
    if (snapshot == nullptr) {
        rows_.clear();
        return;
    }
    const World& world = *snapshot->world;
    const auto addFigure = [&](const Figure& figure) {
        const Badge badge = badgeOf(world, figure.actor);
        rows << SceneRow{badge, badge.name, describeFigure(*snapshot, figure, playback()->pageOnStage())};
    };
    const auto addPlace = [&](const Scene::Place& place, const QString& title) {
        rows << SceneRow{{}, title, describePlace(*snapshot, place)};
        for (const ThingId actor : place.actors) {
            addFigure(snapshot->scene.figures[actor.index]);
        }
    };
    for (const Scene::Place& place : snapshot->scene.places | std::views::drop(1)) {
        addPlace(place, titleOf(world, place.stage));
    }
    if (auto travellers = snapshot->scene.figures |
                          std::views::filter([](const Figure& figure) { return figure.journey.has_value(); })) {
        rows << SceneRow{{}, tr("On the way"), {}};
        std::ranges::for_each(travellers, addFigure);
    }
    if (const Scene::Place& nowhere = snapshot->scene.places[0]; !nowhere.actors.empty() || !nowhere.props.empty()) {
        addPlace(nowhere, tr("Offstage"));
    }
    rows_.setRows(rows);
}
