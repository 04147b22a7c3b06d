#pragma once

#include "core/world/diagnostic.h"
#include "core/world/world.h"

#include <tl/expected.hpp>

namespace dramaturg {

struct PageRequest {
    /// The built player, with its marks to fill in.
    std::string_view player;
    /// Stands in for a title that the world lacks.
    std::string name;
    /// In place of the world's own.
    std::optional<std::uint64_t> seed = std::nullopt;
};

/// One HTML file that plays a world, as its `publication` says. The world must have its document.
tl::expected<std::string, Diagnostic> write_web_page(const std::shared_ptr<const World>& world,
                                                     const PageRequest& request);

} // namespace dramaturg
