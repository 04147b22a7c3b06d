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
    const auto isAnswered = [&](const Json& verb) {
        return any(verb, "roles", [&](const Json& role) { return any(role, "options", has("verb")); });
    };
    const auto written = std::ranges::count_if(list_in(world, "verbs"), [&](const Json& verb) {
        return has("sockets")(verb) && text_in(verb, "text").find("does something") == std::string::npos;
    });
    const bool isStarted = any(world, "verbs", has("urge")) || any(world, "verbs", has("occurs")) ||
                           has("opening")(world) || any(world, "groups", has("lexicon"));
    const QList<LessonRow> rows{
        {tr("Make a stage"),
         tr("Click “A stage”, type a name such as “the tap room”, and press Enter. Without a mouse, "
            "F6 goes from pane to pane, and Ctrl+K finds any command."),
         !list_in(world, "stages").empty()},
        {tr("Cast two actors"), tr("Click the + beside Actors, and type a name. Then do it again."),
         list_in(world, "actors").size() > 1},
        {tr("Write a verb"),
         tr("Click the + beside Verbs, and call it “insult”. Add a socket for an actor: the object, who is insulted. "
            "Then click Reword, and replace “does something” with “insults”."),
         written > 0},
        {tr("Set it going"),
         tr("Click the + beside Lexicons, and name it. Add your verb to it, and click “A group of all the actors”. "
            "Idle actors now draw on it, and Story so far begins."),
         isStarted},
        {tr("Write an answer"),
         tr("Make a second verb, “retort”, like the first: add a socket for an actor, and reword it."), written > 1},
        {tr("Let somebody answer"),
         tr("Go back to “insult”, scroll down to Roles and add one. Each witness in turn is the reactor, so under When "
            "add “Test a value”: the reactor is the object. Then add an Option, and pick “retort”."),
         any(world, "verbs", isAnswered)},
        {tr("Ask why"),
         tr("Click Minute in the top bar a few times. Then click a retort in the story: the pane on the right says why "
            "it happened."),
         hasAskedWhy_},
        {tr("Sift a story out"),
         tr("Go to Sift. In the timeline, Ctrl+click an insult and the retort to it, and click “Make a pattern”. Every "
            "such pair is listed."),
         !list_in(world, "patterns").empty()},
        {tr("Export it"), tr("Click Export at the top right. The scenario holds the world, the story and the matches."),
         hasExported_}};
    next_ = static_cast<int>(std::ranges::find(rows, false, &LessonRow::done) - rows.begin());
    lessons_.setRows(rows);
    Q_EMIT changed();
}
