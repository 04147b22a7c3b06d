#pragma once

#include "core/world/hash_map.h"
#include "core/world/ids.h"

#include <memory>

namespace dramaturg {

/// A number for an actor and an event, which is 0 unless another has been given.
///
/// Copies share all but the newest entries. Copying rearranges the original, so it must be done on the thread that
/// uses the original.
class HearingIndex {
public:
    HearingIndex() = default;
    HearingIndex(const HearingIndex& other);
    HearingIndex(HearingIndex&& other) noexcept = default;
    HearingIndex& operator=(const HearingIndex& other) { return *this = HearingIndex(other); }
    HearingIndex& operator=(HearingIndex&& other) noexcept = default;
    ~HearingIndex() = default;

    [[nodiscard]] bool is_empty() const { return !shared_ && newest_.empty(); }
    [[nodiscard]] std::uint32_t find(ThingId actor, Page page) const {
        const auto found = newest_.find(key(actor, page));
        return found != newest_.end() ? found->second : find_shared(key(actor, page));
    }
    /// Returns the number that was there.
    std::uint32_t replace(ThingId actor, Page page, std::uint32_t number) {
        const auto [entry, is_new] = newest_.try_emplace(key(actor, page));
        const std::uint32_t old = is_new ? find_shared(entry->first) : entry->second;
        entry->second = number;
        return old;
    }
    void erase(ThingId actor, Page page);

private:
    using Map = HashMap<std::uint64_t, std::uint32_t>;

    static std::uint64_t key(ThingId actor, Page page) { return (std::uint64_t{actor.index} << 32U) | page; }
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

} // namespace dramaturg
