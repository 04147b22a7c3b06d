#include "app/build/editors/exits.h"

#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/engine/travel.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

std::pair<Pointer, Pointer> Exits::wayBack(const Json& exit) const {
    const Pointer stage = find_definition(json(), "stages", text_in(exit, "to"));
    const std::vector<Json>& exits = list_in(value_at(json(), stage), "exits");
    const auto back =
        std::ranges::find(exits, text_in(value(), "id"), [](const Json& other) { return text_in(other, "to"); });
    return {stage, back == exits.end() ? "" : stage / "exits" / static_cast<std::size_t>(back - exits.begin())};
}

void Exits::present() {
    QList<ExitRow> rows;
    for (const Json& exit : list_in(value(), "exits")) {
        rows << ExitRow{qt(at() / "exits" / static_cast<std::size_t>(rows.size())), !wayBack(exit).second.empty()};
    }
    rows_.setRows(rows);
    worldHasExits_ = review().declared->has_exits;
    walks_ = describeWalks();
}

QString Exits::describeWalks() const {
    const World* world = review().world.get();
    if (world == nullptr || world->has_exits) {
        return {};
    }
    const auto stages = world->stages().ids();
    const auto here = std::ranges::find_if(stages, [&](ThingId stage) { return world->things[stage].pointer == at(); });
    if (here == stages.end()) {
        return {};
    }
    std::vector<std::pair<Minute, ThingId>> walks;
    for (const ThingId other : stages) {
        if (other != *here) {
            walks.emplace_back(straight_line(*world, *here, other), other);
        }
    }
    std::ranges::sort(walks);
    constexpr std::size_t mostShown = 12;
    QStringList shown;
    for (const auto& [minutes, stage] : walks | std::views::take(mostShown)) {
        shown << tr("%1 min to %2").arg(minutes).arg(qt(world->things[stage].label()));
    }
    if (walks.size() > mostShown) {
        shown << tr("%1 more").arg(walks.size() - mostShown);
    }
    return shown.join(" · ");
}

void Exits::setGoesBack(int row, bool goesBack) {
    const Json& exit = list_in(value(), "exits").at(row);
    const auto [stage, back] = wayBack(exit);
    if (!stage.empty() && goesBack == back.empty()) {
        Edit edit = goesBack ? join_stages(json(), stage, at(), false) : Edit{{Operation::Kind::erase, back}};
        if (goesBack && !edit.empty() && exit.contains("minutes")) {
            edit[0].value["minutes"] = exit["minutes"];
        }
        editor().apply(edit, tr("Change an exit"));
    }
}

void Exits::offerStage(QQuickItem* anchor) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items;
    for (const Listed& stage : list_definitions(json(), "stage")) {
        if (!stage.pointer.empty() && !join_stages(json(), at(), stage.pointer, false).empty()) {
            items.push_back({{qt(stage.label), {}, {}}, [&editor = editor(), from = at(), to = stage.pointer] {
                                 editor.apply(join_stages(editor.json(), from, to, true), tr("Add an exit"));
                             }});
        }
    }
    items.push_back({{tr("New stage"), {}, "plus"}, [&commands = commands()] { commands.add("/stages"); }});
    menu().offer(anchor, std::move(items));
}
