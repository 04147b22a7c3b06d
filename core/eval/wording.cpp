#include "core/eval/dealing.h"
#include "core/eval/execution.h"
#include "core/eval/expressions.h"
#include "core/eval/text_writer.h"
#include "core/state/telling.h"
#include "core/syntax/hash.h"
#include "core/syntax/names.h"
#include "core/world/addressing.h"

#include <utility>

namespace dramaturg {
namespace {

/// For the reader, or as scripts see it.
std::string show(Evaluation& eval, const Value& value, bool is_for_reader = true) {
    const ThingId addressed = eval.addressed();
    if (!addressed || !value.is(Value::Kind::list)) {
        if (addressed && value.thing() == addressed) {
            return std::string(you_by_name);
        }
        return is_for_reader ? eval.world.in_prose(value) : eval.world.untranslated(value);
    }
    std::string joined;
    for (const Value& item : value.list()) {
        joined.append(&item == value.list().data() ? "" : ", ").append(show(eval, item, is_for_reader));
    }
    return joined;
}

/// Has `work` go through one script of a phrase, whose arguments are in the frame.
template <class Work> auto within_phrase(Evaluation& eval, const NamedPhrase& phrase, ScriptId id, Work work) {
    const Script& script = eval.world.scripts[id];
    eval.height += script.height + 1;
    if (eval.height > Evaluation::max_height) {
        halt_nesting(eval, "phrases", phrase.id, "use");
    }
    eval.open_frame(eval.frame, script);
    const ScriptId outer = std::exchange(eval.script, id);
    auto result = work(script.root);
    eval.script = outer;
    eval.height -= script.height + 1;
    return result;
}

/// A failure goes no further than this.
void recover(Evaluation& eval) {
    eval.record_fault();
    eval.fault.reset();
    eval.halted = false;
}

std::optional<KeptText> read_kept(Evaluation& eval, Page page, TextForm form) {
    if (page == eval.being_worded && eval.world.scripts[eval.script].root.op == Op::prose) {
        eval.fail(eval.world.scripts[eval.script].root, "An event’s text cannot be part of itself.");
        return std::nullopt;
    }
    return kept_text(eval.world, eval.state.history, page, static_cast<bool>(eval.reader), form);
}

Value spent(Evaluation& eval, std::string text) {
    eval.budget.spend(text.size());
    return Value::of_text(std::move(text));
}

} // namespace

std::string eval_line(Evaluation& eval, const Node& prose) {
    std::string line;
    for (const Node& part : prose.operands) {
        const std::string shown = eval.world.in_prose(eval_part(eval, part));
        eval.budget.spend(shown.size());
        line += shown;
    }
    return line;
}

Value read_text(Evaluation& eval, Page page) {
    const std::optional<KeptText> text = read_kept(eval, page, TextForm::text);
    return text ? spent(eval, text->joined(eval.world)) : Value();
}

Value read_retold(Evaluation& eval, Page page) {
    std::optional<KeptText> text = read_kept(eval, page, TextForm::retold);
    if (text && text->wording == nullptr) {
        text = read_kept(eval, page, TextForm::text);
    }
    std::string words = text ? text->joined(eval.world) : "";
    words.erase(words.find_last_not_of(". ") + 1);
    return text ? spent(eval, std::move(words)) : Value();
}

Value eval_alternatives(Evaluation& eval, const Node& node) {
    return Value::of_text(eval_line(eval, node.operands[deal_alternative(eval, eval.script, node)]));
}

Value eval_phrase(Evaluation& eval, const Node& node) {
    const NamedPhrase& phrase = eval.world.phrases[{node.index}];
    const std::size_t frame = push_arguments(eval, node, phrase.parameters);
    const std::size_t outer_frame = std::exchange(eval.frame, frame);
    const auto holds = [&](ScriptId when) {
        const bool is_true = within_phrase(eval, phrase, when, [&](const Node& root) { return eval.flag(root); });
        const bool has_failed = eval.halted;
        recover(eval);
        return is_true && !has_failed;
    };
    std::string text;
    if (const std::size_t dealt = eval.halted ? never : deal_wording(eval, phrase.text, holds);
        dealt < phrase.text.all.size()) {
        text = within_phrase(eval, phrase, phrase.text.all[dealt].text,
                             [&](const Node& root) { return eval_line(eval, root); });
        if (eval.on_phrase != nullptr) {
            (*eval.on_phrase)(phrase.text.all[dealt], text);
        }
    }
    eval.frame = outer_frame;
    eval.close_frame(frame);
    return Value::of_text(std::move(text));
}

Value eval_wording(Evaluation& eval, const Node& node) {
    const std::vector<Node>& given = node.operands;
    const auto text = [&](std::size_t place) { return eval.as(given[place], {Sort::text}); };
    const auto both_ways = [&](const auto& word) {
        Value own = spent(eval, word(false));
        return eval.world.language.is_translation() ? Value::of_text(own.text(), word(true)) : own;
    };
    if (node.op == Op::cap) {
        const Value value = eval.value(given[0]);
        return both_ways([&](bool is_for_reader) { return as_sentence(show(eval, value, is_for_reader)); });
    }
    if (node.op == Op::agree) {
        const bool is_reader = eval.value(given[0]).thing() == eval.reader && eval.reader;
        const Value verb = text(is_reader ? given.size() - 1 : 1);
        return both_ways([&](bool is_for_reader) {
            std::string words = show(eval, verb, is_for_reader);
            return is_reader && given.size() == 2 && eval.addressed() ? said_of_reader(std::move(words)) : words;
        });
    }
    const Items list = eval_list(eval, given[0]);
    const Value between = given.size() > 1 ? text(1) : Value::of_text(", ");
    const Value before_last = given.size() > 2 ? text(2) : between;
    return both_ways([&](bool is_for_reader) {
        std::string worded;
        for (std::size_t place = 0; place < list.size(); ++place) {
            const Value& joint = place + 1 == list.size() ? before_last : between;
            const std::string item =
                (place > 0 ? show(eval, joint, is_for_reader) : "") + show(eval, list[place], is_for_reader);
            eval.budget.spend(item.size());
            worded += item;
        }
        return worded;
    });
}

Value eval_part(Evaluation& eval, const Node& part) {
    Value value = eval.value(part);
    if (eval.fault) {
        value = Value::of_text("?");
    } else if (eval.addressed() && value.thing() == eval.reader && part.op == Op::socket && part.index == 0) {
        value = Value::of_text(std::string(you_as_subject));
    } else if (eval.addressed() && (value.thing() == eval.reader || value.is(Value::Kind::list))) {
        value = Value::of_text(show(eval, value));
    }
    recover(eval);
    return value;
}

Line eval_say(Execution& eval, const Node& node) {
    eval.dealt.clear();
    const std::uint64_t story_key = std::exchange(eval.luck_key, luck_key(eval.luck_key, "say"));
    Line line{.id = node.constant.text()};
    const Node& prose = node.operands[0].op == Op::translated ? node.operands[0].operands[1] : node.operands[0];
    if (const ThingId player = eval.texts.player()) {
        Luck::Counts drawn = eval.luck.counts(eval.scope->actor());
        const bool was_quiet = std::exchange(eval.quiet, true);
        bool starts_sentence = true;
        eval.reader = player;
        line.for_player = address_reader(eval.world.stock, eval_line(eval, prose), starts_sentence);
        eval.reader = {};
        eval.quiet = was_quiet;
        eval.dealt.clear();
        eval.luck.counts(eval.scope->actor()) = std::move(drawn);
    }
    line.text = eval_line(eval, prose);
    put_back(std::exchange(eval.dealt, {}), eval.decks);
    eval.luck_key = story_key;
    if (line.for_player == line.text) {
        line.for_player.clear();
    }
    return line;
}

} // namespace dramaturg
