#include "core/formats/pddl/script_writer.h"

#include "core/formats/pddl/axioms.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace dramaturg::pddl {

std::string chained(Lines parts, std::string_view word) {
    constexpr std::size_t longest = 100;
    const std::string between = fmt::format(" {} ", word);
    while (parts.size() > longest) {
        Lines groups;
        for (std::span<const std::string> rest = parts; !rest.empty();) {
            const std::size_t count = std::min(longest, rest.size());
            groups.push_back(fmt::format("({})", fmt::join(rest.first(count), between)));
            rest = rest.subspan(count);
        }
        parts = std::move(groups);
    }
    return fmt::format("{}", fmt::join(parts, between));
}

ScriptWriter::Phrase ScriptWriter::all_of(Phrases parts) {
    if (parts.size() < 2) {
        return parts.empty() ? Phrase{"true"} : std::move(parts[0]);
    }
    Lines texts;
    std::ranges::transform(parts, std::back_inserter(texts), [](Phrase& part) {
        return part.is_either ? fmt::format("({})", part.text) : std::move(part.text);
    });
    return {chained(std::move(texts), "and")};
}

ScriptWriter::Phrase ScriptWriter::any_of(Phrases parts) {
    if (parts.size() < 2) {
        return parts.empty() ? Phrase{"false"} : std::move(parts[0]);
    }
    Lines texts;
    std::ranges::transform(parts, std::back_inserter(texts), &Phrase::text);
    return {chained(std::move(texts), "or"), true};
}

std::string ScriptWriter::term(Term term) const {
    return term.is_variable ? names_[term.index] : "@" + ids_.props[term.index];
}

/// The prop that stands for an atom's first `count` terms.
std::string ScriptWriter::folded(const Atom& atom, std::size_t count) const {
    return count == 1 ? term(atom.terms[0])
                      : fmt::format("{}({}, {})", ids_.pair, folded(atom, count - 1), term(atom.terms[count - 1]));
}

ScriptWriter::Phrases ScriptWriter::pair_tests(const Atom& atom, const Symbol& symbol, bool holds) const {
    Phrases tests;
    for (std::size_t count = 2; count < atom.terms.size() && Tuples::may_lack_pair(atom, symbol); ++count) {
        tests.push_back({fmt::format("{} {} none", folded(atom, count), holds ? "!=" : "==")});
    }
    return tests;
}

std::string ScriptWriter::value(const Atom& atom, const Lines& symbol_ids) const {
    const std::string& id = symbol_ids[atom.symbol];
    switch (atom.terms.size()) {
    case 0: return "world." + id;
    case 1: return fmt::format("{}.{}", term(atom.terms[0]), id);
    default: return fmt::format("{}({}, {})", id, folded(atom, atom.terms.size() - 1), term(atom.terms.back()));
    }
}

ScriptWriter::Phrase ScriptWriter::phrase(const Literal& literal) const {
    const std::string_view sign = literal.holds ? "" : "not ";
    if (literal.symbol == equality) {
        return {fmt::format("{} {} {}", term(literal.terms[0]), literal.holds ? "==" : "!=", term(literal.terms[1]))};
    }
    if (task_.predicates[literal.symbol].is_derived) {
        Lines arguments;
        std::ranges::transform(literal.terms, std::back_inserter(arguments), [this](Term one) { return term(one); });
        return {fmt::format("{}{}({})", sign, ids_.predicates[literal.symbol], fmt::join(arguments, ", "))};
    }
    Phrases parts = pair_tests(literal, task_.predicates[literal.symbol], literal.holds);
    parts.push_back({fmt::format("{}{}", sign, value(literal, ids_.predicates))});
    return literal.holds ? all_of(std::move(parts)) : any_of(std::move(parts));
}

/// One, or none if any object will do.
ScriptWriter::Phrases ScriptWriter::type_test(Index variable) const {
    const Indexes& types = schema_.variables[variable].types;
    if (std::ranges::count(types, object_type) > 0) {
        return {};
    }
    Phrases tests;
    std::ranges::transform(types, std::back_inserter(tests), [&](Index type) {
        return Phrase{fmt::format("{}.{}", names_[variable], ids_.types[type])};
    });
    return {any_of(std::move(tests))};
}

