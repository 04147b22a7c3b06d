#pragma once

#include "core/saving/coding.h"

// As much of a verb's texts as it takes to put an event's text together from the words that it kept, and to tell it.
namespace dramaturg::saving {

struct TextPart {
    enum class Kind : std::uint8_t { constant, socket, alternatives, field, capitalised_field, agreement, other };

    Kind kind = Kind::other;
    /// A constant, or the id of a field that is read of a socket.
    Value value = {};
    std::uint32_t socket = 0;
    std::vector<std::vector<TextPart>> alternatives = {};

    bool operator==(const TextPart& other) const;
};

struct WordingsOutline {
    bool varies = false;
    /// Each with the id of its line.
    std::vector<std::pair<std::string, std::vector<TextPart>>> all;

    friend bool operator==(const WordingsOutline&, const WordingsOutline&) = default;
};

/// The text, the plain text and the retold form.
using TextOutline = std::array<WordingsOutline, 3>;

/// `places` has where each of the verb's sockets is among an event's words; empty if that is its own place.
TextOutline outline_texts(const World& world, const Verb& verb, std::span<const std::uint32_t> places = {});

void write_outline(Encoder& out, const TextOutline& outline);
TextOutline read_outline(Decoder& in, std::size_t sockets);

/// Gives an edition these texts, as scripts of the world that can be read but not run.
void give_texts(World& world, Edition& edition, const TextOutline& outline);

} // namespace dramaturg::saving
