#include "core/world/interpreter.h"

#include "core/syntax/names.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <map>

namespace dramaturg {
namespace {

using Typed = std::span<const std::string>;

bool is_blank_in_command(const std::string& word) { return word == "*" || word.starts_with('{'); }

/// The same for two ways of typing a word.
std::string as_typed(const std::string& word) { return is_blank_in_command(word) ? word : loosely(word); }

bool opens_with(Typed words, Typed start) {
    return words.size() >= start.size() && std::ranges::equal(words.first(start.size()), start, {}, as_typed);
}

/// Some words on the other side, and how many of those that were given are understood.
struct Rendering {
    Interpreter::Words words;
    std::size_t known = 0;
    /// How many of those are a command's own, and not in its blanks.
    std::size_t literal = 0;

    [[nodiscard]] auto merit() const { return std::pair(known, literal); }
    void add(const Rendering& more) {
        words.insert(words.end(), more.words.begin(), more.words.end());
        known += more.known;
    }
};

} // namespace

/// The way from one side to the other.
class Interpreter::Passage {
public:
    Passage(const Interpreter& interpreter, Side to)
        : entries_(interpreter.entries_), to_(static_cast<std::size_t>(to)), from_(1 - to_) {}

    [[nodiscard]] std::string line(const Words& words) const {
        std::vector<std::string> commands;
        std::size_t start = 0;
        for (std::size_t place = 1; place < words.size(); ++place) {
            const bool is_joined =
                place > start + 1 && longest(Kind::joiner, Typed(words).subspan(place - 1, 1)).known > 0;
            const bool is_stopped = std::string_view(".,;").find(words[place - 1].back()) != std::string_view::npos;
            if ((is_joined || is_stopped) && starts_command(Typed(words).subspan(place))) {
                commands.push_back(command(Typed(words).subspan(start, place - start - (is_joined ? 1 : 0))));
                start = place;
            }
        }
        commands.push_back(command(Typed(words).subspan(start)));
        return absl::StrJoin(commands, ". ");
    }

private:
    static constexpr std::size_t longest_name = 8;

    [[nodiscard]] bool starts_command(Typed words) const {
        return longest(Kind::verb, words).known > 0 || longest(Kind::shortcut, words).known > 0 ||
               std::ranges::any_of(entries_, [&](const Entry& entry) {
                   return entry.kind == Kind::command &&
                          std::ranges::any_of(entry.spellings[from_],
                                              [&](const Words& own) { return own[0] == as_typed(words[0]); });
               });
    }

    [[nodiscard]] std::string command(Typed words) const {
        if (const Rendering whole = longest(Kind::shortcut, words); whole.known == words.size()) {
            return absl::StrJoin(whole.words, " ");
        }
        Rendering plain = longest(Kind::verb, words);
        plain.literal = plain.known;
        plain.add(nouns(words.subspan(plain.known)));
        Rendering best;
        for (const Entry& entry : entries_) {
            for (const Words& own :
                 entry.kind == Kind::command ? std::span(entry.spellings[from_]) : std::span<const Words>()) {
                std::multimap<std::string, Rendering> fillings;
                fit(entry, own, words, 0, fillings, best);
            }
        }
        return absl::StrJoin(best.merit() >= plain.merit() && best.known > 0 ? best.words : plain.words, " ");
    }

    /// Tries each way in which `words` go on as the rest of a command does. `known` have been its own so far.
    void fit(const Entry& entry, Typed rest, Typed words, std::size_t known,
             std::multimap<std::string, Rendering>& fillings, Rendering& best) const {
        if (rest.empty()) {
            Rendering whole = fill(entry.spellings[to_][0], fillings);
            whole.known += known;
            whole.literal = known;
            whole.add(nouns(words));
            if (whole.merit() > best.merit()) {
                best = std::move(whole);
            }
        } else if (is_blank_in_command(rest[0])) {
            const std::size_t most = rest.size() == 1 ? words.size() : std::min(words.size(), longest_name);
            for (std::size_t taken = rest.size() == 1 ? most : 1; taken <= most; ++taken) {
                const auto filling = fillings.emplace(rest[0], nouns(words.first(taken)));
                fit(entry, rest.subspan(1), words.subspan(taken), known, fillings, best);
                fillings.erase(filling);
            }
        } else if (const auto [own, given] = alike(rest, words); own > 0) {
            fit(entry, rest.subspan(own), words.subspan(given), known + given, fillings, best);
        }
    }

    static Rendering fill(const Words& command, std::multimap<std::string, Rendering> fillings) {
        Rendering filled;
        for (const std::string& word : command) {
            if (const auto found = fillings.lower_bound(word); found != fillings.end() && found->first == word) {
                filled.add(fillings.extract(found).mapped());
            } else {
                filled.words.push_back(word);
            }
        }
        return filled;
    }

