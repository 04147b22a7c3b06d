#pragma once

#include "core/syntax/span.h"

#include <vector>

namespace dramaturg {

/// What a piece of syntax is. The comment gives its `word` and then its `parts`.
enum class Form : std::uint8_t {
    number,
    text,         ///< the text
    name,         ///< the name, `true`, `false` and `none` included
    reference,    ///< the id after `@`
    list,         ///< items
    field,        ///< the field; its owner
    call,         ///< the function; arguments, or one `each`
    each,         ///< the variable; the list, then clauses `where` and `by`
    clause,       ///< its keyword; its value, if it takes one
    unary,        ///< `-` or `not`; operand
    binary,       ///< the operator; two operands, or more for `and` and `or`
    choice,       ///< condition, value, other value
    prose,        ///< a template: texts and expressions
    alternatives, ///< a `prose` for each
    agreement,    ///< a text, and whom it agrees with unless that is the subject
    block,        ///< statements
    assign,       ///< `=`, `+=` or `-=`; place, value
    let,          ///< the name; value
    branch,       ///< condition and block by turns, then perhaps the `else` block
    loop,         ///< an `each`, block
    say,          ///< its name after `as`, or nothing; a `prose`
    end_story,    ///< perhaps the clause `now`, perhaps a text
    perform,      ///< the verb's id; `socket`s
    stop,
    fail,    ///< perhaps a text
    attempt, ///< the block of a `try`
    queue,   ///< the verb's id; `socket`s, then clauses
    socket,  ///< the socket's id; value
    claim,   ///< the verb's id; `socket`s
    include, ///< the id of the verb of a `do`; `socket`s
    obey,    ///< a `prose`
    give,    ///< the id of the status; `socket`s
};

struct Syntax {
    Form form = Form::block;
    Span span;
    std::string word;
    Span word_span;
    double number = 0;
    std::vector<Syntax> parts;
    /// The longest way down from here; the parser bounds it, so that walking the tree cannot exhaust the stack.
    int height = 1;
};

} // namespace dramaturg
