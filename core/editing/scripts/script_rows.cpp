#include "core/editing/scripts/script_rows.h"

#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <utility>

namespace dramaturg {
namespace {

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\r\n") == std::string_view::npos; }

bool binds_looser_than_and(std::string_view text) {
    const Parsed parsed = parse_expression(std::string(text) + "\n and true");
    return parsed && (parsed->form == Form::choice || parsed->word == "or");
}

bool ends_in_comment(std::string_view text) {
    Lexer lexer(text);
    std::uint32_t end = 0;
    for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
        end = token.span.end;
    }
    return text.find('#', std::max<std::size_t>(end, text.rfind('\n') + 1)) != std::string_view::npos;
}

} // namespace

ScriptRows::ScriptRows(std::string_view script, RowKind kind) : kind_(kind) {
    const Parsed parsed = kind == RowKind::statement ? parse_statements(script) : parse_expression(script);
    const bool is_conjunction = kind == RowKind::condition && parsed && parsed->form == Form::binary &&
                                parsed->word == "and" && script.find('#') == std::string_view::npos &&
                                parsed->span.start == parsed->parts[0].span.start;
    if (!is_conjunction && (!parsed || kind != RowKind::statement)) {
        is_blank(script) ? void(head_ = script) : append(std::string(script));
        return;
    }
    std::uint32_t end = 0;
    for (const Syntax& part : parsed->parts) {
        std::string_view gap = Span{end, part.span.start}.in(script);
        add_comment(gap);
        rows_.push_back({std::string(gap), std::string(part.span.in(script))});
        end = part.span.end;
    }
    std::string_view rest = script.substr(end);
    add_comment(rest);
    tail_ = rest;
    if (!rows_.empty()) {
        head_ = std::exchange(rows_[0].gap, kind == RowKind::statement ? "\n" : " and ");
    }
}

/// The comments in a gap become a row, so that they can be seen. `gap` is left as what follows them.
void ScriptRows::add_comment(std::string_view& gap) {
    if (const std::size_t start = gap.find('#'); start != std::string_view::npos) {
        const std::size_t end = std::min(gap.find('\n', gap.rfind('#')), gap.size());
        rows_.push_back({std::string(gap.substr(0, start)), std::string(gap.substr(start, end - start))});
        gap.remove_prefix(end);
    }
}

void ScriptRows::append(std::string text) {
    rows_.push_back({kind_ == RowKind::statement ? "\n" : " and ", std::move(text)});
}

void ScriptRows::remove(std::size_t row) { rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(row)); }

std::vector<Span> ScriptRows::spans() const {
    std::vector<Span> spans;
    join(&spans);
    return spans;
}

std::string ScriptRows::join(std::vector<Span>* spans) const {
    const auto filled = std::ranges::count_if(rows_, [](const Row& row) { return !is_blank(row.text); });
    std::string text = head_;
    const Row* before = nullptr;
    // Whatever follows a comment must be on another line.
    const auto go_on = [&](const std::string& more) {
        const bool is_in_comment = before != nullptr && ends_in_comment(before->text);
        text +=
            (is_in_comment && !is_blank(more) && more.find('\n') > more.find_first_not_of(" \t\r") ? "\n" : "") + more;
    };
    for (const Row& row : rows_) {
        const bool counts = !is_blank(row.text);
        const bool bracketed = counts && kind_ == RowKind::condition && filled > 1 && binds_looser_than_and(row.text);
        if (counts && before != nullptr) {
            go_on(row.gap);
        }
        text += bracketed ? "(" : "";
        const auto start = static_cast<std::uint32_t>(text.size());
        if (counts) {
            text += row.text;
            before = &row;
        }
        if (spans != nullptr) {
            spans->push_back({start, static_cast<std::uint32_t>(text.size())});
        }
        if (bracketed) {
            go_on(")");
        }
    }
    return text + tail_;
}

} // namespace dramaturg
