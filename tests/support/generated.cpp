#include "tests/support/generated.h"

#include "core/editing/changes.h"

#include <fmt/core.h>

#include <QRandomGenerator>

namespace dramaturg::testing {
namespace {

class Generator {
public:
    explicit Generator(std::uint64_t seed) : luck_(static_cast<quint32>(seed)) {}

    Json world() {
        Json world = new_world();
        world.update(Json::parse(R"({"protagonist": "a0", "idle": 1,
            "traits": [{"id": "mood", "type": "bounded"}],
            "stages": [{"id": "hall"}, {"id": "yard", "x": 2}],
            "word_lists": [{"id": "tone", "words": [{"id": "soft"}, {"id": "loud"}]}],
            "patterns": [{"id": "any_event", "events": [{"id": "one"}]}]})"));
        world["memory_half_life"] = sometimes() ? 4 : 0;
        for (int actor = 0; actor < actors; ++actor) {
            Json& made = world["actors"].emplace_back(Json{{"id", fmt::format("a{}", actor)}, {"stage", stage()}});
            made["wanders"] = sometimes() ? 20 : 0;
            made["spying_on"] = actor > 1 && sometimes() ? Json("a0") : Json();
        }
        for (const char* prop : {"cup", "key"}) {
            world["props"].push_back({{"id", prop}, {"stage", stage()}});
        }
        std::ranges::generate(sockets_, [&] { return sockets(); });
        sockets_[0] = Json::array();
        sockets_[1] = {{{"id", "told"}, {"type", "event"}}};
        for (int place = 0; place < verbs; ++place) {
            world["verbs"].push_back(verb(place));
        }
        world["schemes"] = {{{"id", "plot"}, {"steps", {{{"verb", anyVerb()}, {"within", 5}}, {{"verb", "v0"}}}}}};
        world["backstory"] = {{{"id", "past"}, {"verb", "v0"}, {"with", {{"subject", anyActor()}}}}};
        if (sometimes()) {
            world["backstory"][0].update({{"claimed_by", "a1"}, {"known_by", {"a0"}}});
        }
        world["opening"] = fmt::format("queue @{}(subject = @a0) after 0 within 3", anyVerb());
        return world;
    }

private:
    static constexpr int actors = 4;
    static constexpr int verbs = 7;

    bool sometimes() { return luck_.bounded(3) == 0; }
    const char* oneOf(std::initializer_list<const char*> all) {
        return std::data(all)[luck_.bounded(static_cast<int>(all.size()))];
    }
    const char* stage() { return oneOf({"hall", "hall", "yard"}); }
    std::string anyVerb() { return fmt::format("v{}", luck_.bounded(verbs)); }
    std::string anyActor() { return fmt::format("@a{}", luck_.bounded(actors)); }

    Json sockets() {
        static const Json kinds = Json::parse(R"j([{"id": "object", "type": "actor"},
            {"id": "other", "type": "actor", "from": "here"}, {"id": "item", "type": "prop"}, {"id": "how", "type": "tone"},
            {"id": "told", "type": "event"}, {"id": "asked", "type": "event", "from": "recent(2)", "tells": false},
            {"id": "party", "type": "actor", "many": {"max": 2}}])j");
        Json chosen = Json::array();
        std::ranges::copy_if(kinds, std::back_inserter(chosen),
                             [&](const Json& /*kind*/) { return chosen.size() < 2 && luck_.bounded(4) == 0; });
        return chosen;
    }

    Json option() {
        Json made{{"inclination", oneOf({"random()", "reactor.mood", "0.3"})}};
        if (const int place = luck_.bounded(verbs + 2); place < verbs) {
            made.update({{"verb", fmt::format("v{}", place)}, {"within", 4}});
            for (const Json& socket : sockets_.at(place)) {
                if (!sometimes()) {
                    made["with"][socket["id"]] =
                        socket["type"] == "event" && sometimes() ? Json("this") : Json::object();
                }
            }
        } else if (place == verbs) {
            made.update({{"verb", "plot"}, {"within", 4}});
        }
        return made;
    }

    Json verb(int place) {
        Json made{{"id", fmt::format("v{}", place)},
                  {"text", fmt::format("{{subject}} does v{} #{{this.page}}#.", place)},
                  {"sockets", sockets_.at(place)},
                  {"audience", oneOf({"anybody", "anybody", "all_involved", "mental_state", "under_the_hood"})},
                  {"playable", !sometimes()},
                  {"urge", oneOf({"0", "0.3", "1"})},
                  {"effects", oneOf({"subject.mood += 0.2", "say 'Said on #{this.page}#.'", "if chance(40) { fail }",
                                     "queue @v1(subject = subject, told = claim @v0(subject = @a2)) within 3",
                                     "learn(@a0, this)", "if chance(3) { end_story 'over' }"})}};
        if (sometimes()) {
            const bool hasItem =
                std::ranges::count(sockets_.at(place), "item", [](const Json& one) { return one["id"]; }) > 0;
            made["commands"] = {fmt::format("do{}{}", place, hasItem ? " {item}" : "")};
        }
        if (!sometimes()) {
            made["roles"] = {{{"id", "onlooker"},
                              {"when", oneOf({"reactor != subject", "chance(30)", "hearsay"})},
                              {"options", {option(), option()}}}};
        }
        return made;
    }

    QRandomGenerator luck_;
    std::array<Json, verbs> sockets_;
};

} // namespace

Json generatedWorld(std::uint64_t seed) { return Generator(seed).world(); }

} // namespace dramaturg::testing
