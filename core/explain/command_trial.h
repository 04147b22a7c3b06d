#pragma once

#include "core/engine/story.h"

namespace dramaturg {

/// What the engine makes of a typed command, and why.
struct CommandTrial {
    struct Attempt {
        /// The verb with its words.
        std::string label;
        bool passes = false;
        /// Why it was passed over, the script or test at fault, and where the world file has that.
        std::string reason = {};
        std::string test = {};
        Pointer pointer = {};
    };

    std::string verdict;
    /// In the order in which they are tried, up to the one that passes.
    std::vector<Attempt> attempts;
};

/// Plays a story on until it asks for the choice at place `number`, which it must not have passed. False if it never
/// does.
bool play_to_question(Story& story, std::uint32_t number);

// These are for a story that stands at a question.
CommandTrial try_command(const Story& story, const std::string& typed);
/// The commands that would do more than say something.
std::vector<std::string> suggest_commands(const Story& story);

} // namespace dramaturg
