#include "core/syntax/hash.h"
#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

constexpr auto built_in_types = std::to_array<std::pair<std::string_view, Type>>({
    {"flag", {Sort::flag}},
    {"number", {Sort::number}},
    {"bounded", {.sort = Sort::number, .bounded = true}},
    {"text", {Sort::text}},
    {"actor", {Sort::actor}},
    {"prop", {Sort::prop}},
    {"stage", {Sort::stage}},
    {"group", {Sort::group}},
    {"thing", {Sort::thing}},
    {"verb", {Sort::verb}},
    {"event", {Sort::event}},
    {"trait", {Sort::trait}},
});

/// In the order of the choices for `of`, `from` and `to`.
constexpr std::array owners{Sort::actor, Sort::prop, Sort::stage, Sort::group, Sort::thing, Sort::world};

Named built_in(const std::string& id, const std::string& name = "") {
    return {id, name.empty() ? id : name, "", hash_name(id)};
}

template <class Of> Of blank(const Named& named) {
    Of made;
    static_cast<Named&>(made) = named;
    return made;
}

const Type* find_built_in_type(std::string_view id) {
    const auto found = std::ranges::find(built_in_types, id, &std::pair<std::string_view, Type>::first);
    return found == built_in_types.end() ? nullptr : &found->second;
}

Type declared_type(Draft& draft, const Definition& definition) {
    const std::string id = definition.text("type");
    if (const Type* type = find_built_in_type(id)) {
        return *type;
    }
    if (const WordListId* list = draft.word_list_ids.find(id)) {
        draft.note(draft.word_list_ids.pointer_of(id), {id, definition.pointer("type")});
        return {.sort = Sort::word, .words = *list};
    }
    if (definition.has("type")) {
        const auto suggestion = nearest(id, std::views::keys(built_in_types));
        draft.error(
            definition.pointer("type"),
            fmt::format(
                "There is no type called “{}”. A type is flag, number, bounded, text, actor, prop, stage, group, "
                "thing, verb, event, trait, or the id of a word list.",
                id),
            suggestion ? suggestion : draft.suggest(id, draft.word_list_ids.ids()));
    }
    return {Sort::any};
}

ThingId add_thing(Draft& draft, const Named& named, Sort kind) {
    auto thing = blank<Thing>(named);
    thing.kind = kind;
    const ThingId id = draft.world.things.add(std::move(thing));
    if (kind != Sort::world) {
        draft.claim(draft.references, named, Value(id));
    }
    return id;
}

void declare_things(Draft& draft, Sort kind, std::string_view key, const std::optional<Named>& first = std::nullopt) {
    ThingRange& range = draft.world.kinds[static_cast<std::size_t>(kind)];
    range.first = draft.world.things.size();
    if (first) {
        add_thing(draft, *first, kind);
    }
    const std::vector<Definition> listed = key.empty() ? std::vector<Definition>() : draft.file.children(key);
    std::vector<std::pair<double, std::uint32_t>> order;
    order.reserve(listed.size());
    for (const Definition& definition : listed) {
        order.emplace_back(kind == Sort::actor ? -definition.number("priority") : 0, order.size());
    }
    std::ranges::sort(order);
    for (const std::uint32_t place : std::views::values(order)) {
        const ThingId id = add_thing(draft, listed[place].named(), kind);
        draft.world.things[id].listed = place;
        draft.things.emplace_back(id, listed[place]);
    }
    for (const Thing& retired : draft.past.things) {
        if (retired.kind == kind) {
            draft.world.things.add(retired);
        }
    }
    range.last = draft.world.things.size();
}

void declare_words(Draft& draft) {
    for (const Definition& definition : draft.file.children("word_lists")) {
        const Named named = definition.named();
        const WordListId list = draft.world.word_lists.add(blank<WordList>(named));
        draft.claim(draft.word_list_ids, named, list);
        if (find_built_in_type(named.id) != nullptr) {
            draft.error(definition.pointer("id"),
                        fmt::format("“{}” is a built-in type, so this needs another id.", named.id));
        }
        for (const Definition& word : definition.children("words")) {
            const WordId id = draft.world.words.add({word.named(), list, word.number("value")});
            draft.world.word_lists[list].words.push_back(id);
            draft.claim(draft.references, word.named(), Value(id));
        }
    }
}

/// They are the words of a list "status". An author's own word list may have that id, and then hides the type.
void declare_statuses(Draft& draft) {
    World& world = draft.world;
    for (const Definition& definition : draft.file.children("statuses")) {
        if (!world.statuses) {
            world.statuses = world.word_lists.add(blank<WordList>(built_in("status")));
            draft.word_list_ids.entries.insert({"status", {world.statuses, ""}});
        }
        const WordId id = world.words.add(
            {definition.named(), world.statuses, 0, {}, definition.text("slot"), definition.text("category")});
        world.word_lists[world.statuses].words.push_back(id);
        draft.claim(draft.references, definition.named(), Value(id));
    }
}

