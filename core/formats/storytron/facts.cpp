#include "core/formats/storytron/stock.h"
#include "core/formats/storytron/translator.h"

// The operators that read the state of the world. What `fact` gives can also be assigned to.
namespace dramaturg::stw {

Translator::Found Translator::authors_trait(std::string_view label, Tokens arguments) {
    const auto named = [&](std::string_view prefix, std::string_view suffix, std::size_t arity) {
        const std::optional<std::string_view> inner = between(label, prefix, suffix);
        return inner && arguments.size() == arity ? glossary_.find_trait(*inner) : nullptr;
    };
    if (const Trait* trait = named("", "", 1)) {
        return field_of(value(arguments[0]), glossary_.id(*trait));
    }
    for (const auto& [trait, id_of] : {std::pair(named("", "Weight", 1), &Glossary::weight_id),
                                       {named("Accord", "", 1), &Glossary::accord_id},
                                       {named("accord", "", 1), &Glossary::accord_id}}) {
        if (trait != nullptr) {
            return field_of(value(arguments[0]), *work_.needs.insert((glossary_.*id_of)(*trait)).first);
        }
    }
    for (const auto& [trait, function] : {std::pair(named("P", "", 2), "belief"),
                                          {named("C", "", 2), "confidence"},
                                          {named("P", "Weight", 2), "guessed_weight"}}) {
        if (trait != nullptr) {
            std::vector<Term> terms = values(arguments);
            terms.push_back(reference(glossary_.id(*trait)));
            work_.needs.insert(beliefs_about(glossary_.id(*trait)));
            return stock(function, std::move(terms));
        }
    }
    return std::nullopt;
}

Translator::Found Translator::trait_in_socket(std::string_view label, Tokens arguments) {
    const std::optional<std::string_view> rest = between(label, "Corresponding");
    if (!rest || arguments.size() < 2 || arguments.size() > 3) {
        return std::nullopt;
    }
    if (arguments.size() == 2) {
        const std::vector<Term> terms = values(arguments);
        if (rest->ends_with("Trait")) {
            return terms[1].op == "@" ? field_of(terms[0], terms[1].text.substr(1)) : call_of("trait", terms);
        }
        return stock(rest->ends_with("Weight") ? "weight_of" : "accord_of", terms);
    }
    work_.needs.insert(beliefs_about(""));
    if (rest->ends_with("Weight")) {
        return stock("guessed_weight", values(arguments));
    }
    return call_of(rest->starts_with('C') ? "confidence" : "belief", values(arguments));
}

Translator::Found Translator::box(std::string_view label) {
    const std::string id = box_id(label);
    if (id.empty()) {
        return std::nullopt;
    }
    // Storytron words an event after its consequences, and we before. So a text works out for itself what they store.
    if (site_.part == Site::Part::text) {
        const Tokens all = site_.verb->consequences;
        const Tokens earlier = filler_ == nullptr ? all : all.first(static_cast<std::size_t>(filler_ - all.data()));
        const auto filling =
            std::ranges::find(earlier.rbegin(), earlier.rend(), "Fill" + std::string(label), &Token::label);
        if (filling != earlier.rend() && !filling->mentions("Random")) {
            Translator inner(work_, site_);
            inner.loops_ = loops_;
            inner.filler_ = &*filling;
            return inner.part(*filling, 0);
        }
    }
    Term stored = field_of({"world"}, *work_.needs.insert(id).first);
    stored.may_be_none = label != "Score" && !label.ends_with("NumberBox");
    return stored;
}

Translator::Found Translator::fact(std::string_view label, Tokens arguments) {
    static const std::map<std::string_view, std::string> fields{{"ActorLocation", "stage"},
                                                                {"PropLocation", "stage"},
                                                                {"Location", "stage"},
                                                                {"Active", "active"},
                                                                {"DontMoveMe", "stays"},
                                                                {"OccupiedUntil", "occupied_until"},
                                                                {"TargetStage", "target_stage"},
                                                                {"SpyingOn", "spying_on"},
                                                                {"Owner", "owner"},
                                                                {"StageOwner", "owner"},
                                                                {"Carried", "carried"},
                                                                {"InPlay", "in_play"},
                                                                {"Visible", "in_sight"},
                                                                {"DoorOpen", "open"},
                                                                {"OnThePhoneWith", "on_the_phone_with"}};
    static const std::map<std::string_view, std::string> relations{
        {"Kinship", "kinship"},          {"Stranger_Kin", "kinship"}, {"Debt_Grace", "debt_grace"},
        {"KnowsActor", "knows_of"},      {"KnowsProp", "knows_of"},   {"KnowsStage", "knows_of"},
        {"Unwelcoming_Homey", "at_home"}};
    if (arguments.empty()) {
        return box(label);
    }
    if (const auto field = fields.find(label); field != fields.end() && arguments.size() == 1) {
        Term read = field_of(value(arguments[0]), *work_.needs.insert(field->second).first);
        read.may_be_none = label == "TargetStage" || label == "SpyingOn";
        return read;
    }
    if (const std::string mood = glossary_.id(Kind::mood, std::string(label)); !mood.empty()) {
        return field_of(value(arguments[0]), mood);
    }
    if (const auto relation = relations.find(label); relation != relations.end() && arguments.size() == 2) {
        return stock(relation->second, values(arguments));
    }
    const Found own = authors_trait(label, arguments);
    return own ? own : trait_in_socket(label, arguments);
}

Translator::Found Translator::derived_fact(const Token& token) {
    const std::string& label = token.label;
    if (label == "Unconscious") {
        return denied(field_of(part(token, 0), "conscious"));
    }
    if (label == "Female" || label == "Male") {
        return compared(field_of(part(token, 0), "pronouns"), label == "Female" ? "==" : "!=", quoted("she"));
    }
    if (label == "Trivial_Momentous") {
        return arithmetic(field_of(part(token, 0), "importance"), '-', numeral(1));
    }
    if (label == "XCoord" || label == "YCoord") {
        return arithmetic(field_of(part(token, 0), label == "XCoord" ? "x" : "y"), '/', numeral(map_scale));
    }
    if (label == "ActorsOnStage" || label == "Population") {
        const Term stage = part(token, 0);
        const Term actor = open_loop(Kind::actor);
        loops_.pop_back();
        return question("count", actor, everybody(), same(field_of(actor, "stage"), stage));
    }
    if (kind_between(label, "Visible")) {
        return call_of("contains", {stock("visible_traits"), part(token, 0)});
    }
    if (label == "GreatestCValue" || label == "LeastCValue") {
        work_.needs.insert(beliefs_about(""));
        return stock(label == "LeastCValue" ? "least_confidence" : "greatest_confidence", values(token.parts));
    }
    return std::nullopt;
}

/// What no story can change. The totals take in Fate, nowhere and nothing.
Translator::Found Translator::fixed_fact(const Token& token) {
    const std::string& label = token.label;
    if (label == "TimeToPrepare" || label == "TimeToExecute") {
        return stock(id_for(label), {part(token, 0)});
    }
    const std::optional<Kind> kind = kind_between(label, "Total", "s");
    if (!kind || *kind > Kind::verb) {
        return std::nullopt;
    }
    const Storyworld& source = glossary_.world;
    const std::size_t listed = kind == Kind::verb ? source.verbs.size() : source.all(*kind).size();
    return numeral(static_cast<double>(listed) + (kind == Kind::prop || kind == Kind::stage ? 1 : 0));
}

} // namespace dramaturg::stw
