#include "core/eval/evaluator.h"
#include "core/syntax/names.h"
#include "core/world/addressing.h"
#include "core/world/hash.h"

#include <utility>

namespace dramaturg {

std::string Evaluator::show(const Value& value) const {
    if (!reader_ || !value.is(Kind::list)) {
        return reader_ && value.thing() == reader_ ? std::string(you_by_name) : world_.in_prose(value);
    }
    std::string joined;
    for (const Value& item : value.list()) {
        joined.append(&item == value.list().data() ? "" : ", ").append(show(item));
    }
    return joined;
}

Value Evaluator::read_reader(TraitId field) {
    if (field == field::name || field == field::they) {
        return Value::of_text(std::string(field == field::name ? you_by_name : you_as_subject));
    }
    return Value::of_text(field == field::them ? "you" : "your");
}

Value Evaluator::eval_wording(const Node& node) {
    const std::vector<Node>& given = node.operands;
    const auto text = [&](std::size_t place) { return show(eval_as(given[place], {Sort::text})); };
    std::string worded;
    if (node.op == Op::cap) {
        worded = as_sentence(show(eval(given[0])));
    } else if (node.op == Op::agree) {
        const bool is_reader = eval(given[0]).thing() == reader_ && reader_;
        worded = text(is_reader ? given.size() - 1 : 1);
        if (const std::size_t verb = word_length(worded); is_reader && given.size() == 2) {
            worded.replace(0, verb, second_person(worded.substr(0, verb)));
        }
    } else {
        const Items list = eval_list(given[0]);
        const std::string between = given.size() > 1 ? text(1) : ", ";
        const std::string before_last = given.size() > 2 ? text(2) : between;
        for (std::size_t place = 0; place < list.size(); ++place) {
            const std::string& joint = place + 1 == list.size() ? before_last : between;
            const std::string item = (place > 0 ? joint : "") + show(list[place]);
            budget_.spend(item.size());
            worded += item;
        }
    }
    budget_.spend(worded.size());
    return Value::of_text(std::move(worded));
}

/// A part of a template fails alone. The reader comes out as their mark.
Value Evaluator::eval_part(const Node& part) {
    Value value = eval(part);
    if (fault_) {
        value = Value::of_text("?");
    } else if (reader_ && value.thing() == reader_ && part.op == Op::socket && part.index == 0) {
        value = read_reader(field::they);
    } else if (reader_ && (value.thing() == reader_ || value.is(Kind::list))) {
        value = Value::of_text(show(value));
    }
    record_fault();
    fault_.reset();
    halted_ = false;
    return value;
}

/// Keeps which variant of the text was drawn, if there are any; then the values that it shows, apart from plain words
/// and sockets; then, if there is a player, a list of all its values as they read them.
void Evaluator::keep_text(const Scope& scope) {
    const Verb& verb = world_.verbs[scope.verb];
    Historybook& history = state_.history;
    ScriptId text = verb.text;
    if (!verb.variants.empty()) {
        const std::size_t variant =
            below(verb.variants.size(), luck_.draw(scope.actor(), luck_key(verb.hash, "variant")));
        history.add_word(Value::of_number(static_cast<double>(variant)));
        text = verb.variants[variant];
    }
    Luck::Counts drawn = player ? luck_.counts(scope.actor()) : Luck::Counts();
    bool has_failed = false;
    for (const Node& part : world_.scripts[text].root.operands) {
        if (part.op != Op::constant && part.op != Op::socket) {
            const std::optional<Value> shown = value(text, part, scope);
            history.add_word(shown ? *shown : Value::of_text("?"));
            has_failed = has_failed || !shown;
        }
    }
    if (player) {
        std::swap(drawn, luck_.counts(scope.actor()));
        quiet = has_failed;
        history.add_word(Value::of_list(parts_for_player(text, scope)));
        quiet = false;
        luck_.counts(scope.actor()) = std::move(drawn);
    }
}

std::vector<Value> Evaluator::parts_for_player(ScriptId text, const Scope& scope) {
    const Budget::Task task(budget_, text, {});
    begin(text, scope);
    reader_ = player;
    std::vector<Value> parts;
    for (const Node& part : world_.scripts[text].root.operands) {
        if (part.op != Op::constant || !part.constant.is(Kind::text)) {
            parts.push_back(eval_part(part));
        }
    }
    reader_ = {};
    return parts;
}

std::string Evaluator::eval_line(const Node& prose) {
    std::string line;
    for (const Node& part : prose.operands) {
        const std::string shown = world_.in_prose(eval_part(part));
        budget_.spend(shown.size());
        line += shown;
    }
    return line;
}

/// Its draws are kept apart from the story's, and are the same in both wordings.
std::pair<std::string, std::string> Evaluator::eval_say(const Node& prose) {
    const std::uint64_t story_key = std::exchange(luck_key_, luck_key(luck_key_, "say"));
    std::string for_player;
    if (player) {
        Luck::Counts drawn = luck_.counts(scope_->actor());
        const bool was_quiet = std::exchange(quiet, true);
        bool starts_sentence = true;
        reader_ = player;
        for_player = address_reader(eval_line(prose), starts_sentence);
        reader_ = {};
        quiet = was_quiet;
        luck_.counts(scope_->actor()) = std::move(drawn);
    }
    std::string line = eval_line(prose);
    luck_key_ = story_key;
    if (for_player == line) {
        for_player.clear();
    }
    return {std::move(line), std::move(for_player)};
}

} // namespace dramaturg
