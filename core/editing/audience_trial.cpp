#include "core/editing/audience_trial.h"

#include "core/editing/changes.h"
#include "core/engine/audience.h"
#include "core/reasons/verdicts.h"
#include "core/syntax/parser.h"
#include "core/world/compile/audiences.h"
#include "core/world/compile/checker.h"
#include "core/world/kinds/catalogue.h"

#include "core/editing/audience_words.h"
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

namespace dramaturg {
namespace {

constexpr std::size_t most_figures = 10;

/// What an audience's scripts speak of.
struct Needs {
    /// Ids to types.
    std::map<std::string, std::string> sockets;
    std::set<std::string> references;

    void find(const Syntax& syntax, std::set<std::string> bound) {
        if (syntax.form == Form::each) {
            bound.insert(syntax.word);
        } else if (syntax.form == Form::reference) {
            references.insert(syntax.word);
        } else if (syntax.form == Form::name && !is_reserved(syntax.word) && !is_built_in_name(syntax.word) &&
                   !bound.contains(syntax.word)) {
            sockets.emplace(syntax.word, "actor");
        }
        for (const Syntax& part : syntax.parts) {
            find(part, bound);
            const bool is_of_event = syntax.form == Form::field &&
                                     (syntax.word == "subject" || syntax.word == "object" || syntax.word == "verb");
            if (is_of_event && part.form == Form::name && sockets.contains(part.word)) {
                sockets[part.word] = "event";
            }
        }
    }
};

Needs needs_of(const Json& document, const Json& audience) {
    Needs needs;
    for_each_script({audience, *shape_at("/audiences"), ""}, [&](const Source& source, bool /*is_template*/) {
        if (const Parsed parsed = parse_expression(source.text)) {
            needs.find(*parsed, {});
        }
    });
    needs.sockets.emplace("object", "actor");
    for (const Json& verb : list_in(document, "verbs")) {
        for (const Json& socket : list_in(verb, "sockets")) {
            if (text_in(verb, "audience") == text_in(audience, "id") && needs.sockets.contains(text_in(socket, "id")) &&
                text_in(socket, "id") != "object") {
                needs.sockets[text_in(socket, "id")] = text_in(socket, "type");
            }
        }
    }
    return needs;
}

/// Enough for an audience that reads no traits, however large the world and whatever its errors.
Json bare_cast(const Json& document) {
    Json world = new_world();
    for (const Json& actor : list_in(document, "actors") | std::views::take(most_figures)) {
        world["actors"].push_back(only_keys(actor, {"id", "name", "colour"}));
    }
    return world;
}

/// Adds two stages, stand-ins, and last of all a verb to be told of and the verb on trial.
std::shared_ptr<const World> compile_trial(Json world, const Json& audience, const Needs& needs, bool is_stock) {
    const auto add = [&](const Pointer& list, const Json& given) {
        apply_edit(world, {add_definition(world, list, given).front()});
    };
    add("/stages", {{"name", "the stage"}});
    add("/stages", {{"name", "another stage"}});
    for (char letter = 'A'; list_in(world, "actors").size() < most_figures; ++letter) {
        add("/actors", {{"name", std::string("Extra ") + letter}});
    }
    Json sockets = Json::array();
    for (const auto& [id, type] : needs.sockets) {
        sockets.push_back({{"id", id}, {"type", type}});
    }
    if (!is_stock) {
        world["audiences"] = Json::array({audience});
    }
    add("/verbs", {{"sockets", Json::array({{{"id", "object"}, {"type", "actor"}}})}});
    add("/verbs", {{"sockets", sockets}, {"audience", text_in(audience, "id")}});
    return compile(world).world;
}

} // namespace

std::optional<AudienceTrial> AudienceTrial::make(const Json& document, const std::string& audience) {
    const Json& definition = find_audience(document, audience);
    if (!definition.is_object()) {
        return std::nullopt;
    }
    const Needs needs = needs_of(document, definition);
    const bool is_stock = find_definition(document, "audiences", audience).empty();
    AudienceTrial trial;
    trial.world_ = compile_trial(bare_cast(document), definition, needs, is_stock);
    trial.world_ = trial.world_ ? trial.world_ : compile_trial(setting_of(document), definition, needs, is_stock);
    if (!trial.world_) {
        return std::nullopt;
    }
    std::vector<std::string> parts{"subject", "object"};
    for (const auto& [id, type] : needs.sockets) {
        if (type == "event") {
            parts.insert(parts.end(), {id + ".subject", id + ".object"});
        } else if (type == "actor" && id != "object") {
            parts.push_back(id);
        }
    }
    parts.insert(parts.end(), {"a bystander", "a spy"});
    std::vector<Figure> named;
    for (const ThingId actor : trial.world_->actors().ids()) {
        if (needs.references.contains(trial.world_->things[actor].id)) {
            named.push_back({actor, "by name"});
        } else if (const std::size_t next = trial.figures_.size(); next < parts.size()) {
            trial.figures_.push_back({actor, parts[next], parts[next] == "a spy"});
        }
    }
    std::ranges::copy(named, std::back_inserter(trial.figures_));
    trial.figures_.resize(std::min(trial.figures_.size(), most_figures));
    return trial;
}

ThingId AudienceTrial::playing(std::string_view part) const {
    const auto found = std::ranges::find(figures_, part, &Figure::part);
    return found == figures_.end() ? ThingId() : found->actor;
}

AudienceTrial::Outcome AudienceTrial::judge(std::span<const Placing> placings) const {
    const World& world = *world_;
    Engine engine(world, 1, {});
    engine.luck.start_minute(0);
    const auto set = [&](TraitId trait, ThingId actor, const Value& value) {
        engine.state.facts.write(FactId::of(trait, actor), value, 0);
    };
    const ThingId elsewhere{world.stages().last - 1};
    for (const ThingId actor : world.actors().ids()) {
        set(field::active, actor, Value::of_flag(std::ranges::count(figures_, actor, &Figure::actor) > 0));
    }
    for (std::size_t place = 0; place < figures_.size(); ++place) {
        const ThingId actor = figures_[place].actor;
        set(field::stage, actor, Value(ThingId{elsewhere.index - (placings[place].on_stage ? 1 : 0)}));
        set(field::conscious, actor, Value::of_flag(placings[place].conscious));
        set(field::spying_on, actor,
            figures_[place].is_spy && placings[place].on_stage ? Value(figures_[0].actor) : Value());
    }
    Plan plan;
    plan.verb = {world.first_scheme - 1};
    for (const Socket& socket : world.verbs[plan.verb].sockets) {
        if (socket.type.is(Sort::event)) {
            const Event told{1, 0, {plan.verb.index - 1}, playing(socket.id + ".subject"), elsewhere};
            plan.cast.push_back(Value::of_event(
                engine.state.history.append(told, std::array{Value(playing(socket.id + ".object"))}, {}, {})));
        } else if (socket.type.is(Sort::actor) || !socket.type.is_thing() || world.all(socket.type.sort).size() == 0) {
            plan.cast.emplace_back(playing(socket.id));
        } else {
            plan.cast.emplace_back(ThingId{world.all(socket.type.sort).last - 1});
        }
    }
    engine.state.knowledge.catch_up(engine.state.history);
    const Scope scope{.verb = plan.verb, .cast = plan.cast};
    Outcome outcome{"", std::vector<bool>(figures_.size())};
    try {
        if (!placings[0].conscious) {
            outcome.obstacle = world.show(plan.cast[0]) + " is unconscious";
        } else if (const Verdict verdict = test_audience(engine, scope); !verdict.passes()) {
            outcome.obstacle = explain_verdict(StoryView(engine), plan, plan.cast, verdict).reason;
        } else {
            Witnesses finder;
            const std::span<const ThingId> witnesses = finder.find(engine, world.verbs[scope.verb], scope);
            for (std::size_t place = 0; place < figures_.size(); ++place) {
                outcome.learns[place] = std::ranges::count(witnesses, figures_[place].actor) > 0;
            }
        }
    } catch (const Halt&) {
        outcome.obstacle = "its scripts take too many steps";
    }
    return outcome;
}

std::vector<AudienceTrial::Placing> AudienceTrial::fitting_placing() const {
    const auto placed = [&](unsigned away) {
        std::vector<Placing> placings(figures_.size());
        for (std::size_t place = 1; place < placings.size(); ++place) {
            placings[place].on_stage = (away >> (place - 1) & 1U) == 0;
        }
        return placings;
    };
    constexpr int most_sent_away = 3;
    for (int count = 0; count <= most_sent_away; ++count) {
        for (unsigned away = 0; away < 1U << (figures_.size() - 1); ++away) {
            if (std::popcount(away) == count && judge(placed(away)).obstacle.empty()) {
                return placed(away);
            }
        }
    }
    return placed(0);
}

} // namespace dramaturg
