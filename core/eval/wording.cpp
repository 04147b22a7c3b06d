#include "core/eval/expressions.h"
#include "core/state/telling.h"
#include "core/syntax/names.h"
#include "core/world/addressing.h"
#include "core/world/hash.h"

#include <utility>

namespace dramaturg {
namespace {

std::string show(Evaluation& eval, const Value& value) {
    if (!eval.reader || !value.is(Value::Kind::list)) {
        return eval.reader && value.thing() == eval.reader ? std::string(you_by_name) : eval.world.in_prose(value);
    }
    std::string joined;
    for (const Value& item : value.list()) {
        joined.append(&item == value.list().data() ? "" : ", ").append(show(eval, item));
    }
    return joined;
}

std::string eval_line(Evaluation& eval, const Node& prose) {
    std::string line;
    for (const Node& part : prose.operands) {
        const std::string shown = eval.world.in_prose(eval_part(eval, part));
        eval.budget.spend(shown.size());
        line += shown;
    }
    return line;
}

} // namespace

Value read_text(Evaluation& eval, Page page) {
    const Verb& verb = eval.world.verbs[eval.state.history[page].verb];
    if (page == eval.scope->event && (eval.script == verb.text || std::ranges::count(verb.variants, eval.script) > 0)) {
        return eval.fail(eval.world.scripts[eval.script].root, "An event’s text cannot be part of itself.");
    }
    std::string text;
    for (const Value& part : parts_of_text(eval.world, eval.state.history, page, static_cast<bool>(eval.reader))) {
        text += eval.world.in_prose(part);
    }
    eval.budget.spend(text.size());
    return Value::of_text(std::move(text));
}

Value eval_wording(Evaluation& eval, const Node& node) {
    const std::vector<Node>& given = node.operands;
    const auto text = [&](std::size_t place) { return show(eval, eval.as(given[place], {Sort::text})); };
    std::string worded;
    if (node.op == Op::cap) {
        worded = as_sentence(show(eval, eval.value(given[0])));
    } else if (node.op == Op::agree) {
        const bool is_reader = eval.value(given[0]).thing() == eval.reader && eval.reader;
        worded = text(is_reader ? given.size() - 1 : 1);
        worded = is_reader && given.size() == 2 ? said_of_reader(worded) : worded;
    } else {
        const Items list = eval_list(eval, given[0]);
        const std::string between = given.size() > 1 ? text(1) : ", ";
        const std::string before_last = given.size() > 2 ? text(2) : between;
        for (std::size_t place = 0; place < list.size(); ++place) {
            const std::string& joint = place + 1 == list.size() ? before_last : between;
            const std::string item = (place > 0 ? joint : "") + show(eval, list[place]);
            eval.budget.spend(item.size());
            worded += item;
        }
    }
    eval.budget.spend(worded.size());
    return Value::of_text(std::move(worded));
}

Value eval_part(Evaluation& eval, const Node& part) {
    Value value = eval.value(part);
    if (eval.fault) {
        value = Value::of_text("?");
    } else if (eval.reader && value.thing() == eval.reader && part.op == Op::socket && part.index == 0) {
        value = Value::of_text(std::string(reader_word(field::they)));
    } else if (eval.reader && (value.thing() == eval.reader || value.is(Value::Kind::list))) {
        value = Value::of_text(show(eval, value));
    }
    eval.record_fault();
    eval.fault.reset();
    eval.halted = false;
    return value;
}

std::pair<std::string, std::string> eval_say(Evaluation& eval, const Node& prose, ThingId player) {
    const std::uint64_t story_key = std::exchange(eval.luck_key, luck_key(eval.luck_key, "say"));
    std::string for_player;
    if (player) {
        Luck::Counts drawn = eval.luck.counts(eval.scope->actor());
        const bool was_quiet = std::exchange(eval.quiet, true);
        bool starts_sentence = true;
        eval.reader = player;
        for_player = address_reader(eval_line(eval, prose), starts_sentence);
        eval.reader = {};
        eval.quiet = was_quiet;
        eval.luck.counts(eval.scope->actor()) = std::move(drawn);
    }
    std::string line = eval_line(eval, prose);
    eval.luck_key = story_key;
    if (for_player == line) {
        for_player.clear();
    }
    return {std::move(line), std::move(for_player)};
}

} // namespace dramaturg
