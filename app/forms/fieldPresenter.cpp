#include "app/forms/fieldPresenter.h"

#include "app/forms/asking.h"
#include "app/theme/naming.h"
#include "core/editing/audience_words.h"
#include "core/editing/changes.h"
#include "core/editing/scheme_tree.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/kinds/kind.h"

using namespace dramaturg;

namespace {

QString stepLabel(const Blank& blank) {
    return blank.label.empty() ? FieldPresenter::tr("Change a value")
                               : FieldPresenter::tr("Change “%1”").arg(qt(blank.label));
}

QString hintFor(const Json& json, const Blank& blank, const Listed& listed) {
    static const QHash<QString, QString> types{
        {"flag", FieldPresenter::tr("true or false")},
        {"number", FieldPresenter::tr("any number")},
        {"bounded", FieldPresenter::tr("between −1 and 1")},
        {"thing", FieldPresenter::tr("an actor, prop, stage or group")},
        {"event", FieldPresenter::tr("something that has happened")},
    };
    if (blank.refers == "audience") {
        return qt(describe_audience(find_audience(json, listed.id)));
    }
    if (blank.refers == "type") {
        return listed.pointer.empty() ? types.value(qt(listed.id)) : FieldPresenter::tr("a word list");
    }
    return blank.refers == "thing" || listed.pointer.is_within("/schemes") ? qt(kind_at(listed.pointer).singular)
                                                                           : QString();
}

void choose(Editor& editor, const Pointer& pointer, const Json& id, Edit edit = {}) {
    const Json& json = editor.json();
    const Blank blank = blank_at(json, pointer);
    Json value = id;
    if (blank.control == Blank::Control::several) {
        value = list_in(value_at(json, pointer.parent()), pointer.last());
        value.push_back(id);
    }
    std::ranges::move(write_at(json, pointer, blank, value), std::back_inserter(edit));
    const auto ownerHas = [shape = shape_at(pointer.parent())](std::string_view key) {
        return shape != nullptr && shape->find(key) != nullptr;
    };
    // The names in a cast are those of its pattern.
    if (pointer.ends_with("/pattern") && value_at(json, pointer) != id &&
        value_at(json, pointer.parent()).contains("cast") && ownerHas("cast")) {
        edit.push_back({Operation::Kind::erase, pointer.parent() / "cast"});
    } else if (pointer.ends_with("/verb") && blank.field != nullptr && ownerHas("with")) {
        edit.push_back({Operation::Kind::set, pointer.parent() / "with",
                        refill(json, pointer.parent(), id.is_string() ? id.get<std::string>() : "")});
    }
    editor.apply(edit, stepLabel(blank));
}

/// Makes a definition at once, so that the author need not leave to make it.
ChoiceMenu::Maker makerFor(Editor& editor, const Pointer& pointer, const std::string& noun) {
    const Pointer list = Pointer() / (noun + "s");
    if (kind_at(list).key.empty()) {
        return nullptr;
    }
    return [=, &editor](const QString& typed) -> ChoiceMenu::Item {
        const QString label = typed.isEmpty() ? FieldPresenter::tr("New %1").arg(qt(noun))
                                              : FieldPresenter::tr("New %1 “%2”").arg(qt(noun), typed);
        return {{label, typed.isEmpty() ? FieldPresenter::tr("type its name first") : "", "plus"}, [=, &editor] {
                    Json given = typed.isEmpty() ? Json::object() : Json{{"id", to_id(typed.toStdString())}};
                    if (!typed.isEmpty() && Commands::isTitledByName(list)) {
                        given["name"] = typed.toStdString();
                    }
                    const Edit edit = add_definition(editor.json(), list, given);
                    choose(editor, pointer, edit[0].value["id"], edit);
                }};
    };
}

} // namespace

void offerChoices(Editor& editor, ChoiceMenu& menu, QQuickItem* anchor, const Pointer& pointer) {
    editor.settle();
    const Json& json = editor.json();
    const Blank blank = blank_at(json, pointer);
    const Json& old = value_at(json, pointer);
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const MenuRow& row, const Json& id) {
        items.push_back({row, [=, &editor] { choose(editor, pointer, id); }});
    };
    for (const std::string_view choice :
         blank.field != nullptr ? blank.field->choices : std::span<const std::string_view>()) {
        add({qt(choice), {}, {}}, choice);
    }
    for (const Listed& listed : list_choices(json, blank)) {
        if (!old.is_array() || std::ranges::find(old, Json(listed.id)) == old.end()) {
            add({qt(listed.label), hintFor(json, blank, listed), {}}, listed.id);
        }
    }
    if (blank.may_be_empty() && blank.control == Blank::Control::choice) {
        add({blank.fallback.is_null() ? FieldPresenter::tr("none") : FieldPresenter::tr("the default"), {}, {}},
            nullptr);
    }
    menu.offer(anchor, std::move(items), makerFor(editor, pointer, blank.refers == "plan" ? "verb" : blank.refers));
}

