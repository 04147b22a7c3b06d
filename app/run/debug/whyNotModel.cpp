#include "app/run/debug/whyNotModel.h"

#include "app/theme/naming.h"
#include "core/editing/story_preview.h"
#include "core/syntax/names.h"

using namespace dramaturg;

WhyNotModel::WhyNotModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu)
    : PaneModel(playback, prompt), menu_(menu) {
    connect(&playback, &Playback::changed, this, &WhyNotModel::update);
    connect(&playback, &Playback::playingChanged, this, &WhyNotModel::update);
    connect(&editor, &Editor::opened, this, [this] {
        actor_.clear();
        verb_.clear();
        horizon_ = 0;
    });
}

void WhyNotModel::setActive(bool active) {
    active_ = active;
    update();
}

void WhyNotModel::setWholeRun(bool wholeRun) {
    wholeRun_ = wholeRun;
    setMinute(playback().minute());
}

void WhyNotModel::setMinute(int minute) {
    minute_ = std::clamp(minute, 0, never - 1);
    update();
}

void WhyNotModel::askAboutRun(const std::string& verb, int minute) {
    if (!verb.empty()) {
        actor_.clear();
        verb_ = verb;
        wholeRun_ = true;
        horizon_ = minute;
    }
    Q_EMIT wanted(!verb.empty());
}

void WhyNotModel::offerActors(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& name, const std::string& id) {
        items.push_back({{name, {}, {}}, [=, this] {
                             actor_ = id;
                             update();
                         }});
    };
    add(tr("anybody"), "");
    for (const ThingId actor : (playback().world() ? playback().world()->all(Sort::actor) : ThingRange()).ids()) {
        add(qt(playback().world()->things[actor].name), playback().world()->things[actor].id);
    }
    menu_.offer(anchor, std::move(items));
}

void WhyNotModel::offerVerbs(QQuickItem* anchor) {
    if (!playback().world()) {
        return;
    }
    std::vector<ChoiceMenu::Item> items;
    for (const Verb& verb : playback().world()->verbs) {
        const QString hint = verb.name == verb.id ? QString() : qt(verb.id);
        items.push_back({{qt(verb.label()), verb.is_scheme ? tr("scheme") : hint, {}}, [this, id = verb.id] {
                             verb_ = id;
                             update();
                         }});
    }
    std::ranges::sort(items, {}, [](const ChoiceMenu::Item& item) { return item.row.label; });
    menu_.offer(anchor, std::move(items));
}

void WhyNotModel::goToEvent() {
    playback().seek(happenedIn_, static_cast<Page>(page_));
    Q_EMIT wanted(false);
}

void WhyNotModel::goToObstacle(int row) {
    const auto obstacle = obstacles_.at<ObstacleRow>(row);
    playback().seek(obstacle.minute, static_cast<Page>(obstacle.page), actor_);
}

void WhyNotModel::update() {
    if (!active_ || snapshot() == nullptr || playback().isPlaying()) {
        Q_EMIT changed();
        return;
    }
    const World& world = *playback().world();
    const ThingId actor = actor_.empty() ? ThingId() : world.things.find(actor_);
    const Minute wholeRun = std::max({snapshot()->minutes - 1, horizon_, StoryPreview::most_minutes - 1});
    const Inquiry inquiry{world.is_actor(actor) ? actor : ThingId(), world.verbs.find(verb_),
                          wholeRun_ ? wholeRun : minute_, wholeRun_};
    actorName_ = inquiry.actor ? qt(world.things[actor].name) : QString();
    verbName_ = inquiry.verb ? qt(world.verbs[inquiry.verb].label()) : QString();
    const std::tuple asking(playback().run(), playback().branches().in_force(), actor_, verb_, inquiry.minute,
                            wholeRun_);
    if (std::exchange(asked_, asking) == asking) {
        Q_EMIT changed();
        return;
    }
    worker().cancel();
    if (!inquiry.verb) {
        show({});
        return;
    }
    worker().submit({}, [=, this, storyFactory = playback().storyFactory()](Worker::Task& task) {
        return [=, this, answer = why_not(storyFactory(), inquiry, [&] { return task.cancelled.load(); })] {
            if (asking == asked_) {
                show(answer.value_or(WhyNot{0, 0, 0, tr("The search was stopped.").toStdString(), {}}));
            }
        };
    });
    Q_EMIT changed();
}

void WhyNotModel::show(const WhyNot& answer) {
    verdict_ = qt(answer.verdict);
    page_ = static_cast<int>(answer.page);
    QList<ObstacleRow> rows;
    for (const Obstacle& obstacle : answer.obstacles) {
        rows << ObstacleRow{qt(capitalised(name_of(obstacle.kind))),
                            qt(describe_minutes(obstacle)),
                            qt(obstacle.text),
                            qt(obstacle.test),
                            qt(obstacle.pointer),
                            static_cast<int>(obstacle.page),
                            wholeRun_ ? obstacle.first : obstacle.last};
    }
    obstacles_.setRows(rows);
    happenedIn_ = answer.minute;
    Q_EMIT changed();
}
