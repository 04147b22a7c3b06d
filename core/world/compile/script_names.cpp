#include "core/world/compile/script_check.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

enum class Needs : std::uint8_t { nothing, verb, event, reactor, candidate };

struct BuiltInName {
    std::string_view id;
    Op op;
    Type type;
    Needs needs = Needs::nothing;
};

using op_table::actor_list;

constexpr BuiltInName name_for(Op op, Needs needs = Needs::nothing) {
    return {info_of(op).name, op, info_of(op).gives, needs};
}

constexpr auto built_in_names = std::to_array<BuiltInName>({
    name_for(Op::now),
    name_for(Op::day),
    name_for(Op::phase),
    {"protagonist", Op::constant, {Sort::actor}},
    name_for(Op::actors),
    name_for(Op::props),
    name_for(Op::stages),
    name_for(Op::history),
    {"subject", Op::socket, {Sort::actor}, Needs::verb},
    name_for(Op::involved, Needs::verb),
    name_for(Op::here, Needs::verb),
    name_for(Op::this_event, Needs::event),
    name_for(Op::witnesses, Needs::event),
    name_for(Op::reactor, Needs::reactor),
    name_for(Op::hearsay, Needs::reactor),
    name_for(Op::telling, Needs::reactor),
    name_for(Op::candidate, Needs::candidate),
});

const BuiltInName* find_built_in(std::string_view id) {
    const auto found = std::ranges::find(built_in_names, id, &BuiltInName::id);
    return found == built_in_names.end() ? nullptr : &*found;
}

bool offers(const Setting& setting, const BuiltInName& name) {
    switch (name.needs) {
    case Needs::nothing: return true;
    case Needs::verb: return setting.verb || setting.audience || (setting.only_subject && name.op == Op::socket);
    case Needs::event: return setting.performed;
    case Needs::reactor: return setting.reacting;
    case Needs::candidate: return setting.candidate.has_value();
    }
    return false;
}

std::string_view home_of(Needs needs) {
    switch (needs) {
    case Needs::event: return "a verb's effects, text and roles, once the event has happened";
    case Needs::reactor: return "a role and its options";
    case Needs::candidate: return "“prefer”";
    default: return "a verb and its audience";
    }
}

Type event_field_type(Member::OfEvent field) {
    switch (field) {
    case Member::OfEvent::verb: return {Sort::verb};
    case Member::OfEvent::stage: return {Sort::stage};
    case Member::OfEvent::outcome:
    case Member::OfEvent::retold:
    case Member::OfEvent::text: return {Sort::text};
    case Member::OfEvent::cause: return {Sort::event};
    case Member::OfEvent::witnesses: return actor_list;
    case Member::OfEvent::claimed_by: return {Sort::actor};
    case Member::OfEvent::path: return Type{Sort::stage}.listed();
    default: return {Sort::number};
    }
}

/// These are newer than the other names, so any socket or variable hides them.
std::vector<BuiltInName> yielding_names(const Setting& setting) {
    std::vector<BuiltInName> names{name_for(Op::phase_minute)};
    if (setting.performed) {
        names.push_back(name_for(Op::reached));
    }
    return names;
}

Type instance_field_type(const World& world, StatusInstance::Field field) {
    switch (field) {
    case StatusInstance::Field::status: return {.sort = Sort::word, .words = world.statuses};
    case StatusInstance::Field::slot:
    case StatusInstance::Field::category: return {Sort::text};
    case StatusInstance::Field::bearer:
    case StatusInstance::Field::source: return {Sort::thing};
    case StatusInstance::Field::given: return {Sort::number};
    case StatusInstance::Field::cause: return {Sort::event};
    default: return {Sort::any};
    }
}

} // namespace

bool is_built_in_name(std::string_view name) {
    return find_built_in(name) != nullptr || name == "world" || name == "chosen";
}

std::vector<Variable> names_in(const World& world, const Setting& setting) {
    std::vector<Variable> names = setting.variables;
    if (setting.reacting) {
        names.push_back({"reactor", {Sort::actor}});
    }
    if (setting.verb && !setting.only_subject) {
        for (const Socket& socket : world.verbs[setting.verb].sockets) {
            names.push_back({socket.id, socket.type});
        }
    }
    for (const BuiltInName& name : built_in_names) {
        if (offers(setting, name) && std::ranges::find(names, name.id, &Variable::name) == names.end()) {
            names.push_back(
                {std::string(name.id), name.op == Op::candidate ? setting.candidate.value_or(Type()) : name.type});
        }
    }
    if (setting.verb && world.all(Sort::group).size() > 0 && std::ranges::count(names, "group", &Variable::name) == 0) {
        names.push_back({"group", {Sort::group}});
    }
    for (const BuiltInName& name : yielding_names(setting)) {
        const bool is_of_use = name.op == Op::reached ? setting.routing != Setting::Routing::no ||
                                                            (setting.verb && world.verbs[setting.verb].route)
                                                      : !world.phases.empty();
        if (is_of_use && std::ranges::count(names, name.id, &Variable::name) == 0) {
            names.push_back({std::string(name.id), name.type});
        }
    }
    return names;
}

