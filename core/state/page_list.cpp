#include "core/state/page_list.h"

#include <algorithm>
#include <utility>

namespace dramaturg {
namespace {

/// Fewer pages than this are dealt with one by one.
constexpr std::size_t fewest_merged = 32;

} // namespace

void PageList::insert_late(Page page) {
    auto late = std::ranges::lower_bound(late_, page, {}, &Latecomer::page);
    const auto place = place_among_merged(page) + (late - late_.begin());
    late = late_.insert(late, {page, static_cast<std::uint32_t>(place)});
    std::for_each(late + 1, late_.end(), [](Latecomer& later) { ++later.place; });
    // A merge costs the length of the whole, and a latecomer that of their list. The two balance near the root.
    if (!store_ || (late_.size() >= fewest_merged && 2 * late_.size() * late_.size() >= pages_.size())) {
        merged();
    }
}

bool PageList::erase(Page page) {
    auto late = std::ranges::lower_bound(late_, page, {}, &Latecomer::page);
    if (late != late_.end() && late->page == page) {
        late = late_.erase(late);
    } else if (const std::ptrdiff_t place = place_among_merged(page);
               place < std::ssize(pages_) && pages_[place] == page) {
        erase_merged(place);
    } else {
        return false;
    }
    std::for_each(late, late_.end(), [](Latecomer& later) { --later.place; });
    return true;
}

/// What is forgotten is mostly old, so it is the older pages that move up.
void PageList::erase_merged(std::ptrdiff_t place) {
    if (!is_own_ || store_->size() > 2 * pages_.size()) {
        pages_ = own();
    }
    const std::span pages = std::span(*store_).last(pages_.size());
    std::copy_backward(pages.begin(), pages.begin() + place, pages.begin() + place + 1);
    pages_ = pages.subspan(1);
}

void PageList::erase(std::span<const Page> pages) {
    if (pages.size() < fewest_merged) {
        std::ranges::for_each(pages, [this](Page page) { erase(page); });
        return;
    }
    std::vector<Page> kept;
    kept.reserve(size());
    std::ranges::set_difference(merged(), pages, std::back_inserter(kept));
    *this = PageList(std::move(kept));
}

void PageList::erase_after(Page last) {
    late_.erase(std::ranges::upper_bound(late_, last, {}, &Latecomer::page), late_.end());
    if (!pages_.empty() && pages_.back() > last) {
        const auto kept = static_cast<std::size_t>(std::ranges::upper_bound(pages_, last) - pages_.begin());
        if (is_own_) {
            store_->resize(store_->size() - (pages_.size() - kept));
        }
        pages_ = pages_.first(kept);
    }
}

std::span<const Page> PageList::merged() {
    if (late_.empty()) {
        return pages_;
    }
    auto unmoved = std::ssize(pages_);
    const std::size_t whole = size();
    std::vector<Page>& pages = own();
    pages.resize(whole);
    for (; !late_.empty(); late_.pop_back()) {
        const auto shift = std::ssize(late_);
        const std::ptrdiff_t first = late_.back().place - shift + 1;
        std::copy_backward(pages.begin() + first, pages.begin() + unmoved, pages.begin() + unmoved + shift);
        pages[late_.back().place] = late_.back().page;
        unmoved = first;
    }
    return pages_ = pages;
}

std::vector<Page>& PageList::own() {
    if (!std::exchange(is_own_, true)) {
        store_ = std::make_shared<std::vector<Page>>(pages_.begin(), pages_.end());
    }
    store_->erase(store_->begin(), store_->end() - std::ssize(pages_));
    return *store_;
}

/// Pages are spread fairly evenly, so a search that starts from a guess touches far less memory than one that halves
/// the whole list.
std::ptrdiff_t PageList::place_among_merged(Page page) const {
    const auto count = std::ssize(pages_);
    if (count == 0 || pages_.back() < page) {
        return count;
    }
    std::ptrdiff_t low = count * page / (std::int64_t{pages_.back()} + 1);
    std::ptrdiff_t high = low;
    for (std::ptrdiff_t stride = 16; low > 0 && pages_[low] > page; stride *= 2) {
        high = std::exchange(low, std::max<std::ptrdiff_t>(low - stride, 0));
    }
    for (std::ptrdiff_t stride = 16; high < count && pages_[high] < page; stride *= 2) {
        low = std::exchange(high, std::min(high + stride, count));
    }
    return std::lower_bound(pages_.begin() + low, pages_.begin() + high, page) - pages_.begin();
}

} // namespace dramaturg
