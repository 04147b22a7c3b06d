#pragma once

#include "core/world/hash_map.h"
#include "core/world/ids.h"

#include <memory>
#include <vector>

namespace dramaturg {

/// A number for an actor and an event, which is 0 unless another has been given.
///
/// Copies share all but the newest entries. Copying rearranges the original, so it must be done on the thread that
/// uses the original.
class HearingIndex {
public:
    /// A story mostly asks about its recent pages. With a table for each span of pages, theirs stay in the processor's
    /// cache however long it grows.
    static constexpr Page pages_a_part = 1U << 15U;

    [[nodiscard]] bool is_empty() const { return parts_.empty(); }
    [[nodiscard]] std::uint32_t find(ThingId actor, Page page) const {
        return page / pages_a_part < parts_.size() ? parts_[page / pages_a_part].find(key(actor, page)) : 0;
    }
    /// Returns the number that was there.
    std::uint32_t replace(ThingId actor, Page page, std::uint32_t number) {
        return part_for(page).replace(key(actor, page), number);
    }
    void erase(ThingId actor, Page page) { part_for(page).erase(key(actor, page)); }

private:
    class Part {
    public:
        Part() = default;
        Part(const Part& other);
        Part(Part&& other) noexcept = default;
        Part& operator=(const Part& other) { return *this = Part(other); }
        Part& operator=(Part&& other) noexcept = default;
        ~Part() = default;

        [[nodiscard]] std::uint32_t find(std::uint64_t wanted) const {
            const auto found = newest_.find(wanted);
            return found != newest_.end() ? found->second : find_shared(wanted);
        }
        std::uint32_t replace(std::uint64_t wanted, std::uint32_t number) {
            const auto [entry, is_new] = newest_.try_emplace(wanted);
            const std::uint32_t old = is_new ? find_shared(wanted) : entry->second;
            entry->second = number;
            return old;
        }
        void erase(std::uint64_t wanted);

    private:
        using Map = HashMap<std::uint64_t, std::uint32_t>;

        [[nodiscard]] std::uint32_t find_shared(std::uint64_t wanted) const {
            if (!shared_) {
                return 0;
            }
            const auto found = shared_->find(wanted);
            return found != shared_->end() ? found->second : 0;
        }
        void share_newest() const;

        mutable std::shared_ptr<const Map> shared_;
        /// A 0 here hides a shared entry.
        mutable Map newest_;
    };

    static std::uint64_t key(ThingId actor, Page page) { return (std::uint64_t{actor.index} << 32U) | page; }
    Part& part_for(Page page) {
        if (page / pages_a_part >= parts_.size()) [[unlikely]] {
            parts_.resize((page / pages_a_part) + 1);
        }
        return parts_[page / pages_a_part];
    }

    std::vector<Part> parts_;
};

} // namespace dramaturg
