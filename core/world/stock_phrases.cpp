#include "core/world/stock_phrases.h"

#include "core/syntax/names.h"

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <algorithm>
#include <array>

namespace dramaturg {
namespace {

struct StockRow {
    Stock phrase;
    std::string_view key;
    /// As JSON, with no escapes.
    std::string_view fallback;
    std::string_view help;
    /// Whether its wordings are forms, of which each has its own use.
    bool is_list = false;

    [[nodiscard]] constexpr std::string_view english() const { return fallback.substr(1, fallback.size() - 2); }
};

constexpr auto stock_rows = std::to_array<StockRow>({
    {Stock::meanwhile, "meanwhile", R"("Meanwhile|Meanwhile|At about the same time|Meanwhile|While this is going on")",
     "Before a thread that ran at the same time."},
    {Stock::elsewhere, "elsewhere", R"("Elsewhere")", "Before a round of deeds on other stages."},
    {Stock::soon_after, "soon_after", R"("A little later|Presently|Before long|After a while")",
     "After less than half an hour."},
    {Stock::later, "later", R"("Some time later|Later on")", "After a longer gap."},
    {Stock::half_an_hour_later, "half_an_hour_later", R"("Half an hour later")", "After about half an hour."},
    {Stock::an_hour_later, "an_hour_later", R"("An hour later")", "After about an hour."},
    {Stock::hours_later, "hours_later", R"("{number} hours later")", "After two hours or more."},
    {Stock::next_day, "next_day", R"("The next day")", "After a day."},
    {Stock::days_later, "days_later", R"("{number} days later")", "After two days or more."},
    {Stock::earlier, "earlier", R"("Some time ago|Before all this")", "Before a deed of the backstory."},
    {Stock::as_it_happens, "as_it_happens", R"("As it happens|In point of fact")", "Before a fact of the backstory."},
    {Stock::time_passes, "time_passes", R"("Time passes.")", "For a gap before a sentence that cannot be led in."},
    {Stock::is_there, "is_there", R"("{who} is {where}.")", "For a new stage before such a sentence."},
    {Stock::in_place, "in_place", R"("in {place}")", "For a room, a town or a wood."},
    {Stock::at_place, "at_place", R"("at {place}")", "For a quay or a market."},
    {Stock::on_place, "on_place", R"("on {place}")", "For a roof or an island."},
    {Stock::the, "the", R"("the {name}")", "For a stage whose name lacks an article, and a prop that has been met."},
    {Stock::comes_in, "comes_in", R"("comes in")", "For an arrival indoors, in the middle of a scene."},
    {Stock::arrives, "arrives", R"("arrives")", "The same, out of doors."},
    {Stock::conjunction, "conjunction", R"("and")", "Between two deeds of one person."},
    {Stock::list_last, "list_last", R"("{others} and {last}")", "The end of a list of names."},
    {Stock::many_do, "many_do", R"("{number}")", "For many who do the same."},
    {Stock::many_others, "many_others", R"("{number} others")", "For many to whom the same is done."},
    {Stock::twice, "twice", R"("twice")", "After a deed that is done twice running."},
    {Stock::times, "times", R"("{number} times")", "The same, for more."},
    {Stock::again, "again", R"("again")", "After a short sentence that has been told before."},
    {Stock::once_more, "once_more", R"("Once more|Once again")", "Before a long one."},
    {Stock::units, "units",
     R"("none|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen")",
     "The numbers from 0 to 19.", true},
    {Stock::tens, "tens", R"("twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety")", "The tens from 20 to 90.",
     true},
    {Stock::tens_and_units, "tens_and_units", R"("{tens}-{units}")", "The numbers between those."},
    {Stock::tries_to, "tries_to", R"("tries to")", "Before the verb of an event that failed."},
    {Stock::in_vain, "in_vain",
     R"("{attempt}, but in vain.|{attempt}, but nothing comes of it.|{attempt}, to no effect.")",
     "Round such an attempt."},
    {Stock::comes_to_nothing, "comes_to_nothing", R"("Nothing comes of it.|It comes to nothing.")",
     "After a failure that cannot be put as an attempt."},
    {Stock::sees_this, "sees_this", R"("{who} sees this.|{who} is there to see it.|This is not lost on {who}.")",
     "For a witness whom the reader would miss."},
    {Stock::see_this, "see_this", R"("{who} see this.|{who} are there to see it.")", "For several."},
    {Stock::spies_this, "spies_this", R"("{who} sees this, unnoticed.|{who} is watching, unseen.")", "For a spy."},
    {Stock::hears_this, "hears_this", R"("{who} hears this.|{who} is there to hear it.")",
     "For a witness of dialogue."},
    {Stock::hear_this, "hear_this", R"("{who} hear this.|{who} are there to hear it.")", "For several."},
    {Stock::speech, "speech", R"("“{words}”")", "Round a line of dialogue."},
    {Stock::says, "says", R"("{speech} {who} says.")", "For a line whose speaker must be named."},
    {Stock::asks, "asks", R"("{speech} {who} asks.")", "The same, for a question."},
    {Stock::hears_that, "hears_that", R"("{who} hears that {what}.")", "For what is heard."},
    {Stock::reads_that, "reads_that", R"("{who} reads that {what}.")", "For what is read."},
    {Stock::learns_that, "learns_that", R"("{who} learns that {what}.")", "For what a script teaches."},
    {Stock::hears_of, "hears_of", R"("{who} hears of this:")",
     "Before a text that cannot follow “that”, if it is heard."},
    {Stock::reads_of, "reads_of", R"("{who} reads of this:")", "The same, if it is read."},
    {Stock::learns_of, "learns_of", R"("{who} learns of this:")", "The same, if it is taught."},
    {Stock::what_happened, "what_happened", R"("what happened")", "For an event that cannot be retold."},
    {Stock::how, "how", R"("how {what}")", "For an event that is the object of a verb."},
    {Stock::is_a_lie, "is_a_lie", R"("It is not true.|There is no truth in it.")",
     "After a lie, for a reader who knows."},
    {Stock::the_end, "the_end", R"("The end.")", "For an ending with no name."},
    {Stock::named_end, "named_end", R"("The end: {name}.")", "For one with a name."},
    {Stock::unfinished, "unfinished", R"("The story does not end here.")", "When the time runs out."},
    {Stock::cut_short, "cut_short", R"("Here the story is cut short.")", "When a limit stops it."},
    {Stock::she, "she", R"("she|her|her|herself")", "As subject, object, owner and reflexive.", true},
    {Stock::he, "he", R"("he|him|his|himself")", "As subject, object, owner and reflexive.", true},
    {Stock::they, "they", R"("they|them|their|themself")", "As subject, object, owner and reflexive.", true},
    {Stock::it, "it", R"("it|it|its|itself")", "As subject, object, owner and reflexive.", true},
    {Stock::you, "you", R"("you|you|your|yourself")", "The reader, as subject, object, owner and reflexive.", true},
    {Stock::what_do_you_do, "what_do_you_do", R"("What do you do?")", "Asks for a turn."},
    {Stock::how_do_you_react, "how_do_you_react", R"("How do you react?")", "Asks for a reaction."},
    {Stock::and_then, "and_then", R"("And then?")", "Asks for the rest of a choice."},
    {Stock::in_minute, "in_minute", R"("Minute {number}.")", "Before a question, in a terminal."},
    {Stock::which, "which", R"("Which?")", "Asks for a word."},
    {Stock::which_of, "which_of", R"("Which {what}?")", "The same, if its socket has a name."},
    {Stock::wait, "wait", R"("Wait a minute")", "The choice to let a turn go."},
    {Stock::wait_for_news, "wait_for_news", R"("Wait for something to happen")", "The choice to let several go."},
    {Stock::do_nothing, "do_nothing", R"("Do nothing")", "The choice not to react."},
    {Stock::go_to, "go_to", R"("Go to")", "Before a stage, in a menu."},
    {Stock::unknown_event, "unknown_event", R"("Something that you do not know of")", "For such an event, in a menu."},
    {Stock::somebody, "somebody", R"("somebody")", "In a choice, for an actor who is still to be picked."},
    {Stock::somewhere, "somewhere", R"("somewhere")", "The same for a stage."},
    {Stock::something, "something", R"("something")", "The same for anything else."},
    {Stock::that, "that", R"("that")", "Left out of a choice before an event that is still to be picked."},
    {Stock::you_are, "you_are", R"("You are {where}.")", "Where they are."},
    {Stock::on_the_way, "on_the_way", R"("You are on the way to {place}.")", "On a journey."},
    {Stock::nowhere, "nowhere", R"("You are nowhere.")", "On no stage."},
    {Stock::unconscious, "unconscious", R"("You are unconscious.")", "When they cannot act."},
    {Stock::out_of_story, "out_of_story", R"("You are not in the story.")", "When they are not active."},
    {Stock::with_you, "with_you", R"("With you: {who}.")", "Their company."},
    {Stock::you_see, "you_see", R"("You see: {what}.")", "The props on their stage."},
    {Stock::you_carry, "you_carry", R"("You carry: {what}.")", "Those that they carry."},
    {Stock::you_mean_to, "you_mean_to", R"("You mean to {what}.")", "Their plans."},
    {Stock::and_to, "and_to", R"("{one}, and to {another}")", "Between two plans."},
    {Stock::in_minutes, "in_minutes", R"("{what} in {number} minutes")", "For a plan that is not yet due."},
    {Stock::once_with, "once_with", R"("{what} once you are with {who}")", "For one that needs somebody."},
    {Stock::once_there, "once_there", R"("{what} once you are {where}")", "For one that needs a stage."},
    {Stock::once_alone, "once_alone", R"("{what} once {who} is out of the way")",
     "For one that somebody must not see."},
    {Stock::given_the_chance, "given_the_chance", R"("{what} when the chance comes")",
     "For one that waits on anything else."},
    {Stock::you_hear, "you_hear", R"("You hear of this:")", "Before hearsay, in the log."},
    {Stock::you_hear_that, "you_hear_that", R"("You hear that")", "The same, before a retold form."},
    {Stock::you_know, "you_know", R"("You know this already:")", "Before the backstory, in the log."},
    {Stock::you_make_up, "you_make_up", R"("You make this up:")", "Before their own lie, in the log."},
    {Stock::outcome, "outcome", R"-("({outcome})")-", "After a failure, in the log."},
    {Stock::speaks, "speaks", R"("{who} speaks.")", "For a verb that has only dialogue, in the log."},
    {Stock::spoken, "spoken", R"("{who}: {speech}")", "A line of dialogue, in the log."},
    {Stock::unknown_word, "unknown_word", R"("The word “{word}” means nothing here.")",
     "For a command with such a word."},
    {Stock::too_many_meanings, "too_many_meanings", R"("That could mean too many things. Name them more exactly.")",
     "For a command that is too vague."},
    {Stock::not_now, "not_now", R"("That cannot be done now.")", "For a command whose requirements fail."},
    {Stock::which_do_you_mean, "which_do_you_mean", R"("Which do you mean: {what}?")",
     "For a command that fits several things."},
    {Stock::one_or_another, "one_or_another", R"("{one} or {another}")", "Between two of those."},
    {Stock::nothing_for_that, "nothing_for_that", R"("There is nothing to do that with.")",
     "For an “all” that finds nothing."},
    {Stock::typed_it, "typed_it", R"("it them him her")", "The words that a player types for what they last named."},
    {Stock::typed_all, "typed_all", R"("all everything")", "Those for every prop that a command works on."},
    {Stock::typed_again, "typed_again", R"("again g")", "Those that repeat a command."},
    {Stock::typed_then, "typed_then", R"("then and")", "Those that join two commands."},
    {Stock::not_understood, "not_understood", R"("That is not understood.")", "For any other command."},
});

static_assert(stock_rows.size() == stock_count && std::ranges::all_of(stock_rows, [](const StockRow& row) {
                  return &stock_rows[static_cast<std::size_t>(row.phrase)] == &row;
              }));

constexpr auto stock_fields = [] {
    std::array<Field, stock_rows.size()> fields{};
    std::ranges::transform(stock_rows, fields.begin(),
                           [](const StockRow& row) { return Field{row.key, Holds::text, row.fallback, row.help}; });
    return fields;
}();

/// With their braces.
std::vector<std::string_view> blanks_in(std::string_view text) {
    std::vector<std::string_view> blanks;
    text = text.substr(0, text.find('|'));
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        blanks.push_back(text.substr(open, text.find('}', open) + 1 - open));
    }
    return blanks;
}

Span span_within(std::string_view whole, std::string_view part) {
    const auto start = static_cast<std::uint32_t>(part.data() - whole.data());
    return {start, start + static_cast<std::uint32_t>(part.size())};
}

/// `rest` is one wording of `whole`.
tl::expected<StockPhrases::Pieces, Mistake> read_pieces(const StockRow& row, std::string_view whole,
                                                        std::string_view rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    rest = rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
    if (rest.empty()) {
        return tl::unexpected(Mistake{span_within(whole, rest), "Each wording of a stock phrase needs some words."});
    }
    const std::vector<std::string_view> blanks = blanks_in(row.english());
    StockPhrases::Pieces pieces;
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::string_view blank = rest.substr(open, std::min(rest.find('}', open), rest.size()) + 1 - open);
        const auto found = std::ranges::find(blanks, blank);
        if (found == blanks.end()) {
            return tl::unexpected(Mistake{span_within(whole, blank),
                                          blanks.empty()
                                              ? fmt::format("“{}” takes nothing in braces.", row.key)
                                              : fmt::format("“{}” takes only {}.", row.key, fmt::join(blanks, " and ")),
                                          nearest(blank, blanks)});
        }
        pieces.push_back({std::string(rest.substr(0, open)), static_cast<std::size_t>(found - blanks.begin())});
        rest.remove_prefix(open + blank.size());
    }
    pieces.push_back({std::string(rest)});
    return pieces;
}