/// Adds a trait that the kinds of thing from `first` to `last` have.
TraitId add_trait(Draft& draft, const Named& named, Sort first, Sort last, Type type, bool fixed) {
    auto trait = blank<Trait>(named);
    trait.of = first == last ? first : Sort::thing;
    trait.things = {draft.world.all(first).first, draft.world.all(last).last};
    trait.type = type;
    trait.fixed = fixed;
    const TraitId id = draft.world.traits.add(std::move(trait));
    Member& member = draft.world.members[draft.member(named.id)];
    for (auto kind = static_cast<std::size_t>(first); kind <= static_cast<std::size_t>(last); ++kind) {
        if (member.traits[kind].index < field::count) {
            draft.error(named.pointer / "id",
                        fmt::format("{} already has a built-in field called “{}”, so this trait needs another id.",
                                    capitalised(draft.world.describe({static_cast<Sort>(kind)})), named.id));
            break;
        }
        member.traits[kind] = member.traits[kind] ? member.traits[kind] : id;
    }
    return id;
}

void declare_fields(Draft& draft) {
    using enum Sort;
    struct BuiltIn {
        const char* id;
        Sort first;
        Sort last;
        Sort type;
        bool fixed = false;
    };
    // In the order of the constants in `field`.
    static constexpr std::array<BuiltIn, field::count> fields{{
        {"stage", actor, prop, stage},
        {"active", actor, actor, flag},
        {"conscious", actor, actor, flag},
        {"occupied_until", actor, actor, number},
        {"spying_on", actor, actor, actor},
        {"target_stage", actor, actor, stage},
        {"stays", actor, actor, flag},
        {"owner", prop, stage, actor},
        {"carried", prop, prop, flag},
        {"in_play", prop, prop, flag},
        {"open", stage, stage, flag},
        {"name", actor, group, text, true},
        {"x", stage, stage, number, true},
        {"y", stage, stage, number, true},
        {"priority", actor, actor, number, true},
        {"pronouns", actor, actor, text, true},
        {"they", actor, actor, text, true},
        {"them", actor, actor, text, true},
        {"their", actor, actor, text, true},
    }};
    for (const BuiltIn& entry : fields) {
        add_trait(draft, built_in(entry.id), entry.first, entry.last, {entry.type}, entry.fixed);
    }
    const auto member = [&](const char* id) -> Member& { return draft.world.members[draft.member(id)]; };
    member("page").of_event = Member::OfEvent::page;
    member("minute").of_event = Member::OfEvent::minute;
    member("verb").of_event = Member::OfEvent::verb;
    member("stage").of_event = Member::OfEvent::stage;
    member("outcome").of_event = Member::OfEvent::outcome;
    member("cause").of_event = Member::OfEvent::cause;
    member("witnesses").of_event = Member::OfEvent::witnesses;
    member("text").of_event = Member::OfEvent::text;
    member("retold").of_event = Member::OfEvent::retold;
    member("claimed_by").of_event = Member::OfEvent::claimed_by;
    member("path").of_event = Member::OfEvent::path;
    // In the order of `StatusInstance::Field`.
    for (std::uint8_t place = 0;
         const char* const id : {"status", "slot", "category", "bearer", "source", "value", "given", "cause"}) {
        member(id).of_instance = static_cast<StatusInstance::Field>(++place);
    }
    member("object").is_socket = true;
    member("name").of_word = Member::OfWord::name;
    member("value").of_word = Member::OfWord::value;
    member("importance").of_word = Member::OfWord::importance;
}

void declare_traits(Draft& draft) {
    for (const Definition& definition : draft.file.children("traits")) {
        const Sort of = owners[definition.choice("of")];
        const bool any_thing = of == Sort::thing;
        const TraitId id =
            add_trait(draft, definition.named(), any_thing ? Sort::actor : of, any_thing ? Sort::group : of,
                      declared_type(draft, definition), definition.flag("fixed"));
        draft.claim(draft.references, definition.named(), Value(id));
        draft.traits.emplace_back(id, definition);
    }
}

void claim_callable(Draft& draft, const Named& named, Callable meaning) {
    if (is_reserved(named.id)) {
        draft.error(named.pointer / "id",
                    fmt::format("“{}” already has a meaning in scripts, so this needs another id.", named.id));
    } else {
        draft.claim(draft.callables, named, meaning);
    }
}

