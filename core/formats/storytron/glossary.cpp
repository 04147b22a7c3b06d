#include "core/formats/storytron/glossary.h"

#include "core/formats/storytron/stock.h"
#include "core/syntax/names.h"
#include "core/world/compile/checker.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <charconv>

namespace dramaturg::stw {
namespace {

/// What a socket is called if its notes do not say.
std::string noun_for(Kind kind) {
    static constexpr std::array nouns{"person",  "prop",    "place",  "deed", "amount",
                                      "quality", "feature", "aspect", "mood", "event"};
    return nouns.at(static_cast<std::size_t>(kind));
}

/// Notes of a few words make a good name.
std::string name_in_notes(const Socket& socket) {
    constexpr std::size_t longest = 20;
    std::string id = socket.notes.empty() ? "" : id_for(socket.notes);
    id.erase(0, id.starts_with("the_") ? 4 : 0);
    return id.size() > 2 && id.size() <= longest && is_id(id) && !id.starts_with('_') ? id : "";
}

} // namespace

std::string id_for(std::string_view label) {
    const std::string plain = absl::StrReplaceAll(std::string(label), {{"'", ""}, {"’", ""}});
    std::string spaced;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const bool after_small = at > 0 && absl::ascii_islower(plain[at - 1]);
        const bool starts_word = at > 0 && absl::ascii_isalnum(plain[at - 1]) && absl::ascii_islower(plain[at + 1]);
        spaced.append(absl::ascii_isupper(plain[at]) && (after_small || starts_word) ? " " : "").push_back(plain[at]);
    }
    std::string id = to_id(spaced);
    id.erase(id.find_last_not_of('_') + 1);
    return id.empty() ? "unnamed" : id;
}

std::string Namer::claim(const std::string& id, std::string_view noun) {
    const auto is_free = [&](const std::string& tried) { return !is_reserved(tried) && !taken_.contains(tried); };
    const std::string stem = is_free(id) || noun.empty() ? id : fmt::format("{}_{}", id, noun);
    std::string claimed = stem;
    for (std::size_t number = 2; !is_free(claimed); ++number) {
        claimed = fmt::format("{}_{}", stem, number);
    }
    return *taken_.insert(claimed).first;
}

Namer variable_namer() {
    return Namer{"subject", "object",   "destination", "page",      "minute",  "verb",       "stage",
                 "outcome", "cause",    "text",        "witnesses", "path",    "claimed_by", "now",
                 "day",     "phase",    "protagonist", "actors",    "props",   "stages",     "history",
                 "here",    "involved", "this",        "reactor",   "hearsay", "telling",    "candidate",
                 "chosen",  "world",    "reader",      "name",      "value",   "importance"};
}

std::string_view type_for(Kind kind) {
    static constexpr auto types = std::to_array<std::string_view>(
        {"actor", "prop", "stage", "verb", "quantifier", "trait", "trait", "trait", "trait", "event"});
    return types.at(static_cast<std::size_t>(kind));
}

std::optional<std::pair<int, Kind>> socket_named(std::string_view label, std::string_view prefix) {
    if (!label.starts_with(prefix)) {
        return std::nullopt;
    }
    label.remove_prefix(prefix.size());
    if (label == "Subject" || label == "DirObject") {
        return std::pair(label == "Subject" ? Socket::subject : Socket::object, Kind::actor);
    }
    int number = 0;
    const char* const end = std::to_address(label.end());
    const std::optional<Kind> kind =
        kind_named({std::from_chars(std::to_address(label.begin()), end, number).ptr, end});
    return kind && number > Socket::object ? std::optional(std::pair(number - 1, *kind)) : std::nullopt;
}

Glossary::Glossary(const Storyworld& storyworld) : world(storyworld), nothing_(world.find_verb("OK")) {
    if (nothing_ != nullptr && (world.version > "0.937" || !nothing_->roles.empty() ||
                                !nothing_->consequences.empty() || nothing_ == &opening())) {
        nothing_ = nullptr;
    }
    world.visit_scripts(
        [this](const Token& root) { root.visit_all([this](const Token& token) { note_token(token); }); });
    for (const auto& [kind, field, setter] : {std::tuple(Kind::actor, "active", "SetActive"),
                                              {Kind::prop, "inPlay", "SetInPlay"},
                                              {Kind::stage, "doorOpen", "SetDoorOpen"}}) {
        if (uses(setter) || std::ranges::any_of(world.all(kind),
                                                [key = field](const Thing& thing) { return !thing.flag(key, true); })) {
            unavailable_.insert(kind);
        }
    }
    name_words();
    name_sockets();
    find_fate();
}

void Glossary::note_token(const Token& token) {
    if (used_.insert(token.label).second) {
        if (const auto socket = socket_named(token.label, "Past"); socket && socket->first > Socket::verb) {
            past_sockets_[*socket];
        }
    }
    nothing_ = token.label == "VerbConstant" && token.given == "OK" ? nullptr : nothing_;
}

void Glossary::add(Kind kind, const std::string& label, std::string id) {
    listed_.at(static_cast<std::size_t>(kind)).push_back(id);
    ids_[{kind, label}] = std::move(id);
}

