#pragma once

#include "core/eval/evaluation.h"
#include "core/eval/items.h"

#include <absl/cleanup/cleanup.h>

#include <utility>

namespace dramaturg {

/// Works out expressions against a story's state, and changes nothing in it. A script that fails gives nothing.
class Evaluator {
public:
    explicit Evaluator(const ScriptContext& context) : eval_(context) {}

    /// A condition that fails is false.
    bool holds(ScriptId script, const Scope& scope);
    std::optional<double> number(ScriptId script, const Scope& scope);
    /// The same for one candidate after another, with no other script in between. `is_warm` starts false; it is how
    /// what does not depend on the candidate is worked out only once.
    std::optional<double> score(ScriptId script, const Scope& scope, bool& is_warm);
    /// A value that is none or of the type.
    std::optional<Value> value(ScriptId script, const Scope& scope, Type type);
    /// One part of a script.
    std::optional<Value> value(ScriptId script, const Node& part, const Scope& scope);
    std::optional<Items> items(ScriptId script, const Scope& scope);
    /// The actors in a list, without whatever else it holds.
    std::optional<Things> actors(ScriptId script, const Scope& scope);

    /// Whether the last script failed.
    [[nodiscard]] bool failed() const { return eval_.fault.has_value(); }
    /// Why it did.
    [[nodiscard]] std::string_view fault() const { return eval_.fault ? std::string_view(eval_.fault->message) : ""; }

    /// All that scripts have read since it was last emptied. The engine adds what its own rules read.
    [[nodiscard]] Footprint& footprint() const { return eval_.footprint(); }

    // Each of these three holds for as long as its result lives.

    /// Failures are not recorded.
    [[nodiscard]] auto quietly(bool is_quiet = true) {
        return absl::Cleanup([this, was = std::exchange(eval_.quiet, eval_.quiet || is_quiet)] { eval_.quiet = was; });
    }
    /// `changers` receives the last event to change each fact that is read, and `sources` the source of each event that
    /// is found in somebody's knowledge.
    [[nodiscard]] auto noting_causes(Few<Page>& changers, Few<Page>& sources) {
        return absl::Cleanup(
            [this, outer = std::pair(std::exchange(eval_.reads, &changers), std::exchange(eval_.sources, &sources))] {
                std::tie(eval_.reads, eval_.sources) = outer;
            });
    }
    /// Scripts leave no trace: one that could draw luck, or that reads more than facts, fails without being run.
    [[nodiscard]] auto noting_dependencies(Dependencies& dependencies) {
        eval_.dependencies = &dependencies;
        return absl::Cleanup([this, outer = std::exchange(eval_.reads, &dependencies.changers)] {
            eval_.reads = outer;
            eval_.dependencies = nullptr;
        });
    }

    [[nodiscard]] bool notes_dependencies() const { return eval_.dependencies != nullptr; }
    /// For a rule of the engine whose outcome rests on a fact that it reads by itself.
    void depends_on(const FactId& fact) const {
        if (notes_dependencies()) {
            eval_.dependencies->facts.push_back(fact);
        }
    }

private:
    template <class Work>
    auto enter(ScriptId script, const Node& part, const Scope& scope, Work work) -> std::optional<decltype(work())>;
    bool holds_by_tree(ScriptId script, const Scope& scope);
    const Packed* run_bytecode(ScriptId script, std::uint32_t bytecode, const Scope& scope);

    Evaluation eval_;
};

} // namespace dramaturg
