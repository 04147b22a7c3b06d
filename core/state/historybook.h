#pragma once

#include "core/state/chunked_log.h"
#include "core/state/event.h"
#include "core/world/value.h"

#include <span>

namespace dramaturg {

/// All that has happened, and who heard of what. It only grows, and copying it is cheap.
class Historybook {
public:
    /// A length to which the book can be cut back.
    struct Mark {
        Page pages = 0;
        std::uint32_t words = 0;
        std::uint32_t wide_words = 0;
        std::uint32_t causes = 0;
        std::uint32_t witnesses = 0;
        std::uint32_t crowds = 0;
        std::uint32_t hearings = 0;
        std::uint32_t lines = 0;
        std::size_t heap_bytes = 0;
        std::uint32_t scheme_notes = 0;
        std::uint32_t spyings = 0;
        std::uint32_t status_notes = 0;
        std::uint32_t hops = 0;
    };

    /// The number of events, which is also the newest page.
    [[nodiscard]] Page size() const { return records_.size(); }
    [[nodiscard]] auto pages() const { return std::views::iota(Page{1}, size() + 1); }
    const Event& operator[](Page page) const { return records_[page - 1].event; }

    /// An old event is far off in memory. These start fetching it, and then its words and witnesses, for use soon.
    /// GCC drops a call that only prefetches, unless it is inlined.
    [[gnu::always_inline]] void prefetch(Page page) const {
        __builtin_prefetch(&records_[page - 1].event);
        __builtin_prefetch(&records_[page - 1].witnesses.last);
    }
    [[gnu::always_inline]] void prefetch_details(Page page) const {
        if (const Record& record = records_[page - 1];
            record.words < words_.size() && record.witnesses.first < witnesses_.size()) {
            __builtin_prefetch(&words_[record.words]);
            __builtin_prefetch(&witnesses_[record.witnesses.first]);
        }
    }

    /// The first page from `minute` on; one past the last if there is none.
    [[nodiscard]] Page first_page_from(Minute minute) const;

    /// An event's words are its cast, from the subject at 0, and then the values that its text shows. One that is
    /// missing, because a limit stopped the run in the middle of the event, reads as none.
    [[nodiscard]] Value word(Page page, std::uint32_t place) const;
    /// What is in the socket of that name; none if `verb`, which must be the event's, lacks it.
    [[nodiscard]] Value word(Page page, const Verb& verb, MemberId name) const {
        const auto socket = std::ranges::find(verb.sockets, name, &Socket::member);
        return socket == verb.sockets.end() ? Value()
                                            : word(page, static_cast<std::uint32_t>(socket - verb.sockets.begin()));
    }
    [[nodiscard]] std::uint32_t word_count(Page page) const {
        return 1 + (page == size() ? words_.size() : records_[page].words) - records_[page - 1].words;
    }
    [[nodiscard]] Cast words(Page page, std::size_t count) const;
    [[nodiscard]] ChunkedLog<Cause>::Slice causes(Page page) const;
    /// 0 for an event that has none.
    [[nodiscard]] Page first_cause(Page page) const {
        const std::uint32_t first = records_[page - 1].causes;
        return first < (page < size() ? records_[page].causes : causes_.size()) ? causes_[first].page : 0;
    }
    /// In priority order.
    [[nodiscard]] ChunkedLog<ThingId>::Slice witnesses(Page page) const;
    /// Events that have the same number, and any witnesses, have the same ones.
    [[nodiscard]] std::uint32_t crowd_of(Page page) const { return records_[page - 1].witnesses.first; }
    [[nodiscard]] bool witnessed(ThingId actor, Page page) const;
    /// Who made up a lie; empty for an event that happened.
    [[nodiscard]] ThingId claimant(Page page) const;
    /// The newest page that is not a lie made up in the story. What is said and heard now comes after it.
    [[nodiscard]] Page newest_deed() const { return deed_at(size()); }
    /// The same, up to a page.
    [[nodiscard]] Page deed_at(Page page) const;
    [[nodiscard]] ChunkedLog<SchemeNote>::Slice scheme_notes() const { return scheme_notes_.all(); }
    /// By its number, from 1.
    [[nodiscard]] const SchemeNote& scheme_note(std::uint32_t number) const { return scheme_notes_[number - 1]; }
    /// In the order in which they came about.
    [[nodiscard]] ChunkedLog<Hearing>::Slice hearings() const { return hearings_.all(); }
    [[nodiscard]] ChunkedLog<Spying>::Slice spyings() const { return spyings_.all(); }
    [[nodiscard]] ChunkedLog<StatusNote>::Slice status_notes() const { return status_notes_.all(); }
    [[nodiscard]] ChunkedLog<Hop>::Slice hops() const { return hops_.all(); }
    /// Those of one event, among the first `count` of all.
    [[nodiscard]] ChunkedLog<Hop>::Slice hops(Page page, std::uint32_t count = never) const;
    /// The stages that an event's route has taken it to, from its start on.
    [[nodiscard]] Things path(Page page, std::uint32_t count = never) const;
    /// The lines said from this page until the next; those of page 0 come before any event.
    [[nodiscard]] ChunkedLog<Line>::Slice lines(Page page) const;
    [[nodiscard]] ChunkedLog<Line>::Slice lines() const { return lines_.all(); }

