#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

/// Compiles one pattern, and checks that all that it names exists.
class PatternCheck {
public:
    // A world of nothing but patterns is meant for somebody else's log, whose verbs it cannot know.
    PatternCheck(Draft& draft, const Directory<PatternId>& earlier, bool with_conditions)
        : draft_(draft), earlier_(earlier), with_conditions_(with_conditions),
          setting_{.foreign_events = draft.is_for_log || (draft.verbs.empty() && draft.things.empty())} {}

    Pattern run(const Definition& definition) {
        static_cast<Named&>(pattern_) = definition.named();
        pattern_.within = definition.has("within") ? to_minutes(definition.number("within")) : never;
        for (const Definition& step : definition.children("events")) {
            pattern_.steps.push_back(compile_step(step));
        }
        if (std::ranges::all_of(pattern_.steps, &PatternStep::is_loose)) {
            draft_.error(definition.pointer(),
                         "A pattern needs at least one step that is neither optional nor “many”.");
        }
        for (const Definition& exclusion : definition.children("unless")) {
            pattern_.exclusions.push_back(compile_exclusion(exclusion));
        }
        for (const Variable& variable : setting_.variables) {
            pattern_.names.push_back({variable.name, variable.type, !variable.pointer.empty()});
        }
        return std::move(pattern_);
    }

private:
    [[nodiscard]] std::uint32_t place_of(std::string_view name) const {
        return static_cast<std::uint32_t>(std::ranges::find(setting_.variables, name, &Variable::name) -
                                          setting_.variables.begin());
    }
    [[nodiscard]] bool is_bound(std::string_view name) const { return place_of(name) < setting_.variables.size(); }

    /// What comes later cannot use the names from `first` on.
    void hide_names(std::size_t first) {
        std::ranges::for_each(setting_.variables | std::views::drop(first),
                              [](Variable& variable) { variable.name.clear(); });
    }

    PatternStep compile_step(const Definition& definition) {
        const Named named = definition.named();
        const std::size_t known = setting_.variables.size();
        PatternStep step;
        step.id = named.id;
        step.within = definition.has("within") ? to_minutes(definition.number("within")) : never;
        read_count(step, definition);
        step.pattern = inner_pattern(definition, step.is_loose);
        compile_test(step, definition, step.pattern);
        if (is_bound(named.id) && steps_.find(named.id) == nullptr) {
            draft_.error(definition.pointer("id"),
                         fmt::format("“{}” is a name in a cast, so it cannot also be a step.", named.id));
        }
        draft_.claim(steps_, named, pattern_.steps.size());
        step.name = static_cast<std::uint32_t>(setting_.variables.size());
        setting_.variables.push_back({named.id, {Sort::event}, named.pointer});
        compile_where(step, definition);
        if (step.is_loose) {
            hide_names(known);
        }
        return step;
    }

    void read_count(PatternStep& step, const Definition& definition) {
        for (const Definition& many : definition.children("many")) {
            step.is_many = true;
            step.least = static_cast<std::uint32_t>(to_minutes(many.number("min")));
            step.most = static_cast<std::uint32_t>(many.has("max") ? to_minutes(many.number("max")) : never);
            if (step.most < std::max(step.least, 1U)) {
                draft_.error(many.pointer("max"), "“max” must be at least 1, and at least “min”.");
            }
        }
        step.least = definition.flag("optional") ? 0 : step.least;
        step.is_loose = step.is_many || step.least == 0;
    }

    PatternId inner_pattern(const Definition& step, bool is_loose) {
        const std::vector<Mention> mentions = step.mentions("pattern");
        const PatternId* inner = mentions.empty() ? nullptr : draft_.find(earlier_, mentions[0], "earlier pattern");
        if (inner == nullptr) {
            return {};
        }
        const std::vector<PatternStep>& steps = draft_.world.patterns[*inner].steps;
        if (is_loose || step.has("verb") || step.has("tag")) {
            draft_.error(mentions[0],
                         "A step that is a pattern cannot also have a verb or a tag, or be optional or “many”.");
        } else if (!steps.empty() && steps.back().is_loose) {
            draft_.error(
                mentions[0],
                fmt::format("“{}” ends with a step that is optional or “many”, so there is no telling when it is over.",
                            mentions[0].text));
        }
        return *inner;
    }

