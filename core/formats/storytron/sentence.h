#pragma once

#include "core/formats/storytron/storyworld.h"
#include "core/formats/storytron/term.h"

#include <span>

// Storytron words each socket by itself, and most authors left many of them as they came. This makes an English
// sentence of the pieces.
namespace dramaturg::stw {

/// A socket that is shown.
struct Phrase {
    const Socket* socket = nullptr;
    Term text;
    Term suffix;
};

/// "tell joke" gives "tells joke". What does not start with a plain verb stays as it is.
std::string third_person(const std::string& words);

/// A template.
std::string sentence_for(const Verb& verb, std::vector<Phrase> phrases);

} // namespace dramaturg::stw