    /// `sockets` is the cast without its subject. The one witness of a lie is whoever made it up.
    Page append(const Event& event, std::span<const Value> sockets, std::span<const Cause> causes,
                std::span<const ThingId> witnesses);
    /// Adds a word to the newest event.
    void add_word(const Value& word);
    void mark_newest_failed(std::uint16_t failure) {
        records_.back().event.failed = true;
        records_.back().event.failure = failure;
    }
    void add(Hearing hearing) {
        hearing.after = newest_deed();
        hearings_.push_back(hearing);
    }
    /// Returns its number.
    std::uint32_t add_note(const SchemeNote& note) {
        scheme_notes_.push_back(note);
        return scheme_notes_.size();
    }
    void add(Line line);
    void add(StatusNote note);
    void add(Hop hop);
    void note_spying(ThingId actor, bool begins) { spyings_.push_back({actor, size(), begins}); }
    // These two take what a saved game holds, with its own `after`.
    void restore(const Hearing& hearing) { hearings_.push_back(hearing); }
    void restore(const Spying& spying) { spyings_.push_back(spying); }

    [[nodiscard]] Mark mark() const;
    void truncate(const Mark& mark);
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };
    /// An event's words and causes run from its own offsets to the next event's.
    struct Record {
        Event event;
        std::uint32_t words = 0;
        std::uint32_t causes = 0;
        Run witnesses;
    };
    /// A plain value, or the place of another in `wide_words_`.
    struct Word {
        bool plain = true;
        Value::Kind kind = Value::Kind::none;
        std::uint32_t index = 0;
    };

    Run store_witnesses(std::span<const ThingId> witnesses);
    Run store_crowd(std::span<const ThingId> witnesses);
    [[nodiscard]] Value value_of(Word word) const {
        return word.plain ? Value(word.kind, word.index) : wide_words_[word.index];
    }
    Word to_word(const Value& word);
    Word store_wide_word(const Value& word);

    ChunkedLog<Record> records_;
    ChunkedLog<Word> words_;
    ChunkedLog<Value> wide_words_;
    ChunkedLog<Cause> causes_;
    ChunkedLog<ThingId> witnesses_;
    /// The large sets of witnesses, which later events share.
    ChunkedLog<Run> crowds_;
    ChunkedLog<Hearing> hearings_;
    ChunkedLog<Line> lines_;
    ChunkedLog<SchemeNote> scheme_notes_;
    ChunkedLog<Spying> spyings_;
    ChunkedLog<StatusNote> status_notes_;
    ChunkedLog<Hop> hops_;
    std::size_t heap_bytes_ = 0;
};

} // namespace dramaturg
