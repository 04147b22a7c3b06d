#include "core/editing/scripts/pieces.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

struct GiftClause {
    const char* key;
    const char* words;
    Sort sort;
};

constexpr auto gift_clauses = std::to_array<GiftClause>({{"to", "to", Sort::thing},
                                                         {"source", "from", Sort::thing},
                                                         {"value", "with the value", Sort::any},
                                                         {"minutes", "for minutes:", Sort::number},
                                                         {"turn", "until after the turn of", Sort::thing},
                                                         {"until", "until the end of", Sort::text},
                                                         {"from_day", "no sooner than day", Sort::number}});

struct GiftRow {
    std::string status;
    /// The script of each clause.
    std::map<std::string, std::string> clauses;

    [[nodiscard]] std::string script() const {
        std::string text = fmt::format("give @{}(", status);
        for (const GiftClause& clause : gift_clauses) {
            if (const auto given = clauses.find(clause.key); given != clauses.end()) {
                text += fmt::format("{}{} = {}", text.ends_with('(') ? "" : ", ", clause.key, given->second);
            }
        }
        return text + ")";
    }

    /// An empty script takes the clause out. So does anything that the clause rules out.
    [[nodiscard]] std::string with(const std::string& key, const std::string& value) const {
        GiftRow next = *this;
        value.empty() ? void(next.clauses.erase(key)) : void(next.clauses[key] = value);
        const bool is_timed = key == "minutes" || key == "until" || key == "turn";
        std::erase_if(next.clauses, [&](const auto& clause) {
            return is_timed && !value.empty() &&
                   (key == "minutes" ? clause.first == "until" || clause.first == "turn" : clause.first == "minutes");
        });
        if (!next.clauses.contains("until") && !next.clauses.contains("turn")) {
            next.clauses.erase("from_day");
        }
        return next.script();
    }
};

std::vector<Choice> phase_choices(const World& world, const GiftRow& row, const std::string& lead) {
    std::vector<Choice> choices;
    choices.reserve(world.phases.size());
    for (const Phase& phase : world.phases) {
        choices.push_back({lead + phase.label(), row.with("until", quoted_text(phase.id))});
    }
    return choices;
}

std::vector<Choice> clause_choices(const Vocabulary& vocabulary, const GiftRow& row) {
    const std::string somebody = likely_term(vocabulary, {Sort::actor}).script;
    std::vector<Choice> choices = phase_choices(vocabulary.world(), row, "Until the end of ");
    choices.insert(choices.begin(), {{"For some minutes", row.with("minutes", "10")},
                                     {"Until after somebody’s turn", row.with("turn", somebody)}});
    if (row.clauses.contains("until") || row.clauses.contains("turn")) {
        choices.push_back({"No sooner than tomorrow", row.with("from_day", "day + 1")});
    }
    choices.insert(choices.end(),
                   {{"With a value", row.with("value", "1")}, {"From somebody else", row.with("source", somebody)}});
    for (const GiftClause& clause : gift_clauses | std::views::drop(1)) {
        if (row.clauses.contains(clause.key)) {
            choices.push_back({fmt::format("Take out “{}”", clause.words), row.with(clause.key, "")});
        }
    }
    return choices;
}

Piece clause_piece(const SharedVocabulary& vocabulary, const GiftRow& row, const GiftClause& clause) {
    const std::string key = clause.key;
    const std::string& script = row.clauses.at(key);
    const std::optional<Term> term = vocabulary->read(script);
    if (term && key == "until") {
        return {Piece::Kind::pick, to_words(term->label), [=] { return phase_choices(vocabulary->world(), row, ""); }};
    }
    if (term) {
        return term_piece(vocabulary, *term, {clause.sort},
                          [=](const Term& other) { return row.with(key, other.script); });
    }
    return {Piece::Kind::pick, script, [=] { return clause_choices(*vocabulary, row); }};
}

