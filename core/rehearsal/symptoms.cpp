#include "core/rehearsal/symptoms.h"

#include "core/explain/scheme_status.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/reasons/verdicts.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

/// Counts one, and calls `sight` for the first.
template <class Sight>
void note_symptom(Symptoms& symptoms, std::string_view section, const std::string& key, Sight sight) {
    if (Count& count = symptoms[{section, key}]; count.times++ == 0) {
        count.first = sight();
    }
}

Sighting sight_event(const Story& story, Page page) {
    return {0, story.history()[page].minute, page, event_text(story.world(), story.history(), page)};
}

/// How long a wait or a silence must be to count: half an hour, or half of a shorter run.
Minute long_time(const Story& story) { return std::clamp(story.minutes() / 2, 2, 30); }

void find_unanswered(Symptoms& symptoms, const Story& story, const std::vector<bool>& answered) {
    for (const Page page : story.history().pages()) {
        const Event& event = story.history()[page];
        const Verb& verb = story.world().verbs[event.verb];
        const bool invites = std::ranges::any_of(verb.roles, [](const Role& role) { return !role.options.empty(); });
        if (invites && event.was_performed() && !is_travel(event.verb) && !event.failed &&
            (page >= answered.size() || !answered[page])) {
            note_symptom(symptoms, "unanswered", verb.id, [&] { return sight_event(story, page); });
        }
    }
}

/// The verbs of the events after `earlier` up to `page`, starting with the first in the alphabet.
std::string name_loop(const Story& story, Page earlier, Page page) {
    std::vector<std::string_view> verbs;
    for (; page != earlier; page = story.history().causes(page)[0].page) {
        verbs.insert(verbs.begin(), story.world().verbs[story.history()[page].verb].id);
    }
    std::ranges::rotate(verbs, std::ranges::min_element(verbs));
    return fmt::format("{}", fmt::join(verbs, " → "));
}

/// A loop is a chain of reactions in which one actor comes back to one verb, soon, again and again.
void find_loops(Symptoms& symptoms, const Story& story) {
    constexpr int longest_lap = 12;
    constexpr std::uint8_t laps_of_a_loop = 4;
    const Historybook& history = story.history();
    const auto trigger = [&](Page page) {
        const auto causes = history.causes(page);
        return history[page].was_performed() && !causes.empty() && causes[0].kind == Cause::Kind::reaction
                   ? causes[0].page
                   : 0;
    };
    std::vector<std::uint8_t> laps(history.size() + 1);
    for (const Page page : history.pages()) {
        const auto repeats = [&](Page other) {
            return history[other].verb == history[page].verb && history[other].subject == history[page].subject;
        };
        Page earlier = is_travel(history[page].verb) ? 0 : trigger(page);
        for (int link = 1; earlier != 0 && !repeats(earlier); ++link) {
            earlier = link < longest_lap ? trigger(earlier) : 0;
        }
        laps[page] = earlier == 0 ? 0 : std::min<int>(laps[earlier], laps_of_a_loop) + 1;
        if (laps[page] == laps_of_a_loop) {
            note_symptom(symptoms, "loops", name_loop(story, earlier, page), [&] { return sight_event(story, page); });
        }
    }
}

Minute latest_due(const Headway& step) {
    Minute due = step.is_over() ? 0 : step.due;
    std::ranges::for_each(step.parts, [&](const Headway& part) { due = std::max(due, latest_due(part)); });
    return due;
}

/// Pastimes, travel and what the player starts do not keep a story going.
void find_stall(Symptoms& symptoms, const Story& story) {
    const Historybook& history = story.history();
    const auto is_filler = [&](Page page) {
        return is_travel(history[page].verb) || !history[page].was_performed() ||
               history[page].origin == Origin::lexicon || history[page].origin == Origin::player;
    };
    Page last = history.size();
    while (last > 0 && is_filler(last)) {
        --last;
    }
    const Minute quiet_from = last == 0 ? 0 : history[last].minute + story.world().verbs[history[last].verb].duration;
    const auto has_plan_ahead = [&](ThingId actor) {
        return std::ranges::any_of(story.state().plans.of(actor), [&](const SharedPlan& plan) {
            return !is_travel(plan->verb) && plan->due >= story.minutes();
        });
    };
    const auto has_step_ahead = [&](const Scheming& scheme) {
        return std::max(scheme.plan->due, latest_due(scheme.root)) >= story.minutes();
    };
    if (!story.is_over() && story.minutes() - quiet_from >= long_time(story) &&
        std::ranges::none_of(std::views::values(story.state().schemes), has_step_ahead) &&
        std::ranges::none_of(story.world().all(Sort::actor).ids(), has_plan_ahead)) {
        note_symptom(symptoms, "stalls", last == 0 ? "the opening" : story.world().verbs[history[last].verb].id, [&] {
            return last == 0 ? Sighting{0, 0, 0, "Nothing happens at all."} : sight_event(story, last);
        });
    }
}

void find_endless_waits(Symptoms& symptoms, const Story& story) {
    const World& world = story.world();
    for (const ThingId actor : world.all(Sort::actor).ids()) {
        for (const SharedPlan& plan : story.state().plans.of(actor)) {
            if (story.minutes() - plan->due >= long_time(story) && plan->expiry == never) {
                note_symptom(symptoms, "waiting", world.verbs[plan->verb].id, [&] {
                    const std::string reason = explain_wait(story.view(), *plan);
                    return Sighting{0, story.minutes() - 1, 0,
                                    fmt::format("{} has waited to {} since minute {}: {}.", world.things[actor].name,
                                                plan_label(world, plan->verb, plan->cast), plan->due,
                                                reason.empty() ? "other things always come first" : reason)};
                });
            }
        }
    }
}

} // namespace

std::vector<std::pair<VerbId, std::string>> find_stuck_schemes(const Story& story) {
    if (story.is_over()) {
        return {};
    }
    return find_stuck_schemes(story.view(), long_time(story));
}

Symptoms find_symptoms(const Story& story, const std::vector<bool>& answered) {
    Symptoms symptoms;
    for (const Failure& failure : std::views::values(story.state().failures)) {
        const std::string pointer = story.world().scripts[failure.script].source.locate(failure.span).first.text();
        note_symptom(symptoms, "failures", pointer, [&] { return Sighting{0, failure.minute, 0, failure.message}; });
        symptoms[{"failures", pointer}].times += failure.count - 1;
    }
    if (const std::optional<Stop>& stop = story.stop()) {
        note_symptom(symptoms, "limits", stop->limit,
                     [&] { return Sighting{0, story.minutes() - 1, 0, stop->message}; });
    }
    find_unanswered(symptoms, story, answered);
    find_loops(symptoms, story);
    find_stall(symptoms, story);
    if (!story.is_over()) {
        find_endless_waits(symptoms, story);
    }
    for (const auto& stuck : find_stuck_schemes(story)) {
        note_symptom(symptoms, "stuck", story.world().verbs[stuck.first].id,
                     [&] { return Sighting{0, story.minutes() - 1, 0, stuck.second}; });
    }
    return symptoms;
}

} // namespace dramaturg
