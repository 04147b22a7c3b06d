#include "app/models/scenePresenter.h"

#include "app/models/naming.h"
#include "core/explain/status_words.h"
#include "core/explain/words.h"

using namespace dramaturg;

namespace {

QString describeStatuses(const Moment& moment, ThingId thing) {
    QStringList parts;
    for (const Affix& affix : statusesOf(moment, thing)) {
        parts << qt(instance_label(*moment.world, affix));
    }
    return parts.join(", ");
}

} // namespace

std::span<const Affix> statusesOf(const Moment& moment, ThingId thing) {
    const auto found = moment.scene.statuses.find(thing);
    return found == moment.scene.statuses.end() ? std::span<const Affix>() : found->second;
}

QString describeFigure(const Moment& moment, const Figure& figure, Page page) {
    const World& world = *moment.world;
    QStringList parts{figure.doing ? qt(world.verbs[figure.doing].label()) : QString(), qt(figure.status),
                      describeStatuses(moment, figure.actor)};
    if (figure.journey) {
        parts << ScenePresenter::tr("arrives at %1").arg(figure.journey->due);
    }
    if (!figure.carrying.empty()) {
        parts << ScenePresenter::tr("carries %1").arg(qt(list_names(world, figure.carrying)));
    }
    if (page != 0 && moment.history.witnessed(figure.actor, page)) {
        parts << ScenePresenter::tr("witnessed p. %1").arg(page);
    }
    if (figure.actor == world.protagonist) {
        parts << ScenePresenter::tr("protagonist");
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString describePlace(const Moment& moment, const Scene::Place& place) {
    const World& world = *moment.world;
    QStringList parts{place.open ? QString() : ScenePresenter::tr("closed"), describeStatuses(moment, place.stage),
                      qt(list_names(world, place.props))};
    for (const Exit& exit : world.things[place.stage].exits) {
        const QString way = world.phrasebook.adventure ? qt(exit.name) : ScenePresenter::tr("%1 min").arg(exit.minutes);
        parts << ScenePresenter::tr("%1 to %2").arg(way, qt(world.things[exit.to].name));
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

void ScenePresenter::present(const Moment* moment) {
    QList<SceneRow> rows;
    if (moment == nullptr) {
        rows_.clear();
        return;
    }
    const World& world = *moment->world;
    const auto addFigure = [&](const Figure& figure) {
        const Badge badge = badgeOf(world, figure.actor);
        rows << SceneRow{badge, badge.name, describeFigure(*moment, figure, playback()->pageOnStage())};
    };
    const auto addPlace = [&](const Scene::Place& place, const QString& title) {
        rows << SceneRow{{}, title, describePlace(*moment, place)};
        for (const ThingId actor : place.actors) {
            addFigure(moment->scene.figures[actor.index]);
        }
    };
    for (const Scene::Place& place : moment->scene.places | std::views::drop(1)) {
        addPlace(place, titleOf(world, place.stage));
    }
    if (auto travellers = moment->scene.figures |
                          std::views::filter([](const Figure& figure) { return figure.journey.has_value(); })) {
        rows << SceneRow{{}, tr("On the way"), {}};
        std::ranges::for_each(travellers, addFigure);
    }
    if (const Scene::Place& nowhere = moment->scene.places[0]; !nowhere.actors.empty() || !nowhere.props.empty()) {
        addPlace(nowhere, tr("Offstage"));
    }
    rows_.setRows(rows);
}
