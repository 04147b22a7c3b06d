#include "core/editing/scripts/pieces.h"

#include "core/syntax/parser.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

bool has_name(const Vocabulary& vocabulary, std::string_view name) {
    return std::ranges::count(vocabulary.names(), name, &Variable::name) > 0;
}

void add_lists_of_actors(const Vocabulary& vocabulary, const std::function<void(std::string, std::string)>& add) {
    for (const auto& [name, label] : {std::pair("here", "anyone here"),
                                      {"actors", "anyone at all"},
                                      {"involved", "those involved"},
                                      {"witnesses", "the witnesses"}}) {
        has_name(vocabulary, name) ? add(name, label) : void();
    }
    for (const Term& group : vocabulary.definitions({Sort::group})) {
        add("members(" + group.script + ")", "anyone in " + group.label);
    }
    if (vocabulary.is_of_audience()) {
        add("[described]", "whoever is described");
        add("[told.subject]", "whoever did what is told");
    }
}

void add_lists_of_events(const Vocabulary& vocabulary, const std::function<void(std::string, std::string)>& add) {
    const std::vector<Term> verbs = vocabulary.definitions({Sort::verb});
    for (const Term& knower : vocabulary.named({Sort::actor})) {
        add("memories(" + knower.script + ")", "anything that " + knower.label + " knows of");
        for (const Term& verb : verbs) {
            add(fmt::format("memories({}, {})", knower.script, verb.script),
                fmt::format("any “{}” that {} knows of", verb.label, knower.label));
        }
    }
    for (const Term& verb : verbs) {
        add("events(" + verb.script + ")", "any “" + verb.label + "” that has happened");
    }
}

/// The lists that can be named here, each with the type of its items. With `Sort::any`, those of every type.
std::vector<Term> lists_of(const Vocabulary& vocabulary, Type item) {
    std::vector<Term> lists;
    Type type;
    const auto add = [&](std::string script, std::string label) {
        lists.push_back({std::move(script), std::move(label), type});
    };
    if (type = {Sort::actor}; may_be(type, item)) {
        add_lists_of_actors(vocabulary, add);
    }
    if (type = {Sort::prop}; may_be(type, item)) {
        add("props", "any prop");
    }
    if (type = {Sort::stage}; may_be(type, item)) {
        add("stages", "any stage");
    }
    if (type = {Sort::event}; may_be(type, item)) {
        add_lists_of_events(vocabulary, add);
    }
    return lists;
}

/// One of those, or some terms in square brackets.
std::optional<Term> read_list(const Vocabulary& vocabulary, const Syntax& syntax, std::string_view source, Type item) {
    std::string written = spelling(source, syntax);
    std::erase(written, ' ');
    for (Term& list : lists_of(vocabulary, item)) {
        if (std::ranges::equal(list.script | std::views::filter([](char letter) { return letter != ' '; }), written)) {
            return std::move(list);
        }
    }
    std::vector<std::string> labels;
    for (const Syntax& part : syntax.parts) {
        const std::optional<Term> term = vocabulary.read(part, source);
        if (!term) {
            return std::nullopt;
        }
        labels.push_back(term->label);
        item = item.is(Sort::any) ? term->type : item;
    }
    const std::string none = item.is(Sort::actor) ? "nobody" : "nothing";
    return syntax.form != Form::list
               ? std::nullopt
               : std::optional(Term{std::string(syntax.span.in(source)),
                                    labels.empty() ? none : fmt::format("just {}", fmt::join(labels, ", ")), item});
}

/// `any(…)`, `not any(…)`, or `count(…) SIGN number`.
struct ListQuestion {
    /// "", "not" or a comparison.
    std::string sign;
    std::string number = "2";
    Term list = {};
    std::string item = "one";
    ScriptRows conditions = {"", RowKind::condition};

    [[nodiscard]] bool counts() const { return !sign.empty() && sign != "not"; }
    [[nodiscard]] std::string script() const {
        const std::string where = conditions.text();
        const std::string inside =
            where.empty() ? list.script : fmt::format("{} in {} where {}", item, list.script, where);
        return counts() ? fmt::format("count({}) {} {}", inside, sign, number)
                        : fmt::format("{}any({})", sign.empty() ? "" : "not ", inside);
    }
};

