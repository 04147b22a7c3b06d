#include "core/formats/storytron/sentence.h"
#include "core/formats/storytron/translator.h"

// The operators that give a text.
namespace dramaturg::stw {
namespace {

Term name_of(const Term& word, Kind kind) {
    Term name = kind <= Kind::stage ? field_of(word, "name") : call_of("join", {list_of({word})});
    name.op = "name";
    name.parts = {word};
    return name;
}

} // namespace

Term Translator::own_name() {
    if (site_.word == nullptr) {
        throw Untranslatable{"“TheName” has a meaning only in the text of a socket"};
    }
    if (site_.word->index == Socket::verb) {
        return quoted(site_.verb->label);
    }
    return name_of(this_socket(site_.word->index, site_.word->kind), site_.word->kind);
}

Translator::Found Translator::text(const Token& token) {
    const std::string& label = token.label;
    if (label.starts_with("Concat")) {
        return joined(values(token.parts));
    }
    if (const auto kind = kind_between(label, "", "Name")) {
        const bool is_own = label == "VerbName" && site_.verb != nullptr && token.parts.size() == 1 &&
                            token.parts[0].label == "ThisVerb";
        return is_own ? quoted(site_.verb->label) : name_of(part(token, 0), *kind);
    }
    if (label.starts_with("CalculatedText") && token.parts.size() > 1) {
        std::vector<Term> texts = values(Tokens(token.parts).first(token.parts.size() - 1));
        const bool is_drawn = token.parts.back().label == "Random" && site_.rule == nullptr;
        return one_of(std::move(texts), is_drawn ? Found() : value(token.parts.back()));
    }
    if (label == "Number2Text" || label == "BNumber2Text") {
        return name_of(part(token, 0), Kind::event);
    }
    if (label != "IfSubjectIsNotProtagonist" && label != "IfSubjectIsReactingActor" && label != "ConjugatedVerb") {
        return std::nullopt;
    }
    static const Token subject{"ThisSubject"};
    static const Token the_name{"TheName"};
    const Term is_read_by_subject = compared(value(subject), "==", reader());
    if (label == "IfSubjectIsNotProtagonist") {
        const Term plain = value(the_name);
        return choice(is_read_by_subject, plain, part(token, 0));
    }
    const Term first = part(token, 0);
    if (label == "ConjugatedVerb") {
        return choice(is_read_by_subject, first,
                      first.words ? quoted(third_person(*first.words)) : joined({first, quoted("s")}));
    }
    return choice(is_read_by_subject, first, part(token, 1));
}

/// A name does for most of them, since the protagonist's is turned into "you" for the player.
Translator::Found Translator::pronoun(const Token& token) {
    const std::optional<std::string_view> form = between(token.label, "", "Pronoun");
    if (form != "Nominative" && form != "Accusative" && form != "Genitive" && form != "Reflexive") {
        return std::nullopt;
    }
    // Before format 0.939 a pronoun stood for the word of its own socket.
    const bool is_own = token.parts.empty() && site_.word != nullptr;
    const Term actor =
        is_own ? this_socket(site_.word->kind == Kind::actor ? site_.word->index : Socket::subject, Kind::actor)
               : part(token, 0);
    if (form == "Reflexive") {
        return choice(compared(actor, "==", reader()), quoted("yourself"),
                      joined({field_of(actor, "them"), quoted("self")}));
    }
    return joined({name_of(actor, Kind::actor), quoted(form == "Genitive" ? "’s" : "")});
}

} // namespace dramaturg::stw
