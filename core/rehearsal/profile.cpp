#include "core/rehearsal/profile.h"

#include <numeric>

namespace dramaturg {
namespace {

/// Steps are counted mostly where a script loops, so each call also costs as much as the script is long.
std::uint64_t length_of(const Node& node) {
    return std::transform_reduce(node.operands.begin(), node.operands.end(), std::uint64_t{1}, std::plus(), length_of);
}

} // namespace

std::vector<Expense> expenses_in(const World& world, const StepAccounts& accounts) {
    std::map<Pointer, Expense> by_place;
    const auto add = [&](const Pointer& pointer, StepAccounts::Account account, std::uint64_t length) {
        Expense& cost = by_place.try_emplace(pointer, Expense{pointer}).first->second;
        cost.work += account.steps + (account.times * length);
        cost.calls += account.times;
    };
    for (const ScriptId id : ids_between<Script>(0, world.scripts.size())) {
        if (const Script& script = world.scripts[id];
            accounts.scripts[id.index].times > 0 && !script.source.pointer.empty()) {
            add(script.source.pointer, accounts.scripts[id.index], length_of(script.root));
        }
    }
    for (const VerbId id : ids_between<Verb>(0, world.verbs.size())) {
        if (const Verb& verb = world.verbs[id]; accounts.verbs[id.index].steps > 0 && !verb.pointer.empty()) {
            add(verb.pointer, accounts.verbs[id.index], verb.sockets.size());
        }
    }
    const auto costs = std::views::values(by_place);
    return {costs.begin(), costs.end()};
}

std::vector<Expense> costliest(const Report& report) {
    constexpr std::size_t most_listed = 12;
    std::vector<Expense> costs;
    double all = 0;
    for (const auto& [pointer, work] : report.section("work")) {
        const auto calls = report.section("calls").find(pointer);
        costs.push_back(
            {Pointer(pointer), work.times, calls != report.section("calls").end() ? calls->second.times : 0});
        all += static_cast<double>(work.times);
    }
    std::ranges::stable_sort(costs, std::greater(), &Expense::work);
    costs.resize(std::min(costs.size(), most_listed));
    std::ranges::for_each(costs,
                          [&](Expense& cost) { cost.share = static_cast<double>(cost.work) / std::max(all, 1.0); });
    return costs;
}

std::uint64_t work_of_a_story(const Report& report) {
    std::uint64_t all = 0;
    std::uint64_t runs = 1;
    for (const Count& work : std::views::values(report.section("work"))) {
        all += work.times;
        runs = std::max(runs, work.runs);
    }
    return all / runs;
}

Report without_profile(Report report) {
    report.sections.erase("work");
    report.sections.erase("calls");
    return report;
}

} // namespace dramaturg
