#include "core/saving/saved_plans.h"

#include "core/saving/saved_provisos.h"
#include "core/syntax/hash.h"

#include <fmt/core.h>

namespace dramaturg::saving {
namespace {

using StepKind = SchemeStep::Kind;

/// A running scheme can go on for as long as this is the same, whatever has become of its scripts.
std::uint64_t hash_of_steps(const World& world, const Verb& verb) {
    std::uint64_t hash = 0;
    for (const SchemeStep& step : verb.steps) {
        hash = fold(fold(hash, static_cast<std::uint64_t>(step.kind)),
                    step.plan.verb ? world.verbs[step.plan.verb].hash : 0);
        std::ranges::for_each(step.parts, [&](std::uint32_t part) { hash = fold(hash, part); });
    }
    return hash;
}

class PlansWriter {
public:
    explicit PlansWriter(Encoder& out) : out_(out), provisos_(out) {}

    void write(const Plan& plan) {
        out_.id(plan.verb);
        out_.whole(plan.id);
        out_.values(plan.cast);
        out_.integer(plan.due);
        out_.integer(plan.expiry);
        out_.number(plan.priority);
        out_.whole(static_cast<std::uint64_t>(plan.repeats));
        out_.flag(plan.urgent);
        out_.choice(plan.origin);
        out_.causes(plan.causes);
        out_.whole(plan.journey ? static_cast<std::uint64_t>(*plan.journey) + 1 : 0);
        out_.list(plan.followers, [&](ThingId spy) { out_.id(spy); });
        out_.whole(plan.scheme);
        out_.whole(plan.cue);
        out_.flag(plan.is_mimed);
        out_.flag(plan.is_pastime);
        out_.flag(plan.unless != nullptr);
        if (plan.unless) {
            provisos_.write(*plan.unless);
        }
    }

    void write(const Scheming& scheme) {
        write(*scheme.plan);
        out_.integer(scheme.queued);
        out_.whole(scheme.depth);
        out_.whole(scheme.launch);
        if (scheme.launch != 0) {
            out_.whole(hash_of_steps(out_.world, out_.world.verbs[scheme.plan->verb]));
            out_.values(scheme.cast);
        }
        out_.causes(scheme.causes);
        write(scheme.root);
        out_.list(scheme.outcomes, [&](const auto& entry) {
            out_.whole(entry.first);
            out_.flag(entry.second.succeeded);
            write(entry.second.trail);
            out_.whole(entry.second.again);
        });
        out_.whole(scheme.failed_step);
    }

private:
    void write(const Pages& trail) {
        out_.list(trail, [&](Page page) { out_.whole(page); });
    }

    void write(const Headway& at) {
        out_.whole(at.step);
        write(at.trail);
        out_.choice(at.status);
        out_.integer(at.since);
        out_.integer(at.due);
        out_.integer(at.expiry);
        out_.whole(at.awaited);
        out_.id(at.performer);
        out_.whole(at.begun);
        out_.number(at.most);
        out_.values(at.items);
        out_.list(at.parts, [&](const Headway& part) { write(part); });
    }

    Encoder& out_;
    ProvisoWriter provisos_;
};

/// Whether the steps of a verb could have come so far.
bool fits_steps(const Verb& verb, const Headway& at) {
    const SchemeStep& step = verb.steps[at.step];
    const auto is_part = [&](double place) { return std::ranges::count(step.parts, place) > 0; };
    const bool has_items = step.kind == StepKind::for_each || step.kind == StepKind::random;
    return (at.awaited == 0 || at.performer) &&
           (step.kind == StepKind::repeat || at.begun <= (has_items ? at.items.size() : step.parts.size())) &&
           (step.kind != StepKind::for_each || at.parts.empty() || at.begun > 0) &&
           (step.kind != StepKind::random || std::ranges::all_of(at.items, is_part, &Value::number)) &&
           std::ranges::all_of(at.parts,
                               [&](const Headway& part) { return is_part(part.step) && fits_steps(verb, part); });
}

class PlansReader {
public:
    PlansReader(Decoder& in, Situation& situation, std::size_t launches)
        : in_(in), world_(in.world()), situation_(situation), launches_(launches), provisos_(in) {}

