#pragma once

#include "core/saving/coding.h"

namespace dramaturg::saving {

/// Writes a history a stretch at a time.
class HistoryWriter {
public:
    HistoryWriter(Encoder& out, const Historybook& history) : out_(out), history_(history) {}

    void write(const Historybook::Mark& from, const Historybook::Mark& to);
    /// Those of the events written, for the glossary.
    [[nodiscard]] std::span<const Usage> usages() const { return usages_; }

private:
    void write_event(Page page);
    void write_witnesses(Page page);
    std::uint32_t usage_of(Page page, const Edition* edition);

    Encoder& out_;
    const Historybook& history_;
    std::vector<Usage> usages_;
    /// For each verb, the number from 1 of its latest usage.
    std::vector<std::uint32_t> latest_ = std::vector<std::uint32_t>(out_.world.verbs.size());
    HashMap<std::uint32_t, std::uint32_t> crowds_;
};

class HistoryReader {
public:
    HistoryReader(Decoder& in, std::uint64_t memory_mb) : in_(in), memory_mb_(memory_mb) {}

    /// Adds the next stretch. Tells whether every verb in it is as it was.
    bool read(Historybook& history);

private:
    bool read_event(Historybook& history);
    const Things& read_witnesses();

    Decoder& in_;
    std::uint64_t memory_mb_;
    std::vector<Things> crowds_;
    Things witnesses_;
    Cast sockets_;
};

} // namespace dramaturg::saving
