#include "core/formats/storytron/translator.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <fmt/core.h>

// The operators that go through words or events.
namespace dramaturg::stw {
namespace {

constexpr std::size_t deepest_loops = 16;

/// Whether it is `left == VALUE`, with a value that is safe to work out once, before the loop.
bool pins(const Term& condition, const std::string& left, const Term& variable) {
    return condition.op == "==" && condition.parts[0].is(left) && (condition.parts[1].loops & variable.loops) == 0 &&
           !condition.parts[1].may_fail && !condition.parts[1].may_be_none;
}

/// The only words that a condition lets through, if it names them.
std::vector<Term> named_in(const Term& condition, const Term& variable) {
    if (condition.op == "contains" && condition.parts[1].is(variable.text)) {
        return condition.parts[0].parts;
    }
    std::vector<Term> named;
    for (const Term& alternative : condition.op == "or" ? condition.parts : std::vector{condition}) {
        if (!pins(alternative, variable.text, variable)) {
            return {};
        }
        named.push_back(alternative.parts[1]);
    }
    return named;
}

/// A PickBest takes nothing that scores Mini, which is how authors rule a word out. The test works the score out a
/// second time, so it is made only where the score names that value, and draws no luck.
Term beats_mini(const Term& score) {
    constexpr double least = -0.9999;
    const Term mini = numeral(least);
    const bool is_wanted = absl::StrContains(score.text, mini.text) && !absl::StrContains(score.text, "random()");
    return is_wanted ? compared(score, ">", mini) : truth(true);
}

/// What a sum, an average or a tally does not pass over.
Term is_tallied(const Glossary& glossary, Kind kind, const Term& variable) {
    if (kind == Kind::event) {
        return compared(field_of(variable, "page"), ">", numeral(1));
    }
    return kind == Kind::stage && glossary.may_be_unavailable(kind) ? field_of(variable, "open") : truth(true);
}

} // namespace

Term Translator::open_loop(Kind kind) {
    if (loops_.size() >= deepest_loops) {
        throw Untranslatable{fmt::format("it has more than {} searches within one another", deepest_loops)};
    }
    const char letter = type_for(kind)[0];
    const auto outer = std::ranges::count_if(
        loops_, [&](const Loop& loop) { return loop.variable.loops != 0 && loop.variable.text[0] == letter; });
    Term variable{outer == 0 ? std::string{letter} : fmt::format("{}{}", letter, outer + 1)};
    variable.loops = std::uint64_t{1} << loops_.size();
    variable.is_real = true;
    loops_.push_back({kind, variable});
    return variable;
}

Term Translator::universe(Kind kind) {
    static constexpr std::array names{"actors",       "props",       "stages",       "verbs", "quantifiers",
                                      "actor_traits", "prop_traits", "stage_traits", "moods", "history"};
    const std::string name = names.at(static_cast<std::size_t>(kind));
    return kind <= Kind::stage || kind == Kind::event ? Term{name} : stock(name);
}

/// The inactive actors too.
Term Translator::everybody() {
    return glossary_.may_be_unavailable(Kind::actor) ? stock("whole_cast") : universe(Kind::actor);
}

/// The token's first argument is the test, and its second, if any, the score. Events of one verb are looked up by it.
Term Translator::search(const std::string& function, Kind kind, const Token& token, bool is_causal) {
    const Term variable = open_loop(kind);
    std::vector<Term> conditions = part(token, 0).conjuncts();
    Found score = token.parts.size() > 1 ? Found(part(token, 1)) : std::nullopt;
    loops_.pop_back();
    if (score) {
        score = guarded(function == "sum" ? call_of("stretch", {*score}) : *score, numeral(0));
        conditions.push_back(function == "best" ? beats_mini(*score) : truth(true));
    }
    if (token.label.find('@') != std::string::npos) {
        conditions.push_back(is_tallied(glossary_, kind, variable));
    }
    std::vector<Term> narrowing;
    if (is_causal) {
        narrowing.push_back(site_.part >= Site::Part::text ? Term{"this"}
                                                           : perhaps_none(call_of("last", {{"history"}})));
    }
    const auto by_verb =
        std::ranges::find_if(conditions, [&](const Term& one) { return pins(one, variable.text + ".verb", variable); });
    if (by_verb != conditions.end()) {
        narrowing.push_back(by_verb->parts[1]);
        conditions.erase(by_verb);
    }
    const Term all = function == "best" && kind == Kind::actor ? everybody() : universe(kind);
    const Term list = narrowing.empty() ? all : call_of(is_causal ? "lineage" : "events", narrowing);
    Term answer = question(function, variable, list, all_of(conditions), score);
    answer.may_be_none = function == "best" || function == "last";
    return answer;
}

/// A socket's candidates. Storytron offers neither Fate, nowhere nor the opening verb, nor what is inactive, out of
/// play or closed.
Term Translator::offer(Kind kind, const Token& token) {
    const Term variable = open_loop(kind);
    std::vector<Term> conditions = part(token, 0).conjuncts();
    loops_.pop_back();
    const auto naming =
        std::ranges::find_if(conditions, [&](const Term& one) { return !named_in(one, variable).empty(); });
    std::vector<Term> named = naming == conditions.end() ? std::vector<Term>() : named_in(*naming, variable);
    if (!named.empty()) {
        conditions.erase(naming);
    }
    if (kind != Kind::event && std::ranges::all_of(named, [](const Term& word) { return word.op == "@"; })) {
        const std::vector<std::string>& ids = glossary_.ids(kind);
        std::ranges::sort(named, {}, [&](const Term& word) { return std::ranges::find(ids, word.text.substr(1)); });
    }
    if ((kind == Kind::actor || kind == Kind::stage) && !std::ranges::all_of(named, &Term::is_real)) {
        conditions.insert(conditions.begin(),
                          compared(variable, "!=", reference(kind == Kind::actor ? "fate" : "nowhere")));
    }
    if (kind == Kind::verb && named.empty()) {
        conditions.insert(conditions.begin(), compared(variable, "!=", reference(glossary_.id(glossary_.opening()))));
    }
    if (glossary_.may_be_unavailable(kind) && (kind == Kind::stage || !named.empty())) {
        static constexpr std::array fields{"active", "in_play", "open"};
        conditions.push_back(field_of(variable, fields.at(static_cast<std::size_t>(kind))));
    }
    const Term test = all_of(conditions);
    const Term list = named.empty() ? universe(kind) : list_of(named);
    if (test.is("true") || test.is("false")) {
        return test.is("true") ? list : list_of({});
    }
    return question("select", variable, list, test);
}

Translator::Found Translator::words(const Token& token) {
    const std::string& label = token.label;
    if (const auto kind = kind_between(label, "All", label.ends_with("Who") ? "sWho" : "sWhich")) {
        return offer(*kind, token);
    }
    if (const auto kind = kind_between(label, "PickBest")) {
        return search("best", *kind, token);
    }
    if (const auto kind = kind_between(label, "", "@Tally")) {
        return search("count", *kind, token);
    }
    if (const auto kind = kind_between(label, "", label.ends_with("@Sum") ? "@Sum" : "@Average")) {
        const Term total = call_of("squeeze", {search("sum", *kind, token)});
        return label.ends_with("@Sum")
                   ? total
                   : arithmetic(total, '/', search("count", *kind, {.label = label, .parts = {token.parts[0]}}));
    }
    if (kind_between(label, "", "2Group") || (label.starts_with("Group") && absl::ascii_isdigit(label[5]))) {
        return list_of(values(token.parts));
    }
    const std::size_t group = label.find("Group");
    const std::optional<Kind> kind = group == std::string::npos ? std::nullopt : kind_named(label.substr(0, group));
    if (!kind) {
        return std::nullopt;
    }
    const Term variable = open_loop(*kind);
    std::vector<Term> items;
    std::vector<Term> tests;
    bool are_written_out = true;
    for (const Term& list : values(token.parts)) {
        are_written_out = are_written_out && list.op == "[]";
        items.insert(items.end(), list.parts.begin(), list.parts.end());
        tests.push_back(call_of("contains", {list, variable}));
    }
    loops_.pop_back();
    return are_written_out
               ? list_of(items)
               : question("select", variable, kind == Kind::actor ? everybody() : universe(*kind), any_of(tests));
}

Translator::Found Translator::history(const Token& token) {
    static const std::map<std::string_view, std::string> searches{
        {"EventHappened", "any"},       {"CausalEventHappened", "any"}, {"CountEvents", "count"},
        {"CountCausalEvents", "count"}, {"LookUpEvent", "last"},        {"LookUpCausalEvent", "last"}};
    const std::string& label = token.label;
    if (const auto found = searches.find(label); found != searches.end()) {
        return search(found->second, Kind::event, token, label.find("Causal") != std::string::npos);
    }
    if (label == "ElapsedTimeSince") {
        return arithmetic({"now"}, '-', guarded(field_of(search("last", Kind::event, token), "minute"), numeral(0)));
    }
    if (label == "EventCount") {
        return call_of("count", {{"history"}});
    }
    if (label == "MainClauseIs") {
        static const Token candidate_event{"CandidateEvent"};
        const Term event = value(candidate_event);
        return all_of({same(field_of(event, "subject"), part(token, 0)), same(field_of(event, "verb"), part(token, 1)),
                       same(field_of(event, "object"), part(token, 2))});
    }
    return label.starts_with("IHaventDoneThis") ? Found(not_done_before(token)) : std::nullopt;
}

Term Translator::not_done_before(const Token& token) {
    if (site_.chosen == nullptr) {
        throw Untranslatable{fmt::format("“{}” has a meaning only in an option", token.label)};
    }
    const Term event = open_loop(Kind::event);
    std::vector<Term> conditions{same(field_of(event, "subject"), reactor())};
    for (const Socket& filled : site_.chosen->sockets) {
        if (const std::string& id = glossary_.id(filled); !id.empty() && filled.index <= site_.filling) {
            conditions.push_back(same(field_of(event, id),
                                      filled.index == site_.filling ? candidate(filled.kind) : Term{"chosen." + id}));
        }
    }
    if (!token.parts.empty()) {
        conditions.push_back(compared(field_of(event, "minute"), ">", arithmetic({"now"}, '-', part(token, 0))));
    }
    loops_.pop_back();
    return denied(
        question("any", event, call_of("events", {reference(glossary_.id(*site_.chosen))}), all_of(conditions)));
}

} // namespace dramaturg::stw
