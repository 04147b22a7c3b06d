#include "core/world/file/line_ids.h"

#include <fmt/core.h>

namespace dramaturg {

std::string line_id(const Definition& owner, std::string_view part) {
    return fmt::format("{}/{}", owner.text(owner.text("first_id").empty() ? "id" : "first_id"), part);
}

std::string line_id(const Named& owner, std::string_view part) { return fmt::format("{}/{}", owner.first_id(), part); }

std::string line_id_of_vocabulary(const Definition& entry) {
    std::string word = entry.text("word");
    std::erase(word, '+');
    return fmt::format("vocabulary/{}/{}", entry.text("part"), word);
}

} // namespace dramaturg
