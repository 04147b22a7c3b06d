#include "core/syntax/parser.h"

#include "core/syntax/lexer.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace dramaturg {
namespace {

/// A row of `+` or `.` nests nothing for the author, but still deepens the tree.
constexpr int max_height = 1000;

/// Unwinds the parser from its first mistake. It never leaves this file.
struct Abandon {
    Mistake mistake;
};

[[noreturn]] void reject(Span span, std::string message, std::optional<std::string> fix = std::nullopt) {
    throw Abandon{{span, std::move(message), std::move(fix)}};
}

Syntax make(Form form, const Token& token) {
    Syntax syntax;
    syntax.form = form;
    syntax.span = syntax.word_span = token.span;
    syntax.word = token.text;
    syntax.number = token.number;
    return syntax;
}

void attach(Syntax& whole, Syntax part) {
    whole.span = {std::min(whole.span.start, part.span.start), std::max(whole.span.end, part.span.end)};
    whole.height = std::max(whole.height, part.height + 1);
    if (whole.height > max_height) {
        reject(whole.span, fmt::format("This chains more than {} operations, which is the limit.", max_height));
    }
    whole.parts.push_back(std::move(part));
}

void relocate(Span& span, const std::vector<std::uint32_t>& places) { span = {places[span.start], places[span.end]}; }

void relocate(Syntax& syntax, const std::vector<std::uint32_t>& places) {
    relocate(syntax.span, places);
    relocate(syntax.word_span, places);
    for (Syntax& part : syntax.parts) {
        relocate(part, places);
    }
}

bool ends_statement(const Token& token) {
    return token.kind == Token::Kind::end || token.starts_line || token.is(";") || token.is("}");
}

class Parser {
public:
    explicit Parser(std::string_view source, std::size_t position = 0) : source_(source), lexer_(source, position) {
        advance();
    }

    Syntax whole_expression() {
        Syntax result = expression();
        if (token_.kind != Token::Kind::end) {
            unexpected("the end of the script");
        }
        return result;
    }

    Syntax whole_block() {
        lines_matter_ = true;
        Syntax result = statements();
        if (token_.kind != Token::Kind::end) {
            reject(token_.span, "This “}” closes nothing.", "");
        }
        return result;
    }

    /// An expression in a template, and the position after its closing brace.
    std::pair<Syntax, std::uint32_t> embedded_expression() {
        Syntax result = expression();
        if (!token_.is("}")) {
            unexpected("“}”");
        }
        return {std::move(result), token_.span.end};
    }

private:
    class Nested {
    public:
        Nested(Parser& parser, bool lines_matter)
            : parser_(parser), outer_(std::exchange(parser.lines_matter_, lines_matter)) {
            if (++parser.nesting_ > max_nesting) {
                reject(parser.token_.span,
                       fmt::format("This nests more than {} deep, which is the limit.", max_nesting));
            }
        }
        Nested(const Nested&) = delete;
        Nested& operator=(const Nested&) = delete;
        ~Nested() {
            --parser_.nesting_;
            parser_.lines_matter_ = outer_;
        }

    private:
        Parser& parser_;
        bool outer_;
    };

    Token advance() {
        last_end_ = token_.span.end;
        Token taken = std::exchange(token_, lexer_.next());
        if (token_.kind == Token::Kind::mistake) {
            reject(token_.span, token_.text, token_.fix);
        }
        return taken;
    }

    [[nodiscard]] Token peek() const { return Lexer(lexer_).next(); }

    [[nodiscard]] bool at(std::initializer_list<std::string_view> spellings) const {
        return std::ranges::any_of(spellings, [this](std::string_view spelling) { return token_.is(spelling); });
    }

    [[nodiscard]] bool at_new_statement() const { return lines_matter_ && token_.starts_line; }

    [[nodiscard]] bool continues_with(std::initializer_list<std::string_view> spellings) const {
        return !at_new_statement() && at(spellings);
    }

    bool accept(std::string_view spelling) {
        const bool found = token_.is(spelling);
        if (found) {
            advance();
        }
        return found;
    }

    void expect(std::string_view spelling) {
        if (!accept(spelling)) {
            unexpected(fmt::format("“{}”", spelling));
        }
    }

