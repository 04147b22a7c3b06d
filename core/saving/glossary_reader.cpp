#include "core/saving/glossary.h"
#include "core/saving/text_outline.h"
#include "core/syntax/hash.h"
#include "core/world/compile/compile.h"

#include <fmt/core.h>

namespace dramaturg::saving {
namespace {

/// The definitions of a table by their first ids, and by what else tells two with the same apart.
template <class Of> class ByFirstId {
public:
    template <class Group> ByFirstId(const Table<Of>& table, Group group_of) {
        for (const Id<Of> id : table.ids()) {
            ids_.try_emplace({table[id].first_id(), static_cast<int>(group_of(id))}, id);
        }
    }
    template <class Group> [[nodiscard]] Id<Of> find(const Named& named, Group group) const {
        const auto found = ids_.find({named.first_id(), static_cast<int>(group)});
        return found == ids_.end() ? Id<Of>() : found->second;
    }

private:
    HashMap<std::pair<std::string, int>, Id<Of>> ids_;
};

template <class Of> Of retired(Of definition) {
    definition.is_retired = true;
    return definition;
}

Recasting recasting_for(const World& world, VerbId id, std::span<const Socket> saved) {
    const std::vector<Socket>& sockets = world.verbs[id].sockets;
    Recasting recasting{id, {}, {}, static_cast<std::uint32_t>(sockets.size())};
    for (const Socket& old : saved) {
        const auto same = std::ranges::find_if(sockets, [&](const Socket& now) {
            return now.hash == old.hash && now.type.list == old.type.list &&
                   (now.type.sort == old.type.sort || (now.type.sort == Sort::thing && old.type.item().is_thing()));
        });
        const auto place = static_cast<std::uint32_t>(same - sockets.begin());
        const bool is_kept = same != sockets.end() && std::ranges::count(recasting.places, place) == 0;
        recasting.types.push_back(old.type);
        recasting.places.push_back(is_kept ? place : recasting.cast_size++);
    }
    return recasting;
}

class GlossaryReader {
public:
    GlossaryReader(std::string_view bytes, Glossary& glossary, bool is_from_pause)
        : given_(glossary.world), glossary_(glossary), in_(bytes, "glossary", glossary), is_from_pause_(is_from_pause) {
    }

    void read() {
        read_past();
        read_words();
        read_traits();
        read_phases();
        read_outcomes();
        read_verbs();
        read_usages();
    }

private:
    [[nodiscard]] const World& world() const { return *glossary_.world; }

    void take_as_own(World world) {
        own_ = std::make_shared<World>(std::move(world));
        own_->without_past = given_;
        glossary_.world = own_;
        in_.use(*own_);
    }

    /// The world is copied only if the past needs something added.
    World& own_world() {
        if (!own_) {
            take_as_own(world());
        }
        return *own_;
    }

    template <class Of> Of read_named() {
        Of made;
        const std::string& first = in_.text();
        made.id = in_.text();
        made.name = in_.text();
        made.hash = hash_name(first);
        made.renamed_from = first == made.id ? "" : first;
        made.is_retired = in_.flag();
        return made;
    }

    Thing read_thing() {
        auto thing = read_named<Thing>();
        thing.kind = in_.choice(Sort::world);
        thing.short_name = in_.text();
        thing.introduction = in_.text();
        thing.preposition = in_.text();
        thing.pronouns = pronoun_choices.at(in_.up_to(pronoun_choices.size() - 1));
        thing.colour = in_.up_to(max_things);
        return thing;
    }

    [[nodiscard]] ByFirstId<Thing> things_by_id() const {
        return {world().things, [&](ThingId id) { return world().things[id].kind; }};
    }

    [[nodiscard]] bool has_room_for(const Past& past) const {
        const World& now = world();
        const auto has_its_page = [&](const PastEvent& event) {
            return !past.backstory ||
                   (event.page <= past.backstory->size() && (*past.backstory)[event.page - 1] == event.first_id());
        };
        return past.things.empty() && (now.has_claims || !past.has_claims) &&
               (now.keeps_salience || !past.keeps_salience) && (now.groups_change || !past.groups_change) &&
               std::ranges::all_of(now.backstory, has_its_page);
    }

