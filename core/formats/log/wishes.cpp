#include "core/formats/log/wishes.h"

#include "core/formats/log/rows.h"
#include "core/syntax/parser.h"
#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

namespace dramaturg::logs {
namespace {

/// A key may hold one text or a list of them.
std::vector<std::string> texts_in(const Json& value) {
    std::vector<std::string> texts;
    for (const Json& item : value) {
        if (item.is_string()) {
            texts.push_back(item.get<std::string>());
        }
    }
    return texts;
}

template <class Visit> void each_piece(const Syntax& syntax, const Visit& visit) {
    visit(syntax);
    std::ranges::for_each(syntax.parts, [&](const Syntax& part) { each_piece(part, visit); });
}

/// One that cannot be read asks for nothing.
Syntax syntax_of(const Json& script) {
    std::string text;
    for (const std::string& line : texts_in(script)) {
        text.append(line).append("\n");
    }
    return parse_expression(text).value_or(Syntax());
}

bool is_comparison(const Syntax& piece) {
    return (piece.word == "==" || piece.word == "!=" || piece.word == "contains") && piece.parts.size() == 2;
}

} // namespace

Wishes::Wishes(const Json& world) {
    for (std::size_t place = 0; const Json& pattern : list_in(world, "patterns")) {
        read_pattern(pattern, Pointer("/patterns") / place++);
    }
    for (const Json& rule : list_in(world, "rules")) {
        read_script(syntax_of(value_at(rule, "/value")), "rule " + text_in(rule, "id") + " ");
    }
    for (const Json& verb : list_in(world, "verbs")) {
        for (const Json& socket : list_in(verb, "sockets")) {
            const std::string type = text_in(socket, "type");
            if (type == "event") {
                of_events.insert(plain_key(text_in(socket, "id")));
            } else if (type == "actor") {
                join(plain_key(text_in(socket, "id")), "subject");
            }
        }
    }
}

std::string Wishes::group_of(const std::string& socket) const {
    std::string group = socket;
    for (auto found = groups_.find(group); found != groups_.end(); found = groups_.find(group)) {
        group = found->second;
    }
    return group;
}

void Wishes::join(const std::string& one, const std::string& other) {
    if (const std::string from = group_of(one), to = group_of(other); from != to) {
        groups_[from] = to;
    }
}

/// A pattern's names are in the groups too, after its own id and a space.
void Wishes::read_pattern(const Json& pattern, const Pointer& pointer) {
    const std::string prefix = text_in(pattern, "id") + " ";
    std::set<Json> steps;
    timed = timed.empty() && pattern.contains("within") ? pointer / "within" : timed;
    for (const char* const list : {"events", "unless"}) {
        for (std::size_t place = 0; const Json& step : list_in(pattern, list)) {
            const Pointer own = pointer / list / place++;
            timed = timed.empty() && step.contains("within") ? own / "within" : timed;
            std::ranges::copy(texts_in(value_at(step, "/verb")), std::inserter(verbs, verbs.end()));
            read_cast(step, own, prefix, steps);
            steps.insert(value_at(step, "/id"));
            const Syntax where = syntax_of(value_at(step, "/where"));
            read_script(where, prefix);
            read_where(where, own / "where", steps);
        }
    }
}

void Wishes::read_cast(const Json& step, const Pointer& own, const std::string& prefix, const std::set<Json>& earlier) {
    const std::string inner = text_in(step, "pattern");
    for (const auto& item : value_at(step, "/cast").items()) {
        const std::string socket = inner.empty() ? plain_key(item.key()) : inner + " " + item.key();
        const std::string name = prefix + (item.value().is_string() ? item.value().get<std::string>() : "");
        join(socket, name);
        if (inner.empty()) {
            mentions.push_back({item.key(), own / "cast" / item.key(), name, texts_in(value_at(step, "/verb"))});
        }
        if (earlier.contains(item.value())) {
            of_events.insert(socket);
        }
    }
}

void Wishes::read_where(const Syntax& script, const Pointer& pointer, const std::set<Json>& steps) {
    const auto is_of_step = [&](const Syntax& piece) {
        return piece.form == Form::field && piece.parts[0].form == Form::name && steps.contains(piece.parts[0].word);
    };
    const auto compare = [&](const Syntax& one, const Syntax& other) {
        if (is_of_step(one) && other.form == Form::number) {
            numbered.push_back({one.word, pointer});
        } else if (!is_of_step(one) && one.form == Form::field && one.word == "name" && other.form == Form::text) {
            names.insert(other.word);
        }
    };
    std::set<std::string> read;
    each_piece(script, [&](const Syntax& piece) {
        if (is_of_step(piece) && read.insert(piece.word).second) {
            readings.push_back({piece.word, pointer});
        } else if (is_comparison(piece)) {
            compare(piece.parts[0], piece.parts[1]);
            compare(piece.parts[1], piece.parts[0]);
        }
    });
}

void Wishes::read_script(const Syntax& script, const std::string& prefix) {
    const auto socket_in = [&](const Syntax& side) {
        if (side.form == Form::reference) {
            return std::string("subject");
        }
        return side.form == Form::field                         ? plain_key(side.word)
               : side.form == Form::name && side.word != "none" ? prefix + side.word
                                                                : "";
    };
    each_piece(script, [&](const Syntax& piece) {
        if (piece.form == Form::field || piece.form == Form::text || piece.form == Form::reference) {
            (piece.form == Form::field ? fields : piece.form == Form::text ? texts : references).insert(piece.word);
        }
        if (is_comparison(piece) && !socket_in(piece.parts[0]).empty() && !socket_in(piece.parts[1]).empty()) {
            join(socket_in(piece.parts[0]), socket_in(piece.parts[1]));
        }
    });
}

} // namespace dramaturg::logs
