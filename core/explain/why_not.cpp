#include "core/explain/why_not.h"

#include "core/explain/obstacles.h"
#include "core/prose/words.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

std::vector<VerbId> sources_of(const World& world, VerbId verb) {
    std::vector<VerbId> sources;
    std::ranges::copy_if(world.verbs.ids(), std::back_inserter(sources),
                         [&](VerbId id) { return leads_to(world, world.verbs[id], verb); });
    return sources;
}

/// Whether a verb has been performed, or a scheme launched.
bool has_happened(const Story& story, VerbId verb) {
    const PageList& events = story.state().knowledge.events(verb);
    return (events.size() > 0 && story.history()[events[events.size() - 1]].was_performed()) ||
           std::ranges::any_of(story.history().scheme_notes(), [&](const SchemeNote& note) {
               return story.world().verbs[verb].is_scheme && note.scheme == verb &&
                      note.what == SchemeNote::What::launched;
           });
}

Obstacle never_offered(const Story& story, const Inquiry& inquiry, std::span<const VerbId> sources, Page last_time) {
    constexpr std::size_t most_named = 4;
    const World& world = story.world();
    const Verb& verb = world.verbs[inquiry.verb];
    std::vector<std::string> ways;
    for (const VerbId source : sources | std::views::take(most_named)) {
        const bool is_missing = !has_happened(story, source);
        ways.push_back(fmt::format("{}“{}”{}", world.verbs[source].is_scheme ? "the scheme " : "",
                                   world.verbs[source].label(), is_missing ? ", which has not happened" : ""));
    }
    const auto add = [&](bool is_way, const char* way) { ways.insert(ways.end(), is_way ? 1 : 0, way); };
    add(sources.size() > most_named, "other verbs");
    add(plans_verb(world, world.opening, inquiry.verb), "the opening");
    add(std::ranges::any_of(world.phases,
                            [&](const Phase& phase) {
                                return plans_verb(world, phase.on_start, inquiry.verb) ||
                                       plans_verb(world, phase.on_end, inquiry.verb);
                            }),
        "a phase");
    add(is_travel(inquiry.verb), "an errand that leads to another stage");
    add(verb.occurs.has_value(), "Fate");
    add(verb.playable, "the player");
    add(verb.is_typed, "a command that the player types");
    add(std::ranges::any_of(world.lexicons, [&](const Lexicon& lexicon) { return lexicon.has(inquiry.verb); }),
        "a lexicon, for the members of a group that has it");
    const std::string start =
        last_time != 0
            ? fmt::format("Nothing has offered it since p. {}.", last_time)
            : fmt::format("It was never offered{}.", inquiry.actor ? " to " + world.things[inquiry.actor].name : "");
    return {Obstacle::Kind::never_offered,
            ways.empty() ? start + " Nothing in the world leads to it."
                         : fmt::format("{} It comes from {}.", start, fmt::join(ways, "; or from ")),
            "",
            verb.pointer,
            last_time,
            -1,
            -1};
}

std::string state_verdict(const World& world, const Inquiry& inquiry, const WhyNot& answer) {
    const std::string label = world.verbs[inquiry.verb].label();
    const std::string when = inquiry.whole_run ? fmt::format("up to minute {}", inquiry.minute)
                                               : fmt::format("in minute {}", inquiry.minute);
    if (world.verbs[inquiry.verb].is_scheme) {
        return answer.times > 0
                   ? fmt::format("It did launch, {}in minute {}.",
                                 answer.times > 1 ? counted(answer.times, "time") + ", first " : "", answer.minute)
                   : fmt::format("The scheme “{}” did not launch{} {}.", label,
                                 inquiry.actor ? " for " + world.things[inquiry.actor].name : "", when);
    }
    if (answer.times == 1) {
        return fmt::format("It did happen, on p. {}.", answer.page);
    }
    if (answer.times > 1) {
        return fmt::format("It did happen, {} times, first on p. {}.", answer.times, answer.page);
    }
    return inquiry.actor ? fmt::format("{} did not perform “{}” {}.", world.things[inquiry.actor].name, label, when)
                         : fmt::format("Nobody performed “{}” {}.", label, when);
}

WhyNot sum_up(const Story& story, const Inquiry& inquiry, ObstacleWatch& watch) {
    WhyNot answer;
    for (const Page page : watch.happened) {
        if (inquiry.whole_run || story.history()[page].minute == inquiry.minute) {
            answer.page = answer.times++ == 0 ? page : answer.page;
            answer.minute = story.history()[answer.page].minute;
        }
    }
    for (const Minute minute : watch.launches) {
        if (inquiry.whole_run || minute == inquiry.minute) {
            answer.minute = answer.times++ == 0 ? minute : answer.minute;
        }
    }
    const Minute last = inquiry.whole_run ? story.minutes() - 1 : inquiry.minute;
    answer.verdict = state_verdict(story.world(), {inquiry.actor, inquiry.verb, last, inquiry.whole_run}, answer);
    answer.obstacles = std::move(watch.obstacles);
    std::ranges::stable_sort(answer.obstacles, std::greater(), [&](const Obstacle& obstacle) {
        return std::tuple(inquiry.whole_run ? 0 : obstacle.last, obstacle.kind, obstacle.clauses_met);
    });
    return answer;
}

