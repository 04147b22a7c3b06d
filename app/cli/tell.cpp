#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/formats/documents/story_documents.h"
#include "core/play/story_sifter.h"
#include "core/prose/words.h"
#include "core/sift/ranking.h"
#include "core/state/viewer.h"

#include <fmt/core.h>

#include <iostream>

namespace dramaturg::cli {
namespace {

OrStatus<narration::Viewpoint> viewpointOf(const Call& call, const World& world) {
    const ThingId actor = call.knownTo.empty() ? ThingId() : world.things.find(call.knownTo);
    if (!call.knownTo.empty() && !world.actors().contains(actor)) {
        const auto ids =
            world.actors().ids() | std::views::transform([&](ThingId one) { return world.things[one].id; });
        const std::optional<std::string> meant = nearest(call.knownTo, ids);
        complain(call.file, fmt::format("There is no actor called “{}”.{}", call.knownTo,
                                        meant ? " Did you mean “" + *meant + "”?" : ""));
        return tl::unexpected(Status::badCall);
    }
    return narration::Viewpoint{actor, call.asYou};
}

/// The first match that `sift` would list.
OrStatus<narration::Telling> tellMatch(const Call& call, const Story& story, narration::Viewpoint viewpoint) {
    const OrStatus<PatternId> pattern = findById(call, story.world().patterns, call.pattern, "pattern");
    if (!pattern) {
        return tl::unexpected(pattern.error());
    }
    StorySifter sifter(story.afresh(), {.scripts = story.limits()}, *pattern,
                       viewpoint.actor ? Viewer(story.world(), story.history(), viewpoint.actor).known_pages()
                                       : nullptr);
    sifter.advance(story.minutes());
    const Sifting found = sifter.sifter().results().front();
    if (found.matches.empty()) {
        complain(call.file, found.stop.empty() ? fmt::format("Nothing in {} matches “{}”.",
                                                             counted(story.minutes(), "minute"), call.pattern)
                                               : found.stop);
        return tl::unexpected(found.stop.empty() && !story.stop() ? Status::no : Status::limit);
    }
    const auto events = found.matches[rank(story.history(), found.matches, {}, Ranking::time).front()].events();
    const auto pages = std::views::keys(events);
    return narration::tell_events(story.world(), story.history(), viewpoint, std::vector(pages.begin(), pages.end()),
                                  call.passages);
}

/// Plays the call's story, and has `use` put out its telling.
Status withTelling(const Call& call, const std::function<Status(const Story&, const narration::Telling&)>& use) {
    const OrStatus<OpenStory> open = openStory(call);
    const OrStatus<narration::Viewpoint> viewpoint =
        open.and_then([&](const OpenStory& one) { return viewpointOf(call, *one.world.compiled.world); });
    if (!viewpoint) {
        return viewpoint.error();
    }
    Story story = open->start();
    story.play_until(open->scenario.minutes);
    report(open->world.place, story);
    const OrStatus<narration::Telling> telling = !call.pattern.empty() ? tellMatch(call, story, *viewpoint)
                                                 : call.flags.contains("--passages")
                                                     ? narration::tell_in_brief(story, *viewpoint, call.passages)
                                                     : narration::tell_story(story, *viewpoint);
    const Status status = telling ? use(story, *telling) : telling.error();
    return status == Status::success && story.stop() && !open->scenario.stopped ? Status::limit : status;
}

} // namespace

Status tell(const Call& call) {
    return withTelling(call, [&](const Story& story, const narration::Telling& telling) {
        if (!call.json) {
            printLine(to_plain_text(telling));
            return Status::success;
        }
        for (const narration::ToldPassage& passage : telling) {
            std::cout << passage_json(story.world(), passage) << '\n';
        }
        return Status::success;
    });
}

Status exportStory(const Call& call) {
    if (!mayWrite(call, call.output)) {
        return Status::badCall;
    }
    return withTelling(call, [&](const Story& story, const narration::Telling& telling) {
        const std::string_view title = title_of(story.world());
        const Status status = savedOrComplain(
            call.output, saveText(QString::fromStdString(call.output),
                                  call.format == "html" ? to_html(title, telling, story.world().language.tag)
                                                        : to_markdown(title, telling)));
        if (status == Status::success) {
            printReceipt(call, summaryOf(call, story));
        }
        return status;
    });
}

} // namespace dramaturg::cli