Node ScriptCheck::name(const Syntax& syntax) {
    const std::string& id = syntax.word;
    if (is_reserved(id)) {
        return constant(id == "none" ? Value() : Value::of_flag(id == "true"), syntax);
    }
    for (auto slot = static_cast<std::uint32_t>(variables_.size()); slot-- > 0;) {
        if (variables_[slot].name == id) {
            note(variables_[slot].pointer, syntax.word_span);
            return node(Op::local, variables_[slot].type, syntax, slot);
        }
    }
    // A socket hides a name that works everywhere; the names that an event, a role or `prefer` brings hide a socket.
    const BuiltInName* built_in = find_built_in(id);
    const bool hidden = built_in != nullptr && built_in->needs > Needs::verb && offers(setting_, *built_in);
    if (const auto place = setting_.verb ? world_.verbs[setting_.verb].place_of(id) : std::nullopt; place && !hidden) {
        return socket(syntax, *place);
    }
    if (auto found = built_in_name(syntax)) {
        return std::move(*found);
    }
    if (id == "reader" && in_template_) {
        return node(Op::reader, {Sort::actor}, syntax);
    }
    if (auto found = yielding_name(syntax)) {
        return std::move(*found);
    }
    if (const auto* phrase_id = std::get_if<PhraseId>(draft_.callables.find(id));
        phrase_id != nullptr && in_template_) {
        note(draft_.callables.pointer_of(id), syntax.word_span);
        return phrase(syntax, *phrase_id);
    }
    if (((setting_.audience && !setting_.verb) || setting_.any_socket) && built_in == nullptr) {
        return node(Op::socket, {Sort::any}, syntax);
    }
    if (id == "group" && setting_.verb) {
        script_.unchanging = false;
        script_.sockets_read |= cast_bit(0);
        return node(Op::group, {Sort::group}, syntax);
    }
    reject_name(syntax);
}

std::optional<Node> ScriptCheck::yielding_name(const Syntax& syntax) {
    for (const BuiltInName& name : yielding_names(setting_)) {
        if (name.id == syntax.word) {
            script_.unchanging = false;
            return node(name.op, name.type, syntax);
        }
    }
    return std::nullopt;
}

Node ScriptCheck::socket(const Syntax& syntax, std::uint32_t place) {
    if (setting_.only_subject && place > 0) {
        reject(syntax.span,
               fmt::format("An urge is weighed before the sockets are filled, so it cannot use “{}”. A condition "
                           "on it goes in “requires”.",
                           syntax.word));
    }
    script_.sockets_read |= cast_bit(place);
    note(world_.verbs[setting_.verb].sockets[place].pointer, syntax.word_span);
    return node(Op::socket, world_.verbs[setting_.verb].sockets[place].type, syntax, place);
}

std::optional<Node> ScriptCheck::built_in_name(const Syntax& syntax) {
    const BuiltInName* found = find_built_in(syntax.word);
    if (found == nullptr || !offers(setting_, *found)) {
        return std::nullopt;
    }
    Node made = node(found->op, found->op == Op::candidate ? setting_.candidate.value_or(Type()) : found->type, syntax);
    if (found->op == Op::constant) {
        made.constant = Value(world_.protagonist);
    } else {
        script_.unchanging = false;
    }
    script_.reads_here = script_.reads_here || found->op == Op::here;
    if (found->op == Op::involved && setting_.verb) {
        const std::vector<Socket>& sockets = world_.verbs[setting_.verb].sockets;
        for (std::size_t place = 0; place < sockets.size(); ++place) {
            script_.sockets_read |= may_be(sockets[place].type.item(), {Sort::actor}) ? cast_bit(place) : 0;
        }
    }
    return made;
}

