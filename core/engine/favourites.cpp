#include "core/engine/favourites.h"

namespace dramaturg {
namespace {

constexpr std::size_t most_favourites = 16;
constexpr std::size_t shortest_with_favourites = 64;

/// Whether it gives the same for a candidate until `knower` hears of it again.
bool is_lasting_score(const World& world, const Node& node, const Scope& scope, ThingId knower) {
    if (node.op == Op::salience) {
        const Node& who = node.operands[0];
        const ThingId actor = who.op == Op::reactor  ? scope.reactor
                              : who.op == Op::socket ? scope.cast[who.index].thing()
                                                     : ThingId();
        return knower && actor == knower && node.operands[1].op == Op::candidate;
    }
    const OpKind kind = info_of(node.op).kind;
    const auto is_fixed_member = [&] {
        const Type owner = node.operands[0].type;
        return owner.is(Sort::verb) ||
               (owner.is(Sort::event) && world.members[{node.index}].of_event <= Member::OfEvent::stage);
    };
    const bool is_plain = node.op == Op::constant || node.op == Op::candidate || node.op == Op::tagged ||
                          kind == OpKind::arithmetic || kind == OpKind::choice || kind == OpKind::logic ||
                          kind == OpKind::comparison || (kind == OpKind::numeric && node.op != Op::random) ||
                          (node.op == Op::member && is_fixed_member());
    return is_plain && std::ranges::all_of(node.operands, [&](const Node& operand) {
               return is_lasting_score(world, operand, scope, knower);
           });
}

} // namespace

/// Brings one ranking up to date. Each step tells whether that is still possible.
class Favourites::Update {
public:
    Update(const ScriptContext& context, Evaluator& eval, const Items& list, ScriptId prefer, Scope scope)
        : context_(context), eval_(eval), list_(list), prefer_(prefer), scope_(std::move(scope)) {}

    bool apply(Ranking& ranking) {
        constexpr std::size_t hearings_as_costly_as_a_score = 30;
        const Knowledge& knowledge = context_.state.knowledge;
        const std::uint32_t unheard = list_.first_knower() ? knowledge.hearings() - ranking.hearings : 0;
        if (ranking.pages == 0 || unheard > hearings_as_costly_as_a_score * list_.size()) {
            ranking = {};
        } else if (!take_hearings(ranking, unheard)) {
            return false;
        }
        for (std::size_t place = list_.size(); place > 0 && list_[place - 1].page() > ranking.pages; --place) {
            if (!take(ranking.best, list_[place - 1].page())) {
                return false;
            }
        }
        ranking.pages = knowledge.pages();
        ranking.hearings = knowledge.hearings();
        return true;
    }

private:
    bool take_hearings(Ranking& ranking, std::uint32_t count) {
        const auto all = context_.state.history.hearings();
        for (std::uint32_t place = ranking.hearings; place < ranking.hearings + count; ++place) {
            if (const Hearing& hearing = all[place];
                hearing.actor == list_.first_knower() &&
                std::ranges::binary_search(list_.all(), hearing.page, {}, &Value::page) &&
                !take(ranking.best, hearing.page)) {
                return false;
            }
        }
        return true;
    }

    bool take(std::vector<Favourite>& best, Page page) {
        scope_.candidate = Value::of_event(page);
        const std::optional<double> score = eval_.number(prefer_, scope_);
        const auto old = std::ranges::find(best, page, &Favourite::page);
        // One that falls may leave a gap for any of the rest.
        if (!score || (old != best.end() && *score < old->score)) {
            return false;
        }
        if (old != best.end()) {
            best.erase(old);
        }
        const auto rank = [](const Favourite& one) { return std::pair(-one.score, one.page); };
        best.insert(std::ranges::lower_bound(best, std::pair(-*score, page), {}, rank), {*score, page});
        best.resize(std::min(best.size(), most_favourites));
        return true;
    }

    const ScriptContext& context_;
    Evaluator& eval_;
    const Items& list_;
    ScriptId prefer_;
    Scope scope_;
};

/// Where people forget, their memories stay short.
std::span<const Favourites::Favourite> Favourites::find(const ScriptContext& context, Evaluator& eval,
                                                        const Items& list, ScriptId prefer, const Scope& scope) {
    const World& world = context.world;
    if (list.size() < shortest_with_favourites || list.index() == nullptr ||
        (list.first_knower() && world.memory_half_life != 0) ||
        !is_lasting_score(world, world.scripts[prefer].root, scope, list.first_knower())) {
        return {};
    }
    Ranking& ranking = rankings_[{list.index(), prefer}];
    const auto quiet = eval.quietly();
    const Footprint before = eval.footprint();
    // A limit may cut the update short.
    Ranking updated = std::exchange(ranking, {});
    if (Update(context, eval, list, prefer, scope).apply(updated)) {
        ranking = std::move(updated);
    }
    eval.footprint() = before;
    return ranking.best;
}

} // namespace dramaturg
