#include "core/planner/impasse.h"

#include "core/planner/narrowing.h"
#include "core/planner/relaxation.h"
#include "core/planner/search.h"
#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// Follows a formula that can never hold down to a value that is never reached, and on to what that would take.
class Shortfall {
public:
    Shortfall(const World& world, const Task& task)
        : world_(world), task_(task), relaxation_(task), reached_(relaxation_.reach()) {}

    std::string describe(Formula formula) {
        constexpr int most_links = 4;
        std::string text;
        std::optional<Atom> lack = find_lack(formula);
        for (int links = 0; lack && links < most_links; ++links) {
            const Atom wanted = *lack;
            const Action* giver = nullptr;
            lack = std::nullopt;
            for (const Action& action : task_.actions) {
                const auto effect = std::ranges::find(action.effects, wanted, &Effect::sets);
                if (effect != action.effects.end() && action.verb && !lack) {
                    giver = &action;
                    lack = find_lack(action.needs);
                    lack = lack ? lack : find_lack(effect->when);
                }
            }
            text +=
                fmt::format(" {} {}, which {}.", links == 0 ? "That takes" : "But that takes", label(wanted),
                            giver != nullptr ? fmt::format("“{}” could bring about", world_.verbs[giver->verb].label())
                                             : "no verb that the planner may use brings about");
        }
        return text;
    }

private:
    [[nodiscard]] std::string label(Atom atom) const {
        const Fluent& variable = task_.variables[atom.variable];
        return fmt::format("“{}” being {}", fact_label(world_, variable.fact),
                           world_.show(variable.values[atom.value]));
    }

    /// A value that a formula asks for and that is never reached. Each is given once, so that circles end.
    std::optional<Atom> find_lack(Formula formula) {
        for (std::vector<Formula> open{formula}; !open.empty();) {
            const Formula next = open.back();
            open.pop_back();
            const Formulas::Node& node = task_.formulas[next];
            const std::uint32_t condition = relaxation_.condition(next);
            if ((condition != Relaxation::nothing && reached_[condition]) || !seen_.insert(next).second) {
                continue;
            }
            if (node.kind != Formulas::Kind::atom) {
                std::ranges::transform(node.parts | std::views::reverse, std::back_inserter(open),
                                       [&](Formula part) { return part.negated_if(next.is_negated()); });
            } else if (!next.is_negated() && task_.variables[node.atom.variable].fact.thing) {
                return node.atom;
            }
        }
        return std::nullopt;
    }

    const World& world_;
    const Task& task_;
    Relaxation relaxation_;
    std::vector<bool> reached_;
    std::set<Formula> seen_;
};

} // namespace

Impasse find_impasse(const World& world, const Grounded& grounded, Effort& effort) {
    const auto name = [&](const Milestone& milestone) {
        Task task = grounded.task;
        task.goal = milestone.own;
        return Impasse{milestone.failure + Shortfall(world, task).describe(milestone.own), milestone.pointer};
    };
    try {
        for (const Milestone& milestone : grounded.milestones) {
            if (!search_quickly(narrow(grounded.task, milestone.formula, effort), effort)) {
                return name(milestone);
            }
        }
    } catch (const GaveUp& stop) {
        if (stop.why.empty()) {
            throw;
        }
    }
    return {"All that is asked for can never be had together.", ""};
}

} // namespace dramaturg
