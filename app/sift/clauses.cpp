#include "app/sift/clauses.h"

#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/syntax/names.h"
#include "core/world/file/definition.h"
#include "core/world/kinds/catalogue.h"

#include <QPointer>

using namespace dramaturg;

namespace {

std::function<void()> setting(Editor& editor, Navigation& navigation, const Pointer& pointer, const Json& value) {
    return [=, &editor, &navigation] {
        editor.apply({{Operation::Kind::set, pointer, value}}, Clauses::tr("Change a pattern"));
        navigation.goTo(pointer);
    };
}

/// The subject comes first, and then the object.
int prominence(std::string_view socket) { return socket == "subject" ? 0 : 1 + static_cast<int>(socket != "object"); }

} // namespace

std::vector<std::string> Clauses::given(const char* key) const {
    std::vector<std::string> all;
    if (value().is_object()) {
        std::ranges::transform(Definition(value(), *shape_at(at()), at()).mentions(key), std::back_inserter(all),
                               &Mention::text);
    }
    return all;
}

void Clauses::present() {
    QList<ClauseRow> rows;
    const auto addPicked = [&](const char* key, const QString& label) {
        const std::vector<std::string> all = value().contains(key) ? given(key) : std::vector<std::string>();
        for (std::size_t place = 0; place < all.size(); ++place) {
            const bool isAlternative = place > 0 && (key == std::string_view("verb") || key == std::string_view("tag"));
            rows << ClauseRow{isAlternative ? tr("or") : label,
                              {},
                              qt(to_words(all[place])),
                              all.size() > 1 ? at() / key / place : at() / key,
                              key};
        }
    };
    const auto addField = [&](const Pointer& key, const QString& label, const Pointer& inside = {}) {
        if (!value_at(value(), key).is_null()) {
            rows << ClauseRow{label, qt(at().then(key).then(inside)), {}, at().then(key), {}};
        }
    };
    addPicked("verb", tr("verb"));
    addPicked("tag", tr("tagged"));
    if (isStep()) {
        addPicked("pattern", tr("a match of"));
    }
    auto cast = entries_in(value_at(value(), "/cast"), "/cast");
    std::ranges::stable_sort(cast, {}, [](const auto& entry) { return prominence(entry.key.text); });
    for (const auto& [socket, name] : cast) {
        addField(socket.pointer, tr("%1 is").arg(qt(to_words(socket.text))));
    }
    addPicked("triggered_by", tr("triggered by"));
    addPicked("caused_by", tr("caused by"));
    addField("/where", tr("where"));
    addField("/within", tr("within (min)"));
    addField("/optional", tr("optional"));
    addField("/many", tr("at least"), "/min");
    addField("/many", tr("at most"), "/max");
    addField("/after", tr("after"));
    addField("/before", tr("before"));
    rows_.setRows(rows);
}

void Clauses::remove(int row) {
    editor().apply({{Operation::Kind::erase, rows_.at<ClauseRow>(row).pointer}}, tr("Change a pattern"));
}

std::set<std::string> Clauses::sockets() const {
    std::set<std::string> all;
    if (const auto inner = std::ranges::find(review().declared->patterns, text_in(value(), "pattern"), &Pattern::id);
        inner != review().declared->patterns.end()) {
        std::ranges::transform(inner->names, std::inserter(all, all.end()), &Pattern::Name::id);
        all.erase("");
        return all;
    }
    const std::vector<std::string> verbs = given("verb");
    for (const Verb& verb : sifted().verbs) {
        if (verbs.empty() || std::ranges::count(verbs, to_id(verb.id), to_id) > 0) {
            std::ranges::transform(verb.sockets, std::inserter(all, all.end()), &Socket::id);
        }
    }
    all.insert("stage");
    return all;
}

const World& Clauses::sifted() const {
    return playback_ != nullptr && playback_->isLog() ? *playback_->snapshot()->world : *review().declared;
}

