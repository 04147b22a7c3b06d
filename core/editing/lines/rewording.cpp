#include "core/editing/lines/rewording.h"

#include "core/editing/prose_spans.h"
#include "core/editing/renaming.h"
#include "core/syntax/names.h"
#include "core/syntax/parser.h"
#include "core/world/file/line_ids.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace dramaturg {
namespace {

using Held = WorldLine::Held;

std::string script_at(const Json& document, const Pointer& pointer) {
    return script_in(value_at(document, pointer), pointer).value_or(Source()).text;
}

/// The id that a line has once `written` stands for it in a script.
std::string id_when_written(const WorldLine& line, const std::string& written) {
    if (line.written_as == ScriptText::Kind::plain) {
        return line.id.starts_with("text/") ? id_of_text(line.words) : line.id;
    }
    constexpr std::size_t digits = 8;
    const std::string_view end = std::string_view(line.id).substr(line.id.find('/') + 1);
    const bool is_named = end.size() != digits || end.find_first_not_of("0123456789abcdef") != std::string_view::npos;
    const bool is_said = line.written_as == ScriptText::Kind::said;
    const std::string script = (is_said ? "say " : "") + written;
    const Parsed parsed = is_said ? parse_statements(script) : parse_expression(script);
    const std::vector<ScriptText> texts = parsed && !is_named ? texts_in(script, *parsed) : std::vector<ScriptText>();
    return texts.empty() ? line.id : texts[0].id;
}

void carry_translations(const Json& document, const HashMap<std::string, std::string>& new_ids, Edit& edit) {
    const std::vector<Json>& translations = list_in(document, "translations");
    for (std::size_t place = 0; place < translations.size() && !new_ids.empty(); ++place) {
        const std::vector<Json>& lines = list_in(translations[place], "lines");
        for (std::size_t row = 0; row < lines.size(); ++row) {
            const std::string id = text_in(lines[row], "id");
            if (const auto found = new_ids.find(std::string(base_of_line_id(id))); found != new_ids.end()) {
                edit.push_back({Operation::Kind::set, Pointer("/translations") / place / "lines" / row / "id",
                                found->second + id.substr(found->first.size())});
            }
        }
    }
}

} // namespace

bool is_current(const Json& document, const WorldLine& line) {
    const Json& value = value_at(document, line.pointer);
    if (line.held != Held::script) {
        return value.is_string()
                   ? value == line.words
                   : line.pointer.parent() == "/stock_phrases" || value_at(document, line.pointer.parent()).is_object();
    }
    const std::string script = script_at(document, line.pointer);
    return line.span.end <= script.size() && line.span.in(script) == line.written;
}

Edit reword(const Json& document, std::span<const std::pair<WorldLine*, std::string>> changes) {
    Edit edit;
    std::map<Pointer, std::string> scripts;
    HashMap<std::string, std::string> new_ids;
    for (const auto& [line, words] : changes | std::views::reverse) {
        // Stored games may have typed a name as it was before the first of some keystrokes.
        if (line->pointer.ends_with("/name") && !std::exchange(line->is_reworded, true)) {
            std::ranges::move(remember_name(document, line->pointer.parent(), words), std::back_inserter(edit));
        }
        line->words = words;
        if (line->held == Held::script) {
            const auto [script, is_new] = scripts.try_emplace(line->pointer);
            script->second = is_new ? script_at(document, line->pointer) : script->second;
            line->written = as_script(line->written_as, words);
            script->second.replace(line->span.start, line->span.end - line->span.start, line->written);
            line->span.end = line->span.start + static_cast<std::uint32_t>(line->written.size());
        } else if (line->held != Held::built_in) {
            const std::vector<std::string> items = absl::StrSplit(words, '|', absl::SkipWhitespace());
            edit.push_back({Operation::Kind::set, line->pointer, line->held == Held::list ? Json(items) : Json(words)});
        }
        if (const std::string id = id_when_written(*line, line->written); id != line->id && !line->is_repeated) {
            new_ids[std::exchange(line->id, id)] = id;
        }
    }
    for (const auto& [pointer, script] : scripts) {
        const std::vector<std::string> rows = absl::StrSplit(script, '\n');
        edit.push_back(
            {Operation::Kind::set, pointer, value_at(document, pointer).is_array() ? Json(rows) : Json(script)});
    }
    carry_translations(document, new_ids, edit);
    return edit;
}

std::string replace_in_prose(std::string words, const std::string& from, const std::string& to) {
    const std::string capital = capitalised(from);
    if (from.empty() || (words.find(from) == std::string::npos && words.find(capital) == std::string::npos)) {
        return words;
    }
    const std::string other = capital == from ? to : capitalised(to);
    for (const std::vector<Span> spans = prose_in(words); const Span span : spans | std::views::reverse) {
        words.replace(span.start, span.end - span.start,
                      absl::StrReplaceAll(std::string(span.in(words)), {{from, to}, {capital, other}}));
    }
    return words;
}

} // namespace dramaturg
