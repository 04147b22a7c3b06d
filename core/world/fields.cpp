#include "core/world/fields.h"

#include <algorithm>

namespace dramaturg {

const Field* Shape::find(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace dramaturg