    /// How many words at the start of each are the same word, or synonyms.
    [[nodiscard]] std::pair<std::size_t, std::size_t> alike(Typed own, Typed given) const {
        if (opens_with(given, own.first(1))) {
            return {1, 1};
        }
        const auto length_in = [&](const Entry& entry, Typed words) {
            std::size_t most = 0;
            for (const Words& spelling : entry.spellings[from_]) {
                most = opens_with(words, spelling) ? std::max(most, spelling.size()) : most;
            }
            return most;
        };
        for (const Entry& entry : entries_) {
            if ((entry.kind == Kind::verb || entry.kind == Kind::noun) && length_in(entry, own) > 0 &&
                length_in(entry, given) > 0) {
                return {length_in(entry, own), length_in(entry, given)};
            }
        }
        return {};
    }

    [[nodiscard]] Rendering nouns(Typed words) const {
        Rendering all;
        while (!words.empty()) {
            const Rendering next = longest(Kind::noun, words);
            all.add(next.known > 0 ? next : Rendering{{words[0]}});
            words = words.subspan(std::max<std::size_t>(next.known, 1));
        }
        return all;
    }

    /// Twice the number of `words` that an entry takes, and one more if they are just how it is spelt.
    [[nodiscard]] std::size_t claim_of(const Entry& entry, Typed words) const {
        constexpr std::size_t shortest_name = 3;
        std::size_t claim = 0;
        for (const Words& spelling : entry.spellings[from_]) {
            claim = opens_with(words, spelling) ? std::max(claim, (2 * spelling.size()) + 1) : claim;
            for (std::size_t taken = 0;
                 entry.kind == Kind::name && taken < words.size() && std::ranges::count(spelling, words[taken]) > 0;
                 ++taken) {
                claim = words[taken].size() >= shortest_name ? std::max(claim, 2 * (taken + 1)) : claim;
            }
        }
        return claim;
    }

    /// The other side of as many words as are one thing. If they could be several, it means as many of those as it
    /// can, and as few others.
    [[nodiscard]] Rendering longest(Kind kind, Typed given) const {
        Words words;
        std::ranges::transform(given.first(std::min(given.size(), longest_name)), std::back_inserter(words), as_typed);
        const auto counts = [&](const Entry& entry) {
            return entry.kind == kind || (kind == Kind::noun && entry.kind == Kind::name);
        };
        std::vector<const Entry*> meant;
        std::size_t most = 1;
        for (const Entry& entry : entries_) {
            const std::size_t claim = counts(entry) ? claim_of(entry, words) : 0;
            if (claim > std::exchange(most, std::max(most, claim))) {
                meant.clear();
            }
            meant.insert(meant.end(), claim == most ? 1 : 0, &entry);
        }
        Rendering best;
        std::pair<std::ptrdiff_t, std::ptrdiff_t> best_fit;
        for (const Entry* one : std::span(meant).first(std::min(meant.size(), longest_name))) {
            for (const Words& spelling : one->spellings[to_]) {
                const auto has_it = [&](const Entry& entry) {
                    return entry.kind == one->kind && std::ranges::count(entry.spellings[to_], spelling) > 0;
                };
                const std::pair fit(std::ranges::count_if(meant, [&](const Entry* entry) { return has_it(*entry); }),
                                    -std::ranges::count_if(entries_, has_it));
                if (fit > best_fit) {
                    best_fit = fit;
                    best = {spelling, most / 2};
                }
            }
        }
        return best;
    }

    const std::vector<Entry>& entries_;
    std::size_t to_;
    std::size_t from_;
};

void Interpreter::set_articles(Side side, std::string_view articles) {
    articles_.at(static_cast<std::size_t>(side)) = absl::StrSplit(in_small_letters(articles), ' ', absl::SkipEmpty());
}

void Interpreter::add(Kind kind, std::span<const std::string> source, std::span<const std::string> translation) {
    Entry entry{kind, {}};
    for (const auto& [side, spellings] : {std::pair(Side::source, source), {Side::translation, translation}}) {
        for (const std::string& spelling : spellings) {
            if (Words words = words_of(side, spelling); !words.empty()) {
                std::ranges::transform(words, words.begin(), as_typed);
                entry.spellings.at(static_cast<std::size_t>(side)).push_back(std::move(words));
            }
        }
    }
    if (!entry.spellings[0].empty() && !entry.spellings[1].empty()) {
        entries_.push_back(std::move(entry));
    }
}

std::string Interpreter::put_into(Side side, std::string_view line) const {
    if (entries_.empty() || line.starts_with('#')) {
        return std::string(line);
    }
    const Words words = words_of(side == Side::source ? Side::translation : Side::source, line);
    return words.empty() ? std::string(line) : Passage(*this, side).line(words);
}

/// Without articles, unless there is nothing else.
Interpreter::Words Interpreter::words_of(Side side, std::string_view text) const {
    const Words given = absl::StrSplit(std::string(text), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
    Words words;
    for (std::string word : given) {
        for (const std::string& article : articles_.at(static_cast<std::size_t>(side))) {
            const std::string loose = as_typed(word);
            const bool runs_on = article.ends_with('\'') || article.ends_with("’");
            if (const std::string start = loosely(article) + (runs_on ? "'" : "");
                runs_on ? loose.starts_with(start) : loose == start) {
                word = loose.substr(start.size());
            }
        }
        if (!word.empty()) {
            words.push_back(std::move(word));
        }
    }
    return words.empty() ? given : words;
}

} // namespace dramaturg
