#pragma once

#include "core/editing/edit.h"
#include "core/planner/planner.h"
#include "core/world/kinds/catalogue.h"

// A storyboard as it is shown and edited, with or without a completion.
namespace dramaturg {

/// One socket of an event that is being sketched.
struct SketchSocket {
    std::string id;
    /// What `list_definitions` gives its choices for. Empty if only the planner can fill it.
    std::string type;
    /// The name of what fills it; empty if it is open.
    std::string word;
};

/// The subject comes first. There are none if the sketch names no verb.
std::vector<SketchSocket> sockets_of(const Json& document, const Json& sketch);
/// A sketch of another verb, which keeps what still has a socket of the same name and type.
Json recast(const Json& document, const Json& sketch, const std::string& verb);
/// A sketch with one socket filled or, by an empty id, left open.
Json with_word(Json sketch, const std::string& socket, const std::string& id);
/// A word that has no id is left open.
Json to_sketch(const World& world, VerbId verb, std::span<const Value> cast);
/// Without a verb if the world has none of that id. A socket whose word it lacks is open.
Sketch from_sketch(const World& world, const Json& sketch);

/// A plan, and the version of the world that it was made for.
struct Planned {
    std::shared_ptr<const World> world;
    Plotline completion;
};

struct Card {
    /// Of the event, if the author placed it.
    Pointer pointer;
    std::string text;
    /// As it would be pinned.
    Json sketch;
    /// Its place among the completion's steps, if it is there.
    std::optional<std::size_t> step;
    /// The names of what the planner has put in the sockets that the author left open.
    std::vector<std::string> filled = {};
};

/// The events of a beat: those of the plan in its order, and then any that have been placed since it was made.
std::vector<Card> list_cards(const Json& document, const World& declared, const Pointer& beat, const Planned* planned);

/// Makes a card the author's own, with its whole cast.
Edit pin_card(const Json& document, const Pointer& beat, const Card& card);
/// Saves a completion with its storyboard.
Edit keep_completion(const Pointer& board, const Planned& planned);
/// Keeps the planner from adding what a sketch covers.
Edit ban_sketch(const Json& document, const Pointer& board, const Json& sketch);
/// Takes an event out of its beat, and puts it at the end of another.
Edit move_to_beat(const Json& document, const Pointer& event, const Pointer& beat);
Edit place_in_beat(const Json& document, const Pointer& beat, const Json& sketch);

} // namespace dramaturg
