#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

/// Checks that all that one pattern names exists.
class PatternCheck {
public:
    // A world of nothing but patterns is meant for somebody else's log, whose verbs it cannot know.
    explicit PatternCheck(Draft& draft)
        : draft_(draft), setting_{.foreign_events = draft.verbs.empty() && draft.things.empty()} {}

    void run(const Definition& pattern) {
        if (pattern.json("events").empty()) {
            draft_.error(pattern.pointer(), "A pattern needs at least one step in “events”.");
        }
        for (const Definition& step : pattern.children("events")) {
            const Named named = step.named();
            check_event(step);
            if (is_bound(named.id) && steps_.find(named.id) == nullptr) {
                draft_.error(step.pointer("id"),
                             fmt::format("“{}” is a name in a cast, so it cannot also be a step.", named.id));
            }
            draft_.claim(steps_, named, steps_.entries.size());
            setting_.variables.push_back({named.id, {Sort::event}, named.pointer});
            compile_expression(draft_, step, "where", setting_, {Sort::flag});
        }
        for (const Definition& exclusion : pattern.children("unless")) {
            check_exclusion(exclusion);
        }
    }

private:
    [[nodiscard]] bool is_bound(std::string_view name) const {
        return std::ranges::find(setting_.variables, name, &Variable::name) != setting_.variables.end();
    }

    /// The verbs that an event of this step could have.
    std::vector<const Verb*> possible_verbs(const Definition& step) {
        std::vector<const Verb*> verbs;
        for (const Mention& mention : step.mentions("verb")) {
            if (const VerbId id = draft_.find(mention, {Sort::verb}).verb()) {
                verbs.push_back(&draft_.world.verbs[id]);
            }
        }
        for (const Mention& tag : step.mentions("tag")) {
            if (std::ranges::none_of(draft_.world.verbs, [&](const Verb& verb) { return verb.has_tag(tag.text); })) {
                draft_.warn(tag.pointer, fmt::format("No verb has the tag “{}”.", tag.text),
                            draft_.suggest(tag.text,
                                           draft_.world.verbs | std::views::transform(&Verb::tags) | std::views::join));
            }
        }
        if (!step.has("verb")) {
            std::ranges::transform(draft_.world.verbs, std::back_inserter(verbs),
                                   [](const Verb& verb) { return &verb; });
        }
        return verbs;
    }

    Type socket_type(const Mention& socket, const std::vector<const Verb*>& verbs) {
        std::optional<Type> type;
        std::vector<std::string_view> sockets;
        for (const Verb* verb : verbs) {
            std::ranges::transform(verb->sockets, std::back_inserter(sockets), &Socket::id);
            if (const auto place = verb->place_of(socket.text)) {
                draft_.note(verb->sockets[*place].pointer, socket);
                type = common_type(type.value_or(Type{Sort::none}), verb->sockets[*place].type).value_or(Type());
            }
        }
        if (!type && !verbs.empty()) {
            draft_.error(socket, fmt::format("No verb of this step has a socket called “{}”.", socket.text),
                         draft_.suggest(socket.text, sockets));
        }
        return type.value_or(Type());
    }

    void check_event(const Definition& step) {
        const std::vector<const Verb*> verbs =
            setting_.foreign_events ? std::vector<const Verb*>() : possible_verbs(step);
        for (const auto& [socket, json] : step.entries("cast")) {
            const Type type = socket_type(socket, verbs);
            if (json->is_string() && !is_bound(json->get<std::string>())) {
                setting_.variables.push_back({json->get<std::string>(), type});
            }
        }
        for (const char* const key : {"triggered_by", "caused_by"}) {
            for (const Mention& earlier : step.mentions(key)) {
                draft_.find(steps_, earlier, "earlier step");
            }
        }
    }

    std::optional<std::size_t> step_at(const Definition& exclusion, std::string_view key) {
        const std::vector<Mention> mentions = exclusion.mentions(key);
        const std::size_t* place = mentions.empty() ? nullptr : draft_.find(steps_, mentions[0], "step");
        return place != nullptr ? std::optional(*place) : std::nullopt;
    }

    void check_exclusion(const Definition& exclusion) {
        const std::vector<Variable> bound = setting_.variables;
        for (const auto& [socket, json] : exclusion.entries("cast")) {
            const std::string name = json->is_string() ? json->get<std::string>() : "";
            const auto where = exclusion.script("where");
            if (!name.empty() && !is_bound(name) && (!where || where->text.find(name) == std::string::npos)) {
                draft_.error(socket.pointer, fmt::format("No step of this pattern binds the name “{}”.", name),
                             draft_.suggest(name, bound | std::views::transform(&Variable::name)));
            }
        }
        check_event(exclusion);
        compile_expression(draft_, exclusion, "where", setting_, {Sort::flag});
        setting_.variables = bound;
        const auto after = step_at(exclusion, "after");
        const auto before = step_at(exclusion, "before");
        if (after && before && *after >= *before) {
            draft_.error(exclusion.pointer("before"), "The step in “before” must come later than the step in “after”.");
        }
    }

    Draft& draft_;
    Setting setting_;
    Directory<std::size_t> steps_;
};

} // namespace

void check_patterns(Draft& draft) {
    Directory<bool> ids;
    for (const Definition& pattern : draft.file.children("patterns")) {
        draft.claim(ids, pattern.named(), true);
        PatternCheck(draft).run(pattern);
    }
}

} // namespace dramaturg
