#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg::stw {

/// Gives the bytes of a picture that the file names; none if it cannot be had.
using PictureSource = std::function<std::string(const std::string& name)>;

struct ImportReport {
    std::string version;
    std::size_t actors = 0;
    std::size_t stages = 0;
    std::size_t props = 0;
    std::size_t verbs = 0;
    std::size_t roles = 0;
    std::size_t options = 0;
    std::size_t operators = 0;
    std::size_t portraits = 0;
    /// Each starts with the name of its verb or rule.
    std::vector<std::string> untranslated;
    std::vector<std::string> missing_pictures;

    /// In sentences, with at most `most_listed` of what was not translated.
    [[nodiscard]] std::vector<std::string> paragraphs(std::size_t most_listed) const;
};

/// Makes a world of the bytes of a .stw file.
Read<Json> import_storyworld(std::string_view bytes, const std::string& title, const PictureSource& pictures,
                             ImportReport& report);

} // namespace dramaturg::stw
