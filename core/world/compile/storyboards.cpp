#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

LexiconId lexicon_named_in(Draft& draft, const Definition& definition) {
    for (const Mention& mention : definition.mentions("lexicon")) {
        if (const LexiconId* lexicon = draft.find(draft.lexicon_ids, mention, "lexicon")) {
            return *lexicon;
        }
    }
    return {};
}

void read_sketch_cast(Draft& draft, Sketch& sketch, const Definition& definition) {
    const Verb& verb = draft.world.verbs[sketch.verb];
    sketch.cast.resize(verb.sockets.size());
    for (const auto& [key, json] : definition.entries("cast")) {
        const auto place = verb.place_of(key.text);
        if (!place) {
            draft.error(key, fmt::format("“{}” has no socket called “{}”.", verb.id, key.text),
                        draft.suggest(key.text, verb.sockets | std::views::transform(&Socket::id)));
        } else if (json->is_string()) {
            draft.note(verb.sockets[*place].pointer, key);
            sketch.cast[*place] = draft.find({json->get<std::string>(), key.pointer}, verb.sockets[*place].type);
        }
    }
}

std::vector<Sketch> compile_sketches(Draft& draft, const Definition& owner, std::string_view key) {
    std::vector<Sketch> sketches;
    for (const Definition& definition : owner.children(key)) {
        Sketch& sketch = sketches.emplace_back(Sketch{{}, {}, definition.pointer()});
        for (const Mention& verb : definition.mentions("verb")) {
            sketch.verb = draft.find_verb(verb);
        }
        if (sketch.verb) {
            read_sketch_cast(draft, sketch, definition);
        } else if (!definition.has("verb")) {
            draft.error(definition.pointer("verb"), "Choose the verb that says what happens.");
        }
    }
    return sketches;
}

/// One that no longer fits the world is only planned anew.
std::vector<Sketch> compile_completion(Draft& draft, const Definition& board) {
    const std::size_t known = draft.problems.size();
    std::vector<Sketch> sketches = compile_sketches(draft, board, "completion");
    for (Diagnostic& problem : std::span(draft.problems).subspan(known)) {
        problem.severity = Severity::warning;
    }
    return sketches;
}

} // namespace

void compile_storyboards(Draft& draft) {
    Directory<GoalId> goal_ids;
    for (const Definition& goal : draft.file.children("goals")) {
        const ScriptId when = compile_expression(draft, goal, "when", {}, {Sort::flag});
        draft.claim(goal_ids, goal.named(), draft.world.goals.add({goal.named(), when, lexicon_named_in(draft, goal)}));
    }
    Directory<StoryboardId> ids;
    for (const Definition& definition : draft.file.children("storyboards")) {
        Storyboard board{definition.named(),
                         lexicon_named_in(draft, definition),
                         {},
                         compile_sketches(draft, definition, "banned"),
                         compile_completion(draft, definition)};
        for (const Definition& beat : definition.children("beats")) {
            board.beats.push_back({beat.pointer(), compile_sketches(draft, beat, "events"), {}});
            for (const Mention& mention : beat.mentions("goal")) {
                const GoalId* goal = draft.find(goal_ids, mention, "goal");
                board.beats.back().goal = goal != nullptr ? *goal : GoalId();
            }
        }
        draft.claim(ids, definition.named(), draft.world.storyboards.add(std::move(board)));
    }
    for (const Definition& publication : draft.file.children("publication")) {
        std::ranges::for_each(publication.mentions("storyboard"),
                              [&](const Mention& played) { draft.find(ids, played, "storyboard"); });
    }
}

} // namespace dramaturg
