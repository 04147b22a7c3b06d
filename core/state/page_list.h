#pragma once

#include "core/world/ids.h"

#include <memory>
#include <span>
#include <vector>

namespace dramaturg {

/// A rising list of pages into which an old page can be put cheaply, as happens whenever somebody hears old news.
///
/// Such a page waits in a short list of latecomers, with the place that it has in the whole. They are merged in many
/// at a time, so a long memory is not moved along for each.
///
/// Copies share the merged pages. Every new page is then a latecomer, until the next merge makes the pages the list's
/// own again. Copying marks the original too, so it must be done on the thread that uses the original.
class PageList {
public:
    PageList() = default;
    explicit PageList(std::vector<Page> rising)
        : store_(std::make_shared<std::vector<Page>>(std::move(rising))), pages_(*store_), is_own_(true) {}
    // NOLINTNEXTLINE(bugprone-copy-constructor-mutates-argument): it only marks the pages as shared.
    PageList(const PageList& other) : store_(other.share()), pages_(other.pages_), late_(other.late_) {}
    PageList(PageList&& other) noexcept = default;
    PageList& operator=(const PageList& other) { return *this = PageList(other); }
    PageList& operator=(PageList&& other) noexcept = default;
    ~PageList() = default;

    [[nodiscard]] std::size_t size() const { return pages_.size() + late_.size(); }

    Page operator[](std::size_t place) const {
        if (late_.empty()) {
            return pages_[place];
        }
        const auto late = std::ranges::lower_bound(late_, place, {}, &Latecomer::place);
        return late != late_.end() && late->place == place ? late->page : pages_[place - (late - late_.begin())];
    }

    [[nodiscard]] bool contains(Page page) const {
        return std::ranges::binary_search(pages_, page) ||
               std::ranges::binary_search(late_, page, {}, &Latecomer::page);
    }

    /// The page must not be there yet.
    void insert(Page page) {
        if (is_own_ && (pages_.empty() || pages_.back() < page) && (late_.empty() || late_.back().page < page)) {
            const std::size_t count = pages_.size();
            pages_ = {&store_->emplace_back(page) - count, count + 1};
        } else {
            insert_late(page);
        }
    }
    /// Tells whether it was there.
    bool erase(Page page);
    /// The same for many, in rising order.
    void erase(std::span<const Page> pages);
    void erase_after(Page last);

    /// All the pages. Valid until the list changes.
    std::span<const Page> merged();

private:
    struct Latecomer {
        Page page = 0;
        std::uint32_t place = 0;
    };

    [[nodiscard]] const std::shared_ptr<std::vector<Page>>& share() const {
        is_own_ = false;
        return store_;
    }
    void insert_late(Page page);
    void erase_merged(std::ptrdiff_t place);
    /// The merged pages, to change. The caller brings `pages_` up to date.
    std::vector<Page>& own();
    [[nodiscard]] std::ptrdiff_t place_among_merged(Page page) const;

    std::shared_ptr<std::vector<Page>> store_;
    /// As much of the store as is in the list. If that is the list's own, it runs to its end.
    std::span<const Page> pages_;
    std::vector<Latecomer> late_;
    mutable bool is_own_ = false;
};

} // namespace dramaturg
