#include "core/engine/foretelling.h"

#include "core/engine/probe.h"
#include "core/world/addressing.h"

namespace dramaturg {
namespace {

/// Empty if a part fails, as one does that asks about the event itself.
std::string sentence_of(const World& world, Evaluator& eval, const Offer& offer) {
    const ScriptId text = world.verbs[offer.verb].text;
    const std::vector<Value> values = eval.parts_for_player(text, {.verb = offer.verb, .cast = offer.cast});
    if (std::ranges::count(values, Value::of_text("?")) > 0) {
        return "";
    }
    std::string sentence;
    auto next = values.begin();
    for (const Node& part : world.scripts[text].root.operands) {
        sentence += world.show(part.constant.is(Value::Kind::text) ? part.constant : *next++);
    }
    bool starts_sentence = true;
    return address_reader(sentence, starts_sentence);
}

} // namespace

void foretell(Engine& engine, std::span<Offer> offers) {
    Probe probe(engine.world, engine);
    probe.evaluator().player = engine.player;
    try {
        for (Offer& offer : offers) {
            // With the same draws, two sentences differ only where their words do.
            probe.luck().counts(engine.player).clear();
            offer.sentence = offer.verb && !offer.is_partial ? sentence_of(engine.world, probe.evaluator(), offer) : "";
        }
    } catch (const Halt&) {
        return;
    }
}

} // namespace dramaturg
