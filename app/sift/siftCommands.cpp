#include "app/sift/siftModel.h"
#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/editing/foreign_verbs.h"
#include "core/sift/new_patterns.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

void SiftModel::offerReader(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const QString& name, const std::string& id) {
        items.push_back({{label, {}, {}}, [=, this] {
                             source_.reader = id;
                             readerName_ = name;
                             Q_EMIT optionsChanged();
                         }});
    };
    add(tr("the whole history"), {}, "");
    if (const auto& snapshot = playback().snapshot()) {
        for (const ThingId actor : snapshot->world->actors().ids()) {
            const QString name = qt(snapshot->world->things[actor].name);
            add(tr("what %1 knows").arg(name), name, snapshot->world->things[actor].id);
        }
    }
    menu_.offer(anchor, std::move(items));
}

void SiftModel::offerNewPattern(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items{{{tr("An empty pattern"), {}, "plus"}, [this] { commands_.add("/patterns"); }}};
    for (const Json& stock : stock_patterns()) {
        items.push_back({{qt(capitalised(label_of(stock))), qt(text_in(stock, "notes")), "funnel"},
                         [this, &stock] { addStock(stock); }});
    }
    menu_.offer(anchor, std::move(items));
}

/// One that is made of another brings that too, unless the world has it as it is in the library.
void SiftModel::addStock(const Json& pattern) {
    Json copy = pattern;
    std::map<std::string, std::string> added;
    for (Json& step : copy["events"]) {
        const std::string id = text_in(step, "pattern");
        const auto inner =
            std::ranges::find(stock_patterns(), id, [](const Json& stock) { return text_in(stock, "id"); });
        if (inner == stock_patterns().end() || std::ranges::count(list_in(editor_.json(), "patterns"), *inner) > 0) {
            continue;
        }
        if (!added.contains(id)) {
            addStock(*inner);
            added[id] = text_in(list_in(editor_.json(), "patterns").back(), "id");
        }
        step["pattern"] = added[id];
    }
    commands_.addWith("/patterns", copy);
}

void SiftModel::patternFromMarks() {
    if (const auto& snapshot = playback().snapshot(); snapshot && !playback().marks().empty()) {
        const Json pattern = pattern_from_example(*snapshot->world, snapshot->history, playback().marks());
        const auto add = [this, pattern] {
            playback().clearMarks();
            commands_.addWith("/patterns", pattern);
        };
        const std::string stranger = source_.log ? verb_that_world_lacks(editor_.json(), pattern) : "";
        if (stranger.empty()) {
            add();
            return;
        }
        prompt().ask(
            tr("This pattern would keep the world from running"),
            tr("The world has no verb “%1”. To keep the log’s patterns in a world of their own, close this one, "
               "and then open the log.")
                .arg(qt(stranger)),
            {tr("Add it anyway"), add});
    }
}