void ScriptCheck::reject_name(const Syntax& syntax) {
    const std::string& id = syntax.word;
    if (const BuiltInName* built_in = find_built_in(id)) {
        reject(syntax.span, fmt::format("“{}” has a meaning only in {}.", id, home_of(built_in->needs)));
    }
    if (setting_.audience) {
        reject(syntax.span, fmt::format("It needs a socket called “{}”, which this verb does not have.", id));
    }
    if (id == "world" || id == "chosen") {
        reject(syntax.span, id == "world"
                                ? "“world” needs a dot and one of the world's traits after it."
                                : "“chosen” has a meaning only in an option, with a dot and a socket after it.");
    }
    if (const Value* meant = draft_.references.find(id)) {
        const bool of_world = meant->trait() && world_.traits[meant->trait()].of == Sort::world;
        if (meant->trait()) {
            reject(syntax.span, fmt::format("“{}” is a trait. Say whose, before a dot.", id),
                   (of_world ? "world." : "subject.") + id);
        }
        reject(syntax.span,
               fmt::format("“{}” is {} of this world, so it is written with “@” before it.", id,
                           describe(draft_.type_of(*meant))),
               "@" + id);
    }
    std::vector<std::string_view> known{"true", "false", "none", "world"};
    std::ranges::transform(variables_, std::back_inserter(known), &Variable::name);
    if (setting_.verb) {
        std::ranges::transform(world_.verbs[setting_.verb].sockets, std::back_inserter(known), &Socket::id);
    }
    if (in_template_) {
        std::ranges::transform(world_.phrases, std::back_inserter(known), &NamedPhrase::id);
    }
    for (const BuiltInName& built_in : built_in_names) {
        known.push_back(offers(setting_, built_in) ? built_in.id : "");
    }
    reject(syntax.span, fmt::format("Nothing here is called “{}”.", id), draft_.suggest(id, known));
}

bool ScriptCheck::is_bound(std::string_view name) const {
    return std::ranges::find(variables_, name, &Variable::name) != variables_.end() ||
           (setting_.verb && world_.verbs[setting_.verb].place_of(name));
}

Node ScriptCheck::reference(const Syntax& syntax) {
    if (const Value* found = draft_.references.find(syntax.word)) {
        note(draft_.references.pointer_of(syntax.word), syntax.word_span);
        if (found->page() > setting_.backstory) {
            reject(syntax.word_span,
                   fmt::format("“{}” has not happened yet. It must come earlier in the backstory.", syntax.word));
        }
        return found->page() != 0 ? node(Op::backstory, {Sort::event}, syntax, found->page())
                                  : constant(*found, syntax);
    }
    const auto meant = draft_.suggest(syntax.word, draft_.references.ids());
    reject(syntax.word_span,
           fmt::format("No actor, prop, stage, group, verb, trait or word has the id “{}”.", syntax.word),
           meant ? std::optional("@" + *meant) : std::nullopt);
}

Node ScriptCheck::field(const Syntax& syntax) {
    const Syntax& before = syntax.parts[0];
    const bool special = before.form == Form::name && !is_bound(before.word);
    if (special && before.word == "chosen" && setting_.chosen != nullptr) {
        return chosen(syntax);
    }
    Node owner = special && before.word == "world" ? constant(Value(world_.itself()), before) : expression(before);
    const MemberId id = draft_.member(syntax.word);
    const std::vector<Type> types = meanings(world_.members[id], owner);
    if (types.empty()) {
        report_field(syntax, owner);
    }
    Node whole = node(Op::member, types.empty() ? Type() : types[0], syntax, id.index);
    for (const Type type : types | std::views::drop(1)) {
        whole.type = common_type(whole.type, type).value_or(Type());
    }
    const std::vector<TraitId> traits = traits_of(world_.members[id], owner.type);
    for (const TraitId trait : traits) {
        script_.unchanging = script_.unchanging && world_.traits[trait].fixed;
    }
    // A prop's stage may be its carrier's, and a name may be the reader's.
    if (traits.size() == 1 && (traits[0] < field::name || traits[0].index >= field::count) &&
        (traits[0] != field::stage || owner.type.is(Sort::actor))) {
        whole.trait = traits[0];
    }
    note_field(syntax, id, owner);
    whole.operands.push_back(std::move(owner));
    return whole;
}

/// The socket of an event whose verb is not known counts as used only if no other verb has one like it.
void ScriptCheck::note_field(const Syntax& syntax, MemberId id, const Node& owner) {
    if (const std::vector<TraitId> traits = traits_of(world_.members[id], owner.type); !traits.empty()) {
        note(world_.traits[std::ranges::max(traits)].pointer, syntax.word_span);
    } else if (owner.op == Op::this_event) {
        const Verb& verb = world_.verbs[setting_.verb];
        note(verb.sockets[verb.place_of(syntax.word).value_or(0)].pointer, syntax.word_span);
    } else if (may_be(owner.type, {Sort::event})) {
        note(draft_.sole_sockets[id], syntax.word_span);
    }
}

