#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg::versions {

/// One way in which a later version of a world is not the earlier. Its texts are for an author to read.
struct Alteration {
    enum class Kind : std::uint8_t { renamed, added, removed, changed, reordered };

    Kind kind = Kind::changed;
    std::string place;
    std::string before;
    std::string after;
};

std::string_view name_of(Alteration::Kind kind);

/// Neither the layout of the files counts, nor a default that is written out, nor the uses of what has been renamed.
std::vector<Alteration> compare_worlds(const Json& before, const Json& after);

} // namespace dramaturg::versions
