#include "app/build/editors/lexiconPresenter.h"

#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/editing/scripts/builder.h"
#include "core/editing/values.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

namespace {

void describeVerb(LexiconRow& row, const Json& json, const std::shared_ptr<const World>& world,
                  const Pointer& pointer) {
    const Definition verb(value_at(json, pointer), *shape_at(pointer), pointer);
    const auto vocabulary = std::make_shared<const Vocabulary>(world, json, pointer / "effects");
    QStringList requirements;
    for (const Source& source : verb.scripts("requires")) {
        requirements << qt(in_words(vocabulary, RowKind::condition, source.text));
    }
    const std::string effects = verb.script("effects").value_or(Source()).text;
    const Parsed statements = parse_statements(effects);
    row.verb = qt(pointer);
    row.requirements = requirements.join("; ").simplified();
    row.effects = qt(in_words(vocabulary, RowKind::statement, effects)).simplified();
    const std::size_t changes = statements ? statements->parts.size() : 0;
    row.cost = qt(verb.script("cost").value_or(Source{std::to_string(std::max<std::size_t>(changes, 1)), {}, {}}).text);
}

} // namespace

void LexiconPresenter::present() {
    std::map<std::string, Pointer> verbs;
    for (const Listed& verb : list_definitions(json(), "verb")) {
        verbs[verb.id] = verb.pointer;
    }
    constexpr int mostDescribed = 200;
    QList<LexiconRow> rows;
    double total = 0;
    for (const auto& [key, weight] : entries_in(value_at(value(), "/verbs"), at() / "verbs")) {
        LexiconRow row{qt(key.pointer),
                       {},
                       qt(to_words(key.text)),
                       weight->is_number() ? std::max(0.0, weight->get<double>()) : 0};
        total += row.share;
        if (!verbs[key.text].empty() && rows.size() < mostDescribed) {
            describeVerb(row, json(), review().declared, verbs[key.text]);
        }
        rows << row;
    }
    for (LexiconRow& row : rows) {
        row.share = total > 0 ? row.share / total : 0;
    }
    rows_.setRows(rows);
    QStringList groups;
    for (const Json& group : list_in(json(), "groups")) {
        if (text_in(group, "lexicon") == text_in(value(), "id")) {
            groups << qt(label_of(group));
        }
    }
    groups_ = groups.join(", ");
}

void LexiconPresenter::offerVerb(QQuickItem* anchor) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items;
    for (const Listed& verb : list_definitions(json(), "verb")) {
        if (const Pointer pointer = at() / "verbs" / verb.id;
            value_at(json(), pointer).is_null() && !verb.pointer.empty()) {
            items.push_back({{qt(verb.label), {}, {}}, [&editor = editor(), pointer] {
                                 editor.apply({{Operation::Kind::set, pointer, 1}}, tr("Add a verb to a lexicon"));
                             }});
        }
    }
    menu().offer(anchor, std::move(items),
                 [&editor = editor(), verbs = at() / "verbs"](const QString& typed) -> ChoiceMenu::Item {
                     return {{tr("New verb %1").arg(typed), {}, "plus"}, [=, &editor] {
                                 Edit edit = add_definition(editor.json(), "/verbs",
                                                            typed.isEmpty() ? Json::object()
                                                                            : Json{{"id", to_id(typed.toStdString())}});
                                 edit.push_back({Operation::Kind::set, verbs / text_in(edit[0].value, "id"), 1});
                                 editor.apply(edit, tr("Add a verb to a lexicon"));
                             }};
                 });
}

void LexiconPresenter::giveToEverybody() {
    editor().settle();
    Json members = Json::array();
    std::ranges::transform(list_definitions(json(), "actor"), std::back_inserter(members), &Listed::id);
    commands().addWith("/groups", {{"id", "everybody"}, {"members", members}, {"lexicon", text_in(value(), "id")}});
}
