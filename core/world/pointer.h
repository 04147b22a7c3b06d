#pragma once

#include <cassert>
#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dramaturg {

/// A place in a JSON document, such as "/verbs/3/text". The empty one is the whole document, and also stands for no
/// place at all. It keeps its text, where nlohmann's keeps a list of keys: a compiled world holds one for every script
/// and every use, and they are copied and compared far more often than they are taken apart.
class Pointer {
public:
    Pointer() = default;
    /// A literal is taken for a pointer, but no other text is.
    template <std::size_t Size>
    Pointer(const char (&literal)[Size]) // NOLINT(modernize-avoid-c-arrays)
        : text_(literal, Size - 1) {
        assert(text_.empty() || text_[0] == '/');
    }
    /// From what `text` gave.
    explicit Pointer(std::string text) : text_(std::move(text)) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }

    /// One key, which is escaped, or one place in a list further in.
    [[nodiscard]] Pointer operator/(std::string_view key) const;
    [[nodiscard]] Pointer operator/(std::size_t place) const;
    /// The place that `inner` has in what is here.
    [[nodiscard]] Pointer then(const Pointer& inner) const { return Pointer(text_ + inner.text_); }
    /// That of the empty pointer is empty.
    [[nodiscard]] Pointer parent() const { return Pointer(text_.substr(0, text_.rfind('/'))); }
    /// The first `depth` keys: with 2, the definition that this is in.
    [[nodiscard]] Pointer outer(std::size_t depth) const;
    /// Where this is, once what is at `from`, which holds it, is at `to`.
    [[nodiscard]] Pointer moved(const Pointer& from, const Pointer& to) const {
        return Pointer(to.text_ + text_.substr(from.text_.size()));
    }

    [[nodiscard]] std::size_t depth() const;
    /// From the outside in.
    [[nodiscard]] std::vector<std::string> keys() const;
    /// Empty if there is none.
    [[nodiscard]] std::string last() const;
    /// The last key as a place in a list; 0 if it is none.
    [[nodiscard]] std::size_t place() const;

    /// Whether this is `base` or leads inside it.
    [[nodiscard]] bool is_within(const Pointer& base) const {
        return text_.starts_with(base.text_) && (text_.size() == base.text_.size() || text_[base.text_.size()] == '/');
    }
    /// The same, but not for `base` itself.
    [[nodiscard]] bool is_inside(const Pointer& base) const {
        return text_.size() > base.text_.size() && is_within(base);
    }
    [[nodiscard]] bool ends_with(const Pointer& tail) const { return text_.ends_with(tail.text_); }
    /// Whether any key but the last is `key`.
    [[nodiscard]] bool passes(std::string_view key) const;

    /// By their texts; see also `comes_before`.
    friend auto operator<=>(const Pointer&, const Pointer&) = default;

private:
    std::string text_;
};

/// Puts "/a/9" before "/a/10", and both after "/a".
bool comes_before(const Pointer& first, const Pointer& second);

/// A key as a place in a list.
std::optional<std::size_t> as_index(std::string_view key);

} // namespace dramaturg
