#pragma once

#include "core/syntax/syntax.h"

#include <vector>

namespace dramaturg {

/// The first row of a `filter` is a list, and the others are conditions on its items.
enum class RowKind : std::uint8_t { condition, statement, value, reason, filter };

/// A script as rows: its statements, the conditions between its `and`s, or the terms of its sum, each with its sign.
/// What lies between the rows is kept, so `text` gives back every byte until a row is changed. A script that cannot be
/// parsed is one row.
class ScriptRows {
public:
    ScriptRows() = default;
    /// `everything` is the list that a filter with a blank first row picks from.
    ScriptRows(std::string_view script, RowKind kind, std::string everything = "");

    /// What a filter's conditions call an item.
    [[nodiscard]] const std::string& item() const { return item_; }

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    const std::string& operator[](std::size_t row) const { return rows_[row].text; }

    void set(std::size_t row, std::string text) { rows_[row].text = std::move(text); }
    void append(std::string text);
    void remove(std::size_t row);

    /// Blank rows are left out, and a condition with an `or` gets brackets if it needs them.
    [[nodiscard]] std::string text() const { return join(nullptr); }
    /// Where each row stands in `text`.
    [[nodiscard]] std::vector<Span> spans() const;

private:
    struct Row {
        /// What stands between it and the row before.
        std::string gap;
        std::string text;
    };

    void split_sum(std::string_view script, const Syntax& sum);
    void split_filter(std::string_view script, const Syntax* whole);
    void add_comment(std::string_view& gap);
    std::string join(std::vector<Span>* spans) const;
    std::string join_sum(std::vector<Span>* spans) const;
    std::string join_filter(std::vector<Span>* spans) const;

    RowKind kind_ = RowKind::value;
    std::string head_;
    std::vector<Row> rows_;
    std::string tail_;
    std::string item_ = "one";
    std::string everything_;
};

/// Whether two statements hand a prop to somebody, and so are one row.
bool is_handing_over(std::string_view script, const Syntax& first, const Syntax& second);

} // namespace dramaturg
