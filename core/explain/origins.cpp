#include "core/explain/origins.h"

#include "core/explain/scheme_status.h"
#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

bool has_read(const Historybook& history, ThingId actor, Page telling) {
    return std::ranges::any_of(history.hearings(), [&](const Hearing& hearing) {
        return hearing.telling == telling && hearing.actor == actor && hearing.how == Hearing::How::read;
    });
}

std::string describe_step(const World& world, const Historybook& history, const Event& event) {
    const SchemeNote& own = history.scheme_note(event.scheme);
    const SchemeNote& outer = outermost_scheme(history, event.scheme);
    const auto name = [&](const SchemeNote& note) { return scheme_label(world, note.scheme, note.subject); };
    return fmt::format("It is a step of {}{}, which launched in minute {}.", name(own),
                       own.parent != 0 ? ", within " + name(outer) : "", outer.minute);
}

std::string describe_inspected(const World& world, const Historybook& history, const Inspection& inspection) {
    if (inspection.is_before_outset) {
        return describe_origin(world, history, inspection.page) +
               " It comes from a saved game that cannot be played again from its start, so only its causes are known.";
    }
    if (inspection.role.empty()) {
        return describe_origin(world, history, inspection.page) +
               (inspection.errand.empty() ? "" : fmt::format(" The plan is to {}.", inspection.errand));
    }
    const auto causes = history.causes(inspection.page);
    const auto name = [&](Page page) { return world.things[history[page].subject].name; };
    const bool heard = causes.size() > 1 && causes[1].kind == Cause::Kind::heard;
    const std::uint32_t scheme = history[inspection.page].scheme;
    const ThingId reactor = scheme != 0 ? outermost_scheme(history, scheme).subject : history[inspection.page].subject;
    return fmt::format("{}{} reacted to p. {}{} in the role of {}{}.",
                       scheme != 0 ? describe_origin(world, history, inspection.page) + " " : "",
                       world.things[reactor].name, causes[0].page,
                       heard ? fmt::format(", having {} on p. {},",
                                           has_read(history, reactor, causes[1].page)
                                               ? "read of it"
                                               : "heard of it from " + name(causes[1].page),
                                           causes[1].page)
                             : "",
                       inspection.role, inspection.by_player ? ", and the player chose how" : "");
}

} // namespace

std::string describe_origin(const World& world, const Historybook& history, Page page) {
    const Event& event = history[page];
    const std::string& subject = world.things[event.subject].name;
    const auto causes = history.causes(page);
    const bool is_reaction = !causes.empty() && causes[0].kind == Cause::Kind::reaction;
    if (event.scheme != 0) {
        return describe_step(world, history, event);
    }
    switch (event.origin) {
    case Origin::option: return fmt::format("{} chose this as a reaction.", subject);
    case Origin::repeat: return "It repeats an earlier plan.";
    case Origin::urge: return fmt::format("{} had no plan ready, and followed an urge.", subject);
    case Origin::lexicon:
        return world.groups_change
                   ? fmt::format("{} had no plan or urge, and took this from their group’s lexicon.", subject)
                   : fmt::format("{} had no plan or urge, and took this from the lexicon “{}”.", subject,
                                 world.lexicons[world.things[event.subject].lexicon].label());
    case Origin::storyboard: return "The storyboard called for it.";
    case Origin::occurrence: return "Its chance came up at the end of the minute.";
    case Origin::travel:
        if (event.verb == arrive_at) {
            return "It is the end of a journey.";
        }
        return is_reaction ? fmt::format("{} set out to find somebody whom a plan needs.", subject)
                           : fmt::format("{} had somewhere to be.", subject);
    case Origin::at_once:
        return is_reaction ? fmt::format("P. {} had it performed at once.", causes[0].page)
                           : "A script had it performed at once.";
    case Origin::player: return "The player chose it.";
    case Origin::forced: return "A what-if forced it.";
    case Origin::game: return "The game called for it.";
    case Origin::director: return "The director made this move.";
    case Origin::claim:
        return fmt::format("It never happened. {} made it up{}.", world.things[history.claimant(page)].name,
                           event.minute == before_story ? " before the story began" : "");
    case Origin::backstory: return "It is part of the backstory.";
    case Origin::scheme:
    case Origin::script: break;
    }
    if (is_reaction) {
        return fmt::format("The effects of p. {} planned it.", causes[0].page);
    }
    return world.phases.empty() ? "The opening planned it." : "The opening, or a phase’s script, planned it.";
}

std::string describe_origin(const World& world, const Historybook& history, const Inspection& inspection) {
    return describe_inspected(world, history, inspection) + (inspection.direction.empty() ? "" : " ") +
           inspection.direction;
}

} // namespace dramaturg
