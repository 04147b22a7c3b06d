#include "app/build/editors/roleSummary.h"

#include "app/document/labels.h"
#include "app/theme/naming.h"
#include "core/editing/scripts/builder.h"
#include "core/editing/values.h"
#include "core/syntax/names.h"

using namespace dramaturg;

void RoleSummary::present() {
    const auto inWords = [this](const Pointer& pointer, RowKind kind, const QString& otherwise) {
        if (value_at(json(), pointer).is_null() || value_at(json(), pointer).is_object()) {
            return otherwise;
        }
        const auto vocabulary = std::make_shared<const Vocabulary>(review().declared, json(), pointer);
        return qt(in_words(vocabulary, kind, text_at(json(), pointer, blank_at(json(), pointer)))).simplified();
    };
    label_ = qt(capitalised(labelAt(json(), at()).toStdString()));
    const bool isFates = value_at(value(), "/fate") == true;
    condition_ = inWords(at() / "when", RowKind::condition, isFates ? tr("always") : tr("anybody who knows of it"));
    condition_ = isFates ? tr("Fate: %1").arg(condition_) : condition_;
    effects_ = inWords(at() / "effects", RowKind::statement, tr("nothing changes"));
    severity_ = severityAt(at());
    QList<OptionRow> rows;
    for (const Json& option : list_in(value(), "options")) {
        const Pointer pointer = at() / "options" / static_cast<std::size_t>(rows.size());
        const QString verb = qt(to_words(text_in(option, "verb")));
        rows << OptionRow{verb.isEmpty()
                              ? tr("do nothing")
                              : (verb + ' ' + inWords(pointer / "with" / "object", RowKind::value, {})).trimmed(),
                          inWords(pointer / "inclination", RowKind::reason, "0")};
    }
    options_.setRows(rows);
}
