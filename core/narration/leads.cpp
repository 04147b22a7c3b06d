#include "core/narration/leads.h"

#include "core/narration/clauses.h"
#include "core/syntax/names.h"

namespace dramaturg::narration {
namespace {

/// A comma parts two names, or two phrases, that would run together.
void put_before(Tokens& tokens, Tokens lead, bool has_comma) {
    if (lead.empty()) {
        return;
    }
    const WordClass first = tokens[0].thing ? WordClass::subject : class_of(in_small_letters(tokens[0].text));
    const bool is_name = lead.back().thing && !is_article(lead.back().text.substr(0, lead.back().text.find(' ')));
    lead.back().after =
        has_comma || is_name || first != WordClass::subject || (lead.size() > 3 && !lead.back().thing) ? ", " : " ";
    lead[0].text = capitalised(lead[0].text);
    lead_in(tokens, std::move(lead));
}

/// Where the order of words is not known, the sentence stays whole.
std::optional<Tokens> lead_safely(Phraser& phraser, Tokens& tokens, Tokens lead, const Beat& beat, bool names_place) {
    const bool stands_alone = tokens.empty() || tokens[0].text.empty();
    if (stands_alone && (!names_place || beat.subject == fate)) {
        return std::nullopt;
    }
    if (stands_alone) {
        return join_lead(phraser, std::move(lead),
                         phraser.word(Stock::is_there, {phraser.name(beat.subject), phraser.place(beat.stage)}));
    }
    if (names_place && !lead.empty()) {
        lead.back().after += ", ";
    }
    std::ranges::move(names_place ? phraser.place(beat.stage) : Tokens(), std::back_inserter(lead));
    tokens = join_lead(phraser, std::move(lead), std::move(tokens));
    return std::nullopt;
}

} // namespace

Tokens join_lead(Phraser& phraser, Tokens lead, Tokens sentence) {
    if (lead.empty() || sentence.empty()) {
        return sentence;
    }
    const bool has_comma = std::ranges::any_of(phraser.world().stock.pieces(Stock::lead_in), [](const auto& piece) {
        return piece.blank == 1 && piece.words.ends_with(", ");
    });
    std::string& first = sentence[0].text;
    if (const std::string_view letter = first_character(first); !sentence[0].thing) {
        first = has_comma ? in_small_letters(letter) + first.substr(letter.size()) : capitalised(first);
    }
    lead[0].text = capitalised(lead[0].text);
    return phraser.word(Stock::lead_in, {std::move(lead), std::move(sentence)});
}

std::optional<Tokens> lead_into_scene(Phraser& phraser, Tokens& tokens, const Beat& beat,
                                      const Transition& transition) {
    const bool names_place = transition.names_place && !mentions(tokens, beat.stage);
    Tokens lead = transition.names_time ? phraser.counted(transition.time, transition.amount) : Tokens();
    if (!phraser.world().language.has_english_grammar) {
        return lead_safely(phraser, tokens, std::move(lead), beat, names_place);
    }
    if (can_be_led_in(tokens) && !(names_place && is_timeless(tokens))) {
        const bool has_both = names_place && !lead.empty();
        if (has_both) {
            lead.back().after = ", ";
        }
        std::ranges::move(names_place ? phraser.place(beat.stage) : Tokens(), std::back_inserter(lead));
        put_before(tokens, std::move(lead), has_both);
        return std::nullopt;
    }
    if (names_place && beat.subject != fate) {
        Tokens setting = phraser.word(Stock::is_there, {phraser.name(beat.subject), phraser.place(beat.stage)});
        put_before(setting, std::move(lead), false);
        return setting;
    }
    return transition.passes_time() ? std::optional(phraser.word(Stock::time_passes)) : std::nullopt;
}

} // namespace dramaturg::narration
