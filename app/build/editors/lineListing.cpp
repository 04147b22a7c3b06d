#include "app/build/editors/lineListing.h"

#include "app/forms/dictionary.h"
#include "app/theme/naming.h"
#include "core/editing/prose_spans.h"
#include "core/syntax/names.h"

using namespace dramaturg;

LineListing::LineListing(const Review& review, std::string translation, const QString& spelt)
    : language(std::move(translation)), lines(list_lines(*review.document)),
      state(check_translation(*review.document, lines, language, review.problems)) {
    Dictionary& dictionary = Dictionary::of(spelt);
    hasDictionary = !dictionary.isMissing();
    facts.reserve(lines.size());
    for (const WorldLine& line : lines) {
        const std::vector<Pointer>& entries = state.renderings[facts.size()].entries;
        const std::string own = entries.empty() ? "" : text_in(value_at(*review.document, entries[0]), "translation");
        const bool isSpelt = line.kind != WorldLine::Kind::typed && line.kind != WorldLine::Kind::name;
        facts.push_back(
            {in_small_letters(line.words + "\n" + own + "\n" + line.place + "\n" + line.speaker + "\n" + line.id),
             count_words(line.words),
             isSpelt && !dictionary.check(qt(language.empty() ? line.words : own), false, review.own_words).isEmpty(),
             own});
    }
}
