#include "core/eval/budget.h"

#include <fmt/core.h>

namespace dramaturg {

[[gnu::noinline]] void Budget::check() {
    if (cancelled_ && cancelled_()) {
        throw Halt{{"", "it was cancelled.", ""}};
    }
    if (used_ > limits_.minute_steps) {
        halt("minute_steps", fmt::format("scripts took more than {} steps in one minute", limits_.minute_steps));
    }
    if (depth_ > 0 && used_ - task_start_ > limits_.script_steps) {
        halt("script_steps",
             fmt::format("one {} took more than {} steps", script_ ? "script" : "casting", limits_.script_steps));
    }
    // A later task ends no sooner than this one could, so checking at this one's end is never late.
    constexpr std::uint64_t steps_between_checks = 100'000;
    next_check_ = std::min({used_ + steps_between_checks, limits_.minute_steps,
                            (depth_ > 0 ? task_start_ : used_) + limits_.script_steps});
}

[[gnu::noinline]] void Budget::open_account(ScriptId script, VerbId verb) {
    if (!open_accounts_.empty()) {
        open_accounts_.back()->steps += used_ - entered_;
    }
    entered_ = used_;
    ++open_accounts_
          .emplace_back(script ? &accounts_->scripts[script.index]
                               : &accounts_->verbs[(verb ? verb : depart_for).index])
          ->times;
}

[[gnu::noinline]] void Budget::close_account() {
    open_accounts_.back()->steps += used_ - std::exchange(entered_, used_);
    open_accounts_.pop_back();
}

void Budget::halt(std::string_view limit, std::string_view excess) const {
    if (!script_) {
        halt(limit, excess, verb_);
    }
    const Script& script = world_->scripts[script_];
    const std::string culprit = script.verb ? fmt::format("a script of the {} “{}”", world_->verbs[script.verb].noun(),
                                                          world_->verbs[script.verb].id)
                                            : fmt::format("the script at {}", script.source.pointer.text());
    throw Halt{{std::string(limit), fmt::format("{}, which is the limit. At fault is {}.", excess, culprit),
                script.source.pointer}};
}

void Budget::halt(std::string_view limit, std::string_view excess, VerbId verb) const {
    const Verb& culprit = world_->verbs[verb ? verb : depart_for];
    throw Halt{{std::string(limit),
                fmt::format("{}, which is the limit. At fault is the {} “{}”.", excess, culprit.noun(), culprit.id),
                culprit.pointer}};
}

} // namespace dramaturg
