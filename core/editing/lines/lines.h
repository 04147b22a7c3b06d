#pragma once

#include "core/syntax/script_texts.h"
#include "core/world/file/json_reader.h"
#include "core/world/pointer.h"

namespace dramaturg {

/// Some words that a reader can meet.
struct WorldLine {
    enum class Kind : std::uint8_t { wording, dialogue, phrase, choice, said, ending, text, name, typed, stock, page };
    /// How the words stand at the pointer: as a text, as a list with bars for its commas, in a script, or not at all.
    enum class Held : std::uint8_t { text, list, script, built_in };

    /// Words that stand in several scripts have the same in each.
    std::string id;
    Kind kind = Kind::text;
    std::string words;
    /// "Insult › dialogue › jibe".
    std::string place;
    Pointer pointer;
    /// What a translator needs to know of it.
    std::string advice = {};
    std::string speaker = {};
    Held held = Held::text;
    /// In a script: how, where and what is written for it.
    ScriptText::Kind written_as = ScriptText::Kind::plain;
    Span span = {};
    std::string written = {};
    /// Whether another line has the same id.
    bool is_repeated = false;
    /// False for a stock phrase that only English has a use for, in a world that is in English.
    bool is_translated = true;
    /// Whether it has been since it was listed.
    bool is_reworded = false;
};

/// In the order of the file, with the stock phrases last. The document may have errors.
std::vector<WorldLine> list_lines(const Json& document);

} // namespace dramaturg
