#include "core/state/historybook.h"

#include <algorithm>
#include <cstring>

namespace dramaturg {
namespace {

bool starts_with(const ChunkedLog<ThingId>& log, std::uint32_t first, std::span<const ThingId> things) {
    while (!things.empty()) {
        const std::span<const ThingId> run = log.run_from(first, things.size());
        if (std::memcmp(run.data(), things.data(), run.size_bytes()) != 0) {
            return false;
        }
        first += static_cast<std::uint32_t>(run.size());
        things = things.subspan(run.size());
    }
    return true;
}

} // namespace

Page Historybook::first_page_from(Minute minute) const {
    const auto all = records_.all();
    const auto found =
        std::ranges::partition_point(all, [&](const Record& record) { return record.event.minute < minute; });
    return static_cast<Page>(found - all.begin()) + 1;
}

Value Historybook::word(Page page, std::uint32_t place) const {
    const Record& record = records_[page - 1];
    if (place == 0) {
        return Value(record.event.subject);
    }
    const std::uint32_t at = record.words + place - 1;
    if (at >= (page == size() ? words_.size() : records_[page].words)) {
        return {};
    }
    return value_of(words_[at]);
}

Cast Historybook::words(Page page, std::size_t count) const {
    Cast all(count);
    const std::span<Value> filled(all);
    const Record& record = records_[page - 1];
    const std::size_t known = std::min<std::size_t>(count, word_count(page));
    for (std::uint32_t place = 0; place < known; ++place) {
        filled[place] = place == 0 ? Value(record.event.subject) : value_of(words_[record.words + place - 1]);
    }
    return all;
}

ChunkedLog<Cause>::Slice Historybook::causes(Page page) const {
    return causes_.slice(records_[page - 1].causes, page == size() ? causes_.size() : records_[page].causes);
}

ChunkedLog<ThingId>::Slice Historybook::witnesses(Page page) const {
    const Run run = records_[page - 1].witnesses;
    return witnesses_.slice(run.first, run.last);
}

bool Historybook::witnessed(ThingId actor, Page page) const {
    const Run run = records_[page - 1].witnesses;
    if (run.first == run.last) {
        return false;
    }
    const std::span<const ThingId> first = witnesses_.run_from(run.first, run.last - run.first);
    if (constexpr std::size_t few = 8; first.size() < few && first.size() == run.last - run.first) {
        return std::ranges::find(first, actor) != first.end();
    }
    return actor <= first.back()
               ? *std::ranges::lower_bound(first, actor) == actor
               : first.size() < run.last - run.first && std::ranges::binary_search(witnesses(page), actor);
}

ThingId Historybook::claimant(Page page) const {
    if (!(*this)[page].is_claim()) {
        return {};
    }
    return witnesses(page).empty() ? fate : witnesses(page).front();
}

Page Historybook::deed_at(Page page) const {
    while (page > 0 && (*this)[page].is_claim() && (*this)[page].minute != before_story) {
        --page;
    }
    return page;
}

ChunkedLog<Line>::Slice Historybook::lines(Page page) const {
    const auto all = lines_.all();
    const auto found = std::ranges::equal_range(all, page, {}, &Line::after);
    return lines_.slice(static_cast<std::uint32_t>(found.begin() - all.begin()),
                        static_cast<std::uint32_t>(found.end() - all.begin()));
}

ChunkedLog<Hop>::Slice Historybook::hops(Page page, std::uint32_t count) const {
    const auto all = hops_.slice(0, std::min(count, hops_.size()));
    const auto found = std::ranges::equal_range(all, page, {}, &Hop::page);
    return hops_.slice(static_cast<std::uint32_t>(found.begin() - all.begin()),
                       static_cast<std::uint32_t>(found.end() - all.begin()));
}

Things Historybook::path(Page page, std::uint32_t count) const {
    Things stages;
    for (const Hop& hop : hops(page, count)) {
        if (hop.what <= Hop::What::jumps) {
            stages.push_back(hop.stage);
        }
    }
    return stages;
}

Page Historybook::append(const Event& event, std::span<const Value> sockets, std::span<const Cause> causes,
                         std::span<const ThingId> witnesses) {
    records_.push_back({event, words_.size(), causes_.size(), {}});
    records_.back().witnesses = store_witnesses(witnesses);
    words_.append(sockets, [this](const Value& word) { return to_word(word); });
    if (!causes.empty()) {
        causes_.append(causes);
    }
    return size();
}

[[gnu::always_inline]] inline Historybook::Run Historybook::store_witnesses(std::span<const ThingId> witnesses) {
    constexpr std::size_t smallest_crowd = 8;
    if (witnesses.size() >= smallest_crowd) {
        return store_crowd(witnesses);
    }
    const std::uint32_t first = witnesses_.size();
    witnesses_.append(witnesses);
    return {first, witnesses_.size()};
}

/// A crowd that witnesses one event after another is stored once, so memory does not grow with its square.
[[gnu::noinline]] Historybook::Run Historybook::store_crowd(std::span<const ThingId> witnesses) {
    constexpr std::uint32_t crowds_remembered = 128;
    for (std::uint32_t back = 1; back <= std::min(crowds_.size(), crowds_remembered); ++back) {
        const Run run = crowds_[crowds_.size() - back];
        if (run.last - run.first == witnesses.size() && starts_with(witnesses_, run.first, witnesses)) {
            return run;
        }
    }
    const std::uint32_t first = witnesses_.size();
    witnesses_.append(witnesses);
    crowds_.push_back({first, witnesses_.size()});
    return crowds_.back();
}

[[gnu::always_inline]] inline Historybook::Word Historybook::to_word(const Value& word) {
    return word.is_plain() ? Word{true, word.kind(), word.index()} : store_wide_word(word);
}

[[gnu::noinline]] Historybook::Word Historybook::store_wide_word(const Value& word) {
    wide_words_.push_back(word);
    heap_bytes_ += word.heap_bytes();
    return {false, word.kind(), wide_words_.size() - 1};
}

void Historybook::add_word(const Value& word) { words_.push_back(to_word(word)); }

void Historybook::add(Line line) {
    heap_bytes_ += line.text.size() + line.for_player.size() + line.words.size();
    lines_.push_back(std::move(line));
}

void Historybook::add(StatusNote note) {
    heap_bytes_ += note.what == StatusNote::What::given ? note.instance.heap_bytes() : 0;
    status_notes_.push_back(std::move(note));
}

void Historybook::add(Hop hop) {
    heap_bytes_ += hop.plan.heap_bytes();
    hops_.push_back(std::move(hop));
}

Historybook::Mark Historybook::mark() const {
    return {size(),          words_.size(),        wide_words_.size(), causes_.size(), witnesses_.size(),
            crowds_.size(),  hearings_.size(),     lines_.size(),      heap_bytes_,    scheme_notes_.size(),
            spyings_.size(), status_notes_.size(), hops_.size()};
}

void Historybook::truncate(const Mark& mark) {
    records_.truncate(mark.pages);
    words_.truncate(mark.words);
    wide_words_.truncate(mark.wide_words);
    causes_.truncate(mark.causes);
    witnesses_.truncate(mark.witnesses);
    crowds_.truncate(mark.crowds);
    hearings_.truncate(mark.hearings);
    lines_.truncate(mark.lines);
    scheme_notes_.truncate(mark.scheme_notes);
    spyings_.truncate(mark.spyings);
    status_notes_.truncate(mark.status_notes);
    hops_.truncate(mark.hops);
    heap_bytes_ = mark.heap_bytes;
}

std::size_t Historybook::bytes() const {
    return records_.bytes() + words_.bytes() + wide_words_.bytes() + causes_.bytes() + witnesses_.bytes() +
           crowds_.bytes() + hearings_.bytes() + lines_.bytes() + scheme_notes_.bytes() + spyings_.bytes() +
           status_notes_.bytes() + hops_.bytes() + heap_bytes_;
}

} // namespace dramaturg
