#include "core/engine/engine.h"

namespace dramaturg {

std::size_t most_impulses(const World& world) {
    std::size_t most = world.urges.size();
    for (const Lexicon& lexicon : world.lexicons) {
        most = std::max(most, lexicon.verbs.size());
    }
    return most;
}

EngineState::EngineState(const World& compiled, std::uint64_t seed, Direction directed)
    : world(compiled), state(compiled), luck(compiled, seed), deeds(compiled.all(Sort::actor).last),
      direction(std::make_shared<Direction>(std::move(directed))), answers(std::make_shared<GameAnswers>()),
      player(direction->played && compiled.protagonist != fate ? compiled.protagonist : ThingId()),
      impulse_memos(deeds.size()), occurrence_memos(compiled.occurrences.size()),
      menu_memos(player ? compiled.playable.size() : 0) {}

EngineState::EngineState(EngineState other, std::shared_ptr<Direction> directed, std::shared_ptr<GameAnswers> answered)
    : EngineState(std::move(other)) {
    direction = std::move(directed);
    answers = std::move(answered);
}

Engine::Engine(const World& compiled, std::uint64_t seed, const Limits& limits, Direction directed)
    : EngineState(compiled, seed, std::move(directed)), budget(compiled, limits) {}

Engine::Engine(const Engine& other) : EngineState(other), budget(other.budget.afresh()) {}

Engine::Engine(const Engine& other, std::shared_ptr<Direction> directed, std::shared_ptr<GameAnswers> answered)
    : EngineState(other, std::move(directed), std::move(answered)), budget(other.budget.afresh()) {}

} // namespace dramaturg