tl::expected<std::vector<StockPhrases::Pieces>, Mistake> read_stock(const StockRow& row, std::string_view text) {
    if (const auto bars = std::ranges::count(row.english(), '|');
        row.is_list && std::ranges::count(text, '|') != bars) {
        return tl::unexpected(
            Mistake{span_within(text, text), fmt::format("“{}” needs {} forms with “|” between them, as in “{}”.",
                                                         row.key, bars + 1, row.english())});
    }
    std::vector<StockPhrases::Pieces> wordings;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('|', start), text.size());
        auto pieces = read_pieces(row, text, text.substr(start, end - start));
        if (!pieces) {
            return tl::unexpected(std::move(pieces.error()));
        }
        wordings.push_back(std::move(*pieces));
        start = end + 1;
    }
    return wordings;
}

const std::vector<StockPhrases::Pieces>& in_english(Stock phrase) {
    static const auto all = [] {
        std::array<std::vector<StockPhrases::Pieces>, stock_rows.size()> read;
        std::ranges::transform(stock_rows, read.begin(),
                               [](const StockRow& row) { return read_stock(row, row.english()).value(); });
        return read;
    }();
    return all[static_cast<std::size_t>(phrase)];
}

} // namespace

constinit const Shape stock_phrases_shape{"stock_phrases", stock_fields};