void Glossary::name_words() {
    Namer names{"fate", "nowhere", "depart_for", "arrive_at"};
    Namer callables;
    for (const std::string& id : stock_ids()) {
        names.claim(id);
        callables.claim(id);
    }
    for (const std::string_view mood : moods) {
        add(Kind::mood, std::string(mood), names.claim(id_for(mood)));
    }
    for (const std::string_view quantifier : quantifiers) {
        add(Kind::quantifier, std::string(quantifier), names.claim(id_for(quantifier)));
    }
    for (const Kind kind : {Kind::actor, Kind::prop, Kind::stage}) {
        for (const Thing& thing : world.all(kind)) {
            add(kind, thing.label,
                &thing == world.all(Kind::actor).data() ? "fate" : names.claim(id_for(thing.label), type_for(kind)));
        }
    }
    for (const Verb& verb : world.verbs) {
        if (!is_nothing(verb)) {
            add(Kind::verb, verb.label, verb.travels() ? id_for(verb.label) : names.claim(id_for(verb.label), "verb"));
        }
    }
    const Namer fields{"stage", "active", "conscious", "occupied_until", "spying_on", "target_stage",
                       "stays", "owner",  "carried",   "in_play",        "open",      "name",
                       "x",     "y",      "priority",  "pronouns",       "they",      "them",
                       "their", "value",  "minute",    "verb",           "subject",   "object",
                       "cause"};
    for (const Trait& trait : world.traits) {
        const std::string own =
            names.claim(id_for(trait.label) + (fields.is_taken(id_for(trait.label)) ? "_trait" : ""), "trait");
        traits_.push_back({own, names.claim(own + "_weight"), names.claim(own + "_accord")});
        if (!trait.is_text) {
            add(static_cast<Kind>(static_cast<int>(Kind::actor_trait) + static_cast<int>(trait.of)), trait.label, own);
        }
    }
    for (const OpInfo& function : built_in_functions()) {
        callables.claim(std::string(function.name));
    }
    for (const CustomOperator& custom : world.operators) {
        const std::string id = id_for(custom.label);
        rules_.push_back(callables.claim(is_statement_word(id) || id == "passable" ? id + "_rule" : id, "rule"));
        operators_[custom.label] = &custom;
    }
}

/// Storytron asks an event for a socket by its position, and we by its id. So a position that any script asks about
/// has one id in all verbs, which no other socket may have.
Namer Glossary::name_past_sockets() {
    Namer shared = variable_namer();
    for (auto& [place, id] : past_sockets_) {
        std::map<std::string, int> votes;
        for (const Verb& verb : world.verbs) {
            if (const Socket* socket = verb.socket(place.first, place.second); socket != nullptr && !verb.travels()) {
                ++votes[name_in_notes(*socket)];
            }
        }
        const bool are_agreed = votes.size() - votes.count("") == 1;
        if (place.first == Socket::object && (place.second == Kind::actor || place.second == Kind::stage)) {
            id = place.second == Kind::actor ? "object" : "destination";
        } else if (!votes.empty()) {
            id = shared.claim(are_agreed && !votes.contains("")
                                  ? votes.rbegin()->first
                                  : fmt::format("{}_{}", noun_for(place.second), place.first + 1));
        }
    }
    return shared;
}

void Glossary::name_sockets() {
    const Namer shared = name_past_sockets();
    for (const Verb& verb : world.verbs) {
        Namer own = shared;
        for (const Socket& socket : verb.sockets) {
            std::string& id = sockets_[&socket];
            if (verb.travels() || socket.index <= Socket::verb) {
                id = socket.index == Socket::object && socket.kind == Kind::stage ? "destination" : "";
            } else if (socket.index == Socket::object && socket.kind == Kind::actor) {
                id = "object";
            } else if (id = past_id(socket.index, socket.kind); id.empty()) {
                const std::string noted = name_in_notes(socket);
                id = own.claim(noted.empty() || own.is_taken(noted) ? noun_for(socket.kind) : noted);
            }
        }
    }
}

void Glossary::find_fate() {
    for (const Verb& verb : world.verbs) {
        if (&verb == &opening() || verb.label.ends_with("Alarm") || verb.label == "penultimate verb") {
            fates_.insert({{&verb, Socket::subject}, {&verb, Socket::object}});
        }
    }
    for (const Role& role : world.roles) {
        for (const std::size_t place : role.options) {
            const Option& option = world.options[place];
            if (role.admits_fate()) {
                fates_.insert({&world.verbs[option.verb], Socket::subject});
            }
            for (const auto& [index, filling] : option.fillings) {
                if (filling.acceptable.label != "AllActorsWho") {
                    fates_.insert({&world.verbs[option.verb], index});
                }
            }
        }
    }
}

std::string Glossary::id(Kind kind, const std::string& label) const {
    if (const auto found = ids_.find({kind, label}); found != ids_.end()) {
        return found->second;
    }
    return kind == Kind::stage && absl::AsciiStrToLower(label) == "nowhere" ? "nowhere" : "";
}

std::string Glossary::past_id(int index, Kind kind) const {
    const auto found = past_sockets_.find({index, kind});
    return found == past_sockets_.end() ? "" : found->second;
}

const Trait* Glossary::find_trait(std::string_view label) const {
    const auto found = std::ranges::find(world.traits, label, &Trait::label);
    return found == world.traits.end() ? nullptr : &*found;
}

const CustomOperator* Glossary::find_operator(const std::string& label) const {
    const auto found = operators_.find(label);
    return found == operators_.end() ? nullptr : found->second;
}

const Verb& Glossary::opening() const {
    const Verb* named = world.find_verb("once upon a time");
    return named != nullptr ? *named : world.verbs[0];
}

} // namespace dramaturg::stw
