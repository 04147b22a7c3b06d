#include "core/narration/beats.h"

namespace dramaturg::narration {
namespace {

bool is_seen_from_everywhere(const World& world, const Event& event) {
    const ScriptId witnesses = world.verbs[event.verb].audience.witnesses;
    return !event.stage || event.stage == world.nowhere() ||
           (witnesses && world.scripts[witnesses].root.op == Op::actors);
}

Beat beat_of_event(const World& world, const Historybook& history, Page page) {
    const Event& event = history[page];
    Beat beat{.minute = event.minute, .stage = event.stage, .subject = event.subject, .pages = {page}};
    if (is_travel(event.verb) && event.subject != fate) {
        beat.kind = event.verb == arrive_at ? Beat::Kind::arrival : Beat::Kind::departure;
    }
    beat.is_public = !beat.is_travel() && is_seen_from_everywhere(world, event);
    beat.is_silent = !event.was_performed() || world.verbs[event.verb].audience.hidden;
    return beat;
}

Beat beat_of_hearsay(const Viewer& viewer, const Passage& passage) {
    const auto hearings = viewer.history().hearings();
    const auto found =
        std::ranges::find_if(std::ranges::equal_range(hearings, passage.at, {}, &Hearing::after),
                             [&](const Hearing& one) { return one.page == passage.what && viewer.hears(one); });
    const Hearing& hearing = *found;
    return {.kind = Beat::Kind::hearsay,
            .is_silent = hearing.minute == before_story,
            .is_public = true,
            .how = hearing.how,
            .minute = hearing.minute,
            .subject = viewer.actor(),
            .pages = {passage.what}};
}

} // namespace

std::vector<Beat> gather_beats(const Viewer& viewer, std::span<const Passage> read,
                               const std::function<bool(Page)>& is_wanted) {
    const Historybook& history = viewer.history();
    std::vector<Beat> beats;
    beats.reserve(read.size());
    std::size_t deed = 0;
    for (const Passage& passage : read) {
        if (passage.kind == Passage::Kind::event) {
            Beat& beat = beats.emplace_back(beat_of_event(viewer.world(), history, passage.what));
            beat.is_silent = beat.is_silent || (is_wanted && !is_wanted(passage.what));
            // Whoever's story it is, their own deed shows where they are.
            beat.is_public =
                beat.is_public && !(beat.subject == viewer.actor() && viewer.world().stages().contains(beat.stage));
            deed = history[passage.what].is_claim() ? deed : beats.size();
        } else if (passage.kind == Passage::Kind::hearsay) {
            Beat& beat = beats.emplace_back(beat_of_hearsay(viewer, passage));
            beat.is_silent = beat.is_silent || (is_wanted && !is_wanted(passage.what));
        } else if (const Line& line = history.lines()[passage.what];
                   line.of_event && deed > 0 && beats[deed - 1].pages[0] == line.after && !beats[deed - 1].is_silent) {
            beats[deed - 1].lines.push_back(passage.what);
        } else if (!is_wanted) {
            beats.push_back(
                {.kind = Beat::Kind::line, .is_public = true, .minute = line.minute, .lines = {passage.what}});
        }
    }
    return beats;
}

Things actors_in(const World& world, const Historybook& history, Page page) {
    Things actors;
    for (std::uint32_t place = 0; place < world.verbs[history[page].verb].sockets.size(); ++place) {
        const Value filling = history.word(page, place);
        for (const Value& word : words_in(filling)) {
            if (world.actors().contains(word.thing())) {
                actors.push_back(word.thing());
            }
        }
    }
    return actors;
}

void drop_pastimes(const Viewer& viewer, std::vector<Beat>& beats) {
    const World& world = viewer.world();
    const Historybook& history = viewer.history();
    if (std::ranges::none_of(world.lexicons, &Lexicon::cosmetic)) {
        return;
    }
    HashSet<Page> causes;
    for (const Beat& beat : beats) {
        if (beat.kind == Beat::Kind::deed && !is_pastime(world, history, history[beat.pages[0]])) {
            for (const Cause& cause : history.causes(beat.pages[0])) {
                causes.insert(cause.page);
            }
        }
    }
    // For each stage: when something else last happened there, unless a pastime has been told since.
    std::vector<std::optional<Minute>> lively(world.things.size());
    HashSet<std::pair<std::uint32_t, std::uint32_t>> seen;
    for (Beat& beat : beats) {
        if (beat.kind != Beat::Kind::deed || beat.is_silent || beat.is_public) {
            continue;
        }
        const Event& event = history[beat.pages[0]];
        std::optional<Minute>& since = lively[beat.stage.index];
        if (!is_pastime(world, history, event) || causes.contains(beat.pages[0]) || !beat.lines.empty()) {
            since = beat.minute;
            continue;
        }
        // Whoever's story it is has nothing else to go by.
        const bool adds_colour = viewer.actor() || (since && beat.minute - *since <= longest_pause);
        beat.is_silent = !adds_colour || !seen.emplace(event.verb.index, event.subject.index).second;
        since = beat.is_silent ? since : std::nullopt;
    }
}

} // namespace dramaturg::narration