std::vector<Piece> gift_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    GiftRow row{syntax.word, {}};
    for (const Syntax& part : syntax.parts) {
        if (std::ranges::count(gift_clauses, part.word, &GiftClause::key) == 0 ||
            !row.clauses.emplace(part.word, part.parts[0].span.in(source)).second) {
            return {};
        }
    }
    const std::optional<Term> status = vocabulary->read("@" + row.status);
    if (!status || !vocabulary->world().statuses) {
        return {};
    }
    std::vector<Piece> pieces{{Piece::Kind::words, "Give"},
                              {Piece::Kind::pick, status->label, [=] {
                                   const World& world = vocabulary->world();
                                   std::vector<Choice> choices;
                                   for (const WordId id : world.word_lists[world.statuses].words) {
                                       choices.push_back({world.words[id].label(),
                                                          GiftRow{world.words[id].id, row.clauses}.script(),
                                                          world.words[id].slot});
                                   }
                                   return choices;
                               }}};
    for (const GiftClause& clause : gift_clauses) {
        if (row.clauses.contains(clause.key)) {
            const bool is_of_turn = clause.sort == Sort::text && row.clauses.contains("turn");
            pieces.push_back({Piece::Kind::words, is_of_turn ? "in" : clause.words});
            pieces.push_back(clause_piece(vocabulary, row, clause));
        }
    }
    const bool has_end =
        row.clauses.contains("minutes") || row.clauses.contains("until") || row.clauses.contains("turn");
    pieces.push_back(
        {Piece::Kind::pick, has_end ? "…" : "until it is removed", [=] { return clause_choices(*vocabulary, row); }});
    return pieces;
}

} // namespace

std::vector<Piece> status_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    if (syntax.form == Form::give) {
        return gift_pieces(vocabulary, syntax, source);
    }
    if (syntax.word == "block" && syntax.parts.empty()) {
        return {{Piece::Kind::words, "Close the connection ahead, and find another way"}};
    }
    const std::optional<Term> term =
        syntax.parts.size() == 1 ? vocabulary->read(syntax.parts[0], source) : std::nullopt;
    if (!term || (syntax.word != "detour" && syntax.word != "intercept")) {
        return {};
    }
    const bool detours = syntax.word == "detour";
    return {{Piece::Kind::words, detours ? "Detour towards" : "Intercept it, with the outcome"},
            term_piece(vocabulary, *term, {detours ? Sort::stage : Sort::text},
                       [word = syntax.word](const Term& other) { return fmt::format("{}({})", word, other.script); })};
}

std::vector<Choice> new_status_rows(const Vocabulary& vocabulary) {
    std::vector<Choice> choices;
    if (const World& world = vocabulary.world(); world.statuses) {
        const std::string& status = world.words[world.word_lists[world.statuses].words[0]].id;
        const std::string bearer =
            vocabulary.read("reached") ? "reached" : likely_term(vocabulary, {Sort::actor}).script;
        choices.push_back({"Give a status", GiftRow{status, {{"to", bearer}, {"minutes", "10"}}}.script()});
        choices.push_back(
            {"Remove a status", fmt::format("for borne in statuses({}, @{}) {{ remove(borne) }}", bearer, status)});
    }
    if (vocabulary.routing() == Setting::Routing::at_stop) {
        choices.push_back(
            {"Detour it", fmt::format("detour({})", likely_term(vocabulary, {Sort::stage}, "reached").script)});
        choices.push_back({"Block its way", "block()"});
    }
    if (vocabulary.routing() != Setting::Routing::no) {
        const auto stage = std::ranges::find_if(vocabulary.world().things, [](const Thing& thing) {
            return thing.kind == Sort::stage && !thing.pointer.empty();
        });
        if (stage != vocabulary.world().things.end()) {
            choices.push_back(
                {"Intercept it at one stage", conditional_row("reached == @" + stage->id, "intercept('intercepted')")});
        }
        choices.push_back({"Intercept it", "intercept('intercepted')"});
    }
    return choices;
}

} // namespace dramaturg
