#pragma once

#include "core/editing/edit.h"

namespace dramaturg {

/// An edit made of several. Each is carried out on a copy of the document, so that the next can build on it.
struct GrowingEdit {
    Json document;
    Edit edit = {};

    void then(const Edit& more) {
        apply_edit(document, more);
        edit.insert(edit.end(), more.begin(), more.end());
    }
};

} // namespace dramaturg
