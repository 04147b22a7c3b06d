#include "app/forms/spelling.h"

#include "app/forms/dictionary.h"
#include "app/theme/naming.h"

using namespace dramaturg;

Spelling::Spelling(Editor& editor, const Reviewer& reviewer, ChoiceMenu& menu)
    : editor_(editor), menu_(menu), reviewer_(reviewer) {
    connect(&reviewer, &Reviewer::reviewed, this, [this] {
        const Review& review = reviewer_.latest();
        if (const std::size_t basis = review.own_words_hash + qHash(languageOf(*review.document, {}));
            std::exchange(basis_, basis) != basis) {
            ++revision_;
            Q_EMIT changed();
        }
    });
}

QString Spelling::languageOf(const Json& world, const QString& translation) {
    const QString own = qt(text_in(world, "language"));
    return !translation.isEmpty() ? translation : own.isEmpty() ? "en" : own;
}

QList<QPoint> Spelling::check(const QString& text, bool isScript, const QString& language) const {
    constexpr qsizetype longest = 20'000;
    constexpr qsizetype mostMarked = 50;
    if (text.isEmpty() || text.size() > longest || (isScript && !text.contains('\'') && !text.contains('"'))) {
        return {};
    }
    QList<QPoint> words;
    for (const auto [start, end] :
         Dictionary::of(languageOf(editor_.json(), language)).check(text, isScript, reviewer_.latest().own_words)) {
        words << QPoint(static_cast<int>(start), static_cast<int>(end));
    }
    return words.first(std::min(words.size(), mostMarked));
}

void Spelling::offer(QQuickItem* anchor, QQuickItem* field, int start, int end, const QString& language) {
    constexpr qsizetype mostOffered = 6;
    const QString text = field->property("text").toString();
    const QString word = text.mid(start, end - start);
    std::vector<ChoiceMenu::Item> items;
    for (const QString& other :
         Dictionary::of(languageOf(editor_.json(), language)).suggest(word).mid(0, mostOffered)) {
        items.push_back({{other, {}, "spellcheck"}, [=, own = QPointer(field)] {
                             if (own && own->property("text") == text) {
                                 own->forceActiveFocus();
                                 QMetaObject::invokeMethod(own, "insert", Q_ARG(int, end), Q_ARG(QString, other));
                                 QMetaObject::invokeMethod(own, "remove", Q_ARG(int, start), Q_ARG(int, end));
                             }
                         }});
    }
    items.push_back(
        {{tr("Add “%1” to the world’s spellings").arg(word), {}, "plus"}, [this, word] {
             editor_.apply({{Operation::Kind::insert,
                             Pointer("/spellings") / list_in(editor_.json(), "spellings").size(), word.toStdString()}},
                           tr("Add a spelling"));
         }});
    menu_.offer(anchor, std::move(items));
}
