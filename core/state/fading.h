#pragma once

#include "core/world/ids.h"

#include <map>

namespace dramaturg {

/// The memories that may be forgotten, by the minute at whose end they may.
class Fading {
public:
    using Memory = std::pair<ThingId, Page>;

    [[nodiscard]] std::size_t size() const { return size_; }
    void add(Minute due, ThingId actor, Page page) {
        const auto last = std::ranges::prev(due_.end(), 1, due_.begin());
        (last != due_.end() && last->first == due ? last->second : due_[due]).emplace_back(actor, page);
        ++size_;
    }
    [[nodiscard]] bool has_due(Minute now) const { return !due_.empty() && due_.begin()->first <= now; }
    /// Takes out those of the earliest minute, in order and each once.
    std::vector<Memory> take_earliest() {
        size_ -= due_.begin()->second.size();
        return in_order(std::move(due_.extract(due_.begin()).mapped()));
    }
    /// In order, and each once.
    [[nodiscard]] std::vector<std::pair<Minute, Memory>> all() const {
        std::vector<std::pair<Minute, Memory>> entries;
        for (const auto& [due, memories] : due_) {
            for (const Memory& memory : in_order(memories)) {
                entries.emplace_back(due, memory);
            }
        }
        return entries;
    }

private:
    static std::vector<Memory> in_order(std::vector<Memory> memories) {
        std::ranges::sort(memories, {},
                          [](Memory one) { return (std::uint64_t{one.first.index} << 32U) | one.second; });
        memories.erase(std::ranges::unique(memories).begin(), memories.end());
        return memories;
    }

    std::map<Minute, std::vector<Memory>> due_;
    std::size_t size_ = 0;
};

} // namespace dramaturg
