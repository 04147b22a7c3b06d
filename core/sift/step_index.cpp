#include "core/sift/step_index.h"

#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

constexpr std::uint32_t no_socket = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint32_t the_stage = no_socket - 1;
constexpr std::size_t most_indexed_bindings = 64;

bool shares_any(const std::vector<std::string>& wanted, std::span<const std::string> given) {
    return wanted.empty() || std::ranges::find_first_of(wanted, given) != wanted.end();
}

} // namespace

std::uint64_t hash_value(const Value& value) {
    if (value.is(Value::Kind::text)) {
        return hash_name(value.text());
    }
    if (value.is(Value::Kind::list)) {
        std::uint64_t hash = 0;
        std::ranges::for_each(value.list(), [&](const Value& item) { hash = fold(hash, hash_value(item)); });
        return hash;
    }
    return value.is_plain() ? (std::uint64_t{value.index()} << 8U) + static_cast<std::uint64_t>(value.kind())
                            : std::bit_cast<std::uint64_t>(value.number());
}

std::vector<std::pair<Page, std::uint32_t>> Match::events() const {
    std::vector<std::pair<Page, std::uint32_t>> all = more;
    for (std::uint32_t step = 0; step < pages.size(); ++step) {
        if (pages[step] != 0) {
            all.emplace_back(pages[step], step);
        }
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all, {}, &std::pair<Page, std::uint32_t>::first).begin(), all.end());
    return all;
}

StepIndex::StepIndex(const Chronicle& chronicle, const EventTest& test, const Pattern* pattern,
                     const std::vector<Match>* inner)
    : chronicle_(chronicle), test_(test), inner_(inner), verb_fits_(chronicle.world.verbs.size()) {
    for (std::size_t set = 0; chronicle.log != nullptr && set < chronicle.log->tag_sets.size(); ++set) {
        tags_fit_.push_back(shares_any(test.tags, chronicle.log->tag_sets[set]));
    }
    for (const EventTest::Binding& binding : std::span(test.cast).first(pattern != nullptr ? test.cast.size() : 0)) {
        places_.push_back(static_cast<std::uint32_t>(
            std::ranges::find(pattern->names, binding.socket, &Pattern::Name::id) - pattern->names.begin()));
    }
}

StepIndex::Fit StepIndex::meet(VerbId id) {
    const Verb& verb = chronicle_.world.verbs[id];
    if (!shares_any(test_.verbs, {&verb.id, 1}) || (chronicle_.log == nullptr && !shares_any(test_.tags, verb.tags))) {
        return verb_fits_[id.index] = Fit::no;
    }
    places_.resize(verb_fits_.size() * test_.cast.size());
    std::ranges::transform(
        test_.cast, std::span(places_).subspan(id.index * test_.cast.size()).begin(),
        [&](const EventTest::Binding& binding) {
            return verb.place_of(binding.socket).value_or(binding.socket == "stage" ? the_stage : no_socket);
        });
    return verb_fits_[id.index] = Fit::yes;
}

inline bool StepIndex::fits(Page page) {
    const Event& event = chronicle_.history()[page];
    const Fit known = verb_fits_[event.verb.index];
    return (known == Fit::unknown ? meet(event.verb) : known) == Fit::yes &&
           (chronicle_.log == nullptr || tags_fit_[chronicle_.log->tags[page - 1]]) &&
           (chronicle_.admits ? chronicle_.admits(page) : !event.is_claim());
}

void StepIndex::catch_up(Page last) {
    while (inner_ != nullptr && pages_.size() < inner_->size()) {
        pages_.push_back((*inner_)[pages_.size()].pages.back());
    }
    for (Page page = seen_ + 1; inner_ == nullptr && page <= last; ++page) {
        if (fits(page)) {
            pages_.push_back(page);
        }
    }
    seen_ = last;
}

Value StepIndex::value(Entry entry, std::size_t binding) const {
    if (inner_ != nullptr) {
        return (*inner_)[entry].names[places_[binding]];
    }
    const Event& event = chronicle_.history()[pages_[entry]];
    const std::uint32_t place = places_[(event.verb.index * test_.cast.size()) + binding];
    if (place == the_stage) {
        return Value(event.stage);
    }
    const bool is_missing =
        place == no_socket || (place == 0 && chronicle_.log != nullptr && event.subject == chronicle_.log->nobody);
    return is_missing ? Value() : chronicle_.history().word(pages_[entry], place);
}

std::span<const StepIndex::Entry> StepIndex::find(std::span<const Value> names, Page first, Page end) {
    const std::size_t bindings = std::min(test_.cast.size(), most_indexed_bindings);
    std::uint64_t known = 0;
    std::uint64_t key = 0;
    for (std::size_t binding = 0; binding < bindings; ++binding) {
        if (const Value& name = names[test_.cast[binding].name]; !name.is_none()) {
            known |= cast_bit(binding);
            key = fold(key, hash_value(name));
        }
    }
    Index& index = indexes_[known];
    for (; index.indexed < size(); ++index.indexed) {
        std::uint64_t its_key = 0;
        for (std::size_t binding = 0; binding < bindings; ++binding) {
            its_key =
                (known & cast_bit(binding)) != 0 ? fold(its_key, hash_value(value(index.indexed, binding))) : its_key;
        }
        index.buckets[its_key].push_back(index.indexed);
    }
    const auto bucket = index.buckets.find(key);
    if (bucket == index.buckets.end() || first >= end) {
        return {};
    }
    const auto page_of = [this](Entry entry) { return pages_[entry]; };
    const auto from = std::ranges::lower_bound(bucket->second, first, {}, page_of);
    return {from, std::ranges::lower_bound(from, bucket->second.end(), end, {}, page_of)};
}

void StepIndex::trace_ancestry() {
    for (auto page = static_cast<Page>(stops_.size()); page <= seen_; ++page) {
        has_entry_.push_back(std::ranges::binary_search(pages_, page));
        Page stop = has_entry_.back() ? page : 0;
        for (const Cause& cause : chronicle_.history().causes(page)) {
            if (const Page other = stops_[cause.page]; other != 0 && other != stop) {
                stop = stop == 0 ? other : page;
            }
        }
        stops_.push_back(stop);
    }
}

std::vector<Page> StepIndex::ancestors(Page page, Page first, std::uint64_t& spent) {
    trace_ancestry();
    std::vector<Page> found;
    Few<Page> open{page};
    HashSet<Page> visited;
    while (!open.empty()) {
        const Page later = open.back();
        open.pop_back();
        for (const Cause& cause : chronicle_.history().causes(later)) {
            ++spent;
            if (const Page stop = stops_[cause.page]; stop >= std::max(first, 1U) && visited.insert(stop).second) {
                open.push_back(stop);
                if (has_entry_[stop]) {
                    found.push_back(stop);
                }
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace dramaturg