    [[noreturn]] void unexpected(std::string_view wanted) const {
        if (token_.is("=")) {
            reject(token_.span, "One “=” sets a value. To compare two values, write “==”.", "==");
        }
        if (token_.is("in")) {
            reject(token_.span, "To ask whether a list holds something, write contains(list, item).");
        }
        if (token_.kind == Token::Kind::end) {
            reject({last_end_, last_end_}, fmt::format("The script ends where {} should come.", wanted));
        }
        reject(token_.span, fmt::format("Found “{}” where {} should come.", token_.span.in(source_), wanted));
    }

    Token new_name() {
        if (token_.kind != Token::Kind::word || is_reserved(token_.text)) {
            unexpected("a name");
        }
        return advance();
    }

    [[nodiscard]] Syntax closed(Syntax syntax) const {
        syntax.span.end = last_end_;
        return syntax;
    }

    /// Items between commas, up to and including `closer`.
    void items(Syntax& whole, std::string_view closer, Syntax (Parser::*item)()) {
        const Nested nested(*this, false);
        while (!token_.is(closer)) {
            attach(whole, (this->*item)());
            if (!accept(",")) {
                break;
            }
        }
        expect(closer);
        whole.span.end = last_end_;
    }

    // Expressions, loosest first.

    Syntax expression() { return junction("or", &Parser::conjunction); }
    Syntax conjunction() { return junction("and", &Parser::negation); }
    Syntax negation() { return prefixed("not", &Parser::comparison); }
    Syntax comparison() { return chain({"==", "!=", "<", "<=", ">", ">="}, &Parser::sum); }
    Syntax sum() { return chain({"+", "-"}, &Parser::product); }
    Syntax product() { return chain({"*", "/", "mod"}, &Parser::signed_value); }
    Syntax signed_value() { return prefixed("-", &Parser::fields); }

    Syntax junction(std::string_view word, Syntax (Parser::*operand)()) {
        Syntax first = (this->*operand)();
        if (!continues_with({word})) {
            return first;
        }
        Syntax whole = make(Form::binary, token_);
        attach(whole, std::move(first));
        while (continues_with({word})) {
            advance();
            attach(whole, (this->*operand)());
        }
        return whole;
    }

    Syntax chain(std::initializer_list<std::string_view> operators, Syntax (Parser::*operand)()) {
        Syntax left = (this->*operand)();
        while (continues_with(operators)) {
            Syntax whole = make(Form::binary, advance());
            attach(whole, std::move(left));
            attach(whole, (this->*operand)());
            left = std::move(whole);
        }
        return left;
    }

    Syntax prefixed(std::string_view prefix, Syntax (Parser::*operand)()) {
        if (!token_.is(prefix)) {
            return (this->*operand)();
        }
        const Nested nested(*this, lines_matter_);
        Syntax whole = make(Form::unary, advance());
        attach(whole, prefixed(prefix, operand));
        return whole;
    }

    Syntax fields() {
        Syntax owner = primary();
        while (continues_with({"."})) {
            advance();
            if (token_.kind != Token::Kind::word) {
                unexpected("the name of a trait or field");
            }
            Syntax field = make(Form::field, advance());
            attach(field, std::move(owner));
            owner = std::move(field);
        }
        return owner;
    }

    Syntax primary() {
        switch (token_.kind) {
        case Token::Kind::number: return make(Form::number, advance());
        case Token::Kind::text: return make(Form::text, advance());
        case Token::Kind::reference: return make(Form::reference, advance());
        default: break;
        }
        if (token_.is("(")) {
            return bracketed();
        }
        if (token_.is("[")) {
            Syntax list = make(Form::list, advance());
            items(list, "]", &Parser::expression);
            return list;
        }
        if (token_.is("if")) {
            return choice();
        }
        if (at_claim()) {
            return plan(Form::claim);
        }
        if (token_.kind != Token::Kind::word || (is_reserved(token_.text) && !at({"true", "false", "none"}))) {
            unexpected("a value");
        }
        Syntax name = make(Form::name, advance());
        if (continues_with({"("})) {
            advance();
            name.form = Form::call;
            items(name, ")", name.word == "matches" ? &Parser::binding : &Parser::argument);
        }
        return name;
    }

    [[nodiscard]] bool at_claim() const {
        return token_.is("claim") && peek().kind == Token::Kind::reference && !peek().starts_line;
    }

