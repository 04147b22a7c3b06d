#pragma once

#include "core/world/verb.h"

#include <functional>

namespace dramaturg {

/// Searches for the words of a socket that holds several, and tells whether `go_on` accepted any.
///
/// It tries the best `most` candidates together. If they will not do, it looks for `least` that fit, adds each other
/// candidate that keeps them fitting, and then drops the latest added until `go_on` is content. `go_on` is called
/// only straight after `fits` has held.
bool choose_several(const Socket& socket, const std::vector<Value>& candidates,
                    const std::function<bool(const std::vector<Value>&)>& fits, const std::function<bool()>& go_on);

} // namespace dramaturg
