#include "core/world/compile/bytecode_writer.h"

#include "core/world/narrowing.h"

// The bytecode of questions about lists, and of statements.
namespace dramaturg {

/// A long list is left to the tree, if that need not go through it all.
void BytecodeWriter::open_pages(const Node& question, bool goes_through) {
    const Node& list = question.operands[0];
    const bool of_verb = list.op == Op::events;
    const Register first = checked(list.operands[0], {of_verb ? Sort::verb : Sort::actor}, false);
    const Register second =
        list.operands.size() > 1 ? checked(list.operands[1], {Sort::verb}, false) : constant(Packed::of(Value()));
    const Narrowing narrowing = narrowing_of(world_, question);
    steps_.push_back({of_verb ? Code::open_events : Code::open_memories, static_cast<Register>(narrowing.tag), first,
                      second,
                      static_cast<Register>(goes_through && (!narrowing.names.empty() || narrowing.window != nullptr)),
                      open_lists_});
}

/// Puts `item` just before the list's first, and gives the step that moves it on.
Instruction BytecodeWriter::open_list(const Node& question, Register item) {
    using Kind = Value::Kind;
    const Node& list = question.operands[0];
    switch (list.op) {
    case Op::actors: copy(constant(Packed::of(Value(fate))), item); return {Code::next_actor, item};
    case Op::props:
        copy(constant(Packed::of(Kind::thing, world_.all(Sort::prop).first - 1)), item);
        return {Code::next_prop, item};
    case Op::history:
    case Op::recent:
        copy(list.op == Op::history ? constant(Packed::of(Kind::event, 0))
                                    : emit(Code::page_before, value(list.operands[0])),
             item);
        return {Code::next_page,
                world_.has_claims || (list.op == Op::history && narrowing_of(world_, question)) ? refuse() : item};
    case Op::events:
    case Op::memories: open_pages(question); return {Code::next_event, item, open_lists_};
    case Op::members:
        emit(Code::open_members, checked(list.operands[0], {Sort::group}, false), 0, 0, open_lists_);
        return {Code::next_thing, world_.groups_change ? refuse() : item, open_lists_};
    case Op::here:
        emit(Code::open_here, 0, 0, 0, open_lists_);
        return {Code::next_thing, names_.is_outermost ? item : refuse(), open_lists_, 1};
    case Op::lineage: {
        copy(checked(list.operands[0], {Sort::event}, false), item);
        return {Code::next_cause, item,
                list.operands.size() > 1 ? checked(list.operands[1], {Sort::verb}, false)
                                         : constant(Packed::of(Value()))};
    }
    default: return {Code::jump, refuse()};
    }
}

/// Of a whole list, the tree finds these without going through it.
Register BytecodeWriter::size_or_last(const Node& node) {
    if (const Op list = node.operands[0].op; list == Op::events || list == Op::memories) {
        open_pages(node);
        return emit(node.op == Op::last ? Code::last_of_open : Code::size_of_open, 0, 0, 0, open_lists_);
    }
    return node.operands[0].op == Op::history && !world_.has_claims ? fetch(Code::pages, node.op == Op::last ? 1 : 0)
                                                                    : refuse();
}

/// If any event is in a window of time, the last is.
Register BytecodeWriter::any_lately(const Node& question) {
    const Register result = fresh();
    Jumps done;
    open_pages(question, false);
    const Register last = names_.locals[question.index] = emit(Code::last_of_open, 0, 0, 0, open_lists_);
    copy(constant(Packed::of(Value::of_flag(false))), result);
    jump(done, {.code = Code::if_same, .a = last, .b = constant(Packed::of(Value())), .c = 1});
    test(question.operands[1], false, done);
    copy(constant(Packed::of(Value::of_flag(true))), result);
    land(done);
    names_.locals.erase(question.index);
    return result;
}

/// A lineage is gone through from its end, and to its end, so that whatever would make the tree fail is met here too.
Register BytecodeWriter::question(const Node& node) {
    const auto& [list, where, by] = std::tie(node.operands[0], node.operands[1], node.operands[2]);
    const bool is_backwards = list.op == Op::lineage;
    if (open_lists_ == most_open_lists) {
        return refuse();
    }
    if (where.op == Op::absent && !is_backwards && (node.op == Op::count || node.op == Op::last)) {
        return size_or_last(node);
    }
    if (const Narrowing narrowing = narrowing_of(world_, node); node.op == Op::any && list.op != Op::history &&
                                                                narrowing.window != nullptr && narrowing.is_all &&
                                                                narrowing.names.empty()) {
        return any_lately(node);
    }
    if (node.op == Op::sum && (is_backwards || by.op == Op::absent)) {
        return refuse();
    }
    const Register none = constant(Packed::of(Value()));
    const Register result = fresh();
    const Register item = fresh();
    const Register nothing = node.op == Op::any ? constant(Packed::of(Value::of_flag(false))) : constant({0});
    copy(node.op == Op::last ? none : nothing, result);
    const Instruction next = open_list(node, item);
    ++open_lists_;
    const auto top = static_cast<std::int32_t>(steps_.size());
    Jumps done;
    Jumps again;
    jump(done, next);
    names_.locals[node.index] = item;
    if (where.op != Op::absent) {
        test(where, false, again);
    }
    if (node.op == Op::any) {
        copy(constant(Packed::of(Value::of_flag(true))), result);
    } else if (node.op != Op::last) {
        steps_.push_back({Code::add, result, result, node.op == Op::sum ? value(by) : constant({1})});
    } else {
        if (is_backwards) {
            jump(again, {.code = Code::if_same, .a = result, .b = none, .c = 0});
        }
        copy(item, result);
    }
    names_.locals.erase(node.index);
    --open_lists_;
    if (node.op != Op::any || is_backwards) {
        jump(again, {Code::jump});
    }
    for (const std::size_t from : again) {
        steps_[from].x = top - static_cast<std::int32_t>(from) - 1;
    }
    land(done);
    return result;
}

/// A `try` that nothing goes wrong in is just its block.
void BytecodeWriter::statement(const Node& node) {
    if (is_refused_ ||
        (node.op != Op::block && node.op != Op::attempt && node.op != Op::include && !is_assignment(node.op))) {
        refuse();
    } else if (node.op == Op::block || node.op == Op::attempt) {
        std::ranges::for_each(node.operands, [this](const Node& inner) { statement(inner); });
    } else {
        node.op == Op::include ? include(node) : assignment(node);
    }
}

void BytecodeWriter::assignment(const Node& node) {
    const Node& place = node.operands[0];
    Register given = value(node.operands[1]);
    if (place.op == Op::local) {
        // The locals of the outermost script outlast the bytecode.
        names_.locals[place.index] = node.op == Op::set && !names_.is_outermost ? given : refuse();
        return;
    }
    const bool is_trait = place.op == Op::member;
    if (is_trait ? !place.trait || place.trait.index < field::count || world_.traits[place.trait].fixed
                 : place.op == Op::relation && RelationId{place.index} == world_.membership) {
        refuse();
        return;
    }
    Instruction step{is_trait ? Code::set_trait : Code::set_relation, 0, value(place.operands[0])};
    if (is_trait) {
        step.x = static_cast<std::int32_t>(place.trait.index);
    } else {
        step.b = value(place.operands[1]);
        step.c = relation_of(place);
    }
    const Type type = is_trait ? world_.traits[place.trait].type : place.type;
    if (node.op != Op::set && is_trait && type.is(Sort::number)) {
        step.code = Code::add_to_trait;
        step.c = node.op == Op::increase ? 0 : 1;
    } else if (node.op != Op::set) {
        const Register old = emit(Code::relation, step.a, step.b, step.c);
        const auto [up, down] =
            type.bounded ? std::pair(Code::bsum, Code::bdiff) : std::pair(Code::add, Code::subtract);
        given = type.is(Sort::number) ? emit(node.op == Op::increase ? up : down, old, given) : refuse();
    }
    step.to = given;
    steps_.push_back(step);
}

void BytecodeWriter::include(const Node& node) {
    const Verb& verb = world_.verbs[{node.index}];
    Names inner;
    inner.cast.resize(verb.sockets.size(),
                      value({.op = Op::socket, .type = {Sort::actor}, .span = {}, .constant = {}, .operands = {}}));
    for (const Node& part : node.operands) {
        inner.cast[part.index] = checked(part.operands[0], verb.sockets[part.index].type, false);
    }
    if (verb.effects) {
        std::swap(names_, inner);
        statement(world_.scripts[verb.effects].root);
        std::swap(names_, inner);
    }
}

} // namespace dramaturg
