#include "core/book/paragraphs.h"

#include <absl/strings/ascii.h>
#include <absl/strings/strip.h>

namespace dramaturg::book {
namespace {

ThingId face_in(const World& world, const narration::ToldPassage& passage) {
    const auto is_other = [&](ThingId thing) {
        return thing && thing != fate && thing != world.protagonist && world.is_actor(thing);
    };
    const auto named = std::ranges::find_if(passage.mentions, is_other, &narration::Mention::thing);
    if (is_other(passage.speaker)) {
        return passage.speaker;
    }
    return named != passage.mentions.end() ? named->thing : ThingId();
}

} // namespace

void add_paragraphs(std::vector<Paragraph>& paragraphs, const World& world,
                    std::span<const narration::ToldPassage> passages) {
    const narration::ToldPassage* before = nullptr;
    for (const narration::ToldPassage& passage : passages) {
        const std::string text(absl::StripAsciiWhitespace(passage.text));
        if (text.empty()) {
            continue;
        }
        if (passage.choice != 0) {
            paragraphs.push_back({Paragraph::Kind::choice, std::string(absl::StripPrefix(text, "> "))});
        } else if (before != nullptr && before->paragraph == passage.paragraph && before->choice == 0) {
            paragraphs.back().text.append(" ").append(text);
            paragraphs.back().face = paragraphs.back().face ? paragraphs.back().face : face_in(world, passage);
        } else {
            paragraphs.push_back({Paragraph::Kind::prose, text, before != nullptr && before->scene != passage.scene,
                                  face_in(world, passage)});
        }
        before = &passage;
    }
}

void add_transcript(std::vector<Paragraph>& paragraphs, const World& world, const Historybook& history,
                    std::span<const Passage> passages) {
    std::optional<Page> open;
    for (const Passage& passage : passages) {
        const std::string text(absl::StripAsciiWhitespace(passage_for_player(world, history, passage)));
        if (passage.kind == Passage::Kind::line && history.lines()[passage.what].choice != 0) {
            paragraphs.push_back({Paragraph::Kind::choice, std::string(absl::StripPrefix(text, "> "))});
            open.reset();
        } else if (!text.empty() && std::exchange(open, passage.at) == passage.at) {
            paragraphs.back().text.append("\n").append(text);
        } else if (!text.empty()) {
            paragraphs.push_back({Paragraph::Kind::prose, text});
        }
    }
}

} // namespace dramaturg::book
