#include "core/state/telling.h"

namespace dramaturg {

ScriptId wording_of(const World& world, const Historybook& history, Page page) {
    const Verb& verb = world.verbs[history[page].verb];
    const auto drawn = [&] { return history.word(page, static_cast<std::uint32_t>(verb.sockets.size())).number(); };
    return verb.variants.empty() ? verb.text : verb.variants[static_cast<std::size_t>(drawn())];
}

std::vector<Value> parts_of_text(const World& world, const Historybook& history, Page page, bool for_player) {
    const Verb& verb = world.verbs[history[page].verb];
    auto kept = static_cast<std::uint32_t>(verb.sockets.size() + (verb.variants.empty() ? 0 : 1));
    const std::vector<Node>& parts = world.scripts[wording_of(world, history, page)].root.operands;
    std::vector<Value> shown;
    shown.reserve(parts.size());
    for (const Node& part : parts) {
        shown.push_back(part.op == Op::constant ? part.constant
                                                : history.word(page, part.op == Op::socket ? part.index : kept++));
    }
    if (const Value marked = for_player ? history.word(page, kept) : Value(); marked.is(Value::Kind::list)) {
        auto next = marked.list().begin();
        for (std::size_t place = 0; place < parts.size(); ++place) {
            if (!parts[place].constant.is(Value::Kind::text)) {
                shown[place] = *next++;
            }
        }
    }
    return shown;
}

} // namespace dramaturg
