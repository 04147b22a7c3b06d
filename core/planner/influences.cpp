#include "core/planner/influences.h"

namespace dramaturg {
namespace {

template <class Id> bool may_be_same(Id one, Id other) { return !one || !other || one == other; }

Trend trend_of_amount(const Value& amount) {
    if (amount.number() == 0) {
        return Trend::either;
    }
    return amount.number() > 0 ? Trend::up : Trend::down;
}

/// Which way an operand must move for the value of its node to move one way.
Trend trend_of_operand(const Node& node, std::size_t place, Trend trend) {
    switch (node.op) {
    case Op::both:
    case Op::either:
    case Op::any:
    case Op::count:
    case Op::add:
    case Op::bsum:
    case Op::min:
    case Op::max: return trend;
    case Op::select: return place < 2 ? trend : Trend::either;
    case Op::contains: return place == 0 ? trend : Trend::either;
    case Op::negation:
    case Op::negative: return -trend;
    case Op::greater:
    case Op::at_least:
    case Op::subtract:
    case Op::bdiff: return place == 0 ? trend : -trend;
    case Op::less:
    case Op::at_most: return place == 0 ? -trend : trend;
    default: return Trend::either;
    }
}

class InfluenceFinder {
public:
    InfluenceFinder(const World& world, Bindings bindings) : world_(world), names_(std::move(bindings)) {}

    Consequences found;

    void read(const Node& node, Trend trend) {
        for (const Quantity& quantity : quantities_in(node)) {
            found.reads.insert({quantity, trend});
        }
        for (std::size_t place = 0; place < node.operands.size(); ++place) {
            if (place == 0 && is_of_kind(node.op, OpKind::question) && node.operands[0].op == Op::events) {
                found.reads.insert({events_sought_by(node), trend_of_operand(node, place, trend)});
            } else {
                read(node.operands[place], trend_of_operand(node, place, trend));
            }
            if (place == 0 && is_of_kind(node.op, OpKind::question)) {
                name_item(node);
            }
        }
        if (node.op == Op::rule) {
            read_rule(node, trend);
        }
    }

    void run(const Node& node) {
        if (!is_of_kind(node.op, OpKind::statement)) {
            read(node, Trend::either);
        } else if (is_assignment(node.op)) {
            assign(node);
        } else if (node.op != Op::say && node.op != Op::queue) {
            if (node.op == Op::loop) {
                name_item(node);
            }
            std::ranges::for_each(node.operands, [this](const Node& part) { run(part); });
            note_deed(node);
        }
    }

private:
    using Kind = Quantity::Kind;

    void name(std::uint32_t slot, Value value) {
        names_.locals.resize(std::max<std::size_t>(names_.locals.size(), slot + 1));
        names_.locals[slot] = std::move(value);
    }

    void name_item(const Node& loop) {
        name(loop.index, loop.operands[0].type.sort == Sort::event ? known(loop.operands[0]) : Value());
    }

    /// Its value, or none. For events it is their verb.
    [[nodiscard]] Value known(const Node& node) const {
        switch (node.op) {
        case Op::constant: return node.constant;
        case Op::socket: return node.index < names_.cast.size() ? names_.cast[node.index] : Value();
        case Op::local: return node.index < names_.locals.size() ? names_.locals[node.index] : Value();
        case Op::this_event: return Value(names_.verb);
        case Op::memories: return node.operands.size() > 1 ? known(node.operands[1]) : Value();
        case Op::fill:
        case Op::events: return known(node.operands[0]);
        case Op::first:
        case Op::last: return node.type.is(Sort::event) ? known(node.operands[0]) : Value();
        case Op::negative: return Value::of_number(-known(node.operands[0]).number());
        case Op::member: {
            const WordId word = known(node.operands[0]).word();
            return word && node.type.is(Sort::number) ? Value::of_number(world_.words[word].value) : Value();
        }
        case Op::backstory: {
            const auto past = std::ranges::find(world_.backstory, node.index, &PastEvent::page);
            return past == world_.backstory.end() ? Value() : Value(past->deed.verb);
        }
        default: return {};
        }
    }

    [[nodiscard]] ThingId thing_in(const Node& node, std::size_t place) const {
        return known(node.operands[place]).thing();
    }
    static Quantity of_trait(TraitId trait, ThingId thing = {}) { return {Kind::fact, FactId::of(trait, thing)}; }
    static Quantity of_relation(RelationId id, ThingId from = {}, ThingId to = {}) {
        return {Kind::fact, {{}, id, from, to}};
    }
    static Quantity of_knowledge(ThingId actor, VerbId verb) { return {Kind::knowledge, {{}, {}, actor, {}}, verb}; }

