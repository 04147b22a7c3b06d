#pragma once

#include "core/engine/direction.h"

// Values as a game's calls and answers keep them: by first ids, with none as an empty text and a list joined by commas.
namespace dramaturg {

Decision::Word to_lasting_word(const World& world, const Value& value);

/// Nothing if the word is not one of that type in this world, or names an event past `pages`.
std::optional<Value> from_lasting_word(const World& world, Page pages, const Decision::Word& word, Type type);

/// The definition with a first id that the world still has, and that passes a test.
template <class Of, class Test> Id<Of> find_lasting(const Table<Of>& table, const std::string& first_id, Test test) {
    return table.find_if([&](const Of& row) { return row.first_id() == first_id && !row.is_retired && test(row); });
}
template <class Of> Id<Of> find_lasting(const Table<Of>& table, const std::string& first_id) {
    return find_lasting(table, first_id, [](const Of& /*row*/) { return true; });
}

} // namespace dramaturg
