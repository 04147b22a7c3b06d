#pragma once

#include "core/state/historybook.h"

namespace dramaturg {

enum class TextForm : std::uint8_t { text, retold };

/// An event's text, put together from what the Historybook kept. After the cast it keeps, for the text and then for
/// the retold form: which wording was dealt, if that varies; and in order the value of each part but plain words and
/// sockets, or for alternatives which was dealt. If there is a player, a list follows for each form, of all its values
/// but plain words as they read them.
struct KeptText {
    /// Null for a retold form that it lacks.
    const Wording* wording = nullptr;
    /// With the alternative that was dealt in place of each set.
    std::vector<const Node*> parts;
    /// What each shows.
    std::vector<Value> values;

    [[nodiscard]] std::string joined(const World& world) const;
};

/// `for_player` gives the values with the marks that stand for the reader, if they were kept so.
KeptText kept_text(const World& world, const Historybook& history, Page page, bool for_player = false,
                   TextForm form = TextForm::text);

/// The same as its `wording`.
const Wording* wording_of(const World& world, const Historybook& history, Page page, TextForm form);

/// What is in each socket that `Verb::as_on` gives for an event.
Cast cast_as_it_was(const World& world, const Historybook& history, Page page);

inline bool is_plain_words(const Node& part) { return part.op == Op::constant && part.constant.is(Value::Kind::text); }

} // namespace dramaturg
