#include "app/files/input.h"

#include <QFileInfo>

#include <fmt/core.h>

#include <istream>

namespace dramaturg {

/// A QFile also opens the examples inside the program. What comes through a pipe is kept.
class Input::Blocks {
public:
    static constexpr qint64 blockSize = 65'536;

    explicit Blocks(const QString& path) : file_(path) {}

    std::optional<Unreadable> open() {
        if (QFileInfo(file_).isDir()) {
            return Unreadable{"This is a folder, not a file."};
        }
        if (!file_.isOpen() && !file_.open(QIODevice::ReadOnly)) {
            return Unreadable{fmt::format("The file cannot be opened: {}.", file_.errorString().toStdString())};
        }
        return std::nullopt;
    }

    /// 0 for a pipe.
    [[nodiscard]] std::uint64_t size() const { return file_.isSequential() ? 0 : file_.size(); }

    /// It is empty at the end. Each block is asked for only after those before it.
    QByteArray at(qsizetype number) {
        if (!file_.isSequential()) {
            // A resource that has once been sought past its end cannot be sought again.
            return number * blockSize <= file_.size() && file_.seek(number * blockSize) ? file_.read(blockSize)
                                                                                        : QByteArray();
        }
        if (number == kept_.size()) {
            kept_ << file_.read(blockSize);
        }
        return kept_[number];
    }

private:
    QFile file_;
    QByteArrayList kept_;
};

class Input::Buffer final : public std::streambuf {
public:
    Buffer(Blocks& blocks, std::uint64_t limit) : blocks_(blocks), limit_(limit), size_(blocks.size()) {}

    [[nodiscard]] bool isTooLarge() const { return std::max(read_, size_) > limit_; }

protected:
    int_type underflow() override {
        block_ = isTooLarge() ? QByteArray() : blocks_.at(next_);
        next_ += block_.isEmpty() ? 0 : 1;
        read_ += static_cast<std::uint64_t>(block_.size());
        setg(block_.data(), block_.data(), block_.data() + block_.size());
        return block_.isEmpty() ? traits_type::eof() : traits_type::to_int_type(block_[0]);
    }

private:
    Blocks& blocks_;
    std::uint64_t limit_;
    std::uint64_t size_;
    std::uint64_t read_ = 0;
    qsizetype next_ = 0;
    QByteArray block_;
};

Input::Input(QString path) : path_(std::move(path)), blocks_(std::make_shared<Blocks>(path_)) {}

QByteArray Input::start(qint64 bytes) const {
    QByteArray start(bytes, '\0');
    qint64 found = 0;
    stream(std::numeric_limits<std::uint64_t>::max(),
           [&](std::istream& file) { found = file.read(start.data(), bytes).gcount(); });
    return start.first(found);
}

std::optional<Unreadable> Input::stream(std::uint64_t limit, const std::function<void(std::istream&)>& use) const {
    if (std::optional<Unreadable> refusal = blocks_->open()) {
        return refusal;
    }
    Buffer buffer(*blocks_, limit);
    std::istream file(&buffer);
    use(file);
    if (buffer.isTooLarge()) {
        return Unreadable{fmt::format("The file is larger than {} MB, which is the limit.", limit >> 20U)};
    }
    return std::nullopt;
}

} // namespace dramaturg
