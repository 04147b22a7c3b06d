#include "core/world/file/step_label.h"

#include "core/syntax/names.h"
#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <absl/strings/ascii.h>
#include <map>

namespace dramaturg {
namespace {

/// The script at a pointer, on one line and between some words; nothing if there is none.
std::string phrase(const Json& written, std::string_view before, const Pointer& pointer, std::string_view after = "") {
    const std::optional<Source> source = script_in(value_at(written, pointer), "");
    if (!source) {
        return "";
    }
    std::string line = absl::StrReplaceAll(source->text, {{"\n", " "}});
    absl::RemoveExtraAsciiWhitespace(&line);
    return fmt::format("{}{}{}", before, line, after);
}

/// Its object or else another filling, if that is named outright.
std::string object_of(const Json& written) {
    if (const Json& object = value_at(written, "/with/object"); !object.is_null()) {
        return object == "subject" ? "" : phrase(written, " ", "/with/object");
    }
    for (const auto& filling : value_at(written, "/with").items()) {
        if (filling.key() != "subject" && text_in(value_at(written, "/with"), filling.key()).starts_with('@')) {
            return phrase(written, " ", Pointer("/with") / filling.key());
        }
    }
    return "";
}

std::string deed_label(const Json& written) {
    const std::string done = to_words(text_in(written, "verb"));
    const std::string deed =
        phrase(written, "", "/with/subject", ": ") + (done.empty() ? "no verb yet" : done) + object_of(written);
    return capitalised(absl::StrReplaceAll(deed, {{"@", ""}}));
}

} // namespace

std::string step_label(const Json& written) {
    if (std::string name = text_in(written, "name"); !name.empty()) {
        return name;
    }
    const std::string each = text_in(written, "each");
    const std::map<std::string, std::string> labels{
        {"sequence", "In order"},
        {"selector", "The first of these that works"},
        {"random", "One of these that works, at random"},
        {"all", "All of these, side by side"},
        {"any", "Side by side, until one succeeds"},
        {"repeat", "Repeat" + phrase(written, " ", "/times", " times") + phrase(written, " until ", "/until")},
        {"for_each", "For " + (each.empty() ? "each" : each) + phrase(written, " in ", "/in")},
        {"if", "If" + phrase(written, " ", "/when")},
        {"check", written.contains("when") ? phrase(written, "Check that ", "/when") : "Succeed"},
        {"wait", "Wait" + phrase(written, " ", "/minutes", " minutes") + phrase(written, " until ", "/until") +
                     phrase(written, ", at most ", "/within", " minutes")}};
    const auto found = labels.find(text_in(written, "kind"));
    return found != labels.end() ? found->second : deed_label(written);
}

} // namespace dramaturg