void declare_relations(Draft& draft) {
    const Named way = built_in("passable");
    draft.claim(draft.callables, way,
                draft.world.relations.add({way, Sort::stage, Sort::stage, {Sort::flag}, Value::of_flag(true)}));
    for (const Definition& definition : draft.file.children("relations")) {
        const RelationId id = draft.world.relations.add(
            {definition.named(), owners[definition.choice("from")], owners[definition.choice("to")],
             declared_type(draft, definition), Value(), definition.flag("fixed"), definition.flag("mutual")});
        claim_callable(draft, definition.named(), id);
        draft.relations.emplace_back(id, definition);
    }
}

/// Beliefs, inscriptions and statuses are facts like any other, so they are kept as relations that have no id.
void declare_hidden_relations(Draft& draft) {
    using Kind = Relation::Kind;
    World& world = draft.world;
    for (const TraitId id : std::views::keys(draft.traits)) {
        if (Trait& trait = world.traits[id]; trait.of != Sort::world) {
            trait.belief =
                world.relations.add({{}, Sort::actor, trait.of, trait.type, {}, false, false, Kind::belief, id});
            trait.confidence = world.relations.add({{},
                                                    Sort::actor,
                                                    trait.of,
                                                    {.sort = Sort::number, .bounded = true},
                                                    Value::of_number(0),
                                                    false,
                                                    false,
                                                    Kind::confidence,
                                                    id});
        }
    }
    world.inscriptions = world.relations.add({{},
                                              Sort::prop,
                                              Sort::world,
                                              Type{Sort::event}.listed(),
                                              Value::of_list({}),
                                              false,
                                              false,
                                              Kind::inscriptions});
    if (world.statuses) {
        world.borne = world.relations.add({{},
                                           Sort::thing,
                                           Sort::world,
                                           Type{Sort::instance}.listed(),
                                           Value::of_list({}),
                                           false,
                                           false,
                                           Kind::statuses});
    }
}

Socket make_socket(Draft& draft, const Named& named, Type type) {
    const MemberId member = draft.member(named.id);
    Member& meaning = draft.world.members[member];
    meaning.is_many = type.list && (meaning.is_many || !meaning.is_socket);
    meaning.is_socket = true;
    if (meaning.of_event >= Member::OfEvent::cause) {
        meaning.of_event = Member::OfEvent::socket;
    }
    if (const auto [entry, is_new] = draft.sole_sockets.try_emplace(member, named.pointer); !is_new) {
        entry->second = {};
    }
    return {named, type, member, {}};
}

void claim_variable(Draft& draft, Directory<bool>& taken, const Named& named) {
    draft.claim(taken, named, true);
    if (is_reserved(named.id)) {
        draft.error(named.pointer / "id",
                    fmt::format("“{}” is a word of the script language, so this needs another id.", named.id));
    }
}

/// Rules, or phrases.
template <class Of> void declare_called(Draft& draft, std::string_view key, Table<Of>& table, Declared<Of>& declared) {
    for (const Definition& definition : draft.file.children(key)) {
        auto called = blank<Of>(definition.named());
        Directory<bool> taken;
        for (const Definition& parameter : definition.children("parameters")) {
            claim_variable(draft, taken, parameter.named());
            called.parameters.push_back({parameter.named(), declared_type(draft, parameter), {}, {}});
        }
        const Id<Of> id = table.add(std::move(called));
        claim_callable(draft, definition.named(), id);
        declared.emplace_back(id, definition);
    }
}

/// An author's own relation or rule may have the name.
void declare_membership(Draft& draft) {
    if (const Named member = built_in("member"); draft.callables.find(member.id) == nullptr) {
        draft.world.membership =
            draft.world.relations.add({member, Sort::thing, Sort::group, {Sort::flag}, Value::of_flag(false)});
        draft.claim(draft.callables, member, draft.world.membership);
    }
}

VerbId add_verb(Draft& draft, const Named& named) {
    auto verb = blank<Verb>(named);
    verb.sockets.push_back(make_socket(draft, built_in("subject"), {Sort::actor}));
    const VerbId id = draft.world.verbs.add(std::move(verb));
    draft.claim(draft.references, named, Value(id));
    return id;
}

Socket declare_socket(Draft& draft, const Definition& definition, bool of_scheme) {
    const Type item = declared_type(draft, definition);
    const Type type = definition.has("many") ? item.listed() : item;
    // No event has a scheme's parameters.
    Socket socket = of_scheme ? Socket{definition.named(), type, {}, {}} : make_socket(draft, definition.named(), type);
    for (const Definition& many : definition.children("many")) {
        socket.least = static_cast<std::uint32_t>(to_minutes(many.number("min")));
        socket.most = static_cast<std::uint32_t>(many.has("max") ? to_minutes(many.number("max")) : never);
        if (socket.most < std::max(socket.least, 1U)) {
            draft.error(many.pointer("max"), "“max” must be at least 1, and at least “min”.");
        } else if (socket.id == "object") {
            draft.error(many.pointer(), "The socket called “object” holds one thing. Give this one another name.");
        }
    }
    return socket;
}

