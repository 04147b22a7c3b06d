#pragma once

#include "core/eval/budget.h"
#include "core/eval/luck.h"
#include "core/eval/noticing.h"
#include "core/eval/supplying.h"
#include "core/state/state.h"

namespace dramaturg {

/// Where the scripts that fail are entered.
struct FailureLog {
    std::map<ScriptId, Failure>& failures;
    /// Told of each.
    std::function<void(const Failure&)> on_failure = nullptr;
};

/// What scripts are run against. All of it must outlive whatever runs them.
struct ScriptContext {
    const World& world;
    const State& state;
    Luck& luck;
    Budget& budget;
    /// Without it, failures are not recorded.
    FailureLog* log = nullptr;
    /// Without it, `matches` fails.
    Noticing* noticing = nullptr;
    /// Without it, the stand-in answers for a game.
    Supplying* supplying = nullptr;
    /// Told of each wording of a phrase that is used, and what it comes to.
    const std::function<void(const Wording&, const std::string&)>* on_phrase = nullptr;
    /// What scripts take the time to be.
    const Minute& now = state.now;
    /// If set, gives the tags of an event, which are otherwise its verb's.
    std::function<const std::vector<std::string>&(Page)> tags_of = nullptr;
};

} // namespace dramaturg
