#include "app/story/prose.h"

void Prose::replace(std::size_t kept, std::vector<Passage> fresh) {
    // Laying text out takes time, and moves the reader's place.
    const auto [old, same] = std::ranges::mismatch(passages_ | std::views::drop(kept), fresh);
    kept = static_cast<std::size_t>(old - passages_.begin());
    fresh.erase(fresh.begin(), same);
    if (kept == passages_.size() && fresh.empty()) {
        return;
    }
    setSelected(std::cmp_less(selected_, kept) ? selected_ : -1);
    passages_.resize(kept);
    std::ranges::move(fresh, std::back_inserter(passages_));
    Q_EMIT changed(static_cast<int>(kept));
}

void Prose::setSelected(int place) {
    if (std::exchange(selected_, place) != place) {
        Q_EMIT selectedChanged();
    }
}

int placeOfPage(std::span<const dramaturg::narration::ToldPassage> passages, dramaturg::Page page) {
    const auto found =
        std::ranges::find_if(passages, [&](const auto& one) { return std::ranges::count(one.pages, page) > 0; });
    return found != passages.end() ? static_cast<int>(found - passages.begin()) : -1;
}
