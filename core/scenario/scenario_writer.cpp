#include "core/play/story_sifter.h"
#include "core/scenario/direction_json.h"
#include "core/scenario/event_json.h"
#include "core/scenario/scenario.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

using Relations = std::map<Pairing, Value>;

/// Writes JSON with one entry a line, so that a diff of two scenarios shows which events changed.
class Writer {
public:
    explicit Writer(const Sink& sink) : sink_(sink) {}

    [[nodiscard]] bool good() const { return good_; }
    void abandon() { good_ = false; }

    void entry(std::string_view json) {
        put(std::exchange(first_, false) ? "\n" : ",\n");
        put(std::string(depth_ * 2, ' '));
        put(json);
    }
    void entry(std::string_view key, std::string_view json) {
        entry(json_text(key) + ": ");
        put(json);
    }
    /// Call it after writing an opening bracket.
    void open() {
        ++depth_;
        first_ = true;
    }
    void open(std::string_view key, std::string_view bracket) {
        entry(key, bracket);
        open();
    }
    void close(std::string_view bracket) {
        --depth_;
        put(std::exchange(first_, false) ? "" : "\n" + std::string(depth_ * 2, ' '));
        put(bracket);
    }
    void put(std::string_view text) { good_ = good_ && sink_(text); }

private:
    const Sink& sink_;
    std::size_t depth_ = 0;
    bool first_ = true;
    bool good_ = true;
};

