#include "core/formats/prose/prose.h"

#include <fmt/core.h>

namespace dramaturg {

std::vector<Phrase> event_phrases(const World& world, const Historybook& history, Page page) {
    const Verb& verb = world.verbs[history[page].verb];
    auto next_kept = static_cast<std::uint32_t>(verb.sockets.size());
    std::vector<Phrase> phrases;
    for (const Node& part : world.scripts[verb.text].root.operands) {
        const Value shown = part.op == Op::constant
                                ? part.constant
                                : history.word(page, part.op == Op::socket ? part.index : next_kept++);
        phrases.push_back({world.show(shown), shown.thing()});
    }
    return phrases;
}

std::string event_text(const World& world, const Historybook& history, Page page) {
    std::string text;
    for (const Phrase& phrase : event_phrases(world, history, page)) {
        text += phrase.text;
    }
    return text;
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
