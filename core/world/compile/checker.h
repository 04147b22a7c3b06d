#pragma once

#include "core/syntax/parser.h"
#include "core/world/compile/draft.h"

namespace dramaturg {

struct Variable {
    std::string name;
    Type type;
    /// Where the file defines it, if outside the script.
    Pointer pointer = {};
};

/// Which names a script can use, beside those that work everywhere.
struct Setting {
    /// The hash of the definition that the script's random draws belong to.
    std::uint64_t asker = 0;
    /// Gives `subject`, the sockets, `involved` and `here`.
    VerbId verb = {};
    /// Gives `subject` and bars the sockets.
    bool only_subject = false;
    /// Gives `this` and `witnesses`.
    bool performed = false;
    /// Gives `reactor`, `hearsay` and `telling`.
    bool reacting = false;
    /// Gives `chosen`: the sockets of an option's verb, or only the subject for the choice to do nothing.
    const std::vector<Socket>* chosen = nullptr;
    std::optional<Type> candidate = std::nullopt;
    std::vector<Variable> variables = {};
    /// For an audience: with no verb any name may be a socket, and with one an unknown name is a missing socket.
    bool audience = false;
    /// For a pattern written for somebody else's log, whose events may have any socket.
    bool foreign_events = false;
    /// For a shared role on its own, in which any unknown name may be a socket.
    bool any_socket = false;
    /// How many events of the backstory have happened.
    Page backstory = std::numeric_limits<Page>::max();
    /// For what fills a socket of a scheme's step: allows `claim`.
    bool may_claim = false;
    /// For a translation's template: those of its language.
    const Plurals* plurals = nullptr;
    /// For the statements of a route: allows `intercept`, and at a stop `detour` and `block` too.
    enum class Routing : std::uint8_t { no, at_stop, on_landing } routing = Routing::no;
};

/// Checks parsed text and adds it to the world's scripts. If it has errors they are reported, and the id is empty.
/// `purpose` tells its random draws from those of the definition's other scripts.
ScriptId compile_script(Draft& draft, Source source, const Parsed& parsed, const Setting& setting,
                        std::string_view purpose, std::optional<Type> wanted = std::nullopt);

// These compile the script at a key of a definition. The id is also empty if there is none.
ScriptId compile_expression(Draft& draft, const Definition& definition, std::string_view key, const Setting& setting,
                            Type wanted);
ScriptId compile_statements(Draft& draft, const Definition& definition, std::string_view key, const Setting& setting);

bool is_built_in_name(std::string_view name);
/// The bare names that a script can use.
std::vector<Variable> names_in(const World& world, const Setting& setting);
std::vector<std::string_view> built_in_type_ids();

inline bool is_negative_literal(const Node& node) {
    return node.constant.number() < 0 || (node.op == Op::negative && node.operands[0].constant.number() > 0);
}
inline constexpr std::string_view negative_time = "A number of minutes cannot be negative.";

} // namespace dramaturg
