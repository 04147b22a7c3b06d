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

} // namespace

std::optional<Tokens> lead_into_scene(Phraser& phraser, Tokens& tokens, const Beat& beat,
                                      const Transition& transition) {
    const bool names_place = transition.names_place && !mentions(tokens, beat.stage);
    Tokens lead = transition.names_time ? phraser.word(transition.time, {phraser.number(transition.amount)}) : Tokens();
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
