#include "core/eval/bytecode_runner.h"

#include "core/world/bounded.h"
#include "core/world/narrowing.h"

namespace dramaturg {
namespace {

bool fetched(const Value& value, Packed& to) {
    to = Packed::of(value);
    return Packed::can_hold(value);
}

bool calculated(double number, Packed& to) {
    to.number = number;
    return std::isfinite(number);
}

bool is_among(ThingRange things, Packed thing) {
    return thing.index_as(Value::Kind::thing) - things.first < things.size();
}

} // namespace

[[gnu::always_inline]] inline bool BytecodeRunner::read_trait(TraitId id, unsigned bit, Packed thing,
                                                              Packed& to) const {
    const Trait& trait = world_.traits[id];
    if (!is_among(trait.things, thing)) {
        return false;
    }
    footprint.add(bit, {thing.index()});
    return fetched(state_.facts.cell(trait, {thing.index()}).value, to);
}

[[gnu::always_inline]] inline bool BytecodeRunner::read_fixed_trait(TraitId id, Packed thing, Packed& to) const {
    return is_among(world_.traits[id].things, thing) && fetched(world_.fixed_value(id, {thing.index()}), to);
}

[[gnu::always_inline]] inline bool BytecodeRunner::read_event(MemberId id, Packed event, Packed& to) const {
    if (!event.is(Kind::event)) {
        return false;
    }
    const Historybook& history = state_.history;
    const Page page = event.index();
    switch (world_.members[id].of_event) {
    case Member::OfEvent::page: return calculated(static_cast<double>(world_.number_of(page)), to);
    case Member::OfEvent::minute: return calculated(history[page].minute, to);
    case Member::OfEvent::verb: return fetched(Value(history[page].verb), to);
    case Member::OfEvent::stage: return fetched(Value(history[page].stage), to);
    case Member::OfEvent::cause: return fetched(Value::of_event(history.first_cause(page)), to);
    default: return fetched(history.word(page, world_.verbs[history[page].verb], id), to);
    }
}

bool BytecodeRunner::read_word(Packed word, Packed& to) const {
    return word.is(Kind::word) && calculated(world_.words[{word.index()}].value, to);
}

bool BytecodeRunner::involves(std::span<const Value> cast, Packed actor, Packed& to) const {
    const bool is_there =
        is_among(world_.all(Sort::actor), actor) && std::ranges::count(cast, ThingId{actor.index()}, &Value::thing) > 0;
    to = Packed::of(Value::of_flag(is_there));
    return is_there || std::ranges::count(cast, Kind::list, &Value::kind) == 0;
}

bool BytecodeRunner::find_beliefs(Packed trait, bool of_confidence, Packed& to) const {
    if (!trait.is(Kind::trait)) {
        return false;
    }
    const Trait& about = world_.traits[{trait.index()}];
    to = Packed::of(Kind::trait, (of_confidence ? about.confidence : about.belief).index);
    return static_cast<bool>(about.belief);
}

[[gnu::always_inline]] inline bool BytecodeRunner::read_relation(Packed relation, Packed from, Packed to,
                                                                 Packed& found) const {
    const Relation& which = world_.relations[{relation.index()}];
    const bool joins = (is_among(which.grid.rows, from) && is_among(which.grid.columns, to)) ||
                       (is_among(world_.all(which.from), from) && is_among(world_.all(which.to), to));
    const Pairing pairing = world_.pairing({relation.index()}, {from.index()}, {to.index()});
    footprint.add(pairing);
    return joins && fetched(*state_.facts.find(pairing).first, found);
}

[[gnu::always_inline]] inline bool BytecodeRunner::fits(Packed given, Type type, bool may_be_none) const {
    if (type.sort <= Sort::thing && is_among(world_.all(type.sort), given)) {
        return true;
    }
    return (type.sort == Sort::number && !std::isnan(given.number)) || world_.fits(given.value(), type) ||
           (may_be_none && given.is(Kind::none));
}

[[gnu::noinline]] bool BytecodeRunner::write(const FactId& fact, Type type, Packed given) {
    if (!fits(given, type, type.is_reference())) {
        return false;
    }
    written_->write(fact, type.bounded ? Value::of_number(bounded::clamp(given.number)) : given.value(), owner_);
    return true;
}

[[gnu::noinline, gnu::flatten]] bool BytecodeRunner::write_trait(TraitId id, Packed thing, Packed given) {
    const Trait& trait = world_.traits[id];
    if (!is_among(trait.things, thing)) {
        return false;
    }
    if (trait.type.is(Sort::number) && given.is_number()) {
        written_->write_number(id, {thing.index()}, trait.type.bounded ? bounded::clamp(given.number) : given.number,
                               owner_);
        return true;
    }
    return write(FactId::of(id, {thing.index()}), trait.type, given);
}

[[gnu::noinline, gnu::flatten]] bool BytecodeRunner::add_to_trait(const Instruction& step, Packed thing, double given) {
    const TraitId id{static_cast<std::uint32_t>(step.x)};
    const Trait& trait = world_.traits[id];
    if (!is_among(trait.things, thing)) {
        return false;
    }
    const double old = written_->cell(trait, {thing.index()}).value.number();
    const double sum = !trait.type.bounded ? (step.c != 0 ? old - given : old + given)
                                           : (step.c != 0 ? bounded::difference(old, given) : bounded::sum(old, given));
    if (std::isfinite(sum)) {
        written_->write_number(id, {thing.index()}, trait.type.bounded ? bounded::clamp(sum) : sum, owner_);
    }
    return std::isfinite(sum);
}

bool BytecodeRunner::write_relation(Packed relation, Packed from, Packed to, Packed given) {
    const Relation& which = world_.relations[{relation.index()}];
    return is_among(world_.all(which.from), from) && is_among(world_.all(which.to), to) &&
           write(FactId::of(world_.pairing({relation.index()}, {from.index()}, {to.index()})), which.type, given);
}

bool BytecodeRunner::find_page_before(double minutes, Packed& to) const {
    footprint.end_by(now_ + 1);
    if (!std::isnan(minutes)) {
        to = Packed::of(Kind::event, state_.history.first_page_from(now_ - to_minutes(minutes) + 1) - 1);
    }
    return !std::isnan(minutes);
}

[[gnu::always_inline]] inline bool BytecodeRunner::next_thing(Sort kind, TraitId is_in, Packed& item) const {
    footprint.add_presence();
    for (ThingId thing{item.index() + 1}; thing.index < world_.all(kind).last; ++thing.index) {
        if (state_.facts.is(is_in, thing)) {
            item = Packed::of(Kind::thing, thing.index);
            return true;
        }
    }
    return false;
}

bool BytecodeRunner::next_page(Packed& item) const {
    footprint.add(VerbId());
    item = Packed::of(Kind::event, item.index() + 1);
    return item.index() <= state_.history.size();
}

bool BytecodeRunner::knows(Packed actor, Packed event, Packed& to) const {
    if (!is_among(world_.actors(), actor) || !event.is(Kind::event)) {
        return false;
    }
    footprint.add(state_.history[event.index()].verb);
    to = Packed::of(Value::of_flag(state_.knowledge.knows(state_.history, {actor.index()}, event.index())));
    return true;
}

[[gnu::always_inline]] inline bool BytecodeRunner::is_tagged(Packed event, std::uint32_t bit, Packed& to) const {
    if (!has_verbs_tags_ || !event.is(Kind::event)) {
        return false;
    }
    to = Packed::of(Value::of_flag((world_.verbs[state_.history[event.index()].verb].asked_tags & cast_bit(bit)) != 0));
    return true;
}

bool BytecodeRunner::open(const PageList& pages, bool must_be_short, Open& list) {
    list.pages = &pages;
    list.place = 0;
    return !must_be_short || pages.size() < Narrowing::shortest_list;
}

bool BytecodeRunner::open_memories(const Instruction& step, Open& list) const {
    const Topic topic{registers_[step.b].value().verb(), step.to != 0 ? cast_bit(step.to) : 0};
    if (topic.tag != 0 && !has_verbs_tags_) {
        return false;
    }
    const Knowledge::Shelf& shelf = state_.knowledge.shelf(state_.history, {registers_[step.a].index()}, topic);
    footprint.verbs |= shelf.verbs;
    return open(shelf.pages, step.c != 0, list);
}

bool BytecodeRunner::open_here(const Scope& scope, Open& list) const {
    if (scope.event == 0 && (!scope.verb || scope.cast.empty())) {
        return false;
    }
    const ThingId stage = scope.event != 0 ? state_.history[scope.event].stage
                                           : stage_for(state_.facts, world_.verbs[scope.verb], scope.cast);
    note_here(footprint, scope, stage);
    list = {.things = stage == world_.nowhere() ? std::span<const ThingId>() : state_.facts.actors_on(stage)};
    return true;
}

[[gnu::always_inline]] inline bool BytecodeRunner::next_event(Open& list, Packed& item) {
    if (list.place >= list.pages->size()) {
        return false;
    }
    item = Packed::of(Kind::event, (*list.pages)[list.place++]);
    return true;
}

[[gnu::always_inline]] inline bool BytecodeRunner::next_thing(Open& list, bool only_active, Packed& item) const {
    while (list.place < list.things.size()) {
        if (const ThingId thing = list.things[list.place++]; !only_active || state_.facts.is(field::active, thing)) {
            item = Packed::of(Kind::thing, thing.index);
            return true;
        }
    }
    return false;
}

bool BytecodeRunner::next_cause(Packed verb, Packed& item) {
    const Historybook& history = state_.history;
    Page page = history.first_cause(item.index());
    while (page != 0 && verb.is(Kind::verb) && history[page].verb.index != verb.index()) {
        budget_.count_step();
        page = history.first_cause(page);
    }
    item = Packed::of(Kind::event, page);
    return page != 0;
}

[[gnu::always_inline]] inline void BytecodeRunner::note_drift(const Instruction& step, double drifting,
                                                              double other) const {
    double pace = step.c != 0 ? -1 : 1;
    if (step.x != 0) {
        const Trait& trait = world_.traits[{static_cast<std::uint32_t>(step.x)}];
        pace = (trait.initial.number() - drifting) * trait.fades;
    }
    // No later minute moves it further than the next, even with what rounding may add.
    const double rounding = 1e-14 * std::abs(drifting);
    const double gap = other - drifting;
    if (pace == 0 || (pace > 0 ? gap < -rounding : gap > rounding)) {
        footprint.end_by(never);
        return;
    }
    const double minutes = 0.999 * std::abs(gap) / (std::abs(pace) + rounding);
    footprint.end_by(now_ + 1 + (minutes > 0 ? static_cast<Minute>(std::min<double>(minutes, never)) : 0));
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): one flat switch, which is where the time goes
const Packed* BytecodeRunner::run(std::uint32_t bytecode, const Scope& scope, const Value* locals) {
    using Code = Instruction::Code;
    Packed* const at = registers_.data();
    Open* const lists = open_.data();
    const Instruction* next = &world_.bytecode.steps[bytecode];
    // A pass of a loop counts for a quarter of its steps, so that it is hardly ever more than the tree would count.
    const auto pass = [&](const Instruction& step, bool has_next) {
        budget_.spend(has_next ? 1 + (static_cast<std::uint64_t>(step.x) / 4) : 1);
        next += has_next ? 0 : step.x;
    };
    for (;;) {
        const Instruction& step = *next++;
        const auto x = [&] { return static_cast<std::uint32_t>(step.x); };
        const auto a = [&] { return at[step.a].number; };
        const auto b = [&] { return at[step.b].number; };
        bool goes_well = true;
        switch (step.code) {
        case Code::finish: budget_.spend(1); return &at[step.a];
        case Code::move: at[step.to] = at[step.a]; break;
        case Code::local: goes_well = fetched(locals[x()], at[step.to]); break;
        case Code::socket: goes_well = fetched(scope.cast[x()], at[step.to]); break;
        case Code::chosen: goes_well = fetched(scope.chosen[x()], at[step.to]); break;
        case Code::candidate: goes_well = fetched(scope.candidate, at[step.to]); break;
        case Code::reactor: at[step.to] = Packed::of(Value(scope.reactor)); break;
        case Code::this_event: at[step.to] = Packed::of(Value::of_event(scope.event)); break;
        case Code::hearsay: at[step.to] = Packed::of(Value::of_flag(scope.telling != 0)); break;
        case Code::now: footprint.end_by(now_ + 1); [[fallthrough]];
        case Code::bare_now: at[step.to].number = now_; break;
        case Code::pages:
            footprint.add(VerbId());
            at[step.to] =
                Packed::of(x() == 0 ? Value::of_number(state_.history.size()) : Value::of_event(state_.history.size()));
            break;
        case Code::involves: goes_well = involves(scope.cast, at[step.a], at[step.to]); break;
        case Code::trait:
            goes_well = read_trait({x()}, Footprint::bit_of(TraitId{x()}), at[step.a], at[step.to]);
            break;
        case Code::fixed_trait: goes_well = read_fixed_trait({x()}, at[step.a], at[step.to]); break;
        case Code::bare_trait:
            goes_well = read_trait({x()}, Footprint::unfaded_bit_of({x()}), at[step.a], at[step.to]);
            break;
        case Code::event_field: goes_well = read_event({x()}, at[step.a], at[step.to]); break;
        case Code::word_value: goes_well = read_word(at[step.a], at[step.to]); break;
        case Code::beliefs: goes_well = find_beliefs(at[step.a], x() != 0, at[step.to]); break;
        case Code::relation: goes_well = read_relation(at[step.c], at[step.a], at[step.b], at[step.to]); break;
        case Code::knows: goes_well = knows(at[step.a], at[step.b], at[step.to]); break;
        case Code::tagged: goes_well = is_tagged(at[step.a], x(), at[step.to]); break;
        case Code::set_trait: goes_well = write_trait({x()}, at[step.a], at[step.to]); break;
        case Code::add_to_trait: goes_well = add_to_trait(step, at[step.a], at[step.to].number); break;
        case Code::set_relation: goes_well = write_relation(at[step.c], at[step.a], at[step.b], at[step.to]); break;
        case Code::check: goes_well = fits(at[step.a], world_.bytecode.types[x()], step.b != 0); break;
        case Code::add: goes_well = calculated(a() + b(), at[step.to]); break;
        case Code::subtract: goes_well = calculated(a() - b(), at[step.to]); break;
        case Code::multiply: goes_well = calculated(a() * b(), at[step.to]); break;
        case Code::divide: goes_well = b() != 0 && calculated(a() / b(), at[step.to]); break;
        case Code::negative: goes_well = calculated(-a(), at[step.to]); break;
        case Code::min: goes_well = !std::isnan(b()) && calculated(std::min(a(), b()), at[step.to]); break;
        case Code::max: goes_well = !std::isnan(b()) && calculated(std::max(a(), b()), at[step.to]); break;
        case Code::abs: goes_well = calculated(std::abs(a()), at[step.to]); break;
        case Code::floor: goes_well = calculated(std::floor(a()), at[step.to]); break;
        case Code::bsum: goes_well = calculated(bounded::sum(a(), b()), at[step.to]); break;
        case Code::bdiff: goes_well = calculated(bounded::difference(a(), b()), at[step.to]); break;
        case Code::bproduct: goes_well = calculated(bounded::product(a(), b()), at[step.to]); break;
        case Code::squeeze: goes_well = calculated(bounded::squeeze(a()), at[step.to]); break;
        case Code::stretch: goes_well = calculated(bounded::stretch(a()), at[step.to]); break;
        case Code::blend:
            goes_well =
                std::abs(at[step.c].number) < 1 && calculated(bounded::blend(a(), b(), at[step.c].number), at[step.to]);
            break;
        case Code::lasts: note_drift(step, a(), b()); break;
        case Code::jump: next += step.x; break;
        case Code::if_flag:
            goes_well = at[step.a].is(Kind::flag);
            next += at[step.a].index() == step.c ? step.x : 0;
            break;
        case Code::if_same: next += (at[step.a].bits() == at[step.b].bits()) == (step.c != 0) ? step.x : 0; break;
        case Code::if_equal:
            next += (at[step.a].bits() == at[step.b].bits() || a() == b()) == (step.c != 0) ? step.x : 0;
            break;
        case Code::if_less:
            goes_well = !std::isunordered(a(), b());
            next += (a() < b()) == (step.c != 0) ? step.x : 0;
            break;
        case Code::open_events:
            footprint.add(VerbId{at[step.a].index()});
            goes_well = open(state_.knowledge.events({at[step.a].index()}), step.c != 0, lists[x()]);
            break;
        case Code::open_memories: goes_well = open_memories(step, lists[x()]); break;
        case Code::open_members: lists[x()] = {.things = world_.things[{at[step.a].index()}].members}; break;
        case Code::open_here: goes_well = open_here(scope, lists[x()]); break;
        case Code::size_of_open: at[step.to].number = static_cast<double>(lists[x()].pages->size()); break;
        case Code::last_of_open: {
            const PageList& pages = *lists[x()].pages;
            at[step.to] = Packed::of(Value::of_event(pages.size() == 0 ? 0 : pages[pages.size() - 1]));
            break;
        }
        case Code::next_actor: pass(step, next_thing(Sort::actor, field::active, at[step.to])); break;
        case Code::next_prop: pass(step, next_thing(Sort::prop, field::in_play, at[step.to])); break;
        case Code::next_page: pass(step, next_page(at[step.to])); break;
        case Code::next_event: pass(step, next_event(lists[step.a], at[step.to])); break;
        case Code::next_thing: pass(step, next_thing(lists[step.a], step.b != 0, at[step.to])); break;
        case Code::next_cause: pass(step, next_cause(at[step.a], at[step.to])); break;
        case Code::page_before: goes_well = find_page_before(a(), at[step.to]); break;
        default: __builtin_unreachable();
        }
        if (!goes_well) {
            return nullptr;
        }
    }
}

} // namespace dramaturg
