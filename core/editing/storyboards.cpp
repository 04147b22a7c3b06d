#include "core/editing/storyboards.h"

#include "core/engine/cues.h"
#include "core/planner/sketch_words.h"
#include "core/prose/words.h"

namespace dramaturg {
namespace {

const Json& cast_of(const Json& sketch) {
    static const Json nobody = Json::object();
    const Json& cast = value_at(sketch, "/cast");
    return cast.is_object() ? cast : nobody;
}

bool covers_by_ids(const Json& sketch, const Json& event) {
    const Json& cast = cast_of(sketch);
    return text_in(sketch, "verb") == text_in(event, "verb") &&
           std::all_of(cast.items().begin(), cast.items().end(),
                       [&](const auto& word) { return word.value() == text_in(cast_of(event), word.key()); });
}

Edit append_to(const Json& document, const Pointer& owner, const char* key, const Json& item) {
    return {{Operation::Kind::insert, owner / key / list_in(value_at(document, owner), key).size(), item}};
}

std::vector<std::string> words_filled(const World& world, const PlanStep& step, const Json& placed) {
    std::vector<std::string> words;
    for (std::size_t place = 0; place < step.cast.size(); ++place) {
        if (!cast_of(placed).contains(world.verbs[step.verb].sockets[place].id)) {
            words.push_back(brief(world, step.cast[place]));
        }
    }
    return words;
}

} // namespace

std::vector<SketchSocket> sockets_of(const Json& document, const Json& sketch) {
    const std::string verb = text_in(sketch, "verb");
    const Pointer defined = find_definition(document, "verbs", verb);
    std::vector<SketchSocket> sockets;
    if (is_travel(verb)) {
        sockets = {{"subject", "actor", ""}, {"destination", "stage", ""}};
    } else if (!defined.empty()) {
        sockets = {{"subject", "actor", ""}};
        for (const Json& socket : list_in(value_at(document, defined), "sockets")) {
            sockets.push_back({text_in(socket, "id"), socket.contains("many") ? "" : text_in(socket, "type"), ""});
        }
    }
    for (SketchSocket& socket : sockets) {
        const std::vector<Listed> choices = list_values(document, socket.type);
        const std::string id = text_in(cast_of(sketch), socket.id);
        const auto chosen = std::ranges::find(choices, id, &Listed::id);
        socket.word = chosen != choices.end() ? chosen->label : id;
        socket.type = choices.empty() ? "" : socket.type;
    }
    return sockets;
}

Json recast(const Json& document, const Json& sketch, const std::string& verb) {
    Json made{{"verb", verb}};
    const std::vector<SketchSocket> old = sockets_of(document, sketch);
    for (const SketchSocket& socket : sockets_of(document, made)) {
        const auto same = std::ranges::find(old, socket.id, &SketchSocket::id);
        if (same != old.end() && same->type == socket.type && !same->word.empty()) {
            made["cast"][socket.id] = cast_of(sketch)[socket.id];
        }
    }
    return made;
}

Json with_word(Json sketch, const std::string& socket, const std::string& id) {
    Json cast = cast_of(sketch);
    if (id.empty()) {
        cast.erase(socket);
    } else {
        cast[socket] = id;
    }
    if (cast.empty()) {
        sketch.erase("cast");
    } else {
        sketch["cast"] = cast;
    }
    return sketch;
}

Json to_sketch(const World& world, VerbId verb, std::span<const Value> cast) {
    Json sketch{{"verb", world.verbs[verb].id}};
    for (std::size_t place = 0; place < cast.size(); ++place) {
        if (const Named* named = world.definition(cast[place])) {
            sketch["cast"][world.verbs[verb].sockets[place].id] = named->id;
        }
    }
    return sketch;
}

Sketch from_sketch(const World& world, const Json& sketch) {
    Cue cue{text_in(sketch, "verb")};
    for (const auto& word : cast_of(sketch).items()) {
        cue.cast[word.key()] = text_in(cast_of(sketch), word.key());
    }
    return read_cue(world, cue);
}

std::vector<Card> list_cards(const Json& document, const World& declared, const Pointer& beat, const Planned* planned) {
    const std::vector<Json>& placed = list_in(value_at(document, beat), "events");
    const std::size_t number = beat.is_inside("/goals") ? 0 : beat.place();
    std::vector<bool> is_listed(placed.size());
    std::vector<Card> cards;
    for (std::size_t place = 0; planned != nullptr && place < planned->completion.steps.size(); ++place) {
        const PlanStep& step = planned->completion.steps[place];
        if (step.beat != number || !step.verb) {
            continue;
        }
        Card card{"", sketch_text(*planned->world, step.verb, step.cast),
                  to_sketch(*planned->world, step.verb, step.cast), place};
        if (!step.placed) {
            cards.push_back(std::move(card));
        } else if (*step.placed < placed.size() && covers_by_ids(placed[*step.placed], card.sketch)) {
            is_listed[*step.placed] = true;
            card.pointer = beat / "events" / *step.placed;
            card.filled = words_filled(*planned->world, step, placed[*step.placed]);
            cards.push_back(std::move(card));
        }
    }
    for (std::size_t place = 0; place < placed.size(); ++place) {
        if (const Sketch sketch = from_sketch(declared, placed[place]); !is_listed[place]) {
            cards.push_back(
                {beat / "events" / place,
                 sketch.verb ? sketch_text(declared, sketch.verb, sketch.cast) : text_in(placed[place], "verb"),
                 placed[place], std::nullopt});
        }
    }
    return cards;
}

Edit pin_card(const Json& document, const Pointer& beat, const Card& card) {
    return card.pointer.empty() ? place_in_beat(document, beat, card.sketch)
                                : Edit{{Operation::Kind::set, card.pointer, card.sketch}};
}

Edit keep_completion(const Pointer& board, const Planned& planned) {
    Json events = Json::array();
    for (const PlanStep& step : planned.completion.steps) {
        if (step.verb) {
            events.push_back(to_sketch(*planned.world, step.verb, step.cast));
        }
    }
    return {{Operation::Kind::set, board / "completion", std::move(events)}};
}

Edit ban_sketch(const Json& document, const Pointer& board, const Json& sketch) {
    return append_to(document, board, "banned", sketch);
}

Edit move_to_beat(const Json& document, const Pointer& event, const Pointer& beat) {
    Edit edit = place_in_beat(document, beat, value_at(document, event));
    edit.push_back({Operation::Kind::erase, event});
    return edit;
}

Edit place_in_beat(const Json& document, const Pointer& beat, const Json& sketch) {
    return append_to(document, beat, "events", sketch);
}

} // namespace dramaturg
