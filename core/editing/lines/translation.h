#pragma once

#include "core/editing/edit.h"
#include "core/editing/lines/lines.h"
#include "core/world/diagnostic.h"

// How a translation stands to the lines of its world.
namespace dramaturg {

/// One wording of a line, as a translator's file has it.
struct TranslationRow {
    std::string id;
    std::string source;
    std::string translation;
    /// If it is stale: the words that were translated.
    std::string previous = {};
    std::string context = {};
    std::string speaker = {};
    std::string problem = {};
    /// In the file, from 1.
    std::size_t number = 0;
};

struct TranslationSheet {
    /// The code of its language as it is given; it may be empty.
    std::string language;
    std::vector<TranslationRow> rows;
};

/// What a translation has for one line.
struct Rendering {
    enum class State : std::uint8_t { missing, stale, wrong, fresh, unwanted };

    State state = State::missing;
    /// The pointers of its wordings.
    std::vector<Pointer> entries = {};
    std::string problem = {};
};

struct TranslationState {
    /// One for each line.
    std::vector<Rendering> renderings;
    /// The entries whose lines have gone.
    std::vector<Pointer> unused;
    /// How many different lines are in each state.
    std::array<std::size_t, 5> counts = {};

    [[nodiscard]] std::size_t count(Rendering::State state) const { return counts.at(static_cast<std::size_t>(state)); }
    /// "412 of 420 lines are translated: 8 missing, 3 stale."
    [[nodiscard]] std::string summary() const;
};

/// Empty if the world keeps none with that id.
Pointer find_translation(const Json& document, const std::string& id);

/// `problems` are those of a world that was compiled with the translation.
TranslationState check_translation(const Json& document, std::span<const WorldLine> lines, const std::string& id,
                                   std::span<const Diagnostic> problems);

/// Every line for a translator, with what the translation has so far. Without an id it is blank.
TranslationSheet sheet_of(const Json& document, const std::string& id, std::span<const Diagnostic> problems);

/// The id for a language's code; nothing unless it looks like one.
std::optional<std::string> translation_id(std::string_view code);

/// Has the world keep a sheet's rows. Lines that the sheet leaves blank keep what they have.
Edit keep_translation(const Json& document, const std::string& id, const TranslationSheet& sheet);

/// Gives the first wording of a line in a translation, and makes it fresh. `entry` is where that is, or is then put.
Edit translate_line(const Json& document, const std::string& id, const WorldLine& line, const std::string& words,
                    Pointer& entry);

} // namespace dramaturg