ScriptWriter::Phrase ScriptWriter::phrase(const Condition& condition) {
    using Kind = Condition::Kind;
    Phrases parts;
    const auto add_parts = [&] {
        std::ranges::for_each(condition.parts, [&](const Condition& part) { parts.push_back(phrase(part)); });
    };
    if (condition.kind == Kind::literal) {
        return phrase(condition.literal);
    }
    if (condition.kind == Kind::exists) {
        return {exists(condition.variables, condition.parts[0])};
    }
    if (condition.kind == Kind::forall && !condition.is_spelled_out) {
        return {"not " + exists(condition.variables, condition.parts[0].negated())};
    }
    spell_out(condition.variables, add_parts);
    return condition.kind == Kind::any ? any_of(std::move(parts)) : all_of(std::move(parts));
}

/// For each of some nested variables: its type, and the parts of a condition that need no later one.
std::vector<ScriptWriter::Phrases> ScriptWriter::tests_by_variable(const Indexes& variables,
                                                                   const Condition& condition) {
    std::vector<Phrases> tests;
    std::ranges::transform(variables, std::back_inserter(tests), [this](Index one) { return type_test(one); });
    for (const Condition& part : condition.conjuncts()) {
        std::size_t level = variables.size() - 1;
        while (level > 0 && !part.mentions(variables[level])) {
            --level;
        }
        tests[level].push_back(phrase(part));
    }
    return tests;
}

/// Tuples are out of play, so `props` is just the objects.
std::string ScriptWriter::exists(const Indexes& variables, const Condition& body) {
    std::vector<Phrases> tests = tests_by_variable(variables, body);
    std::string inner;
    for (std::size_t level = variables.size(); level-- > 0;) {
        if (!inner.empty()) {
            tests[level].push_back({inner});
        }
        inner =
            fmt::format("any({} in props where {})", names_[variables[level]], all_of(std::move(tests[level])).text);
    }
    return inner;
}

/// Calls `write` with the variables standing for each combination of objects.
void ScriptWriter::spell_out(std::span<const Index> variables, const std::function<void()>& write) {
    constexpr std::size_t most = 100'000;
    if (variables.empty()) {
        write();
        return;
    }
    const Typed& variable = schema_.variables[variables[0]];
    const std::string own = names_[variables[0]];
    for (const Index object : task_.objects_of(variable.types)) {
        if (++spelled_out_ > most) {
            refuse(variable.place,
                   fmt::format("A script has to name each object that “{}” can be. That makes more than "
                               "{} in all, which is the limit.",
                               variable.name, most));
        }
        names_[variables[0]] = term({false, object});
        spell_out(variables.subspan(1), write);
    }
    names_[variables[0]] = own;
}

Lines ScriptWriter::parameters() const {
    Lines ids;
    std::ranges::transform(schema_.parameters, std::back_inserter(ids), [this](Index one) { return names_[one]; });
    return ids;
}

/// What cannot change comes first: it prunes the most, and it guards the tuples of what can.
ScriptWriter::Phrases ScriptWriter::conjuncts() {
    Phrases parts;
    for (const Index parameter : schema_.parameters) {
        std::ranges::copy(type_test(parameter), std::back_inserter(parts));
    }
    const auto can_change = [this](const Literal& literal) { return task_.predicates[literal.symbol].changes; };
    for (const bool changes : {false, true}) {
        for (const Condition& part : schema_.condition.conjuncts()) {
            if (part.has_literal(can_change) == changes) {
                parts.push_back(phrase(part));
            }
        }
    }
    return parts;
}

Lines ScriptWriter::requirements() {
    // A verb may have only so many.
    constexpr std::size_t most = 60;
    Phrases parts = conjuncts();
    if (parts.size() > most) {
        Phrase rest = all_of({parts.begin() + most - 1, parts.end()});
        parts.resize(most);
        parts.back() = std::move(rest);
    }
    Lines lines;
    std::ranges::transform(parts, std::back_inserter(lines), &Phrase::text);
    return lines;
}