/// Looks among the events of a saved game, which are not played again.
WhyNot done_before(const Story& unplayed, const Inquiry& inquiry) {
    const Historybook& history = unplayed.history();
    WhyNot answer;
    for (const Page page : history.pages() | std::views::reverse) {
        if (const Event& event = history[page];
            event.verb == inquiry.verb && event.was_performed() && (!inquiry.actor || event.subject == inquiry.actor) &&
            (inquiry.whole_run ? event.minute <= inquiry.minute : event.minute == inquiry.minute)) {
            std::tie(answer.page, answer.minute) = std::pair(page, event.minute);
            ++answer.times;
        }
    }
    answer.verdict = fmt::format("It did happen before the game was saved, first on p. {}.", answer.page);
    return answer;
}

/// What did not happen before a limit stopped the story might have happened after it.
WhyNot cut_short(WhyNot answer, const Story& story) {
    const Stop stop = story.stop().value_or(Stop());
    const Minute last = story.minutes() - 1;
    answer.verdict = answer.times > 0
                         ? fmt::format("{} A limit stopped the story in minute {}.", answer.verdict, last)
                         : fmt::format("There is no telling: a limit stopped the story in minute {}.", last);
    answer.obstacles.insert(answer.obstacles.begin(),
                            {Obstacle::Kind::story_over, stop.message, "", stop.pointer, 0, last, last});
    return answer;
}

/// Asks about a verb, and then about the verbs that lead to it and have not happened.
class Inquest {
public:
    Inquest(const Story& like, std::function<bool()> cancelled) : like_(like), cancelled_(std::move(cancelled)) {}

    std::optional<WhyNot> ask(const Inquiry& inquiry) {
        asked_.insert(inquiry.verb);
        Story story = like_.afresh();
        const Minute first = story.state().now;
        if (WhyNot past = done_before(story, inquiry); past.times > 0) {
            return past;
        }
        if (inquiry.minute < first) {
            WhyNot untold;
            untold.verdict =
                fmt::format("There is no telling: the saved game can be played only from minute {}.", first);
            return untold;
        }
        story.cancel_when(cancelled_);
        ObstacleWatch watch(story, inquiry);
        while (!story.is_over() && story.minutes() <= inquiry.minute && !is_cancelled()) {
            story.play_minute(&watch);
        }
        if (!story.stop()) {
            watch.note_unfinished_schemes();
        }
        WhyNot answer = sum_up(story, inquiry, watch);
        if (first > 0 && inquiry.whole_run) {
            answer.verdict =
                fmt::format("Counting from minute {}, where the saved game goes on: {}", first, answer.verdict);
        }
        if (answer.stop = story.stop(); answer.stop) {
            return is_cancelled() ? std::nullopt : std::optional(cut_short(std::move(answer), story));
        }
        if (answer.times == 0 && answer.obstacles.empty()) {
            const std::vector<VerbId> sources = sources_of(story.world(), inquiry.verb);
            answer.obstacles.push_back(
                never_offered(story, inquiry, sources, watch.happened.empty() ? 0 : watch.happened.back()));
            trace(answer.obstacles, story, sources, inquiry.minute);
        }
        if (const Minute last = story.minutes() - 1; !inquiry.whole_run && last < inquiry.minute) {
            const char* const how = story.question() ? "waits for the player" : "was over";
            answer.obstacles.insert(answer.obstacles.begin(),
                                    {Obstacle::Kind::story_over, fmt::format("The story {} in minute {}.", how, last),
                                     "", "", 0, last, last});
        }
        return is_cancelled() ? std::nullopt : std::optional(std::move(answer));
    }

private:
    [[nodiscard]] bool is_cancelled() const { return cancelled_ && cancelled_(); }

    void trace(std::vector<Obstacle>& obstacles, const Story& story, std::span<const VerbId> sources, Minute minute) {
        constexpr std::size_t most_traced = 6;
        for (const VerbId source : sources) {
            if (has_happened(story, source) || asked_.size() > most_traced || asked_.contains(source)) {
                continue;
            }
            if (std::optional<WhyNot> earlier = ask({{}, source, minute, true});
                earlier && !earlier->obstacles.empty()) {
                std::vector<Obstacle>& traced = earlier->obstacles;
                traced[0].text = fmt::format("Why not “{}”? {}", story.world().verbs[source].label(), traced[0].text);
                obstacles.insert(obstacles.end(), traced.begin(),
                                 traced[0].kind == Obstacle::Kind::never_offered ? traced.end() : traced.begin() + 1);
            }
        }
    }

    const Story& like_;
    std::function<bool()> cancelled_;
    std::set<VerbId> asked_;
};

} // namespace

std::string_view name_of(Obstacle::Kind kind) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"story over", "never offered", "no urge", "unaware", "no turn", "not planned", "role not taken",
         "option closed", "cannot", "lost", "not due", "put off", "waiting", "dropped", "expired"});
    return names.at(static_cast<std::size_t>(kind));
}

std::string describe_minutes(const Obstacle& obstacle) {
    if (obstacle.first == obstacle.last) {
        return obstacle.first < 0 ? "" : fmt::format("minute {}", obstacle.first);
    }
    return fmt::format("{} times in minutes {} to {}", obstacle.times, obstacle.first, obstacle.last);
}

std::optional<WhyNot> why_not(const Story& story, const Inquiry& inquiry, const std::function<bool()>& cancelled) {
    return Inquest(story, cancelled).ask(inquiry);
}

} // namespace dramaturg