void declare_sockets(Draft& draft, Verb& verb, const Definition& definition) {
    Directory<bool> taken;
    for (const char* const field : {"subject", "page", "minute", "verb", "stage", "outcome"}) {
        draft.claim(taken, built_in(field), true);
    }
    for (const Definition& socket : definition.children(verb.is_scheme ? "parameters" : "sockets")) {
        if (verb.sockets.size() > max_sockets) {
            draft.error(socket.pointer(), fmt::format("A {} has at most {} sockets.", verb.noun(), max_sockets));
            break;
        }
        claim_variable(draft, taken, socket.named());
        verb.sockets.push_back(declare_socket(draft, socket, verb.is_scheme));
    }
    verb.object = verb.place_of("object").value_or(0);
}

void declare_verbs(Draft& draft) {
    for (const Definition& definition : draft.file.children("verbs")) {
        const Named named = definition.named();
        const Value* taken = draft.references.find(named.id);
        VerbId id = taken != nullptr ? taken->verb() : VerbId();
        if (is_travel(id) && draft.world.verbs[id].pointer.empty()) {
            static_cast<Named&>(draft.world.verbs[id]) = named;
            draft.references.entries[named.id].pointer = named.pointer;
        } else {
            id = add_verb(draft, named);
            declare_sockets(draft, draft.world.verbs[id], definition);
        }
        draft.verbs.emplace_back(id, definition);
    }
}

void declare_schemes(Draft& draft) {
    draft.world.first_scheme = draft.world.verbs.size();
    for (const Definition& definition : draft.file.children("schemes")) {
        const VerbId id = add_verb(draft, definition.named());
        draft.world.verbs[id].is_scheme = true;
        declare_sockets(draft, draft.world.verbs[id], definition);
        draft.schemes.emplace_back(id, definition);
    }
}

void declare_backstory(Draft& draft) {
    for (const Definition& definition : draft.file.children("backstory")) {
        PastEvent& event = draft.world.backstory.emplace_back(blank<PastEvent>(definition.named()));
        event.page = static_cast<Page>(draft.world.backstory.size());
        draft.claim(draft.references, event, Value::of_event(event.page));
    }
}

template <class Of>
void declare_all(Draft& draft, std::string_view key, Table<Of>& table, Directory<Id<Of>>& ids, Declared<Of>& declared) {
    for (const Definition& definition : draft.file.children(key)) {
        const Id<Of> id = table.add(blank<Of>(definition.named()));
        draft.claim(ids, definition.named(), id);
        declared.emplace_back(id, definition);
    }
}

} // namespace

std::vector<std::string_view> built_in_type_ids() {
    const auto ids = std::views::keys(built_in_types);
    return {ids.begin(), ids.end()};
}

void declare_names(Draft& draft) {
    draft.world.title = draft.file.text("title");
    for (const char* const id : {"depart_for", "arrive_at"}) {
        const VerbId verb = add_verb(draft, built_in(id));
        draft.world.verbs[verb].sockets.push_back(make_socket(draft, built_in("destination"), {Sort::stage}));
    }
    // Stages are numbered after actors and props, which must not take the id meanwhile.
    draft.references.entries["nowhere"] = {};
    declare_things(draft, Sort::actor, "actors", built_in("fate", "Fate"));
    declare_things(draft, Sort::prop, "props");
    draft.references.entries.erase("nowhere");
    declare_things(draft, Sort::stage, "stages", built_in("nowhere"));
    declare_things(draft, Sort::group, "groups");
    declare_things(draft, Sort::world, "", built_in("world", "the world"));
    declare_words(draft);
    declare_statuses(draft);
    declare_fields(draft);
    declare_traits(draft);
    declare_relations(draft);
    declare_hidden_relations(draft);
    declare_called(draft, "rules", draft.world.rules, draft.rules);
    declare_called(draft, "phrases", draft.world.phrases, draft.phrases);
    declare_membership(draft);
    declare_verbs(draft);
    declare_schemes(draft);
    declare_backstory(draft);
    declare_all(draft, "lexicons", draft.world.lexicons, draft.lexicon_ids, draft.lexicons);
    declare_all(draft, "phases", draft.world.phases, draft.phase_ids, draft.phases);
}

} // namespace dramaturg