    /// Of a question about a verb's events. Its `where` may say whose they are: `e.subject == @ida`.
    [[nodiscard]] Quantity events_sought_by(const Node& question) const {
        Quantity events{Kind::history, {}, known(question.operands[0]).verb()};
        const Node& where = question.operands[1];
        for (const Node& part : where.op == Op::both ? std::span(where.operands) : std::span(&where, 1)) {
            const Node& left = part.op == Op::equal ? part.operands[0] : part;
            if (part.op == Op::equal && left.op == Op::member && left.operands[0].op == Op::local &&
                left.operands[0].index == question.index) {
                const std::string& socket = world_.members[{left.index}].id;
                events.fact.thing = socket == "subject" ? thing_in(part, 1) : events.fact.thing;
                events.fact.other = socket == "object" ? thing_in(part, 1) : events.fact.other;
            }
        }
        return events;
    }

    [[nodiscard]] Few<Quantity, 2> traits_in(const Node& node) const {
        Few<Quantity, 2> all;
        const ThingId thing = thing_in(node, 0);
        for (const TraitId trait : world_.members[{node.index}].traits) {
            const bool is_meant = trait && (!thing || world_.traits[trait].things.contains(thing));
            if (is_meant && !world_.traits[trait].fixed && !node.operands[0].type.is(Sort::event)) {
                all.push_back(trait == field::occupied_until ? Quantity() : of_trait(trait, thing));
            }
        }
        const bool is_place = std::ranges::count(all, of_trait(field::stage, thing)) > 0;
        if (is_place && !node.operands[0].type.is(Sort::actor)) {
            all.insert(all.end(),
                       {of_trait(field::stage), of_trait(field::carried, thing), of_trait(field::owner, thing)});
        }
        return all;
    }

    /// For what names a trait by a value. If that is not known it may be any.
    [[nodiscard]] Few<Quantity, 2> named_traits_in(const Node& node) const {
        const TraitId named = known(node.operands.back()).trait();
        Few<Quantity, 2> all(node.op == Op::trait ? 0 : 1);
        for (const TraitId id :
             ids_between<Trait>(named ? named.index : field::count, named ? named.index + 1 : world_.traits.size())) {
            const Trait& trait = world_.traits[id];
            all.push_back(of_trait(id, thing_in(node, node.operands.size() - 2)));
            if (node.op != Op::trait && trait.belief) {
                all.push_back(of_relation(node.op == Op::belief ? trait.belief : trait.confidence));
            }
        }
        return all;
    }

    [[nodiscard]] Few<Quantity, 2> quantities_in(const Node& node) const {
        switch (node.op) {
        case Op::member: return traits_in(node);
        case Op::relation:
            return {world_.relations[{node.index}].mutual
                        ? of_relation({node.index})
                        : of_relation({node.index}, thing_in(node, 0), thing_in(node, 1))};
        case Op::trait:
        case Op::belief:
        case Op::confidence: return named_traits_in(node);
        case Op::has:
        case Op::statuses: return {of_relation(world_.borne, thing_in(node, 0), world_.itself())};
        case Op::inscriptions: return {of_relation(world_.inscriptions, thing_in(node, 0), world_.itself())};
        case Op::memories: return {of_knowledge(thing_in(node, 0), known(node).verb())};
        case Op::knows:
        case Op::source: return {of_knowledge(thing_in(node, 0), known(node.operands[1]).verb())};
        case Op::salience: return {of_knowledge(thing_in(node, 0), known(node.operands[1]).verb()), {}};
        case Op::events: return {{Kind::history, {}, known(node).verb()}};
        case Op::history:
        case Op::matches: return {{Kind::history}};
        case Op::recent: return {{Kind::history}, {}};
        case Op::here: return {of_trait(field::stage), of_trait(field::active)};
        case Op::actors: return {of_trait(field::active)};
        case Op::props: return {of_trait(field::in_play)};
        case Op::group:
        case Op::members: return {of_relation(world_.membership)};
        default: return Few<Quantity, 2>(info_of(node.op).is_steady() && node.op != Op::this_event ? 0 : 1);
        }
    }

    /// A rule or a verb is gone into once for each way in which it is called, up to a depth.
    bool enter(ScriptId script, const Bindings& inner, Trend trend) {
        constexpr int most_depth = 50;
        std::vector<std::uint32_t> call{script.index, static_cast<std::uint32_t>(static_cast<int>(trend) + 1)};
        std::ranges::transform(inner.cast, std::back_inserter(call), &Value::index);
        std::ranges::transform(inner.locals, std::back_inserter(call),
                               [](const Value& one) { return one.is_none() ? 0 : one.index() + 1; });
        return script && depth_ < most_depth && entered_.insert(std::move(call)).second;
    }