Node ScriptCheck::chosen(const Syntax& syntax) {
    const std::vector<Socket>& sockets = *setting_.chosen;
    const auto found = std::ranges::find(sockets, syntax.word, &Socket::id);
    if (found == sockets.end()) {
        reject(syntax.word_span, fmt::format("This option's verb has no socket called “{}”.", syntax.word),
               draft_.suggest(syntax.word, sockets | std::views::transform(&Socket::id)));
    }
    note(found->pointer, syntax.word_span);
    return node(Op::chosen, found->type, syntax, static_cast<std::uint32_t>(found - sockets.begin()));
}

std::vector<TraitId> ScriptCheck::traits_of(const Member& member, Type owner) const {
    std::vector<TraitId> traits;
    for (std::size_t kind = 0; kind < thing_kinds; ++kind) {
        const auto sort = static_cast<Sort>(kind);
        const bool fits = sort == Sort::world ? owner.is(sort) : !owner.is(Sort::none) && may_be(owner, {sort});
        if (fits && member.traits[kind]) {
            traits.push_back(member.traits[kind]);
        }
    }
    return traits;
}

/// The type of each thing that `owner.member` could turn out to be.
std::vector<Type> ScriptCheck::meanings(const Member& member, const Node& owner) const {
    const bool is_of_status =
        member.of_instance == StatusInstance::Field::slot || member.of_instance == StatusInstance::Field::category;
    if (owner.type.is(Sort::instance) ? member.of_instance != StatusInstance::Field::nothing
                                      : is_of_status && owner.type.is(Sort::word)) {
        return {instance_field_type(world_, member.of_instance)};
    }
    return other_meanings(member, owner);
}

std::vector<Type> ScriptCheck::other_meanings(const Member& member, const Node& owner) const {
    std::vector<Type> types;
    for (const TraitId trait : traits_of(member, owner.type)) {
        types.push_back(world_.traits[trait].type);
    }
    const bool can_be_hidden = member.of_event >= Member::OfEvent::cause;
    if (can_be_hidden && !types.empty()) {
        return types;
    }
    const auto could_be = [&](Sort sort) { return owner.type.is(sort) || owner.type.is(Sort::any); };
    // Somebody else's log may have a socket of the same name.
    const bool may_be_hidden = can_be_hidden && setting_.foreign_events && !draft_.is_for_log;
    if (could_be(Sort::event) && member.of_event != Member::OfEvent::socket) {
        types.push_back(may_be_hidden ? Type() : event_field_type(member.of_event));
    } else if (could_be(Sort::event) && member.id == "subject") {
        types.push_back({Sort::actor});
    } else if (could_be(Sort::event) && (member.is_socket || setting_.foreign_events)) {
        const auto place = owner.op == Op::this_event ? world_.verbs[setting_.verb].place_of(member.id) : std::nullopt;
        types.push_back(place ? world_.verbs[setting_.verb].sockets[*place].type : Type{.list = member.is_many});
    }
    if ((member.of_word == Member::OfWord::value && could_be(Sort::word)) ||
        (member.of_word == Member::OfWord::importance && types.empty() && could_be(Sort::verb))) {
        types.push_back({Sort::number});
    } else if (member.of_word == Member::OfWord::name &&
               std::ranges::any_of(std::array{Sort::word, Sort::verb, Sort::trait}, could_be)) {
        types.push_back({Sort::text});
    }
    return types;
}

/// An event may lack a socket, so one that no verb has is an error only where it looks misspelt.
void ScriptCheck::report_field(const Syntax& syntax, const Node& owner) {
    const auto has_meaning = [&](const Member& member) { return !meanings(member, owner).empty(); };
    const auto meant = draft_.suggest(syntax.word, world_.members | std::views::filter(has_meaning) |
                                                       std::views::transform(&Member::id));
    if (owner.type.is(Sort::event)) {
        const std::string message =
            fmt::format("No verb has a socket called “{}”, so this is always none.", syntax.word);
        if (meant) {
            reject(syntax.word_span, message, meant);
        }
        warn(syntax.word_span, message);
        return;
    }
    const std::string who = owner.type.is(Sort::any) ? "Nothing has a" : capitalised(describe(owner.type)) + " has no";
    reject(syntax.word_span,
           owner.type.is(Sort::flag) ? fmt::format("“{}” is true or false, and has no traits.", quote(owner.span))
                                     : fmt::format("{} trait or field called “{}”.", who, syntax.word),
           meant);
}

} // namespace dramaturg
