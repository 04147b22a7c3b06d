#pragma once

#include "core/editing/edit.h"

// A scheme's tree or a verb's behaviour in a document, and the changes to its shape.
namespace dramaturg {

/// One line of a tree as it is edited.
struct TreeLine {
    /// A `heading` starts what an `if` does otherwise, and an `end` closes a list of steps.
    enum class Kind : std::uint8_t { step, heading, end };

    Kind kind = Kind::step;
    /// Of the step, or of the list.
    Pointer pointer;
    int depth = 0;
};

std::vector<TreeLine> list_tree(const Json& document, const Pointer& scheme);

/// The place of a step's kind among the choices for `kind`.
std::size_t kind_of_step(const Json& step);

/// These give an empty edit if it cannot be done. Otherwise its last operation inserts or sets the step.
Edit add_step(const Json& document, const Pointer& list, std::size_t kind);
/// Keys that the new kind has no use for are dropped, but never steps.
Edit change_step(const Json& document, const Pointer& pointer, std::size_t kind);
/// Puts a step inside a new one.
Edit wrap_step(const Json& document, const Pointer& pointer, std::size_t kind);
/// Moves a step to the end of the one before it, or to just after the one that it is in.
Edit indent_step(const Json& document, const Pointer& pointer);
Edit outdent_step(const Json& document, const Pointer& pointer);

/// The `with` of an option, a step or a past event that is given another verb or scheme. It keeps what still has a
/// socket.
Json refill(const Json& document, const Pointer& pointer, const std::string& verb);

} // namespace dramaturg
