#include "core/world/file/fields.h"

#include <algorithm>
#include <array>

namespace dramaturg {
// These have everyday names, and the folder is compiled as one unit.
namespace shapes {
namespace {

using enum Holds;
constexpr std::string_view required = Field::required;

/// The fields of a definition: those that all have, then its own.
template <std::size_t Count> constexpr auto definition(const std::array<Field, Count>& own) {
    std::array<Field, Count + 4> all{{
        {"id", id, required, "What scripts and other definitions call it."},
        {"first_id", id, "", "The id that it had before it was renamed. Luck and stored games go by it."},
        {"name", text, "", "What readers see. The id stands in for a missing name."},
        {"notes", text, "", "The author's own notes."},
    }};
    std::ranges::copy(own, all.begin() + 4);
    return all;
}

constexpr Field naming(std::string_view refers, Field field) {
    field.refers = refers;
    return field;
}

constexpr auto trait_owners = std::to_array<std::string_view>({"actor", "prop", "stage", "group", "thing", "world"});
constexpr std::span<const std::string_view> kinds_of_thing = std::span(trait_owners).first(5);
constexpr auto pronoun_choices = std::to_array<std::string_view>({"they", "she", "he", "it"});
constexpr auto colour_choices =
    std::to_array<std::string_view>({"amber", "vermilion", "green", "blue", "sky", "pink", "yellow", "silver"});
constexpr auto others_choices = std::to_array<std::string_view>({"any", "none", "some"});

constexpr Field traits_field{"traits", values, "{}", "Its starting value for each trait."};
constexpr Field relations_field{"relations", relations, "{}", "For each relation, its starting value towards others."};
constexpr Field type_field =
    naming("type", {"type", text, required, "The kind of value: a built-in type, or a word list."});
constexpr Field low_field{"low", text, "", "For a bounded number: what -1 means, such as “placid”."};
constexpr Field high_field{"high", text, "", "For a bounded number: what 1 means, such as “fiery”."};
constexpr Field default_field{"default", value, "", "The starting value where none is given: false, 0, \"\" or none."};
constexpr Field fixed_field{"fixed", flag, "false", "Whether scripts are barred from changing it."};
constexpr Field synonyms_field{"synonyms", texts, "[]",
                               "What a player types for it. Without any, the end of its name will do."};
constexpr Field former_names_field{"former_names", texts, "[]",
                                   "Names that it has had. They can still be typed, so that stored games play on."};
constexpr Field portrait_field{"portrait", text, "", "Its picture: a PNG or JPEG, as a data: address in base 64."};
constexpr Field from_field{"from", script, "", "The list that candidates come from."};
constexpr Field prefer_field{"prefer", script, "", "Scores each `candidate`; the highest is tried first."};

constexpr auto trait_fields = definition(std::to_array<Field>({
    {"of", choice, "\"actor\"", "What has this trait.", nullptr, trait_owners, {}, true},
    type_field,
    default_field,
    low_field,
    high_field,
    fixed_field,
    {"visible", flag, "false", "Whether others can see its true value."},
    {"fades", amount, "0", "The share of the way back to the default that it goes each minute."},
}));
constexpr Shape trait{"trait", trait_fields};

constexpr auto relation_fields = definition(std::to_array<Field>({
    {"from", choice, "\"actor\"", "The kind of thing that has it.", nullptr, kinds_of_thing, {}, true},
    {"to", choice, "\"actor\"", "The kind of thing that it points at.", nullptr, kinds_of_thing, {}, true},
    type_field,
    default_field,
    low_field,
    high_field,
    fixed_field,
    {"mutual", flag, "false", "Whether both directions are one value."},
}));
constexpr Shape relation{"relation", relation_fields};

constexpr auto parameter_fields = definition(std::to_array<Field>({type_field}));
constexpr Shape parameter{"parameter", parameter_fields};

constexpr auto rule_fields = definition(std::to_array<Field>({
    {"parameters", objects, "[]", "What the rule is asked about.", &parameter},
    {"value", script, required, "The expression that answers it."},
}));
constexpr Shape rule{"rule", rule_fields};

constexpr auto word_fields = definition(
    std::to_array<Field>({{"value", number, "0", "What `.value` gives."}, synonyms_field, former_names_field}));
constexpr Shape listed_word{"word", word_fields};

constexpr auto word_list_fields =
    definition(std::to_array<Field>({{"words", objects, "[]", "Its words.", &listed_word}}));
constexpr Shape word_list{"word_list", word_list_fields};

constexpr auto exit_fields = std::to_array<Field>({
    naming("stage", {"to", text, required, "The stage it leads to. An exit is one-way."}),
    {"name", text, "", "What readers see."},
    {"minutes", time, "1", "How long the way takes."},
    {"when", script, "", "A condition without which it cannot be taken."},
});
constexpr Shape exit{"exit", exit_fields};

constexpr auto stage_fields = definition(std::to_array<Field>({
    {"x", number, "0", "Its place on the map, left to right."},
    {"y", number, "0", "Its place on the map, top to bottom."},
    {"open", flag, "true", "Whether travellers can enter."},
    naming("actor", {"owner", reference, "", "The actor who last did something here."}),
    {"exits", objects, "[]", "The ways out.", &exit},
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
    portrait_field,
}));
constexpr Shape stage{"stage", stage_fields};

constexpr auto actor_fields = definition(std::to_array<Field>({
    {"pronouns", choice, "\"they\"", "What `they`, `them` and `their` give.", nullptr, pronoun_choices},
    {"colour", choice, "", "Their colour on the map and the timeline.", nullptr, colour_choices},
    naming("stage", {"stage", reference, "\"nowhere\"", "Where they start."}),
    {"priority", number, "0", "Higher goes earlier in each minute."},
    {"active", flag, "true", "Whether they are in the story."},
    {"conscious", flag, "true", "Whether they can act and witness."},
    {"occupied_until", time, "0", "The first minute in which they are free."},
    naming("actor", {"spying_on", reference, "", "The actor they follow, unseen."}),
    naming("stage", {"target_stage", reference, "", "The stage they are making for."}),
    {"stays", flag, "false", "Whether they never set out by themselves."},
    {"wanders", amount, "0", "The percent chance, in each minute with nowhere to be, that they stroll off."},
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
    {"beliefs", relations, "{}", "For each trait, what they believe of others at the start."},
    {"confidence", relations, "{}", "For each trait, how sure they are of those beliefs at the start."},
    portrait_field,
}));
constexpr Shape actor{"actor", actor_fields};

constexpr auto prop_fields = definition(std::to_array<Field>({
    naming("stage", {"stage", reference, "\"nowhere\"", "Where it lies when nobody carries it."}),
    naming("actor", {"owner", reference, "", "The actor it belongs to."}),
    {"carried", flag, "false", "Whether it goes where its owner goes."},
    {"in_play", flag, "true", "Whether it is in the story."},
    naming("past_event", {"inscribed", references, "[]", "Events of the backstory that whoever reads it learns of."}),
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
    portrait_field,
}));
constexpr Shape prop{"prop", prop_fields};

constexpr auto group_fields = definition(std::to_array<Field>({
    naming("thing", {"members", references, "[]", "The things in it."}),
    naming("lexicon", {"lexicon", reference, "", "What its actors do when they have no plan and no urge."}),
    synonyms_field,
    former_names_field,
    traits_field,
    relations_field,
}));
constexpr Shape group{"group", group_fields};

constexpr auto audience_fields = definition(std::to_array<Field>({
    {"present", script, "\"[]\"", "Who must be with the subject."},
    {"absent", script, "\"[]\"", "Who must not be with the subject."},
    {"others", choice, "\"any\"", "Whether anybody else may, or must, be there.", nullptr, others_choices},
    {"unconscious", flag, "false", "Whether those who must be present may be unconscious."},
    {"when", script, "\"true\"", "One more condition."},
    {"witnesses", script, "\"here\"", "Who learns of the event, besides the subject."},
    {"hidden", flag, "false", "Whether the event is left out of what a player reads."},
}));
constexpr Shape audience{"audience", audience_fields};

constexpr auto number_fields = std::to_array<Field>({
    {"min", amount, "1", "The fewest that will do."},
    {"max", amount, "", "The most that are taken; all by default."},
});
constexpr Shape socket_count{"how_many", number_fields};
constexpr Field many_field{"many", object, "", "Makes it hold a list of several.", &socket_count};

constexpr auto socket_fields = definition(std::to_array<Field>({
    type_field,
    from_field,
    prefer_field,
    {"tells", flag, "true", "For an event socket: whether the witnesses learn of that event."},
    {"reads", flag, "false", "For a prop socket: whether the subject learns of what is inscribed on it."},
    {"hidden", flag, "false", "Whether the player’s menus leave its word out, unless there is a choice of it."},
    many_field,
}));
constexpr Shape socket{"socket", socket_fields};

constexpr auto search_fields = std::to_array<Field>({from_field, prefer_field});
constexpr Shape search{"search", search_fields};

constexpr auto option_fields = std::to_array<Field>({
    naming("plan", {"verb", reference, "", "What the reactor plans. Without it, this is the choice to do nothing."}),
    {"notes", text, "", "The author's own notes."},
    {"when", script, "\"true\"", "Whether the option is on offer."},
    {"with", fillings, "{}", "How its sockets are filled. Those left out are cast later.", &search},
    {"inclination", script, "\"0\"", "How much the reactor wants it; the highest wins."},
    {"effects", script, "", "What changes in choosing it."},
    {"after", script, "", "Minutes until it is due."},
    {"within", script, "", "Minutes until it expires."},
    {"from_cause", flag, "false", "Whether those times count from the event reacted to."},
    {"priority", script, "", "Higher goes before the reactor's other plans."},
    {"urgent", flag, "false", "Whether it happens in this same minute."},
    {"unless", script, "", "A condition that drops the plan while it waits."},
    {"repeat", script, "", "How many further times it is performed."},
});
constexpr Shape option{"option", option_fields};

constexpr auto role_fields = definition(std::to_array<Field>({
    {"when", script, "\"true\"", "Who takes this role. A reactor takes the first that fits."},
    {"fate", flag, "false", "Whether it is Fate's role instead of the witnesses'."},
    {"continues", flag, "false", "Whether the reactor goes on to take the next role that fits, too."},
    {"effects", script, "", "What changes in taking the role."},
    {"options", objects, "[]", "What the reactor may plan.", &option},
}));
constexpr Shape role{"role", role_fields};

constexpr auto occurrence_fields = std::to_array<Field>({
    {"chance", amount, "100", "The percent chance in each minute."},
    {"once", flag, "false", "Whether it happens only the first time."},
});
constexpr Shape occurrence{"occurrence", occurrence_fields};

extern const Shape scheme_step;
constexpr auto verb_fields = definition(std::to_array<Field>({
    {"text", some_texts, "", "The sentence, with expressions in braces; or several, of which one is drawn."},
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
constexpr Shape verb{"verb", verb_fields};

constexpr auto past_event_fields = definition(std::to_array<Field>({
    naming("verb", {"verb", reference, "", "What happened. Its effects do not run, and nobody reacts until told."}),
    {"with", fillings, "{}", "What fills its subject and each socket.", &search},
    naming("stage", {"stage", reference, "\"nowhere\"", "Where it happened."}),
    naming("actor", {"known_by", references, "[]", "Who knows of it, besides its subject or the liar."}),
    naming("actor", {"claimed_by", reference, "", "Makes it a lie of this actor's. It never happened."}),
}));
constexpr Shape past_event{"past_event", past_event_fields};

constexpr auto step_kinds = std::to_array<std::string_view>(
    {"do", "sequence", "selector", "random", "all", "any", "repeat", "for_each", "if", "check", "wait"});
constexpr auto scheme_step_fields = std::to_array<Field>({
    {"kind", choice, "\"do\"", "What kind of step it is.", nullptr, step_kinds},
    {"name", text, "", "What it is called in the tree."},
    {"notes", text, "", "The author's own notes."},
    {"weight", script, "\"1\"", "In a random selector: how likely it is to be tried first."},
    naming("plan", {"verb", reference, "", "The verb or scheme that is queued."}),
    {"with", fillings, "{}", "How its sockets are filled. Its subject is by default the scheme's.", &search},
    {"after", script, "", "Minutes until it is due."},
    {"within", script, "", "Minutes after which the step fails."},
    {"from_cause", flag, "false", "Whether those times count from the event that set off the scheme."},
    {"priority", script, "", "Higher goes before the subject's other plans."},
    {"urgent", flag, "false", "Whether it is performed even if its subject is busy."},
    {"unless", script, "", "A condition that drops the plan while it waits."},
    {"repeat", script, "", "How many further times it is performed."},
    {"when", script, "\"true\"", "The condition that is tested."},
    {"times", script, "", "The most passes; no limit by default."},
    {"minutes", script, "", "How long it waits at least."},
    {"until", script, "", "A condition that ends it, with success."},
    {"each", id, "\"each\"", "What its steps call the item."},
    {"in", script, "", "The list that it goes through."},
    {"steps", objects, "[]", "The steps inside it.", &scheme_step},
    {"otherwise", objects, "[]", "The steps that are taken if the condition does not hold.", &scheme_step},
});
const Shape scheme_step{"scheme_step", scheme_step_fields};

constexpr auto scheme_parameter_fields =
    definition(std::to_array<Field>({type_field, from_field, prefer_field, many_field}));
constexpr Shape scheme_parameter{"scheme_parameter", scheme_parameter_fields};

constexpr auto scheme_fields = definition(std::to_array<Field>({
    {"parameters", objects, "[]", "What it involves besides its subject. Those left open are cast at its launch.",
     &scheme_parameter},
    {"requires", scripts, "[]", "Conditions that must all hold, or it waits to launch."},
    {"abandon_if", script, "", "A condition that ends it, whether it is waiting or running."},
    {"steps", objects, "[]", "Its steps, taken in order until one fails.", &scheme_step},
}));
constexpr Shape scheme{"scheme", scheme_fields};

constexpr auto lexicon_fields = definition(std::to_array<Field>({
    {"verbs", weights, "{}", "Its verbs and their weights."},
    {"cosmetic", flag, "false",
     "Whether its verbs only pass the time: they have no effects, and give way to any plan."},
}));
constexpr Shape lexicon{"lexicon", lexicon_fields};

constexpr Field step_verb{"verb", some_texts, "", "The event has one of these verbs."};
constexpr Field step_tag{"tag", some_texts, "", "The event has one of these tags."};
constexpr Field step_cast{"cast", names, "{}", "A name for each socket; one name is one value."};
constexpr Field step_triggered{"triggered_by", some_texts, "", "An earlier step that is among its direct causes."};
constexpr Field step_caused{"caused_by", some_texts, "", "An earlier step that is among its ancestors."};
constexpr Field step_where{"where", script, "", "A condition over the names and steps so far."};

constexpr auto count_fields = std::to_array<Field>({
    {"min", amount, "1", "The fewest events that will do."},
    {"max", amount, "", "The most that are taken; all by default."},
});
constexpr Shape event_count{"count", count_fields};

constexpr auto step_fields = definition(std::to_array<Field>({
    step_verb,
    step_tag,
    naming("pattern",
           {"pattern", reference, "", "The step is a match of this earlier pattern, whose names `cast` binds."}),
    step_cast,
    step_triggered,
    step_caused,
    step_where,
    {"within", time, "", "The most minutes since the step before."},
    {"optional", flag, "false", "Whether the pattern matches without it."},
    {"many", object, "", "Makes it take every event that fits between its neighbours.", &event_count},
}));
constexpr Shape step{"step", step_fields};

constexpr auto exclusion_fields = std::to_array<Field>({
    step_verb,
    step_tag,
    step_cast,
    step_triggered,
    step_caused,
    step_where,
    {"after", text, required, "The step after which such an event rules out the match."},
    {"before", text, required, "The step before which it does."},
});
constexpr Shape exclusion{"exclusion", exclusion_fields};

constexpr auto pattern_fields = definition(std::to_array<Field>({
    {"events", objects, "[]", "Its steps, in page order.", &step},
    {"unless", objects, "[]", "Events that rule out a match.", &exclusion},
    {"within", time, "", "The most minutes from its first event to its last."},
}));
constexpr Shape pattern{"pattern", pattern_fields};

constexpr Field planner_lexicon =
    naming("lexicon", {"lexicon", reference, "", "The verbs that the planner may use; all by default."});

constexpr auto goal_fields =
    definition(std::to_array<Field>({{"when", script, required, "The condition to reach."}, planner_lexicon}));
constexpr Shape goal{"goal", goal_fields};

constexpr auto sketch_fields = std::to_array<Field>({
    naming("verb", {"verb", reference, "", "What happens."}),
    {"cast", names, "{}", "What fills its subject and its sockets. Those left out are open."},
});
constexpr Shape sketch{"sketch", sketch_fields};

constexpr auto beat_fields = std::to_array<Field>({
    {"name", text, "", "What it is called on the board."},
    {"notes", text, "", "The author's own notes."},
    {"events", objects, "[]", "What happens in it, in any order.", &sketch},
    naming("goal", {"goal", reference, "", "A goal that must hold for the beat to be over."}),
});
constexpr Shape beat{"beat", beat_fields};

constexpr auto storyboard_fields = definition(std::to_array<Field>({
    planner_lexicon,
    {"beats", objects, "[]", "Its key moments, in order.", &beat},
    {"banned", objects, "[]", "Events that the planner may not add.", &sketch},
}));
constexpr Shape storyboard{"storyboard", storyboard_fields};

constexpr auto phase_fields = definition(std::to_array<Field>({
    {"minutes", time, "1", "How long it lasts."},
    {"seam", flag, "false", "Whether it has no turns, so that only Fate acts."},
    {"order", script, "", "The actors who take turns, in order; priority order by default."},
    {"actions", script, "\"1\"", "How many events `subject` may perform in one turn."},
    {"on_start", script, "", "Statements run before its first minute."},
    {"after_turn", script, "", "Statements run after each turn of `subject`, skipped ones too."},
    {"on_end", script, "", "Statements run after its last minute."},
}));
constexpr Shape phase{"phase", phase_fields};

constexpr auto status_fields = definition(std::to_array<Field>({
    {"slot", text, "", "Where it sits on whatever bears it, such as “ailments”."},
    {"category", text, "", "Its kind within that slot, such as “fevers”."},
}));
constexpr Shape status{"status", status_fields};

constexpr auto route_fields = definition(std::to_array<Field>({
    {"from", script, "", "The thing at whose stage it starts; by default the event's own stage."},
    {"to", script, "\"object\"", "The thing for whose stage it makes."},
    {"limit", script, "", "The most jumps, of which the start is the first; no limit by default."},
    {"limits_plan", script, "\"true\"",
     "Whether it fizzles as soon as its plan is too long, not when it has gone too far."},
    {"keeps_length", script, "\"false\"",
     "Whether it lands after as many jumps as were first planned, wherever that is."},
    {"at_stop", script, "", "Statements run at each stage that it leaves: they may detour, block, intercept or fail."},
    {"on_landing", script, "", "Statements run where it lands, before the verb's effects: they may intercept or fail."},
}));
constexpr Shape route{"route", route_fields};

constexpr auto parser_fields = std::to_array<Field>({
    {"adventure", flag, "false",
     "Whether the player only types, reads only what is said, and spends a turn on any known verb."},
    {"word_length", amount, "0", "How many letters of each word count; all with 0."},
    {"view", script, "", "A text that describes the player's surroundings."},
});
constexpr Shape command_parser{"parser", parser_fields};

constexpr auto parts_of_speech = std::to_array<std::string_view>({"verb", "noun", "shortcut"});
constexpr auto vocabulary_fields = std::to_array<Field>({
    {"part",
     choice,
     "\"verb\"",
     "A verb is a command's first word, a noun any other, and a shortcut the whole of it.",
     nullptr,
     parts_of_speech,
     {},
     true},
    {"word", text, required, "The word as commands have it."},
    {"synonyms", texts, "[]", "What else the player may type for it."},
});
constexpr Shape vocabulary_entry{"vocabulary_entry", vocabulary_fields};

constexpr auto formats = std::to_array<std::string_view>({"dramaturg-world"});
constexpr auto world_fields = std::to_array<Field>({
    {"$schema", text, "", "The JSON Schema, for a text editor."},
    {"format", choice, required, "Marks the file as a world.", nullptr, formats},
    {"version", amount, required, "The version of the file format."},
    {"identity", text, "", "Tells it from every other world, whatever its title or its file is called."},
    {"title", text, "", "The world's title."},
    {"notes", text, "", "The author's own notes."},
    naming("actor", {"protagonist", reference, "", "The actor whose story it is."}),
    {"player_walks", flag, "true", "Whether the player may set out for another stage at will."},
    {"opening", script, "", "Statements run before minute 0."},
    {"idle", amount, "0", "The weight of doing nothing among an actor's urges."},
    {"memory_half_life", time, "0", "The minutes in which a memory's salience halves. With 0 nobody forgets."},
    {"parser", object, "", "How typed commands are read.", &command_parser},
    {"traits", objects, "[]", "Values that things have.", &trait},
    {"relations", objects, "[]", "Values between two things.", &relation},
    {"rules", objects, "[]", "Named expressions.", &rule},
    {"word_lists", objects, "[]", "Types made of the author's own words.", &word_list},
    {"stages", objects, "[]", "Places.", &stage},
    {"actors", objects, "[]", "People.", &actor},
    {"props", objects, "[]", "Objects.", &prop},
    {"groups", objects, "[]", "Sets of things.", &group},
    {"audiences", objects, "[]", "Who must be there for a verb, and who witnesses it.", &audience},
    {"roles", objects, "[]", "Ways to react that several verbs share.", &role},
    {"verbs", objects, "[]", "What can happen.", &verb},
    {"schemes", objects, "[]", "Plans of many steps.", &scheme},
    {"backstory", objects, "[]", "Events before minute 0.", &past_event},
    {"lexicons", objects, "[]", "Sets of weighted verbs.", &lexicon},
    {"vocabulary", objects, "[]", "The words of typed commands, with their synonyms.", &vocabulary_entry},
    {"patterns", objects, "[]", "Shapes of story to look for.", &pattern},
    {"goals", objects, "[]", "Conditions to plan towards.", &goal},
    {"storyboards", objects, "[]", "Key moments, for the planner to fill in.", &storyboard},
    {"phases", objects, "[]", "The parts of a day, which repeat.", &phase},
    {"statuses", objects, "[]", "What can be put on a thing for a time.", &status},
    {"routes", objects, "[]", "Ways for a verb to travel across the map.", &route},
});
constexpr Shape whole_file{"world", world_fields};

} // namespace
} // namespace shapes

const Field* Shape::find(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const Shape& world_shape() { return shapes::whole_file; }

bool step_takes(std::size_t kind, std::string_view key) {
    using Keys = std::array<std::string_view, 9>;
    static constexpr Keys common{"kind", "name", "notes", "weight"};
    static constexpr std::array<Keys, shapes::step_kinds.size()> own{{
        {"verb", "with", "after", "within", "from_cause", "priority", "urgent", "unless", "repeat"},
        {"steps"},
        {"steps"},
        {"steps"},
        {"steps"},
        {"steps"},
        {"times", "until", "steps"},
        {"each", "in", "steps"},
        {"when", "steps", "otherwise"},
        {"when"},
        {"minutes", "until", "within"},
    }};
    return std::ranges::count(common, key) + std::ranges::count(own.at(kind), key) > 0;
}

} // namespace dramaturg
