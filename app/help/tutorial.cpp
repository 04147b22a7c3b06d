#include "app/help/tutorial.h"

#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

using namespace dramaturg;

Tutorial::Tutorial(const Editor& editor, const Document& document, const Playback& playback) : editor_(editor) {
    connect(&editor, &Editor::opened, this, &Tutorial::end);
    connect(&document, &Document::edited, this, &Tutorial::present);
    connect(&playback, &Playback::asked, this, [this] {
        hasAskedWhy_ = true;
        present();
    });
}

void Tutorial::begin() {
    active_ = true;
    hasAskedWhy_ = hasExported_ = false;
    present();
}

void Tutorial::end() {
    active_ = false;
    Q_EMIT changed();
}

void Tutorial::noteExport() {
    hasExported_ = true;
    present();
}

void Tutorial::present() {
    if (!active_) {
        return;
    }
    const Json& world = editor_.json();
    const auto any = [](const Json& owner, const char* list, auto fits) {
        return std::ranges::any_of(list_in(owner, list), fits);
    };
    const auto has = [](const char* key) {
        return [key](const Json& one) { return one.contains(key) && !one[key].empty(); };
    };
    // The first lessons' verbs come from a recipe, which has no roles but shared ones.
    const auto anyOption = [&](auto fits) {
        return any(world, "verbs", [&](const Json& verb) {
            return any(verb, "roles", [&](const Json& role) { return any(role, "options", fits); });
        });
    };
    const auto leaves = [](const Json& verb) {
        return value_at(verb, "/effects").dump().find(".active = false") != std::string::npos;
    };
    const auto plansLeaving = [&](const Json& option) {
        return any(world, "verbs",
                   [&](const Json& verb) { return text_in(verb, "id") == text_in(option, "verb") && leaves(verb); });
    };
    const QList<LessonRow> rows{
        {tr("Make a stage"),
         tr("Click “A stage”, type a name such as “the office”, and press Enter. Without a mouse, "
            "F6 goes from pane to pane, and Ctrl+K finds any command."),
         !list_in(world, "stages").empty()},
        {tr("Cast four people"),
         tr("Click the + beside Actors, and type a name. Do it four times. Or click Actors, and paste them from a "
            "sheet."),
         list_in(world, "actors").size() > 3},
        {tr("Give them secrets"),
         tr("Click Verbs, then “Add from a recipe”, and pick “Confide and gossip”. Story so far begins."),
         any(world, "verbs", has("urge")) || has("opening")(world) || any(world, "groups", has("lexicon"))},
        {tr("Let somebody object"),
         tr("Click the + beside Verbs, call it “accuse”, add a socket for an actor, and reword it. Then go to “gossip” "
            "and add "
            "a Role. Under When add “Test a value”: the reactor is the object. Add an Option, and pick “accuse”."),
         anyOption(has("verb"))},
        {tr("Give them reasons"),
         tr("Under the option’s Inclination add a Reason, such as more the lower the reactor’s trust in the subject. "
            "Click "
            "“Or do nothing”, and see below it who would choose what."),
         anyOption(has("inclination"))},
        {tr("Let somebody resign"),
         tr("Make a verb “resign” with the effect “Somebody leaves the story”. Give “accuse” a role for its object, "
            "with "
            "“resign” as an option."),
         anyOption(plansLeaving)},
        {tr("Ask why"),
         tr("Click Minute in the top bar a few times. Then click a sentence of the story: the pane on the right says "
            "why "
            "it happened."),
         hasAskedWhy_},
        {tr("Sift a story out"),
         tr("Go to Sift. In the timeline, Ctrl+click a piece of gossip and what it led to, and click “Make a pattern”. "
            "Every "
            "such pair is listed."),
         !list_in(world, "patterns").empty()},
        {tr("Export it"), tr("Click Export at the top right. The scenario holds the world, the story and the matches."),
         hasExported_}};
    next_ = static_cast<int>(std::ranges::find(rows, false, &LessonRow::done) - rows.begin());
    lessons_.setRows(rows);
    Q_EMIT changed();
}
