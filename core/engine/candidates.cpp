#include "core/engine/candidates.h"

#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

/// Out of line, so that the loops over a crowd stay small.
[[gnu::noinline, gnu::cold, gnu::pure]] bool list_holds(const Value& list, ThingId thing) {
    return std::ranges::count(list.list(), thing, &Value::thing) > 0;
}

/// The same for equal words of one type, and for a word with an id the same in every world.
std::uint64_t identity(const World& world, const Value& word) {
    if (const Named* named = world.definition(word)) {
        return named->hash;
    }
    return word.is(Value::Kind::event) ? word.page() : hash_name(world.show(word));
}

inline bool is_in_story(const Engine& engine, ThingId thing) {
    if (engine.world.is_actor(thing)) {
        return thing != fate && engine.state.facts.is(field::active, thing);
    }
    return engine.world.all(Sort::prop).contains(thing)
               ? engine.state.facts.is(field::in_play, thing)
               : thing != engine.world.nowhere() && !engine.world.things[thing].is_retired;
}

template <class Ids> Items words_of(Ids&& ids) {
    std::vector<Value> words;
    std::ranges::for_each(std::forward<Ids>(ids), [&](auto id) { words.emplace_back(id); });
    return Items(std::move(words));
}

} // namespace

void Candidates::offer_from(ScriptId list) {
    if (std::optional<Items> words = engine_.eval.items(list, scope_)) {
        offer(std::move(*words));
    }
}

void Candidates::offer(std::span<const ThingId> things) {
    engine_.budget.spend(things.size());
    if (prefer_) {
        std::ranges::for_each(things, [this](ThingId thing) { offer(thing); });
        return;
    }
    unranked_ = things;
}

/// The first candidate usually fits, and a crowded story spends most of its time finding it. So it is found in one
/// pass that stores nothing and has no branch to guess wrong. Only if it is ruled out does a second pass take care.
Value Candidates::luckiest_unranked() const {
    const auto luckiest_of = [this](auto is_admitted) {
        ThingId luckiest;
        std::uint64_t highest = 0;
        for (const ThingId thing : unranked_) {
            const std::uint64_t luck = fraction_bits(fold(shuffle_, engine_.world.things[thing].hash)) + 1;
            const std::uint64_t score = luck * static_cast<std::uint64_t>(is_admitted(thing));
            luckiest.index += (thing.index - luckiest.index) * static_cast<std::uint32_t>(score > highest);
            highest = std::max(score, highest);
        }
        return luckiest;
    };
    const auto is_free = [this](ThingId thing) { return !is_taken(thing) && is_in_story(engine_, thing); };
    const ThingId subject = taken_.empty() ? ThingId() : taken_[0].thing();
    const ThingId likely = luckiest_of([subject](ThingId thing) { return thing != subject; });
    return Value(!likely || is_free(likely) ? likely : luckiest_of(is_free));
}

void Candidates::offer_all(ThingId subject) {
    const World& world = engine_.world;
    if (type_.is_thing()) {
        engine_.budget.spend(world.all(type_.sort).size());
        for (const ThingId thing : world.all(type_.sort).ids()) {
            offer(thing);
        }
    } else if (type_.is(Sort::event)) {
        engine_.eval.footprint().add(VerbId());
        offer(Items(engine_.state.knowledge.memories(engine_.state.history, subject, {}), subject));
    } else if (type_.is(Sort::word)) {
        offer(words_of(world.word_lists[type_.words].words));
    } else if (type_.is(Sort::verb)) {
        offer(words_of(world.own_verbs()));
    } else if (type_.is(Sort::trait)) {
        const TraitId retired = world.traits.find_if(&Trait::is_retired);
        offer(words_of(ids_between<Trait>(field::count, std::min(retired.index, world.traits.size()))));
    }
}

inline void Candidates::offer(ThingId thing) {
    if (!is_taken(thing) && is_in_story(engine_, thing)) {
        rank(Value(thing), engine_.world.things[thing].hash, thing.index);
    }
}

void Candidates::offer(Items words) {
    const Items& listed = listed_.emplace(std::move(words));
    if (deals_positions() && listed.is_pages()) {
        return;
    }
    if (prefer_ && type_.is(Sort::event)) {
        const auto best = engine_.favourites.find(engine_.context(), engine_.eval, listed, prefer_, scope_);
        favourites_.assign(best.begin(), best.end());
    }
    if (favourites_.empty()) {
        rank_listed();
    }
}

