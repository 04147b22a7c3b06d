#pragma once

#include "core/world/file/json_reader.h"

#include <QString>

#include <memory>
#include <optional>

namespace dramaturg {

/// A file that is opened once, and can then be read from its start as often as need be, even if it is a pipe. Copies
/// share it, and are for one thread at a time.
class Input {
public:
    Input(QString path); // NOLINT(google-explicit-constructor): a path will do wherever a file is read only once.

    [[nodiscard]] const QString& path() const { return path_; }

    /// What `reader` makes of a stream of it, unless it cannot be read or has more than `limit` bytes.
    template <class Reader>
    [[nodiscard]] std::invoke_result_t<Reader, std::istream&> read(std::uint64_t limit, Reader reader) const {
        std::invoke_result_t<Reader, std::istream&> result = tl::unexpected(Unreadable());
        if (auto refusal = stream(limit, [&](std::istream& file) { result = reader(file); })) {
            return tl::unexpected(std::move(*refusal));
        }
        return result;
    }

    /// At most so many of its first bytes; none if it cannot be read.
    [[nodiscard]] QByteArray start(qint64 bytes) const;

private:
    class Blocks;
    class Buffer;

    std::optional<Unreadable> stream(std::uint64_t limit, const std::function<void(std::istream&)>& use) const;

    QString path_;
    std::shared_ptr<Blocks> blocks_;
};

} // namespace dramaturg
