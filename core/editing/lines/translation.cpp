#include "core/editing/lines/translation.h"

#include "core/syntax/names.h"
#include "core/world/file/line_ids.h"
#include "core/world/language.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <set>

namespace dramaturg {
namespace {

using LineState = Rendering::State;
using Entries = HashMap<std::string, std::vector<Pointer>>;

std::string trimmed_text(const std::string& text) { return std::string(absl::StripAsciiWhitespace(text)); }

std::string entry_text(const Json& document, const Pointer& entry, std::string_view key) {
    return text_in(value_at(document, entry), key);
}

bool goes_by_words(std::string_view id) {
    return id.starts_with("say/") || id.starts_with("joined/") || id.starts_with("text/");
}

/// From 0 to 1: the share of their words that two texts have in common.
double likeness(const std::string& one, const std::string& other) {
    const std::set<std::string> mine = absl::StrSplit(one, absl::ByAnyChar(" .,;:!?\n"), absl::SkipEmpty());
    const std::set<std::string> theirs = absl::StrSplit(other, absl::ByAnyChar(" .,;:!?\n"), absl::SkipEmpty());
    const auto shared = std::ranges::count_if(mine, [&](const std::string& word) { return theirs.contains(word); });
    return 2.0 * static_cast<double>(shared) /
           static_cast<double>(std::max<std::size_t>(mine.size() + theirs.size(), 1));
}

/// A line that goes by its words has a new id once it is reworded. It is known by being like one that has gone.
void find_reworded(const Json& document, std::span<const WorldLine> lines, Entries& entries,
                   const HashSet<std::string>& ids) {
    constexpr std::size_t most_looked_for = 200;
    std::vector<std::pair<std::string, std::string>> gone;
    for (const auto& [id, own] : entries) {
        if (goes_by_words(id) && !ids.contains(id)) {
            gone.emplace_back(id, entry_text(document, own[0], "source"));
        }
    }
    std::ranges::sort(gone);
    for (const auto& [id, source] : gone | std::views::take(most_looked_for)) {
        std::pair<double, const WorldLine*> best(0.5, nullptr);
        for (const WorldLine& line : lines) {
            const double like = goes_by_words(line.id) && !entries.contains(line.id) ? likeness(line.words, source) : 0;
            best = like > best.first ? std::pair(like, &line) : best;
        }
        if (best.second != nullptr) {
            std::vector<Pointer> own = std::move(entries[id]);
            entries.erase(id);
            entries[best.second->id] = std::move(own);
        }
    }
}

Rendering render(const Json& document, const WorldLine& line, std::vector<Pointer> entries,
                 const std::map<Pointer, std::string>& problems) {
    Rendering rendering{entries.empty() ? LineState::missing : LineState::fresh, std::move(entries)};
    for (const Pointer& entry : rendering.entries) {
        const std::string source = entry_text(document, entry, "source");
        if (const auto problem = problems.find(entry); problem != problems.end()) {
            rendering.state = LineState::wrong;
            rendering.problem = problem->second;
        } else if (rendering.state == LineState::fresh && !source.empty() &&
                   trimmed_text(source) != trimmed_text(line.words)) {
            rendering.state = LineState::stale;
        }
    }
    rendering.state = rendering.entries.empty() && !line.is_translated ? LineState::unwanted : rendering.state;
    return rendering;
}

TranslationRow row_of(const Json& document, const Pointer& entry, TranslationRow row) {
    const std::string source = entry_text(document, entry, "source");
    row.translation = entry_text(document, entry, "translation");
    row.previous = trimmed_text(source) != trimmed_text(row.source) ? source : "";
    return row;
}

/// A row that has a new id, and the source of a line or none, is a further wording of that line or of a neighbour.
std::string line_of_row(const TranslationRow& row, const std::map<std::string, std::string>& words) {
    std::string id(base_of_line_id(row.id));
    const std::string start = id.substr(0, id.rfind('/') + 1);
    if (words.contains(id) || goes_by_words(id) || std::ranges::count(id, '/') < 2) {
        return id;
    }
    for (auto next = words.lower_bound(start); next != words.end() && next->first.starts_with(start); ++next) {
        if (row.source.empty() || trimmed_text(row.source) == trimmed_text(next->second)) {
            return next->first;
        }
    }
    return id;
}

} // namespace

std::string TranslationState::summary() const {
    const std::size_t done = count(LineState::fresh) + count(LineState::stale) + count(LineState::wrong);
    std::string text = fmt::format("{} of {} lines are translated", done, done + count(LineState::missing));
    const char* joint = ": ";
    for (const auto& [number, words] : {std::pair(count(LineState::missing), "missing"),
                                        {count(LineState::stale), "stale"},
                                        {count(LineState::wrong), "with a problem"},
                                        {unused.size(), "no longer in the world"}}) {
        text += number == 0 ? "" : fmt::format("{}{} {}", std::exchange(joint, ", "), number, words);
    }
    return text + ".";
}

Pointer find_translation(const Json& document, const std::string& id) {
    const std::vector<Json>& all = list_in(document, "translations");
    const auto found = std::ranges::find(all, id, [](const Json& one) { return text_in(one, "id"); });
    return found == all.end() || id.empty() ? Pointer()
                                            : Pointer("/translations") / static_cast<std::size_t>(found - all.begin());
}

TranslationState check_translation(const Json& document, std::span<const WorldLine> lines, const std::string& id,
                                   std::span<const Diagnostic> problems) {
    const Pointer translation = find_translation(document, id);
    Entries entries;
    const Pointer list = translation.empty() ? Pointer("/translations/none") : translation / "lines";
    for (const auto& [place, value] : entries_in(value_at(document, list), list)) {
        if (!trimmed_text(text_in(*value, "translation")).empty()) {
            entries[std::string(base_of_line_id(text_in(*value, "id")))].push_back(place.pointer);
        }
    }
    std::map<Pointer, std::string> messages;
    for (const Diagnostic& problem : problems) {
        messages.try_emplace(problem.pointer.outer(4), problem.full_message());
    }
    HashSet<std::string> ids;
    std::ranges::for_each(lines, [&](const WorldLine& line) { ids.insert(line.id); });
    find_reworded(document, lines, entries, ids);
    TranslationState state;
    for (const auto& [line, own] : entries) {
        state.unused.insert(state.unused.end(), own.begin(), ids.contains(line) ? own.begin() : own.end());
    }
    std::ranges::sort(state.unused, comes_before);
    for (const WorldLine& line : lines) {
        const auto own = entries.find(line.id);
        state.renderings.push_back(
            render(document, line, own != entries.end() ? own->second : std::vector<Pointer>(), messages));
        state.counts.at(static_cast<std::size_t>(state.renderings.back().state)) += ids.erase(line.id);
    }
    return state;
}

TranslationSheet sheet_of(const Json& document, const std::string& id, std::span<const Diagnostic> problems) {
    const std::vector<WorldLine> lines = list_lines(document);
    const TranslationState state = check_translation(document, lines, id, problems);
    TranslationSheet sheet{id == "und" ? "" : id, {}};
    HashSet<std::string> listed;
    for (const WorldLine& line : lines) {
        const Rendering& rendering = state.renderings[static_cast<std::size_t>(&line - lines.data())];
        if (rendering.state == LineState::unwanted || !listed.insert(line.id).second) {
            continue;
        }
        TranslationRow row{
            line.id,      line.words,       "", "", line.place + (line.advice.empty() ? "" : ". " + line.advice),
            line.speaker, rendering.problem};
        sheet.rows.insert(sheet.rows.end(), rendering.entries.empty() ? 1 : 0, row);
        for (std::size_t place = 0; place < rendering.entries.size(); ++place) {
            row.id = place == 0 ? line.id : fmt::format("{}+{}", line.id, place + 1);
            sheet.rows.push_back(row_of(document, rendering.entries[place], row));
        }
    }
    for (const Pointer& entry : state.unused) {
        sheet.rows.push_back(row_of(document, entry,
                                    {entry_text(document, entry, "id"), entry_text(document, entry, "source"), "", "",
                                     "No longer in the world."}));
    }
    return sheet;
}

std::optional<std::string> translation_id(std::string_view code) {
    std::string id = language_tag(trimmed_text(std::string(code)));
    const std::size_t letters = std::min(id.find('-'), id.size());
    const bool is_code =
        (letters == 2 || letters == 3) && std::ranges::all_of(id.substr(0, letters), absl::ascii_islower);
    std::ranges::replace(id, '-', '_');
    return is_code && is_id(id) ? std::optional(id) : std::nullopt;
}

Edit keep_translation(const Json& document, const std::string& id, const TranslationSheet& sheet) {
    std::map<std::string, std::string> words;
    std::map<std::string, std::size_t> order;
    for (WorldLine& line : list_lines(document)) {
        order.try_emplace(line.id, order.size());
        words.try_emplace(line.id, std::move(line.words));
    }
    const Pointer translation = find_translation(document, id);
    std::map<std::string, std::vector<Json>> kept;
    for (const Json& entry :
         translation.empty() ? std::vector<Json>() : list_in(value_at(document, translation), "lines")) {
        kept[std::string(base_of_line_id(text_in(entry, "id")))].push_back(entry);
    }
    std::map<std::string, std::vector<Json>> given;
    for (const TranslationRow& row : sheet.rows) {
        const std::string line = line_of_row(row, words);
        const auto has_it = [&](const Json& entry) { return text_in(entry, "translation") == row.translation; };
        if (trimmed_text(row.translation).empty() || std::ranges::any_of(given[line], has_it)) {
            continue;
        }
        const bool is_revised = kept.contains(line) && std::ranges::none_of(kept[line], has_it);
        const std::string source = row.source.empty() && words.contains(line) ? words[line] : row.source;
        const bool is_same = words.contains(line) && trimmed_text(source) == trimmed_text(words[line]);
        given[line].push_back({{"id", given[line].empty() ? line : fmt::format("{}+{}", line, given[line].size() + 1)},
                               {"source", !row.previous.empty() && !is_revised ? row.previous
                                          : is_same                            ? words[line]
                                                                               : source},
                               {"translation", row.translation}});
    }
    std::erase_if(given, [](const auto& one) { return one.second.empty(); });
    given.merge(kept);
    std::multimap<std::size_t, const std::vector<Json>*> in_order;
    std::ranges::for_each(given, [&](const auto& one) {
        in_order.emplace(order.contains(one.first) ? order[one.first] : order.size(), &one.second);
    });
    Json lines = Json::array();
    for (const std::vector<Json>* wordings : in_order | std::views::values) {
        std::ranges::copy(*wordings, std::back_inserter(lines));
    }
    if (translation.empty()) {
        return {{Operation::Kind::insert,
                 Pointer("/translations") / list_in(document, "translations").size(),
                 {{"id", id}, {"lines", std::move(lines)}}}};
    }
    return {{Operation::Kind::set, translation / "lines", std::move(lines)}};
}

Edit translate_line(const Json& document, const std::string& id, const WorldLine& line, const std::string& words,
                    Pointer& entry) {
    const Pointer translation = find_translation(document, id);
    if (translation.empty()) {
        return {};
    }
    const Json whole{{"id", line.id}, {"source", line.words}, {"translation", words}};
    if (!entry.empty()) {
        return {{Operation::Kind::set, entry, whole}};
    }
    const std::vector<Json>& lines = list_in(value_at(document, translation), "lines");
    const auto blank = std::ranges::find(lines, line.id, [](const Json& one) { return text_in(one, "id"); });
    entry = translation / "lines" / static_cast<std::size_t>(blank - lines.begin());
    return {{blank == lines.end() ? Operation::Kind::insert : Operation::Kind::set, entry, whole}};
}

} // namespace dramaturg
