#pragma once

#include "core/narration/beats.h"
#include "core/narration/phrases.h"
#include "core/state/telling.h"

namespace dramaturg::narration {

/// Words single beats from what the Historybook kept of their texts, with every person by name.
class Recital {
public:
    /// With `addresses_viewer`, what was worded for the player is used where there is any.
    Recital(const Viewer& viewer, const NameIndex& names, Phraser& phraser, bool addresses_viewer)
        : viewer_(viewer), world_(viewer.world()), history_(viewer.history()), names_(names), phraser_(phraser),
          addresses_viewer_(addresses_viewer) {}

    /// A deed, or an end of a journey, without its lines.
    [[nodiscard]] Tokens event(const Beat& beat) const;
    [[nodiscard]] Tokens line(std::uint32_t place) const;
    /// A line of dialogue in its quotation marks, and with `names_speaker` who says it.
    [[nodiscard]] Tokens speech(std::uint32_t place, bool names_speaker) const;
    /// How the viewer comes to know of an event that they did not see.
    [[nodiscard]] Tokens hearsay(Page page, Hearing::How how) const;
    [[nodiscard]] Tokens backstory(Page page) const;
    /// An arrival at the stage that the reader is on already, which need not be named.
    [[nodiscard]] Tokens entrance(const Beat& beat) const;

    /// The events whose substance an event's own text gives.
    [[nodiscard]] Few<Page, 2> retold_by(Page page) const;
    /// What a later event has where the text of the first, which it is merged with, names a thing.
    [[nodiscard]] ThingId named_at(Page first, std::uint32_t part, Page later) const;
    /// Whether a list can stand in place of the name at one part of an event's text.
    [[nodiscard]] bool can_be_said_of_several(Page page, std::uint32_t part) const;

private:
    /// What is to stand in place of one part of a text.
    struct Substitute {
        std::uint32_t part = 0;
        Tokens tokens;
    };

    /// `at` receives the place of the substitute's last token.
    [[nodiscard]] Tokens text_of(Page page, int depth = 0, const Substitute* substitute = nullptr,
                                 std::size_t* at = nullptr) const;
    [[nodiscard]] Tokens tokens_of(Page page, const KeptText& kept, int depth, const Substitute* substitute = nullptr,
                                   std::size_t* at = nullptr) const;
    /// Its verb's own words for it, with no full stop.
    [[nodiscard]] std::optional<Tokens> retold_form(Page page, int depth) const;
    [[nodiscard]] std::optional<Tokens> text_for_player(Page page) const;
    void add_part(Tokeniser& text, Page page, const Node& part, const Value& value, int depth) const;
    void add_retelling(Tokeniser& text, Page page, Page told, const Value& recorded, bool is_clause, int depth) const;
    [[nodiscard]] std::optional<Tokens> retold(Page page, int depth) const;
    [[nodiscard]] Tokens whole_speech(const Line& said) const;
    [[nodiscard]] Tokens merged(const Beat& beat) const;
    [[nodiscard]] Tokens with_outcome(Tokens tokens, Page page) const;
    [[nodiscard]] Tokens for_viewer(std::string_view text) const;

    const Viewer& viewer_;
    const World& world_;
    const Historybook& history_;
    const NameIndex& names_;
    Phraser& phraser_;
    bool addresses_viewer_;
};

} // namespace dramaturg::narration