std::string_view key_of(Stock phrase) { return stock_rows[static_cast<std::size_t>(phrase)].key; }

std::optional<Mistake> StockPhrases::reword(Stock phrase, std::string_view text) {
    auto wordings = read_stock(stock_rows[static_cast<std::size_t>(phrase)], text);
    if (!wordings) {
        return std::move(wordings.error());
    }
    own_[phrase] = std::move(*wordings);
    return std::nullopt;
}

const StockPhrases::Pieces& StockPhrases::pieces(Stock phrase, std::size_t turn) const {
    const auto own = own_.find(phrase);
    const std::vector<Pieces>& wordings = own != own_.end() ? own->second : in_english(phrase);
    return wordings[turn % wordings.size()];
}

std::string StockPhrases::word(Stock phrase, std::initializer_list<std::string_view> fillings) const {
    std::string text;
    for (const Piece& piece : pieces(phrase)) {
        text.append(piece.words).append(piece.blank ? std::data(fillings)[*piece.blank] : "");
    }
    return text;
}

std::string StockPhrases::number(std::size_t count) const {
    constexpr std::size_t ten = 10;
    if (count < 2 * ten || count >= ten * ten) {
        return count < 2 * ten ? pieces(Stock::units, count)[0].words : std::to_string(count);
    }
    const std::string& tens = pieces(Stock::tens, (count / ten) - 2)[0].words;
    return count % ten == 0 ? tens : word(Stock::tens_and_units, {tens, number(count % ten)});
}

} // namespace dramaturg
