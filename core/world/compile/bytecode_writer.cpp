#include "core/world/compile/bytecode_writer.h"

namespace dramaturg {
namespace {

/// Of one node's bytecode, with the rules that it writes out.
constexpr int most_nodes = 500;
/// Fewer are no quicker than the tree.
constexpr std::size_t fewest_steps = 3;
/// Of a world.
constexpr std::size_t most_steps = 4'000'000;

/// The step for a piece of arithmetic.
std::optional<Instruction::Code> code_for(const Node& node) {
    using Code = Instruction::Code;
    static constexpr auto codes = std::to_array<std::pair<Op, Code>>({{Op::add, Code::add},
                                                                      {Op::subtract, Code::subtract},
                                                                      {Op::multiply, Code::multiply},
                                                                      {Op::divide, Code::divide},
                                                                      {Op::negative, Code::negative},
                                                                      {Op::min, Code::min},
                                                                      {Op::max, Code::max},
                                                                      {Op::abs, Code::abs},
                                                                      {Op::floor, Code::floor},
                                                                      {Op::bsum, Code::bsum},
                                                                      {Op::bdiff, Code::bdiff},
                                                                      {Op::bproduct, Code::bproduct},
                                                                      {Op::squeeze, Code::squeeze},
                                                                      {Op::stretch, Code::stretch},
                                                                      {Op::blend, Code::blend}});
    const auto found = std::ranges::find(codes, node.op, &std::pair<Op, Code>::first);
    const bool has_many = (node.op == Op::min || node.op == Op::max) && node.operands.size() != 2;
    return found == codes.end() || has_many ? std::nullopt : std::optional(found->second);
}

/// A step that only leads on to a `finish` becomes one.
void finish_early(std::span<Instruction> steps) {
    using Code = Instruction::Code;
    for (auto step = steps.end() - 1; step-- != steps.begin();) {
        const Instruction& next = step[1 + (step->code == Code::jump ? step->x : 0)];
        if (next.code == Code::finish &&
            (step->code == Code::jump || (step->code == Code::move && step->to == next.a))) {
            *step = {.code = Code::finish, .a = step->code == Code::jump ? next.a : step->a};
        }
    }
}

bool reads_candidate(const Node& node) {
    return node.op == Op::candidate || std::ranges::any_of(node.operands, reads_candidate);
}

} // namespace

void BytecodeWriter::start() {
    fetches_.clear();
    steps_.clear();
    ahead_.clear();
    names_ = {.locals = {}, .cast = {}, .is_outermost = true};
    used_ = open_lists_ = 0;
    nodes_ = 0;
    is_refused_ = bytecode_.steps.size() > most_steps;
}

std::uint32_t BytecodeWriter::finish(Register result) {
    if (is_refused_) {
        return 0;
    }
    std::vector<Instruction>& all = bytecode_.steps;
    const auto first = static_cast<std::uint32_t>(all.size());
    all.insert(all.end(), fetches_.begin(), fetches_.end());
    all.insert(all.end(), steps_.begin(), steps_.end());
    all.push_back({.code = Code::finish, .a = result});
    finish_early(std::span(all).subspan(first));
    return first;
}

void BytecodeWriter::write_whole(Script& script) {
    Node& root = script.root;
    if (root.op == Op::constant || is_of_kind(root.op, OpKind::statement)) {
        start();
        root.bytecode = root.op == Op::constant ? 0 : (statement(root), finish(0));
        return;
    }
    start();
    work_out_ahead(root);
    const std::size_t ahead = reads_candidate(root) ? steps_.size() : 0;
    root.bytecode = finish(value(root));
    script.for_next_candidate = is_refused_ ? 0 : root.bytecode + static_cast<std::uint32_t>(fetches_.size() + ahead);
}

std::uint32_t BytecodeWriter::write_part(const Node& node, bool is_entered) {
    start();
    const Register result = is_of_kind(node.op, OpKind::statement) ? (statement(node), Register{0}) : value(node);
    return steps_.size() < fewest_steps && node.op != Op::rule && !is_entered ? 0 : finish(result);
}

/// It looks only into arithmetic, whose operands are all sure to be wanted.
void BytecodeWriter::work_out_ahead(const Node& node) {
    if (!reads_candidate(node)) {
        const Register found = value(node);
        ahead_[&node] = found;
    } else if (code_for(node)) {
        std::ranges::for_each(node.operands, [this](const Node& operand) { work_out_ahead(operand); });
    }
}

Register BytecodeWriter::refuse() {
    is_refused_ = true;
    return 0;
}

Register BytecodeWriter::fresh() { return used_ < working_registers ? used_++ : refuse(); }

Register BytecodeWriter::constant(Packed packed) {
    std::vector<Packed>& registers = bytecode_.registers;
    if (registers.size() > std::numeric_limits<Register>::max()) {
        return refuse();
    }
    const auto [found, is_new] = constants_.try_emplace(packed.bits(), static_cast<Register>(registers.size()));
    if (is_new) {
        registers.push_back(packed);
    }
    return found->second;
}

std::optional<Packed> BytecodeWriter::known(Register where) const {
    return where >= working_registers ? std::optional(bytecode_.registers[where]) : std::nullopt;
}

Register BytecodeWriter::emit(Code code, Register a, Register b, Register c, std::uint32_t x) {
    return steps_.emplace_back(Instruction{code, fresh(), a, b, c, static_cast<std::int32_t>(x)}).to;
}

void BytecodeWriter::copy(Register from, Register to) { steps_.push_back({Code::move, to, from}); }

void BytecodeWriter::jump(Jumps& jumps, Instruction step) {
    jumps.push_back(steps_.size());
    steps_.push_back(step);
}

void BytecodeWriter::land(const Jumps& jumps) {
    for (const std::size_t from : jumps) {
        steps_[from].x = static_cast<std::int32_t>(steps_.size() - from - 1);
    }
}

Register BytecodeWriter::fetch(Code code, std::uint32_t index) {
    const auto x = static_cast<std::int32_t>(index);
    const auto found =
        std::ranges::find_if(fetches_, [&](const Instruction& step) { return step.code == code && step.x == x; });
    return found != fetches_.end() ? found->to
                                   : fetches_.emplace_back(Instruction{.code = code, .to = fresh(), .x = x}).to;
}

Register BytecodeWriter::name(const Node& node) {
    switch (node.op) {
    case Op::constant: return Packed::can_hold(node.constant) ? constant(Packed::of(node.constant)) : refuse();
    case Op::local: {
        const auto found = names_.locals.find(node.index);
        if (found != names_.locals.end()) {
            return found->second;
        }
        return names_.is_outermost ? fetch(Code::local, node.index) : refuse();
    }
    case Op::socket: return names_.cast.empty() ? fetch(Code::socket, node.index) : names_.cast[node.index];
    case Op::chosen: return fetch(Code::chosen, node.index);
    case Op::candidate: return emit(Code::candidate);
    case Op::reactor: return fetch(Code::reactor);
    case Op::this_event: return fetch(Code::this_event);
    case Op::hearsay: return fetch(Code::hearsay);
    case Op::now: return emit(Code::now);
    default: return refuse();
    }
}

Register BytecodeWriter::value(const Node& node) {
    if (const auto found = ahead_.find(&node); found != ahead_.end()) {
        return found->second;
    }
    if (is_refused_ || ++nodes_ > most_nodes || node.type.list || node.type.is(Sort::text) ||
        node.type.is(Sort::instance)) {
        return refuse();
    }
    if (is_of_kind(node.op, OpKind::name)) {
        return name(node);
    }
    if (is_of_kind(node.op, OpKind::logic) || is_of_kind(node.op, OpKind::comparison)) {
        return flag(node);
    }
    switch (node.op) {
    case Op::member: return member(node);
    case Op::relation:
    case Op::belief:
    case Op::confidence: {
        const Register from = value(node.operands[0]);
        const Register to = value(node.operands[1]);
        return emit(Code::relation, from, to, relation_of(node));
    }
    case Op::rule: return rule(node);
    case Op::choice: return choice(node);
    case Op::or_else: return fallback(node);
    case Op::contains:
        return node.operands[0].op == Op::involved && names_.is_outermost
                   ? emit(Code::involves, value(node.operands[1]))
                   : refuse();
    case Op::knows: {
        const Register actor = value(node.operands[0]);
        return emit(Code::knows, actor, value(node.operands[1]));
    }
    case Op::tagged: return node.index != 0 ? emit(Code::tagged, value(node.operands[0]), 0, 0, node.index) : refuse();
    case Op::any:
    case Op::count:
    case Op::last:
    case Op::sum: return question(node);
    default: return calculation(node);
    }
}

Register BytecodeWriter::calculation(const Node& node) {
    const std::optional<Code> code = code_for(node);
    if (!code) {
        return refuse();
    }
    std::array<Register, 3> given{};
    std::ranges::transform(node.operands, given.begin(), [this](const Node& operand) { return value(operand); });
    return emit(*code, given[0], given[1], given[2]);
}

Register BytecodeWriter::member(const Node& node) {
    const Node& owner = node.operands[0];
    const Member& member = world_.members[{node.index}];
    if (owner.type.is(Sort::event)) {
        const bool is_plain = member.of_event <= Member::OfEvent::stage || member.of_event == Member::OfEvent::cause;
        return is_plain ? emit(Code::event_field, value(owner), 0, 0, node.index) : refuse();
    }
    if (owner.type.is(Sort::word)) {
        return member.of_word == Member::OfWord::value ? emit(Code::word_value, value(owner)) : refuse();
    }
    return node.trait ? trait(node.trait, value(owner)) : refuse();
}

Register BytecodeWriter::trait(TraitId id, Register thing) {
    return emit(world_.traits[id].fixed ? Code::fixed_trait : Code::trait, thing, 0, 0, id.index);
}

/// A register holds a relation as if it were a trait.
Register BytecodeWriter::relation_of(const Node& node) {
    if (node.op == Op::relation) {
        return constant(Packed::of(Value::Kind::trait, node.index));
    }
    const Register about = value(node.operands[2]);
    const TraitId trait = known(about).value_or(Packed()).value().trait();
    if (!trait || !world_.traits[trait].belief) {
        return emit(Code::beliefs, about, 0, 0, node.op == Op::confidence ? 1 : 0);
    }
    return constant(
        Packed::of(Value::Kind::trait,
                   (node.op == Op::belief ? world_.traits[trait].belief : world_.traits[trait].confidence).index));
}

Register BytecodeWriter::choice(const Node& node) {
    const std::size_t start = steps_.size();
    Jumps otherwise;
    test(node.operands[0], false, otherwise);
    // A test of constants has left no step, or only a jump.
    if (steps_.size() == start || (steps_.size() == start + 1 && steps_.back().code == Code::jump)) {
        steps_.resize(start);
        return value(node.operands[otherwise.empty() ? 1 : 2]);
    }
    const Register result = fresh();
    Jumps done;
    copy(value(node.operands[1]), result);
    jump(done, {Code::jump});
    land(otherwise);
    copy(value(node.operands[2]), result);
    land(done);
    return result;
}

Register BytecodeWriter::fallback(const Node& node) {
    const Register result = fresh();
    Jumps done;
    copy(value(node.operands[0]), result);
    jump(done, {.code = Code::if_same, .a = result, .b = constant(Packed::of(Value())), .c = 0});
    copy(value(node.operands[1]), result);
    land(done);
    return result;
}

Register BytecodeWriter::flag(const Node& node) {
    const Register result = fresh();
    Jumps otherwise;
    Jumps done;
    test(node, false, otherwise);
    copy(constant(Packed::of(Value::of_flag(true))), result);
    jump(done, {Code::jump});
    land(otherwise);
    copy(constant(Packed::of(Value::of_flag(false))), result);
    land(done);
    return result;
}

Register BytecodeWriter::checked(const Node& node, Type type, bool may_be_none) {
    const Register given = value(node);
    const bool is_of_type = node.type.sort == type.sort && node.type.words == type.words;
    const std::optional<Packed> fixed = known(given);
    if (type.list) {
        return refuse();
    }
    if (fixed ? !world_.fits(fixed->value(), type) : !is_of_type || !may_be_none) {
        steps_.push_back({.code = Code::check,
                          .a = given,
                          .b = static_cast<Register>(may_be_none),
                          .x = static_cast<std::int32_t>(bytecode_.types.size())});
        bytecode_.types.push_back(type);
    }
    return given;
}

Register BytecodeWriter::rule(const Node& node) {
    const Rule& called = world_.rules[{node.index}];
    if (called.circle || called.is_supplied) {
        return refuse();
    }
    Names inner;
    for (std::uint32_t place = 0; place < node.operands.size(); ++place) {
        inner.locals[place] = checked(node.operands[place], called.parameters[place].type, true);
    }
    std::swap(names_, inner);
    const Register result = value(world_.scripts[called.value].root);
    std::swap(names_, inner);
    return result;
}

void BytecodeWriter::test(const Node& node, bool when, Jumps& jumps) {
    if (is_refused_ || ++nodes_ > most_nodes) {
        refuse();
    } else if (node.op == Op::negation) {
        test(node.operands[0], !when, jumps);
    } else if (node.op == Op::either || node.op == Op::both) {
        const bool decisive = node.op == Op::either;
        Jumps decided;
        for (const Node& operand : std::span(node.operands).first(node.operands.size() - 1)) {
            test(operand, decisive, when == decisive ? jumps : decided);
        }
        test(node.operands.back(), when, jumps);
        land(decided);
    } else if (is_of_kind(node.op, OpKind::comparison)) {
        test_comparison(node, when, jumps);
    } else {
        jump(jumps, {.code = Code::if_flag, .a = value(node), .c = static_cast<Register>(when)});
    }
}

/// Whether it changes by itself as the minutes pass, at a pace that is known.
bool BytecodeWriter::drifts(const Node& side) const {
    if (side.op == Op::add || side.op == Op::subtract) {
        return side.type.is(Sort::number) && std::ranges::count(side.operands, Op::now, &Node::op) == 1;
    }
    return side.op == Op::now || (side.op == Op::member && side.trait && side.operands[0].type.is_thing() &&
                                  world_.traits[side.trait].fades > 0 && !world_.traits[side.trait].fixed);
}

Instruction BytecodeWriter::drifting(const Node& side) {
    if (side.op == Op::member) {
        return {.code = Code::lasts,
                .a = emit(Code::bare_trait, value(side.operands[0]), 0, 0, side.trait.index),
                .x = static_cast<std::int32_t>(side.trait.index)};
    }
    const Register now = fetch(Code::bare_now);
    if (side.op == Op::now) {
        return {.code = Code::lasts, .a = now};
    }
    const bool is_first = side.operands[0].op == Op::now;
    const Register other = value(side.operands[is_first ? 1 : 0]);
    const Code code = side.op == Op::add ? Code::add : Code::subtract;
    return {.code = Code::lasts,
            .a = is_first ? emit(code, now, other) : emit(code, other, now),
            .c = static_cast<Register>(code == Code::subtract && !is_first)};
}

std::pair<Register, Register> BytecodeWriter::compared(const Node& comparison) {
    const std::vector<Node>& sides = comparison.operands;
    const bool is_left = drifts(sides[0]);
    if (!is_left && !drifts(sides[1])) {
        const Register left = value(sides[0]);
        return {left, value(sides[1])};
    }
    Instruction step = drifting(sides[is_left ? 0 : 1]);
    step.b = value(sides[is_left ? 1 : 0]);
    steps_.push_back(step);
    return is_left ? std::pair(step.a, step.b) : std::pair(step.b, step.a);
}

void BytecodeWriter::test_comparison(const Node& node, bool when, Jumps& jumps) {
    auto [left, right] = compared(node);
    const bool outcome = when != (node.op == Op::unequal || node.op == Op::at_most || node.op == Op::at_least);
    if (node.op == Op::greater || node.op == Op::at_most) {
        std::swap(left, right);
    }
    const bool orders = node.op != Op::equal && node.op != Op::unequal;
    if (orders || !known(left) || !known(right)) {
        const auto may_be_number = [](const Node& side) {
            return side.type.is(Sort::number) || side.type.is(Sort::any);
        };
        const Code equality = std::ranges::all_of(node.operands, may_be_number) ? Code::if_equal : Code::if_same;
        jump(jumps,
             {.code = orders ? Code::if_less : equality, .a = left, .b = right, .c = static_cast<Register>(outcome)});
    } else if ((left == right) == outcome) {
        jump(jumps, {Code::jump});
    }
}

} // namespace dramaturg
