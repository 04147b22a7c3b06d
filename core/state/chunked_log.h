#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <ranges>
#include <span>
#include <vector>

namespace dramaturg {

/// A list that only grows. Full chunks never change and are shared between copies, so a copy is cheap and can be read
/// on one thread while the original grows on another.
template <class T> class ChunkedLog {
    struct Lookup {
        const ChunkedLog* log = nullptr;
        const T& operator()(std::uint32_t index) const { return (*log)[index]; }
    };

public:
    using Slice = std::ranges::transform_view<std::ranges::iota_view<std::uint32_t, std::uint32_t>, Lookup>;

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return size() * sizeof(T); }

    const T& operator[](std::uint32_t index) const {
        return index < sealed_size_ ? sealed_[index / chunk_size].get()[index % chunk_size] : tail_[index % chunk_size];
    }
    [[nodiscard]] Slice slice(std::uint32_t first, std::uint32_t last) const {
        return Slice(std::views::iota(first, last), Lookup{this});
    }
    [[nodiscard]] Slice all() const { return slice(0, size()); }

    /// The items from `first` on that lie side by side, of `count` at most.
    [[nodiscard]] std::span<const T> run_from(std::uint32_t first, std::size_t count) const {
        return {&(*this)[first], std::min<std::size_t>(count, chunk_size - (first % chunk_size))};
    }

    void push_back(T item) {
        if (size_ - sealed_size_ == chunk_size) [[unlikely]] {
            seal();
        }
        tail_.push_back(std::move(item));
        ++size_;
    }

    /// Adds what `make` gives for each item.
    template <class Item, class Make = std::identity> void append(std::span<const Item> items, Make make = {}) {
        if (size_ - sealed_size_ + items.size() > chunk_size) [[unlikely]] {
            std::ranges::for_each(items, [&](const Item& item) { push_back(make(item)); });
            return;
        }
        for (const Item& item : items) {
            tail_.push_back(make(item));
        }
        size_ += static_cast<std::uint32_t>(items.size());
    }

    /// The newest item, which no copy shares.
    T& back() { return tail_.back(); }

    void truncate(std::uint32_t count) {
        const std::uint32_t whole = count == 0 ? 0 : (count - 1) / chunk_size;
        if (whole < sealed_.size()) {
            tail_.assign(sealed_[whole].get(), sealed_[whole].get() + chunk_size);
            sealed_.resize(whole);
        }
        sealed_size_ = whole * chunk_size;
        size_ = count;
        tail_.resize(size_ - sealed_size_);
    }

private:
    static constexpr std::uint32_t chunk_size = 2048;

    [[gnu::noinline]] void seal() {
        const auto chunk = std::make_shared<const std::vector<T>>(std::move(tail_));
        sealed_.emplace_back(chunk, chunk->data());
        sealed_size_ = size_;
        tail_ = {};
        tail_.reserve(chunk_size);
    }

    /// Each points straight at its chunk's first item, which saves a wait for memory when an old one is read.
    std::vector<std::shared_ptr<const T>> sealed_;
    std::vector<T> tail_;
    std::uint32_t sealed_size_ = 0;
    std::uint32_t size_ = 0;
};

} // namespace dramaturg
