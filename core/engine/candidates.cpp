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

template <class Ids> Items words_of(Ids&& ids) {
    std::vector<Value> words;
    std::ranges::for_each(std::forward<Ids>(ids), [&](auto id) { words.emplace_back(id); });
    return Items(std::move(words));
}

} // namespace

bool is_among(std::span<const Value> words, ThingId thing) {
    return std::ranges::any_of(words, [&](const Value& word) {
        return word.is(Value::Kind::thing) ? word.index() == thing.index
                                           : word.is(Value::Kind::list) && list_holds(word, thing);
    });
}

void Candidates::offer_from(ScriptId list) {
    if (listed_ = engine_.eval.items(list, scope_); listed_) {
        take_listed();
    }
}

void Candidates::offer(std::span<const ThingId> things) { rank_things(things); }

void Candidates::offer_all(ThingId subject) {
    const World& world = engine_.world;
    if (type_.is_thing()) {
        rank_things(world.all(type_.sort).ids());
        return;
    }
    if (type_.is(Sort::event)) {
        engine_.eval.footprint().add(VerbId());
        listed_.emplace(engine_.state.knowledge.memories(engine_.state.history, subject, {}), subject);
    } else if (type_.is(Sort::word)) {
        listed_ = words_of(world.word_lists[type_.words].words);
    } else if (type_.is(Sort::verb)) {
        listed_ = words_of(world.own_verbs());
    } else if (type_.is(Sort::trait)) {
        const TraitId retired = world.traits.find_if(&Trait::is_retired);
        listed_ = words_of(ids_between<Trait>(field::count, std::min(retired.index, world.traits.size())));
    }
    take_listed();
}

template <class Range> void Candidates::rank_things(const Range& things) {
    engine_.budget.spend(things.size());
    std::optional<Scope> scoring;
    for (const ThingId thing : things) {
        if (is_in_story(engine_, thing) && !is_among(taken_, thing)) {
            rank(Value(Value::Kind::thing, thing.index), thing.index, scoring);
        }
    }
}

void Candidates::take_listed() {
    if (!listed_ || (deals_positions() && listed_->is_pages())) {
        return;
    }
    if (prefer_ && type_.is(Sort::event)) {
        const auto best = engine_.favourites.find(engine_.context(), engine_.eval, *listed_, prefer_, scope_);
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
    std::optional<HashSet<std::uint64_t>> seen;
    if (!listed.is_pages() && std::ranges::adjacent_find(all, fails_to_rise) != all.end()) {
        seen.emplace();
    }
    std::optional<Scope> scoring;
    for (std::uint32_t place = 0; place < listed.size(); ++place) {
        if (const Value word = listed[place]; engine_.world.fits(word, type_) &&
                                              !(word.thing() && is_among(taken_, word.thing())) &&
                                              (!seen || seen->insert(identity(engine_.world, word)).second)) {
            rank(word, place, scoring);
        }
    }
}

[[gnu::always_inline]] inline void Candidates::rank(const Value& word, std::uint32_t key,
                                                    std::optional<Scope>& scoring) {
    const auto place = static_cast<std::uint32_t>(ranked_.size());
    if (!prefer_) {
        const bool is_shuffled = shuffle_ && !deals_positions();
        ranked_.push_back({is_shuffled ? fraction(fold(*shuffle_, identity(engine_.world, word))) : 0, place, key});
        return;
    }
    Scope& scope = scoring ? *scoring : scoring.emplace(scope_);
    scope.candidate = word;
    if (const std::optional<double> score = engine_.eval.score(prefer_, scope, is_warm_)) {
        ranked_.push_back({*score, place, key});
    }
}

Value Candidates::next() {
    if (deals_positions()) {
        return next_position();
    }
    if (!favourites_.empty()) {
        if (dealt_ < favourites_.size()) {
            return Value::of_event(favourites_[dealt_++].page);
        }
        favourites_.clear();
        is_warm_ = false;
        rank_listed();
    }
    const std::span all(ranked_);
    if (dealt_ >= all.size()) {
        return {};
    }
    // The first candidate usually fits, so the rest are put in order only if a second is wanted.
    if (dealt_ >= ordered_ && (prefer_ || shuffle_)) {
        dealt_ == 0 ? std::iter_swap(all.begin(), std::ranges::min_element(all, std::less()))
                    : void(std::ranges::sort(all, std::less()));
        ordered_ = dealt_ == 0 ? 1 : all.size();
    }
    const std::uint32_t key = all[dealt_++].key;
    return listed_ ? (*listed_)[key] : Value(Value::Kind::thing, key);
}

void Candidates::start_again() {
    dealt_ = 0;
    moved_.reset();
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
Value Candidates::next_position() {
    if (!listed_) {
        return {};
    }
    const std::size_t count = listed_->is_pages() ? listed_->size() : ranked_.size();
    if (dealt_ == count) {
        return {};
    }
    std::size_t drawn = shuffle_ ? dealt_ + below(count - dealt_, fold(*shuffle_, dealt_)) : dealt_;
    if (const std::size_t swapped = std::exchange(last_position_, drawn); dealt_ > 0 && shuffle_) {
        auto& moved = moved_ ? *moved_ : moved_.emplace();
        const auto at = [&](std::size_t position) {
            const auto found = moved.find(position);
            return found == moved.end() ? position : found->second;
        };
        moved.insert_or_assign(swapped, at(dealt_ - 1));
        drawn = at(drawn);
    }
    ++dealt_;
    Value event = (*listed_)[listed_->is_pages() ? drawn : ranked_[drawn].key];
    engine_.state.history.prefetch(event.page());
    return event;
}

} // namespace dramaturg
