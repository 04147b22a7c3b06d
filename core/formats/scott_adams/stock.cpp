#include "core/formats/scott_adams/stock.h"

#include "core/formats/scott_adams/authoring.h"
#include "core/syntax/lexer.h"
#include "core/world/compile/compile.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::scott {
namespace {

const World& stock_world() {
    static const std::shared_ptr<const World> world = compile(new_adventure()).world;
    return *world;
}

/// A script's tokens, without what its texts say.
std::string skeleton(const World& world, ScriptId script) {
    std::string tokens;
    const std::string& text = script ? world.scripts[script].source.text : tokens;
    Lexer lexer(script ? std::string_view(text) : "");
    for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
        tokens.append(token.kind == Token::Kind::text ? "''" : token.span.in(text)).append(" ");
    }
    return tokens;
}

std::string skeleton(const World& world, const Verb& verb) {
    const auto commands = std::ranges::count_if(
        world.phrasebook.commands, [&](const Command& command) { return &world.verbs[command.verb] == &verb; });
    std::string all =
        fmt::format("{} {} {}", commands, verb.occurs ? verb.occurs->chance : -1, skeleton(world, verb.effects));
    for (const ScriptId requirement : verb.requirements) {
        all += "|" + skeleton(world, requirement);
    }
    return all;
}

std::string skeleton(const World& world, const Rule& rule) { return skeleton(world, rule.value); }

template <class Of>
void add_changed(const World& world, const Table<Of>& own, const Of& original, std::vector<const Named*>& changed) {
    const auto found = std::ranges::find(own, original.id, &Named::id);
    if (found != own.end() && skeleton(world, *found) != skeleton(stock_world(), original)) {
        changed.push_back(&*found);
    }
}

} // namespace

const Json& new_adventure() {
    static const Json document = Json::parse(
#include <adventure.inc>
    );
    return document;
}

Json bare_adventure() {
    Json document = new_adventure();
    std::erase_if(document["verbs"].get_ref<Json::array_t&>(),
                  [](const Json& verb) { return !is_stock_verb(verb["id"]); });
    std::erase_if(document["vocabulary"].get_ref<Json::array_t&>(),
                  [](const Json& entry) { return entry["part"] != "shortcut"; });
    document["stages"] = document["props"] = Json::array();
    return document;
}

bool is_stock_verb(const std::string& id) { return new_adventure()["lexicons"][0]["verbs"].contains(id); }

std::vector<const Named*> changed_stock(const World& world) {
    std::vector<const Named*> changed;
    for (const Verb& verb : stock_world().verbs) {
        if (is_stock_verb(verb.id)) {
            add_changed(world, world.verbs, verb, changed);
        }
    }
    for (const Rule& rule : stock_world().rules) {
        add_changed(world, world.rules, rule, changed);
    }
    return changed;
}

tl::expected<Stock, std::string> find_stock(const World& world) {
    constexpr std::string_view advice = "Start from a new adventure, or from an imported one.";
    std::string missing;
    const auto find = [&](const World& in, const std::string& id) {
        const auto own = in.traits | std::views::drop(field::count);
        const auto found = std::ranges::find(own, id, &Named::id);
        return found == own.end() ? TraitId() : TraitId{static_cast<std::uint32_t>(found - in.traits.begin())};
    };
    const auto need = [&](const std::string& id) {
        const TraitId trait = find(world, id);
        const Trait& original = stock_world().traits[find(stock_world(), id)];
        const bool fits = trait && world.traits[trait].of == original.of &&
                          world.traits[trait].type.sort == original.type.sort &&
                          world.traits[trait].fixed == original.fixed;
        missing = fits || !missing.empty() ? missing : id;
        return trait;
    };
    Stock stock{need("portable"),      need("treasure"),   need("description"),       need("store"),
                need("treasure_room"), need("limbo"),      need("treasures_to_win"),  need("carry_limit"),
                need("light_source"),  need("light_time"), need("light_used"),        need("lamp_empty"),
                need("dark"),          need("counter"),    find(world, "room_number")};
    if (!is_adventure(world) || !world.protagonist || world.protagonist == fate) {
        return tl::unexpected(fmt::format("The world is not a parser adventure with a protagonist. {}", advice));
    }
    if (!missing.empty()) {
        return tl::unexpected(
            fmt::format("The world lacks the trait “{}” as the lexicon “adventure” has it. {}", missing, advice));
    }
    if (stock.room_number &&
        (!world.traits[stock.room_number].fixed || world.traits[stock.room_number].of != Sort::stage)) {
        stock.room_number = {};
    }
    return stock;
}

} // namespace dramaturg::scott
