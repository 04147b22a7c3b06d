#include "core/editing/scripts/pieces.h"

namespace dramaturg {
namespace {

struct Sign {
    std::string_view script;
    std::string_view label;
};

constexpr auto flag_signs = std::to_array<Sign>({{"", "is true"}, {"not", "is false"}});
constexpr auto number_signs = std::to_array<Sign>({{">", "is above"},
                                                   {"<", "is below"},
                                                   {">=", "is at least"},
                                                   {"<=", "is at most"},
                                                   {"==", "is"},
                                                   {"!=", "is not"}});
constexpr auto change_signs = std::to_array<Sign>({{"+=", "goes up by"}, {"-=", "goes down by"}, {"=", "becomes"}});

/// `who.aspect SIGN value`. Without an aspect it speaks of `who` alone.
struct FactRow {
    bool changes = false;
    Term who;
    std::optional<Aspect> aspect;
    std::vector<Term> others;
    std::string sign;
    Term value;

    [[nodiscard]] Type type() const { return aspect ? aspect->type : who.type; }
    [[nodiscard]] bool has_value() const { return changes || !type().is(Sort::flag); }

    [[nodiscard]] std::span<const Sign> signs() const {
        const bool is_number = type().is(Sort::number);
        if (changes) {
            return std::span(change_signs).last(is_number ? 3 : 1);
        }
        return type().is(Sort::flag) ? flag_signs : std::span<const Sign>(number_signs).last(is_number ? 6 : 2);
    }

    [[nodiscard]] std::string script() const {
        const std::string fact = aspect ? make_term(who, *aspect, others).script : who.script;
        return has_value() ? fact + " " + sign + " " + value.script : (sign.empty() ? "" : "not ") + fact;
    }

    [[nodiscard]] std::vector<Aspect> aspects(const Vocabulary& vocabulary) const {
        std::vector<Aspect> all = vocabulary.aspects_of(who.type);
        std::erase_if(all, [&](const Aspect& one) { return changes && !one.is_writable; });
        return all;
    }