    void read() {
        in_.turn_to("plans");
        const PlanId next = in_.whole();
        situation_.plans.restore_next_id(next);
        PlanId last = 0;
        const auto require_in_order = [&](PlanId id) {
            in_.require(std::exchange(last, id) < id && id < next, "ids are out of order");
        };
        in_.list([&] { require_in_order(read_scheme()); });
        last = 0;
        in_.list([&] { require_in_order(read_waiting_plan()); });
        in_.list([&] {
            const ThingId actor = in_.thing(Sort::actor);
            if (const PlanId id = in_.whole(); situation_.schemes.contains(id)) {
                situation_.held[actor] = id;
            }
        });
        in_.list([&] {
            if (Saved saved = read_plan();
                saved.trouble.empty() && situation_.pause && !world_.verbs[saved.plan.verb].is_scheme) {
                situation_.pause->at_once.push_back(std::move(saved.plan));
            }
        });
    }

private:
    struct Saved {
        Plan plan;
        const Recasting* recasting = nullptr;
        /// Why it cannot be kept; empty if it can.
        std::string_view trouble = {};
        /// For a journey that has lost its end.
        ThingId traveller = {};
    };

    Saved read_plan() {
        Saved saved{{}, &in_.verb()};
        Plan& plan = saved.plan;
        plan.verb = saved.recasting->verb;
        plan.id = in_.whole();
        const std::optional<Cast> cast = in_.cast(*saved.recasting, &saved.traveller);
        plan.cast = cast.value_or(Cast());
        plan.due = in_.minute();
        plan.expiry = in_.minute();
        plan.priority = in_.number();
        plan.repeats = static_cast<std::int32_t>(in_.up_to(never));
        plan.urgent = in_.flag();
        plan.origin = in_.choice(Origin::director);
        plan.causes = in_.causes();
        if (const std::uint32_t journey = in_.up_to(never + 1); journey != 0) {
            plan.journey = static_cast<Minute>(journey - 1);
        }
        in_.list([&] { plan.followers.push_back(in_.thing(Sort::actor)); });
        std::erase_if(plan.followers, [&](ThingId spy) { return world_.things[spy].is_retired; });
        plan.scheme = in_.whole();
        plan.cue = in_.up_to(situation_.cues.size());
        plan.is_mimed = in_.flag();
        plan.is_pastime = in_.flag();
        const bool has_proviso = in_.flag();
        plan.unless = has_proviso ? provisos_.read() : nullptr;
        in_.require(plan.origin != Origin::claim && plan.origin != Origin::backstory && (!cast || plan.subject()),
                    "a plan is nobody’s");
        if (!cast) {
            saved.trouble =
                world_.verbs[plan.verb].is_retired ? "the world no longer has it" : "one of its cast has gone";
        } else if (has_proviso && !plan.unless) {
            saved.trouble = "its “unless” has changed";
        }
        return saved;
    }

    /// Tells whether a plan is kept.
    bool keeps(const Saved& saved) {
        const Plan& plan = saved.plan;
        const bool is_orphan = dropped_.contains(plan.scheme);
        if (saved.trouble.empty() && !is_orphan) {
            return true;
        }
        dropped_.insert(plan.id);
        if (const auto scheme = situation_.schemes.find(plan.scheme); scheme != situation_.schemes.end()) {
            scheme->second.outcomes[plan.id] = {};
        }
        if (plan.cue != 0) {
            situation_.cues[plan.cue - 1].status = CueProgress::Status::broken;
        }
        if (const Verb& verb = world_.verbs[plan.verb]; !is_orphan) {
            in_.glossary.note(verb.is_scheme ? "scheme" : "plan", verb.id,
                              fmt::format("{} “{}” is dropped, since {}.", verb.is_scheme ? "The scheme" : "A plan to",
                                          verb.id, saved.trouble));
        }
        return false;
    }

    PlanId read_waiting_plan() {
        Saved saved = read_plan();
        const PlanId id = saved.plan.id;
        in_.require(!world_.verbs[saved.plan.verb].is_scheme, "a scheme is among the plans");
        if (keeps(saved)) {
            situation_.plans.restore(std::move(saved.plan));
        } else if (saved.plan.verb == arrive_at) {
            saved.plan.followers.push_back(saved.traveller);
            std::ranges::for_each(saved.plan.followers, [&](ThingId actor) { send_home(actor); });
        }
        return id;
    }

