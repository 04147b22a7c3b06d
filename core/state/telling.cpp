#include "core/state/telling.h"

namespace dramaturg {
namespace {

/// Goes through the words that an event has after its cast.
class KeptWords {
public:
    KeptWords(const World& world, const Historybook& history, Page page)
        : world_(world), history_(history), page_(page) {
        const Verb& verb = world.verbs[history[page].verb];
        const Edition* edition = verb.edition_on(page);
        next_ = edition != nullptr ? edition->cast_size : static_cast<std::uint32_t>(verb.sockets.size());
    }

    Value take() { return history_.word(page_, next_++); }

    const Wording* take_wording(const Wordings& wordings, const Wording* otherwise) {
        const std::size_t dealt = wordings.varies() ? take_place() : 0;
        return dealt < wordings.all.size() ? &wordings.all[dealt] : otherwise;
    }

    KeptText take_text(const Wordings& wordings, const Wording* otherwise) {
        KeptText text{take_wording(wordings, otherwise), {}, {}};
        if (text.wording != nullptr) {
            const Node& root = world_.scripts[text.wording->text].root;
            text.parts.reserve(root.operands.size());
            text.values.reserve(root.operands.size());
            take_parts(root, text);
        }
        return text;
    }

private:
    std::size_t take_place() { return static_cast<std::size_t>(std::clamp<double>(take().number(), 0, never)); }

    void take_parts(const Node& prose, KeptText& text) {
        for (const Node& part : prose.operands) {
            if (part.op == Op::alternatives) {
                take_parts(part.operands[std::min(take_place(), part.operands.size() - 1)], text);
                continue;
            }
            text.parts.push_back(&part);
            text.values.push_back(part.op == Op::constant ? part.constant
                                  : part.op == Op::socket ? history_.word(page_, part.index)
                                                          : take());
        }
    }

    const World& world_;
    const Historybook& history_;
    Page page_;
    std::uint32_t next_;
};

} // namespace

std::string KeptText::joined(const World& world) const {
    std::string text;
    for (const Value& value : values) {
        text += world.in_prose(value);
    }
    return text;
}

Cast cast_as_it_was(const World& world, const Historybook& history, Page page) {
    const Verb& verb = world.verbs[history[page].verb];
    const Edition* edition = verb.edition_on(page);
    if (edition == nullptr) {
        return history.words(page, verb.sockets.size());
    }
    Cast cast;
    std::ranges::transform(edition->places, std::back_inserter(cast),
                           [&](std::uint32_t place) { return history.word(page, place); });
    return cast;
}

const Wording* wording_of(const World& world, const Historybook& history, Page page, TextForm form) {
    const Verb& verb = world.verbs[history[page].verb].as_on(page);
    return form == TextForm::text ? KeptWords(world, history, page).take_wording(verb.text, &verb.plain_text)
                                  : kept_text(world, history, page, false, form).wording;
}

KeptText kept_text(const World& world, const Historybook& history, Page page, bool for_player, TextForm form) {
    const Verb& verb = world.verbs[history[page].verb].as_on(page);
    KeptWords words(world, history, page);
    KeptText text = words.take_text(verb.text, &verb.plain_text);
    if (form == TextForm::text && !for_player) {
        return text;
    }
    KeptText retold = words.take_text(verb.retold, nullptr);
    Value marked = for_player ? words.take() : Value();
    if (form == TextForm::retold) {
        text = std::move(retold);
        marked = for_player ? words.take() : Value();
    }
    if (marked.is(Value::Kind::list)) {
        auto next = marked.list().begin();
        for (std::size_t place = 0; place < text.parts.size() && next != marked.list().end(); ++place) {
            if (!is_plain_words(*text.parts[place])) {
                text.values[place] = *next++;
            }
        }
    }
    return text;
}

} // namespace dramaturg
