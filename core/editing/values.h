#pragma once

#include "core/editing/edit.h"
#include "core/world/fields.h"
#include "core/world/kinds/catalogue.h"

// One value of a document as a form shows it and takes it.
namespace dramaturg {

struct Blank {
    enum class Control : std::uint8_t { text, flag, number, bounded, choice, several, words, pairs, script };

    Control control = Control::text;
    std::string label;
    std::string help;
    Json fallback;
    /// Null for the value of a trait, a relation or a weight, which stays in the file even if it is the default.
    const Field* field = nullptr;
    /// What `list_definitions` gives its choices for.
    std::string refers;
    /// What the ends of a bounded number mean.
    std::string low;
    std::string high;
    /// For a mutual relation: where the other of the two may hold the same value.
    Pointer mirror;
    bool may_be_negative = true;

    [[nodiscard]] bool may_be_empty() const;
    [[nodiscard]] bool is_number() const { return control == Control::number || control == Control::bounded; }
};

Blank blank_at(const Json& document, const Pointer& pointer);

/// What the file gives, or null.
const Json& given_at(const Json& document, const Pointer& pointer, const Blank& blank);
/// What the file gives, or else the default, as text. A reference is its id.
std::string text_at(const Json& document, const Pointer& pointer, const Blank& blank);

/// What typed or pasted text means there; null to leave it out. The error says what would be needed.
tl::expected<Json, std::string> read_typed(const Json& document, const Blank& blank, std::string_view text);

/// Puts a value there, or with null or the default takes it out. The edit is empty if that changes nothing.
Edit write_at(const Json& document, const Pointer& pointer, const Blank& blank, const Json& value);

/// The readings of a typed number that fit there. If there are two, `read_typed` takes neither.
std::vector<double> fitting_numbers(const Blank& blank, std::string_view text);

/// The definitions or words that a blank can name.
std::vector<Listed> list_choices(const Json& document, const Blank& blank);

} // namespace dramaturg
