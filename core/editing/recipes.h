#pragma once

#include "core/editing/edit.h"

// Verbs that work as they stand, with all that they need, for an author to start from.
namespace dramaturg {

struct Recipe {
    std::string id;
    std::string name;
    std::string blurb;
};

const std::vector<Recipe>& recipes();

/// Adds one. Traits and relations that the world has by the same ids are shared, and what it has word for word is not
/// added again, so the edit may be empty.
Edit add_recipe(const Json& document, const std::string& id);

/// Adds them all, with four people and a stage if the world has no actors.
Edit add_social_kit(const Json& document);

} // namespace dramaturg
