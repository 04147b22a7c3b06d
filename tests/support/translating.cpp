#include "tests/support/translating.h"

#include "core/editing/lines/translation.h"
#include "core/editing/prose_spans.h"

#include <QStringList>

namespace dramaturg::testing {
namespace {

Json toldIn(Json document, const std::string& language, const TranslationSheet& sheet) {
    apply_edit(document, keep_translation(document, language, sheet));
    document["told_in"] = language;
    return document;
}

} // namespace

std::string transliterated(const std::string& words) {
    std::string result = words;
    for (const std::vector<Span> spans = prose_in(words); const Span span : spans | std::views::reverse) {
        QString text = QString::fromStdString(std::string(span.in(words)));
        for (QChar& letter : text) {
            const bool isLatin = letter.isLetter() && letter.unicode() < 128;
            letter = isLatin ? QChar(letter.unicode() + (letter.isUpper() ? u'А' - 'A' : u'а' - 'a')) : letter;
        }
        result.replace(span.start, span.end - span.start, text.toStdString());
    }
    return result;
}

Json inCyrillic(Json document) {
    document.erase("translations");
    TranslationSheet sheet = sheet_of(document, "", {});
    std::ranges::for_each(sheet.rows, [](TranslationRow& row) { row.translation = transliterated(row.source); });
    return toldIn(std::move(document), "ru", sheet);
}

Json translated(Json document, const std::string& language, const QStringList& rows) {
    TranslationSheet sheet;
    for (const QString& row : rows) {
        sheet.rows.push_back({row.section(" = ", 0, 0).toStdString(), "", row.section(" = ", 1).toStdString()});
    }
    return toldIn(std::move(document), language, sheet);
}

} // namespace dramaturg::testing
