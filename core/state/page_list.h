#pragma once

#include "core/world/ids.h"

#include <span>
#include <utility>

namespace dramaturg {

/// A rising list of pages into which an old page can be put cheaply, as happens whenever somebody hears old news.
///
/// Such a page waits in a short list of latecomers, with the place that it has in the whole. They are merged in many
/// at a time, so a long memory is not moved along for each.
class PageList {
public:
    [[nodiscard]] std::size_t size() const { return pages_.size() + late_.size(); }

    Page operator[](std::size_t place) const {
        const auto late = std::ranges::lower_bound(late_, place, {}, &Latecomer::place);
        return late != late_.end() && late->place == place ? late->page : pages_[place - (late - late_.begin())];
    }

    /// The page must not be there yet.
    void insert(Page page) {
        if (pages_.empty() || pages_.back() < page) {
            pages_.push_back(page);
            return;
        }
        auto late = std::ranges::lower_bound(late_, page, {}, &Latecomer::page);
        const auto place = place_among_merged(page) + (late - late_.begin());
        late = late_.insert(late, {page, static_cast<std::uint32_t>(place)});
        std::for_each(late + 1, late_.end(), [](Latecomer& later) { ++later.place; });
        // A merge costs the length of the whole, and a latecomer that of their list. The two balance near the root.
        constexpr std::size_t fewest_merged = 32;
        if (late_.size() >= fewest_merged && 2 * late_.size() * late_.size() >= pages_.size()) {
            merged();
        }
    }

    /// All the pages, to read or to change.
    std::vector<Page>& merged() {
        auto unmoved = static_cast<std::ptrdiff_t>(pages_.size());
        pages_.resize(size());
        for (; !late_.empty(); late_.pop_back()) {
            const auto shift = static_cast<std::ptrdiff_t>(late_.size());
            const std::ptrdiff_t first = late_.back().place - shift + 1;
            std::copy_backward(pages_.begin() + first, pages_.begin() + unmoved, pages_.begin() + unmoved + shift);
            pages_[late_.back().place] = late_.back().page;
            unmoved = first;
        }
        return pages_;
    }

private:
    struct Latecomer {
        Page page = 0;
        std::uint32_t place = 0;
    };

    /// Pages are spread fairly evenly, so a search that starts from a guess touches far less memory than one that
    /// halves the whole list.
    [[nodiscard]] std::ptrdiff_t place_among_merged(Page page) const {
        const auto count = std::ssize(pages_);
        std::ptrdiff_t low = count * page / (pages_.back() + 1);
        std::ptrdiff_t high = low;
        for (std::ptrdiff_t stride = 16; low > 0 && pages_[low] > page; stride *= 2) {
            high = std::exchange(low, std::max<std::ptrdiff_t>(low - stride, 0));
        }
        for (std::ptrdiff_t stride = 16; high < count && pages_[high] < page; stride *= 2) {
            low = std::exchange(high, std::min(high + stride, count));
        }
        return std::lower_bound(pages_.begin() + low, pages_.begin() + high, page) - pages_.begin();
    }

    std::vector<Page> pages_;
    std::vector<Latecomer> late_;
};

} // namespace dramaturg
