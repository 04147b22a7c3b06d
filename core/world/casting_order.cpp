#include "core/world/casting_order.h"

#include "core/world/world.h"

namespace dramaturg {
namespace {

class Ordering {
public:
    Ordering(const World& world, VerbId id, CastMask open, bool is_by_fate)
        : world_(world), verb_(world.verbs[id]), open_(open), is_by_fate_(is_by_fate) {}

    [[nodiscard]] CastingOrder::Step step_for(std::uint32_t place) const {
        CastingOrder::Step step{.place = place, .tests = tests_at(place)};
        if (const Audience& audience = verb_.audience; !is_by_fate_) {
            step.tests_audience =
                !audience.needs_only_presence &&
                place == std::max({ready_at(audience.present), ready_at(audience.absent), ready_at(audience.when)});
            step.present = audience.surely_present & (place == 0 ? ~(open_ | 1U) : cast_bit(place));
        }
        if (const Socket& socket = verb_.sockets[place]; place != 0) {
            step.source = source_for(place);
            step.draws_lots = (step.source == Source::company || step.source == Source::shortlist) &&
                              !socket.type.list && !socket.search.prefer;
            step.is_same_every_time = (open_ & (cast_bit(place) - 1)) != 0 && !socket.type.item().is_thing() &&
                                      is_steady(socket.search.from) && is_steady(socket.search.prefer) &&
                                      !is_at_hand(socket);
            step.rivals = verb_.distinct ? things_among(~open_ | (cast_bit(place) - 1)) : 0;
        }
        return step;
    }

private:
    using Source = CastingOrder::Step::Source;

    /// The place after whose filling a script can run; 0 if it reads no open socket.
    [[nodiscard]] std::uint32_t ready_at(ScriptId id) const {
        if (!id) {
            return 0;
        }
        const Script& script = world_.scripts[id];
        const CastMask stage = script.reads_here && is_by_fate_ ? cast_bit(verb_.object) : 0;
        return static_cast<std::uint32_t>(std::bit_width(((script.sockets_read | stage) & open_) >> 1U));
    }

    [[nodiscard]] bool is_steady(ScriptId id) const { return !id || (ready_at(id) == 0 && !world_.scripts[id].draws); }

    /// Whether its candidates are a list that the engine keeps, and that is found without fail.
    [[nodiscard]] bool is_at_hand(const Socket& socket) const {
        const Node* from = socket.search.from ? &world_.scripts[socket.search.from].root : nullptr;
        const auto is_given = [](const Node& node) {
            return (node.op == Op::socket && node.index == 0) || (node.op == Op::constant && !node.constant.is_none());
        };
        return socket.type.is(Sort::event) && !socket.search.prefer &&
               (from == nullptr || ((from->op == Op::memories || from->op == Op::events) &&
                                    std::ranges::all_of(from->operands, is_given)));
    }

    [[nodiscard]] CastMask things_among(CastMask places) const {
        CastMask things = 0;
        for (std::size_t place = 0; place < verb_.sockets.size(); ++place) {
            things |= verb_.sockets[place].type.is_thing() ? cast_bit(place) : 0;
        }
        return things & places;
    }

    [[nodiscard]] bool is_sole_roll(const Script& script) const {
        return script.root.op == Op::chance && script.root.operands[0].op == Op::constant &&
               std::ranges::count_if(verb_.requirements, [&](ScriptId id) { return world_.scripts[id].draws; }) == 1;
    }

    [[nodiscard]] std::vector<CastingOrder::Test> tests_at(std::uint32_t place) const {
        std::vector<CastingOrder::Test> tests;
        bool is_out_of_turn = false;
        for (std::uint32_t requirement = 0; requirement < verb_.requirements.size(); ++requirement) {
            const ScriptId id = verb_.requirements[requirement];
            is_out_of_turn = is_out_of_turn || ready_at(id) > place;
            if (const Script& script = world_.scripts[id]; ready_at(id) == place) {
                tests.push_back({id, requirement, is_out_of_turn, script.runs_once(), is_sole_roll(script)});
            }
        }
        return tests;
    }

    [[nodiscard]] Source source_for(std::uint32_t place) const {
        const Socket& socket = verb_.sockets[place];
        if (socket.search.from) {
            return Source::listed;
        }
        if (!is_by_fate_ && socket.type.sort == Sort::actor && (verb_.audience.surely_present & cast_bit(place)) != 0) {
            return Source::company;
        }
        const auto narrows = [&](ScriptId id) { return is_fixed_test_of(world_.scripts[id], place); };
        return socket.type.is_thing() && std::ranges::any_of(verb_.requirements, narrows) ? Source::shortlist
                                                                                          : Source::all;
    }

    const World& world_;
    const Verb& verb_;
    CastMask open_;
    bool is_by_fate_;
};

} // namespace

CastingOrder casting_order(const World& world, VerbId id, CastMask open, bool is_by_fate) {
    const Ordering ordering(world, id, open, is_by_fate);
    CastingOrder order;
    for (CastMask places = open | 1U; places != 0; places &= places - 1) {
        order.steps.push_back(ordering.step_for(static_cast<std::uint32_t>(std::countr_zero(places))));
        for (const CastingOrder::Test& test : order.steps.back().tests) {
            order.leaves_findings = order.leaves_findings || test.is_out_of_turn || test.runs_once;
        }
    }
    const bool is_plain =
        !order.leaves_findings && std::ranges::none_of(world.verbs[id].sockets, [](const Socket& one) {
            return one.type.list || one.type.is(Sort::any);
        });
    for (CastingOrder::Step& step : order.steps) {
        step.is_plain_company =
            is_plain && step.draws_lots && step.source == CastingOrder::Step::Source::company && !step.tests_audience;
    }
    return order;
}

} // namespace dramaturg
