#include "core/editing/scripts/script_rows.h"

#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"
#include "core/syntax/rewriting.h"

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

bool is_bare_sum(const Syntax& syntax) {
    return syntax.form == Form::binary && (syntax.word == "+" || syntax.word == "-") &&
           syntax.span.start == syntax.parts[0].span.start && syntax.span.end == syntax.parts[1].span.end;
}

} // namespace

bool is_handing_over(std::string_view script, const Syntax& first, const Syntax& second) {
    const auto sets = [](const Syntax& statement, std::string_view field) {
        return statement.form == Form::assign && statement.word == "=" && statement.parts[0].form == Form::field &&
               statement.parts[0].word == field;
    };
    return sets(first, "owner") && sets(second, "carried") && second.parts[1].span.in(script) == "true" &&
           spelling(script, first.parts[0].parts[0]) == spelling(script, second.parts[0].parts[0]) &&
           Span{first.span.end, second.span.start}.in(script).find('#') == std::string_view::npos;
}

ScriptRows::ScriptRows(std::string_view script, RowKind kind, std::string everything)
    : kind_(kind), everything_(std::move(everything)) {
    const Parsed parsed = kind == RowKind::statement ? parse_statements(script) : parse_expression(script);
    const bool has_comment = script.find('#') != std::string_view::npos;
    if (kind == RowKind::filter) {
        split_filter(script, parsed && !has_comment ? &*parsed : nullptr);
        return;
    }
    if (kind == RowKind::reason && parsed && !has_comment) {
        head_ = script.substr(0, parsed->span.start);
        tail_ = script.substr(parsed->span.end);
        split_sum(script, *parsed);
        return;
    }
    const bool is_conjunction = kind == RowKind::condition && parsed && parsed->form == Form::binary &&
                                parsed->word == "and" && !has_comment &&
                                parsed->span.start == parsed->parts[0].span.start;
    if (!is_conjunction && (!parsed || kind != RowKind::statement)) {
        is_blank(script) ? void(head_ = script) : append(std::string(script));
        return;
    }
    std::uint32_t end = 0;
    for (const Syntax& part : parsed->parts) {
        if (&part != parsed->parts.data() && is_handing_over(script, *(&part - 1), part)) {
            rows_.back().text += Span{std::exchange(end, part.span.end), part.span.end}.in(script);
            continue;
        }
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

void ScriptRows::split_sum(std::string_view script, const Syntax& sum) {
    if (!is_bare_sum(sum)) {
        append(std::string(sum.span.in(script)));
        return;
    }
    split_sum(script, sum.parts[0]);
    rows_.push_back({std::string(Span{sum.parts[0].span.end, sum.parts[1].span.start}.in(script)),
                     (sum.word == "-" ? "-" : "") + std::string(sum.parts[1].span.in(script))});
}

void ScriptRows::split_filter(std::string_view script, const Syntax* whole) {
    const bool selects = whole != nullptr && whole->form == Form::call && whole->word == "select" &&
                         whole->parts.size() == 1 && whole->parts[0].form == Form::each &&
                         whole->parts[0].parts.size() == 2 && whole->parts[0].parts[1].word == "where";
    if (!selects) {
        append(std::string(script));
        return;
    }
    const Syntax& each = whole->parts[0];
    item_ = each.word;
    append(std::string(each.parts[0].span.in(script)));
    std::ranges::move(ScriptRows(each.parts[1].parts[0].span.in(script), RowKind::condition).rows_,
                      std::back_inserter(rows_));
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
    rows_.push_back({kind_ == RowKind::statement ? "\n" : kind_ == RowKind::reason ? " + " : " and ", std::move(text)});
}

void ScriptRows::remove(std::size_t row) { rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(row)); }

std::vector<Span> ScriptRows::spans() const {
    std::vector<Span> spans;
    join(&spans);
    return spans;
}

/// A row's own minus becomes the sign before it.
std::string ScriptRows::join_sum(std::vector<Span>* spans) const {
    const auto filled = std::ranges::count_if(rows_, [](const Row& row) { return !is_blank(row.text); });
    std::string text;
    for (const Row& row : rows_) {
        const bool is_later = !text.empty() && !is_blank(row.text);
        const bool is_bracketed = filled > 1 && binds_looser_than_and(row.text);
        const std::size_t sign = is_later && row.text.starts_with('-') ? 1 : 0;
        if (std::string gap = row.gap; is_later) {
            text += gap.replace(gap.find_first_of("+-"), 1, sign > 0 ? "-" : "+");
        }
        text += is_bracketed ? "(" : "";
        const auto start = static_cast<std::uint32_t>(head_.size() + text.size() - sign);
        text += is_blank(row.text) ? "" : row.text.substr(sign);
        if (spans != nullptr) {
            spans->push_back({start, static_cast<std::uint32_t>(head_.size() + text.size())});
        }
        text += filled > 1 && ends_in_comment(row.text) ? "\n" : "";
        text += is_bracketed ? ")" : "";
    }
    return head_ + text + tail_;
}

std::string ScriptRows::join_filter(std::vector<Span>* spans) const {
    ScriptRows conditions("", RowKind::condition);
    conditions.rows_.assign(rows_.begin() + 1, rows_.end());
    std::vector<Span> own;
    std::string where = conditions.join(&own);
    where += ends_in_comment(where) ? "\n" : "";
    const std::string& list = is_blank(rows_[0].text) && !where.empty() ? everything_ : rows_[0].text;
    const std::string before = where.empty() ? "" : "select(" + item_ + " in ";
    const std::string start = before + list + (where.empty() ? "" : ends_in_comment(list) ? "\nwhere " : " where ");
    if (spans != nullptr) {
        const auto offset = static_cast<std::uint32_t>(start.size());
        spans->push_back(
            {static_cast<std::uint32_t>(before.size()), static_cast<std::uint32_t>(before.size() + list.size())});
        std::ranges::transform(own, std::back_inserter(*spans),
                               [&](Span span) { return Span{span.start + offset, span.end + offset}; });
    }
    return where.empty() ? start : start + where + ")";
}

std::string ScriptRows::join(std::vector<Span>* spans) const {
    if (kind_ == RowKind::reason || kind_ == RowKind::filter) {
        return kind_ == RowKind::reason ? join_sum(spans) : join_filter(spans);
    }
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
