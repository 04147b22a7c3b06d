#include "core/narration/recital.h"

#include "core/narration/clauses.h"
#include "core/narration/leads.h"
#include "core/prose/prose.h"
#include "core/syntax/names.h"

namespace dramaturg::narration {
namespace {

/// More than so many are counted, and not named.
constexpr std::size_t most_named = 4;
constexpr int deepest_retelling = 3;

bool is_pronoun_field(const World& world, const Node& part) {
    if (part.op != Op::member || part.operands[0].op != Op::socket) {
        return false;
    }
    const TraitId trait = world.members[{part.index}].traits[static_cast<std::size_t>(Sort::actor)];
    return trait == field::they || trait == field::them || trait == field::their;
}

/// Which form of the event in a socket a part shows, if any.
std::optional<TextForm> form_of_socket(const World& world, const Node& part) {
    const Node& inner = part.op == Op::cap ? part.operands[0] : part;
    if (inner.op != Op::member || inner.operands[0].op != Op::socket) {
        return std::nullopt;
    }
    switch (world.members[{inner.index}].of_event) {
    case Member::OfEvent::text: return &inner == &part ? std::optional(TextForm::text) : std::nullopt;
    case Member::OfEvent::retold: return TextForm::retold;
    default: return std::nullopt;
    }
}

/// The sockets of which a text shows more than who or where: "what {told.subject} did" retells nothing.
CastMask sockets_retold(const World& world, const Node& node) {
    if (node.op == Op::socket) {
        return cast_bit(node.index);
    }
    const bool only_tests = node.type.is(Sort::flag) || node.type.is(Sort::number);
    if (only_tests || (node.op == Op::member && node.operands[0].op == Op::socket && node.type.is_thing())) {
        return 0;
    }
    CastMask found = 0;
    for (const Node& operand : node.operands) {
        found |= sockets_retold(world, operand);
    }
    return found;
}

const Wording* find_speech(const Verb& verb, const std::string& id) {
    for (const Speech& speech : verb.dialogue) {
        if (const auto found = std::ranges::find(speech.text.all, id, &Wording::id); found != speech.text.all.end()) {
            return &*found;
        }
    }
    return nullptr;
}

void close_sentence(Tokens& tokens) {
    if (!tokens.empty() && tokens.back().after.empty()) {
        tokens.back().after = ".";
    }
}

} // namespace

Tokens Recital::event(const Beat& beat) const {
    const Page page = beat.pages[0];
    Tokens tokens = beat.pages.size() > 1 ? merged(beat) : text_for_player(page).value_or(Tokens());
    return with_outcome(tokens.empty() ? text_of(page) : std::move(tokens), page);
}

Tokens Recital::line(std::uint32_t place) const {
    const Line& said = history_.lines()[place];
    return addresses_viewer_ && viewer_.actor() == world_.protagonist && !said.for_player.empty()
               ? for_viewer(said.for_player)
               : phraser_.text(said.text);
}

Tokens Recital::speech(std::uint32_t place, bool names_speaker) const {
    const Line& said = history_.lines()[place];
    if (!world_.language.has_english_grammar) {
        return whole_speech(said);
    }
    Tokens words = phraser_.text(said.words);
    std::size_t end = end_of_first_sentence(words);
    Tokens rest(words.begin() + static_cast<std::ptrdiff_t>(end), words.end());
    if (!names_speaker || words[end - 1].after.find_first_not_of(".!? ") != std::string::npos) {
        end = words.size();
        rest.clear();
    }
    words.resize(end);
    std::string& stop = words.back().after;
    stop.erase(stop.find_last_not_of(" \n") + 1);
    const bool is_question = stop.ends_with('?');
    if (stop.empty() || stop == ".") {
        stop = names_speaker ? "," : ".";
    }
    const auto quoted = [&](Tokens inner) {
        std::ranges::for_each(inner, [](Token& token) { token.is_quoted = true; });
        return phraser_.word(Stock::speech, {inner});
    };
    if (!names_speaker) {
        return quoted(std::move(words));
    }
    Tokens tokens =
        phraser_.word(is_question ? Stock::asks : Stock::says, {quoted(std::move(words)), phraser_.name(said.speaker)});
    if (!rest.empty()) {
        close_sentence(rest);
        append_sentences(tokens, quoted(std::move(rest)));
    }
    return tokens;
}

/// It loses its full stop if the sentence goes on after it.
Tokens Recital::whole_speech(const Line& said) const {
    Tokens words = phraser_.text(said.words);
    std::ranges::for_each(words, [](Token& token) { token.is_quoted = true; });
    std::string& stop = words.back().after;
    const Stock phrase = stop.ends_with('?') ? Stock::asks : Stock::says;
    const StockPhrases::Pieces& pieces = world_.stock.pieces(phrase);
    if (stop.empty() || stop == ".") {
        const auto speech = std::ranges::find(pieces, std::optional<std::size_t>(0), &StockPhrases::Piece::blank);
        const std::string_view next = pieces.end() - speech > 1 ? speech[1].words : std::string_view("?");
        stop = next.empty() && pieces.end() - speech == 2 ? "." : next == " " ? "," : "";
    }
    return phraser_.word(phrase, {phraser_.word(Stock::speech, {words}), phraser_.name(said.speaker)});
}

Tokens Recital::hearsay(Page page, Hearing::How how) const {
    const bool is_heard = how == Hearing::How::heard;
    const bool is_read = how == Hearing::How::read;
    if (std::optional<Tokens> clause = retold(page, 0)) {
        return phraser_.word(is_heard  ? Stock::hears_that
                             : is_read ? Stock::reads_that
                                       : Stock::learns_that,
                             {phraser_.name(viewer_.actor()), *clause});
    }
    Tokens tokens = phraser_.word(is_heard  ? Stock::hears_of
                                  : is_read ? Stock::reads_of
                                            : Stock::learns_of,
                                  {phraser_.name(viewer_.actor())});
    append_sentences(tokens, with_outcome(text_of(page), page));
    return tokens;
}

Tokens Recital::backstory(Page page) const {
    Tokens tokens = text_of(page);
    if (!world_.language.has_english_grammar) {
        tokens = retold_form(page, 0).value_or(std::move(tokens));
        close_sentence(tokens);
        return join_lead(phraser_, phraser_.word(Stock::earlier), std::move(tokens));
    }
    std::optional<Tense> tense = tense_of(tokens);
    if (std::optional<Tokens> own = retold_form(page, 0)) {
        tokens = std::move(*own);
        tense = tense_of(tokens);
        tense = tense == Tense::action ? Tense::state : tense;
    } else if (tense == Tense::action) {
        tokens = as_past_clause(std::move(tokens)).value_or(Tokens());
    }
    close_sentence(tokens);
    if (tense) {
        Tokens lead = phraser_.word(tense == Tense::state ? Stock::as_it_happens : Stock::earlier);
        lead.back().after = tense == Tense::state ? ", " : " ";
        lead_in(tokens, std::move(lead));
    } else if (!tokens.empty() && !tokens[0].thing) {
        tokens[0].text = capitalised(tokens[0].text);
    }
    return tokens;
}

Tokens Recital::entrance(const Beat& beat) const {
    Tokens tokens = event(beat);
    if (tokens.size() < 3 || tokens.back().thing != beat.stage || end_of_first_sentence(tokens) != tokens.size()) {
        return tokens;
    }
    Token& before = tokens[tokens.size() - 2];
    const bool is_indoors = is_enclosed(world_.things[beat.stage].label());
    if (before.text == "into" && is_indoors && tokens.size() == 4) {
        before.text = "in";
    } else if (tokens.size() == 3 && (before.text == "reaches" || before.text == "enters")) {
        tokens = {tokens[0], tokens[2]};
        const Tokens verb = phraser_.word(is_indoors ? Stock::comes_in : Stock::arrives);
        tokens.insert(tokens.begin() + 1, verb.begin(), verb.end());
    } else if (tokens.size() == 4 && (before.text == "at" || before.text == "in")) {
        tokens.erase(tokens.end() - 2);
    } else {
        return tokens;
    }
    tokens[tokens.size() - 2].after = tokens.back().after;
    tokens.pop_back();
    return tokens;
}

Few<Page, 2> Recital::retold_by(Page page) const {
    const std::vector<Socket>& sockets = world_.verbs[history_[page].verb].sockets;
    const auto holds_events = [](const Socket& socket) { return socket.type.sort == Sort::event; };
    if (std::ranges::none_of(sockets, holds_events)) {
        return {};
    }
    CastMask retold = 0;
    for (const Node* part : kept_text(world_, history_, page).parts) {
        retold |= sockets_retold(world_, *part);
    }
    for (const Line& said : history_.lines(page)) {
        const Wording* wording = said.speaker ? find_speech(world_.verbs[history_[page].verb], said.id) : nullptr;
        retold |= wording != nullptr ? sockets_retold(world_, world_.scripts[wording->text].root) : 0;
    }
    Few<Page, 2> pages;
    for (std::uint32_t place = 1; place < sockets.size(); ++place) {
        if (holds_events(sockets[place]) && (retold & cast_bit(place)) != 0) {
            const Value filling = history_.word(page, place);
            std::ranges::transform(words_in(filling), std::back_inserter(pages), &Value::page);
        }
    }
    return pages;
}

ThingId Recital::named_at(Page first, std::uint32_t part, Page later) const {
    const Node& node = *kept_text(world_, history_, first).parts[part];
    return (node.op == Op::socket ? history_.word(later, node.index) : kept_text(world_, history_, later).values[part])
        .thing();
}

bool Recital::can_be_said_of_several(Page page, std::uint32_t part) const {
    const ThingId thing = named_at(page, part, page);
    const Substitute same{part, phraser_.name(thing)};
    std::size_t at = 0;
    const Tokens tokens = text_of(page, 0, &same, &at);
    const auto could_refer_back = [&](const Token& token) {
        const std::string word = in_small_letters(token.text);
        return world_.is_actor(thing) && std::ranges::any_of(all_cases, [&](Case form) {
                   return word == world_.stock.pronoun(world_.things[thing].pronouns, form);
               });
    };
    if (std::ranges::any_of(tokens, could_refer_back) || std::ranges::count(tokens, thing, &Token::thing) > 1 ||
        std::ranges::any_of(tokens, &Token::is_quoted) || tokens[at].has_apostrophe()) {
        return false;
    }
    const Predicate predicate = predicate_of(tokens, at);
    return at == 0 ? !predicate.verbs.empty() && predicate.is_sure && tokens[at].runs_on() &&
                         end_of_first_sentence(tokens) == tokens.size()
                   : predicate.verbs.empty() && !starts_sentence(tokens, at) &&
                         tokens[at - 1].word_class() != WordClass::determiner;
}

Tokens Recital::text_of(Page page, int depth, const Substitute* substitute, std::size_t* at) const {
    Tokens tokens = tokens_of(page, kept_text(world_, history_, page), depth, substitute, at);
    close_sentence(tokens);
    return tokens;
}

Tokens Recital::tokens_of(Page page, const KeptText& kept, int depth, const Substitute* substitute,
                          std::size_t* at) const {
    Tokeniser text(world_, names_);
    for (std::uint32_t place = 0; place < kept.parts.size(); ++place) {
        if (substitute != nullptr && substitute->part == place) {
            text.add_tokens(substitute->tokens);
            *at = text.tokens().size() - 1;
        } else {
            add_part(text, page, *kept.parts[place], kept.values[place], depth);
        }
    }
    return text.take();
}

/// It says nothing of how an event failed.
std::optional<Tokens> Recital::retold_form(Page page, int depth) const {
    if (world_.verbs[history_[page].verb].as_on(page).retold.all.empty() || history_[page].failed) {
        return std::nullopt;
    }
    Tokens tokens = tokens_of(page, kept_text(world_, history_, page, false, TextForm::retold), depth);
    if (tokens.empty()) {
        return std::nullopt;
    }
    tokens.back().after.erase(tokens.back().after.find_last_not_of(". ") + 1);
    return tokens;
}

std::optional<Tokens> Recital::text_for_player(Page page) const {
    if (!addresses_viewer_ || viewer_.actor() != world_.protagonist || !retold_by(page).empty() ||
        kept_text(world_, history_, page, true).values == kept_text(world_, history_, page).values) {
        return std::nullopt;
    }
    return for_viewer(event_text_for_player(world_, history_, page));
}

Tokens Recital::for_viewer(std::string_view text) const {
    Tokens tokens = phraser_.text(text);
    for (Token& token : tokens) {
        const std::string word =
            token.is_quoted || token.thing || !world_.language.has_english_grammar ? "" : in_small_letters(token.text);
        if (std::ranges::any_of(all_cases, [&](Case form) { return word == world_.stock.pronoun(Stock::you, form); })) {
            token = {word, token.after, viewer_.actor(), true};
        }
    }
    return tokens;
}

void Recital::add_part(Tokeniser& text, Page page, const Node& part, const Value& value, int depth) const {
    const std::optional<TextForm> form = form_of_socket(world_, part);
    const Page told =
        form ? history_.word(page, (part.op == Op::cap ? part.operands[0] : part).operands[0].index).page() : 0;
    if (part.op == Op::constant && value.is(Value::Kind::text)) {
        text.add_text(value.text());
    } else if (value.thing()) {
        text.add_name(value.thing());
    } else if (value.page() != 0) {
        add_retelling(text, page, value.page(), value, false, depth);
    } else if (told != 0) {
        add_retelling(text, page, told, value, form == TextForm::retold, depth);
    } else if (part.op == Op::agree && part.operands[0].op == Op::socket) {
        text.add_verb(history_.word(page, part.operands[0].index).thing(), world_.in_prose(value));
    } else if (const ThingId owner =
                   is_pronoun_field(world_, part) ? history_.word(page, part.operands[0].index).thing() : ThingId()) {
        text.add_pronoun(owner, world_.in_prose(value));
    } else if (Things things;
               value.is(Value::Kind::list) && !value.list().empty() &&
               std::ranges::all_of(value.list(), [](const Value& item) { return static_cast<bool>(item.thing()); })) {
        std::ranges::transform(value.list(), std::back_inserter(things), &Value::thing);
        text.add_tokens(phraser_.list(things));
    } else {
        text.fit_article();
        const Named* named = world_.definition(value);
        text.add_text(named != nullptr ? named->label() : world_.in_prose(value));
    }
}

/// `recorded` is what the Historybook shows there: the other event's whole text, or only its page.
void Recital::add_retelling(Tokeniser& text, Page page, Page told, const Value& recorded, bool is_clause,
                            int depth) const {
    const Token* before = text.tokens().empty() ? nullptr : &text.tokens().back();
    is_clause =
        is_clause || (before != nullptr && before->runs_on() && before->word_class() == WordClass::subordinator);
    const bool is_quoted_whole = recorded.is(Value::Kind::text);
    if (is_quoted_whole && !is_clause) {
        std::optional<Tokens> own = depth < deepest_retelling ? retold_form(told, depth + 1) : std::nullopt;
        own ? text.add_tokens(std::move(*own)) : text.add_text(recorded.text());
        text.add_text(own && recorded.text().ends_with('.') ? "." : "");
        return;
    }
    const bool may_show = is_quoted_whole || viewer_.follows_telling(told, page);
    if (std::optional<Tokens> clause = may_show ? retold(told, depth + 1) : std::nullopt) {
        text.add_tokens(is_clause ? std::move(*clause) : phraser_.word(Stock::how, {*clause}));
    } else if (is_quoted_whole) {
        const std::string_view whole = recorded.text();
        text.add_text(whole.substr(0, whole.find_last_not_of('.') + 1));
    } else {
        text.add_tokens(phraser_.word(Stock::what_happened));
    }
}

std::optional<Tokens> Recital::retold(Page page, int depth) const {
    if (depth > deepest_retelling) {
        return std::nullopt;
    }
    std::optional<Tokens> clause = retold_form(page, depth);
    if (!clause && world_.language.has_english_grammar) {
        clause = as_past_clause(with_outcome(text_of(page, depth), page));
    }
    if (clause) {
        std::ranges::for_each(*clause, [](Token& token) { token.is_retold = true; });
    }
    return clause;
}

Tokens Recital::merged(const Beat& beat) const {
    const std::size_t count = beat.pages.size();
    const Tokens number = phraser_.number(count);
    if (!beat.varied) {
        Tokens tokens = text_for_player(beat.pages[0]).value_or(text_of(beat.pages[0]));
        if (!tokens.empty() && !tokens.back().is_quoted && end_of_first_sentence(tokens) == tokens.size()) {
            add_at_end(tokens, count == 2 ? phraser_.word(Stock::twice) : phraser_.word(Stock::times, {number}));
        }
        return tokens;
    }
    Things things;
    for (const Page page : beat.pages) {
        things.push_back(named_at(beat.pages[0], *beat.varied, page));
    }
    const bool is_counted = count > most_named && world_.is_actor(things[0]);
    const bool is_first = beat.varied == 0;
    const Substitute several{*beat.varied, is_counted
                                               ? phraser_.word(is_first ? Stock::many_do : Stock::many_others, {number})
                                               : phraser_.list(things)};
    std::size_t at = 0;
    Tokens tokens = text_of(beat.pages[0], 0, &several, &at);
    if (at + 1 == several.tokens.size()) {
        make_plural(tokens, predicate_of(tokens, at));
        tokens[0].text = tokens[0].thing ? tokens[0].text : capitalised(tokens[0].text);
    }
    return tokens;
}

Tokens Recital::with_outcome(Tokens tokens, Page page) const {
    if (!history_[page].failed) {
        return tokens;
    }
    const bool is_subjects = world_.language.has_english_grammar && !tokens.empty() &&
                             tokens[0].thing == history_[page].subject && !tokens[0].is_pronoun;
    if (const auto attempt = is_subjects ? as_attempt(tokens, phraser_.word(Stock::tries_to)) : std::nullopt) {
        return phraser_.word(Stock::in_vain, {*attempt});
    }
    append_sentences(tokens, phraser_.word(Stock::comes_to_nothing));
    return tokens;
}

} // namespace dramaturg::narration
