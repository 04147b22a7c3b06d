#include "core/world/compile/options.h"
#include "core/world/compile/passes.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

void compile_deed(Draft& draft, PastEvent& event, const Definition& definition) {
    for (const Mention& verb : definition.mentions("verb")) {
        event.deed.verb = draft.find_verb(verb);
    }
    if (!definition.has("verb")) {
        draft.error(definition.pointer("verb"), "Choose the verb that says what happened.");
    }
    if (!event.deed.verb) {
        return;
    }
    const std::vector<Socket>& sockets = draft.world.verbs[event.deed.verb].sockets;
    const auto earlier = static_cast<Page>(&event - draft.world.backstory.data());
    compile_fillings(draft, event.deed, definition, {.asker = event.hash, .chosen = &sockets, .backstory = earlier},
                     true);
    for (std::uint32_t place = 0; place < sockets.size(); ++place) {
        if (std::ranges::count(event.deed.with, place, &Option::Filling::place) == 0) {
            draft.error(definition.pointer("with") / sockets[place].id,
                        fmt::format("Say who or what was the “{}” of this event.", sockets[place].id));
        }
    }
}

} // namespace

void compile_backstory(Draft& draft) {
    for (auto event = draft.world.backstory.begin(); const Definition& definition : draft.file.children("backstory")) {
        compile_deed(draft, *event, definition);
        for (const Mention& stage : definition.mentions("stage")) {
            event->stage = draft.find(stage, {Sort::stage}).thing();
        }
        for (const Mention& actor : definition.mentions("known_by")) {
            event->known_by.push_back(draft.find(actor, {Sort::actor}).thing());
        }
        for (const Mention& liar : definition.mentions("claimed_by")) {
            event->claimed_by = draft.find(liar, {Sort::actor}).thing();
            draft.world.has_claims = true;
        }
        ++event;
    }
}

} // namespace dramaturg
