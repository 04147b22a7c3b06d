#include "core/formats/prose/prose.h"

#include "core/world/addressing.h"

#include <fmt/core.h>

namespace dramaturg {

namespace {

/// The template that an event was told with, and the place of the first value that was kept for it.
std::pair<const Node&, std::uint32_t> telling_of(const World& world, const Historybook& history, Page page) {
    const Verb& verb = world.verbs[history[page].verb];
    const auto kept = static_cast<std::uint32_t>(verb.sockets.size());
    if (verb.variants.empty()) {
        return {world.scripts[verb.text].root, kept};
    }
    return {world.scripts[verb.variants[static_cast<std::size_t>(history.word(page, kept).number())]].root, kept + 1};
}

std::string join_phrases(const std::vector<Phrase>& phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) {
        text += phrase.text;
    }
    return text;
}

} // namespace

std::vector<Phrase> event_phrases(const World& world, const Historybook& history, Page page) {
    auto [text, next_kept] = telling_of(world, history, page);
    std::vector<Phrase> phrases;
    for (const Node& part : text.operands) {
        const Value shown = part.op == Op::constant
                                ? part.constant
                                : history.word(page, part.op == Op::socket ? part.index : next_kept++);
        phrases.push_back({world.show(shown), shown.thing()});
    }
    return phrases;
}

std::vector<Phrase> event_phrases_for_player(const World& world, const Historybook& history, Page page) {
    const auto [text, first_kept] = telling_of(world, history, page);
    const auto is_kept = [](const Node& part) { return part.op != Op::constant && part.op != Op::socket; };
    const Value values = history.word(page, first_kept + std::ranges::count_if(text.operands, is_kept));
    if (!values.is(Value::Kind::list)) {
        return event_phrases(world, history, page);
    }
    // A verb must be in the same phrase as the "you" before it.
    std::vector<Phrase> phrases;
    auto next = values.list().begin();
    for (const Node& part : text.operands) {
        const Value& shown = part.op == Op::constant && part.constant.is(Value::Kind::text) ? part.constant : *next++;
        if (phrases.empty() || phrases.back().thing || shown.thing()) {
            phrases.push_back({"", shown.thing()});
        }
        phrases.back().text += world.show(shown);
    }
    bool starts_sentence = true;
    for (Phrase& phrase : phrases) {
        phrase.text = address_reader(phrase.text, starts_sentence);
    }
    return phrases;
}

std::string event_text(const World& world, const Historybook& history, Page page) {
    return join_phrases(event_phrases(world, history, page));
}

std::string event_text_for_player(const World& world, const Historybook& history, Page page) {
    return join_phrases(event_phrases_for_player(world, history, page));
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
