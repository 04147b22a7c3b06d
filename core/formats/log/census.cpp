#include "core/formats/log/census.h"

#include "core/formats/log/times.h"

namespace dramaturg::logs {
namespace {

std::optional<std::int64_t> whole_number(double number) {
    return number == std::floor(number) && std::abs(number) < largest_exact
               ? std::optional(static_cast<std::int64_t>(number))
               : std::nullopt;
}

/// The same word, or else the first of some that reads like it.
std::string spelling_among(const std::string& word, const std::set<std::string>& spellings) {
    const auto found = std::ranges::find(spellings, plain_key(word), plain_key);
    return spellings.contains(word) || found == spellings.end() ? word : *found;
}

bool is_one_of_many(const Log::Entry& entry, const Log::Filling& filling) {
    return filling.is_item || (&filling != entry.sockets.data() && (&filling)[-1].socket == filling.socket);
}

} // namespace

Census::Census(const Log& log, Wishes& wishes) : words(log.words), uses(words.size()) {
    for (const Log::Entry& entry : log.entries) {
        note(entry.subject, Use::actor);
        note(entry.stage, Use::stage);
        note(entry.claimed_by, Use::actor);
        std::ranges::for_each(entry.witnesses, [this](Log::Word witness) { note(witness, Use::actor); });
        has_nobody = has_nobody || entry.subject == 0;
        for (const Log::Filling& filling : entry.sockets) {
            OfSocket& socket = sockets[filling.socket];
            socket.is_many = socket.is_many || is_one_of_many(entry, filling);
        }
    }
    name_sockets(log, wishes);
    guess_ids(log);
    count_sockets(log, wishes);
    name_numbers(log);
    make_props(log, wishes);
}

void Census::name_sockets(const Log& log, Wishes& wishes) {
    std::set<std::string> spellings = wishes.fields;
    std::ranges::transform(wishes.mentions, std::inserter(spellings, spellings.end()), &Wishes::Mention::socket);
    for (const char* const of_things : {"object", "stage", "witnesses", "claimed_by"}) {
        wishes.join(of_things, "subject");
    }
    if (log.subject_socket != 0) {
        wishes.join(words[log.subject_socket], "subject");
    }
    // Where 4 is also written "4", both are an id.
    std::vector<bool> is_digits;
    std::ranges::transform(words, std::back_inserter(is_digits),
                           [](const std::string& word) { return number_in_text(word, false).has_value(); });
    std::set<Log::Word> with_digits;
    for (const Log::Entry& entry : log.entries) {
        for (const Log::Filling& filling : entry.sockets) {
            if (const auto* word = std::get_if<Log::Word>(&filling.value); word != nullptr && is_digits[*word]) {
                with_digits.insert(filling.socket);
            }
        }
    }
    std::ranges::for_each(with_digits, [&](Log::Word socket) { wishes.join(plain_key(words[socket]), "subject"); });
    for (auto& [word, socket] : sockets) {
        socket.id = spelling_among(words[word], spellings);
        socket.is_wished = spellings.contains(socket.id);
        socket.is_cast = std::ranges::count(wishes.mentions, socket.id, &Wishes::Mention::socket) > 0;
        socket.has_ids = wishes.group_of(plain_key(socket.id)) == wishes.group_of("subject");
    }
}

/// No pattern reads these sockets, so a wrong guess changes no match. A right one lets a pattern be made from an
/// example.
void Census::guess_ids(const Log& log) {
    HashSet<double> subjects;
    for (Log::Word word = 1; word < words.size(); ++word) {
        if (const std::optional<double> number =
                uses[word] == Use::actor ? number_in_text(words[word], false) : std::nullopt) {
            subjects.insert(*number);
        }
    }
    HashMap<Log::Word, std::int64_t> votes;
    for (const Log::Entry& entry : std::span(log.entries).first(subjects.empty() ? 0 : log.entries.size())) {
        for (const Log::Filling& filling : entry.sockets) {
            if (const double* number = std::get_if<double>(&filling.value)) {
                votes[filling.socket] += subjects.contains(*number) ? 1 : -1;
            }
        }
    }
    for (const auto& [word, lead] : votes) {
        const bool is_like_subject = log.subject_socket != 0 && words[word].ends_with(words[log.subject_socket]);
        const bool is_of_another_kind =
            log.subject_socket != 0 && words[log.subject_socket].ends_with("id") && words[word].ends_with("id");
        OfSocket& socket = sockets[word];
        socket.has_ids =
            socket.has_ids || (!socket.is_wished && (is_like_subject || (lead >= 0 && !is_of_another_kind)));
    }
}

void Census::count_sockets(const Log& log, const Wishes& wishes) {
    HashMap<std::pair<Log::Word, Log::Word>, InVerb*> known;
    for (const Log::Entry& entry : log.entries) {
        const auto [verb, is_new] = verb_ids.try_emplace(entry.verb);
        if (is_new) {
            verbs[verb->second = spelling_among(words[entry.verb], wishes.verbs)];
        }
        for (const Log::Filling& filling : entry.sockets) {
            InVerb*& use = known[{entry.verb, filling.socket}];
            use = use != nullptr ? use : &verbs[verb->second][sockets[filling.socket].id];
            use->is_many = use->is_many || is_one_of_many(entry, filling);
            if (const double* number = std::get_if<double>(&filling.value)) {
                use->has_numbers = true;
                use->are_causes = use->are_causes && std::ranges::any_of(entry.causes, [&](Cause cause) {
                                      return static_cast<double>((*log.numbers)[cause.page - 1]) == *number;
                                  });
            }
        }
    }
}

void Census::name_numbers(const Log& log) {
    for (Log::Word word = 1; word < words.size(); ++word) {
        if (const auto number = whole_number(number_in_text(words[word], false).value_or(0.5));
            number && std::to_string(*number) == words[word]) {
            number_words_[*number] = word;
        }
    }
    for (const Log::Entry& entry : log.entries) {
        for (const Log::Filling& filling : entry.sockets) {
            const double* given = std::get_if<double>(&filling.value);
            if (const auto number =
                    given != nullptr && sockets[filling.socket].has_ids ? whole_number(*given) : std::nullopt;
                number && number_words_.try_emplace(*number, static_cast<Log::Word>(words.size())).second) {
                words.push_back(std::to_string(*number));
                uses.push_back(Use::text);
            }
        }
    }
}

Log::Word Census::id_word(const Log::Filling& filling) const {
    const double* given = std::get_if<double>(&filling.value);
    const auto number = given != nullptr && sockets.at(filling.socket).has_ids ? whole_number(*given) : std::nullopt;
    return number && *given != unknown_id ? number_words_.at(*number) : 0;
}

bool Census::is_unknown_id(const Log::Filling& filling) const {
    return filling.value == decltype(filling.value)(unknown_id) && sockets.at(filling.socket).has_ids;
}

/// A log may have a new word in every row, and a world has room for only so many things.
void Census::make_props(const Log& log, const Wishes& wishes) {
    constexpr std::size_t most_props = 20'000;
    std::size_t props = 0;
    for (const Log::Entry& entry : log.entries) {
        for (const Log::Filling& filling : entry.sockets) {
            const Log::Word* given = std::get_if<Log::Word>(&filling.value);
            const Log::Word word = given != nullptr ? *given : id_word(filling);
            if (word != 0 && uses[word] == Use::text &&
                (wishes.references.contains(words[word]) ||
                 (props < most_props && !wishes.texts.contains(words[word])))) {
                uses[word] = Use::prop;
                ++props;
            }
        }
    }
}

} // namespace dramaturg::logs
