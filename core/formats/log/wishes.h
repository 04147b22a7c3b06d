#pragma once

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
    };

    explicit Wishes(const Json& world);

    /// Two sockets have the same group if a pattern compares them, at any remove.
    [[nodiscard]] std::string group_of(const std::string& socket) const;
    void join(const std::string& one, const std::string& other);

    /// In casts.
    std::vector<Mention> mentions;
    /// After a dot, in a script.
    std::set<std::string> fields;
    std::set<std::string> verbs;
    /// What scripts write in quotes, and after an @.
    std::set<std::string> texts;
    std::set<std::string> references;
    /// The sockets that a pattern binds to one of its steps, or that the world says hold events.
    std::set<std::string> of_events;
    /// Where a pattern has a `within`; empty if none has.
    Pointer timed;

private:
    void read_pattern(const Json& pattern, const Pointer& pointer);
    void read_cast(const Json& step, const Pointer& own, const std::string& prefix, const std::set<Json>& earlier);
    void read_script(const Json& script, const std::string& prefix);

    std::map<std::string, std::string> groups_;
};

} // namespace dramaturg::logs