std::string json_object(const std::vector<std::string>& entries) {
    return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

std::string json_entry(std::string_view key, std::string_view json) {
    return fmt::format("{}: {}", json_text(key), json);
}

/// The traits of a thing that can change, either the built-in ones or the author's.
std::vector<std::string> trait_entries(const World& world, const Facts& facts, ThingId thing, bool built_in) {
    std::vector<std::string> entries;
    for (const TraitId id :
         built_in ? ids_between<Trait>(0, field::count) : ids_between<Trait>(field::count, world.traits.size())) {
        const Trait& trait = world.traits[id];
        if (!trait.fixed && trait.things.contains(thing)) {
            entries.push_back(json_entry(
                trait.id,
                json_value(world, id == field::stage ? Value(facts.whereabouts(thing)) : facts.get(id, thing))));
        }
    }
    return entries;
}

std::string instance_json(const World& world, const StatusInstance& applied) {
    return fmt::format(R"({{"status": {}, "bearer": {}, "source": {}, "value": {}, "given": {}}})",
                       json_value(world, Value(applied.status)), json_value(world, Value(applied.bearer)),
                       json_value(world, applied.source), json_value(world, applied.value), applied.given);
}

/// What the engine keeps in relations of its own.
void write_hidden_facts(Writer& out, const World& world, const Relations& known) {
    std::vector<std::string> inscriptions;
    std::vector<std::string> beliefs;
    std::vector<std::string> statuses;
    for (const auto& [pairing, value] : known) {
        const Relation& relation = world.relations[pairing.relation];
        if (relation.kind == Relation::Kind::inscriptions) {
            inscriptions.push_back(json_entry(world.things[pairing.from].id, json_value(world, value)));
        } else if (relation.kind == Relation::Kind::statuses) {
            std::ranges::transform(value.list(), std::back_inserter(statuses), [&](const Value& instance) {
                return instance_json(world, StatusInstance::of(instance));
            });
        } else {
            beliefs.push_back(fmt::format(
                R"({{"actor": {}, "about": {}, "trait": {}, "{}": {}}})", json_value(world, Value(pairing.from)),
                json_value(world, Value(pairing.to)), json_text(world.traits[relation.trait].id),
                relation.kind == Relation::Kind::belief ? "value" : "confidence", json_value(world, value)));
        }
    }
    for (const auto& [key, entries] : {std::pair("beliefs", &beliefs), {"statuses", &statuses}}) {
        if (!entries->empty()) {
            out.open(key, "[");
            std::ranges::for_each(*entries, [&](const std::string& entry) { out.entry(entry); });
            out.close("]");
        }
    }
    if (!inscriptions.empty()) {
        out.entry("inscriptions", json_object(inscriptions));
    }
}

void write_schemes(Writer& out, const World& world, const State& state) {
    if (state.schemes.empty()) {
        return;
    }
    out.open("schemes", "[");
    for (const auto& [id, scheme] : state.schemes) {
        const Plan& plan = *scheme.plan;
        out.entry(fmt::format(
            R"({{"id": {}, "scheme": {}, "subject": {}, "sockets": {}, "queued": {}, "launched": {}}})", id,
            json_value(world, Value(plan.verb)), json_value(world, plan.cast[0]),
            json_sockets(world, world.verbs[plan.verb], scheme.launch != 0 ? scheme.cast : plan.cast), scheme.queued,
            scheme.launch != 0 ? std::to_string(state.history.scheme_note(scheme.launch).minute) : "null"));
    }
    out.close("]");
}

void write_relations(Writer& out, const World& world, const Facts& facts) {
    Relations relations(world.starting_relations.begin(), world.starting_relations.end());
    for (const auto& [pairing, value] : facts.written_relations()) {
        relations[pairing] = value;
    }
    Relations known;
    out.open("relations", "[");
    for (const auto& [pairing, value] : relations) {
        const Relation& relation = world.relations[pairing.relation];
        if (relation.kind != Relation::Kind::named) {
            known.emplace(pairing, value);
        } else if (pairing.relation == world.membership ? value.flag() != world.starting_relations.contains(pairing)
                                                        : !relation.fixed && value != relation.initial) {
            out.entry(fmt::format(R"({{"relation": {}, "from": {}, "to": {}, "value": {}}})", json_text(relation.id),
                                  json_value(world, Value(pairing.from)), json_value(world, Value(pairing.to)),
                                  json_value(world, value)));
        }
    }
    out.close("]");
    write_hidden_facts(out, world, known);
}

void write_plans(Writer& out, const World& world, const Planlist& planlist) {
    std::vector<SharedPlan> plans;
    for (const ThingId actor : world.all(Sort::actor).ids()) {
        plans.insert(plans.end(), planlist.of(actor).begin(), planlist.of(actor).end());
    }
    std::ranges::sort(plans, {}, &Plan::id);
    out.open("plans", "[");
    for (const SharedPlan& plan : plans) {
        out.entry(fmt::format(
            R"({{"id": {}, "verb": {}, "subject": {}, "sockets": {}, "due": {}, "expires": {}, "causes": {}}})",
            plan->id, json_value(world, Value(plan->verb)), json_value(world, plan->cast[0]),
            json_sockets(world, world.verbs[plan->verb], plan->cast), plan->due,
            plan->expiry == never ? "null" : std::to_string(plan->expiry), json_list(plan->causes, json_cause)));
    }
    out.close("]");
}

void write_state(Writer& out, const World& world, const State& state) {
    out.open("state", "{");
    out.entry("ended", state.ending ? "true" : "false");
    out.entry("ending", state.ending_name.empty() ? "null" : json_text(state.ending_name));
    out.entry("world", json_object(trait_entries(world, state.facts, world.itself(), false)));
    out.open("things", "{");
    for (const ThingId thing : world.all(Sort::thing).ids()) {
        std::vector<std::string> entries = trait_entries(world, state.facts, thing, true);
        entries.push_back(json_entry("traits", json_object(trait_entries(world, state.facts, thing, false))));
        out.entry(world.things[thing].id, json_object(entries));
    }
    out.close("}");
    write_relations(out, world, state.facts);
    write_plans(out, world, state.plans);
    write_schemes(out, world, state);
    out.close("}");
}

void write_failures(Writer& out, const World& world, const State& state) {
    out.open("failures", "[");
    for (const Failure& failure : std::views::values(state.failures)) {
        const auto [pointer, span] = world.scripts[failure.script].source.locate(failure.span);
        std::map<std::string, std::string> values;
        for (const auto& [name, value] : failure.values) {
            values[name] = json_entry(name, json_value(world, value));
        }
        out.entry(fmt::format(
            R"({{"pointer": {}, "span": {{"start": {}, "end": {}}}, "minute": {}, "count": {}, "message": {}, "values": {{{}}}}})",
            json_text(pointer.text()), span.start, span.end, failure.minute, failure.count, json_text(failure.message),
            fmt::join(std::views::values(values), ", ")));
    }
    out.close("]");
}

/// The story is played again, since a `where` reads traits as they were.
void write_matches(Writer& out, const Story& story, const Progress& progress) {
    StorySifter sifter(story.afresh());
    sifter.advance(story.world().patterns.empty() ? 0 : story.minutes(), story.history().size(), [&] {
        if (progress && !progress(1)) {
            out.abandon();
        }
        return !out.good();
    });
    std::vector<std::string> stops;
    out.open("matches", "[");
    for (const Sifting& sifting : sifter.sifter().results()) {
        for (const Match& match : sifting.matches) {
            out.entry(match_json(sifter.sifter().chronicle(), story.world().patterns[sifting.pattern], match));
        }
        if (!sifting.stop.empty()) {
            stops.push_back(sifting.stop);
        }
    }
    out.close("]");
    if (!stops.empty()) {
        out.entry("sifting_stopped", json_list(stops, json_text));
    }
}

void write_conditions(Writer& out, const Story& story) {
    out.entry("seed", std::to_string(story.seed()));
    out.entry("minutes", std::to_string(story.minutes()));
    if (story.limits() != Limits()) {
        out.open("limits", "{");
        for (const LimitInfo& limit : limit_table) {
            out.entry(limit.key, std::to_string(story.limits().*limit.value));
        }
        out.close("}");
    }
    if (const std::optional<Stop>& stop = story.stop()) {
        out.entry("stopped", fmt::format(R"({{"limit": {}, "pointer": {}, "message": {}}})", json_text(stop->limit),
                                         json_text(stop->pointer.text()), json_text(stop->message)));
    }
}

template <class Item>
void write_list(Writer& out, std::string_view key, std::span<const Item> items, std::string (*write)(const Item&)) {
    out.open(key, "[");
    std::ranges::for_each(items, [&](const Item& item) { out.entry(write(item)); });
    out.close("]");
}

void write_direction(Writer& out, const Story& story, std::span<const Branch> branches) {
    const Direction& direction = story.direction();
    if (direction.played) {
        out.entry("played", "true");
    }
    if (direction.brisk) {
        out.entry("brisk", "true");
    }
    const std::size_t made = std::min<std::size_t>(story.state().choices, direction.choices.size());
    write_list(out, "choices", std::span(direction.choices).first(made), decision_json);
    if (!direction.interventions.empty()) {
        write_list(out, "interventions", std::span(direction.interventions), intervention_json);
    }
    if (!direction.cues.empty()) {
        write_list(out, "cues", std::span(direction.cues), cue_json);
    }
    Steering steering = direction.steering;
    steering.cut(never, story.minutes() - 1);
    if (!steering.nudges.empty()) {
        write_list<Nudge>(out, "nudges", steering.nudges, nudge_json);
    }
    if (!steering.recoveries.empty()) {
        write_list<Recovery>(out, "recoveries", steering.recoveries, recovery_json);
    }
    if (story.state().calls > 0) {
        write_list(out, "calls", std::span(direction.calls).first(story.state().calls), call_json);
    }
    if (!direction.answers.empty()) {
        write_list(out, "answers", std::span(direction.answers), answer_json);
    }
    for (const auto& [key, json] : game_keys(direction)) {
        out.entry(key, json);
    }
    if (branches.size() > 1 || (!branches.empty() && branches[0].direction.choices.size() > made)) {
        write_list(out, "branches", branches, branch_json);
    }
}

void write_history(Writer& out, const World& world, const Historybook& history, const Progress& progress) {
    constexpr Page pages_between_reports = 4096;
    out.open("history", "[");
    for (Page page = 1; page <= history.size() && out.good(); ++page) {
        out.entry(event_json(world, history, page));
        if (progress && page % pages_between_reports == 0 && !progress(static_cast<double>(page) / history.size())) {
            out.abandon();
        }
    }
    out.close("]");
}

/// What comes after the history.
void write_outcome(Writer& out, const Story& story, const Progress& progress) {
    out.open("narration", "[");
    for (const Line& line : story.history().lines()) {
        if (!line.of_event) {
            out.entry(fmt::format(R"({{"after_page": {}, "minute": {}, "text": {}}})", line.after, line.minute,
                                  json_text(line.text)));
        }
    }
    out.close("]");
    write_state(out, story.world(), story.state());
    write_matches(out, story, progress);
    write_failures(out, story.world(), story.state());
    out.close("}\n");
}

} // namespace

Json outcome_json(const Story& story, const Progress& progress) {
    std::string text;
    const Sink sink = [&](std::string_view piece) {
        text += piece;
        return true;
    };
    Writer out(sink);
    out.put("{");
    out.open();
    write_conditions(out, story);
    write_direction(out, story, {});
    write_outcome(out, story, progress);
    return out.good() ? Json::parse(text) : Json::object();
}

bool write_scenario(const Json& world, const Story& story, const Sink& sink, const Progress& progress,
                    std::span<const Branch> branches) {
    Writer out(sink);
    out.put("{");
    out.open();
    out.entry("format", json_text(scenario_format));
    out.entry("version", std::to_string(scenario_version));
    out.entry("world", "");
    const std::string text = world.dump(2);
    for (const auto line : text | std::views::split('\n')) {
        out.put(line.begin() == text.begin() ? "" : "\n  ");
        out.put({line.begin(), line.end()});
    }
    write_conditions(out, story);
    write_direction(out, story, branches);
    write_history(out, story.world(), story.history(), progress);
    write_outcome(out, story, progress);
    return out.good();
}

} // namespace dramaturg