    /// Whoever is on the way to a stage that has gone is put where the world starts them.
    void send_home(ThingId actor) {
        if (world_.actors().contains(actor) && situation_.facts.stage_of(actor) == world_.nowhere()) {
            situation_.facts.restore(FactId::of(field::stage, actor),
                                     {world_.starting_values[world_.traits[field::stage].cell(actor)]});
        }
    }

    Pages read_trail() {
        Pages trail;
        in_.list([&] { trail.push_back(in_.event()); });
        return trail;
    }

    Headway read_headway(int depth) {
        constexpr int deepest = 1000;
        in_.require(depth < deepest, "steps are nested too deep");
        Headway at{in_.up_to(never), read_trail(), in_.choice(Headway::Status::failed), in_.minute(),     in_.minute(),
                   in_.minute(),     in_.whole(),  in_.optional_thing(Sort::actor),     in_.up_to(never), in_.number(),
                   in_.values()};
        in_.list([&] { at.parts.push_back(read_headway(depth + 1)); });
        return at;
    }

    PlanId read_scheme() {
        Saved saved = read_plan();
        const PlanId id = saved.plan.id;
        const Verb& verb = world_.verbs[saved.plan.verb];
        Scheming scheme{nullptr, in_.minute(), in_.up_to(never), in_.up_to(launches_)};
        if (scheme.launch != 0) {
            const bool has_same_steps = in_.whole() == hash_of_steps(world_, verb) && !verb.steps.empty();
            scheme.cast = in_.cast(*saved.recasting).value_or(Cast(1));
            if (saved.trouble.empty() && (!has_same_steps || std::ranges::any_of(scheme.cast, &Value::is_none))) {
                saved.trouble = has_same_steps ? "its cast no longer fits" : "its steps have changed since it began";
            }
        }
        scheme.causes = in_.causes();
        scheme.root = read_headway(0);
        in_.list([&] {
            const PlanId step = in_.whole();
            scheme.outcomes[step] = {in_.flag(), read_trail(), in_.whole()};
        });
        scheme.failed_step = in_.up_to(never);
        in_.require(saved.plan.scheme < id, "a scheme is inside itself");
        if (keeps(saved)) {
            in_.require((verb.is_scheme || scheme.launch != 0) && scheme.root.step == 0 &&
                            (verb.steps.empty() || fits_steps(verb, scheme.root)),
                        "a scheme has come to a step that it lacks");
            scheme.plan = std::make_shared<const Plan>(std::move(saved.plan));
            situation_.schemes[id] = std::move(scheme);
        }
        return id;
    }

    Decoder& in_;
    const World& world_;
    Situation& situation_;
    std::size_t launches_;
    ProvisoReader provisos_;
    std::set<PlanId> dropped_;
};

} // namespace

void write_plans(Encoder& out, const Situation& situation) {
    PlansWriter writer(out);
    out.whole(situation.plans.next_id());
    out.list(situation.schemes, [&](const auto& entry) { writer.write(entry.second); });
    std::vector<SharedPlan> plans;
    for (const ThingId actor : out.world.all(Sort::actor).ids()) {
        plans.insert(plans.end(), situation.plans.of(actor).begin(), situation.plans.of(actor).end());
    }
    std::ranges::sort(plans, {}, &Plan::id);
    out.list(plans, [&](const SharedPlan& plan) { writer.write(*plan); });
    out.list(situation.held, [&](const auto& hold) {
        out.id(hold.first);
        out.whole(hold.second);
    });
    // What `obey` asks for has no verb yet, and is not kept.
    std::vector<Plan> at_once = situation.pause.value_or(Pause()).at_once;
    std::erase_if(at_once, [](const Plan& plan) { return !plan.verb; });
    out.list(at_once, [&](const Plan& plan) { writer.write(plan); });
}

void read_plans(Decoder& in, Situation& situation, std::size_t launches) {
    PlansReader(in, situation, launches).read();
}

} // namespace dramaturg::saving