    /// The verbs that an event of this step could have.
    std::vector<const Verb*> possible_verbs(const Definition& step) {
        std::vector<const Verb*> verbs;
        for (const Mention& mention : step.mentions("verb")) {
            if (const VerbId id = draft_.find_verb(mention)) {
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
            std::ranges::transform(draft_.world.verbs | std::views::take(draft_.world.first_scheme),
                                   std::back_inserter(verbs), [](const Verb& verb) { return &verb; });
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
        if (socket.text == "stage") {
            return {Sort::stage};
        }
        // Without a named verb the step only fits no event, and a stock pattern can be added to any world.
        if (!type && !verbs.empty() && (socket.text != "object" || verbs.size() < draft_.world.first_scheme)) {
            draft_.error(socket, fmt::format("No verb of this step has a socket called “{}”.", socket.text),
                         draft_.suggest(socket.text, sockets));
        }
        return type.value_or(Type());
    }

    Type inner_type(const Mention& name, const Pattern& inner) {
        const auto found = std::ranges::find(inner.names, name.text, &Pattern::Name::id);
        if (found == inner.names.end()) {
            draft_.error(name, fmt::format("“{}” has no name or step called “{}”.", inner.id, name.text),
                         draft_.suggest(name.text, inner.names | std::views::transform(&Pattern::Name::id)));
            return {};
        }
        if (const auto step = std::ranges::find(inner.steps, name.text, &PatternStep::id); step != inner.steps.end()) {
            draft_.note(step->pointer, name);
        }
        return found->type;
    }

    std::vector<std::size_t> earlier_steps(const Definition& definition, std::string_view key) {
        std::vector<std::size_t> places;
        for (const Mention& mention : definition.mentions(key)) {
            const std::size_t* place = draft_.find(steps_, mention, "earlier step");
            if (place != nullptr && pattern_.steps[*place].is_loose) {
                draft_.error(mention, fmt::format("“{}” is optional or “many”, so nothing else can depend on it.",
                                                  mention.text));
            } else if (place != nullptr) {
                places.push_back(*place);
            }
        }
        return places;
    }

    void compile_test(EventTest& test, const Definition& definition, PatternId inner) {
        test.pointer = definition.pointer();
        std::ranges::transform(definition.mentions("verb"), std::back_inserter(test.verbs), &Mention::text);
        std::ranges::transform(definition.mentions("tag"), std::back_inserter(test.tags), &Mention::text);
        const std::vector<const Verb*> verbs =
            setting_.foreign_events || inner ? std::vector<const Verb*>() : possible_verbs(definition);
        for (const auto& [socket, json] : definition.entries("cast")) {
            const Type type = inner ? inner_type(socket, draft_.world.patterns[inner]) : socket_type(socket, verbs);
            const std::string name = json->is_string() ? json->get<std::string>() : "?";
            test.cast.push_back({socket.text, place_of(name)});
            if (is_bound(name)) {
                draft_.note(setting_.variables[place_of(name)].pointer, {name, socket.pointer});
            } else {
                setting_.variables.push_back({name, type});
            }
        }
        test.triggered_by = earlier_steps(definition, "triggered_by");
        test.caused_by = earlier_steps(definition, "caused_by");
    }

    void compile_where(EventTest& test, const Definition& definition) {
        test.where =
            with_conditions_ ? compile_expression(draft_, definition, "where", setting_, {Sort::flag}) : ScriptId();
        if (test.where && draft_.world.scripts[test.where].sifts) {
            draft_.error(definition.pointer("where"),
                         "A pattern cannot use “matches”. Make the other pattern one of its steps.");
        }
        if (test.where && draft_.world.scripts[test.where].asks_game) {
            draft_.error(definition.pointer("where"),
                         "A pattern cannot use a rule that the game answers: it must find the same each time.");
        }
        if (test.where && draft_.world.scripts[test.where].draws) {
            draft_.error(definition.pointer("where"),
                         "A pattern cannot use random, chance or pick: it must find the same each time.");
        }
    }

    Exclusion compile_exclusion(const Definition& definition) {
        const std::size_t known = setting_.variables.size();
        const std::optional<Source> where = definition.script("where");
        for (const auto& [socket, json] : definition.entries("cast")) {
            const std::string name = json->is_string() ? json->get<std::string>() : "";
            if (!name.empty() && !is_bound(name) && (!where || where->text.find(name) == std::string::npos)) {
                draft_.error(socket.pointer, fmt::format("No step of this pattern binds the name “{}”.", name),
                             draft_.suggest(name, setting_.variables | std::views::transform(&Variable::name)));
            }
        }
        Exclusion exclusion;
        compile_test(exclusion, definition, {});
        compile_where(exclusion, definition);
        hide_names(known);
        const std::vector<std::size_t> after = earlier_steps(definition, "after");
        const std::vector<std::size_t> before = earlier_steps(definition, "before");
        if (!after.empty() && !before.empty()) {
            exclusion.after = after[0];
            exclusion.before = before[0];
            if (after[0] >= before[0]) {
                draft_.error(definition.pointer("before"),
                             "The step in “before” must come later than the step in “after”.");
            }
        }
        return exclusion;
    }

    Draft& draft_;
    const Directory<PatternId>& earlier_;
    bool with_conditions_;
    Setting setting_;
    Directory<std::size_t> steps_;
    Pattern pattern_;
};

} // namespace

void declare_patterns(Draft& draft) {
    const std::pair known(draft.problems.size(), draft.uses.size());
    for (const Definition& definition : draft.file.children("patterns")) {
        Pattern pattern = PatternCheck(draft, draft.pattern_ids, false).run(definition);
        draft.claim(draft.pattern_ids, definition.named(), draft.world.patterns.add(std::move(pattern)));
    }
    draft.problems.resize(known.first);
    draft.uses.resize(known.second);
}

void compile_patterns(Draft& draft) {
    Directory<PatternId> ids;
    for (PatternId id{0}; const Definition& definition : draft.file.children("patterns")) {
        draft.world.patterns[id] = PatternCheck(draft, ids, true).run(definition);
        draft.claim(ids, definition.named(), id);
        ++id.index;
    }
}

} // namespace dramaturg
