#include "core/play/carrying_over.h"

#include "core/syntax/parser.h"
#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <nlohmann/json.hpp>

#include <set>

namespace dramaturg {
namespace {

/// Turns the ids of one world into their first ids, or back.
class IdChanges {
public:
    enum class Way : std::uint8_t { to_first, from_first };

    IdChanges(const Json& world, Way way) : way_(way) {
        for (const char* list :
             {"actors", "props", "stages", "groups", "verbs", "schemes", "traits", "statuses", "backstory"}) {
            enter("@", list_in(world, list));
        }
        for (const Json& words : list_in(world, "word_lists")) {
            enter("@", list_in(words, "words"));
        }
        enter("()", list_in(world, "relations"));
        enter("()", list_in(world, "rules"));
        enter("()", list_in(world, "phrases"));
        for (const char* list : {"traits", "phases", "patterns", "goals"}) {
            enter(list, list_in(world, list));
        }
        for (const auto& [list, inner] : {std::pair("verbs", "sockets"), {"schemes", "parameters"}}) {
            for (const Json& verb : list_in(world, list)) {
                enter("@" + source_id(verb), list_in(verb, inner));
                for (const Json& socket : list_in(verb, inner)) {
                    if (text_in(socket, "type") == "text") {
                        texts_.emplace(source_id(verb), source_id(socket));
                    }
                }
            }
        }
    }

    void change(Direction& direction) const {
        if (ids_.empty()) {
            return;
        }
        std::ranges::for_each(direction.choices, [&](Decision& choice) { change(choice.verb, choice.sockets); });
        const auto change_cue = [&](Cue& cue) {
            change(cue.verb, cue.cast);
            cue.goal = changed("goals", cue.goal);
        };
        std::ranges::for_each(direction.cues, change_cue);
        for (Recovery& recovery : direction.steering.recoveries) {
            std::ranges::for_each(recovery.cues, change_cue);
        }
        for (Intervention& intervention : direction.interventions) {
            change(intervention.script, parse_statements(intervention.script));
        }
    }

    void change(std::string& script, const Parsed& parsed) const {
        Replacements found;
        if (parsed) {
            gather(*parsed, "", found);
        }
        for (const auto& [start, ids] : std::views::reverse(found)) {
            if (const std::size_t at = script.find(ids.first, start); at != std::string::npos) {
                script.replace(at, ids.first.size(), ids.second);
            }
        }
    }

private:
    /// The old id and the new, by where in a script to look for it.
    using Replacements = std::map<std::size_t, std::pair<std::string, std::string>>;

    [[nodiscard]] std::string source_id(const Json& definition) const {
        return way_ == Way::to_first ? text_in(definition, "id") : first_id_of(definition);
    }

    void enter(const std::string& scope, const std::vector<Json>& definitions) {
        for (const Json& definition : definitions) {
            if (definition.contains("first_id")) {
                ids_[{scope, source_id(definition)}] =
                    way_ == Way::to_first ? first_id_of(definition) : text_in(definition, "id");
            }
        }
    }

    [[nodiscard]] std::string changed(const std::string& scope, const std::string& id) const {
        const auto found = ids_.find({scope, id});
        return found == ids_.end() ? id : found->second;
    }

    void change(std::string& verb, std::map<std::string, Decision::Word>& cast) const {
        for (auto [socket, word] : std::exchange(cast, {})) {
            if (auto* const ids = std::get_if<std::string>(&word); ids != nullptr && !texts_.contains({verb, socket})) {
                *ids = absl::StrJoin(absl::StrSplit(*ids, ", "), ", ", [&](std::string* all, absl::string_view id) {
                    *all += changed("@", std::string(id));
                });
            }
            cast[changed("@" + verb, socket)] = word;
        }
        verb = changed("@", verb);
    }

    /// The scope of a piece's own word; `around` is that which the piece around it gives.
    static std::string scope_of(const Syntax& piece, const std::string& around) {
        switch (piece.form) {
        case Form::reference: return around == "patterns" ? around : "@";
        case Form::queue:
        case Form::perform:
        case Form::claim:
        case Form::include:
        case Form::give: return "@";
        case Form::socket: return around;
        case Form::text: return around == "phases" ? around : "";
        case Form::field: return "traits";
        case Form::call: return "()";
        default: return "";
        }
    }

    void gather(const Syntax& piece, const std::string& around, Replacements& found) const {
        const std::string scope = scope_of(piece, around);
        if (const std::string id = changed(scope, piece.word); id != piece.word) {
            found[piece.word_span.start] = {piece.word, id};
        }
        const bool names_phase =
            (piece.form == Form::socket && piece.word == "until") || (piece.form == Form::list && around == "phases") ||
            std::ranges::any_of(piece.parts,
                                [](const Syntax& part) { return part.form == Form::name && part.word == "phase"; });
        for (const Syntax& part : piece.parts) {
            if (part.form == Form::socket) {
                gather(part, "@" + piece.word, found);
            } else if (piece.form == Form::call && piece.word == "matches" && &part == piece.parts.data()) {
                gather(part, "patterns", found);
            } else {
                gather(part, names_phase && piece.form != Form::prose ? "phases" : "", found);
            }
        }
    }

    Way way_;
    /// By scope and id. The scope of a verb's sockets is "@" and its id.
    std::map<std::pair<std::string, std::string>, std::string> ids_;
    /// The verbs and sockets whose words are texts, however like an id they look.
    std::set<std::pair<std::string, std::string>> texts_;
};

std::array<IdChanges, 2> changes_between(const Json& from, const Json& to) {
    return {IdChanges(from, IdChanges::Way::to_first), IdChanges(to, IdChanges::Way::from_first)};
}

} // namespace

std::vector<Branch> carry_over(std::vector<Branch> branches, const Json& from, const Json& to) {
    if (!std::ranges::all_of(branches, &Branch::is_bare)) {
        for (const IdChanges& changes : changes_between(from, to)) {
            std::ranges::for_each(branches, [&](Branch& branch) { changes.change(branch.direction); });
        }
    }
    return branches;
}

std::string carry_over(std::string expression, const Json& from, const Json& to) {
    for (const IdChanges& changes : changes_between(from, to)) {
        changes.change(expression, parse_expression(expression));
    }
    return expression;
}

} // namespace dramaturg
