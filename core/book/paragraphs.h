#pragma once

#include "core/narration/narrator.h"
#include "core/prose/reading.h"

namespace dramaturg::book {

struct Paragraph {
    enum class Kind : std::uint8_t { prose, choice, closing };

    Kind kind = Kind::prose;
    std::string text;
    bool starts_scene = false;
    /// Who speaks in it, or else the first person whom it names; never the reader.
    ThingId face = {};

    friend bool operator==(const Paragraph&, const Paragraph&) = default;
};

/// Sets passages as new paragraphs. The echo of a typed command is a choice.
void add_paragraphs(std::vector<Paragraph>& paragraphs, const World& world,
                    std::span<const narration::ToldPassage> passages);

/// The same for an adventure, whose lines stand as they were said.
void add_transcript(std::vector<Paragraph>& paragraphs, const World& world, const Historybook& history,
                    std::span<const Passage> passages);

} // namespace dramaturg::book
