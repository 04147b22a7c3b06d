#pragma once

#include "core/narration/tellings.h"

// A told story as a document. An author's text stays text in each.
namespace dramaturg {

/// The world's, or something that will do.
std::string_view title_of(const World& world);

/// Paragraphs with an empty line between them.
std::string to_plain_text(const narration::Telling& telling);
std::string to_markdown(std::string_view title, const narration::Telling& telling);
/// One page, which needs nothing else.
std::string to_html(std::string_view title, const narration::Telling& telling, std::string_view language = "en");

/// One line of JSON.
std::string passage_json(const World& world, const narration::ToldPassage& passage);

} // namespace dramaturg
