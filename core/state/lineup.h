#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// Things in the order of their ids. Their hashes lie side by side, so that the first few of a shuffle are found
/// without sorting it: a crowded story would otherwise spend most of its time on that.
class Lineup {
public:
    /// A thing's place, and its luck as `fraction_bits` gives it. The default comes before all.
    struct Lot {
        std::uint64_t luck = std::uint64_t{1} << 53U;
        std::int64_t place = never;

        [[nodiscard]] bool is_drawn() const { return place != never; }
    };

    [[nodiscard]] const std::vector<ThingId>& things() const { return things_; }
    void insert(const World& world, ThingId thing);
    void erase(ThingId thing);

    /// The next after `last` in the order that `shuffle` decides: by falling luck, and then by place.
    [[nodiscard]] Lot next(std::uint64_t shuffle, Lot last) const;

private:
    [[nodiscard]] Lot next_in_crowd(std::uint64_t shuffle, Lot last) const;

    std::vector<ThingId> things_;
    std::vector<std::uint64_t> hashes_;
};

} // namespace dramaturg
