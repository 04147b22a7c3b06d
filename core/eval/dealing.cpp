#include "core/eval/dealing.h"

#include "core/syntax/hash.h"

#include <numeric>

namespace dramaturg {
namespace {

using Weights = Few<double>;

bool has_any(const Weights& weights) {
    return std::ranges::any_of(weights, [](double weight) { return weight > 0; });
}

std::size_t draw_by_weight(const Evaluation& eval, std::uint64_t key, const Weights& weights) {
    const double target =
        fraction(eval.luck.draw(eval.scope->actor(), key)) * std::accumulate(weights.begin(), weights.end(), 0.0);
    std::size_t drawn = 0;
    double passed = 0;
    for (std::size_t place = 0; place < weights.size() && passed <= target; ++place) {
        drawn = weights[place] > 0 ? place : drawn;
        passed += weights[place];
    }
    return drawn;
}

Deck& deck_in_hand(Evaluation& eval, std::uint64_t key) {
    if (const auto held = std::ranges::find(eval.dealt, key, &Dealt::value_type::first); held != eval.dealt.end()) {
        return held->second;
    }
    const auto kept = eval.state.decks.find(key);
    return eval.dealt.emplace_back(key, kept != eval.state.decks.end() ? kept->second : Deck()).second;
}

/// Once all that fit have been used they are free again, but the last of them does not come twice running.
std::size_t deal_from_deck(Evaluation& eval, std::uint64_t key, const Weights& weights) {
    eval.budget.spend(eval.dealt.size());
    Deck& used = deck_in_hand(eval, key);
    const auto fits = [&](std::uint32_t place) { return place < weights.size() && weights[place] > 0; };
    Weights left = weights;
    std::optional<std::uint32_t> last;
    for (const std::uint32_t place : used | std::views::filter(fits)) {
        left[place] = 0;
        last = place;
    }
    if (last && !has_any(left)) {
        left = weights;
        left[*last] = 0;
        left = has_any(left) ? left : weights;
        used.erase(std::ranges::remove_if(used, fits).begin(), used.end());
    }
    const std::size_t dealt = draw_by_weight(eval, key, left);
    used.push_back(static_cast<std::uint32_t>(dealt));
    return dealt;
}

} // namespace

std::size_t deal_wording(Evaluation& eval, const Wordings& wordings, const std::function<bool(ScriptId)>& holds) {
    if (!wordings.varies()) {
        return 0;
    }
    Weights weights;
    for (const Wording& wording : wordings.all) {
        weights.push_back(wording.when && holds(wording.when) ? wording.weight : 0);
    }
    if (!has_any(weights)) {
        std::ranges::transform(wordings.all, weights.begin(),
                               [](const Wording& wording) { return wording.when ? 0 : wording.weight; });
    }
    if (!has_any(weights)) {
        return wordings.all.size();
    }
    return wordings.may_repeat ? draw_by_weight(eval, wordings.key, weights)
                               : deal_from_deck(eval, wordings.key, weights);
}

std::size_t deal_alternative(Evaluation& eval, ScriptId script, const Node& alternatives) {
    eval.budget.spend(alternatives.operands.size());
    return deal_from_deck(eval, fold(eval.world.scripts[script].deck_key, alternatives.index),
                          Weights(alternatives.operands.size(), 1));
}

void put_back(Dealt dealt, Decks& decks) {
    for (auto& [key, deck] : dealt) {
        decks[key] = std::move(deck);
    }
}

} // namespace dramaturg
