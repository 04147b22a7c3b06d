#pragma once

#include "core/editing/typed_numbers.h"
#include "core/editing/values.h"
#include "core/world/kinds/catalogue.h"

namespace dramaturg {

/// What is known of how a text for a table is to be read. The rest is worked out from the text.
struct Notation {
    enum class Source : std::uint8_t {
        elsewhere,
        sheet,    ///< `Sheet::copy`
        keyboard, ///< one value, in which quotes and tabs are only themselves
    };

    Source source = Source::elsewhere;
    std::optional<bool> has_headings = {};
    std::optional<DecimalMark> mark = {};
};

/// Two ways to read a text, between which only the author can choose.
struct Doubt {
    struct Answer {
        std::string label;
        Notation notation;
    };

    std::string question;
    std::string detail;
    std::array<Answer, 2> answers;
};

/// Starting values as a table: the actors by their traits, one relation from each thing to each, or what each
/// actor makes of one trait of each thing.
class Sheet {
public:
    struct Cell {
        std::size_t row = 0;
        std::size_t column = 0;
    };

    Sheet() = default;
    /// `pointer` is "/actors" that of a relation, or that of a trait with "/beliefs" or "/confidence" after it.
    Sheet(const Json& document, const Pointer& pointer);

    std::vector<Listed> rows;
    std::vector<Listed> columns;

    [[nodiscard]] Pointer pointer(Cell cell) const;

    /// The cells from `first` to `last`, with tabs between, as spreadsheet programs take them.
    [[nodiscard]] std::string copy(const Json& document, Cell first, Cell last, bool with_headings) const;
    /// Pastes a block at `first`, or one value into every cell up to `last`. A block with headings goes where those
    /// say. If any cell does not fit, or there is a doubt, the error says so and nothing is pasted.
    [[nodiscard]] tl::expected<Edit, std::string> paste(const Json& document, Cell first, Cell last,
                                                        std::string_view text, const Notation& notation = {}) const;
    /// What must be asked before `paste` can succeed. An answer may leave another doubt.
    [[nodiscard]] std::optional<Doubt> doubt(const Json& document, Cell first, Cell last, std::string_view text,
                                             const Notation& notation = {}) const;

private:
    /// Between a row's pointer and a column's id.
    Pointer path_;
};

} // namespace dramaturg
