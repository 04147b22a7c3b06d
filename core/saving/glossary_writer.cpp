#include "core/saving/glossary.h"
#include "core/saving/text_outline.h"

namespace dramaturg::saving {
namespace {

void write_named(Encoder& out, const Named& named) {
    out.text(named.first_id());
    out.text(named.id);
    out.text(named.name);
    out.flag(named.is_retired);
}

void write_sockets(Encoder& out, const Verb& verb) {
    out.list(verb.sockets | std::views::drop(1), [&](const Socket& socket) {
        write_named(out, socket);
        out.type(socket.type);
    });
}

void write_past(Encoder& out, Beginning start) {
    const World& world = out.world;
    out.whole(start.pages);
    for (const bool flag : {start.has_opened, world.has_claims, world.keeps_salience, world.groups_change}) {
        out.flag(flag);
    }
    std::vector<std::string> backstory;
    for (const PastEvent& event : world.backstory | std::views::filter(&PastEvent::page)) {
        backstory.resize(std::max<std::size_t>(backstory.size(), event.page));
        backstory[event.page - 1] = event.first_id();
    }
    out.list(backstory, [&](const std::string& id) { out.text(id); });
    out.list(world.things, [&](const Thing& thing) {
        write_named(out, thing);
        out.choice(thing.kind);
        out.text(thing.short_name);
        out.text(thing.introduction);
        out.text(thing.preposition);
        out.choice(std::ranges::find(pronoun_choices, thing.pronouns) - pronoun_choices.begin());
        out.whole(thing.colour);
    });
}

} // namespace

std::string write_glossary(const World& world, std::span<const Usage> usages, Beginning start) {
    Encoder out(world);
    write_past(out, start);
    out.list(world.words, [&](const Word& word) {
        write_named(out, word);
        out.number(word.value);
    });
    out.list(world.traits.ids(), [&](TraitId id) {
        write_named(out, world.traits[id]);
        out.flag(id.index < field::count);
    });
    out.list(world.phases, [&](const Phase& phase) {
        out.text(phase.first_id());
        out.whole(static_cast<std::uint64_t>(phase.minutes));
    });
    out.list(world.outcomes, [&](const std::string& outcome) { out.text(outcome); });
    out.list(world.verbs, [&](const Verb& verb) {
        write_named(out, verb);
        out.flag(verb.is_scheme);
        out.flag(verb.audience.hidden);
        out.number(verb.importance);
        write_sockets(out, verb);
    });
    out.list(usages, [&](const Usage& usage) {
        const Verb& verb = usage.edition != nullptr ? usage.edition->verb : world.verbs[usage.verb];
        out.id(usage.verb);
        out.whole(usage.last_page);
        write_sockets(out, verb);
        out.list(verb.tags, [&](const std::string& tag) { out.text(tag); });
        out.flag(verb.route.has_value());
        write_outline(out, usage.edition != nullptr ? outline_texts(world, verb, usage.edition->places)
                                                    : outline_texts(world, verb));
    });
    return out.take();
}

} // namespace dramaturg::saving
