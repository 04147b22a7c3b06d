#include "app/document/commands.h"

#include "app/document/labels.h"
#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/editing/growing_edit.h"
#include "core/editing/recipes.h"
#include "core/editing/renaming.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"

#include "core/editing/audience_words.h"
#include "core/world/kinds/kind.h"
#include <QRegularExpression>

using namespace dramaturg;

namespace {

QString nounAt(const Pointer& pointer) {
    const Shape* shape = shape_at(pointer);
    return shape != nullptr ? qt(to_words(shape->noun)) : QString();
}

std::string idFrom(const QString& title) {
    const std::string id = to_id(title.simplified().toStdString());
    return id.size() > 1 && id.ends_with('_') ? id.substr(0, id.size() - 1) : id;
}

} // namespace

bool Commands::isTitledByName(const Pointer& pointer) {
    const Shape* shape = shape_at(pointer);
    return shape != nullptr && shape->is_titled_by_name;
}

void Commands::addWith(const Pointer& list, const Json& given) {
    editor_.settle();
    if (const Edit edit = add_definition(editor_.json(), list, given);
        editor_.apply(edit, tr("Add %1").arg(nounAt(list)))) {
        const char* const first = edit[0].value.contains("word") ? "word" : "verb";
        navigation_.goTo(edit[0].pointer / (list.ends_with("/dialogue")    ? "text"
                                            : edit[0].value.contains("id") ? "id"
                                                                           : first));
    }
}

void Commands::duplicate(const QString& pointer) {
    editor_.settle();
    const Pointer at = toPointer(pointer);
    if (value_at(editor_.json(), at).is_object() && !at.empty()) {
        const Edit edit = duplicate_definition(editor_.json(), at);
        editor_.apply(edit, tr("Duplicate %1").arg(labelAt(editor_.json(), at)));
        navigation_.goTo(edit[0].pointer / "id");
    }
}

void Commands::remove(const QString& pointer) {
    editor_.settle();
    const Pointer at = toPointer(pointer);
    if (!value_at(editor_.json(), at.parent()).is_array()) {
        return;
    }
    const auto review = reviewer_.current();
    const QString name = labelAt(editor_.json(), at);
    const auto erase = [=, this, edit = remove_definition(*review, at)] {
        editor_.apply(edit, tr("Delete %1").arg(name));
    };
    std::array<QStringList, 2> places;
    for (const Use& use : uses_of(*review, at)) {
        places.at(goes_with_target(use) ? 1 : 0) << placeAt(editor_.json(), use.pointer);
    }
    const auto listed = [](const QString& heading, QStringList all) {
        constexpr int most = 8;
        all.removeDuplicates();
        const QString more = all.size() > most ? tr("\n  and %1 more").arg(all.size() - most) : "";
        return all.isEmpty() ? "" : heading + "\n  " + all.mid(0, most).join("\n  ") + more + "\n\n";
    };
    const QString message = listed(tr("These depend on it, and will be listed under Problems:"), places[0]) +
                            listed(tr("These go with it:"), places[1]);
    message.isEmpty() ? erase() : prompt_.ask(tr("Delete %1?").arg(name), message.trimmed(), {tr("Delete"), erase});
}

void Commands::shift(const QString& pointer, int by) {
    editor_.settle();
    const Pointer at = toPointer(pointer);
    const Json& list = value_at(editor_.json(), at.parent());
    if (!list.is_array() || list.empty()) {
        return;
    }
    const bool isActor = at.parent() == "/actors";
    auto from = static_cast<std::ptrdiff_t>(at.place());
    if (isActor) {
        const std::vector<std::size_t> order = turn_order(editor_.json());
        from = std::ranges::find(order, from) - order.begin();
    }
    if (const std::ptrdiff_t to = std::clamp<std::ptrdiff_t>(from + by, 0, std::ssize(list) - 1); to != from) {
        editor_.apply(isActor ? move_in_turn_order(editor_.json(), from, to) : Edit{{Operation::Kind::move, at, to}},
                      tr("Move %1").arg(labelAt(editor_.json(), at)));
    }
}

QString Commands::retitle(const QString& pointer, const QString& title) {
    const Pointer at = toPointer(pointer);
    const Json& definition = value_at(editor_.json(), at);
    if (!isTitledByName(at) || title.trimmed().isEmpty() || !definition.is_object()) {
        return rename(pointer, title);
    }
    const std::string name = title.trimmed().toStdString();
    Edit naming = editor_.isBrandNew(at) ? Edit() : remember_name(editor_.json(), at, name);
    naming.push_back({Operation::Kind::set, at / "name", name});
    const std::string id = text_in(definition, "id");
    if (id == idFrom(qt(label_of(definition))) && id != idFrom(title)) {
        const QString bare =
            title.trimmed().remove(QRegularExpression("^(the|an?) ", QRegularExpression::CaseInsensitiveOption));
        if (renameWith(at, free_id(taken_ids(editor_.json(), at.parent()), idFrom(bare)), naming).isEmpty()) {
            return {};
        }
    }
    editor_.apply(naming, tr("Rename %1").arg(labelAt(editor_.json(), at)));
    return {};
}

QString Commands::rename(const QString& pointer, const QString& id) {
    const Pointer at = toPointer(pointer);
    const Json& definition = value_at(editor_.json(), at);
    if (idFrom(id) == text_in(definition, "id")) {
        return {};
    }
    return renameWith(at, idFrom(id),
                      definition.contains("name") ? Edit() : remember_name(editor_.json(), at, to_words(idFrom(id))));
}

