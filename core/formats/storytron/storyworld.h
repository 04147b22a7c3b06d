#pragma once

#include "core/world/file/json_reader.h"

#include <map>
#include <optional>
#include <set>

// A Storytron storyworld as its .stw file has it. Everything is named by its label, except roles and options, which
// are pools that are linked by position.
namespace dramaturg::stw {

/// The kinds of word. The first three are things.
enum class Kind : std::uint8_t {
    actor,
    prop,
    stage,
    verb,
    quantifier,
    actor_trait,
    prop_trait,
    stage_trait,
    mood,
    event
};

/// By Storytron's name for the type: "Actor", "PropTrait".
std::optional<Kind> kind_named(std::string_view type);

/// A node of a script.
struct Token {
    std::string label;
    /// A constant's value, or a parameter's position.
    std::string given = {};
    std::vector<Token> parts = {};
    std::string note = {};
    bool is_parameter = false;

    template <class Visit> void visit_all(const Visit& visit) const {
        visit(*this);
        for (const Token& part : parts) {
            part.visit_all(visit);
        }
    }
    [[nodiscard]] bool mentions(std::string_view wanted) const;
    /// "Blend(Mini, Score, 0.5)"
    [[nodiscard]] std::string written() const;
};

struct Trait {
    std::string label;
    Kind of = Kind::actor;
    std::string notes = {};
    bool is_text = false;
    bool visible = false;
};

struct Thing {
    std::string label;
    std::map<std::string, std::string, std::less<>> texts = {};
    std::map<std::string, double, std::less<>> numbers = {};
    /// The actors who do not know of it.
    std::set<std::string> strangers = {};
    /// For a stage: how much each actor is at home there.
    std::map<std::string, double> homeliness = {};
    /// For an actor: what they make of others, by kind, label and attribute.
    std::map<std::tuple<Kind, std::string, std::string>, double> views = {};

    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
};

struct CustomOperator {
    struct Parameter {
        std::string label;
        std::string type;
    };
    std::string label;
    std::string notes;
    std::vector<Parameter> parameters;
    Token body;
};

struct Option {
    struct Filling {
        Token acceptable;
        Token desirable;
    };
    std::size_t verb = 0;
    Token test;
    Token inclination;
    std::map<int, Filling> fillings;
};

struct Role {
    Token test;
    std::vector<Token> feelings;
    std::vector<std::size_t> options;

    [[nodiscard]] bool is_only_fates() const { return test.mentions("FatesRole"); }
    [[nodiscard]] bool admits_fate() const { return is_only_fates() || test.mentions("PermitFateToReact"); }
};

struct Socket {
    enum class Presence : std::uint8_t { required, absent, either };
    static constexpr int subject = 0;
    static constexpr int verb = 1;
    static constexpr int object = 2;

    int index = 0;
    Kind kind = Kind::actor;
    Presence presence = Presence::required;
    bool witnesses = true;
    bool visible = true;
    std::string notes;
    Token text;
    Token suffix;
};

struct Verb {
    enum class Witnesses : std::uint8_t { on_stage, everybody, chosen, subject_only, nobody };
    struct Link {
        std::size_t role = 0;
        std::string label;
    };

    std::string label;
    std::string category;
    std::string notes;
    std::string expression;
    Witnesses witnesses = Witnesses::on_stage;
    double prepare = 1;
    double execute = 1;
    double momentous = 0;
    bool hijackable = false;
    bool occupies_object = true;
    /// In the order of their indexes.
    std::vector<Socket> sockets;
    std::optional<Token> abort;
    std::vector<Token> consequences;
    std::vector<Link> roles;

    /// Null unless it has a socket of that kind there.
    [[nodiscard]] const Socket* socket(int index, Kind kind) const;
    [[nodiscard]] bool has_object() const { return socket(Socket::object, Kind::actor) != nullptr; }
    /// For its engine that is the first actor after the verb, wherever it stands. Null if there is none.
    [[nodiscard]] const Socket* direct_object() const;
    [[nodiscard]] bool is_private() const { return witnesses >= Witnesses::subject_only; }
    /// It leaves its subject's turn unused.
    [[nodiscard]] bool is_mental() const { return execute == 0 || (is_private() && execute <= 1); }
    /// For an alarm that rings when its object comes upon something: the socket of that. Otherwise null.
    [[nodiscard]] const Socket* awaited() const;
    [[nodiscard]] bool departs() const { return label == "depart for"; }
    [[nodiscard]] bool arrives() const { return label == "arrive at"; }
    [[nodiscard]] bool travels() const { return departs() || arrives(); }
};

struct Storyworld {
    std::string version;
    std::string copyright;
    double timeout = 0;
    std::vector<Trait> traits;
    /// Fate is the first actor, and the protagonist the second. Nowhere and nothing are not listed.
    std::array<std::vector<Thing>, 3> things;
    std::vector<CustomOperator> operators;
    std::vector<Option> options;
    std::vector<Role> roles;
    std::vector<Verb> verbs;

    [[nodiscard]] const std::vector<Thing>& all(Kind kind) const { return things.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] const Verb* find_verb(std::string_view label) const;
    /// Visits the root of every script that is ever run.
    void visit_scripts(const std::function<void(const Token&)>& visit) const;
};

inline constexpr std::array<std::string_view, 4> moods{"Disgusted_Aroused", "Sad_Happy", "Fearful_Angry",
                                                       "Tired_Energetic"};
inline constexpr std::array<std::string_view, 11> quantifiers{"extra tiny",   "tiny",   "very small",   "small",
                                                              "medium-small", "medium", "medium-large", "large",
                                                              "very large",   "huge",   "extra huge"};

Read<Storyworld> read_storyworld(std::string_view bytes);

} // namespace dramaturg::stw
