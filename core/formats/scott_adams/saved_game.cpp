#include "core/formats/scott_adams/saved_game.h"

#include "core/formats/scott_adams/game_export.h"
#include "core/formats/scott_adams/scanner.h"
#include "core/world/file/pointers.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::scott {
namespace {

/// Spares at the end are left out, so that a game of fewer than ten items saves as it did before its import.
std::span<const ThingId> saved_items(const Numbering& numbering) {
    std::span<const ThingId> items = numbering.items();
    while (!items.empty() && !items.back()) {
        items = items.first(items.size() - 1);
    }
    return items;
}

class Restorer {
public:
    Restorer(const World& world, const Numbering& numbering, std::string_view text)
        : world_(world), numbering_(numbering), stock_(numbering.stock()), scanner_(text) {}

    std::string run() {
        for (int slot = 0; slot < most_slots; ++slot) {
            scanner_.enter(fmt::format("slot {} of a ScottFree saved game", slot));
            set(numbering_.counters.at(slot).fact, number("the stored counter"));
            set(numbering_.room_slots.at(slot).fact, room("the stored room"));
        }
        scanner_.enter("the player’s state");
        read_flags();
        set(FactId::of(field::stage, world_.protagonist), room("the player’s room"));
        set(of_world(stock_.counter), number("the counter"));
        set(of_world(numbering_.saved_room), room("the saved room"));
        set(of_world(stock_.light_used),
            Value::of_number(numbering_.setting(stock_.light_time).number() - number("the light").number()));
        for (std::size_t place = 0; place < saved_items(numbering_).size() || !scanner_.is_at_end(); ++place) {
            scanner_.enter(fmt::format("item {}", place));
            if (place == numbering_.items().size()) {
                scanner_.refuse("there is more than this world has items for, so the file is of another game");
            }
            read_item(numbering_.items()[place]);
        }
        return std::move(script_);
    }

private:
    [[nodiscard]] FactId of_world(TraitId trait) const { return FactId::of(trait, world_.itself()); }

    Value number(std::string_view what) {
        return Value::of_number(static_cast<double>(
            scanner_.number(what, std::numeric_limits<int>::min(), std::numeric_limits<int>::max())));
    }

    Value room(std::string_view what) { return stage_of(static_cast<int>(scanner_.number(what, 0, carried - 1))); }

    [[nodiscard]] Value stage_of(int room) const {
        if (!numbering_.stage(room)) {
            scanner_.refuse(fmt::format("this world has no room {}, so the file is of another game", room));
        }
        return Value(numbering_.stage(room));
    }

    void write(const FactId& fact, const Value& value) {
        script_ += fmt::format(
            "{}.{} = {}\n", fact.thing == world_.itself() ? "world" : "@" + world_.things[fact.thing].id,
            world_.traits[fact.trait].id, value.thing() ? "@" + world_.things[value.thing()].id : world_.show(value));
    }

    /// An opening may change anything, and otherwise only what differs from the start has to be set.
    void set(const FactId& fact, const Value& value) {
        if (fact.trait && (world_.opening || numbering_.start().get(fact).value != value)) {
            write(fact, value);
        }
    }

    void read_flags() {
        constexpr std::int64_t widest = std::numeric_limits<std::int64_t>::max();
        auto bits = static_cast<std::uint64_t>(scanner_.number("the flags", -widest, widest));
        bits |= static_cast<std::uint64_t>(scanner_.number("the darkness", 0, 1)) << static_cast<unsigned>(dark_flag);
        for (const Numbering::Register& flag : numbering_.flags) {
            if (flag.fact.trait) {
                set(flag.fact, Value::of_flag(numbering_.is_set(flag.fact, true) == ((bits & 1U) != 0)));
            }
            bits >>= 1U;
        }
    }

    void read_item(ThingId prop) {
        const auto location = static_cast<int>(scanner_.number("its location", -1, carried));
        const bool is_carried = location < 0 || location == carried;
        if (!prop ||
            (!world_.opening && numbering_.location(numbering_.start(), prop) == (is_carried ? carried : location))) {
            return;
        }
        if (is_carried) {
            write(FactId::of(field::owner, prop), Value(world_.protagonist));
            write(FactId::of(field::carried, prop), Value::of_flag(true));
        } else {
            write(FactId::of(field::stage, prop), stage_of(location));
        }
    }