    void make_room_for(Past past) {
        const Compiled compiled = given_->document ? compile_shared(given_->document, std::move(past)) : Compiled();
        in_.require(compiled.world != nullptr, "there are more things than a world can have");
        take_as_own(*compiled.world);
        for (const PastEvent& event : world().backstory) {
            if (event.page == 0) {
                glossary_.note("backstory", event.id,
                               fmt::format("The backstory has gained “{}”. It did not happen in this game.", event.id));
            }
        }
    }

    void read_past() {
        start_.pages = in_.up_to(never);
        start_.has_opened = in_.flag();
        Past past{{}, {}, in_.flag(), in_.flag(), in_.flag()};
        std::vector<std::string> backstory;
        in_.list([&] { backstory.push_back(in_.text()); });
        if (start_.has_opened || is_from_pause_) {
            past.backstory = std::move(backstory);
        }
        std::vector<Thing> things;
        in_.list([&] { things.push_back(read_thing()); });
        in_.require(things.size() <= 2 * max_things, "there are more things than a world can have");
        find_lost_things(things, past);
        if (!has_room_for(past)) {
            make_room_for(std::move(past));
        }
        const ByFirstId<Thing> present = things_by_id();
        glossary_.lives_on.resize(world().things.size());
        for (const Thing& thing : things) {
            const ThingId id = glossary_.things.emplace_back(present.find(thing, thing.kind));
            glossary_.lives_on[id.index] = !thing.is_retired && !world().things[id].is_retired;
        }
    }

    void find_lost_things(std::span<const Thing> things, Past& past) {
        const ByFirstId<Thing> present = things_by_id();
        for (const Thing& thing : things) {
            if (present.find(thing, thing.kind)) {
                continue;
            }
            in_.require(thing.kind != Sort::world, "there is a second world");
            past.things.push_back(retired(thing));
            if (!thing.is_retired) {
                glossary_.note(
                    "thing", thing.id,
                    fmt::format("The world has lost {}, “{}”, which stays in the past and takes no more part.",
                                world().describe({thing.kind}), thing.id));
            }
        }
    }

    void read_words() {
        const ByFirstId<Word> present(world().words, [](WordId /*id*/) { return 0; });
        in_.list([&] {
            auto word = read_named<Word>();
            word.value = in_.number();
            const WordId id = present.find(word, 0);
            glossary_.words.push_back(id ? id : own_world().words.add(retired(word)));
        });
    }

    void read_traits() {
        const ByFirstId<Trait> present(world().traits, [](TraitId id) { return id.index < field::count; });
        in_.list([&] {
            auto trait = read_named<Trait>();
            const TraitId id = present.find(trait, in_.flag());
            glossary_.traits.push_back(id ? id : own_world().traits.add(retired(trait)));
        });
    }

    void read_phases() {
        bool is_the_same = true;
        in_.list([&] {
            const std::string& first = in_.text();
            const PhaseId id = world().phases.find_if([&](const Phase& phase) { return phase.first_id() == first; });
            const std::uint32_t minutes = in_.up_to(never);
            is_the_same = is_the_same && id.index == glossary_.phases.size() &&
                          std::cmp_equal(world().phases[id].minutes, minutes);
            glossary_.phases.push_back(id);
        });
        if (!is_the_same || glossary_.phases.size() != world().phases.size()) {
            glossary_.note(
                "calendar", "",
                "The phases have changed. The clock keeps its minute, which may now be in another day or phase.");
        }
    }

    void read_outcomes() {
        in_.list([&] {
            const std::string& outcome = in_.text();
            const auto place =
                static_cast<std::size_t>(std::ranges::find(world().outcomes, outcome) - world().outcomes.begin());
            in_.require(place < std::numeric_limits<std::uint16_t>::max(), "there are too many outcomes");
            if (place == world().outcomes.size()) {
                own_world().outcomes.push_back(outcome);
            }
            glossary_.outcomes.push_back(static_cast<std::uint16_t>(place));
        });
    }

    std::vector<Socket> read_sockets() {
        std::vector<Socket> sockets{world().verbs[depart_for].sockets[0]};
        in_.list([&] {
            in_.require(sockets.size() <= max_sockets, "a verb has too many sockets");
            Socket& socket = sockets.emplace_back(read_named<Socket>());
            socket.type = in_.type();
            socket.member = world().members.find(socket.id);
        });
        return sockets;
    }

