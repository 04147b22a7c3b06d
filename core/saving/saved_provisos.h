#pragma once

#include "core/saving/coding.h"

// A waiting plan's `unless` is a part of a script, which has to be found again in a world that may have been edited.
namespace dramaturg::saving {

class ProvisoWriter {
public:
    explicit ProvisoWriter(Encoder& out) : out_(out) {}

    void write(const Proviso& proviso);

private:
    Encoder& out_;
    /// The hashes of each condition's outline and its text.
    std::map<const Node*, std::pair<std::uint64_t, std::uint64_t>> hashes_;
};

class ProvisoReader {
public:
    explicit ProvisoReader(Decoder& in) : in_(in) {}

    /// Null if the condition is no longer there, or may mean something else.
    std::shared_ptr<const Proviso> read();

private:
    /// The script's luck key and verb, and the two hashes.
    using Key = std::tuple<std::uint64_t, VerbId, std::uint64_t, std::uint64_t>;
    using Place = std::pair<ScriptId, const Node*>;

    [[nodiscard]] Place find(const Key& key) const;

    Decoder& in_;
    std::map<Key, Place> found_;
};

} // namespace dramaturg::saving