std::string ScriptWriter::condition() { return all_of(conjuncts()).text; }

std::string ScriptWriter::definedness(const Atom& function) const {
    Phrases tests = pair_tests(function, task_.functions[function.symbol], true);
    tests.push_back({amount(function) + " >= 0"});
    return all_of(std::move(tests)).text;
}

/// The heads of the nested statements in which an effect takes place.
Lines ScriptWriter::loops(const Indexes& variables, const Condition& when) {
    if (variables.empty()) {
        return when.parts.empty() ? Lines() : Lines{"if " + phrase(when).text};
    }
    Lines heads;
    for (Phrases& tests : tests_by_variable(variables, when)) {
        const std::string where = tests.empty() ? "" : " where " + all_of(std::move(tests)).text;
        heads.push_back(fmt::format("for {} in props{}", names_[variables[heads.size()]], where));
    }
    return heads;
}

void ScriptWriter::add_changes(const Effect& effect, const Lines& heads, Changes& changes) const {
    for (const bool holds : {false, true}) {
        Lines statements;
        for (const Literal& literal : effect.literals) {
            if (literal.holds == holds) {
                statements.push_back(fmt::format("{} = {}", value(literal, ids_.predicates), holds));
            }
        }
        for (std::size_t level = heads.size(); level-- > 0 && !statements.empty();) {
            statements = {fmt::format("{} {{ {} }}", heads[level], fmt::join(statements, "; "))};
        }
        std::ranges::move(statements, std::back_inserter(holds ? changes.adds : changes.deletes));
    }
}

/// For an effect whose condition the action may change: a `let` keeps its truth, or the objects for which it holds.
/// A list holds no pairs, so all but the last of the variables that it reads are spelled out.
void ScriptWriter::add_snapshots(const Effect& effect, Lines& snapshots, Changes& changes) {
    Indexes read;
    Indexes unread;
    std::ranges::partition_copy(effect.variables, std::back_inserter(read), std::back_inserter(unread),
                                [&](Index variable) { return effect.when.mentions(variable); });
    std::string stem = "before_";
    while (std::ranges::any_of(names_, [&](const std::string& name) { return name.starts_with(stem); })) {
        stem += '_';
    }
    spell_out(std::span(read).first(read.empty() ? 0 : read.size() - 1), [&] {
        const std::string local = fmt::format("{}{}", stem, snapshots.size() + 1);
        Lines heads = loops(unread, {});
        if (read.empty()) {
            snapshots.push_back(fmt::format("let {} = {}", local, phrase(effect.when).text));
            heads.insert(heads.begin(), "if " + local);
        } else {
            const std::string& item = names_[read.back()];
            snapshots.push_back(fmt::format("let {} = select({} in props where {})", local, item,
                                            all_of(tests_by_variable({read.back()}, effect.when)[0]).text));
            heads.insert(heads.begin(), fmt::format("for {} in {}", item, local));
        }
        add_changes(effect, heads, changes);
    });
}

Lines ScriptWriter::effects() {
    const std::set<Index> changed = predicates_set_by(schema_.effects);
    Lines lines;
    Changes changes;
    for (const Effect& effect : schema_.effects) {
        if (may_read(task_, effect.when, changed)) {
            add_snapshots(effect, lines, changes);
        } else {
            add_changes(effect, loops(effect.variables, effect.when), changes);
        }
    }
    std::ranges::move(changes.deletes, std::back_inserter(lines));
    std::ranges::move(changes.adds, std::back_inserter(lines));
    return lines;
}

Lines ScriptWriter::effects_in_turn() {
    Lines lines;
    for (const Effect& effect : schema_.effects) {
        Changes changes;
        add_changes(effect, {}, changes);
        std::ranges::move(changes.adds, std::back_inserter(changes.deletes));
        std::string text = fmt::format("{}", fmt::join(changes.deletes, "; "));
        const Lines heads = loops(effect.variables, effect.when);
        for (const std::string& head : std::views::reverse(heads)) {
            text = fmt::format("{} {{ {} }}", head, text);
        }
        lines.push_back(std::move(text));
    }
    return lines;
}

} // namespace dramaturg::pddl
