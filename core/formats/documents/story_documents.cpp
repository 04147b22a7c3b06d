#include "core/formats/documents/story_documents.h"

#include "core/formats/documents/documents.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

std::vector<std::string> paragraphs_of(const narration::Telling& telling) {
    std::vector<std::string> paragraphs;
    std::uint32_t number = 0;
    for (const narration::ToldPassage& passage : telling) {
        if (std::exchange(number, passage.paragraph) == passage.paragraph) {
            paragraphs.back().append(" ").append(passage.text);
        } else {
            paragraphs.push_back(passage.text);
        }
    }
    for (std::string& paragraph : paragraphs) {
        absl::StripAsciiWhitespace(&paragraph);
    }
    return paragraphs;
}

/// At the start of a line, "-", "+" and "1." would make a list.
std::string markdown_paragraph(std::string_view text) {
    std::string line = markdown_text(text);
    const std::size_t mark = line.find_first_not_of("0123456789");
    if (mark != std::string::npos &&
        std::string_view(mark == 0 ? "-+=" : ".)").find(line[mark]) != std::string_view::npos) {
        line.insert(mark, 1, '\\');
    }
    return line;
}

} // namespace

std::string_view title_of(const World& world) {
    return world.title.empty() ? std::string_view("The story") : world.title;
}

std::string to_plain_text(const narration::Telling& telling) {
    return fmt::format("{}", fmt::join(paragraphs_of(telling), "\n\n"));
}

std::string to_markdown(std::string_view title, const narration::Telling& telling) {
    std::string text = fmt::format("# {}\n", markdown_text(title));
    for (const std::string& paragraph : paragraphs_of(telling)) {
        text += fmt::format("\n{}\n", markdown_paragraph(paragraph));
    }
    return text;
}

std::string to_html(std::string_view title, const narration::Telling& telling, std::string_view language) {
    std::string text = fmt::format(R"(<!DOCTYPE html>
<html lang="{1}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{0}</title>
<style>
body {{ max-width: 34em; margin: 3em auto; padding: 0 1.2em; font: 1.15em/1.55 Charter, "Charis SIL", Georgia, serif; }}
h1 {{ font-weight: normal; line-height: 1.2; }}
p {{ white-space: pre-line; overflow-wrap: break-word; }}
</style>
</head>
<body>
<h1>{0}</h1>
)",
                                   html_text(title), html_text(language));
    for (const std::string& paragraph : paragraphs_of(telling)) {
        text += fmt::format("<p>{}</p>\n", html_text(paragraph));
    }
    return text + "</body>\n</html>\n";
}

std::string passage_json(const World& world, const narration::ToldPassage& passage) {
    auto mentions = nlohmann::ordered_json::array();
    for (const narration::Mention& mention : passage.mentions) {
        mentions.push_back(
            {{"thing", world.things[mention.thing].id}, {"form", mention.is_pronoun ? "pronoun" : "name"}});
    }
    const nlohmann::ordered_json line{
        {"scene", passage.scene},
        {"paragraph", passage.paragraph},
        {"stage", passage.stage ? nlohmann::ordered_json(world.things[passage.stage].id) : nullptr},
        {"text", passage.text},
        {"pages", passage.pages},
        {"mentions", std::move(mentions)},
        {"lines", passage.lines},
        {"speaker", passage.speaker ? nlohmann::ordered_json(world.things[passage.speaker].id) : nullptr}};
    return line.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

} // namespace dramaturg
