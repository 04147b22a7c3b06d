// The C calls behind a published page. They are in the WebAssembly module alone, and no promise to games.
#include "core/book/book.h"
#include "core/book/journal.h"
#include "core/embed/c_calls.h"
#include "core/play/surroundings.h"
#include "core/scenario/direction_json.h"

namespace dramaturg::embed {

struct OpenBook {
    book::Book book;
    Lent lent = {};
};

namespace {

template <class Enum, std::size_t Count>
const char* name_among(Enum value, const char* const (&names)[Count]) { // NOLINT(*-c-arrays)
    return std::span(names)[static_cast<std::size_t>(value)];
}

Json figure_for_page(const World& world, ThingId id) {
    if (!id) {
        return nullptr;
    }
    const Thing& thing = world.things[id];
    return {{"id", thing.id}, {"name", thing.name}, {"introduction", thing.introduction}, {"colour", thing.colour}};
}

Json paragraphs_for_page(const World& world, std::span<const book::Paragraph> paragraphs) {
    return list_for_game(paragraphs, [&](const book::Paragraph& one) {
        return Json{{"kind", name_among(one.kind, {"prose", "choice", "closing"})},
                    {"text", one.text},
                    {"starts_scene", one.starts_scene},
                    {"face", to_game(world, one.face)}};
    });
}

Json surroundings_for_page(const Story& story, const Question& question) {
    const World& world = story.world();
    const Viewer player(world, story.history(), world.protagonist);
    const Scene scene = set_scene(world, story.state(), story.history(), story.history().size());
    const Surroundings seen = look_around(player, scene);
    const Planlist::Agenda& plans = story.state().plans.of(world.protagonist);
    const auto figures = [&](const std::vector<ThingId>& things) {
        return list_for_game(things, [&](ThingId thing) { return figure_for_page(world, thing); });
    };
    const bool has_own_view = !question.view.empty();
    const PhaseId phase = world.date(story.state().now).phase;
    return {{"stage", has_own_view ? Json() : to_game(world, scene.figures[world.protagonist.index].stage)},
            {"place", has_own_view ? question.view : seen.place_in_prose},
            {"time", phase ? world.phases[phase].label() : ""},
            {"company", figures(has_own_view ? std::vector<ThingId>() : seen.company)},
            {"props", figures(has_own_view ? std::vector<ThingId>() : seen.props)},
            {"carrying", figures(seen.carrying)},
            {"intentions", describe_intentions(player, std::vector(plans.begin(), plans.end()), &question, seen)}};
}

Json spread_for_page(book::Book& book, const std::string& refusal = {}) {
    const Story& story = book.story();
    const std::shared_ptr<const Question>& asked = story.question();
    const std::size_t kept = book.take_unchanged();
    const bool is_in_words = book.is_among_words() || (asked && asked->goes_on);
    const auto entry_for_page = [&](const MenuEntry& entry) {
        return Json{{"label", entry.label}, {"detail", is_in_words ? entry.wording : entry.detail}};
    };
    return {{"state", name_among(book.state(), {"asking", "reading", "ended", "broken_off", "stopped"})},
            {"kept", kept},
            {"paragraphs", paragraphs_for_page(story.world(), std::span(book.paragraphs()).subspan(kept))},
            {"prompt", book.prompt()},
            {"menu", list_for_game(book.menu(), entry_for_page)},
            {"is_among_words", book.is_among_words()},
            {"takes_command", asked && asked->takes_command && !book.is_among_words()},
            {"surroundings", asked ? surroundings_for_page(story, *asked) : Json()},
            {"has_begun", book.can_undo() || story.direction().outset},
            {"can_undo", book.can_undo()},
            {"is_played", story.direction().played},
            {"has_journal", story.direction().played && story.world().player.reads_events},
            {"trouble", story.stop() ? story.stop()->message : refusal}};
}

Json journal_for_page(const Story& story) {
    const World& world = story.world();
    return list_for_game(book::journal_of({world, story.history(), world.protagonist}), [&](const auto& section) {
        return Json{
            {"source", name_among(section.source, {"start", "told", "read", "learned", "made_up", "seen", "done"})},
            {"from", figure_for_page(world, section.from)},
            {"entries", section.entries}};
    });
}

Json hindsight_for_page(const book::Book& book) {
    using book::Hindsight;
    const World& world = book.story().world();
    const std::optional<Hindsight> hindsight = book.hindsight();
    if (!hindsight) {
        return nullptr;
    }
    const auto lie = [&](const Hindsight::Lie& one) {
        return Json{{"claim", one.claim},
                    {"source", figure_for_page(world, one.source)},
                    {"liar", figure_for_page(world, one.liar)}};
    };
    const auto link = [](const Hindsight::Link& one) {
        return Json{{"text", one.text}, {"is_own", one.is_own}, {"was_known", one.was_known}, {"skipped", one.skipped}};
    };
    return {{"missed", paragraphs_for_page(world, hindsight->missed)},
            {"lies", list_for_game(hindsight->lies, lie)},
            {"threads", list_for_game(hindsight->threads, [&](const Hindsight::Thread& one) {
                 return Json{{"links", list_for_game(one.links, link)}, {"reaches_end", one.reaches_end}};
             })}};
}

Json portraits_for_page(const World& world) {
    Json portraits = Json::object();
    for (const Thing& thing : world.things | std::views::filter([](const Thing& one) { return !!one.portrait; })) {
        portraits[thing.id] = thing.portrait->address();
    }
    return portraits;
}

Json answer_page(book::Book& book, std::string_view call, const Json& argument) {
    static const std::map<std::string_view, Json (*)(book::Book&)> askings{
        {"journal", [](book::Book& own) { return journal_for_page(own.story()); }},
        {"hindsight", [](book::Book& own) { return hindsight_for_page(own); }},
        {"portraits", [](book::Book& own) { return portraits_for_page(own.story().world()); }},
        {"saved_game", [](book::Book& own) { return Json(own.saved_game()); }},
        {"scenario", [](book::Book& own) { return Json(own.scenario()); }}};
    static const std::map<std::string_view, void (book::Book::*)()> moves{
        {"leave_words", &book::Book::leave_words}, {"read_on", &book::Book::read_on}, {"undo", &book::Book::undo}};
    if (const auto asking = askings.find(call); asking != askings.end()) {
        return asking->second(book);
    }
    if (call == "type") {
        return spread_for_page(book, book.type(argument.get<std::string>()));
    }
    if (call == "pick") {
        book.pick(argument.get<std::size_t>());
    } else if (const auto move = moves.find(call); move != moves.end()) {
        (book.*move->second)();
    }
    return spread_for_page(book);
}

} // namespace

extern "C" {

/// `direction` is JSON with any `cues`.
DRAMATURG_API std::int32_t book_begin(const dramaturg_world* world, std::uint64_t seed, const char* direction,
                                      OpenBook** book) {
    return guarded([&] {
        const Direction read = read_direction(Json::parse(direction), "").value();
        *book = new OpenBook{{world->world, seed, read.cues}};
    });
}

DRAMATURG_API std::int32_t book_load(const dramaturg_world* world, const char* bytes, std::size_t size,
                                     OpenBook** book) {
    return guarded([&] {
        Read<book::Book> opened = book::Book::open(world->world, std::string(bytes, size));
        if (!opened) {
            throw Refused{DRAMATURG_BAD_SAVE, opened.error().message()};
        }
        *book = new OpenBook{std::move(*opened)};
    });
}

DRAMATURG_API void book_close(OpenBook* book) { delete book; }

/// `app/web/page/protocol.ts` lists the calls and their results.
DRAMATURG_API std::int32_t book_call(OpenBook* book, const char* call, const dramaturg_value* argument,
                                     const dramaturg_value** result) {
    return guarded([&] { *result = book->lent.lend(answer_page(book->book, call, json_of(argument))); });
}
}

} // namespace dramaturg::embed
