#pragma once

#include <QString>
#include <tl/expected.hpp>

#include <string>

namespace dramaturg {

/// The page that a world is put into, from `share/dramaturg` beside the program's own folder. The error says what is
/// missing.
tl::expected<std::string, QString> loadWebPlayer();

} // namespace dramaturg