    const World& world_;
    const Numbering& numbering_;
    const Stock& stock_;
    Scanner scanner_;
    std::string script_ = "# A saved game\n";
};

/// The name of something that has changed in play and that a saved game has no place for; empty if there is none.
std::string first_not_held(const World& world, const Numbering& numbering, const Facts& facts) {
    std::vector<FactId> held{FactId::of(numbering.saved_room, world.itself())};
    for (const auto registers : std::initializer_list<std::span<const Numbering::Register>>{
             numbering.flags, numbering.counters, numbering.room_slots}) {
        std::ranges::transform(registers, std::back_inserter(held), &Numbering::Register::fact);
    }
    for (const TraitId id : ids_between<Trait>(field::count, world.traits.size())) {
        const Trait& trait = world.traits[id];
        const bool is_stock = std::ranges::count(list_in(new_adventure(), "traits"), trait.id,
                                                 [](const Json& stock) { return text_in(stock, "id"); }) > 0;
        for (const ThingId thing : (trait.fixed || is_stock ? ThingRange() : trait.things).ids()) {
            if (facts.get(id, thing) != numbering.start().get(id, thing) &&
                std::ranges::count(held, FactId::of(id, thing)) == 0) {
                return trait.id;
            }
        }
    }
    for (const ThingId actor : world.actors().ids()) {
        if (actor != world.protagonist && facts.stage_of(actor) != numbering.start().stage_of(actor)) {
            return world.things[actor].id + ".stage";
        }
    }
    for (const auto& [pairing, value] : facts.written_relations()) {
        if (const Relation& relation = world.relations[pairing.relation];
            value != numbering.start().get(FactId::of(pairing)).value) {
            return relation.id.empty() ? "beliefs, inscriptions or statuses" : relation.id;
        }
    }
    return "";
}

} // namespace

tl::expected<std::string, std::string> write_saved_game(const World& world, const Facts& facts) {
    return export_game(world).and_then([&](const Export& exported) -> tl::expected<std::string, std::string> {
        const Numbering& numbering = *exported.numbering;
        if (const std::string lost = first_not_held(world, numbering, facts); !lost.empty()) {
            return tl::unexpected(
                fmt::format("A ScottFree saved game has no place for “{}”, which has changed.", lost));
        }
        const Stock& stock = numbering.stock();
        const auto value_of = [&](TraitId trait) { return trait ? facts.get(trait, world.itself()) : Value(); };
        std::string text;
        for (int slot = 0; slot < most_slots; ++slot) {
            text += fmt::format("{:.0f} {}\n", value_of(numbering.counters.at(slot).fact.trait).number(),
                                numbering.room(value_of(numbering.room_slots.at(slot).fact.trait).thing()));
        }
        std::uint64_t bits = 0;
        for (const Numbering::Register& flag : numbering.flags | std::views::reverse) {
            const bool is_set =
                flag.fact.trait ? numbering.is_set(flag.fact, facts.get(flag.fact).value.flag()) : flag.is_always_set;
            bits = (bits << 1U) | (is_set ? 1U : 0U);
        }
        text += fmt::format("{} {} {} {:.0f} {} {:.0f}\n", bits, value_of(stock.dark).flag() ? 1 : 0,
                            numbering.room(facts.stage_of(world.protagonist)), value_of(stock.counter).number(),
                            numbering.room(value_of(numbering.saved_room).thing()),
                            value_of(stock.light_time).number() - value_of(stock.light_used).number());
        for (const ThingId prop : saved_items(numbering)) {
            text += fmt::format("{}\n", numbering.location(facts, prop));
        }
        return text;
    });
}

Read<std::string> read_saved_game(const World& world, std::string_view text) {
    const tl::expected<Export, std::string> exported = export_game(world);
    try {
        return exported ? Read<std::string>(Restorer(world, *exported->numbering, text).run())
                        : tl::unexpected(Unreadable{exported.error()});
    } catch (Unreadable& refusal) {
        return tl::unexpected(std::move(refusal));
    }
}

} // namespace dramaturg::scott
