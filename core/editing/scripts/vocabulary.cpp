#include "core/editing/scripts/vocabulary.h"

#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

template <class Of> Id<Of> defined_at(const Table<Of>& table, const Pointer& pointer) {
    const auto found = std::ranges::find(table, pointer, &Named::pointer);
    return found == table.end() ? Id<Of>() : Id<Of>{static_cast<std::uint32_t>(found - table.begin())};
}

bool is_of(Type given, Type wanted) {
    return !given.is(Sort::any) && !given.is(Sort::none) && !given.is(Sort::world) && may_be(given, wanted);
}

void add_traits(std::vector<Aspect>& aspects, const World& world, Type owner, auto&& ids) {
    for (const TraitId id : ids) {
        const Trait& trait = world.traits[id];
        // Two fields belong to two kinds of thing each, and so count as any thing's.
        const bool is_field_of_others = (id == field::stage && owner.sort > Sort::prop && !owner.is(Sort::thing)) ||
                                        (id == field::owner && (owner.is(Sort::actor) || owner.is(Sort::group)));
        if ((owner.is(Sort::world) ? trait.of == Sort::world : is_of({trait.of}, owner)) && !is_field_of_others) {
            aspects.push_back({trait.id, trait.label(), trait.type, false, !trait.fixed});
        }
    }
}

void add_beliefs(std::vector<Aspect>& aspects, const World& world) {
    for (const Trait& trait : world.traits) {
        for (const RelationId id : {trait.belief, trait.confidence}) {
            if (const std::string word = id == trait.belief ? "belief" : "confidence"; id) {
                aspects.push_back({fmt::format("{} @{}", word, trait.id),
                                   fmt::format("{} in the {} of", word, trait.label()),
                                   world.relations[id].type,
                                   true,
                                   true,
                                   {{trait.of}}});
            }
        }
    }
}

void add_calls(std::vector<Aspect>& aspects, const World& world, Type owner) {
    for (const RelationId id : world.relations.ids() | std::views::drop(1)) {
        const Relation& relation = world.relations[id];
        const bool is_idle = id == world.membership && world.all(Sort::group).size() == 0;
        if (relation.kind == Relation::Kind::named && is_of(owner, {relation.from}) && !is_idle) {
            const char* const joint = relation.mutual ? " with" : " for";
            aspects.push_back(
                {relation.id,
                 id == world.membership ? "member of" : relation.label() + (relation.type.is(Sort::flag) ? "" : joint),
                 relation.type,
                 true,
                 !relation.fixed,
                 {{relation.to}}});
        }
    }
    for (const Rule& rule : world.rules) {
        if (!rule.parameters.empty() && is_of(owner, rule.parameters[0].type) && !rule.type.list) {
            Aspect& aspect = aspects.emplace_back(Aspect{rule.id, rule.label(), rule.type, true});
            std::ranges::transform(rule.parameters | std::views::drop(1), std::back_inserter(aspect.others),
                                   &Socket::type);
        }
    }
    if (world.statuses && owner.is_thing() && !owner.is(Sort::world) &&
        std::ranges::count(aspects, "has", &Aspect::id) == 0) {
        aspects.push_back(
            {"has", "has the status", {Sort::flag}, true, false, {{.sort = Sort::word, .words = world.statuses}}});
    }
    if (owner.is(Sort::actor)) {
        aspects.push_back({"knows", "knows of", {Sort::flag}, true, false, {{Sort::event}}});
        aspects.push_back({"salience", "salience of", {Sort::number}, true, false, {{Sort::event}}});
        aspects.push_back({"source", "source for", {Sort::event}, true, false, {{Sort::event}}});
        add_beliefs(aspects, world);
    } else if (owner.is(Sort::stage)) {
        aspects.push_back({"passable", "passable to", {Sort::flag}, true, true, {{Sort::stage}}});
    }
}

