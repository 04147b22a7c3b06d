#include "core/world/file/world_file.h"

#include "core/syntax/names.h"
#include "core/syntax/span.h"
#include "core/world/file/migration.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {

std::optional<Unreadable> refuse_format(const Json& document, std::string_view format, int newest) {
    const auto found = document.find("format");
    if (found == document.end() || !found->is_string()) {
        return Unreadable{fmt::format(R"(This is not a Dramaturg file: it does not say "format": "{}".)", format)};
    }
    if (found->get<std::string>() != format) {
        return Unreadable{
            fmt::format("This is a “{}” file, where a “{}” is needed.", found->get<std::string>(), format)};
    }
    const auto version = document.find("version");
    if (version == document.end() || !version->is_number() || *version < 1) {
        return Unreadable{
            fmt::format(R"(The file must give its format's version as a number: "version": {}.)", newest)};
    }
    if (*version > newest) {
        return Unreadable{
            fmt::format("The file is in version {} of the format, and this Dramaturg reads up to version {}. "
                        "Open it with a newer Dramaturg.",
                        version->dump(), newest)};
    }
    return std::nullopt;
}

Read<Json> read_world(std::istream& input) {
    Read<Json> document = read_json(input, max_nesting);
    if (document) {
        if (auto refusal = refuse_format(*document, world_format, world_version)) {
            return tl::unexpected(std::move(*refusal));
        }
        migrate_world(*document);
    }
    return document;
}

std::string describe_pointer(const Json& world, const Pointer& pointer) {
    std::vector<std::string> names;
    for (Json::json_pointer at(pointer.text()); !at.empty(); at.pop_back()) {
        const Json::json_pointer parent = at.parent_pointer();
        if (!world.contains(at) || !world.at(parent).is_array()) {
            names.push_back(to_words(at.back()));
            continue;
        }
        const Json& item = world.at(at);
        const auto name = item.find(item.contains("id") ? "id" : "verb");
        const bool named = name != item.end() && name->is_string();
        names.push_back(named ? name->get<std::string>() : fmt::format("row {}", std::stoul(at.back()) + 1));
    }
    return names.empty() ? "the world" : fmt::format("{}", fmt::join(names.rbegin(), names.rend(), " › "));
}

} // namespace dramaturg
