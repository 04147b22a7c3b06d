#include "app/sifting/clauses.h"

#include "app/models/naming.h"
#include "core/editing/catalogue.h"
#include "core/syntax/names.h"
#include "core/world/file/definition.h"

#include <QPointer>

using namespace dramaturg;

namespace {

std::function<void()> setting(Workshop& workshop, const std::string& pointer, const Json& value) {
    return [=, &workshop] {
        workshop.apply({{Operation::Kind::set, pointer, value}}, Clauses::tr("Change a pattern"));
        workshop.trail()->go(qt(pointer));
    };
}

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
                              all.size() > 1 ? pointer_to(at() + "/" + key, place) : at() + "/" + key};
        }
    };
    const auto addField = [&](const std::string& key, const QString& label, const std::string& inside = "") {
        if (!value_at(value(), key).is_null()) {
            rows << ClauseRow{label, qt(at() + key + inside), {}, at() + key};
        }
    };
    const bool isStep = at().find("/events/") != std::string::npos;
    addPicked("verb", tr("verb"));
    addPicked("tag", tr("tagged"));
    if (isStep) {
        addPicked("pattern", tr("a match of"));
    }
    for (const auto& [socket, name] : entries_in(value_at(value(), "/cast"), "/cast")) {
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
    workshop().apply({{Operation::Kind::erase, rows_.at<ClauseRow>(row).pointer}}, tr("Change a pattern"));
}

std::set<std::string> Clauses::sockets(const World& world) const {
    std::set<std::string> all;
    if (const auto inner = std::ranges::find(review().declared->patterns, text_in(value(), "pattern"), &Pattern::id);
        inner != review().declared->patterns.end()) {
        std::ranges::transform(inner->names, std::inserter(all, all.end()), &Pattern::Name::id);
        all.erase("");
        return all;
    }
    const std::vector<std::string> verbs = given("verb");
    for (const Verb& verb : world.verbs) {
        if (verbs.empty() || std::ranges::count(verbs, verb.id) > 0) {
            std::ranges::transform(verb.sockets, std::inserter(all, all.end()), &Socket::id);
        }
    }
    all.insert("stage");
    return all;
}

void Clauses::offer(QQuickItem* anchor) {
    workshop().settle();
    const World& world = playback_ != nullptr && playback_->isLog() ? *playback_->moment()->world : *review().declared;
    const bool isStep = at().find("/events/") != std::string::npos;
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const QString& hint, const std::string& key, const Json& wanted) {
        items.push_back({{label, hint, {}}, setting(workshop(), at() + "/" + key, wanted)});
    };
    const auto addOneMore = [&](const QString& label, const QString& hint, const char* key, const std::string& id) {
        if (std::vector<std::string> all = given(key); std::ranges::count(all, id) == 0) {
            all.push_back(id);
            add(label.arg(qt(to_words(id))), hint, key, all.size() == 1 ? Json(id) : Json(all));
        }
    };
    for (const std::string& socket : sockets(world)) {
        items.push_back({{tr("%1 is…").arg(qt(to_words(socket))), tr("one name is one person or thing"), {}},
                         [self = QPointer(this), socket] { self ? self->offerName(socket) : void(); }});
    }
    std::ranges::stable_partition(items, [](const auto& item) {
        return item.row.label == tr("subject is…") || item.row.label == tr("object is…");
    });
    std::set<std::string> tags = playback_ != nullptr ? playback_->logTags() : std::set<std::string>();
    std::ranges::for_each(world.verbs, [&](const Verb& verb) { tags.insert(verb.tags.begin(), verb.tags.end()); });
    std::ranges::for_each(tags, [&](const std::string& tag) { addOneMore(tr("tagged %1"), {}, "tag", tag); });
    const std::size_t own = isStep ? as_index(keys_of(at()).back()).value_or(0) : never;
    for (const Json& step : list_in(value_at(json(), outer_part(at(), 2)), "events") | std::views::take(own)) {
        addOneMore(tr("triggered by %1"), tr("directly"), "triggered_by", text_in(step, "id"));
        addOneMore(tr("caused by %1"), tr("through any chain"), "caused_by", text_in(step, "id"));
    }
    add(tr("where…"), tr("a condition"), "where", "true");
    if (isStep) {
        add(tr("within…"), tr("minutes of the step before"), "within", 60);
        add(tr("optional"), tr("the pattern matches without it"), "optional", true);
        add(tr("many"), tr("every event that fits between its neighbours"), "many", {{"min", 2}});
        for (const Json& pattern :
             list_in(json(), "patterns") | std::views::take(as_index(keys_of(at())[1]).value_or(0))) {
            add(tr("a match of %1").arg(qt(label_of(pattern))), {}, "pattern", text_in(pattern, "id"));
        }
    }
    std::ranges::for_each(world.verbs, [&](const Verb& verb) { addOneMore(tr("verb %1"), {}, "verb", verb.id); });
    workshop().menu()->offer(anchor, std::move(items));
}

void Clauses::offerName(const std::string& socket) {
    const std::string pointer = pointer_to(at() + "/cast", socket);
    std::vector<ChoiceMenu::Item> items;
    std::set<std::string> taken;
    if (const auto pattern = std::ranges::find(review().declared->patterns, outer_part(at(), 2), &Pattern::pointer);
        pattern != review().declared->patterns.end()) {
        for (const Pattern::Name& name :
             pattern->names | std::views::filter([](const auto& one) { return !one.id.empty(); })) {
            taken.insert(name.id);
            items.push_back(
                {{qt(to_words(name.id)), name.is_step ? tr("that step’s event") : tr("the same as there"), {}},
                 setting(workshop(), pointer, name.id)});
        }
    }
    workshop().menu()->offer(
        nullptr, std::move(items), [=, &shop = workshop()](const QString& typed) -> ChoiceMenu::Item {
            const std::string id = typed.isEmpty() ? free_id(taken, "somebody") : to_id(typed.toStdString());
            return {{tr("A new name: %1").arg(qt(id)), {}, "plus"}, setting(shop, pointer, id)};
        });
}
