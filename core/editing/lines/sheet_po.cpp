// The one library for this format, libgettextpo, is under the GPL, and so cannot be in one program with Graphviz.
#include "core/editing/lines/sheet_files.h"

#include "core/formats/importing/encodings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <fmt/core.h>

#include <absl/strings/match.h>
#include <map>

namespace dramaturg {
namespace {

std::string po_text(const std::string& text) {
    return '"' +
           absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\r", "\\r"}, {"\t", "\\t"}}) +
           '"';
}

std::string po_comment(const std::string& text) {
    return text.empty() ? "" : "#. " + absl::StrReplaceAll(text, {{"\n", " "}, {"\r", " "}}) + "\n";
}

class PoReader {
public:
    Read<TranslationSheet> read(std::string_view text) {
        const std::vector<std::string> lines =
            absl::StrSplit(absl::StrReplaceAll(std::string(text), {{"\r\n", "\n"}, {"\r", "\n"}}), '\n');
        for (const std::string& line : lines) {
            ++number_;
            if (const std::string cause = take(absl::StripAsciiWhitespace(line)); !cause.empty()) {
                return tl::unexpected(Unreadable{fmt::format("Line {} {}.", number_, cause)});
            }
        }
        if (!parts_.empty() && !parts_.contains("msgstr") && !parts_.contains("| msgid")) {
            return tl::unexpected(
                Unreadable{fmt::format("The entry at line {} has no “msgstr”. Was the file cut off?", start_)});
        }
        finish_entry();
        if (start_ == 0) {
            return tl::unexpected(Unreadable{"This has no entries."});
        }
        return std::move(sheet_);
    }

private:
    /// Gives what is wrong with it, if anything.
    std::string take(absl::string_view line) {
        const bool is_previous = absl::ConsumePrefix(&line, "#|");
        line = absl::StripLeadingAsciiWhitespace(line);
        if (parts_.contains("msgstr") && (is_previous || (!line.empty() && line[0] != '"'))) {
            finish_entry();
        }
        if (line.empty() || line[0] == '#') {
            is_fuzzy_ = (is_fuzzy_ && !absl::StartsWith(line, "#~")) ||
                        (absl::StartsWith(line, "#,") && absl::StrContains(line, "fuzzy"));
            return "";
        }
        const std::size_t quote = std::min(line.find('"'), line.size());
        const std::string key(absl::StripAsciiWhitespace(line.substr(0, quote)));
        if (key == "msgid_plural" || key.starts_with("msgstr[")) {
            return "has a plural form. Write those in the text, as {plural(n, 'one', 'more')}";
        }
        if (!key.empty() && key != "msgctxt" && key != "msgid" && key != "msgstr") {
            return "is not part of a PO file";
        }
        std::string words;
        if (line.size() < quote + 2 || line.back() != '"' ||
            !absl::CUnescape(line.substr(quote + 1, line.size() - quote - 2), &words)) {
            return "has a text with a quotation mark missing, or a “\\” that stands for nothing";
        }
        if (absl::StrContains(line, '\\') && !is_utf8(words)) {
            return "has a “\\” with a number that is no letter in UTF-8. Write the letter itself";
        }
        last_ = key.empty() ? last_ : (is_previous ? "| " : "") + key;
        if (last_.empty() || (!key.empty() && parts_.contains(last_))) {
            return "comes where a “msgstr” should";
        }
        start_ = key == "msgstr" || start_ == 0 ? number_ : start_;
        parts_[last_] += words;
        return "";
    }

    void finish_entry() {
        if (parts_["msgctxt"].empty() && parts_["msgid"].empty()) {
            for (absl::string_view field : absl::StrSplit(parts_["msgstr"], '\n')) {
                sheet_.language = absl::ConsumePrefix(&field, "Language:")
                                      ? std::string(absl::StripAsciiWhitespace(field))
                                      : sheet_.language;
            }
        } else {
            const std::string previous = parts_["| msgid"].empty() ? "?" : parts_["| msgid"];
            sheet_.rows.push_back(
                {parts_["msgctxt"], parts_["msgid"], parts_["msgstr"], is_fuzzy_ ? previous : "", "", "", "", start_});
        }
        parts_.clear();
        last_.clear();
        is_fuzzy_ = false;
    }

    TranslationSheet sheet_;
    /// The entry so far, by its keywords.
    std::map<std::string, std::string> parts_;
    std::string last_;
    bool is_fuzzy_ = false;
    std::size_t number_ = 0;
    std::size_t start_ = 0;
};

} // namespace

std::string write_sheet_po(const TranslationSheet& sheet, const std::string& title) {
    std::string text = "msgid \"\"\nmsgstr \"\"\n";
    for (const std::string& field :
         {"Project-Id-Version: " + absl::StrReplaceAll(title, {{"\n", " "}}), "Language: " + sheet.language,
          std::string("MIME-Version: 1.0"), std::string("Content-Type: text/plain; charset=UTF-8"),
          std::string("Content-Transfer-Encoding: 8bit")}) {
        text += po_text(field + "\n") + "\n";
    }
    for (const TranslationRow& row : sheet.rows) {
        text += "\n" + po_comment(row.context) + po_comment(row.speaker.empty() ? "" : "Said by " + row.speaker + ".") +
                po_comment(row.problem);
        text += row.previous.empty() ? "" : fmt::format("#, fuzzy\n#| msgid {}\n", po_text(row.previous));
        text += fmt::format("msgctxt {}\nmsgid {}\nmsgstr {}\n", po_text(row.id), po_text(row.source),
                            po_text(row.translation));
    }
    return text;
}

Read<TranslationSheet> read_sheet_po(std::string_view text) { return PoReader().read(text); }

std::string legacy_charset_of_po(std::string_view bytes) {
    constexpr std::string_view key = "charset=";
    const std::size_t field = bytes.find("\"Content-Type:");
    if (field == std::string_view::npos || bytes.starts_with("\xEF\xBB\xBF")) {
        return "";
    }
    const std::string_view line = bytes.substr(field, bytes.find_first_of("\r\n", field) - field);
    const std::size_t start = line.find(key);
    const std::string_view rest = start == std::string_view::npos ? "" : line.substr(start + key.size());
    const std::string name(rest.substr(0, rest.find_first_of("\\\"; ")));
    // A template has "CHARSET", and gettext's tools write "ASCII" until there is a translation.
    const std::string small = absl::AsciiStrToLower(name);
    return small.starts_with("utf") || small == "charset" || small.ends_with("ascii") ? "" : name;
}

} // namespace dramaturg
