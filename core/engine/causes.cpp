#include "core/engine/causes.h"

namespace dramaturg {
namespace {

void add_causes(Causes& causes, std::span<const Page> pages, Cause::Kind kind) {
    for (const Page page : pages) {
        if (page != 0) {
            causes.push_back({page, kind});
        }
    }
}

/// What is read is spoken of, and could be read because it was written.
void add_inscriptions(Causes& causes, const Facts& facts, const Value& props) {
    for (const Value& prop : words_in(props)) {
        const Fact inscribed = facts.get(facts.inscriptions_of(prop.thing()));
        causes = with_abouts(std::move(causes), inscribed.value.list());
        add_causes(causes, std::array{inscribed.changed_by}, Cause::Kind::enabled);
    }
}

void put_in_order(Causes& causes) {
    const auto rank = [](const Cause& cause) {
        const auto kind = std::ranges::find(Cause::kinds, cause.kind) - Cause::kinds.begin();
        return std::pair(kind,
                         cause.kind == Cause::Kind::enabled || cause.kind == Cause::Kind::learned ? cause.page : 0);
    };
    if (!std::ranges::is_sorted(causes, {}, rank)) {
        std::ranges::stable_sort(causes, {}, rank);
    }
    constexpr std::size_t few = 32;
    HashSet<Page> seen;
    std::size_t kept = 0;
    for (const Cause cause : causes) {
        if (causes.size() > few ? seen.insert(cause.page).second
                                : std::ranges::count(std::span(causes).first(kept), cause.page, &Cause::page) == 0) {
            causes[kept++] = cause;
        }
    }
    causes.resize(kept);
    if (const auto learned = std::ranges::count(causes, Cause::Kind::learned, &Cause::kind);
        std::cmp_greater(learned, Cause::most_learned)) {
        causes.erase(causes.end() - learned, causes.end() - Cause::most_learned);
    }
}

} // namespace

Causes gather_causes(const Engine& engine, const Plan& plan, const Casting& casting) {
    Causes causes = with_abouts(plan.causes, casting.cast);
    const std::vector<Socket>& sockets = engine.world.verbs[plan.verb].sockets;
    for (auto socket = sockets.begin() + 1; socket != sockets.end(); ++socket) {
        if (socket->reads) {
            add_inscriptions(causes, engine.state.facts, casting.cast[socket - sockets.begin()]);
        }
    }
    add_causes(causes, casting.enablers, Cause::Kind::enabled);
    add_causes(causes, casting.sources, Cause::Kind::learned);
    if (causes.size() > 1) {
        put_in_order(causes);
    }
    return causes;
}

} // namespace dramaturg
