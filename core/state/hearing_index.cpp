#include "core/state/hearing_index.h"

namespace dramaturg {

HearingIndex::Part::Part(const Part& other) {
    other.share_newest();
    shared_ = other.shared_;
    newest_ = other.newest_;
}

void HearingIndex::Part::erase(std::uint64_t wanted) {
    if (find_shared(wanted) != 0) {
        newest_[wanted] = 0;
    } else {
        newest_.erase(wanted);
    }
}

/// Sharing them costs the size of the whole, and each copy until then their own. The two balance near the root.
void HearingIndex::Part::share_newest() const {
    constexpr std::size_t patience = 64;
    if (!shared_) {
        shared_ = newest_.size() > patience ? std::make_shared<const Map>(std::exchange(newest_, {})) : nullptr;
    } else if (newest_.size() * newest_.size() > patience * shared_->size()) {
        Map whole = *shared_;
        for (const auto& [entry, number] : std::exchange(newest_, {})) {
            whole[entry] = number;
        }
        shared_ = std::make_shared<const Map>(std::move(whole));
    }
}

} // namespace dramaturg
