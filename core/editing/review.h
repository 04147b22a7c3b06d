#pragma once

#include "core/editing/reaction_map.h"

namespace dramaturg {

/// A survey whose warnings also point out what is allowed but is probably not meant.
struct Review : Survey {
    std::shared_ptr<const Json> document;
    ReactionMap reactions;
    /// `world`, in the language in which the author is looking at its stories.
    std::shared_ptr<const World> told = nullptr;
    /// For the spelling checker.
    HashSet<std::string> own_words = {};
    std::size_t own_words_hash = 0;
    /// The places in `problems`, by their pointers.
    std::vector<std::size_t> by_pointer = {};

    /// With no id it is the world's own choice, and with an empty one the author's words.
    void tell_in(const std::optional<std::string>& translation);

    /// The gravest problem at a pointer, or with `inside` anywhere under it; null if there is none.
    [[nodiscard]] const Diagnostic* problem_at(const Pointer& pointer, bool inside) const;
    [[nodiscard]] std::vector<const Diagnostic*> problems_in(const Pointer& pointer) const;
};

Review review(std::shared_ptr<const Json> document, const std::optional<std::string>& told_in = std::nullopt);

} // namespace dramaturg
