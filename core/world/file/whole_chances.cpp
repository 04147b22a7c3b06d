#include "core/world/file/whole_chances.h"

#include "core/syntax/parser.h"
#include "core/syntax/rewriting.h"
#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"

#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

bool is_surely_whole(const Syntax& piece) {
    const auto are_whole = [&](std::size_t first) {
        return std::ranges::all_of(std::span(piece.parts).subspan(first), is_surely_whole);
    };
    switch (piece.form) {
    case Form::number: return piece.number == std::floor(piece.number);
    case Form::choice: return are_whole(1);
    case Form::unary:
    case Form::binary: return (piece.word == "+" || piece.word == "-" || piece.word == "*") && are_whole(0);
    case Form::call: return piece.word == "count" || piece.word == "floor";
    default: return false;
    }
}

std::string with_whole_chances(std::string_view source, const Syntax& whole) {
    return rewrite(source, whole, [&](const Syntax& call) -> std::optional<std::string> {
        if (call.form != Form::call || call.word != "chance" || call.parts.size() != 1 ||
            is_surely_whole(call.parts[0])) {
            return std::nullopt;
        }
        const Syntax& percent = call.parts[0];
        return percent.form == Form::number
                   ? fmt::format("chance({})", std::ceil(percent.number))
                   : fmt::format("chance(-floor(-{}))", bracketed(with_whole_chances(source, percent)));
    });
}

/// A script with a mistake in it has told no story, and is left as it is.
std::string with_whole_chances(const std::string& source, bool is_template) {
    if (source.find("chance") == std::string::npos) {
        return source;
    }
    Parsed parsed = is_template ? parse_template(source) : parse_expression(source);
    if (!parsed && !is_template) {
        parsed = parse_statements(source);
    }
    if (!parsed) {
        return source;
    }
    parsed->span = {0, static_cast<std::uint32_t>(source.size())};
    return with_whole_chances(source, *parsed);
}

void round_up(Json& object, const Json::json_pointer& pointer) {
    if (object.contains(pointer) && object[pointer].is_number_float()) {
        object[pointer] = std::ceil(object[pointer].get<double>());
    }
}

bool has_own_function(const Json& world, std::string_view id) {
    const auto is_it = [&](const Json& definition) { return text_in(definition, "id") == id; };
    return std::ranges::any_of(list_in(world, "rules"), is_it) ||
           std::ranges::any_of(list_in(world, "relations"), is_it);
}

} // namespace

void round_chances_up(Json& world) {
    for_each_object(world, world_shape(), [](Json& object, const Shape& shape) {
        if (shape.find("wanders") != nullptr || shape.find("occurs") != nullptr) {
            round_up(object, "/wanders"_json_pointer);
            round_up(object, "/occurs/chance"_json_pointer);
        }
    });
    if (has_own_function(world, "chance")) {
        return;
    }
    std::vector<std::pair<Pointer, Json>> rewritten;
    for_each_script({world, world_shape(), ""}, [&](const Source& source, bool is_template) {
        if (const std::string text = with_whole_chances(source.text, is_template); text != source.text) {
            rewritten.emplace_back(source.pointer, source.line_starts.empty()
                                                       ? Json(text)
                                                       : Json(std::vector<std::string>(absl::StrSplit(text, '\n'))));
        }
    });
    for (auto& [pointer, script] : rewritten) {
        world[Json::json_pointer(pointer.text())] = std::move(script);
    }
}

void round_chances_up_in_what_ifs(Json& stored) {
    for (std::size_t place = 0; place < list_in(stored, "interventions").size(); ++place) {
        if (Json& what_if = stored["interventions"][place]; value_at(what_if, "/script").is_string()) {
            what_if["script"] = with_whole_chances(text_in(what_if, "script"), false);
        }
    }
    for (std::size_t place = 0; place < list_in(stored, "branches").size(); ++place) {
        round_chances_up_in_what_ifs(stored["branches"][place]);
    }
}

} // namespace dramaturg
