#include "core/engine/candidates.h"

#include "core/world/hash.h"

#include <unordered_set>
#include <utility>

namespace dramaturg {
namespace {

/// The same for equal words, and for a word with an id the same in every world.
std::uint64_t identity(const World& world, const Value& word) {
    const Named* named = world.definition(word);
    return named != nullptr ? named->hash : hash_name(world.show(word));
}

bool is_in_story(const Engine& engine, ThingId thing) {
    switch (engine.world.things[thing].kind) {
    case Sort::actor: return thing != fate && engine.state.facts.is(field::active, thing);
    case Sort::prop: return engine.state.facts.is(field::in_play, thing);
    default: return thing != engine.world.nowhere();
    }
}

/// Tells the first time that it sees each word. It does no work while they come in rising order.
class Repeats {
public:
    Repeats(const World& world, const Items& words) : world_(world), words_(words) {}

    bool is_first(std::size_t place, const Value& word) {
        if (rising_ && word.is_plain() && (place == 0 || word.index() > words_[place - 1].index())) {
            return true;
        }
        if (std::exchange(rising_, false)) {
            for (const Value& earlier : words_.all() | std::views::take(place)) {
                seen_.insert(key(earlier));
            }
        }
        return seen_.insert(key(word)).second;
    }

private:
    [[nodiscard]] std::uint64_t key(const Value& word) const {
        return fold(word.is_plain() ? word.index() : identity(world_, word), static_cast<std::uint64_t>(word.kind()) << 32U);
    }

    const World& world_;
    const Items& words_;
    bool rising_ = true;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace

Items in_story(const Engine& engine, std::span<const ThingId> things) {
    std::vector<Value> words;
    words.reserve(things.size());
    for (const ThingId thing : things) {
        if (is_in_story(engine, thing)) {
            words.emplace_back(thing);
        }
    }
    return Items(std::move(words));
}

Items all_words(Engine& engine, Type type, ThingId subject) {
    const World& world = engine.world;
    std::vector<Value> words;
    const auto take = [&](auto&& ids) { std::ranges::for_each(ids, [&](auto id) { words.emplace_back(id); }); };
    if (type.is(Sort::event)) {
        return Items(engine.state.knowledge.memories(engine.state.history, subject, {}));
    }
    if (type.is_thing()) {
        take(world.all(type.sort).ids() | std::views::filter([&](ThingId thing) { return is_in_story(engine, thing); }));
    } else if (type.is(Sort::word)) {
        take(world.word_lists[type.words].words);
    } else if (type.is(Sort::verb)) {
        take(ids_between<Verb>(arrive_at.index + 1, world.verbs.size()));
    } else if (type.is(Sort::trait)) {
        take(ids_between<Trait>(field::count, world.traits.size()));
    }
    return Items(std::move(words));
}

Candidates::Candidates(Engine& engine, Items words, Type type, const std::function<bool(ThingId)>& admits, ScriptId prefer,
                       Scope scope, std::uint64_t shuffle)
    : words_(std::move(words)), shuffle_(shuffle), deals_positions_(type.is(Sort::event) && !prefer) {
    if (deals_positions_ && words_.is_pages()) {
        return;
    }
    engine.budget.spend(words_.size());
    ranked_.reserve(words_.size());
    Repeats repeats(engine.world, words_);
    for (std::uint32_t place = 0; place < words_.size(); ++place) {
        Value& word = scope.candidate = words_[place];
        if (!repeats.is_first(place, word) || !engine.world.fits(word, type) || (word.thing() && admits && !admits(word.thing()))) {
            continue;
        }
        if (!prefer) {
            ranked_.push_back({deals_positions_ ? 0 : fraction(fold(shuffle, identity(engine.world, word))), place});
        } else if (const auto score = engine.eval.number(prefer, scope)) {
            ranked_.push_back({*score, place});
        }
    }
    if (!deals_positions_) {
        std::make_heap(ranked_.begin(), ranked_.end());
    }
}

Value Candidates::next() {
    if (deals_positions_) {
        return next_at_random();
    }
    if (ranked_.empty()) {
        return {};
    }
    std::pop_heap(ranked_.begin(), ranked_.end());
    const std::uint32_t place = ranked_.back().place;
    ranked_.pop_back();
    return words_[place];
}

/// One step of a Fisher-Yates shuffle.
Value Candidates::next_at_random() {
    const std::size_t count = words_.is_pages() ? words_.size() : ranked_.size();
    if (dealt_ == count) {
        return {};
    }
    const auto at = [&](std::size_t position) {
        const auto found = moved_.find(position);
        return found == moved_.end() ? position : found->second;
    };
    const std::size_t position = dealt_ + below(count - dealt_, fold(shuffle_, dealt_));
    const std::size_t drawn = at(position);
    moved_[position] = at(dealt_++);
    return words_[words_.is_pages() ? drawn : ranked_[drawn].place];
}

} // namespace dramaturg