    /// Makes the later pieces fit the earlier, keeping those that still do.
    std::string settle(const Vocabulary& vocabulary) {
        const std::vector<Aspect> all = aspects(vocabulary);
        if (aspect ? std::ranges::find(all, aspect->id, &Aspect::id) == all.end()
                   : changes || who.type.is(Sort::world)) {
            aspect = all.empty() ? std::nullopt : std::optional(all.front());
        }
        const std::vector<Type> wanted = aspect ? aspect->others : std::vector<Type>();
        others.resize(wanted.size());
        for (std::size_t place = 0; place < wanted.size(); ++place) {
            if (others[place].script.empty() || !may_be(others[place].type, wanted[place])) {
                others[place] = likely_term(vocabulary, wanted[place], who.script);
            }
        }
        if (std::ranges::find(signs(), sign, &Sign::script) == signs().end()) {
            sign = signs().front().script;
        }
        if (value.script.empty() || !may_be(value.type, type())) {
            value = likely_term(vocabulary, type(), who.script);
        }
        return script();
    }
};

std::vector<Term> owners(const Vocabulary& vocabulary, bool changes) {
    std::vector<Term> all;
    for (const Variable& name : vocabulary.names()) {
        if (const auto term = vocabulary.read(name.name)) {
            all.push_back(*term);
        }
    }
    std::ranges::move(vocabulary.definitions({Sort::thing}), std::back_inserter(all));
    std::erase_if(all, [&](const Term& term) {
        return (changes || term.type.is(Sort::world)) &&
               FactRow{changes, term, {}, {}, {}, {}}.aspects(vocabulary).empty();
    });
    std::ranges::stable_partition(all,
                                  [](const Term& term) { return term.type.is_thing() && !term.type.is(Sort::world); });
    return all;
}

std::optional<FactRow> read_fact_row(const Vocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    FactRow row;
    row.changes = syntax.form == Form::assign;
    const bool has_value = row.changes || (syntax.form == Form::binary && syntax.parts.size() == 2);
    const bool has_sign = has_value || syntax.form == Form::unary;
    const Syntax& fact = has_sign ? syntax.parts[0] : syntax;
    const std::optional<Term> whole = vocabulary.read(fact, source);
    const std::optional<Term> value = has_value ? vocabulary.read(syntax.parts[1], source) : Term();
    if (!whole || !value) {
        return std::nullopt;
    }
    row.sign = has_sign ? syntax.word : "";
    row.value = *value;
    row.who = *whole;
    if ((fact.form == Form::field || fact.form == Form::call) && fact.parts[0].word != "chosen") {
        for (const Syntax& part : fact.parts) {
            row.others.push_back(vocabulary.read(part, source).value_or(Term()));
        }
        row.who = row.others.front();
        row.others.erase(row.others.begin());
        const std::string id = aspect_id(fact, row.others);
        for (const Aspect& aspect : row.aspects(vocabulary)) {
            row.aspect = aspect.id == id && aspect.is_call == (fact.form == Form::call) ? aspect : row.aspect;
        }
    }
    const bool fits = has_value == row.has_value() && (row.aspect || !row.changes) && may_be(value->type, row.type()) &&
                      std::ranges::find(row.signs(), row.sign, &Sign::script) != row.signs().end();
    return fits ? std::optional(row) : std::nullopt;
}

Piece who_piece(const SharedVocabulary& vocabulary, const FactRow& row) {
    return {Piece::Kind::who, row.who.label, [=] {
                std::vector<Choice> choices;
                for (const Term& who : owners(*vocabulary, row.changes)) {
                    FactRow next = row;
                    next.who = who;
                    choices.push_back({who.label, next.settle(*vocabulary), vocabulary->world().describe(who.type)});
                }
                for (const Aspect& aspect : row.aspects(*vocabulary)) {
                    FactRow next = row;
                    next.aspect = aspect;
                    next.sign = "?";
                    choices.push_back({row.who.label + "’s " + aspect.label, next.settle(*vocabulary)});
                }
                return choices;
            }};
}

void add_signs(std::vector<Choice>& choices, const Vocabulary& vocabulary, FactRow row) {
    for (const Sign& sign : row.signs()) {
        row.sign = sign.script;
        const bool pushes = row.changes && row.type().bounded && row.sign != "=";
        choices.push_back({std::string(sign.label), row.settle(vocabulary), pushes ? "a push: less near −1 or 1" : ""});
    }
}

/// Its choices are the aspects, and the signs that speak of the owner alone.
Piece aspect_piece(const SharedVocabulary& vocabulary, const FactRow& row, const std::string& label) {
    return {Piece::Kind::pick, label, [=] {
                std::vector<Choice> choices;
                FactRow next = row;
                next.aspect.reset();
                if (!row.changes && !row.who.type.is(Sort::world)) {
                    add_signs(choices, *vocabulary, next);
                }
                for (const Aspect& aspect : row.aspects(*vocabulary)) {
                    next = row;
                    next.aspect = aspect;
                    next.sign = may_be(aspect.type, row.type()) ? row.sign : "?";
                    choices.push_back(
                        {aspect.label, next.settle(*vocabulary), vocabulary->world().describe(aspect.type)});
                }
                return choices;
            }};
}

/// The signs, and for a number the change between a figure and another value.
Piece sign_piece(const SharedVocabulary& vocabulary, const FactRow& row, const std::string& label) {
    return {Piece::Kind::pick, label, [=] {
                std::vector<Choice> choices;
                add_signs(choices, *vocabulary, row);
                if (const std::vector<Term> terms = vocabulary->terms(row.type());
                    row.type().is(Sort::number) && !terms.empty()) {
                    FactRow next = row;
                    next.value = terms.front();
                    choices.push_back({label + " another value…", next.script()});
                }
                return choices;
            }};
}

} // namespace

std::vector<Piece> fact_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    if (syntax.form == Form::call && syntax.word == "chance" && syntax.parts.size() == 1 &&
        syntax.parts[0].form == Form::number) {
        const Term percent = vocabulary->read(syntax.parts[0], source).value_or(Term());
        return {{Piece::Kind::words, "by chance,"},
                term_piece(vocabulary, percent, percent.type,
                           [](const Term& term) { return "chance(" + term.script + ")"; }),
                {Piece::Kind::words, "times in 100"}};
    }
    const std::optional<FactRow> found = read_fact_row(*vocabulary, syntax, source);
    if (!found) {
        return {};
    }
    const FactRow& row = *found;
    const std::string sign(std::ranges::find(row.signs(), row.sign, &Sign::script)->label);
    std::vector<Piece> pieces{who_piece(vocabulary, row),
                              aspect_piece(vocabulary, row, row.aspect ? row.aspect->label : sign)};
    if (row.aspect) {
        for (std::size_t place = 0; place < row.others.size(); ++place) {
            pieces.push_back(
                term_piece(vocabulary, row.others[place], row.aspect->others[place], [=](const Term& term) {
                    FactRow next = row;
                    next.others[place] = term;
                    return next.script();
                }));
        }
        pieces.push_back(sign_piece(vocabulary, row, sign));
        if (row.changes && row.type().bounded) {
            pieces.back().tip = "This value stays between −1 and 1. Going up or down is a push: the nearer it is to "
                                "either end, the less it moves.";
        }
    }
    if (row.has_value()) {
        pieces.push_back(term_piece(vocabulary, row.value, row.type(), [=](const Term& term) {
            FactRow next = row;
            next.value = term;
            return next.script();
        }));
    }
    return pieces;
}

std::optional<std::string> new_fact_row(const Vocabulary& vocabulary, bool changes) {
    const std::vector<Term> all = owners(vocabulary, changes);
    if (all.empty()) {
        return std::nullopt;
    }
    FactRow row{changes, all.front(), {}, {}, "?", {}};
    if (const std::vector<Aspect> aspects = row.aspects(vocabulary);
        !aspects.empty() && (changes || row.who.script != "reactor")) {
        // In a world with no traits yet, the stage or an event is a poor thing to start from.
        row.aspect = (aspects.front().id == "stage" || aspects.front().id == "knows") && row.who.type.is(Sort::actor)
                         ? *std::ranges::find(aspects, "conscious", &Aspect::id)
                         : aspects.front();
    } else if (const auto object = vocabulary.read("object"); object && object->type.is(Sort::actor)) {
        row.value = *object;
    }
    if (changes && row.type().is(Sort::number)) {
        row.value = vocabulary.read(row.type().bounded ? "0.2" : "1").value_or(Term());
    }
    return row.settle(vocabulary);
}

} // namespace dramaturg