using QuestionSign = std::pair<std::string_view, std::string_view>;
constexpr auto question_signs = std::to_array<QuestionSign>({{"", "there is one"},
                                                             {"not", "there is none"},
                                                             {">=", "there are at least"},
                                                             {">", "there are more than"},
                                                             {"<", "there are fewer than"},
                                                             {"<=", "there are at most"},
                                                             {"==", "there are exactly"}});

std::optional<ListQuestion> read_question(const Vocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    const bool has_sign = syntax.form == Form::unary || syntax.form == Form::binary;
    const Syntax& call = has_sign ? syntax.parts[0] : syntax;
    ListQuestion row{has_sign ? syntax.word : ""};
    if (call.form != Form::call || call.word != (row.counts() ? "count" : "any") || call.parts.size() != 1 ||
        std::ranges::count(question_signs, row.sign, &QuestionSign::first) == 0 ||
        (row.counts() && syntax.parts[1].form != Form::number)) {
        return std::nullopt;
    }
    row.number = row.counts() ? syntax.parts[1].span.in(source) : row.number;
    const Syntax* list = call.parts.data();
    if (const Syntax& each = *list; each.form == Form::each) {
        if (each.parts.size() != 2 || each.parts[1].word != "where") {
            return std::nullopt;
        }
        row.item = each.word;
        row.conditions = {each.parts[1].parts[0].span.in(source), RowKind::condition};
        list = each.parts.data();
    } else if (row.item == vocabulary.item()) {
        row.item = "other";
    }
    std::optional<Term> found = read_list(vocabulary, *list, source, {Sort::any});
    row.list = found.value_or(Term());
    return found ? std::optional(std::move(row)) : std::nullopt;
}

/// It adds a condition or, after one, also takes that away.
Piece narrowing_piece(const SharedVocabulary& inner, const ListQuestion& row) {
    return {Piece::Kind::pick, row.conditions.size() == 0 ? "narrow it…" : "…", [=] {
                std::vector<Choice> choices = new_item_rows(*inner);
                for (Choice& choice : choices) {
                    ListQuestion next = row;
                    next.conditions.append(choice.script);
                    choice.script = next.script();
                }
                if (ListQuestion next = row; next.conditions.size() > 0) {
                    next.conditions.remove(next.conditions.size() - 1);
                    choices.push_back({"Drop the last condition", next.script()});
                }
                return choices;
            }};
}

} // namespace

std::vector<Piece> source_pieces(const SharedVocabulary& vocabulary, std::string_view row) {
    const Type item = vocabulary->wanted().item();
    const Parsed parsed = parse_expression(row);
    const std::optional<Term> list = row.empty() ? Term{"", vocabulary->unfilled(), item}
                                     : parsed    ? read_list(*vocabulary, *parsed, row, item)
                                                 : std::nullopt;
    if (!list) {
        return {};
    }
    return {{Piece::Kind::who, list->label, [=] {
                 std::vector<Choice> choices{{vocabulary->unfilled(), ""}};
                 for (const Term& other : lists_of(*vocabulary, item)) {
                     choices.insert(choices.end(), other.label != choices[0].label ? 1 : 0,
                                    {other.label, other.script});
                 }
                 if (vocabulary->is_of_audience() && choices[0].label != "nobody") {
                     choices.push_back({"nobody", "[]"});
                 }
                 for (const Term& term : vocabulary->terms(item)) {
                     choices.insert(choices.end(), term.script != "none" ? 1 : 0,
                                    {"just " + term.label, "[" + term.script + "]"});
                 }
                 return choices;
             }}};
}

