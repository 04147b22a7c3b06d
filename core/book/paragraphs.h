#pragma once

#include "core/narration/narrator.h"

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

} // namespace dramaturg::book