const Socket* socket_of(const World& world, VerbId verb, std::string_view id) {
    const auto place = verb ? world.verbs[verb].place_of(id) : std::nullopt;
    return place ? &world.verbs[verb].sockets[*place] : nullptr;
}

bool holds_wordings(const std::string& key) { return key == "text" || key == "retold" || key == "dialogue"; }

bool has_only_subject(const std::string& key) { return key == "urge" || key == "actions" || key == "after_turn"; }

Setting setting_at(const World& world, const std::vector<std::string>& keys, const Pointer& definition) {
    Setting setting{.only_subject = has_only_subject(keys[2])};
    if (keys[0] == "verbs") {
        setting.verb = defined_at(world.verbs, definition);
        setting.reacting = keys[2] == "roles";
        const bool is_wording = holds_wordings(keys[2]);
        setting.performed = setting.reacting || keys[2] == "effects" || is_wording;
        if (is_wording && std::ranges::count(keys, "when") + std::ranges::count(keys, "speaker") == 0) {
            setting.variables = {{"reader", {Sort::actor}}};
        }
    } else if (keys[0] == "schemes") {
        setting.verb = defined_at(world.verbs, definition);
    } else if (keys[0] == "routes") {
        // A route is written with the sockets of the first verb that takes it.
        const auto user = std::ranges::find_if(
            world.verbs, [&](const Verb& verb) { return verb.route && verb.route->pointer == definition; });
        setting.verb =
            user == world.verbs.end() ? arrive_at : VerbId{static_cast<std::uint32_t>(user - world.verbs.begin())};
        setting.performed = true;
        setting.routing = keys[2] == "at_stop" ? Setting::Routing::at_stop : Setting::Routing::on_landing;
    } else if (keys[0] == "roles") {
        // A shared role is written with the sockets of the first verb that uses it.
        const auto user = std::ranges::find_if(world.verbs, [&](const Verb& verb) {
            return std::ranges::count(verb.roles, definition, &Role::pointer) > 0;
        });
        setting.verb =
            user == world.verbs.end() ? arrive_at : VerbId{static_cast<std::uint32_t>(user - world.verbs.begin())};
        setting.performed = setting.reacting = true;
    } else if (const RuleId rule = keys[0] == "rules" ? defined_at(world.rules, definition) : RuleId()) {
        for (const Socket& parameter : world.rules[rule].parameters) {
            setting.variables.push_back({parameter.id, parameter.type});
        }
    } else if (const PhraseId phrase = keys[0] == "phrases" ? defined_at(world.phrases, definition) : PhraseId()) {
        for (const Socket& parameter : world.phrases[phrase].parameters) {
            setting.variables.push_back({parameter.id, parameter.type});
        }
    } else if (const PatternId pattern = keys[0] == "patterns" ? defined_at(world.patterns, definition) : PatternId()) {
        for (const Pattern::Name& name :
             world.patterns[pattern].names | std::views::filter([](const auto& one) { return !one.id.empty(); })) {
            setting.variables.push_back({name.id, name.type});
        }
    } else if (keys[0] == "audiences") {
        setting.audience = true;
        setting.variables = {{"subject", {Sort::actor}}, {"object", {Sort::actor}}};
    }
    return setting;
}

/// The option, step or past event that a script lies in, and the socket that the script fills, if any.
struct Chooser {
    int depth = 0;
    std::string socket = {};
};

Chooser chooser_of(const std::vector<std::string>& keys) {
    int depth = keys[0] == "backstory" ? 2 : 0;
    for (int at = 2; at + 2 < std::ssize(keys) && keys[at] != "with"; at += 2) {
        depth = keys[at] == "options" || keys[at] == "steps" || keys[at] == "behaviour" || keys[at] == "otherwise"
                    ? at + 2
                    : depth;
    }
    return {depth, keys[depth] == "with" ? keys[depth + 1] : ""};
}

