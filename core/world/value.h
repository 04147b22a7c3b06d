#pragma once

#include "core/world/ids.h"

#include <memory>
#include <string>

namespace dramaturg {

/// Anything that a script can work with. Texts and lists are immutable and shared, so a copy is cheap.
class Value {
public:
    enum class Kind : std::uint8_t { none, flag, thing, verb, event, trait, word, number, text, list };

    Value() = default;
    /// A value of a kind that `is_plain`, from its `index()`.
    Value(Kind kind, std::uint32_t index) : kind_(kind), index_(index) {}
    explicit Value(ThingId thing) : Value(Kind::thing, thing) {}
    explicit Value(VerbId verb) : Value(Kind::verb, verb) {}
    explicit Value(TraitId trait) : Value(Kind::trait, trait) {}
    explicit Value(WordId word) : Value(Kind::word, word) {}

    static Value of_flag(bool flag) { return {Kind::flag, flag ? 1U : 0U}; }
    static Value of_event(Page page) { return page == 0 ? Value() : Value(Kind::event, page); }
    static Value of_number(double number) {
        Value value(Kind::number, 0);
        value.number_ = number;
        return value;
    }
    static Value of_text(std::string text);
    static Value of_list(std::vector<Value> items);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
    [[nodiscard]] bool is_none() const { return kind_ == Kind::none; }
    /// Whether the kind and the index are all there is to it.
    [[nodiscard]] bool is_plain() const { return kind_ < Kind::number; }
    [[nodiscard]] std::uint32_t index() const { return index_; }

    // Each of these gives false, 0 or an empty id for a value of another kind.
    [[nodiscard]] bool flag() const { return kind_ == Kind::flag && index_ != 0; }
    [[nodiscard]] double number() const { return number_; }
    [[nodiscard]] Page page() const { return kind_ == Kind::event ? index_ : 0; }
    [[nodiscard]] ThingId thing() const { return id<Thing>(Kind::thing); }
    [[nodiscard]] VerbId verb() const { return id<Verb>(Kind::verb); }
    [[nodiscard]] TraitId trait() const { return id<Trait>(Kind::trait); }
    [[nodiscard]] WordId word() const { return id<Word>(Kind::word); }

    // Each of these needs a value of its kind.
    [[nodiscard]] const std::string& text() const { return *static_cast<const std::string*>(shared_.get()); }
    [[nodiscard]] const std::vector<Value>& list() const {
        return *static_cast<const std::vector<Value>*>(shared_.get());
    }

    /// The memory that it holds beyond its own size.
    [[nodiscard]] std::size_t heap_bytes() const { return shared_ ? shared_bytes() : 0; }

    friend bool operator==(const Value& a, const Value& b) {
        return a.kind_ == b.kind_ && a.index_ == b.index_ && a.number_ == b.number_ &&
               (a.shared_ == b.shared_ || a.shares_contents_with(b));
    }

private:
    template <class Of> Value(Kind kind, Id<Of> id) : kind_(id ? kind : Kind::none), index_(id ? id.index : 0) {}
    template <class Of> [[nodiscard]] Id<Of> id(Kind kind) const { return kind_ == kind ? Id<Of>{index_} : Id<Of>{}; }
    [[nodiscard]] std::size_t shared_bytes() const;
    [[nodiscard]] bool shares_contents_with(const Value& other) const;

    Kind kind_ = Kind::none;
    std::uint32_t index_ = 0;
    double number_ = 0;
    std::shared_ptr<const void> shared_;
};

} // namespace dramaturg
