#pragma once

#include "core/formats/storytron/translator.h"

namespace dramaturg::stw {

/// The notes of one definition: the author's own, and what could not be translated.
class Remarks {
public:
    /// What is left to do goes to the `owner`, if there is one.
    explicit Remarks(std::string notes, Remarks* owner = nullptr) : notes_(std::move(notes)), owner_(owner) {}

    void add(const std::string& line);
    void add_to_do(const std::string& line);
    /// Keeps the notes that the author put on the parts of a script.
    void keep_notes_of(const Token& script, const std::string& place);
    void note_trouble(const Token& script, const std::string& place, const std::string& cause);

    /// What `translate` gives, or else `neutral`.
    template <class Result, class Translate>
    Result attempt(const Token& script, const std::string& place, Result neutral, const Translate& translate) {
        keep_notes_of(script, place);
        try {
            return translate();
        } catch (const Untranslatable& trouble) {
            note_trouble(script, place, trouble.cause);
            return neutral;
        }
    }

    Term value(Work& work, const Site& site, const Token& script, const std::string& place, const Term& neutral);
    std::vector<std::string> statements(Work& work, const Site& site, const std::vector<Token>& scripts,
                                        const std::string& place);

    [[nodiscard]] const std::string& text() const { return notes_; }

private:
    std::string notes_;
    Remarks* owner_;
};

} // namespace dramaturg::stw
