#pragma once

#include "core/engine/direction.h"
#include "core/eval/supplying.h"

#include <functional>

namespace dramaturg {

struct EngineState;

/// Asks a game for a rule's value. Nothing if it has none to give.
using AskGame = std::function<std::optional<Value>(RuleId, std::span<const Value>)>;

/// An index of a direction's answers, and the way to more.
struct GameAnswers {
    /// A minute, and a moment in it.
    using Time = std::pair<Minute, std::uint32_t>;
    struct Series {
        std::map<Time, Decision::Word> given;
        Time asked{before_story, 0};
    };

    /// By the rule's first id and its arguments.
    std::map<std::pair<std::string, std::vector<Decision::Word>>, Series> series;
    /// How many of the direction's are among those.
    std::size_t indexed = 0;
    AskGame ask;
    /// Up to here the story has been played without `ask`, and must go the same way again.
    Time settled{before_story, 0};
};

/// Answers the rules that a game supplies. The game is asked once a moment for the same arguments, and what it gives is
/// added to the direction if it is new. So a minute that is played again asks nothing and goes the same way.
class Supplier final : public Supplying {
public:
    explicit Supplier(EngineState& engine) : engine_(engine) {}

    std::optional<Value> answer(RuleId id, std::span<const Value> arguments) override;
    /// For a scratch engine: the game is asked each time, and nothing is recorded.
    void ask_afresh() { asks_afresh_ = true; }

private:
    EngineState& engine_;
    bool asks_afresh_ = false;
};

} // namespace dramaturg
