#include "app/run/instanceModel.h"

#include "app/forms/sketching.h"
#include "app/theme/naming.h"
#include "core/planner/instances.h"
#include "core/planner/sketch_words.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"

using namespace dramaturg;

namespace {

std::vector<Sketch> sketchesFor(const World& world, const std::string& lexicon, const Json& given) {
    if (const Sketch sketch = from_sketch(world, given); sketch.verb) {
        return {sketch};
    }
    return open_sketches(world, world.lexicons.find(lexicon));
}

QString summarise(const World& world, const Instances& found, Minute minute) {
    if (found.events.empty()) {
        return InstanceModel::tr(
                   "None of this could happen as minute %1 starts. “Why not” says what stands in the way.")
            .arg(minute);
    }
    QStringList sampled;
    std::ranges::transform(found.sampled, std::back_inserter(sampled),
                           [&](VerbId verb) { return qt(world.verbs[verb].label()); });
    return InstanceModel::tr("%1 could happen as minute %2 starts.")
               .arg(qt(counted(found.events.size(), "event")))
               .arg(minute) +
           (sampled.isEmpty() ? QString()
                              : InstanceModel::tr(" Only a sample is listed of: %1.").arg(sampled.join(", ")));
}

} // namespace

InstanceModel::InstanceModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu)
    : PaneModel(playback, prompt), editor_(editor), menu_(menu), sockets_(SocketRow::staticMetaObject) {
    connect(&playback, &Playback::changed, this, &InstanceModel::list);
    connect(&editor, &Editor::opened, this, [this] { narrow({}, {}); });
}

void InstanceModel::setActive(bool active) {
    active_ = active;
    list();
}

QString InstanceModel::lexicon() const { return qt(to_words(lexicon_)); }

QString InstanceModel::verb() const { return qt(to_words(text_in(sketch_, "verb"))); }

void InstanceModel::narrow(const std::string& lexicon, const Json& sketch) {
    lexicon_ = lexicon;
    sketch_ = sketch;
    sockets_.setRows(socketRows(editor_.json(), sketch_));
    asked_ = {-1, 0};
    list();
    Q_EMIT changed();
}

void InstanceModel::offerLexicons(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items{
        {{tr("Every lexicon"), tr("and the verbs that are in none"), {}}, [this] { narrow({}, {}); }}};
    for (const Listed& listed : list_definitions(editor_.json(), "lexicon")) {
        items.push_back({{qt(listed.label), {}, {}}, [this, id = listed.id] { narrow(id, {}); }});
    }
    menu_.offer(anchor, std::move(items));
}

void InstanceModel::offerVerbs(QQuickItem* anchor) {
    std::vector<Listed> verbs = sketchableVerbs(editor_.json(), lexicon_, true);
    std::erase_if(verbs, [](const Listed& listed) { return listed.id == "depart_for"; });
    verbs.insert(verbs.begin(), {"", tr("Any verb").toStdString()});
    menu_.offer(anchor,
                verbItems(editor_.json(), verbs, sketch_, [this](const Json& sketch) { narrow(lexicon_, sketch); }));
}

void InstanceModel::offerWords(QQuickItem* anchor, int socket) {
    if (socket < std::ssize(sockets_of(editor_.json(), sketch_))) {
        menu_.offer(anchor, wordItems(editor_.json(), sketch_, socket,
                                      [this](const Json& sketch) { narrow(lexicon_, sketch); }));
    }
}

void InstanceModel::list() {
    const Minute minute = playback().isAtStart() ? 0 : playback().minute() + 1;
    const std::pair place(playback().run(), minute);
    if (!active_ || snapshot() == nullptr || std::exchange(asked_, place) == place) {
        return;
    }
    stop();
    playback().fork([minute](Recording& recording) { return recording.fork_before_minute(minute); },
                    [=, this, ticket = ++ticket_](const std::shared_ptr<Story>& story) {
                        if (ticket == ticket_) {
                            listFrom(story, minute);
                        }
                    });
}

void InstanceModel::listFrom(const std::shared_ptr<Story>& story, Minute minute) {
    const std::shared_ptr<const World> world = story->given_world();
    worker().submit({}, [=, this, ticket = ticket_,
                         wanted = sketchesFor(*world, lexicon_, sketch_)](Worker::Task& task) {
        constexpr std::size_t mostOfOneVerb = 200;
        constexpr std::size_t mostOfEach = 12;
        story->cancel_when([&task] { return task.cancelled.load(); });
        const Instances found =
            list_instances(std::move(*story), minute, wanted, wanted.size() == 1 ? mostOfOneVerb : mostOfEach);
        QList<InstanceRow> rows;
        for (const Sketch& event : found.events) {
            rows << InstanceRow{qt(sketch_text(*world, event.verb, event.cast)).simplified(),
                                qt(world->verbs[event.verb].label()), badgeOf(*world, event.cast[0].thing()),
                                qt(staging_script(*world, event))};
        }
        return [=, this, summary = task.cancelled ? tr("The search was stopped.") : summarise(*world, found, minute)] {
            if (ticket == ticket_) {
                minute_ = minute;
                summary_ = summary;
                rows_.setRows(rows);
                Q_EMIT changed();
            }
        };
    });
}
