#include "core/editing/scripts/pieces.h"

namespace dramaturg {
namespace {

struct Clause {
    std::string_view word;
    std::string_view label;
    /// What it starts with; empty if it takes no value.
    std::string_view starter;
    std::string_view unit;
};

constexpr auto plan_clauses = std::to_array<Clause>({
    {"after", "after", "5", "minutes"},
    {"within", "within", "60", "minutes"},
    {"from_cause", "counted from its cause", "", ""},
    {"priority", "with priority", "1", ""},
    {"urgent", "urgently", "", ""},
    {"repeat", "and again", "1", "times"},
});

/// `queue @verb(...)` and its clauses, `perform @verb(...)` or `do @verb(...)`.
struct PlanRow {
    VerbId verb;
    /// By socket or by clause. An empty term is one left out.
    std::map<std::string, Term, std::less<>> fills;
    std::map<std::string, Term, std::less<>> clauses;
    bool at_once = false;
    bool is_included = false;

    [[nodiscard]] std::string script(const World& world) const {
        const char* const planning = at_once ? "perform @" : "queue @";
        std::string text = (is_included ? "do @" : planning) + world.verbs[verb].id + "(";
        for (const Socket& socket : world.verbs[verb].sockets) {
            if (const auto fill = fills.find(socket.id);
                fill != fills.end() && !fill->second.script.empty() && may_be(fill->second.type, socket.type)) {
                text += (text.ends_with('(') ? "" : ", ") + socket.id + " = " + fill->second.script;
            }
        }
        text += ")";
        for (const Clause& clause : plan_clauses) {
            if (const auto given = clauses.find(clause.word); given != clauses.end() && !at_once) {
                text += " " + given->first + (clause.starter.empty() ? "" : " " + given->second.script);
            }
        }
        return text;
    }
};

std::optional<PlanRow> read_plan_row(const Vocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    PlanRow row{vocabulary.find_verb(syntax.word), {}, {}, syntax.form == Form::perform, syntax.form == Form::include};
    if (!row.verb) {
        return std::nullopt;
    }
    const Verb& verb = vocabulary.world().verbs[row.verb];
    for (const Syntax& part : syntax.parts) {
        const bool fills = part.form == Form::socket;
        const auto place = fills ? verb.place_of(part.word) : std::nullopt;
        const std::optional<Term> term = part.parts.empty() ? Term() : vocabulary.read(part.parts[0], source);
        if (!term || (fills ? !place : part.word == "unless") ||
            !may_be(term->type, place ? verb.sockets[*place].type : Type{Sort::number}) ||
            !(fills ? row.fills : row.clauses).emplace(part.word, *term).second) {
            return std::nullopt;
        }
    }
    return row.fills.contains("subject") != row.is_included ? std::optional(row) : std::nullopt;
}

/// `do` leaves no socket open.
void fill_all(const Vocabulary& vocabulary, PlanRow& row) {
    for (const Socket& socket : vocabulary.world().verbs[row.verb].sockets | std::views::drop(1)) {
        if (Term& term = row.fills[socket.id]; term.script.empty() || !may_be(term.type, socket.type)) {
            term = likely_term(vocabulary, socket.type);
        }
    }
}

Piece verb_piece(const SharedVocabulary& vocabulary, const PlanRow& row) {
    return {Piece::Kind::pick, vocabulary->world().verbs[row.verb].label(), [=] {
                const World& world = vocabulary->world();
                std::vector<Choice> choices;
                const auto offer = [&](VerbId verb) {
                    PlanRow next = row;
                    next.verb = verb;
                    if (row.is_included) {
                        fill_all(*vocabulary, next);
                    }
                    choices.push_back(
                        {world.verbs[verb].label(), next.script(world), world.verbs[verb].is_scheme ? "scheme" : ""});
                };
                // A scheme can only be queued.
                const std::uint32_t end = row.is_included || row.at_once ? world.first_scheme : world.verbs.size();
                std::ranges::for_each(ids_between<Verb>(arrive_at.index + 1, end), offer);
                offer(depart_for);
                return choices;
            }};
}

/// Adds and removes clauses.
Piece timing_piece(const SharedVocabulary& vocabulary, const PlanRow& row) {
    return {Piece::Kind::pick, "", [=] {
                std::vector<Choice> choices;
                for (const Clause& clause : plan_clauses) {
                    PlanRow next = row;
                    next.at_once = false;
                    const bool had = next.clauses.erase(std::string(clause.word)) > 0;
                    if (!had) {
                        next.clauses[std::string(clause.word)].script = clause.starter;
                    }
                    choices.push_back({std::string(clause.label) + (clause.starter.empty() ? "" : "…"),
                                       next.script(vocabulary->world()), had ? "take out" : "add"});
                }
                if (vocabulary->world().verbs[row.verb].is_scheme) {
                    return choices;
                }
                PlanRow other = row;
                other.at_once = !row.at_once;
                choices.push_back({row.at_once ? "as a plan" : "at once", other.script(vocabulary->world()),
                                   row.at_once ? "which can wait" : "straight after this event, or never"});
                return choices;
            }};
}

} // namespace

std::vector<Piece> plan_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    const std::optional<PlanRow> found = read_plan_row(*vocabulary, syntax, source);
    if (!found) {
        return {};
    }
    const PlanRow& row = *found;
    const auto rewrite = [&](auto PlanRow::* part, const std::string& key) {
        return [=](const Term& term) {
            PlanRow next = row;
            (next.*part)[key] = term;
            return next.script(vocabulary->world());
        };
    };
    std::vector<Piece> pieces{{Piece::Kind::words, "Do"}, verb_piece(vocabulary, row)};
    if (!row.is_included) {
        pieces[0].label = row.at_once ? "will at once" : "plans to";
        pieces.insert(pieces.begin(), term_piece(vocabulary, row.fills.at("subject"), {Sort::actor},
                                                 rewrite(&PlanRow::fills, "subject")));
    }
    for (const Socket& socket : vocabulary->world().verbs[row.verb].sockets | std::views::drop(1)) {
        // Straight after the verb, the object needs no label.
        if (socket.id != "object" || &socket != &vocabulary->world().verbs[row.verb].sockets[1]) {
            pieces.push_back({Piece::Kind::words, socket.label() + ":"});
        }
        const Term term = row.fills.contains(socket.id) ? row.fills.at(socket.id) : Term();
        const char* const blank = socket.type.is(Sort::actor) ? "whoever fits" : "whatever fits";
        pieces.push_back(term_piece(vocabulary, term, socket.type, rewrite(&PlanRow::fills, socket.id),
                                    row.is_included ? "" : blank));
    }
    for (const Clause& clause : plan_clauses) {
        const auto given = row.clauses.find(clause.word);
        if (given == row.clauses.end()) {
            continue;
        }
        pieces.push_back({Piece::Kind::words, std::string(clause.label)});
        if (!clause.starter.empty()) {
            pieces.push_back(
                term_piece(vocabulary, given->second, {Sort::number}, rewrite(&PlanRow::clauses, given->first)));
            pieces.push_back({Piece::Kind::words, std::string(clause.unit)});
        }
    }
    if (!row.is_included) {
        pieces.push_back(timing_piece(vocabulary, row));
    }
    return pieces;
}

std::optional<std::string> new_do_row(const Vocabulary& vocabulary) {
    const Table<Verb>& verbs = vocabulary.world().verbs;
    const auto found = std::ranges::find(verbs, true, &Verb::is_routine);
    if (found == verbs.end() || !vocabulary.read("this")) {
        return std::nullopt;
    }
    PlanRow row{{static_cast<std::uint32_t>(found - verbs.begin())}, {}, {}, false, true};
    fill_all(vocabulary, row);
    return row.script(vocabulary.world());
}

std::optional<std::string> new_plan_row(const Vocabulary& vocabulary, bool of_scheme) {
    const VerbId first{of_scheme ? vocabulary.world().first_scheme : arrive_at.index + 1};
    if (first.index >= (of_scheme ? vocabulary.world().verbs.size() : vocabulary.world().first_scheme)) {
        return std::nullopt;
    }
    PlanRow row{first, {{"subject", likely_term(vocabulary, {Sort::actor})}}, {}};
    // What the opening plans is meant to come first, and not after the verb's usual delay.
    if (!of_scheme && !vocabulary.read("subject")) {
        row.clauses["after"].script = "0";
    }
    return row.script(vocabulary.world());
}

} // namespace dramaturg