std::vector<Piece> item_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    const std::string& item = vocabulary->item();
    const bool is_denied = syntax.form == Form::unary && syntax.word == "not";
    const Syntax& test = is_denied ? syntax.parts[0] : syntax;
    const std::optional<Term> other = test.parts.size() == 2 && test.parts[0].span.in(source) == item
                                          ? vocabulary->read(test.parts[1], source)
                                          : std::nullopt;
    if (other && !is_denied && test.form == Form::binary && test.word == "!=") {
        return {{Piece::Kind::words, "except"},
                term_piece(vocabulary, *other, vocabulary->names()[0].type,
                           [=](const Term& term) { return item + " != " + term.script; })};
    }
    if (!other || test.form != Form::call || test.word != "knows") {
        return {};
    }
    const auto knowing = [=](bool denies, const Term& event) {
        return fmt::format("{}knows({}, {})", denies ? "not " : "", item, event.script);
    };
    return {{Piece::Kind::pick, is_denied ? "who does not know of" : "who knows of",
             [=, event = *other] {
                 return std::vector<Choice>{{"who knows of", knowing(false, event)},
                                            {"who does not know of", knowing(true, event)}};
             }},
            term_piece(vocabulary, *other, {Sort::event}, [=](const Term& term) { return knowing(is_denied, term); })};
}

std::vector<Choice> new_item_rows(const Vocabulary& vocabulary) {
    const std::string& item = vocabulary.item();
    const Type type = vocabulary.names()[0].type;
    std::vector<Choice> choices;
    if (const Term other = likely_term(vocabulary, type, item); other.script != "none") {
        choices.push_back({"Except…", item + " != " + other.script});
    }
    if (const Term event = likely_term(vocabulary, {Sort::event}); type.is(Sort::actor) && event.script != "none") {
        choices.push_back({"Who knows of…", fmt::format("knows({}, {})", item, event.script)});
        choices.push_back({"Who does not know of…", fmt::format("not knows({}, {})", item, event.script)});
    }
    if (const std::optional<std::string> test = new_fact_row(vocabulary, false)) {
        choices.push_back({"Test a value", *test});
    }
    return choices;
}

std::vector<Piece> question_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    const std::optional<ListQuestion> found = read_question(*vocabulary, syntax, source);
    if (!found) {
        return {};
    }
    const ListQuestion& row = *found;
    const auto changed = [row](const auto& change) {
        ListQuestion next = row;
        change(next);
        return next.script();
    };
    std::vector<Piece> pieces{
        {Piece::Kind::pick, std::string(std::ranges::find(question_signs, row.sign, &QuestionSign::first)->second),
         [=] {
             std::vector<Choice> choices;
             choices.reserve(question_signs.size());
             for (const QuestionSign& sign : question_signs) {
                 choices.push_back(
                     {std::string(sign.second), changed([&](ListQuestion& next) { next.sign = sign.first; })});
             }
             return choices;
         }}};
    if (row.counts()) {
        pieces.push_back(
            term_piece(vocabulary, {row.number, row.number, {Sort::number}}, {Sort::number}, [=](const Term& term) {
                return changed([&](ListQuestion& next) { next.number = term.script; });
            }));
    }
    pieces.push_back({Piece::Kind::words, "of"});
    pieces.push_back({Piece::Kind::who, row.list.label, [=] {
                          std::vector<Choice> choices;
                          for (const Term& list : lists_of(*vocabulary, {Sort::any})) {
                              choices.push_back({list.label, changed([&](ListQuestion& next) {
                                                     next.conditions = list.type.sort == row.list.type.sort
                                                                           ? row.conditions
                                                                           : ScriptRows("", RowKind::condition);
                                                     next.list = list;
                                                 })});
                          }
                          return choices;
                      }});
    const auto inner = std::make_shared<const Vocabulary>(vocabulary->about(row.item, row.list.type));
    for (std::size_t place = 0; place < row.conditions.size(); ++place) {
        const std::vector<Piece> test = pieces_of(inner, RowKind::condition, row.conditions[place]);
        if (test.empty()) {
            return {};
        }
        pieces.push_back({Piece::Kind::words, place > 0 ? "and" : test[0].kind == Piece::Kind::who ? "where" : ""});
        add_wrapped(pieces, test, [=](const std::string& other) {
            return changed([&](ListQuestion& next) { next.conditions.set(place, other); });
        });
    }
    pieces.push_back(narrowing_piece(inner, row));
    return pieces;
}

std::vector<Choice> new_question_rows(const Vocabulary& vocabulary) {
    const std::string list = has_name(vocabulary, "here") ? "here" : "actors";
    return {{"Is there anybody or anything…", "any(" + list + ")"},
            {"Count people or things", "count(" + list + ") >= 3"}};
}

} // namespace dramaturg
