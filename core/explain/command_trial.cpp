#include "core/explain/command_trial.h"

#include "core/engine/commands.h"
#include "core/engine/eligibility.h"
#include "core/engine/shorthand.h"
#include "core/prose/words.h"
#include "core/reasons/verdicts.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

bool changes_anything(const World& world, const Node& node, int depth = 0) {
    constexpr int deepest = 3;
    if (const ScriptId effects = node.op == Op::include ? world.verbs[{node.index}].effects : ScriptId()) {
        return depth == deepest || changes_anything(world, world.scripts[effects].root, depth + 1);
    }
    return is_assignment(node.op) || node.op == Op::perform || node.op == Op::queue ||
           std::ranges::any_of(node.operands, [&](const Node& part) { return changes_anything(world, part, depth); });
}

CommandTrial::Attempt account_of(const Engine& engine, const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    const Verb& verb = engine.world.verbs[plan.verb];
    CommandTrial::Attempt attempt{capitalised(verb.label()), verdict.passes(), "", "", verb.pointer};
    for (const Value& word : cast.subspan(1)) {
        attempt.label += word.is_none() || word.is(Value::Kind::text) ? "" : " · " + brief(engine.world, word);
    }
    if (!verdict.passes()) {
        const Grounds grounds = explain_verdict(StoryView(engine), plan, cast, verdict);
        attempt.reason = capitalised(grounds.reason) + ".";
        attempt.test = grounds.test_is_script ? grounds.test : "";
    }
    if (verdict.reason == Verdict::Reason::requirement) {
        attempt.pointer = engine.world.scripts[verb.requirements[verdict.place]].source.pointer;
    }
    return attempt;
}

std::string verdict_on(const Understanding& command, const CommandTrial& trial, std::size_t passed_over) {
    if (!command.unknown_verb.empty()) {
        return fmt::format("No command starts with “{}”, and it is not in the vocabulary.", command.unknown_verb);
    }
    const std::string unknown = command.unknown_noun.empty()
                                    ? ""
                                    : fmt::format(" “{}” is not a word that the world knows.", command.unknown_noun);
    if (trial.attempts.empty()) {
        return "No verb has such a command." + unknown;
    }
    if (!trial.attempts.back().passes) {
        return fmt::format("It fits {}, but {} be performed.{}", counted(passed_over, "verb"),
                           passed_over == 1 ? "that could not" : "none could", unknown);
    }
    return fmt::format(
        "It came to “{}”{}.{}", trial.attempts.back().label,
        passed_over == 0 ? "" : fmt::format(", after {} that could not be performed", counted(passed_over, "verb")),
        unknown);
}

} // namespace

bool play_to_question(Story& story, std::uint32_t number) {
    const Direction& direction = story.direction();
    const Minute asked = number < direction.choices.size() ? direction.choices[number].minute : 0;
    story.replace_choices(number);
    constexpr Minute longest_wait = 100'000;
    story.play_until(std::min(std::max(asked, story.state().now) + longest_wait, never));
    return story.question() && story.question()->number == number;
}

CommandTrial try_command(const Story& story, const std::string& typed) {
    constexpr std::size_t most_attempts = 200;
    Engine engine = story.view().scratch_engine();
    const Understanding command = understand(engine.world, first_command_of(engine, typed));
    CommandTrial trial;
    std::size_t passed_over = 0;
    try {
        const auto deed = find_deed(engine, open_plan(engine, depart_for, engine.player, Origin::player), command,
                                    [&](const Plan& plan, std::span<const Value> cast, Verdict verdict) {
                                        passed_over += verdict.passes() ? 0 : 1;
                                        if (trial.attempts.size() < most_attempts || verdict.passes()) {
                                            trial.attempts.push_back(account_of(engine, plan, cast, verdict));
                                        }
                                    });
        if (!deed && deed.error() == NoDeed::too_many_meanings) {
            return {word_refusal(engine.world, command, deed.error()), {}};
        }
    } catch (const Halt& halt) {
        return {"It was stopped because " + halt.stop.message, {}};
    }
    trial.verdict = verdict_on(command, trial, passed_over) +
                    (passed_over > most_attempts ? fmt::format(" The first {} are listed.", most_attempts) : "");
    return trial;
}

std::vector<std::string> suggest_commands(const Story& story) {
    Engine engine = story.view().scratch_engine();
    // Of more than this nobody would read to the end.
    constexpr std::size_t most_of_a_verb = 10'000;
    std::vector<std::string> commands;
    std::set<std::string> listed;
    try {
        for (const Offer& offer : workable_commands(engine, most_of_a_verb)) {
            const auto deed = find_deed(engine, open_plan(engine, depart_for, engine.player, Origin::player),
                                        understand(engine.world, offer.typed));
            const ScriptId effects = engine.world.verbs[offer.verb].effects;
            const bool matters = engine.world.player.reads_events ||
                                 (effects && changes_anything(engine.world, engine.world.scripts[effects].root));
            if (deed && deed->plan.verb == offer.verb && matters && listed.insert(offer.typed).second) {
                commands.push_back(command_as_read(engine.world, offer.typed));
            }
        }
    } catch (const Halt&) {
        return commands;
    }
    return commands;
}

} // namespace dramaturg
