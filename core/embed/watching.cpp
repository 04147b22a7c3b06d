#include "core/embed/watching.h"

#include "core/play/story_sifter.h"
#include "core/scenario/event_json.h"

#include <fmt/core.h>

namespace dramaturg::embed {
namespace {

Json match_for_game(const Chronicle& chronicle, PatternId pattern, const Match& match) {
    Json record = Json::parse(match_json(chronicle, chronicle.world.patterns[pattern], match));
    record["steps"] = std::move(record["pages"]);
    record["pages"] = list_for_game(match.events(), [](const auto& event) { return event.first; });
    return record;
}

} // namespace

std::uint32_t FactHandles::find(std::string_view name, std::optional<std::string_view> of,
                                std::optional<std::string_view> to) {
    const World& world = story_.world();
    const ThingId thing = of ? named(world.things, *of, "thing") : world.itself();
    const std::string owner = of ? fmt::format("“{}”", *of) : "the world";
    FactId fact;
    if (to) {
        const ThingId other = named(world.things, *to, "thing");
        const RelationId relation =
            named(world.relations, name, fmt::format("relation from {} to “{}”", owner, *to), [&](const Relation& one) {
                return one.kind == Relation::Kind::named && world.joins(one, thing, other);
            });
        fact = FactId::of(world.pairing(relation, thing, other));
    } else {
        fact = FactId::of(named(world.traits, name, "trait of " + owner,
                                [&](const Trait& one) { return one.things.contains(thing); }),
                          thing);
    }
    const auto [handle, is_new] = handles_.try_emplace(fact, facts_.size() + 1);
    if (is_new) {
        facts_.push_back(fact);
    }
    return handle->second;
}

const FactId& FactHandles::operator[](std::uint32_t handle) const {
    if (handle == 0 || handle > facts_.size()) {
        throw Refused{DRAMATURG_UNKNOWN, fmt::format("This story has given no fact the handle {}.", handle)};
    }
    return facts_[handle - 1];
}

Value FactHandles::read(std::uint32_t handle) const {
    const FactId& fact = (*this)[handle];
    const Facts& facts = story_.state().facts;
    return fact.trait == field::stage ? Value(facts.whereabouts(fact.thing)) : facts.get(fact).value;
}

void FactHandles::watch(std::uint32_t handle, bool is_watched) {
    if (Value value = read(handle); is_watched) {
        watched_.try_emplace(handle, std::move(value));
    } else {
        watched_.erase(handle);
    }
}

void FactHandles::note_changes() {
    const World& world = story_.world();
    for (auto& [handle, seen] : watched_) {
        if (const Value now = read(handle); now != seen) {
            const FactId& fact = (*this)[handle];
            changes_.push_back({{"fact", handle},
                                {"name", fact.trait ? world.traits[fact.trait].id : world.relations[fact.relation].id},
                                {"of", to_game(world, fact.thing == world.itself() ? ThingId() : fact.thing)},
                                {"to", to_game(world, fact.other)},
                                {"before", to_game(world, std::exchange(seen, now))},
                                {"after", to_game(world, now)}});
        }
    }
}

void PatternWatch::watch(PatternId pattern) {
    if (Watched& watched = watched_[pattern]; !watched.sifter) {
        watched.sifter = std::make_unique<Sifter>(Chronicle{story_.world(), story_.state()},
                                                  SiftLimits{.scripts = story_.limits()}, pattern);
        watched.sifter->advance(story_.history().size());
        watched.told = watched.sifter->found(pattern).size();
    }
}

void PatternWatch::begin_again() {
    for (auto& [pattern, watched] : watched_) {
        watched.sifter.reset();
        watch(pattern);
    }
}

void PatternWatch::note_matches() {
    for (auto& [pattern, watched] : watched_) {
        watched.sifter->advance(story_.history().size());
        for (const std::vector<Match>& found = watched.sifter->found(pattern); watched.told < found.size();
             ++watched.told) {
            matches_.push_back(match_for_game(watched.sifter->chronicle(), pattern, found[watched.told]));
        }
    }
}

/// A pattern that has reached a limit is an error once, after all that was found before it has been taken.
Json PatternWatch::take_matches() {
    const auto stopped =
        std::ranges::find_if(watched_, [](const auto& one) { return !one.second.sifter->stop_of(one.first).empty(); });
    if (stopped != watched_.end() && matches_.empty()) {
        const auto ended = watched_.extract(stopped);
        throw Refused{DRAMATURG_LIMIT, ended.mapped().sifter->stop_of(ended.key())};
    }
    return std::exchange(matches_, Json::array());
}

Json sift_for_game(const Story& story, PatternId pattern) {
    StorySifter again(story.afresh(), {.scripts = story.limits()}, pattern);
    again.advance(story.minutes() + 1, story.history().size());
    const Sifting sifting = std::move(again.sifter().results().front());
    if (!sifting.stop.empty()) {
        throw Refused{DRAMATURG_LIMIT, sifting.stop};
    }
    return list_for_game(sifting.matches, [&](const Match& match) {
        return match_for_game(again.sifter().chronicle(), pattern, match);
    });
}

} // namespace dramaturg::embed
