#pragma once

#include "core/formats/storytron/storyworld.h"

namespace dramaturg::stw {

/// "OriginalClout" gives "original_clout".
std::string id_for(std::string_view label);

/// Gives out ids, each once.
class Namer {
public:
    Namer() = default;
    explicit Namer(std::initializer_list<std::string_view> barred) : taken_(barred.begin(), barred.end()) {}

    /// An id that is taken gets `noun` after it, and then a number.
    std::string claim(const std::string& id, std::string_view noun = {});
    [[nodiscard]] bool is_taken(const std::string& id) const { return taken_.contains(id); }

private:
    std::set<std::string> taken_;
};

/// For sockets and parameters, which must keep clear of the names that scripts use.
Namer variable_namer();

/// Our type for a kind of word.
std::string_view type_for(Kind kind);

/// The id that everything in a storyworld gets, and what has to be known of the whole to translate a part.
class Glossary {
public:
    explicit Glossary(const Storyworld& storyworld);

    /// Empty if there is no such word.
    [[nodiscard]] std::string id(Kind kind, const std::string& label) const;
    /// The words of a kind that is neither a thing nor an event, in Storytron's order.
    [[nodiscard]] const std::vector<std::string>& ids(Kind kind) const {
        return listed_.at(static_cast<std::size_t>(kind));
    }
    [[nodiscard]] const std::string& id(const Trait& trait) const { return of_trait(trait).own; }
    [[nodiscard]] const std::string& weight_id(const Trait& trait) const { return of_trait(trait).weight; }
    [[nodiscard]] const std::string& accord_id(const Trait& trait) const { return of_trait(trait).accord; }
    [[nodiscard]] const std::string& id(const CustomOperator& custom) const {
        return rules_[&custom - world.operators.data()];
    }
    [[nodiscard]] std::string id(const Verb& verb) const { return id(Kind::verb, verb.label); }
    /// Empty if we have no socket for it: the subject, the verb, and where a traveller comes from.
    [[nodiscard]] const std::string& id(const Socket& socket) const { return sockets_.at(&socket); }
    /// The id that such a socket has in every verb, if any script asks an event for it; empty if no verb has one.
    [[nodiscard]] std::string past_id(int index, Kind kind) const;

    [[nodiscard]] const Trait* find_trait(std::string_view label) const;
    [[nodiscard]] const CustomOperator* find_operator(const std::string& label) const;

    /// Whether any script has this operator.
    [[nodiscard]] bool uses(const std::string& label) const { return used_.contains(label); }
    /// Whether some actor is ever inactive, some prop out of play or some stage closed.
    [[nodiscard]] bool may_be_unavailable(Kind kind) const { return unavailable_.contains(kind); }
    /// For the subject too.
    [[nodiscard]] bool may_hold_fate(const Verb& verb, int index) const { return fates_.contains({&verb, index}); }
    /// Whether it is the "OK" of the older formats, which stands for doing nothing.
    [[nodiscard]] bool is_nothing(const Verb& verb) const { return &verb == nothing_; }
    [[nodiscard]] const Verb& opening() const;

    const Storyworld& world;

private:
    struct TraitIds {
        std::string own;
        std::string weight;
        std::string accord;
    };
    [[nodiscard]] const TraitIds& of_trait(const Trait& trait) const { return traits_[&trait - world.traits.data()]; }
    void note_token(const Token& token);
    void add(Kind kind, const std::string& label, std::string id);
    void name_words();
    Namer name_past_sockets();
    void name_sockets();
    void find_fate();

    std::map<std::pair<Kind, std::string>, std::string> ids_;
    std::array<std::vector<std::string>, static_cast<std::size_t>(Kind::event)> listed_;
    std::vector<TraitIds> traits_;
    std::vector<std::string> rules_;
    std::map<std::string, const CustomOperator*> operators_;
    std::map<const Socket*, std::string> sockets_;
    std::map<std::pair<int, Kind>, std::string> past_sockets_;
    std::set<std::string> used_;
    std::set<Kind> unavailable_;
    std::set<std::pair<const Verb*, int>> fates_;
    const Verb* nothing_ = nullptr;
};

/// The index and the kind that "This4Prop" or "ChosenDirObject" names after its prefix.
std::optional<std::pair<int, Kind>> socket_named(std::string_view label, std::string_view prefix);

} // namespace dramaturg::stw