    template <class Work> void within(Bindings inner, Work work) {
        std::swap(names_, inner);
        ++depth_;
        work();
        --depth_;
        names_ = std::move(inner);
    }

    void read_rule(const Node& node, Trend trend) {
        const ScriptId script = world_.rules[{node.index}].value;
        Bindings inner;
        std::ranges::transform(node.operands, std::back_inserter(inner.locals),
                               [this](const Node& one) { return known(one); });
        if (enter(script, inner, trend)) {
            within(std::move(inner), [&] { read(world_.scripts[script].root, trend); });
        }
    }

    void assign(const Node& node) {
        const Node& place = node.operands[0];
        read(node.operands[1], Trend::either);
        if (place.op == Op::local) {
            name(place.index, is_let(node) ? known(node.operands[1]) : Value());
            return;
        }
        std::ranges::for_each(place.operands, [this](const Node& part) { read(part, Trend::either); });
        const Trend trend = node.op == Op::set ? Trend::either : trend_of_amount(known(node.operands[1]));
        for (const Quantity& quantity : quantities_in(place)) {
            found.changes.insert({quantity, node.op == Op::decrease ? -trend : trend});
        }
    }

    void take_in(VerbId id, std::span<const Node> fillings, bool is_event) {
        const Verb& verb = world_.verbs[id];
        Bindings inner{id, Cast(verb.sockets.size())};
        inner.cast[0] = is_event || names_.cast.empty() ? Value() : names_.cast[0];
        for (const Node& filling : fillings) {
            if (filling.op == Op::fill) {
                inner.cast[filling.index] = known(filling);
            }
        }
        if (is_event) {
            const auto tells = [](const Socket& socket) { return socket.type.sort == Sort::event || socket.reads; };
            found.changes.insert({{Kind::history, {}, id}, Trend::up});
            found.changes.insert(
                {of_knowledge({}, std::ranges::any_of(verb.sockets, tells) ? VerbId() : id), Trend::up});
            if (is_travel(id)) {
                found.changes.insert({of_trait(field::stage)});
            }
        }
        if (enter(verb.effects, inner, Trend::either)) {
            within(std::move(inner), [&] { run(world_.scripts[verb.effects].root); });
        }
    }

    void note_deed(const Node& node) {
        const auto change = [this](const Quantity& quantity, Trend trend) { found.changes.insert({quantity, trend}); };
        switch (node.op) {
        case Op::learn: change(of_knowledge(thing_in(node, 0), known(node.operands[1]).verb()), Trend::up); break;
        case Op::inscribe:
            change(of_relation(world_.inscriptions, thing_in(node, 0), world_.itself()), Trend::up);
            break;
        case Op::give: change(of_relation(world_.borne, thing_in(node, 0), world_.itself()), Trend::up); break;
        case Op::remove: change(of_relation(world_.borne, {}, world_.itself()), Trend::down); break;
        case Op::include:
        case Op::perform: take_in({node.index}, node.operands, node.op == Op::perform); break;
        case Op::obey:
            std::ranges::for_each(world_.own_verbs(), [this](VerbId verb) { take_in(verb, {}, true); });
            break;
        default: break;
        }
    }

    const World& world_;
    Bindings names_;
    std::set<std::vector<std::uint32_t>> entered_;
    int depth_ = 0;
};

} // namespace

bool Quantity::is_vague() const {
    switch (kind) {
    case Kind::fact: return !fact.thing || (fact.relation && !fact.other);
    case Kind::knowledge: return !fact.thing || !verb;
    default: return !verb;
    }
}

bool Quantity::overlaps(const Quantity& other) const {
    return kind == other.kind && fact.trait == other.fact.trait && fact.relation == other.fact.relation &&
           may_be_same(fact.thing, other.fact.thing) && may_be_same(fact.other, other.fact.other) &&
           may_be_same(verb, other.verb);
}

Influences influences_on(const World& world, const Node& condition, const Bindings& bindings) {
    InfluenceFinder finder(world, bindings);
    finder.read(condition, Trend::up);
    return std::move(finder.found.reads);
}

Consequences consequences_of(const World& world, const Node& statement, const Bindings& bindings) {
    InfluenceFinder finder(world, bindings);
    finder.run(statement);
    return std::move(finder.found);
}

} // namespace dramaturg
