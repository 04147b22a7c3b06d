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
    /// On another stage, only the one who has been followed there is still in mind.
    void change_stage(ThingId followed) { followed_ = followed; }
    /// Puts pronouns and short names in place of the names that a passage can do without.
    void shorten(Tokens& tokens);
    /// For a passage that is to stay as it is.
    void note(const Tokens& tokens);

private:
    enum class Case : std::uint8_t { subject, object, possessive, reflexive };

    [[nodiscard]] std::string_view pronouns_of(ThingId actor) const;
    [[nodiscard]] bool is_rival(ThingId actor, ThingId other) const;
    [[nodiscard]] bool is_clear(const Tokens& tokens, std::size_t place, Case form) const;
    /// Nothing where only the name will do.
    [[nodiscard]] static std::optional<Case> case_at(const Tokens& tokens, std::size_t place);
    /// Nothing unless the word is one of the addressed actor's own pronouns.
    [[nodiscard]] std::optional<Case> case_of_pronoun(const Tokens& tokens, std::size_t place) const;
    [[nodiscard]] bool owns_pronouns(const Tokens& tokens) const;
    [[nodiscard]] std::string pronoun(ThingId actor, Case form) const;
    /// Tells whether it did.
    bool use_pronoun(Tokens& tokens, std::size_t place, Case form) const;
    void address(Tokens& tokens) const;
    void introduce(Token& token);

    const World* world_;
    ThingId addressed_;
    /// The people in the passage before, if that is in the same paragraph.
    Things before_;
    std::optional<ThingId> followed_;
    std::vector<bool> is_introduced_;
};

} // namespace dramaturg::narration
