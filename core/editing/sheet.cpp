#include "core/editing/sheet.h"

#include "core/editing/pasting.h"
#include "core/editing/tabbed_text.h"

namespace dramaturg {

Sheet::Sheet(const Json& document, const Pointer& pointer) {
    const auto kind = [](const Json& definition, std::string_view key) {
        const std::string given = text_in(definition, key);
        return given.empty() ? "actor" : given;
    };
    if (pointer == "/actors") {
        rows = list_definitions(document, "actor");
        columns = list_definitions(document, "trait");
        std::erase_if(columns, [&](const Listed& trait) {
            const std::string of = kind(value_at(document, trait.pointer), "of");
            return of != "actor" && of != "thing";
        });
        path_ = "/traits";
    } else if (pointer.is_inside("/traits")) {
        const Json& trait = value_at(document, pointer.parent());
        rows = list_definitions(document, "actor");
        columns = list_definitions(document, kind(trait, "of"));
        path_ = Pointer() / pointer.last() / text_in(trait, "id");
    } else {
        const Json& relation = value_at(document, pointer);
        rows = list_definitions(document, kind(relation, "from"));
        columns = list_definitions(document, kind(relation, "to"));
        path_ = Pointer("/relations") / text_in(relation, "id");
    }
    for (std::vector<Listed>* side : {&rows, &columns}) {
        std::erase_if(*side, [](const Listed& one) { return one.pointer.empty() || one.id.empty(); });
    }
}

Pointer Sheet::pointer(Cell cell) const { return rows[cell.row].pointer.then(path_) / columns[cell.column].id; }

std::string Sheet::copy(const Json& document, Cell first, Cell last, bool with_headings) const {
    std::string text;
    for (std::size_t column = first.column; with_headings && column <= last.column; ++column) {
        text += '\t' + as_cell(columns[column].label, true) + (column == last.column ? "\n" : "");
    }
    for (std::size_t row = first.row; row <= last.row; ++row) {
        text += with_headings ? as_cell(rows[row].label, true) + '\t' : "";
        for (std::size_t column = first.column; column <= last.column; ++column) {
            const Pointer at = pointer({row, column});
            const Blank blank = blank_at(document, at);
            text += as_cell(text_at(document, at, blank), blank.control == Blank::Control::text) +
                    (column == last.column ? '\n' : '\t');
        }
    }
    return text;
}

tl::expected<Edit, std::string> Sheet::paste(const Json& document, Cell first, Cell last, std::string_view text,
                                             const Notation& notation) const {
    const Pasted pasted = read_pasted(document, *this, first, last, text, notation);
    if (!pasted) {
        return tl::unexpected(pasted.error().message);
    }
    // Each cell's edit is worked out after the one before, since two may share a parent or be a mutual pair.
    Json scratch = document;
    Edit edit;
    for (const auto& [at, blank, value] : *pasted) {
        const Json& old = given_at(document, at, blank);
        if (value != (old.is_null() ? blank.fallback : old)) {
            const Edit part = write_at(scratch, at, blank, value);
            apply_edit(scratch, part);
            edit.insert(edit.end(), part.begin(), part.end());
        }
    }
    return edit;
}

std::optional<Doubt> Sheet::doubt(const Json& document, Cell first, Cell last, std::string_view text,
                                  const Notation& notation) const {
    const Pasted pasted = read_pasted(document, *this, first, last, text, notation);
    return pasted ? std::nullopt : pasted.error().doubt;
}

} // namespace dramaturg
