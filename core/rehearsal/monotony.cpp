#include "core/rehearsal/monotony.h"

#include "core/narration/narrator.h"
#include "core/state/telling.h"

namespace dramaturg {
namespace {

constexpr std::uint64_t least_repeats = 3;

/// An event's text with the id of each socket in place of its filling, since a reader knows a sentence again whoever
/// it is about.
std::string sentence_pattern(const World& world, const Historybook& history, Page page) {
    const KeptText text = kept_text(world, history, page);
    std::string pattern;
    for (std::size_t place = 0; place < text.parts.size(); ++place) {
        const Node& part = *text.parts[place];
        pattern += part.op == Op::socket && text.values[place].thing()
                       ? "{" + world.verbs[history[page].verb].sockets[part.index].id + "}"
                       : world.in_prose(text.values[place]);
    }
    return pattern;
}

} // namespace

Symptoms find_monotony(const Story& story) {
    constexpr Page most_pages = 2000;
    constexpr int passages_of_an_opening = 3;
    const World& world = story.world();
    const Historybook& history = story.history();
    if (!world.player.reads_events) {
        return {};
    }
    Historybook::Mark end = history.mark();
    end.pages = std::min(end.pages, most_pages);
    Symptoms symptoms;
    std::string opening;
    int opened = 0;
    for (const narration::ToldPassage& passage : narration::Narrator(world, {}).go_on(history, end, false)) {
        if (passage.pages.empty() || !history[passage.pages[0]].was_performed()) {
            continue;
        }
        if (opened++ < passages_of_an_opening) {
            opening.append(opening.empty() ? "" : " ").append(passage.text);
        }
        const Page page = passage.pages[0];
        if (Count& count =
                symptoms[{"sentences", passage.speaker ? passage.text : sentence_pattern(world, history, page)}];
            ++count.times <= 2) {
            count.first = {0, history[page].minute, page, passage.text};
        }
    }
    std::erase_if(symptoms, [](const auto& entry) { return entry.second.times < least_repeats; });
    if (!opening.empty()) {
        symptoms[{"openings", opening}].times = 1;
    }
    return symptoms;
}

} // namespace dramaturg