    Syntax bracketed() {
        const Nested nested(*this, false);
        const std::uint32_t start = advance().span.start;
        Syntax inner = expression();
        expect(")");
        inner.span = {start, last_end_};
        return inner;
    }

    Syntax choice() {
        const Nested nested(*this, lines_matter_);
        Syntax whole = make(Form::choice, advance());
        attach(whole, expression());
        expect("then");
        attach(whole, expression());
        expect("else");
        attach(whole, expression());
        return whole;
    }

    Syntax argument() { return token_.kind == Token::Kind::word && peek().is("in") ? each() : expression(); }

    Syntax binding() { return token_.kind == Token::Kind::word && peek().is("=") ? socket() : argument(); }

    Syntax each() {
        Syntax whole = make(Form::each, new_name());
        expect("in");
        attach(whole, expression());
        for (const std::string_view keyword : {"where", "by"}) {
            if (token_.is(keyword)) {
                attach(whole, valued_clause());
            }
        }
        return whole;
    }

    Syntax valued_clause() {
        Syntax clause = make(Form::clause, advance());
        attach(clause, expression());
        return clause;
    }

    // Statements.

    [[nodiscard]] bool at_statement_end() const { return ends_statement(token_); }

    Syntax statements() {
        Syntax block;
        block.span = {token_.span.start, token_.span.start};
        while (token_.kind != Token::Kind::end && !token_.is("}")) {
            if (accept(";")) {
                continue;
            }
            attach(block, statement());
            const Form form = block.parts.back().form;
            if (!at_statement_end() && form != Form::branch && form != Form::loop && form != Form::attempt) {
                unexpected("a new line or “;”");
            }
        }
        return block;
    }

    Syntax braced_block() {
        const Nested nested(*this, true);
        if (token_.is("then")) {
            reject(token_.span, "A statement's “if” takes braces instead of “then”: if condition { … }.");
        }
        expect("{");
        Syntax block = statements();
        expect("}");
        return closed(std::move(block));
    }

    Syntax statement() {
        if (token_.is("if")) {
            return branch();
        }
        if (token_.is("for")) {
            Syntax loop = make(Form::loop, advance());
            attach(loop, each());
            attach(loop, braced_block());
            return loop;
        }
        if (token_.is("let")) {
            const std::uint32_t start = advance().span.start;
            Syntax let = named_value(Form::let);
            let.span.start = start;
            return let;
        }
        if (token_.is("say") || (token_.is("obey") && peek().kind == Token::Kind::text)) {
            return utterance(token_.is("say") ? Form::say : Form::obey);
        }
        if (token_.is("end_story")) {
            return ending();
        }
        if (const std::optional<Form> form = unreserved_statement()) {
            return *form == Form::perform || *form == Form::include ? plan(*form) : flow(*form);
        }
        if (token_.is("give") && peek().kind == Token::Kind::reference) {
            return plan(Form::give);
        }
        return token_.is("queue") ? plan(Form::queue) : assignment();
    }

    Syntax ending() {
        Syntax whole = make(Form::end_story, advance());
        if (continues_with({"now"}) &&
            (peek().kind == Token::Kind::text || peek().kind == Token::Kind::reference ||
             (peek().kind == Token::Kind::word && !is_reserved(peek().text)) || ends_statement(peek()))) {
            attach(whole, make(Form::clause, advance()));
        }
        if (!at_statement_end()) {
            attach(whole, expression());
        }
        return whole;
    }

    /// These words start a statement only where they could not be an author's own name.
    [[nodiscard]] std::optional<Form> unreserved_statement() const {
        if (!at({"perform", "do", "stop", "fail", "try"})) {
            return std::nullopt;
        }
        const Token next = peek();
        if (at({"perform", "do"}) && (next.kind == Token::Kind::reference || next.kind == Token::Kind::word)) {
            return token_.is("do") ? Form::include : Form::perform;
        }
        if (token_.is("fail") && (next.kind == Token::Kind::text || ends_statement(next))) {
            return Form::fail;
        }
        if (token_.is("stop") && ends_statement(next)) {
            return Form::stop;
        }
        return token_.is("try") && next.is("{") ? std::optional(Form::attempt) : std::nullopt;
    }