void Candidates::rank_listed() {
    if (!listed_) {
        return;
    }
    const Items& listed = *listed_;
    engine_.budget.spend(listed.size());
    // Words that come in rising order cannot repeat, and most lists do.
    const auto all = listed.all();
    const auto fails_to_rise = [](const Value& a, const Value& b) {
        return !a.is_plain() || !b.is_plain() || a.index() >= b.index();
    };
    const bool may_repeat = !listed.is_pages() && std::ranges::adjacent_find(all, fails_to_rise) != all.end();
    HashSet<std::uint64_t> seen;
    for (std::uint32_t place = 0; place < listed.size(); ++place) {
        const Value word = listed[place];
        if (engine_.world.fits(word, type_) && !(word.thing() && is_taken(word.thing()))) {
            const std::uint64_t hash = identity(engine_.world, word);
            if (!may_repeat || seen.insert(hash).second) {
                rank(word, hash, place);
            }
        }
    }
}

inline bool Candidates::is_taken(ThingId thing) const {
    return std::ranges::any_of(taken_, [&](const Value& word) {
        return word.is(Value::Kind::thing) ? word.index() == thing.index
                                           : word.is(Value::Kind::list) && list_holds(word, thing);
    });
}

inline void Candidates::rank(const Value& word, std::uint64_t identity, std::uint32_t key) {
    const auto place = static_cast<std::uint32_t>(ranked_.size());
    if (!prefer_) {
        ranked_.push_back({fraction(fold(shuffle_, identity)), place, key});
    } else if (const std::optional<double> score = preference(word)) {
        ranked_.push_back({*score, place, key});
    }
}

std::optional<double> Candidates::preference(const Value& word) {
    scope_.candidate = word;
    return engine_.eval.score(prefer_, scope_, is_warm_);
}

Value Candidates::next() {
    if (deals_positions()) {
        return next_at_random();
    }
    if (!favourites_.empty()) {
        if (dealt_ < favourites_.size()) {
            return Value::of_event(favourites_[dealt_++].page);
        }
        is_warm_ = false;
        rank_listed();
        std::ranges::sort(ranked_, std::less());
        ranked_.resize(ranked_.size() - std::exchange(favourites_, {}).size());
    }
    if (!unranked_.empty() && dealt_ == 0) {
        ++dealt_;
        return first_ = luckiest_unranked();
    }
    for (const ThingId thing : std::exchange(unranked_, {})) {
        if (thing != first_.thing()) {
            offer(thing);
        }
    }
    if (ranked_.empty()) {
        return {};
    }
    // The first candidate usually fits, so the rest are put in order only if a second is wanted.
    if (dealt_ == 0) {
        double highest = ranked_[0].score;
        for (const Ranked& ranked : ranked_) {
            highest = std::max(highest, ranked.score);
        }
        std::iter_swap(std::max_element(std::ranges::find(ranked_, highest, &Ranked::score), ranked_.end()),
                       ranked_.end() - 1);
    } else if (dealt_ == 1) {
        std::ranges::sort(ranked_, std::less());
    }
    ++dealt_;
    const std::uint32_t key = ranked_.back().key;
    ranked_.pop_back();
    return listed_ ? (*listed_)[key] : Value(ThingId{key});
}

std::vector<Value> Candidates::take(std::size_t most) {
    std::vector<Value> words;
    for (Value word; words.size() < most && !(word = next()).is_none();) {
        words.push_back(word);
    }
    engine_.budget.spend(words.size());
    return words;
}

Few<Value, 16> Candidates::as_offered() const {
    Few<Value, 16> words;
    if (listed_ && (deals_positions() || !favourites_.empty()) && listed_->is_pages()) {
        std::ranges::copy(listed_->all(), std::back_inserter(words));
        if (deals_positions() && !listed_->is_selection()) {
            std::ranges::reverse(words);
        }
    }
    for (const Ranked& ranked : ranked_) {
        words.push_back(listed_ ? (*listed_)[ranked.key] : Value(ThingId{ranked.key}));
    }
    engine_.budget.spend(words.size());
    return words;
}

/// One step of a Fisher-Yates shuffle. Each swap is written down only when the next step needs it.
Value Candidates::next_at_random() {
    if (!listed_) {
        return {};
    }
    const std::size_t count = listed_->is_pages() ? listed_->size() : ranked_.size();
    if (dealt_ == count) {
        return {};
    }
    const auto at = [&](std::size_t position) {
        const auto found = moved_.find(position);
        return found == moved_.end() ? position : found->second;
    };
    if (dealt_ > 0) {
        moved_.insert_or_assign(last_position_, at(dealt_ - 1));
    }
    last_position_ = dealt_ + below(count - dealt_, fold(shuffle_, dealt_));
    ++dealt_;
    const std::size_t drawn = at(last_position_);
    Value event = (*listed_)[listed_->is_pages() ? drawn : ranked_[drawn].key];
    engine_.state.history.prefetch(event.page());
    return event;
}

} // namespace dramaturg
