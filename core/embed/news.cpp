#include "core/embed/news.h"

#include "core/prose/prose.h"
#include "core/state/telling.h"

#include <fmt/core.h>

namespace dramaturg::embed {
namespace {

Json passage_for_game(const World& world, const Historybook& history, const narration::ToldPassage& passage) {
    const Page page = passage.pages.empty() ? 0 : passage.pages[0];
    const std::string line = passage.lines.empty() ? "" : passage.lines[0];
    std::string words;
    for (const Line& said : history.lines(page)) {
        words = passage.speaker && said.speaker == passage.speaker && said.id == line ? said.words : words;
    }
    return {{"text", passage.text},
            {"line", line},
            {"lines", passage.lines},
            {"speaker", to_game(world, passage.speaker)},
            {"words", words},
            {"tags", page != 0 ? world.verbs[history[page].verb].as_on(page).tags : std::vector<std::string>()},
            {"page", page},
            {"pages", passage.pages},
            {"stage", to_game(world, passage.stage)},
            {"scene", passage.scene},
            {"paragraph", passage.paragraph}};
}

} // namespace

News::News(const Story& story, Bookmarks read) : story_(story), read_(std::move(read)) {
    const Historybook::Mark end = story.history().mark();
    for (Historybook::Mark& mark : std::views::values(read_)) {
        mark.pages = std::min(mark.pages, end.pages);
        mark.hearings = std::min(mark.hearings, end.hearings);
        mark.lines = std::min(mark.lines, end.lines);
    }
}

Json News::passages(ThingId viewer) {
    const World& world = story_.world();
    const Historybook& history = story_.history();
    const std::string key = viewer ? "@" + world.things[viewer].first_id() : "author";
    const auto [narrator, is_new] =
        narrators_.try_emplace(viewer, world, narration::Viewpoint{viewer, viewer && viewer == story_.view().player()});
    if (is_new && read_.contains(key)) {
        narrator->second.skip_to(history, read_[key]);
    }
    read_[key] = history.mark();
    return list_for_game(
        narrator->second.go_on(history, history.mark(), true),
        [&](const narration::ToldPassage& passage) { return passage_for_game(world, history, passage); });
}

Json News::lines() {
    const World& world = story_.world();
    const Historybook& history = story_.history();
    const ThingId reader = story_.view().player();
    if (!log_) {
        log_ = read_.contains("log") ? Bookmark(world, history, reader, read_["log"]) : Bookmark();
    }
    read_["log"] = history.mark();
    return list_for_game(log_->read_on(world, history, reader), [&](const Passage& passage) {
        const bool is_plain_event = !reader && passage.kind != Passage::Kind::line;
        return is_plain_event ? event_with_outcome({world, history}, passage.what)
                              : passage_for_player(world, history, passage);
    });
}

Json event_for_game(const Story& story, Page page, ThingId viewer) {
    const World& world = story.world();
    const Historybook& history = story.history();
    if (page == 0 || page > history.size()) {
        throw Refused{DRAMATURG_UNKNOWN, fmt::format("There is no page {}.", page)};
    }
    const Viewer view(world, history, viewer);
    const auto is_known = [&](Page other) {
        return !viewer || (!view.is_hidden(other) && story.state().knowledge.knows(history, viewer, other));
    };
    if (!is_known(page)) {
        return nullptr;
    }
    const Event& event = history[page];
    const Verb& verb = world.verbs[event.verb].as_on(page);
    Cast cast = cast_as_it_was(world, history, page);
    Json shown = Json::object();
    for (std::size_t place = 1; place < cast.size(); ++place) {
        Value& word = cast[place];
        word = std::ranges::all_of(
                   words_in(word), [&](Page told) { return told == 0 || is_known(told); }, &Value::page)
                   ? word
                   : Value();
        shown[verb.sockets[place].id] =
            world.definition(word) != nullptr ? world.definition(word)->id : world.show(word);
    }
    // Whoever only heard of an event cannot tell it from a lie by what led to it.
    auto causes = history.causes(page) | std::views::transform(&Cause::page) |
                  std::views::filter([&](Page cause) { return view.sees(page) && is_known(cause); });
    const bool is_addressed = viewer && viewer == story.view().player();
    return {{"page", page},
            {"minute", event.minute},
            {"verb", world.verbs[event.verb].id},
            {"subject", to_game(world, event.subject)},
            {"stage", to_game(world, event.stage)},
            {"cast", cast_for_game(world, verb, cast)},
            {"sockets", shown},
            {"outcome", event.outcome(world)},
            {"is_lie", static_cast<bool>(view.known_liar(page))},
            {"causes", list_for_game(causes, std::identity())},
            {"witnesses", list_for_game(view.fellow_witnesses(page), [&](ThingId one) { return to_game(world, one); })},
            {"tags", verb.tags},
            {"text", !viewer        ? event_text(world, history, page)
                     : is_addressed ? event_text_for_player(world, history, page)
                                    : event_text_as_told(world, history, page)}};
}

} // namespace dramaturg::embed
