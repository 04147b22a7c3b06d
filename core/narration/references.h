#pragma once

#include "core/narration/tokens.h"

namespace dramaturg::narration {

/// Decides how each person and prop is called, one passage after another.
class References {
public:
    /// `addressed` is the actor, if any, who is "you".
    References(const World& world, const NameIndex& names, ThingId addressed)
        : world_(&world), names_(&names), addressed_(addressed), acquaintance_(world.things.size()) {}

    void start_paragraph() { note({}); }
    /// On another stage, only the one who has been followed there is still in mind.
    void change_stage(ThingId followed) { followed_ = followed; }
    /// Puts pronouns and short names in place of the names that a passage can do without.
    void shorten(Tokens& tokens);
    /// For a passage that is to stay as it is.
    void note(const Tokens& tokens);

private:
    enum class Acquaintance : std::uint8_t { none, named, introduced };

    [[nodiscard]] Stock pronouns_of(ThingId actor) const;
    [[nodiscard]] bool is_rival(ThingId actor, ThingId other) const;
    [[nodiscard]] bool is_clear(const Tokens& tokens, std::size_t place, Case form) const;
    /// Nothing where only the name will do.
    [[nodiscard]] static std::optional<Case> case_at(const Tokens& tokens, std::size_t place);
    /// Nothing unless the word is one of the addressed actor's own pronouns.
    [[nodiscard]] std::optional<Case> case_of_pronoun(const Tokens& tokens, std::size_t place) const;
    [[nodiscard]] bool owns_pronouns(const Tokens& tokens) const;
    [[nodiscard]] const std::string& pronoun(ThingId actor, Case form) const;
    /// Tells whether it did.
    bool use_pronoun(Tokens& tokens, std::size_t place, Case form) const;
    void address(Tokens& tokens) const;
    /// Puts in the short names and the introductions.
    void name(Tokens& tokens);
    void introduce(Tokens& tokens, std::size_t place);

    const World* world_;
    const NameIndex* names_;
    ThingId addressed_;
    /// The people in the passage before, if that is in the same paragraph.
    Things before_;
    /// Those of them who are more than spoken of there.
    Things present_;
    std::optional<ThingId> followed_;
    std::vector<Acquaintance> acquaintance_;
};

} // namespace dramaturg::narration
