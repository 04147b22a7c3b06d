#include "core/formats/storytron/remarks.h"

#include "core/syntax/names.h"
#include "core/world/file/world_file.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace dramaturg::stw {

void Remarks::add(const std::string& line) {
    if (!line.empty() && notes_.find(line) == std::string::npos) {
        notes_.append(notes_.empty() ? "" : "\n").append(line);
    }
}

void Remarks::add_to_do(const std::string& line) {
    (owner_ != nullptr ? owner_ : this)
        ->add(fmt::format("{} {}", to_do_mark, absl::StrReplaceAll(line, {{"\n", " "}})));
}

void Remarks::keep_notes_of(const Token& script, const std::string& place) {
    script.visit_all(
        [&](const Token& token) { add(token.note.empty() ? "" : fmt::format("On {}: {}", place, token.note)); });
}

void Remarks::note_trouble(const Token& script, const std::string& place, const std::string& cause) {
    add_to_do(fmt::format("{} was not translated, since {}. In Storytron it was {}.", capitalised(place), cause,
                          script.written()));
}

Term Remarks::value(Work& work, const Site& site, const Token& script, const std::string& place, const Term& neutral) {
    return attempt(script, place, neutral, [&] { return Translator(work, site).value(script); });
}

std::vector<std::string> Remarks::statements(Work& work, const Site& site, const std::vector<Token>& scripts,
                                             const std::string& place) {
    std::vector<std::string> lines;
    lines.reserve(scripts.size());
    for (const Token& script : scripts) {
        lines.push_back(
            attempt(script, place, std::string(), [&] { return Translator(work, site).statement(script); }));
    }
    std::erase(lines, "");
    return lines;
}

} // namespace dramaturg::stw
