#pragma once

#include "core/narration/tokens.h"

namespace dramaturg::narration {

/// Decides how each person and prop is called, one passage after another.
class References {
public:
    /// `addressed` is the actor, if any, who is "you".
    References(const World& world, ThingId addressed)
        : world_(&world), addressed_(addressed), is_introduced_(world.things.size()) {}

    void start_paragraph() { before_.clear(); }
    /// Puts pronouns and short names in place of the names that a passage can do without.
    void shorten(Tokens& tokens);
    /// For a passage that is to stay as it is.
    void note(const Tokens& tokens);

private:
    enum class Case : std::uint8_t { subject, object, possessive, reflexive };

    [[nodiscard]] std::string_view pronouns_of(ThingId actor) const;
    [[nodiscard]] bool is_rival(ThingId actor, ThingId other) const;
    [[nodiscard]] bool is_clear(const Tokens& tokens, std::size_t place, Case form) const;
    [[nodiscard]] std::optional<Case> case_at(const Tokens& tokens, std::size_t place) const;
    [[nodiscard]] std::string pronoun(ThingId actor, Case form) const;
    /// Tells whether it did.
    bool use_pronoun(Tokens& tokens, std::size_t place, Case form) const;
    void address(Tokens& tokens) const;
    void introduce(Token& token);

    const World* world_;
    ThingId addressed_;
    /// The people in the passage before, if that is in the same paragraph.
    Things before_;
    std::vector<bool> is_introduced_;
};

} // namespace dramaturg::narration
