#pragma once

#include <cstdint>
#include <memory>
#include <ranges>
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

    [[nodiscard]] std::uint32_t size() const { return sealed_size() + static_cast<std::uint32_t>(tail_.size()); }
    [[nodiscard]] std::size_t bytes() const { return size() * sizeof(T); }

    const T& operator[](std::uint32_t index) const {
        return index < sealed_size() ? (*sealed_[index / chunk_size])[index % chunk_size] : tail_[index % chunk_size];
    }
    [[nodiscard]] Slice slice(std::uint32_t first, std::uint32_t last) const { return Slice(std::views::iota(first, last), Lookup{this}); }
    [[nodiscard]] Slice all() const { return slice(0, size()); }

    void push_back(T item) {
        if (tail_.size() == chunk_size) {
            sealed_.push_back(std::make_shared<const std::vector<T>>(std::move(tail_)));
            tail_ = {};
            tail_.reserve(chunk_size);
        }
        tail_.push_back(std::move(item));
    }

    /// The newest item, which no copy shares.
    T& back() { return tail_.back(); }

    void truncate(std::uint32_t count) {
        const std::uint32_t whole = count == 0 ? 0 : (count - 1) / chunk_size;
        if (whole < sealed_.size()) {
            tail_ = *sealed_[whole];
            sealed_.resize(whole);
        }
        tail_.resize(count - sealed_size());
    }

private:
    static constexpr std::uint32_t chunk_size = 2048;

    [[nodiscard]] std::uint32_t sealed_size() const { return static_cast<std::uint32_t>(sealed_.size()) * chunk_size; }

    std::vector<std::shared_ptr<const std::vector<T>>> sealed_;
    std::vector<T> tail_;
};

} // namespace dramaturg