    Syntax flow(Form form) {
        Syntax whole = make(form, advance());
        if (form == Form::attempt) {
            attach(whole, braced_block());
        } else if (!at_statement_end()) {
            attach(whole, make(Form::text, advance()));
        }
        return whole;
    }

    Syntax named_value(Form form) {
        Syntax whole = make(form, new_name());
        expect("=");
        attach(whole, expression());
        return whole;
    }

    Syntax socket() { return named_value(Form::socket); }

    Syntax assignment() {
        Syntax place = fields();
        if (at_statement_end() &&
            (place.form == Form::claim || (place.form == Form::call && is_statement_word(place.word)))) {
            return place;
        }
        if (token_.is("==")) {
            reject(token_.span, "“==” compares two values. To set one, write “=”.", "=");
        }
        if (place.form == Form::reference && token_.is("(")) {
            reject(place.span, "To plan a verb, write “queue” before it.", "queue @" + place.word);
        }
        if (!continues_with({"=", "+=", "-="})) {
            unexpected("“=”, “+=” or “-=”");
        }
        Syntax whole = make(Form::assign, advance());
        attach(whole, std::move(place));
        attach(whole, expression());
        return whole;
    }

    Syntax branch() {
        Syntax whole = make(Form::branch, token_);
        while (accept("if")) {
            attach(whole, expression());
            attach(whole, braced_block());
            if (!accept("else")) {
                return whole;
            }
        }
        attach(whole, braced_block());
        return whole;
    }

    Syntax utterance(Form form) {
        Syntax whole = make(form, advance());
        if (token_.kind != Token::Kind::text) {
            unexpected("a text in quotes");
        }
        const Token text = advance();
        Parsed prose = parse_template(text.text);
        if (!prose) {
            relocate(prose.error().span, text.places);
            throw Abandon{std::move(prose.error())};
        }
        relocate(*prose, text.places);
        attach(whole, std::move(*prose));
        whole.word = form == Form::say && continues_with({"as"}) && accept("as") ? new_name().text : "";
        return closed(std::move(whole));
    }

    [[nodiscard]] bool at_queue_clause() const {
        if (!at({"after", "within", "from_cause", "priority", "urgent", "repeat", "unless"})) {
            return false;
        }
        // These words are not reserved, so a new line may start by setting something of the same name.
        const Token next = peek();
        return !token_.starts_line || !(next.is(".") || next.is("=") || next.is("+=") || next.is("-="));
    }

    Syntax plan(Form form) {
        const std::uint32_t start = advance().span.start;
        if (token_.kind == Token::Kind::word) {
            reject(token_.span, "A verb is written with “@” before it.", "@" + token_.text);
        }
        if (token_.kind != Token::Kind::reference) {
            unexpected("a verb");
        }
        Syntax whole = make(form, advance());
        whole.span.start = start;
        expect("(");
        items(whole, ")", &Parser::socket);
        while ((form == Form::queue || form == Form::perform) && at_queue_clause()) {
            if (form == Form::perform) {
                reject(token_.span,
                       fmt::format("“perform” acts at once, so it takes no “{}”. “queue” does.", token_.text));
            }
            attach(whole, at({"urgent", "from_cause"}) ? make(Form::clause, advance()) : valued_clause());
        }
        return whole;
    }

    std::string_view source_;
    Lexer lexer_;
    Token token_;
    std::uint32_t last_end_ = 0;
    int nesting_ = 0;
    bool lines_matter_ = false;
};

/// Reads the words of a template, and hands what is in braces to a `Parser`.
class TemplateReader {
public:
    /// With `opens_twice`, “{{” may open alternatives of which the first starts with braces.
    TemplateReader(std::string_view source, bool opens_twice) : source_(source), opens_twice_(opens_twice) {}

