#include "core/editing/values.h"

#include "core/editing/typed_numbers.h"
#include "core/syntax/names.h"
#include "core/world/file/definition.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/world.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

namespace dramaturg {
namespace {

using Control = Blank::Control;

/// For a value of the trait or relation that `definition` defines.
void give_type(Blank& blank, const Json& definition) {
    const std::string type = text_in(definition, "type");
    if (type == "flag") {
        blank.control = Control::flag;
        blank.fallback = false;
    } else if (type == "number" || type == "bounded") {
        blank.control = type == "number" ? Control::number : Control::bounded;
        blank.fallback = 0;
    } else if (type != "text") {
        blank.control = Control::choice;
        blank.refers = type;
    }
    blank.low = text_in(definition, "low");
    blank.high = text_in(definition, "high");
}

Control control_for(const Field& field) {
    switch (field.holds) {
    case Holds::flag: return Control::flag;
    case Holds::number:
    case Holds::amount:
    case Holds::time: return Control::number;
    case Holds::references: return Control::several;
    case Holds::some_texts:
    case Holds::texts: return Control::words;
    case Holds::names: return Control::pairs;
    case Holds::script:
    case Holds::scripts: return Control::script;
    default: return field.refers.empty() && field.choices.empty() ? Control::text : Control::choice;
    }
}

/// For "/actors/0/traits/temper", "/actors/0/relations/trust/ann" and "/actors/0/beliefs/temper/ann".
Blank fact_blank(const Json& document, const std::vector<std::string>& keys, const Pointer& pointer) {
    const Pointer defined = find_definition(document, keys[2] == "relations" ? "relations" : "traits", keys[3]);
    const Json confidence{{"name", "confidence"}, {"type", "bounded"}, {"low", "unsure"}, {"high", "sure"}};
    const Json& definition =
        keys[2] == "confidence" ? confidence : value_at(document, defined.empty() ? "/-" : defined);
    Blank blank;
    blank.label = capitalised(label_of(definition));
    blank.help = text_in(definition, "notes");
    give_type(blank, definition);
    if (definition.contains("default")) {
        blank.fallback = definition["default"];
    }
    if (keys.size() == 5 && value_at(definition, "/mutual") == true) {
        const std::string own = text_in(value_at(document, pointer.outer(2)), "id");
        for (const char* const list : {"actors", "props", "stages", "groups"}) {
            if (const Pointer other = find_definition(document, list, keys[4]); !other.empty() && own != keys[4]) {
                blank.mirror = other / "relations" / keys[3] / own;
            }
        }
    }
    return blank;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    return text.substr(start, text.find_last_not_of(" \t\r\n") + 1 - start);
}

std::vector<std::string> split_at(std::string_view text, const char* separator) {
    return absl::StrSplit(std::string(text), separator);
}

Json read_words(std::string_view text, bool as_pairs) {
    Json all = as_pairs ? Json::object() : Json::array();
    for (const std::string& item : split_at(text, ",")) {
        if (const std::size_t sign = item.find('='); as_pairs && sign != std::string::npos) {
            all[std::string(trimmed(item.substr(0, sign)))] = trimmed(item.substr(sign + 1));
        } else if (!as_pairs && !trimmed(item).empty()) {
            all.push_back(trimmed(item));
        }
    }
    return all.empty() ? Json() : all;
}

/// What a number would have to be to fit; empty if it does.
std::string misfit(const Blank& blank, double number) {
    if (blank.control == Control::bounded && std::abs(number) > 1) {
        return "a number from -1 to 1";
    }
    return number < 0 && !blank.may_be_negative ? "a number that is not negative" : "";
}

tl::expected<Json, std::string> read_amount(const Blank& blank, std::string_view text) {
    const std::vector<double> readings = read_typed_number(text, blank.control == Control::bounded);
    if (readings.empty()) {
        return tl::unexpected(std::string("a number"));
    }
    const double number = readings.back();
    if (const std::string wanted = misfit(blank, number); !wanted.empty()) {
        return tl::unexpected(wanted);
    }
    if (readings.size() > 1) {
        return tl::unexpected(fmt::format("clearly {} or clearly {}", show_number(readings[0]), show_number(number)));
    }
    constexpr double largest_whole = 1e15;
    const bool is_whole = number == std::floor(number) && std::abs(number) < largest_whole;
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

tl::expected<Json, std::string> read_choice(const Json& document, const Blank& blank, std::string_view text) {
    const std::string small = in_small_letters(text);
    if (blank.field != nullptr && std::ranges::find(blank.field->choices, small) != blank.field->choices.end()) {
        return Json(small);
    }
    const std::vector<Listed> all = list_choices(document, blank);
    auto found = std::ranges::find(all, text, &Listed::id);
    if (found == all.end()) {
        found = std::ranges::find(all, small, [](const Listed& listed) { return in_small_letters(listed.label); });
    }
    if (found == all.end()) {
        return tl::unexpected(fmt::format("the name of one of the world’s {}s", to_words(blank.refers)));
    }
    return Json(found->id);
}

} // namespace

bool Blank::may_be_empty() const { return field == nullptr || field->fallback.empty(); }

Blank blank_at(const Json& document, const Pointer& pointer) {
    const std::vector<std::string> keys = pointer.keys();
    const Shape* shape = keys.empty() ? nullptr : shape_at(pointer.parent());
    Blank blank;
    blank.field = shape != nullptr ? shape->find(keys.back()) : nullptr;
    if (keys.size() >= 2 && keys[keys.size() - 2] == "with") {
        blank.field = nullptr;
        blank.control = Control::script;
    } else if (blank.field != nullptr) {
        blank.control = control_for(*blank.field);
        blank.label = capitalised(to_words(keys.back()));
        blank.help = blank.field->help;
        std::erase(blank.help, '`');
        blank.fallback = fallback_of(*blank.field);
        blank.refers = blank.field->refers;
        blank.may_be_negative = blank.field->holds != Holds::amount && blank.field->holds != Holds::time;
        if (blank.field->holds == Holds::value) {
            give_type(blank, value_at(document, pointer.parent()));
        }
    } else if (keys.size() == 4 && keys[0] == "lexicons") {
        blank.control = Control::number;
        blank.may_be_negative = false;
    } else if (keys.size() >= 4 &&
               (keys[2] == "traits" || keys[2] == "relations" || keys[2] == "beliefs" || keys[2] == "confidence")) {
        return fact_blank(document, keys, pointer);
    }
    return blank;
}

const Json& given_at(const Json& document, const Pointer& pointer, const Blank& blank) {
    const Json& own = value_at(document, pointer);
    return own.is_null() && !blank.mirror.empty() ? value_at(document, blank.mirror) : own;
}

std::string text_at(const Json& document, const Pointer& pointer, const Blank& blank) {
    const Json& given = given_at(document, pointer, blank);
    const Json& value = given.is_null() ? blank.fallback : given;
    const auto show = [](const Json& part) {
        if (part.is_number()) {
            return show_number(part.get<double>());
        }
        return part.is_string() ? part.get<std::string>() : part.dump();
    };
    if (!value.is_structured()) {
        return value.is_null() ? "" : show(value);
    }
    std::vector<std::string> parts;
    for (const auto& item : value.items()) {
        parts.push_back((value.is_object() ? item.key() + " = " : "") + show(item.value()));
    }
    return fmt::format("{}", fmt::join(parts, blank.control == Control::script ? "\n" : ", "));
}

std::vector<double> fitting_numbers(const Blank& blank, std::string_view text) {
    std::vector<double> readings = blank.is_number() ? read_typed_number(text) : std::vector<double>();
    std::erase_if(readings, [&](double number) { return !misfit(blank, number).empty(); });
    return readings;
}

tl::expected<Json, std::string> read_typed(const Json& document, const Blank& blank, std::string_view text) {
    const std::string_view bare = trimmed(text);
    if (blank.control == Control::text || blank.control == Control::script) {
        const bool has_lines = blank.control == Control::script && text.find('\n') != std::string::npos;
        const Json value = has_lines ? Json(split_at(text, "\n")) : Json(text);
        return text.empty() ? Json() : value;
    }
    if (bare.empty()) {
        return Json();
    }
    switch (blank.control) {
    case Control::flag: {
        bool flag = false;
        if (!absl::SimpleAtob(std::string(bare), &flag)) {
            return tl::unexpected(std::string("true or false"));
        }
        return Json(flag);
    }
    case Control::number:
    case Control::bounded: return read_amount(blank, bare);
    case Control::choice: return read_choice(document, blank, bare);
    default: return read_words(bare, blank.control == Control::pairs);
    }
}

Edit write_at(const Json& document, const Pointer& pointer, const Blank& blank, const Json& value) {
    const bool keeps_default = blank.field == nullptr || blank.field->always_written;
    const Json& old = value_at(document, pointer);
    Edit edit;
    if (!blank.mirror.empty() && !value_at(document, blank.mirror).is_null()) {
        edit.push_back({Operation::Kind::erase, blank.mirror});
    }
    // A variant of a text, or a clause of a pattern, stays while it is being retyped.
    const bool is_variant = pointer.is_inside("/verbs") && pointer.parent().ends_with("/text");
    const bool is_clause = pointer.is_inside("/patterns") && (pointer.ends_with("/where") || pointer.passes("cast"));
    if ((is_clause || is_variant) && value.is_null()) {
        return {{Operation::Kind::set, pointer, ""}};
    }
    // A script is kept as it is typed, even where it passes through its default.
    if (!value.is_null() && (keeps_default || blank.control == Control::script || value != blank.fallback)) {
        if (value != old) {
            edit.push_back({Operation::Kind::set, pointer, value});
        }
    } else if (!old.is_null()) {
        const bool is_last_entry = blank.field == nullptr && value_at(document, pointer.parent()).size() == 1;
        edit.push_back({Operation::Kind::erase, is_last_entry ? pointer.parent() : pointer});
    }
    return edit;
}

std::vector<Listed> list_choices(const Json& document, const Blank& blank) {
    if (blank.refers.empty()) {
        return {};
    }
    return blank.field == nullptr || blank.field->holds == Holds::value ? list_values(document, blank.refers)
                                                                        : list_definitions(document, blank.refers);
}

} // namespace dramaturg
