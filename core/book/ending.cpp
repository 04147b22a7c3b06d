#include "core/book/ending.h"

#include "core/engine/probe.h"

namespace dramaturg::book {
namespace {

/// The names of the endings in some scripts, and the conditions on the way to them.
class Deciders {
public:
    explicit Deciders(const World& world) : world_(world) {}

    std::vector<std::pair<ScriptId, const Node*>> found;

    /// Tells whether it can end the story, by itself or through `do`.
    bool gather(ScriptId script) {
        if (script && can_end_.try_emplace(script).second) {
            can_end_[script] = gather(script, world_.scripts[script].root);
        }
        return script && can_end_[script];
    }

private:
    bool gather(ScriptId script, const Node& node) {
        bool ends = node.op == Op::end_story || (node.op == Op::include && gather(world_.verbs[{node.index}].effects));
        for (const Node& operand : node.operands) {
            ends = gather(script, operand) || ends;
        }
        for (const Node& operand : node.operands) {
            if (ends && (node.op == Op::end_story || node.op == Op::branch) && operand.op != Op::block) {
                found.emplace_back(script, &operand);
            }
        }
        return ends;
    }

    const World& world_;
    std::map<ScriptId, bool> can_end_;
};

} // namespace

void EndingWatch::performed(Page page) {
    page_ = is_found_ ? page_ : page;
    is_found_ = story_.state().ending;
}

void EndingWatch::move_to(Page page) {
    is_found_ = story_.state().ending;
    page_ = is_found_ ? page_ : page;
}

std::vector<Page> grounds_of_ending(const Story& story, Page last) {
    const World& world = story.world();
    const Historybook& history = story.history();
    const VerbId verb = last != 0 ? history[last].verb : VerbId();
    Deciders deciders(world);
    if (const PhaseId phase = world.date(story.state().now).phase; verb) {
        deciders.gather(world.verbs[verb].effects);
    } else if (phase) {
        for (const ScriptId script :
             {world.phases[phase].on_start, world.phases[phase].after_turn, world.phases[phase].on_end}) {
            deciders.gather(script);
        }
    }
    Few<Page> changers;
    Probe probe(story.view());
    const auto noting = probe.evaluator().noting_causes(changers, changers);
    for (const auto& [script, decider] : deciders.found) {
        // Of a verb that was run by `do`, only the subject is known.
        const VerbId own = world.scripts[script].verb;
        Cast cast = verb ? history.words(last, own == verb ? world.verbs[verb].sockets.size() : 1) : Cast{Value(fate)};
        cast.resize(own ? world.verbs[own].sockets.size() : 1);
        try {
            probe.evaluator().value(script, *decider, {.verb = own, .cast = cast, .event = last});
        } catch (const Halt&) {
            break;
        }
    }
    std::vector<Page> grounds;
    std::ranges::copy_if(changers, std::back_inserter(grounds), [&](Page page) { return page != 0 && page != last; });
    return grounds;
}

} // namespace dramaturg::book
