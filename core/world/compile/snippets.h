#pragma once

#include "core/world/world.h"

#include <memory>
#include <span>

namespace dramaturg {

/// Scripts that are no part of a world's file, such as watches and what-ifs, compiled against it.
struct Snippets {
    enum class Kind : std::uint8_t { value, condition, statements };
    struct Entry {
        /// Empty if it has an error.
        ScriptId script;
        std::string error;
    };

    /// A copy with the scripts added. All its other ids are the original's, so it can read that world's state.
    std::shared_ptr<const World> world;
    std::vector<Entry> entries;
};

/// Their pointers are `list`, then their place. With no texts the world is not copied.
Snippets compile_snippets(const std::shared_ptr<const World>& world, std::span<const std::string> texts,
                          Snippets::Kind kind, const Pointer& list = {});

} // namespace dramaturg