void add_step_names(Setting& setting, const World& world, const Json& document, const Pointer& pointer) {
    const Pointer part = pointer.outer(3);
    if (!setting.verb || (!part.ends_with("/steps") && !part.ends_with("/behaviour"))) {
        return;
    }
    setting.variables.push_back({"previous", {Sort::event}});
    for (const SchemeStep& step : world.verbs[setting.verb].steps) {
        if (step.kind == SchemeStep::Kind::for_each && step.amount && pointer.is_within(step.pointer / "steps")) {
            const std::string each = text_in(value_at(document, step.pointer), "each");
            setting.variables.push_back({each.empty() ? "each" : each, world.scripts[step.amount].root.type.item()});
        }
    }
}

/// The names that a script gives to the lies that it makes up.
void add_lies(Setting& setting, const Json& script) {
    const std::optional<Source> source = script_in(script, "");
    const Parsed parsed = parse_statements(source ? source->text : "");
    for (const Syntax& statement : parsed ? parsed->parts : std::span<const Syntax>()) {
        if (statement.form == Form::let && statement.parts[0].form == Form::claim) {
            setting.variables.push_back({statement.word, {Sort::event}});
        }
    }
}

std::optional<std::string> meaning_of_blank(const std::vector<std::string>& keys, const Pointer& pointer,
                                            const Chooser& chooser) {
    if (keys[0] == "audiences") {
        return keys[2] == "witnesses" ? "anyone here" : "nobody";
    }
    if (pointer.ends_with("/from")) {
        return "any that fits";
    }
    if (keys[0] == "backstory" || chooser.socket == "subject") {
        return keys[0] == "backstory" ? "not chosen yet" : "the scheme’s subject";
    }
    return std::nullopt;
}

/// The candidates of a socket that has no `from`.
std::string all_of_type(const World& world, Type type, const std::string& knower) {
    if (type.is(Sort::word) && type.words) {
        std::vector<std::string> words;
        std::ranges::transform(world.word_lists[type.words].words, std::back_inserter(words),
                               [&](WordId word) { return "@" + world.words[word].id; });
        return fmt::format("[{}]", fmt::join(words, ", "));
    }
    if (type.is(Sort::event)) {
        return "memories(" + knower + ")";
    }
    return type.is(Sort::prop) ? "props" : type.is(Sort::stage) ? "stages" : "actors";
}

} // namespace

Vocabulary Vocabulary::about(const std::string& item, Type type) const {
    Vocabulary inner = *this;
    std::erase_if(inner.names_, [&](const Variable& name) { return name.name == item; });
    inner.names_.insert(inner.names_.begin(), {item, type});
    inner.item_ = item;
    return inner;
}

Vocabulary::Vocabulary(std::shared_ptr<const World> world, const Json& document, const Pointer& pointer)
    : world_(std::move(world)) {
    std::vector<std::string> keys = pointer.keys();
    keys.resize(std::max<std::size_t>(keys.size() + 2, 8));
    Setting setting = setting_at(*world_, keys, pointer.outer(2));
    const Chooser chooser = chooser_of(keys);
    const VerbId chosen =
        chooser.depth > 0 ? find_verb(text_in(value_at(document, pointer.outer(chooser.depth)), "verb")) : VerbId();
    const Socket* socket = keys[2] == "sockets" || keys[2] == "parameters"
                               ? socket_of(*world_, setting.verb, text_in(value_at(document, pointer.outer(4)), "id"))
                               : socket_of(*world_, chosen, chooser.socket);
    add_step_names(setting, *world_, document, pointer);
    add_lies(setting, value_at(document, pointer));
    if (socket != nullptr && pointer.ends_with("/prefer")) {
        setting.candidate = socket->type;
    } else if (socket != nullptr) {
        wanted_ = socket->type;
        takes_lie_ =
            keys[0] == "schemes" && wanted_.is(Sort::event) && pointer.ends_with(Pointer("/with") / socket->id);
    } else if (keys[0] == "verbs" && keys[2] == "at") {
        wanted_ = {Sort::stage};
    } else if (pointer.ends_with("/speaker")) {
        wanted_ = {Sort::actor};
        unfilled_ = "the subject";
    }
    names_ = names_in(*world_, setting);
    routing_ = setting.routing;
    unfilled_ = meaning_of_blank(keys, pointer, chooser).value_or(unfilled_);
    is_of_audience_ = keys[0] == "audiences";
    wanted_ = is_of_audience_ ? Type{Sort::actor} : wanted_;
    everything_ = keys[2] == "witnesses"
                      ? "here"
                      : all_of_type(*world_, wanted_.item(), setting.reacting ? "reactor" : "subject");
    if (chosen) {
        for (const Socket& filled : world_->verbs[chosen].sockets | std::views::drop(1)) {
            if (&filled != socket && keys[0] != "backstory") {
                names_.push_back({"chosen." + filled.id, filled.type});
            }
        }
    }
    names_.push_back({"world", {Sort::world}});
    std::ranges::stable_partition(names_, [](const Variable& name) {
        return name.name != "protagonist" && name.type.is_reference() && !name.type.is(Sort::world);
    });
}

