#pragma once

#include "core/world/fields.h"
#include "core/world/file/json_reader.h"
#include "core/world/verb.h"

namespace dramaturg {

/// A text in the world file, and where it stands.
struct Mention {
    std::string text;
    Pointer pointer;
    /// Whether it is the key at the pointer, not the value.
    bool is_key = false;
};

/// One object of the world file, read through its field table. A key that is missing, or whose value has the wrong
/// form, reads as its default, so that compiling can go on past what `check_shape` has already reported.
class Definition {
public:
    /// One entry of a map such as `traits`.
    struct Entry {
        Mention key;
        const Json* value = nullptr;
    };

    Definition(const Json& json, const Shape& shape, Pointer pointer)
        : json_(&json), shape_(&shape), pointer_(std::move(pointer)) {}

    [[nodiscard]] const Pointer& pointer() const { return pointer_; }
    [[nodiscard]] Pointer pointer(std::string_view key) const { return pointer_ / key; }
    [[nodiscard]] const Shape& shape() const { return *shape_; }
    [[nodiscard]] bool has(std::string_view key) const { return given(key) != nullptr; }
    /// The value, its default, or null.
    [[nodiscard]] const Json& json(std::string_view key) const;

    [[nodiscard]] Named named() const;
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key) const;
    /// The place of the value among the field's choices.
    [[nodiscard]] std::size_t choice(std::string_view key) const;
    /// The texts of a key that holds one, several or none.
    [[nodiscard]] std::vector<Mention> mentions(std::string_view key) const;
    [[nodiscard]] std::optional<Source> script(std::string_view key) const;
    [[nodiscard]] std::vector<Source> scripts(std::string_view key) const;
    [[nodiscard]] std::vector<Entry> entries(std::string_view key) const;
    /// The objects of a key that holds one, several or none.
    [[nodiscard]] std::vector<Definition> children(std::string_view key) const;

private:
    [[nodiscard]] const Field& field(std::string_view key) const;
    [[nodiscard]] const Json* given(std::string_view key) const;

    const Json* json_;
    const Shape* shape_;
    Pointer pointer_;
};

/// A field's default; null if it has none.
const Json& fallback_of(const Field& field);

/// Visits every script and template in a definition, at any depth.
void for_each_script(const Definition& definition, const std::function<void(const Source&, bool is_template)>& visit);

/// Visits an object of some shape and then, at any depth, those in its lists.
void for_each_object(Json& object, const Shape& shape, const std::function<void(Json&, const Shape&)>& visit);

/// The id that a definition was made with, which no renaming changes.
std::string first_id_of(const Json& definition);

/// The script that a value holds, unless it is blank or is no script.
std::optional<Source> script_in(const Json& value, Pointer pointer);

std::vector<Definition::Entry> entries_in(const Json& value, const Pointer& pointer);

} // namespace dramaturg
