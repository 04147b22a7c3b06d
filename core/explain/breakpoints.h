#pragma once

#include "core/engine/probe.h"
#include "core/explain/outline.h"
#include "core/world/compile/snippets.h"

namespace dramaturg {

/// Where a story that is playing should stop.
struct Breakpoint {
    enum class Kind : std::uint8_t { verb, actor, condition, failure };
    Kind kind = Kind::verb;
    /// An id, or a condition, which stops the story as it turns true.
    std::string what;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

struct Breakpoints {
    Breakpoints() = default;
    Breakpoints(const std::shared_ptr<const World>& world, std::vector<Breakpoint> all);

    std::vector<Breakpoint> points;
    /// One for each point of that kind.
    Snippets conditions;
};

/// Outlines a minute, with the steps at which breakpoints stop it.
class Sentry final : public Outliner {
public:
    Sentry(const Story& story, const Breakpoints& breakpoints);

    void performed(Page page) override;
    void script_failed(const Failure& failure) override;

private:
    void step_is_shown(std::uint32_t step) override;
    /// The text of a condition that was false when it was last tested and is true now; empty if there is none.
    std::string test_conditions(Minute now);

    const Breakpoints& breakpoints_;
    std::optional<Probe> probe_;
    std::vector<bool> held_;
};

} // namespace dramaturg
