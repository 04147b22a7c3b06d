#pragma once

#include "core/embed/values.h"

#include <forward_list>

namespace dramaturg::embed {

/// A value that is lent to a game, with all that it points to.
class Lent {
public:
    Lent() = default;
    Lent(const Lent&) = delete;
    Lent& operator=(const Lent&) = delete;
    ~Lent() = default;

    /// What was lent before is gone.
    const dramaturg_value* lend(Json json);

private:
    dramaturg_value view_of(const Json& json, const char* key);

    Json json_;
    dramaturg_value root_{};
    std::forward_list<std::vector<dramaturg_value>> lists_;
};

/// Null for a null pointer.
Json json_of(const dramaturg_value* value);

} // namespace dramaturg::embed
