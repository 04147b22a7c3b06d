#include "core/narration/phrases.h"

namespace dramaturg::narration {
namespace {

struct Wordings {
    Phrase phrase;
    /// With "|" between them.
    std::string_view all;
};

constexpr auto wordings = std::to_array<Wordings>({
    {Phrase::meanwhile, "Meanwhile|Meanwhile|At about the same time|Meanwhile|While this is going on"},
    {Phrase::elsewhere, "Elsewhere"},
    {Phrase::soon_after, "A little later|Presently|Before long|After a while"},
    {Phrase::later, "Some time later|Later on"},
    {Phrase::half_an_hour_later, "Half an hour later"},
    {Phrase::an_hour_later, "An hour later"},
    {Phrase::hours_later, "{number} hours later"},
    {Phrase::next_day, "The next day"},
    {Phrase::days_later, "{number} days later"},
    {Phrase::earlier, "Some time ago|Before all this"},
    {Phrase::as_it_happens, "As it happens|In point of fact"},
    {Phrase::time_passes, "Time passes."},
    {Phrase::is_there, "{who} is {where}."},
    {Phrase::comes_in, "comes in"},
    {Phrase::arrives, "arrives"},
    {Phrase::conjunction, "and"},
    {Phrase::list_last, "{others} and {last}"},
    {Phrase::many_do, "{number}"},
    {Phrase::many_others, "{number} others"},
    {Phrase::twice, "twice"},
    {Phrase::times, "{number} times"},
    {Phrase::again, "again"},
    {Phrase::once_more, "Once more|Once again"},
    {Phrase::tries_to, "tries to"},
    {Phrase::in_vain, "{attempt}, but in vain.|{attempt}, but nothing comes of it.|{attempt}, to no effect."},
    {Phrase::comes_to_nothing, "Nothing comes of it.|It comes to nothing."},
    {Phrase::sees_this, "{who} sees this.|{who} is there to see it.|This is not lost on {who}."},
    {Phrase::see_this, "{who} see this.|{who} are there to see it."},
    {Phrase::spies_this, "{who} sees this, unnoticed.|{who} is watching, unseen."},
    {Phrase::hears_that, "{who} hears that {what}."},
    {Phrase::reads_that, "{who} reads that {what}."},
    {Phrase::learns_that, "{who} learns that {what}."},
    {Phrase::hears_of, "{who} hears of this: {what}"},
    {Phrase::reads_of, "{who} reads of this: {what}"},
    {Phrase::learns_of, "{who} learns of this: {what}"},
    {Phrase::what_happened, "what happened"},
    {Phrase::how, "how {what}"},
    {Phrase::is_a_lie, "It is not true.|There is no truth in it."},
    {Phrase::the_end, "The end."},
    {Phrase::named_end, "The end: {name}."},
    {Phrase::unfinished, "The story does not end here."},
    {Phrase::cut_short, "Here the story is cut short."},
});

static_assert(std::ranges::equal(wordings, std::views::iota(0U, static_cast<unsigned>(Phrase::cut_short) + 1), {},
                                 [](const Wordings& row) { return static_cast<unsigned>(row.phrase); }));

std::string_view wording_in_turn(std::string_view all, std::uint32_t turn) {
    for (turn %= std::ranges::count(all, '|') + 1; turn > 0; --turn) {
        all.remove_prefix(all.find('|') + 1);
    }
    return all.substr(0, all.find('|'));
}

} // namespace

Tokens Phraser::word(Phrase phrase, std::initializer_list<Tokens> fillings) {
    const auto row = static_cast<std::size_t>(phrase);
    std::string_view rest = wording_in_turn(wordings.at(row).all, turns_.at(row)++);
    Tokeniser tokeniser(*world_, *names_);
    for (const Tokens& filling : fillings) {
        tokeniser.add_text(rest.substr(0, rest.find('{')));
        tokeniser.add_tokens(filling);
        rest.remove_prefix(rest.find('}') + 1);
    }
    tokeniser.add_text(rest);
    return tokeniser.take();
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
    return word(Phrase::list_last, {others, name(things.back())});
}

Tokens Phraser::place(ThingId stage) const {
    const std::string label = world_->things[stage].label();
    return {{std::string(preposition_for(label)), " "}, {lacks_article(label) ? "the " + label : label, "", stage}};
}

} // namespace dramaturg::narration
