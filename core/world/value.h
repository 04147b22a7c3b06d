#pragma once

#include "core/world/ids.h"

#include <absl/container/inlined_vector.h>

#include <bit>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace dramaturg {

/// Anything that a script can work with. Texts and lists are shared, so a copy is cheap.
///
/// It counts its own references, where a `std::shared_ptr` would double its size: scripts spend their time copying
/// values, nearly all of them plain.
class Value {
public:
    enum class Kind : std::uint8_t { none, flag, thing, verb, event, trait, word, number, text, list, instance };

    Value() = default;
    /// A value of a kind that `is_plain`, from its `index()`.
    Value(Kind kind, std::uint32_t index) : bits_(index), kind_(kind) {}
    explicit Value(ThingId thing) : Value(Kind::thing, thing) {}
    explicit Value(VerbId verb) : Value(Kind::verb, verb) {}
    explicit Value(TraitId trait) : Value(Kind::trait, trait) {}
    explicit Value(WordId word) : Value(Kind::word, word) {}

    Value(const Value& other) : bits_(other.bits_), kind_(other.kind_) {
        if (is_shared()) [[unlikely]] {
            retain(bits_);
        }
    }
    Value(Value&& other) noexcept : bits_(other.bits_), kind_(other.kind_) { other.kind_ = Kind::none; }
    Value& operator=(Value other) noexcept {
        std::swap(bits_, other.bits_);
        std::swap(kind_, other.kind_);
        return *this;
    }
    ~Value() {
        if (is_shared()) [[unlikely]] {
            release(bits_);
        }
    }

    static Value of_flag(bool flag) { return {Kind::flag, flag ? 1U : 0U}; }
    static Value of_event(Page page) { return page == 0 ? Value() : Value(Kind::event, page); }
    static Value of_number(double number) {
        Value value(Kind::number, 0);
        value.bits_ = std::bit_cast<std::uint64_t>(number + 0.0); // Adding 0 turns -0 into 0.
        return value;
    }
    static Value of_text(std::string text);
    /// A text that a reader is shown in other words. No script can see those, so no language changes a plot.
    static Value of_text(std::string text, std::string shown);
    static Value of_list(std::vector<Value> items);
    /// For `StatusInstance`, which knows what the parts are.
    static Value of_instance(std::vector<Value> parts);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
    [[nodiscard]] bool is_none() const { return kind_ == Kind::none; }
    /// Whether the kind and the index are all there is to it.
    [[nodiscard]] bool is_plain() const { return kind_ < Kind::number; }
    [[nodiscard]] std::uint32_t index() const { return static_cast<std::uint32_t>(bits_); }

    /// The index, or the bits of a number.
    [[nodiscard]] std::uint64_t bits() const { return bits_; }

    // Each of these gives false, 0 or an empty id for a value of another kind.
    [[nodiscard]] bool flag() const { return kind_ == Kind::flag && bits_ != 0; }
    [[nodiscard]] double number() const { return kind_ == Kind::number ? std::bit_cast<double>(bits_) : 0; }
    [[nodiscard]] Page page() const { return kind_ == Kind::event ? index() : 0; }
    [[nodiscard]] ThingId thing() const { return id<Thing>(Kind::thing); }
    [[nodiscard]] VerbId verb() const { return id<Verb>(Kind::verb); }
    [[nodiscard]] TraitId trait() const { return id<Trait>(Kind::trait); }
    [[nodiscard]] WordId word() const { return id<Word>(Kind::word); }

    // Each of these needs a value of its kind.
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const std::string& shown_text() const;
    [[nodiscard]] const std::vector<Value>& list() const;
    void replace_number(double number) { bits_ = of_number(number).bits_; }
    /// The items, to change. If another value shares them, they are copied first.
    std::vector<Value>& edit_list();

    /// The memory that it holds beyond its own size.
    [[nodiscard]] std::size_t heap_bytes() const { return is_shared() ? shared_bytes() : 0; }

    /// The same as ==, unless both are texts, lists or instances.
    [[nodiscard]] bool is_identical(const Value& other) const { return kind_ == other.kind_ && bits_ == other.bits_; }

    friend bool operator==(const Value& a, const Value& b) {
        return a.kind_ == b.kind_ && (a.bits_ == b.bits_ || (a.is_shared() && a.shares_contents_with(b)));
    }

private:
    struct Shared;

    template <class Of> Value(Kind kind, Id<Of> id) : bits_(id ? id.index : 0), kind_(id ? kind : Kind::none) {}
    template <class Of> [[nodiscard]] Id<Of> id(Kind kind) const { return kind_ == kind ? Id<Of>{index()} : Id<Of>{}; }
    [[nodiscard]] bool is_shared() const { return kind_ > Kind::number; }
    static Shared* shared(std::uint64_t bits);
    static Value owning(Kind kind, Shared* shared);
    static void retain(std::uint64_t bits);
    static void release(std::uint64_t bits);
    [[nodiscard]] std::size_t shared_bytes() const;
    [[nodiscard]] bool shares_contents_with(const Value& other) const;

    /// An index, a number's bits, or the address of a `Shared`.
    std::uint64_t bits_ = 0;
    Kind kind_ = Kind::none;
};

/// What fills a socket: the items of a list, or else the value alone.
inline std::span<const Value> words_in(const Value& filling) {
    return filling.is(Value::Kind::list) ? std::span(filling.list()) : std::span(&filling, 1);
}

/// A list that is nearly always short, and then needs no allocation.
template <class T, std::size_t Usually = 8> using Few = absl::InlinedVector<T, Usually>;

/// The subject, then a value for each of a verb's sockets; an open one is none.
using Cast = Few<Value, 4>;
using Things = Few<ThingId, 16>;

} // namespace dramaturg