    void read_verbs() {
        const ByFirstId<Verb> present(world().verbs, [&](VerbId id) { return world().verbs[id].is_scheme; });
        in_.list([&] {
            auto verb = read_named<Verb>();
            verb.is_scheme = in_.flag();
            verb.audience.hidden = in_.flag();
            verb.importance = in_.number();
            verb.sockets = read_sockets();
            verb.object = verb.place_of("object").value_or(0);
            VerbId id = present.find(verb, verb.is_scheme);
            if (!id) {
                id = own_world().verbs.add(retired(verb));
                if (!verb.is_retired) {
                    newly_lost_.insert(id);
                }
            }
            glossary_.verbs.push_back(recasting_for(world(), id, verb.sockets));
        });
    }

    /// A verb has an edition for each stretch up to the last in which it was otherwise than it is.
    void read_usages() {
        std::map<VerbId, std::vector<std::pair<Edition, TextOutline>>> waiting;
        in_.list([&] {
            const VerbId id = in_.verb().verb;
            const Page last = in_.up_to(never);
            Edition edition{is_from_pause_ ? last : std::min(last, start_.pages), {}, {}};
            edition.verb.sockets = read_sockets();
            in_.list([&] { edition.verb.tags.push_back(in_.text()); });
            edition.verb.route = in_.flag() ? std::optional(Route()) : std::nullopt;
            TextOutline outline = read_outline(in_, edition.verb.sockets.size());
            Recasting& usage = glossary_.usages.emplace_back(recasting_for(world(), id, edition.verb.sockets));
            in_.require(!world().verbs[id].is_scheme, "a scheme is performed");
            usage.is_unchanged = is_as_it_was(usage, edition.verb, outline);
            edition.places = usage.places;
            edition.cast_size = usage.cast_size;
            waiting[id].emplace_back(std::move(edition), std::move(outline));
            if (!usage.is_unchanged) {
                for (auto& [earlier, texts] : std::exchange(waiting[id], {})) {
                    add_edition(id, std::move(earlier), texts);
                }
            }
        });
    }

    [[nodiscard]] bool is_as_it_was(const Recasting& usage, const Verb& then, const TextOutline& outline) const {
        const Verb& now = world().verbs[usage.verb];
        return !now.is_retired && std::ranges::equal(usage.places, std::views::iota(0U, usage.cast_size)) &&
               usage.cast_size == now.sockets.size() && then.tags == now.tags &&
               then.route.has_value() == now.route.has_value() && outline == outline_texts(world(), now);
    }

    void add_edition(VerbId id, Edition edition, const TextOutline& outline) {
        World& own = own_world();
        give_texts(own, edition, outline);
        Verb& verb = own.verbs[id];
        for (std::size_t place = 0; place < edition.places.size(); ++place) {
            if (edition.places[place] < verb.sockets.size()) {
                static_cast<Named&>(edition.verb.sockets[place]) = verb.sockets[edition.places[place]];
            }
        }
        if (verb.is_retired) {
            verb.tags = edition.verb.tags;
            verb.plain_text = edition.verb.plain_text;
        }
        in_.require(verb.editions.empty() || verb.editions.back().last_page <= edition.last_page,
                    "pages are out of order");
        verb.editions.push_back(std::move(edition));
        if (newly_lost_.contains(id)) {
            glossary_.note("verb", verb.id,
                           fmt::format("The world no longer has the verb “{}”. Its events stay in the past, and nobody "
                                       "reacts to news of them.",
                                       verb.id));
        }
    }

    std::shared_ptr<const World> given_;
    Glossary& glossary_;
    Decoder in_;
    bool is_from_pause_;
    Beginning start_;
    std::shared_ptr<World> own_;
    std::set<VerbId> newly_lost_;
};

} // namespace

void Glossary::note(std::string kind, std::string id, std::string message) {
    constexpr std::size_t most_misfits = 1000;
    const auto is_it = [&](const Misfit& known) { return known.kind == kind && known.id == id; };
    if (misfits.size() < most_misfits && std::ranges::none_of(misfits, is_it)) {
        misfits.push_back({std::move(kind), std::move(id), std::move(message)});
    }
}

Glossary read_glossary(std::string_view bytes, const std::shared_ptr<const World>& world, bool is_from_pause) {
    Glossary glossary;
    glossary.world = world;
    GlossaryReader(bytes, glossary, is_from_pause).read();
    return glossary;
}

} // namespace dramaturg::saving
