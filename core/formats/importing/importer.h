#pragma once

#include "core/world/file/json_reader.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dramaturg {

/// What an importer is given, since the core opens no files.
struct ImportInput {
    /// The file's name, without its folder or its ending.
    std::string title;
    std::string text;
    /// The other file of a pair.
    std::string partner;
    /// The bytes of a file in a folder beside this one; none if it cannot be had, or has more than `most`.
    std::function<std::string(const std::string& folder, const std::string& name, std::size_t most)> beside;
};

/// What an import has to tell the author.
struct ImportAccount {
    /// In sentences, with at most so many details.
    std::function<std::vector<std::string>(std::size_t most_details)> paragraphs;
    /// For programs.
    Json json;
};

struct Imported {
    Json world;
    std::optional<ImportAccount> account = std::nullopt;
};

struct ImportRefusal {
    Unreadable why;
    bool of_partner = false;
};

using ImportResult = tl::expected<Imported, ImportRefusal>;

/// For a format that comes as two files, which may be given either way round.
struct ImportPairing {
    /// The path at which the other file is looked for.
    std::string (*partner_of)(const std::string& path, std::string_view text) = nullptr;
    /// For a command line that gives only one.
    std::string_view advice;
};

/// A format that worlds can be made of. The window and the command line know it only by this.
struct Importer {
    /// "Storytron", "storyworld" and "a Storytron storyworld".
    std::string_view name;
    std::string_view noun;
    std::string_view description;
    /// In small letters, with the dot.
    std::vector<std::string_view> endings;
    ImportResult (*import)(const ImportInput& input) = nullptr;

    /// For the start screen.
    std::string_view tip = description;
    /// The name of the workspace in which the new world is shown.
    std::string_view workspace = "build";
    /// Whether a byte-order mark is followed, so that the importer gets UTF-8. If not, it gets the bytes.
    bool is_decoded = false;
    /// Whether it is tried on a file that no importer knows.
    bool is_last_resort = false;
    /// Whether a text is of this format, for a command line whose file has no known ending.
    bool (*recognises)(std::string_view text) = nullptr;
    /// Whether a file with its ending is somebody's work, and must not be written over unasked.
    bool (*is_worth_keeping)(std::string_view text) = nullptr;
    std::optional<ImportPairing> pairing = std::nullopt;
};

} // namespace dramaturg
