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
    const Word& word = words_[at];
    return word.plain ? Value(word.kind, word.index) : wide_words_[word.index];
}

Cast Historybook::words(Page page, std::size_t count) const {
    Cast all;
    all.reserve(count);
    for (std::uint32_t place = 0; place < count; ++place) {
        all.push_back(word(page, place));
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
    records_.push_back({event, words_.size(), causes_.size(), store_witnesses(witnesses)});
    for (const Value& socket : sockets) {
        add_word(socket);
    }
    for (const Cause& cause : causes) {
        causes_.push_back(cause);
    }
    return size();
}

/// A crowd that witnesses one event after another is stored once, so memory does not grow with its square.
Historybook::Run Historybook::store_witnesses(std::span<const ThingId> witnesses) {
    constexpr std::size_t smallest_crowd = 8;
    constexpr std::uint32_t crowds_remembered = 128;
    const bool is_crowd = witnesses.size() >= smallest_crowd;
    for (std::uint32_t back = 1; is_crowd && back <= std::min(crowds_.size(), crowds_remembered); ++back) {
        const Run run = crowds_[crowds_.size() - back];
        if (run.last - run.first == witnesses.size() && starts_with(witnesses_, run.first, witnesses)) {
            return run;
        }
    }
    const Run run{witnesses_.size(), witnesses_.size() + static_cast<std::uint32_t>(witnesses.size())};
    for (const ThingId witness : witnesses) {
        witnesses_.push_back(witness);
    }
    if (is_crowd) {
        crowds_.push_back(run);
    }
    return run;
}

void Historybook::add_word(const Value& word) {
    words_.push_back({word.is_plain(), word.kind(), word.is_plain() ? word.index() : wide_words_.size()});
    if (!word.is_plain()) {
        wide_words_.push_back(word);
        heap_bytes_ += word.heap_bytes();
    }
}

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
