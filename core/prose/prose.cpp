#include "core/prose/prose.h"

#include "core/state/telling.h"
#include "core/world/addressing.h"

#include <fmt/core.h>

namespace dramaturg {

namespace {

std::string join_phrases(const std::vector<Phrase>& phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) {
        text += phrase.text;
    }
    return text;
}

} // namespace

std::vector<Phrase> event_phrases(const Viewer& viewer, Page page) {
    const World& world = viewer.world();
    std::vector<Phrase> phrases;
    if (const ThingId liar = viewer.known_liar(page)) {
        for (const auto& [words, blank] : world.stock.pieces(liar == fate ? Stock::a_lie : Stock::lie_by)) {
            phrases.push_back({blank ? words : words + " ", {}});
            phrases.insert(phrases.end(), blank ? 1 : 0, {world.things[liar].name, liar});
        }
    }
    for (const Value& shown : kept_text(world, viewer.history(), page).values) {
        phrases.push_back({world.in_prose(shown), shown.thing()});
    }
    return phrases;
}

std::vector<Phrase> event_phrases(const World& world, const Historybook& history, Page page) {
    return event_phrases({world, history}, page);
}

std::string outcome_remark(const World& world, const Event& event) {
    return event.failed ? " " + world.stock.word(Stock::outcome,
                                                 {world.language.text(std::string(event.outcome(world))).shown_text()})
                        : "";
}

std::string event_with_outcome(const Viewer& viewer, Page page) {
    return join_phrases(event_phrases(viewer, page)) + outcome_remark(viewer.world(), viewer.history()[page]);
}

std::string event_text_as_told(const World& world, const Historybook& history, Page page) {
    return kept_text(world, history, page).joined(world);
}

std::string when_it_was(Minute minute) {
    return minute == before_story ? "before the story" : fmt::format("minute {}", minute);
}

std::vector<Phrase> event_phrases_for_player(const World& world, const Historybook& history, Page page) {
    // A verb must be in the same phrase as the "you" before it.
    std::vector<Phrase> phrases;
    for (const Value& shown : kept_text(world, history, page, true).values) {
        if (phrases.empty() || phrases.back().thing || shown.thing()) {
            phrases.push_back({"", shown.thing()});
        }
        phrases.back().text += world.in_prose(shown);
    }
    bool starts_sentence = true;
    for (Phrase& phrase : phrases) {
        phrase.text = address_reader(world.stock, phrase.text, starts_sentence);
    }
    return phrases;
}

std::string event_text(const World& world, const Historybook& history, Page page) {
    return join_phrases(event_phrases(world, history, page));
}

std::string event_text_for_player(const World& world, const Historybook& history, Page page) {
    return join_phrases(event_phrases_for_player(world, history, page));
}

bool has_retold_form(const World& world, const Historybook& history, Page page) {
    return !history[page].failed && wording_of(world, history, page, TextForm::retold) != nullptr;
}

std::string retold_for_player(const World& world, const Historybook& history, Page page) {
    bool starts_sentence = false;
    std::string text = address_reader(
        world.stock, kept_text(world, history, page, true, TextForm::retold).joined(world), starts_sentence);
    return text.erase(text.find_last_not_of(". ") + 1);
}

std::string describe_failure(const World& world, const Failure& failure) {
    std::string text =
        fmt::format("{} It failed {} minute {}", failure.message,
                    failure.count == 1 ? "in" : fmt::format("{} times, first in", failure.count), failure.minute);
    for (const auto& [name, value] : failure.values) {
        text += fmt::format("{} {} = {}", &name == &failure.values[0].first ? ", with" : ",", name, world.show(value));
    }
    return text + ".";
}

} // namespace dramaturg