VerbId Vocabulary::find_verb(std::string_view id) const {
    const auto found = std::ranges::find(world_->verbs, id, &Verb::id);
    return found == world_->verbs.end() ? VerbId() : VerbId{static_cast<std::uint32_t>(found - world_->verbs.begin())};
}

std::vector<Aspect> Vocabulary::aspects_of(Type owner) const {
    std::vector<Aspect> aspects;
    if (owner.is(Sort::event)) {
        aspects = {{"subject", "subject", {Sort::actor}}, {"object", "object", {Sort::actor}},
                   {"verb", "verb", {Sort::verb}},        {"stage", "stage", {Sort::stage}},
                   {"minute", "minute", {Sort::number}},  {"cause", "cause", {Sort::event}},
                   {"claimed_by", "liar", {Sort::actor}}};
    } else if (owner.is(Sort::word)) {
        aspects = {{"value", "value", {Sort::number}}};
    } else if (owner.is_thing()) {
        add_traits(aspects, *world_, owner, ids_between<Trait>(field::count, world_->traits.size()));
    }
    add_calls(aspects, *world_, owner);
    if (owner.is_thing()) {
        add_traits(aspects, *world_, owner, ids_between<Trait>(0, field::name.index));
    }
    return aspects;
}

std::vector<Term> Vocabulary::definitions(Type type) const {
    std::vector<Term> terms;
    const auto add = [&](const Named& named, Type its) {
        if (!named.id.empty() && is_of(its, type)) {
            terms.push_back({"@" + named.id, named.label(), its});
        }
    };
    for (const Thing& thing : world_->things) {
        add(thing, {thing.kind});
    }
    for (const Word& word : world_->words) {
        add(word, {.sort = Sort::word, .words = word.list});
    }
    for (const Verb& verb : world_->verbs) {
        add(verb, {Sort::verb});
    }
    for (const PastEvent& event : world_->backstory) {
        add(event, {Sort::event});
    }
    for (const Trait& trait : world_->traits | std::views::drop(field::count)) {
        add(trait, {Sort::trait});
    }
    std::ranges::stable_partition(terms, [](const Term& term) {
        return term.script != "@fate" && term.script != "@nowhere" && term.script != "@depart_for" &&
               term.script != "@arrive_at";
    });
    return terms;
}

std::vector<Term> Vocabulary::named(Type type) const {
    std::vector<Term> terms;
    for (const Variable& name : names_) {
        if (is_of(name.type, type) && (name.name != "protagonist" || world_->protagonist)) {
            std::string label = name.name == item_ ? "that one" : to_words(name.name);
            std::ranges::replace(label, '.', ' ');
            terms.push_back({name.name, label, name.type});
        }
    }
    return terms;
}

