#include "core/syntax/hash.h"
#include "core/world/compile/derivation.h"
#include "core/world/compile/options.h"
#include "core/world/compile/passes.h"
#include "core/world/compile/wordings.h"
#include "core/world/file/pointers.h"
#include "core/world/file/step_label.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

/// Compiles the tree of a scheme or a behaviour. Its scripts have `previous` in slot 0, and then the item of each loop
/// around them.
class TreeCheck {
public:
    TreeCheck(Draft& draft, VerbId id) : draft_(draft), id_(id), scheme_(draft.world.verbs[id]) {}

    void run(const Definition& definition, std::string_view key) {
        const Variable previous{scheme_.place_of("previous") ? "" : "previous", {Sort::event}};
        body(definition, key, {.asker = scheme_.hash, .verb = id_, .variables = {previous}}, 1);
    }

private:
    using Kind = SchemeStep::Kind;

    std::uint32_t open(std::uint32_t depth) {
        scheme_.height = std::max(scheme_.height, depth);
        scheme_.steps.emplace_back();
        return static_cast<std::uint32_t>(scheme_.steps.size() - 1);
    }

    std::vector<std::uint32_t> parts(const Definition& owner, std::string_view key, const Setting& setting,
                                     std::uint32_t depth) {
        std::vector<std::uint32_t> places;
        for (const Definition& part : owner.children(key)) {
            const std::uint32_t place = places.emplace_back(open(depth));
            const Json& written = value_at(owner.json(key), Pointer() / part.pointer().last());
            SchemeStep step = compile_step(part, written, setting, depth);
            step.label = step_label(written);
            scheme_.steps[place] = std::move(step);
        }
        return places;
    }

    /// The sequence that a list of steps stands for.
    std::uint32_t body(const Definition& owner, std::string_view key, const Setting& setting, std::uint32_t depth) {
        const std::uint32_t place = open(depth);
        std::vector<std::uint32_t> inside = parts(owner, key, setting, depth + 1);
        scheme_.steps[place].parts = std::move(inside);
        scheme_.steps[place].pointer = owner.pointer(key);
        return place;
    }

    SchemeStep compile_step(const Definition& definition, const Json& written, const Setting& setting,
                            std::uint32_t depth) {
        SchemeStep step;
        step.kind = static_cast<Kind>(definition.choice("kind"));
        step.pointer = definition.pointer();
        // A misspelt kind has been reported, and there is no telling what else the step needs.
        if (const std::string kind = text_in(written, "kind");
            step.kind == Kind::act && !kind.empty() && kind != "do") {
            return step;
        }
        const auto script = [&](std::string_view key, Sort sort) {
            return compile_expression(draft_, definition, key, setting, {sort});
        };
        step.weight = script("weight", Sort::number);
        warn_of_idle_keys(step.kind, definition);
        switch (step.kind) {
        case Kind::act: compile_plan(step.plan, definition, setting); break;
        case Kind::check: step.condition = script("when", Sort::flag); break;
        case Kind::branch:
            step.condition = script("when", Sort::flag);
            step.parts = {body(definition, "steps", setting, depth + 1),
                          body(definition, "otherwise", setting, depth + 1)};
            break;
        case Kind::wait:
            step.condition = script("until", Sort::flag);
            step.amount = compile_time(draft_, definition, "minutes", setting);
            step.plan.within = compile_time(draft_, definition, "within", setting);
            break;
        case Kind::repeat:
            step.condition = script("until", Sort::flag);
            step.amount = script("times", Sort::number);
            step.parts = {body(definition, "steps", setting, depth + 1)};
            break;
        case Kind::for_each: compile_loop(step, definition, setting, depth); break;
        default: step.parts = parts(definition, "steps", setting, depth + 1); break;
        }
        return step;
    }

    void compile_plan(Option& plan, const Definition& definition, Setting setting) {
        for (const Mention& verb : definition.mentions("verb")) {
            plan.verb = draft_.find(verb, {Sort::verb}).verb();
        }
        if (!definition.has("verb")) {
            draft_.error(definition.pointer("verb"), "Choose the verb or scheme that this step queues.");
        } else if (scheme_.has_behaviour && is_travel(plan.verb)) {
            draft_.error(definition.pointer("verb"),
                         "The steps of a behaviour change nothing, so nobody can travel in one.");
        } else if (plan.verb) {
            setting.chosen = &draft_.world.verbs[plan.verb].sockets;
            setting.asker = fold(setting.asker, draft_.world.verbs[plan.verb].hash);
            setting.may_claim = !scheme_.has_behaviour;
            compile_fillings(draft_, plan, definition, setting, true);
            setting.may_claim = false;
            compile_clauses(draft_, plan, definition, setting);
        }
    }

    void compile_loop(SchemeStep& step, const Definition& definition, Setting setting, std::uint32_t depth) {
        step.amount = compile_expression(draft_, definition, "in", setting, Type().listed());
        if (!definition.script("in")) {
            draft_.error(definition.pointer("in"), "Say which list this step goes through, such as: actors");
        }
        const Type item = step.amount ? draft_.world.scripts[step.amount].root.type.item() : Type();
        setting.variables.push_back({definition.text("each"), item.is(Sort::none) ? Type() : item});
        step.parts = {body(definition, "steps", setting, depth + 1)};
    }

    void warn_of_idle_keys(Kind kind, const Definition& definition) {
        for (const Field& field : definition.shape().fields) {
            if (definition.has(field.key) && !step_takes(static_cast<std::size_t>(kind), field.key)) {
                draft_.warn(definition.pointer(field.key),
                            fmt::format("A “{}” step takes no “{}”, so this has no effect.", definition.text("kind"),
                                        field.key));
                draft_.problems.back().of_key = true;
            }
        }
    }

    Draft& draft_;
    VerbId id_;
    Verb& scheme_;
};

} // namespace

void compile_schemes(Draft& draft) {
    for (const auto& [id, definition] : draft.schemes) {
        Verb& scheme = draft.world.verbs[id];
        scheme.system = true;
        scheme.prepare = 0;
        scheme.audience.needs_only_presence = true;
        compile_casting(draft, id, definition);
        scheme.choice = compile_choice(draft, id, definition);
        TreeCheck(draft, id).run(definition, "steps");
    }
}

void compile_behaviours(Draft& draft) {
    for (const auto& [id, definition] : draft.verbs) {
        if (!is_travel(id) && !definition.children("behaviour").empty()) {
            draft.world.verbs[id].has_behaviour = true;
            TreeCheck(draft, id).run(definition, "behaviour");
        }
    }
    derive_from_behaviours(draft);
}

} // namespace dramaturg
