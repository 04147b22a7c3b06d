#include "core/narration/progress.h"

#include "core/narration/clauses.h"
#include "core/syntax/names.h"

namespace dramaturg::narration {
namespace {

void write_out(const World& world, const Tokens& tokens, ToldPassage& passage) {
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        const bool is_common =
            token.is_pronoun || (token.thing && (!world.language.has_english_grammar ||
                                                 is_article(token.text.substr(0, token.text.find(' ')))));
        const auto start = static_cast<std::uint32_t>(passage.text.size());
        passage.text += is_common && starts_sentence(tokens, place) ? capitalised(token.text) : token.text;
        if (token.thing) {
            passage.mentions.push_back(
                {token.thing, token.is_pronoun, start, static_cast<std::uint32_t>(passage.text.size()) - start});
        }
        passage.text += token.after;
    }
}

/// The actor who comes first in a passage's last sentence, unless another does anything there.
ThingId last_to_act(const World& world, const Tokens& tokens) {
    ThingId first;
    bool is_shared = false;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if (starts_sentence(tokens, place)) {
            first = {};
            is_shared = false;
        }
        if (const ThingId thing = tokens[place].thing; world.actors().contains(thing)) {
            const bool acts = !predicate_of(tokens, place).verbs.empty();
            is_shared = is_shared || (first ? thing != first && acts : !acts && !starts_sentence(tokens, place));
            first = first ? first : thing;
        }
    }
    return is_shared ? ThingId() : first;
}

} // namespace

ToldPassage make_passage(Narrator::Progress& progress, const Tokens& tokens) {
    ToldPassage passage{progress.scene, progress.paragraph, progress.stage, "", {}, {}};
    write_out(progress.world, tokens, passage);
    ++progress.in_paragraph;
    ++progress.passages;
    progress.ends_in_speech = !tokens.empty() && tokens.back().is_quoted;
    progress.acting =
        progress.has_dialogue && !progress.ends_in_speech ? last_to_act(progress.world, tokens) : ThingId();
    progress.names_elsewhere = false;
    for (const Mention& mention : passage.mentions) {
        if (progress.world.stages().contains(mention.thing)) {
            progress.names_elsewhere = mention.thing != progress.stage;
        }
        if (progress.world.is_actor(mention.thing)) {
            progress.named_in[mention.thing.index] = progress.passages;
        }
    }
    return passage;
}

void start_paragraph(Narrator::Progress& progress, bool starts_scene) {
    progress.scene += starts_scene ? 1 : 0;
    ++progress.paragraph;
    progress.in_paragraph = 0;
    progress.must_break = false;
    progress.speaker = {};
    progress.references.start_paragraph();
}

} // namespace dramaturg::narration
