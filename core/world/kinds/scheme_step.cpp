#include "core/world/kinds/scheme_step.h"

namespace dramaturg {

bool step_takes(std::size_t kind, std::string_view key) {
    using Keys = std::array<std::string_view, 9>;
    static constexpr Keys common{"kind", "name", "notes", "weight"};
    static constexpr std::array<Keys, kinds::step_kinds.size()> own{{
        {"verb", "with", "after", "within", "from_cause", "priority", "urgent", "unless", "repeat"},
        {"steps"},
        {"steps"},
        {"steps"},
        {"steps"},
        {"steps"},
        {"times", "until", "steps"},
        {"each", "in", "steps"},
        {"when", "steps", "otherwise"},
        {"when"},
        {"minutes", "until", "within"},
    }};
    return std::ranges::count(common, key) + std::ranges::count(own.at(kind), key) > 0;
}

} // namespace dramaturg
