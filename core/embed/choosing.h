#pragma once

#include "core/embed/values.h"
#include "core/engine/story.h"

namespace dramaturg::embed {

/// Takes a player down through the menus of a question.
class Choosing {
public:
    /// Null if the story asks nothing.
    [[nodiscard]] Json question(const Story& story);
    /// Takes an entry of the menu, or any whole offer. Nothing if a further menu follows.
    std::optional<Decision> choose(const Story& story, std::string_view id);

private:
    void follow(const Story& story);

    std::shared_ptr<const Question> asked_;
    /// The offers that are left after the choices so far.
    std::vector<std::size_t> among_;
};

} // namespace dramaturg::embed