std::vector<Term> Vocabulary::terms(Type type) const {
    if (type.is(Sort::flag)) {
        return {{"true", "true", type}, {"false", "false", type}};
    }
    std::vector<Term> terms = named(type);
    std::ranges::move(definitions(type), std::back_inserter(terms));
    std::vector<Term> owners = named({});
    owners.push_back({"world", "the world", {Sort::world}});
    for (const Term& owner : owners) {
        for (const Aspect& aspect : aspects_of(owner.type)) {
            if (is_of(aspect.type, type) && aspect.others.empty()) {
                terms.push_back(make_term(owner, aspect, {}));
            } else if (is_of(aspect.type, type) && aspect.others.size() == 1) {
                for (const Term& other : named(aspect.others[0]) | std::views::filter([&](const Term& one) {
                                             return one.script != owner.script;
                                         })) {
                    terms.push_back(make_term(owner, aspect, std::array{other}));
                }
            }
        }
    }
    if (type.is_reference()) {
        terms.push_back({"none", type.is(Sort::actor) ? "nobody" : "none", {Sort::none}});
    }
    return terms;
}

std::optional<Term> Vocabulary::read(std::string_view source) const {
    const Parsed parsed = parse_expression(source);
    return parsed ? read(*parsed, source) : std::nullopt;
}

std::optional<Term> Vocabulary::read(const Syntax& syntax, std::string_view source) const {
    const std::string written(syntax.span.in(source));
    if (syntax.form == Form::number ||
        (syntax.form == Form::unary && syntax.word == "-" && syntax.parts[0].form == Form::number)) {
        return Term{written, written, {Sort::number}};
    }
    if (syntax.form == Form::text) {
        return Term{written, syntax.word, {Sort::text}};
    }
    if (written == "true" || written == "false" || written == "none") {
        return Term{written, written, {written == "none" ? Sort::none : Sort::flag}};
    }
    if (written == "world") {
        return Term{written, "the world", {Sort::world}};
    }
    const std::vector<Term> simple = syntax.form == Form::reference ? definitions({}) : named({});
    if (const auto found = std::ranges::find(simple, written, &Term::script); found != simple.end()) {
        return *found;
    }
    const bool is_aspect = (syntax.form == Form::field || syntax.form == Form::call) && !syntax.parts.empty();
    return is_aspect ? read_aspect(syntax, source) : std::nullopt;
}

std::optional<Term> Vocabulary::read_aspect(const Syntax& syntax, std::string_view source) const {
    std::vector<Term> parts;
    for (const Syntax& part : syntax.parts) {
        const std::optional<Term> term = read(part, source);
        if (!term) {
            return std::nullopt;
        }
        parts.push_back(*term);
    }
    const std::string id = aspect_id(syntax, parts);
    for (const Aspect& aspect : aspects_of(parts[0].type)) {
        if (aspect.id == id && aspect.is_call == (syntax.form == Form::call) &&
            aspect.others.size() + 1 == parts.size()) {
            return make_term(parts[0], aspect, std::span(parts).subspan(1));
        }
    }
    return std::nullopt;
}

std::string aspect_id(const Syntax& syntax, std::vector<Term>& arguments) {
    std::string id = syntax.word;
    if (syntax.parts.size() == 3 && (id == "belief" || id == "confidence")) {
        id += " " + arguments.back().script;
        arguments.pop_back();
    }
    return id;
}

Term make_term(const Term& owner, const Aspect& aspect, std::span<const Term> others) {
    const std::size_t space = aspect.id.find(' ');
    Term term{aspect.is_call ? aspect.id.substr(0, space) + "(" + owner.script : owner.script + "." + aspect.id,
              owner.label + "’s " + aspect.label, aspect.type};
    for (const Term& other : others) {
        term.script += ", " + other.script;
        term.label += " " + other.label;
    }
    term.script += space != std::string::npos ? "," + aspect.id.substr(space) : "";
    term.script += aspect.is_call ? ")" : "";
    return term;
}

} // namespace dramaturg
