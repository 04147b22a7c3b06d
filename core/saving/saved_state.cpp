#include "core/saving/saved_state.h"

#include "core/saving/saved_facts.h"
#include "core/saving/saved_history.h"
#include "core/saving/saved_situation.h"

namespace dramaturg {

using namespace saving;

namespace {

Restored restore_state(std::string_view bytes, const Restoring& restoring) {
    ByteReader parts(bytes, "outline");
    Glossary glossary = read_glossary(parts.block(), restoring.world, restoring.is_from_pause);
    const std::shared_ptr<const World> world = restoring.with_scripts(glossary.world);
    Decoder in(parts.block(), "outline", glossary);
    in.use(*world);
    std::optional<SavedStop> stop;
    if (in.flag()) {
        stop = {in.text(), in.text(), Pointer(in.text()), in.whole()};
    }
    const bool has_question = in.flag();

    const std::vector<Misfit> of_glossary = glossary.misfits;
    HistoryReader reader(in, restoring.memory_mb);
    Historybook history;
    const auto read_point = [&] {
        glossary.misfits = of_glossary;
        return Checkpoint{read_situation(in, history, restoring.cues), history.mark()};
    };
    const auto require_backstory = [&](const Checkpoint& point) {
        in.require(!point.situation.has_opened ||
                       std::ranges::all_of(
                           world->backstory, [&](Page page) { return page <= point.mark.pages; }, &PastEvent::page),
                   "the backstory is missing");
    };
    reader.read(history);
    Checkpoint start = read_point();
    Restored restored{glossary.world, history, std::move(start), glossary.misfits, std::nullopt, std::move(stop)};
    if (has_question) {
        const bool is_unchanged = reader.read(history);
        Checkpoint paused = read_point();
        in.require(paused.situation.pause.has_value(), "a question is missing");
        if (restoring.is_from_pause) {
            restored = {glossary.world, history, std::move(paused), glossary.misfits};
        } else {
            restored.pause = is_unchanged ? write_stretch(*world, history, restored.start.mark, paused) : "";
        }
    }
    require_backstory(restored.start);
    return restored;
}

} // namespace

std::string write_state(const World& world, const Historybook& history, const std::vector<Checkpoint>& points,
                        const std::optional<SavedStop>& stop) {
    Encoder out(world);
    out.flag(stop.has_value());
    if (stop) {
        out.text(stop->limit);
        out.text(stop->message);
        out.text(stop->pointer.text());
        out.whole(stop->conditions);
    }
    out.flag(points.size() > 1);
    HistoryWriter writer(out, history);
    Historybook::Mark written;
    for (const Checkpoint& point : points) {
        writer.write(std::exchange(written, point.mark), point.mark);
        write_situation(out, point.situation);
    }
    ByteWriter parts;
    parts.block(write_glossary(world, writer.usages(), {points[0].mark.pages, points[0].situation.has_opened}));
    parts.block(out.take());
    return parts.take();
}

std::string write_stretch(const World& world, const Historybook& history, const Historybook::Mark& from,
                          const Checkpoint& to) {
    Encoder out(world);
    HistoryWriter writer(out, history);
    writer.write(from, to.mark);
    out.list(writer.usages(), [&](const Usage& usage) { out.id(usage.verb); });
    write_situation(out, to.situation);
    return out.take();
}

std::string write_plot(const World& world, const State& state) {
    Encoder out(world);
    for (const Page page : state.history.pages()) {
        const Event& event = state.history[page];
        out.integer(event.minute);
        out.id(event.verb);
        out.flag(event.failed);
        std::ranges::for_each(state.history.words(page, world.verbs[event.verb].sockets.size()),
                              [&](const Value& word) { out.value(word); });
    }
    write_facts(out, state.facts);
    return out.take();
}

Read<Restored> read_state(std::string_view bytes, const Restoring& restoring) {
    try {
        return restore_state(bytes, restoring);
    } catch (const Damage& damage) {
        return tl::unexpected(Unreadable{damage.cause});
    }
}

} // namespace dramaturg
