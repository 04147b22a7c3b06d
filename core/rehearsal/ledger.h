#pragma once

#include "core/engine/observer.h"
#include "core/rehearsal/rehearsal.h"

#include <absl/container/flat_hash_map.h>

namespace dramaturg {

/// One thread's share of a rehearsal. Its runs must come in rising order of seed.
class Ledger final : private Observer {
public:
    /// Final values are counted for only so many traits of things.
    static constexpr std::size_t most_traits = 10'000;

    explicit Ledger(const Rehearsal& rehearsal);

    /// A run that is cancelled leaves no trace.
    void enter_run(std::uint64_t seed, const std::function<bool()>& cancelled);
    const Report& report();

private:
    /// What the run that is being played has added to a count.
    struct Entry {
        Count* count = nullptr;
        std::uint64_t times = 0;
        Minute minute = 0;
        Page page = 0;
    };

    /// One trait of one thing. It remembers the counts of the values that it has seen, whose keys are slow to spell
    /// out.
    struct Tally {
        static constexpr std::size_t most_remembered = 24;

        TraitId trait;
        ThingId thing;
        std::vector<std::pair<Value, Count*>> counts = {};
        /// Most traits end as they did in the run before, and those runs are added to the count all at once.
        Value last = {};
        Count* last_count = nullptr;
        std::uint64_t repeats = 0;

        void add_repeats();
    };

    [[nodiscard]] bool wants_near_misses() const override { return false; }
    void reacted(const Reaction& reaction) override;
    void answered(const Question& question, const Offer& taken) override;
    void open_roles();
    std::uint32_t open_entry(std::string_view section, const std::string& key);
    void mark(std::uint32_t entry, Minute minute, Page page);
    void add(Count& count, std::uint64_t times, Sighting sighting) const;
    void add(std::string_view section, const std::string& key, Sighting sighting, std::uint64_t times = 1);
    void enter_marks(const Story& story);
    void enter_ending(const Story& story);
    void enter_traits(const Story& story);

    const Rehearsal& rehearsal_;
    const World& world_;
    Report report_;
    /// Those of the verbs come first. A role's is followed by those of its options.
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> marked_;
    absl::flat_hash_map<const Role*, std::uint32_t> role_entries_;
    std::vector<Tally> traits_;
    /// The entry of the menus with something to do; that of the rest follows it.
    std::optional<std::uint32_t> menus_;

    const Story* story_ = nullptr;
    /// By page: whether anybody chose an option in reaction to it.
    std::vector<bool> answered_;
};

} // namespace dramaturg