    /// Up to the end or, among alternatives, up to the next “|” or “}”.
    Syntax prose() {
        Syntax whole = make(Form::prose, {.span = {at_, at_}});
        while (at_ < source_.size() && (depth_ == 0 || (source_[at_] != '|' && source_[at_] != '}'))) {
            const std::string_view rest = source_.substr(at_);
            if (rest.starts_with("}}") || (rest.starts_with("{{") && !(opens_twice_ && has_bar()))) {
                add_letter(whole, 2);
            } else if (rest.starts_with('}')) {
                reject({at_, at_ + 1}, "This “}” closes nothing. To show a brace, write it twice.", "}}");
            } else if (rest.starts_with('{')) {
                attach(whole, braces());
            } else {
                add_letter(whole, 1);
            }
        }
        return whole;
    }

private:
    void add_letter(Syntax& whole, std::uint32_t width) {
        if (whole.parts.empty() || whole.parts.back().form != Form::text || whole.parts.back().span.end != at_) {
            attach(whole, make(Form::text, {.span = {at_, at_}}));
        }
        whole.parts.back().word += source_[at_];
        whole.span.end = whole.parts.back().span.end = at_ += width;
    }

    /// Whether the braces that open here have a single “|” of their own.
    [[nodiscard]] bool has_bar() const {
        int depth = 0;
        for (std::size_t place = at_; place < source_.size(); ++place) {
            depth += source_[place] == '{' ? 1 : source_[place] == '}' ? -1 : 0;
            if (depth == 0 || depth > max_nesting || (depth == 1 && source_[place] == '|')) {
                return depth == 1 && !source_.substr(place).starts_with("||");
            }
        }
        return false;
    }

    [[noreturn]] void reject_open(std::uint32_t open) const {
        const std::string_view rest = source_.substr(open);
        const std::size_t length = std::min(rest.find(' '), rest.size());
        reject({open, open + static_cast<std::uint32_t>(length)}, "This “{” is never closed: it needs a “}”.",
               rest.find('|') == std::string_view::npos ? std::optional(std::string(rest.substr(0, length)) + "}")
                                                        : std::nullopt);
    }

    /// What reads as an expression is one, whatever bars its texts have.
    Syntax braces() {
        if (source_.find('}', at_) == std::string_view::npos) {
            reject_open(at_);
        }
        if (source_[at_ + 1] == '~' && !has_bar()) {
            return agreement();
        }
        try {
            return expression();
        } catch (const Abandon&) {
            if (!has_bar()) {
                throw;
            }
        }
        return alternatives();
    }

    /// It starts after the present character.
    Syntax expression() {
        auto [read, end] = Parser(source_, at_ + 1).embedded_expression();
        at_ = end;
        return std::move(read);
    }

    Syntax agreement() {
        const std::uint32_t start = at_ + 2;
        const auto end = static_cast<std::uint32_t>(source_.find_first_of("{:}", start));
        if (source_[end] == '{' || word_length(source_.substr(start)) == 0) {
            reject({at_, start}, "A verb must follow “~”, as in {~runs} or {~has: object}.");
        }
        Syntax whole = make(Form::agreement, {.span = {at_ + 1, start}});
        attach(whole,
               make(Form::text, {.span = {start, end}, .text = std::string(source_.substr(start, end - start))}));
        if (at_ = end; source_[end] == ':') {
            attach(whole, expression());
        } else {
            ++at_;
        }
        return whole;
    }

    Syntax alternatives() {
        const std::uint32_t open = at_;
        if (++depth_ > max_nesting) {
            reject({open, open + 1}, fmt::format("This nests more than {} deep, which is the limit.", max_nesting));
        }
        Syntax whole = make(Form::alternatives, {.span = {open + 1, open + 1}});
        while (at_ < source_.size() && source_[at_] != '}') {
            ++at_;
            attach(whole, prose());
        }
        if (at_ == source_.size()) {
            reject_open(open);
        }
        whole.span.end = at_++;
        --depth_;
        return whole;
    }

    std::string_view source_;
    bool opens_twice_;
    std::uint32_t at_ = 0;
    int depth_ = 0;
};

template <class Parse> Parsed attempt(Parse parse) {
    try {
        return parse();
    } catch (Abandon& abandon) {
        return tl::unexpected(std::move(abandon.mistake));
    }
}

} // namespace

Parsed parse_expression(std::string_view source) {
    return attempt([&] { return Parser(source).whole_expression(); });
}

Parsed parse_statements(std::string_view source) {
    return attempt([&] { return Parser(source).whole_block(); });
}

Parsed parse_template(std::string_view source) {
    Parsed parsed = attempt([&] { return TemplateReader(source, false).prose(); });
    return parsed || source.find("{{") == std::string_view::npos
               ? parsed
               : attempt([&] { return TemplateReader(source, true).prose(); });
}

} // namespace dramaturg