std::vector<std::string> Clauses::choices(std::string_view key) const {
    std::vector<std::string> ids;
    const auto addFirst = [&](const std::vector<Json>& list, std::size_t count) {
        std::ranges::transform(list | std::views::take(count) | std::views::filter(std::not_fn(is_loose_step)),
                               std::back_inserter(ids),
                               [](const Json& definition) { return text_in(definition, "id"); });
    };
    if (key == "verb") {
        std::ranges::transform(sifted().verbs, std::back_inserter(ids), &Verb::id);
    } else if (key == "tag") {
        std::set<std::string> tags = playback_ != nullptr ? playback_->logTags() : std::set<std::string>();
        std::ranges::for_each(sifted().verbs,
                              [&](const Verb& verb) { tags.insert(verb.tags.begin(), verb.tags.end()); });
        ids.assign(tags.begin(), tags.end());
    } else if (key == "pattern") {
        addFirst(list_in(json(), "patterns"), at().outer(2).place());
    } else {
        const std::vector<Json>& steps = list_in(value_at(json(), at().outer(2)), "events");
        addFirst(steps, isStep() ? at().place() : steps.size());
    }
    return ids;
}

void Clauses::offer(QQuickItem* anchor) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const QString& hint, const std::string& key, const Json& wanted) {
        items.push_back({{label, hint, {}}, setting(editor(), navigation(), at() / key, wanted)});
    };
    const auto addEach = [&](const QString& label, const QString& hint, const char* key) {
        const std::vector<std::string> had =
            key == std::string_view("pattern") ? std::vector<std::string>() : given(key);
        for (const std::string& id : choices(key)) {
            if (std::vector<std::string> all = had; std::ranges::count(all, to_id(id), to_id) == 0) {
                all.push_back(id);
                add(label.arg(qt(to_words(id))), hint, key, all.size() == 1 ? Json(id) : Json(all));
            }
        }
    };
    const std::set<std::string> unsorted = sockets();
    std::vector<std::string> all(unsorted.begin(), unsorted.end());
    std::ranges::stable_sort(all, {}, prominence);
    const auto addSockets = [&](bool isProminent) {
        for (const std::string& socket : all) {
            if ((prominence(socket) < 2) == isProminent) {
                items.push_back({{tr("%1 is…").arg(qt(to_words(socket))), tr("one name is one person or thing"), {}},
                                 [self = QPointer(this), socket] { self ? self->offerName(socket) : void(); }});
            }
        }
    };
    addSockets(true);
    add(tr("where…"), tr("a condition"), "where", "true");
    if (isStep()) {
        add(tr("within…"), tr("minutes of the step before"), "within", 60);
        add(tr("optional"), tr("the pattern matches without it"), "optional", true);
        add(tr("many"), tr("every event that fits between its neighbours"), "many", {{"min", 2}});
    }
    addEach(tr("triggered by %1"), tr("directly"), "triggered_by");
    addEach(tr("caused by %1"), tr("through any chain"), "caused_by");
    addEach(tr("tagged %1"), {}, "tag");
    addSockets(false);
    if (isStep()) {
        addEach(tr("a match of %1"), {}, "pattern");
    }
    addEach(tr("verb %1"), {}, "verb");
    menu().offer(anchor, std::move(items));
}

void Clauses::offerInstead(QQuickItem* anchor, int row) {
    const auto clause = rows_.at<ClauseRow>(row);
    editor().settle();
    std::vector<ChoiceMenu::Item> items;
    for (const std::string& id : choices(clause.key)) {
        items.push_back({{qt(to_words(id)), {}, {}}, setting(editor(), navigation(), clause.pointer, id)});
    }
    menu().offer(anchor, std::move(items));
}

void Clauses::offerName(const std::string& socket) {
    const Pointer pointer = at() / "cast" / socket;
    std::vector<ChoiceMenu::Item> items;
    std::set<std::string> taken;
    if (const auto pattern = std::ranges::find(review().declared->patterns, at().outer(2), &Pattern::pointer);
        pattern != review().declared->patterns.end()) {
        for (const Pattern::Name& name :
             pattern->names | std::views::filter([](const auto& one) { return !one.id.empty(); })) {
            taken.insert(name.id);
            if (name.is_step && (prominence(socket) < 2 || name.id == text_in(value_at(json(), at()), "id"))) {
                continue;
            }
            items.push_back(
                {{qt(to_words(name.id)), name.is_step ? tr("that step’s event") : tr("the same as there"), {}},
                 setting(editor(), navigation(), pointer, name.id)});
        }
    }
    menu().offer(nullptr, std::move(items),
                 [=, &editor = editor(), &navigation = navigation()](const QString& typed) -> ChoiceMenu::Item {
                     const std::string id = typed.isEmpty() ? free_id(taken, "somebody") : to_id(typed.toStdString());
                     return {{tr("A new name: %1").arg(qt(id)), {}, "plus"}, setting(editor, navigation, pointer, id)};
                 });
}
