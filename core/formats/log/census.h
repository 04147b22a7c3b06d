#pragma once

#include "core/formats/log/log.h"
#include "core/formats/log/wishes.h"

namespace dramaturg::logs {

/// What a log's words and sockets are, by how it and the patterns use them.
class Census {
public:
    /// A word that is none of the last three is a text.
    enum class Use : std::uint8_t { text, prop, stage, actor };
    struct OfSocket {
        /// As the patterns spell it.
        std::string id;
        /// Whether its whole numbers name things, as those of the subject do.
        bool has_ids = false;
        bool is_wished = false;
        bool is_cast = false;
        bool is_many = false;
    };
    struct InVerb {
        bool has_numbers = false;
        /// Whether each of those numbers is among the causes of its event.
        bool are_causes = true;
        bool is_many = false;
    };

    Census(const Log& log, Wishes& wishes);

    /// The word of a whole number in a socket that has ids; 0 for any other number.
    [[nodiscard]] Log::Word id_word(const Log::Filling& filling) const;
    /// Whether it stands where an id should, and says that there is none.
    [[nodiscard]] bool is_unknown_id(const Log::Filling& filling) const;

    /// The log's, and then those of such numbers.
    std::vector<std::string> words;
    std::vector<Use> uses;
    HashMap<Log::Word, OfSocket> sockets;
    /// For each of the log's verbs: its id, as the patterns spell it.
    HashMap<Log::Word, std::string> verb_ids;
    /// By the ids of verbs and sockets.
    std::map<std::string, std::map<std::string, InVerb>> verbs;
    bool has_nobody = false;

private:
    void note(Log::Word word, Use use) { uses[word] = std::max(uses[word], use); }
    void count_sockets(const Log& log, const Wishes& wishes);
    void name_sockets(const Log& log, Wishes& wishes);
    void guess_ids(const Log& log);
    void name_numbers(const Log& log);
    void make_props(const Log& log, const Wishes& wishes);

    HashMap<std::int64_t, Log::Word> number_words_;
};

} // namespace dramaturg::logs
