#pragma once

#include "core/world/file/definition.h"
#include "core/world/hash_map.h"
#include "core/world/plurals.h"

#include <functional>

namespace dramaturg {

class Draft;

/// One wording of one line in a translation.
struct TranslatedLine {
    std::string id;
    /// With the white space that the author's own words have at their ends.
    Source words;
    /// The author's words as they were when it was translated.
    Source source;
    const Plurals* plurals = nullptr;
};

/// The translations that are being compiled. A mistake in one is only a warning, and leaves that wording out.
class Translations {
public:
    /// Takes that in which the world is told and, if the draft keeps uses, the others too, which are only checked.
    void read(Draft& draft);
    [[nodiscard]] bool empty() const { return all_.empty(); }

    /// Gives `check` each translation of a line whose words are `own`, and returns the sound ones of the language in
    /// use. `take` is called straight after the check of each of those.
    std::vector<TranslatedLine> of(Draft& draft, const std::string& id, std::string_view own,
                                   const std::function<void(const TranslatedLine&)>& check = nullptr,
                                   const std::function<void(const TranslatedLine&)>& take = nullptr) const;
    /// The same for a template. So that renaming keeps it fresh, `check` also gets the words that were translated.
    void of_template(Draft& draft, const std::string& id, std::string_view own,
                     const std::function<void(const TranslatedLine&)>& check,
                     const std::function<void(const TranslatedLine&)>& take) const;

private:
    struct One {
        bool is_in_use = false;
        Plurals plurals;
        HashMap<std::string, std::vector<Definition>> by_id;
        /// For lines that go by their words: the id that each had, by its kind and its words.
        HashMap<std::string, std::string> ids;
    };

    std::vector<One> all_;
};

} // namespace dramaturg