void FieldPresenter::present() {
    blank_ = blank_at(json(), at());
    const Json& given = given_at(json(), at(), blank_);
    const bool showsDefault = control() != Script && control() != Text;
    given_ = !given.is_null();
    count_ = given.is_array() ? static_cast<int>(given.size()) : 0;
    const bool holdsDefinitions =
        given.is_object() ? control() != Pairs : blank_.field != nullptr && blank_.field->holds == Holds::objects;
    text_ = !holdsDefinitions && (given_ || showsDefault) ? qt(text_at(json(), at(), blank_)) : QString();
    placeholder_ = blank_.fallback.is_string() ? qt(blank_.fallback.get<std::string>()) : QString();
    trouble_ = troubleOf(review(), problem(), at());
    chosen_.clear();
    link_.clear();
    if ((control() != Choice && control() != Several) || text_.isEmpty()) {
        return;
    }
    const std::vector<Listed> all = list_choices(json(), blank_);
    for (const QString& id : text_.split(", ")) {
        const auto found = std::ranges::find(all, id.toStdString(), &Listed::id);
        chosen_ << (found != all.end() ? qt(found->label) : id);
        link_ = found != all.end() ? qt(found->pointer) : QString();
    }
}

const Diagnostic* FieldPresenter::problem() const {
    const bool holdsDefinitions = blank_.field == nullptr ? control() != Script : blank_.field->shape != nullptr;
    return review().problem_at(at(), !holdsDefinitions || showsInnerProblems_);
}

bool FieldPresenter::holds(const Pointer& pointer) const {
    return keys_.isEmpty() ? Presenter::holds(pointer) : std::ranges::any_of(keys_, [&](const QString& key) {
        return pointer.is_within(at() / key.toStdString());
    });
}

void FieldPresenter::write(const Json& given, bool isTyped) {
    editor().apply(write_at(json(), at(), blank_, given), stepLabel(blank_), isTyped ? at() : "");
}

QString FieldPresenter::type(const QString& typed) {
    const auto read = read_typed(json(), blank_, typed.toStdString());
    if (read) {
        write(*read, true);
        return {};
    }
    if (beforeTyping_ && *beforeTyping_ != given_at(json(), at(), blank_)) {
        write(*beforeTyping_, true);
    }
    const std::vector<double> readings = fitting_numbers(blank_, typed.toStdString());
    return readings.size() > 1 ? describeReadings(readings) : tr("This must be %1.").arg(qt(read.error()));
}

void FieldPresenter::beginTyping() { beforeTyping_.emplace(given_at(json(), at(), blank_)); }

void FieldPresenter::finishTyping(const QString& typed) {
    beforeTyping_.reset();
    if (const std::vector<double> readings = fitting_numbers(blank_, typed.toStdString()); readings.size() > 1) {
        askWhichNumber(editor(), *providedTo<Prompt>(*this), typed, readings,
                       [&editor = editor(), pointer = at(), blank = blank_](const std::string& number) {
                           const Json value = read_typed(editor.json(), blank, number).value_or(Json());
                           editor.apply(write_at(editor.json(), pointer, blank, value), stepLabel(blank));
                       });
    }
}

void FieldPresenter::toggle() { write(text_ != "true"); }

void FieldPresenter::setGiven(bool given) { write(given ? Json::object() : Json()); }

void FieldPresenter::offer(QQuickItem* anchor) { offerChoices(editor(), menu(), anchor, at()); }

bool FieldPresenter::fitsOnALine() const {
    return QList{Text, Number, Bounded, Words, Pairs}.contains(control()) &&
           (blank_.field == nullptr || (blank_.field->key != "notes" && blank_.field->key != "blurb"));
}

QStringList FieldPresenter::choices() const {
    QStringList all;
    if (blank_.field != nullptr) {
        std::ranges::transform(blank_.field->choices, std::back_inserter(all),
                               [](std::string_view text) { return qt(text); });
    }
    return all;
}

QStringList FieldPresenter::innerKeys() const {
    QStringList all;
    if (blank_.field != nullptr && blank_.field->shape != nullptr) {
        std::ranges::transform(blank_.field->shape->fields, std::back_inserter(all),
                               [](const Field& field) { return qt(field.key); });
    }
    return all;
}

void FieldPresenter::drop(int place) {
    editor().apply({{Operation::Kind::erase, count_ == 1 ? at() : at() / static_cast<std::size_t>(place)}},
                   stepLabel(blank_));
}

void FieldPresenter::fix() {
    if (const Diagnostic* found = problem()) {
        commands().fix(*found);
    }
}
