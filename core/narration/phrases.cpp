#include "core/narration/phrases.h"

namespace dramaturg::narration {
namespace {

std::string name_of_place(const World& world, ThingId stage) {
    const std::string label = world.things[stage].label();
    return world.language.has_english_grammar && lacks_article(label) ? world.stock.word(Stock::the, {label}) : label;
}

Stock phrase_for_place(const World& world, ThingId stage) {
    const std::string_view preposition =
        world.language.has_english_grammar ? preposition_for(world.things[stage].label()) : "";
    return preposition == "at" ? Stock::at_place : preposition == "on" ? Stock::on_place : Stock::in_place;
}

} // namespace

std::string place_in_words(const World& world, ThingId stage) {
    if (const std::string* where = world.language.form(world.things[stage].name, "where")) {
        return *where;
    }
    const std::string& own = world.things[stage].preposition;
    return own.empty() ? world.stock.word(phrase_for_place(world, stage), {name_of_place(world, stage)})
                       : own + " " + world.things[stage].label();
}

std::string place_in_words(const std::string& name, const std::string& preposition) {
    return preposition.empty() ? std::string(preposition_for(name)) + (lacks_article(name) ? " the " : " ") + name
                               : preposition + " " + name;
}

Tokens Phraser::counted(Stock phrase, std::size_t count) {
    std::uint32_t& turn = turns_.at(static_cast<std::size_t>(phrase));
    turn = static_cast<std::uint32_t>(count > 1 ? world_->stock.turn_for(phrase, count).value_or(turn) : turn);
    return word(phrase, {number(count)});
}

Tokens Phraser::word(Stock phrase, std::initializer_list<Tokens> fillings) {
    Tokeniser tokeniser(*world_, *names_);
    for (const auto& [words, blank] : world_->stock.pieces(phrase, turns_.at(static_cast<std::size_t>(phrase))++)) {
        tokeniser.add_text(words);
        if (blank) {
            tokeniser.add_tokens(std::data(fillings)[*blank]);
        }
    }
    Tokens tokens = tokeniser.take();
    tokens.resize(std::max<std::size_t>(tokens.size(), 1));
    return tokens;
}

Tokens Phraser::name(ThingId thing) const { return {{world_->things[thing].label(), "", thing}}; }

Tokens Phraser::text(std::string_view words) const {
    Tokeniser tokeniser(*world_, *names_);
    tokeniser.add_text(words);
    return tokeniser.take();
}

Tokens Phraser::list(std::span<const ThingId> things) {
    if (things.size() == 1) {
        return name(things[0]);
    }
    Tokens others;
    for (const ThingId thing : things.first(things.size() - 1)) {
        others.push_back({world_->things[thing].label(), ", ", thing});
    }
    others.back().after.clear();
    return word(Stock::list_last, {others, name(things.back())});
}

Tokens Phraser::place(ThingId stage) {
    if (const std::string* where = world_->language.form(world_->things[stage].name, "where")) {
        return text(*where);
    }
    const std::string& own = world_->things[stage].preposition;
    if (own.empty()) {
        return word(phrase_for_place(*world_, stage), {Tokens{Token{name_of_place(*world_, stage), "", stage}}});
    }
    Tokens tokens = text(own + " ");
    tokens.push_back(name(stage)[0]);
    return tokens;
}

} // namespace dramaturg::narration
