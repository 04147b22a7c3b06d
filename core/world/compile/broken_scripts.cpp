#include "core/syntax/lexer.h"
#include "core/world/compile/passes.h"
#include "core/world/file/pointers.h"

#include <set>

namespace dramaturg {
namespace {

/// Tells what the words of one script name from their neighbours alone.
class Guesser {
public:
    Guesser(Draft& draft, const Source& source, const std::vector<Socket>* variables)
        : draft_(draft), source_(source), variables_(variables) {}

    /// The braces of a template that lies in `span`.
    void read_template(Span span) {
        const std::string_view text = std::string_view(source_.text).substr(0, span.end);
        for (std::size_t open = text.find('{', span.start); open < text.size();) {
            const bool is_letter = text.substr(open).starts_with("{{");
            const std::size_t close = is_letter ? open + 1 : std::min(text.find('}', open), text.size());
            read_script({static_cast<std::uint32_t>(open + 1), static_cast<std::uint32_t>(close)});
            open = text.find('{', close + 1);
        }
    }

    void read_script(Span span) {
        Lexer lexer(std::string_view(source_.text).substr(0, span.end), span.start);
        Token before;
        for (Token token = lexer.next(); token.kind != Token::Kind::end; before = std::exchange(token, lexer.next())) {
            if (token.kind == Token::Kind::reference) {
                draft_.note(draft_.references.pointer_of(token.text), source_, {token.span.start + 1, token.span.end},
                            before.is("queue") || before.is("claim") ? Use::Way::queues : Use::Way::reads);
            } else if (token.kind == Token::Kind::word) {
                draft_.note(meaning(before, token.text, Lexer(lexer).next()), source_, token.span, Use::Way::reads);
            } else if (token.kind == Token::Kind::text && (before.is("say") || before.is("obey"))) {
                read_template(token.span);
            }
        }
    }

private:
    [[nodiscard]] Pointer meaning(const Token& before, const std::string& word, const Token& after) const {
        if (before.is(".")) {
            const Value* found = draft_.references.find(word);
            return found != nullptr && found->trait() ? draft_.references.pointer_of(word) : "";
        }
        if (after.is("(")) {
            return draft_.callables.pointer_of(word);
        }
        // Between a bracket or comma and "=" stands a socket of the verb being queued.
        if (variables_ == nullptr || (after.is("=") && (before.is("(") || before.is(",")))) {
            return "";
        }
        const auto found = std::ranges::find(*variables_, word, &Socket::id);
        return found != variables_->end() ? found->pointer : "";
    }

    Draft& draft_;
    const Source& source_;
    const std::vector<Socket>* variables_;
};

} // namespace

void guess_uses_in_broken_scripts(Draft& draft) {
    std::map<std::string_view, const std::vector<Socket>*> variables;
    for (const Verb& verb : draft.world.verbs) {
        variables[verb.pointer.text()] = &verb.sockets;
    }
    for (const Rule& rule : draft.world.rules) {
        variables[rule.pointer.text()] = &rule.parameters;
    }
    for (const NamedPhrase& phrase : draft.world.phrases) {
        variables[phrase.pointer.text()] = &phrase.parameters;
    }
    std::set<std::string_view> sound;
    for (const Script& script : draft.world.scripts) {
        sound.insert(script.source.pointer.text());
    }
    for_each_script(draft.file, [&](const Source& source, bool is_template) {
        if (!sound.contains(source.pointer.text())) {
            const auto owner = variables.find(source.pointer.outer(2).text());
            Guesser guesser(draft, source, owner != variables.end() ? owner->second : nullptr);
            const Span whole{0, static_cast<std::uint32_t>(source.text.size())};
            is_template ? guesser.read_template(whole) : guesser.read_script(whole);
        }
    });
}

} // namespace dramaturg
