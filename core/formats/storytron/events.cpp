#include "core/formats/storytron/translator.h"

// The operators that read what the Historybook keeps of one event.
namespace dramaturg::stw {
namespace {

[[noreturn]] void refuse_hijacking() {
    throw Untranslatable{"no script can ask whether a reactor has hijacked an event"};
}

/// Fate reacts to everything, but is recorded as knowing only what she did herself.
Term knows_of_event(const Term& knower, const Term& event) {
    return knower.is("@fate") ? compared(field_of(event, "subject"), "==", knower) : call_of("knows", {knower, event});
}

} // namespace

Term page_number_of(const Term& event) { return arithmetic(field_of(event, "page"), '-', numeral(1)); }

Translator::Found Translator::of_past_event(const Token& token) {
    static const std::map<std::string_view, std::string> fields{{"PastSubject", "subject"},
                                                                {"PastVerb", "verb"},
                                                                {"PastTime", "minute"},
                                                                {"PastLocation", "stage"},
                                                                {"PastCausalEvent", "cause"}};
    if (const auto field = fields.find(token.label); field != fields.end()) {
        Term read = field_of(part(token, 0), field->second);
        read.may_be_none = field->second == "cause";
        return read;
    }
    if (token.label == "PastPageNumber") {
        return page_number_of(part(token, 0));
    }
    // Of the sockets, only this one is poison where it is lacking. In a plain test none comes to the same, but
    // a rule may be called from anywhere.
    if (token.label == "PastDirObject" && (hedged_in_ == loops_.size() || (site_.rule != nullptr && loops_.empty()))) {
        Term object = stock("object_of", {part(token, 0)});
        object.may_fail = true;
        return object;
    }
    const auto place = socket_named(token.label, "Past");
    if (!place) {
        return std::nullopt;
    }
    const std::string id = glossary_.past_id(place->first, place->second);
    return id.empty() ? no_word() : perhaps_none(field_of(part(token, 0), id));
}

Translator::Found Translator::of_reactions(const Token& token) {
    const std::string& label = token.label;
    // Storytron sets everybody's belief in an event to 0, and nothing changes it.
    if (label == "ThisBelief" || label == "PastBelief") {
        return numeral(0);
    }
    if (label == "PastWhoKnows") {
        const Term knower = part(token, 0);
        return knows_of_event(knower, part(token, 1));
    }
    if (label == "ThisWhoKnows") {
        static const Token this_event{"ThisEvent"};
        const Term knower = part(token, 0);
        const bool is_witnessed =
            site_.part == Site::Part::role || site_.part == Site::Part::text || site_.part == Site::Part::rule;
        return is_witnessed ? knows_of_event(knower, value(this_event)) : truth(false);
    }
    if (label != "PastHijacked") {
        return std::nullopt;
    }
    if (std::ranges::any_of(glossary_.world.verbs, &Verb::hijackable)) {
        refuse_hijacking();
    }
    return truth(false);
}

/// Only a role can come after a hijacking, and its options are not weighed then.
Term Translator::is_hijacked() const {
    if (site_.verb->hijackable && site_.part == Site::Part::role && site_.chosen == nullptr) {
        refuse_hijacking();
    }
    return truth(false);
}

} // namespace dramaturg::stw
