#pragma once

#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

namespace dramaturg {

/// One change to a document.
struct Operation {
    enum class Kind : std::uint8_t {
        set,    ///< `value` under a key or over an item of a list; missing parents are made
        insert, ///< `value` into a list, which is made if it is missing
        erase,
        move,  ///< an item of a list to the place in `value`
        rekey, ///< gives an entry the key in `value`
    };

    Kind kind = Kind::set;
    Pointer pointer;
    Json value = {};
};

using Edit = std::vector<Operation>;

/// Applies all of an edit and returns the one that undoes it. If any part does not fit, nothing is changed.
std::optional<Edit> apply_edit(Json& document, const Edit& edit);

/// Where the thing at `pointer` is after an edit; nothing if the edit takes it out of its list.
std::optional<Pointer> follow(Pointer pointer, const Edit& edit);

/// Whether an edit may have changed what is at `pointer`.
bool touches(const Edit& edit, const Pointer& pointer);

} // namespace dramaturg
