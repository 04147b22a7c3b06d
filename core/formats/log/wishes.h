#pragma once

#include "core/syntax/syntax.h"
#include "core/world/file/json_reader.h"
#include "core/world/pointer.h"

#include <map>
#include <set>

namespace dramaturg::logs {

/// What a world's patterns expect of a log. Sockets go by their plain keys.
class Wishes {
public:
    struct Mention {
        /// As the pattern spells it.
        std::string socket;
        Pointer pointer;
        /// In a cast: the name that it is bound to, after the pattern's id, and the verbs of the step.
        std::string name = {};
        std::vector<std::string> verbs = {};
    };

    explicit Wishes(const Json& world);

    /// Two sockets have the same group if a pattern compares them, at any remove.
    [[nodiscard]] std::string group_of(const std::string& socket) const;
    void join(const std::string& one, const std::string& other);

    /// In casts.
    std::vector<Mention> mentions;
    /// After a step's id and a dot, in a `where`; and those of them that are compared with a number.
    std::vector<Mention> readings;
    std::vector<Mention> numbered;
    /// After a dot, in a script.
    std::set<std::string> fields;
    std::set<std::string> verbs;
    /// What scripts write in quotes, and after an @.
    std::set<std::string> texts;
    std::set<std::string> references;
    /// The texts that are compared with a thing's `.name`.
    std::set<std::string> names;
    /// The sockets that a pattern binds to one of its steps, or that the world says hold events.
    std::set<std::string> of_events;
    /// Where a pattern has a `within`; empty if none has.
    Pointer timed;

private:
    void read_pattern(const Json& pattern, const Pointer& pointer);
    void read_cast(const Json& step, const Pointer& own, const std::string& prefix, const std::set<Json>& earlier);
    void read_script(const Syntax& script, const std::string& prefix);
    void read_where(const Syntax& script, const Pointer& pointer, const std::set<Json>& steps);

    std::map<std::string, std::string> groups_;
};

} // namespace dramaturg::logs
