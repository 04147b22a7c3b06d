#include "core/world/compile/translations.h"

#include "core/world/compile/draft.h"
#include "core/world/file/line_ids.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

/// Empty for a line whose id does not go by its words.
std::string key_by_words(std::string_view id, std::string_view words) {
    const std::string_view start = id.substr(0, id.find('/') + 1);
    return start == "say/" || start == "joined/" ? std::string(start).append(words) : "";
}

/// Problems and uses are found in the words with their margins, and are at the words as they are stored.
void shift_spans(Draft& draft, std::size_t problems, std::size_t uses, const Pointer& pointer, std::uint32_t margin,
                 std::uint32_t size) {
    const auto shift = [&](Span& span) {
        span = {std::min(std::max(span.start, margin) - margin, size),
                std::min(std::max(span.end, margin) - margin, size)};
    };
    for (Diagnostic& problem : std::span(draft.problems).subspan(problems)) {
        problem.severity = Severity::warning;
        if (problem.message.starts_with("Nothing here") && !problem.suggestion) {
            problem.message += " Keep what is in braces as the source has it.";
        }
        if (problem.span && problem.pointer == pointer) {
            shift(*problem.span);
        }
    }
    for (Use& use : std::span(draft.uses).subspan(uses)) {
        if (use.pointer == pointer) {
            shift(use.span);
        }
    }
}

} // namespace

void Translations::read(Draft& draft) {
    Language& language = draft.world.language;
    language.set_tag(draft.file.text("language"));
    Directory<bool> taken;
    for (const Definition& translation : draft.file.children("translations")) {
        const std::string id = translation.text("id");
        draft.claim(taken, translation.named(), true);
        const bool is_in_use = !id.empty() && id == draft.file.text("told_in") && !language.is_translation();
        if (!is_in_use && !draft.keeps_uses) {
            continue;
        }
        One& one = all_.emplace_back(One{is_in_use, Plurals::of(language_tag(id)), {}, {}});
        for (Definition& line : translation.children("lines")) {
            const std::string base(base_of_line_id(line.text("id")));
            const std::string words = line.text("translation");
            if (words.find_first_not_of(" \t\r\n") == std::string::npos) {
                continue;
            }
            if (is_in_use && base.starts_with("text/")) {
                language.texts.try_emplace(base, words);
            }
            one.ids.try_emplace(key_by_words(base, line.text("source")), base);
            one.by_id[base].push_back(std::move(line));
        }
        one.ids.erase("");
        if (is_in_use) {
            language.id = id;
            language.set_tag(id);
        }
    }
    for (const Mention& wanted : draft.file.mentions("told_in")) {
        draft.find(taken, wanted, "translation");
    }
}

std::vector<TranslatedLine> Translations::of(Draft& draft, const std::string& id, std::string_view own,
                                             const std::function<void(const TranslatedLine&)>& check,
                                             const std::function<void(const TranslatedLine&)>& take) const {
    std::vector<TranslatedLine> sound;
    for (const One& one : all_) {
        const auto by_words = one.ids.find(key_by_words(id, own));
        auto found = one.by_id.find(id);
        if (by_words != one.ids.end() && (found == one.by_id.end() || found->second[0].text("source") != own)) {
            found = one.by_id.find(by_words->second);
        }
        for (const Definition& stored :
             found != one.by_id.end() ? std::span(found->second) : std::span<const Definition>()) {
            const std::string words = stored.text("translation");
            TranslatedLine line{id + stored.text("id").substr(found->first.size()),
                                {with_margins_of(own, words), stored.pointer("translation"), {}},
                                {stored.text("source"), stored.pointer("source"), {}},
                                &one.plurals};
            const std::size_t problems = draft.problems.size();
            const std::size_t uses = draft.uses.size();
            if (check) {
                check(line);
            }
            const bool is_sound = draft.error_since(problems).empty();
            shift_spans(draft, problems, uses, line.words.pointer,
                        static_cast<std::uint32_t>(line.words.text.find(words)),
                        static_cast<std::uint32_t>(words.size()));
            if (is_sound && one.is_in_use) {
                if (take) {
                    take(line);
                }
                sound.push_back(std::move(line));
            }
        }
    }
    return sound;
}

void Translations::of_template(Draft& draft, const std::string& id, std::string_view own,
                               const std::function<void(const TranslatedLine&)>& check,
                               const std::function<void(const TranslatedLine&)>& take) const {
    const auto check_both = [&](const TranslatedLine& line) {
        if (draft.keeps_uses && line.source.text.find('{') != std::string::npos) {
            const std::size_t problems = draft.problems.size();
            check({line.id, line.source, {}, line.plurals});
            draft.problems.resize(problems);
        }
        check(line);
    };
    of(draft, id, own, check_both, take);
}

} // namespace dramaturg
