#include "app/storyboard/aimPresenter.h"

#include "app/forms/sketching.h"
#include "app/theme/naming.h"
#include "core/planner/sketch_words.h"

using namespace dramaturg;

void AimPresenter::present() {
    for (const auto& [noun, model] : {std::pair("storyboard", &storyboards_), std::pair("goal", &goals_)}) {
        QList<AimRow> rows;
        for (const Listed& aim : list_definitions(json(), noun)) {
            rows << AimRow{qt(aim.pointer), qt(aim.label).simplified()};
        }
        model->setRows(rows);
    }
    const World& world = *review().declared;
    constexpr std::size_t mostListed = 200;
    const std::vector<Listed> all =
        at().empty() ? std::vector<Listed>() : sketchableVerbs(json(), text_in(value(), "lexicon"), true);
    QList<AimRow> verbs;
    for (const Listed& verb : all | std::views::take(mostListed)) {
        const Sketch sketch = from_sketch(world, {{"verb", verb.id}});
        verbs << AimRow{qt(verb.id), qt(verb.label),
                        sketch.verb ? qt(sketch_text(world, sketch.verb, sketch.cast)) : QString()};
    }
    verbs_.setRows(verbs);
    QList<AimRow> bans;
    for (const Json& banned : list_in(value(), "banned")) {
        const Sketch sketch = from_sketch(world, banned);
        bans << AimRow{qt(at() / "banned" / bans.size()),
                       qt(sketch.verb ? sketch_label(world, sketch.verb, sketch.cast) : text_in(banned, "verb"))};
    }
    bans_.setRows(bans);
}

QString AimPresenter::addBeat() {
    editor().settle();
    const Pointer beat = at() / "beats" / list_in(value(), "beats").size();
    editor().apply({{Operation::Kind::insert, beat, Json::object()}}, tr("Add a beat"));
    return qt(beat);
}

QString AimPresenter::place(const QString& verb, const QString& beat) {
    editor().settle();
    QString target = beat.isEmpty() ? addBeat() : beat;
    editor().apply(place_in_beat(json(), toPointer(target), {{"verb", verb.toStdString()}}), tr("Place an event"));
    return target;
}

void AimPresenter::lift(const QString& ban) {
    editor().apply({{Operation::Kind::erase, toPointer(ban)}}, tr("Lift a ban"));
}

void AimPresenter::makeStoryboard() {
    Json board = only_keys(value(), {"id", "name", "lexicon"});
    board["beats"] = Json::array({{{"goal", text_in(value(), "id")}}});
    commands().addWith("/storyboards", board);
}
