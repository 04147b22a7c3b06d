#pragma once

#include "core/world/kinds/phrases.h"
#include "core/world/kinds/roles.h"
#include "core/world/kinds/scheme_step.h"

namespace dramaturg::kinds {

inline constexpr auto socket_fields = definition(std::to_array<Field>({
    type_field,
    from_field,
    prefer_field,
    {"tells", flag, "true", "For an event socket: whether the witnesses learn of that event."},
    {"reads", flag, "false", "For a prop socket: whether the subject learns of what is inscribed on it."},
    {"hidden", flag, "false", "Whether the player’s menus leave its word out, unless there is a choice of it."},
    many_field,
}));
inline constexpr Shape socket{.noun = "socket", .fields = socket_fields, .starter = R"({"type": "actor"})"};

inline constexpr auto occurrence_fields = std::to_array<Field>({
    {"chance", amount, "100", "The percent chance in each minute."},
    {"once", flag, "false", "Whether it happens only the first time."},
});
inline constexpr Shape occurrence{"occurrence", occurrence_fields};

inline constexpr auto speech_fields = definition(std::to_array<Field>({
    {"speaker", script, "\"subject\"", "The actor who says it."},
    {"text", wordings, required, "What is said, without quotation marks; or several wordings of it.", &wording},
}));
inline constexpr Shape speech{.noun = "speech", .fields = speech_fields, .starter = R"({"text": "Well?"})"};

inline constexpr auto verb_fields = definition(std::to_array<Field>({
    {"text", wordings, "", "The sentence, with expressions in braces; or several wordings of it.", &wording},
    {"retold", wordings, "", "What follows “that” when it is told of or remembered.", &wording},
    {"dialogue", objects, "[]", "What is said in it, in order.", &speech},
    may_repeat_field,
    {"sockets", objects, "[]", "What it involves besides its subject.", &socket},
    naming("audience", {"audience", text, "\"anybody\"", "Who must be there, and who witnesses it."}),
    {"at", script, "", "The stage on which it must happen. The subject travels there for it."},
    naming("route", {"route", reference, "", "Carries it across the map. Its effects apply only if it lands."}),
    {"requires", scripts, "[]", "Conditions that must all hold, or the plan waits."},
    {"abandon_if", script, "", "A condition that drops a plan that is due."},
    {"effects", script, "", "What it changes."},
    {"behaviour", objects, "[]", "Steps that play it out. They change nothing; its effects apply when they succeed.",
     &scheme_step},
    {"derive", flag, "false", "Whether it also requires, and does, what the steps of its behaviour would."},
    {"prepare", time, "1", "Minutes until a new plan is due."},
    {"duration", time, "1", "Minutes for which it occupies the subject."},
    {"cooldown", time, "0", "Minutes for which the same cast cannot perform it again."},
    {"importance", amount, "1", "How salient it is to those who learn of it, and so how long it is remembered."},
    {"occupies_object", flag, "false", "Whether it occupies the object too."},
    {"occupies", texts, "[]", "Other sockets whose actors it occupies."},
    {"hijackable", flag, "false", "Whether the first reactor to make a plan stops the others."},
    {"instant", flag, "false", "Whether it takes no time and leaves the turn unused."},
    {"system", flag, "false", "Whether it can be performed in nowhere."},
    {"distinct", flag, "true", "Whether casting keeps one thing out of two sockets."},
    {"playable", flag, "false", "Whether the player may start it."},
    {"choice", text, "", "How a menu offers it, with sockets in braces: “Tell {object} a secret”."},
    {"commands", texts, "[]", "What the player can type for it, such as “open door” or “get {item}”."},
    {"last_resort", flag, "false", "Whether its commands are tried only after those of all other verbs."},
    {"urge", script, "", "A weight: an actor with nothing to do may start this verb."},
    {"occurs", object, "", "Makes Fate perform it at the end of a minute.", &occurrence},
    naming("phase", {"phases", references, "", "The phases in which it may be performed; all by default."}),
    {"cost", script, "", "What it costs a planner; by default its number of effects, at least 1."},
    {"tags", texts, "[]", "Labels for patterns and for `tagged`."},
    {"roles", objects, "[]", "How witnesses react.", &role},
    naming("role", {"shared_roles", references, "[]", "Roles of the world that are tried after its own."}),
}));
inline constexpr Shape verb{
    .noun = "verb", .fields = verb_fields, .starter = R"({"text": "{subject} does something."})"};

inline constexpr DefinitionKind verbs_kind{
    .key = "verbs",
    .shape = &verb,
    .help = "What can happen.",
    .plural = "Verbs",
    .singular = "verb",
    .purpose = "What can happen: a sentence, what it needs and changes, and how people react.",
    .glyph = "chat-quote",
    .topic = "build.md#verbs",
    .editor = "VerbEditor",
    .outline_rank = 50,
    .is_basic = true,
    .shares_ids = true};

} // namespace dramaturg::kinds
