#include "core/editing/lines/line_samples.h"

#include "core/engine/observer.h"
#include "core/state/telling.h"
#include "core/world/file/line_ids.h"

namespace dramaturg {
namespace {

class LineWatch : public Observer {
public:
    explicit LineWatch(LineSamples& samples) : samples_(samples) {}

    [[nodiscard]] bool wants_near_misses() const override { return false; }
    void phrase_used(const Wording& wording, const std::string& words) override { note(wording.id, words); }

    void read(const Story& story) {
        const World& world = story.world();
        for (const Page page : story.history().pages()) {
            for (const TextForm form : {TextForm::text, TextForm::retold}) {
                const Wording* wording = wording_of(world, story.history(), page, form);
                if (wording != nullptr && !samples_.told.contains(wording->id)) {
                    note(wording->id, kept_text(world, story.history(), page, false, form).joined(world));
                }
            }
        }
        std::ranges::for_each(story.history().lines(), [&](const Line& line) { note(line.id, line.text); });
        note(id_of_text(story.state().ending_name), story.state().ending_shown);
    }

private:
    void note(std::string_view id, const std::string& words) {
        samples_.told.try_emplace(std::string(base_of_line_id(id)), words);
    }

    LineSamples& samples_;
};

/// With the first of any alternatives, and with whatever things will fit.
std::string imagine(const World& world, const Node& part, std::uint32_t depth) {
    constexpr std::uint32_t deepest = 8;
    const auto stand_in = [&](const Node& socket) {
        const ThingRange all = socket.type.is_thing() ? world.all(socket.type.sort) : ThingRange();
        const std::uint32_t first = all.first + (all.contains(fate) || all.contains(world.nowhere()) ? 1 : 0);
        return first < all.last ? ThingId{first + (socket.index % (all.last - first))} : ThingId();
    };
    const auto inner = [&](const Node& node) { return depth < deepest ? imagine(world, node, depth + 1) : ""; };
    const ThingId thing = stand_in(part.op == Op::member ? part.operands[0] : part);
    const TraitId trait = part.op == Op::member ? world.trait_of({part.index}, thing) : TraitId();
    std::string words;
    switch (part.op) {
    case Op::constant: return world.in_prose(part.constant);
    case Op::prose: std::ranges::for_each(part.operands, [&](const Node& one) { words += inner(one); }); return words;
    case Op::alternatives:
    case Op::cap:
    case Op::form: return inner(part.operands[0]);
    case Op::agree:
    case Op::gender:
    case Op::plural:
    case Op::choice: return inner(part.operands[1]);
    case Op::phrase: {
        const std::vector<Wording>& all = world.phrases[{part.index}].text.all;
        return all.empty() ? "" : inner(world.scripts[all[0].text].root);
    }
    default: break;
    }
    if (trait && world.traits[trait].fixed) {
        return world.in_prose(world.fixed_value(trait, thing));
    }
    const ThingId own = stand_in(part);
    return own ? world.things[own].name : "…";
}

} // namespace

bool LineSamples::has_missed(const WorldLine& line) const {
    using enum WorldLine::Kind;
    const bool is_dealt = line.kind == wording || line.kind == dialogue || line.kind == phrase || line.kind == said ||
                          (line.kind == ending && line.written_as == ScriptText::Kind::plain);
    return runs > 0 && is_dealt && !told.contains(line.id);
}

std::optional<LineSamples> sample_lines(const std::shared_ptr<const World>& world,
                                        const std::function<bool()>& cancelled) {
    LineSamples samples;
    LineWatch watch(samples);
    const Rehearsal rehearsal{undirected(world)};
    for (std::size_t events = 0; samples.runs < LineSamples::most_runs && events < LineSamples::most_events;) {
        Story story = rehearsal.story(++samples.runs);
        story.cancel_when(cancelled);
        while (!story.is_over() && story.minutes() < LineSamples::most_minutes &&
               story.history().size() < LineSamples::most_events) {
            story.play_minute(&watch);
        }
        if (cancelled()) {
            return std::nullopt;
        }
        watch.read(story);
        events += story.stop() ? LineSamples::most_events : story.history().size();
    }
    const auto add = [&](const std::string& id, ScriptId script) {
        if (script && !samples.told.contains(id)) {
            samples.imagined.try_emplace(id, imagine(*world, world->scripts[script].root, 0));
        }
    };
    const auto add_all = [&](const Wordings& wordings) {
        std::ranges::for_each(wordings.all, [&](const Wording& one) { add(one.id, one.text); });
    };
    std::ranges::for_each(world->phrases, add_all, &NamedPhrase::text);
    for (const Verb& verb : world->verbs) {
        add(line_id(verb, "choice"), verb.choice);
        add_all(verb.text);
        add_all(verb.retold);
        std::ranges::for_each(verb.dialogue, add_all, &Speech::text);
    }
    return samples;
}

} // namespace dramaturg
