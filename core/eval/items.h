#pragma once

#include "core/state/page_list.h"
#include "core/world/value.h"

#include <span>

namespace dramaturg {

/// A list while a script goes through it. Lists of events are views, so a long memory costs nothing to look at.
class Items {
public:
    Items() = default;
    explicit Items(std::vector<Value> values) : Items(Value::of_list(std::move(values))) {}
    explicit Items(Value list) : list_(std::move(list)), values_(list_.list()), size_(values_.size()) {}
    explicit Items(Things things) : things_(std::move(things)), size_(things_.size()) {}
    explicit Items(const PageList& pages, ThingId knower = {}) : pages_(&pages), size_(pages.size()), knower_(knower) {}

    /// For a list that outlasts it.
    static Items viewing(const Value& list) {
        Items items;
        items.values_ = list.list();
        items.size_ = items.values_.size();
        return items;
    }

    /// The pages from `first` to `last`.
    static Items between(Page first, Page last) {
        Items items;
        items.first_ = first;
        items.size_ = last + 1 - first;
        return items;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    /// Whose memories it is, if anybody's.
    [[nodiscard]] ThingId knower() const { return is_selection_ ? ThingId() : knower_; }
    /// The same, even if they have been through a `select`.
    [[nodiscard]] ThingId first_knower() const { return knower_; }
    /// Null unless it is a view of one of the indexes.
    [[nodiscard]] const PageList* index() const { return pages_; }
    /// For a view that stands for what a `select` gives.
    void mark_as_selection() { is_selection_ = true; }
    [[nodiscard]] bool is_selection() const { return is_selection_; }
    /// Whether it is a view of events, in page order and with no repeats.
    [[nodiscard]] bool is_pages() const { return values_.empty() && things_.empty(); }

    [[gnu::always_inline]] Value operator[](std::size_t place) const {
        if (!things_.empty()) {
            return Value(things_[place]);
        }
        if (!values_.empty()) {
            return values_[place];
        }
        return Value::of_event(pages_ == nullptr ? static_cast<Page>(first_ + place) : (*pages_)[place]);
    }

    [[nodiscard]] auto all() const {
        return std::views::iota(std::size_t{0}, size_) |
               std::views::transform([this](std::size_t place) { return (*this)[place]; });
    }

private:
    Things things_;
    Value list_;
    std::span<const Value> values_;
    const PageList* pages_ = nullptr;
    std::size_t size_ = 0;
    Page first_ = 1;
    ThingId knower_;
    bool is_selection_ = false;
};

} // namespace dramaturg
