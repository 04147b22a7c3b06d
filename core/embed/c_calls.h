#pragma once

#include "core/embed/c_values.h"

// What every call of the C interface does.

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct dramaturg_world {
    std::shared_ptr<const dramaturg::World> world;
    dramaturg::embed::Lent lent;
    const dramaturg_value* description = nullptr;
};

namespace dramaturg::embed {

inline std::string& last_error() {
    thread_local std::string message;
    return message;
}

template <class T> T* given(T* pointer) {
    if (pointer == nullptr) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, "An argument that is needed is null."};
    }
    return pointer;
}

/// No exception gets past this.
template <class Work> std::int32_t guarded(Work work) noexcept {
    try {
        try {
            work();
            return DRAMATURG_OK;
        } catch (Refused& refused) {
            last_error() = std::move(refused.message);
            return refused.code;
        } catch (const std::exception& error) {
            last_error() = error.what();
        }
    } catch (...) {
        last_error().clear();
    }
    return DRAMATURG_BROKEN;
}

} // namespace dramaturg::embed
