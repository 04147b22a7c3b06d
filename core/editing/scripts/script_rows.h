#pragma once

#include "core/syntax/span.h"

#include <vector>

namespace dramaturg {

enum class RowKind : std::uint8_t { condition, statement, value };

/// A script as rows: its statements, or the conditions between its `and`s. What lies between the rows is kept, so
/// `text` gives back every byte until a row is changed. A script that cannot be parsed is one row.
class ScriptRows {
public:
    ScriptRows() = default;
    ScriptRows(std::string_view script, RowKind kind);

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

    void add_comment(std::string_view& gap);
    std::string join(std::vector<Span>* spans) const;

    RowKind kind_ = RowKind::value;
    std::string head_;
    std::vector<Row> rows_;
    std::string tail_;
};

} // namespace dramaturg