QString Commands::renameWith(const Pointer& pointer, const std::string& id, Edit more) {
    const auto review = reviewer_.current();
    const Json& json = editor_.json();
    if (const std::string refusal = refuse_id(json, *review, pointer, id); !refusal.empty()) {
        return qt(refusal);
    }
    std::ranges::move(dramaturg::rename(json, *review, {{pointer, id}}), std::back_inserter(more));
    return editor_.apply(editor_.isBrandNew(pointer) ? without_memory(json, pointer, more) : more,
                         tr("Rename %1").arg(labelAt(json, pointer)))
               ? QString()
               : tr("“%1” is already named where this is. See Problems.").arg(qt(id));
}

void Commands::copyAudience(const QString& id, const QString& verb) {
    editor_.settle();
    Json copy = find_audience(editor_.json(), id.toStdString());
    if (!copy.is_object()) {
        return;
    }
    copy["id"] = "my_" + id.toStdString();
    copy.erase("name");
    Edit edit = add_definition(editor_.json(), "/audiences", copy);
    if (!verb.isEmpty()) {
        edit.push_back({Operation::Kind::set, toPointer(verb) / "audience", edit[0].value["id"]});
    }
    editor_.apply(edit, tr("Copy an audience"));
    navigation_.goTo(edit[0].pointer / "id");
}

void Commands::addDoingNothing(const QString& options) {
    editor_.settle();
    const Pointer list = toPointer(options);
    editor_.apply({{Operation::Kind::insert, list / value_at(editor_.json(), list).size(), Json::object()}},
                  tr("Add the choice to do nothing"));
}

void Commands::addSocialKit() {
    editor_.settle();
    editor_.apply(add_social_kit(editor_.json()), tr("Add the social kit"));
    navigation_.goTo("/verbs");
}

void Commands::addRecipe(const std::string& id, const QString& name, const Pointer& blank) {
    editor_.settle();
    GrowingEdit made{editor_.json()};
    if (!blank.empty() && uses_of(*reviewer_.current(), blank).empty()) {
        made.then({{Operation::Kind::erase, blank}});
    }
    const std::size_t before = list_in(made.document, "verbs").size();
    made.then(add_recipe(made.document, id));
    const std::vector<Json>& verbs = list_in(made.document, "verbs");
    if (verbs.size() == before) {
        Q_EMIT prompt_.announced(tr("The world has all of “%1” already").arg(name));
        return;
    }
    QStringList added;
    std::ranges::transform(verbs | std::views::drop(before), std::back_inserter(added),
                           [](const Json& verb) { return qt(label_of(verb)); });
    editor_.apply(made.edit, tr("Add “%1”").arg(name));
    navigation_.goTo(Pointer("/verbs") / before);
    Q_EMIT prompt_.announced(tr("Added %1").arg(added.join(", ")));
}

std::vector<ChoiceMenu::Item> Commands::recipeItems(const QString& blank) {
    std::vector<ChoiceMenu::Item> items;
    for (const Recipe& recipe : recipes()) {
        items.push_back({{qt(recipe.name), qt(recipe.blurb), "magic"},
                         [this, &recipe, blank] { addRecipe(recipe.id, qt(recipe.name), toPointer(blank)); }});
    }
    return items;
}

void Commands::fix(const Diagnostic& problem) {
    const Diagnostic wanted = problem; // NOLINT(performance-unnecessary-copy-initialization): its review may go.
    const auto review = reviewer_.current();
    for (const Diagnostic* found : review->problems_in(wanted.pointer)) {
        if (const std::optional<Fix> mend =
                found->message == wanted.message ? fix_for(editor_.json(), *found) : std::nullopt) {
            editor_.apply(mend->edit, qt(mend->label));
            return;
        }
    }
}

std::vector<ChoiceMenu::Item> Commands::newItems() {
    std::vector<ChoiceMenu::Item> items;
    for (const DefinitionKind& kind : definition_kinds()) {
        items.push_back({{tr("New %1").arg(qt(kind.singular)), tr("add %1").arg(qt(kind.singular)), qt(kind.glyph)},
                         [this, key = kind.key] { addWith(Pointer() / key, Json::object()); }});
    }
    const auto addTravel = [&](const std::string& id, const QString& label, const char* text) {
        if (find_definition(editor_.json(), "verbs", id).empty()) {
            items.push_back({{label, {}, "signpost"}, [=, this] { addWith("/verbs", {{"id", id}, {"text", text}}); }});
        }
    };
    addTravel("depart_for", tr("Words and roles for departing"), "{subject} departs for {destination}.");
    addTravel("arrive_at", tr("Words and roles for arriving"), "{subject} arrives at {destination}.");
    return items;
}

void Commands::offerNew(QQuickItem* anchor) { menu_.offer(anchor, newItems()); }

void Commands::offerActions(QQuickItem* anchor, const QString& pointer) { menu_.offer(anchor, actionItems(pointer)); }

std::vector<ChoiceMenu::Item> Commands::actionItems(const QString& pointer) {
    return {
        {{tr("Duplicate"), {}, "files"}, [=, this] { duplicate(pointer); }},
        {{tr("Move earlier"), {}, "arrow-up"}, [=, this] { shift(pointer, -1); }},
        {{tr("Move later"), {}, "arrow-down"}, [=, this] { shift(pointer, 1); }},
        {{tr("Delete"), {}, "trash"}, [=, this] { remove(pointer); }},
    };
}
