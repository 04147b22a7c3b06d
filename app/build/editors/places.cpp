#include "app/build/editors/places.h"

#include "app/document/labels.h"
#include "app/forms/fieldPresenter.h"
#include "app/theme/naming.h"
#include "core/editing/renaming.h"
#include "core/editing/values.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/kinds/kind.h"

using namespace dramaturg;

namespace {

constexpr int mostPlaces = 200;

} // namespace

void Places::present() {
    switch (which_) {
    case Usages: rows_.setRows(usages()); break;
    case Traits: rows_.setRows(traits()); break;
    case Relations: showValues(relations(true)); break;
    case Fillings: rows_.setRows(fillings()); break;
    case Beliefs: showValues(beliefs(true)); break;
    default: rows_.setRows(neighbours()); break;
    }
}

/// Only the first few of those that were there when the page opened, and all that have been added since.
void Places::showValues(const QList<PlaceRow>& rows) {
    constexpr qsizetype mostValues = 16;
    if (std::exchange(foldedAt_, at()) != at()) {
        folded_.clear();
        std::ranges::for_each(rows.mid(mostValues), [this](const PlaceRow& row) { folded_ << row.pointer; });
    }
    QList<PlaceRow> shown;
    QSet<QString> stillFolded;
    for (const PlaceRow& row : rows) {
        folded_.contains(row.pointer) ? void(stillFolded << row.pointer) : void(shown << row);
    }
    folded_ = stillFolded;
    more_ = static_cast<int>(rows.size() - shown.size());
    rows_.setRows(shown);
}

void Places::showMore() {
    constexpr qsizetype atOnce = 48;
    const qsizetype kept = std::max<qsizetype>(folded_.size() - atOnce, 0);
    for (const PlaceRow& row : which_ == Beliefs ? beliefs(true) : relations(true)) {
        if (folded_.size() > kept) {
            folded_.remove(row.pointer);
        }
    }
    present();
    Q_EMIT changed();
}

QList<PlaceRow> Places::usages() const {
    const QStringList ways{tr("names it"), tr("reads it"), tr("changes it"), tr("queues it")};
    const bool isFact = at().is_within("/traits") || at().is_within("/relations") || at().is_within("/rules");
    QList<PlaceRow> rows;
    for (const Use& use : at().outer(1) == at() ? std::vector<Use>() : uses_of(review(), at())) {
        const bool isOption = use.pointer.ends_with("/verb") && use.pointer.is_within("/verbs");
        const QString& way = ways[use.way == Use::Way::reads && !isFact ? 0 : static_cast<int>(use.way)];
        const Pointer place =
            isOption ? use.pointer.outer(4) : use.pointer.outer(use.written == Use::Written::key ? 2 : 5);
        const PlaceRow row{qt(use.pointer), placeAt(*review().document, place), isOption ? tr("an option") : way,
                           qt(kind_at(use.pointer).glyph)};
        if (rows.isEmpty() || rows.last().label != row.label || rows.last().note != row.note) {
            rows << row;
        }
        if (rows.size() == mostPlaces) {
            break;
        }
    }
    return rows;
}

QList<PlaceRow> Places::neighbours() const {
    const std::vector<ReactionMap::Node>& verbs = review().reactions.verbs;
    QList<PlaceRow> rows;
    const auto add = [&](std::size_t verb) {
        if (const Pointer& pointer = verbs[verb].pointer; rows.size() < mostPlaces) {
            rows << PlaceRow{qt(pointer), labelAt(*review().document, pointer)};
        }
    };
    if (which_ == DeadEnds) {
        std::ranges::for_each(std::views::iota(std::size_t{0}, verbs.size()) |
                                  std::views::filter([&](std::size_t verb) { return verbs[verb].is_dead_end(); }),
                              add);
    } else if (const auto own = static_cast<std::size_t>(std::ranges::find(verbs, at(), &ReactionMap::Node::pointer) -
                                                         verbs.begin());
               own < verbs.size()) {
        for (const std::string& start : which_ == ComesFrom ? verbs[own].starts : std::vector<std::string>()) {
            rows << PlaceRow{{}, qt(start)};
        }
        std::ranges::for_each(which_ == ComesFrom ? verbs[own].comes_from : verbs[own].leads_to, add);
    }
    return rows;
}

bool Places::belongsHere(const Json& definition, std::string_view key) const {
    const std::string kind = text_in(definition, key);
    return kind == "thing" || at().is_inside(Pointer() / ((kind.empty() ? "actor" : kind) + "s"));
}

QList<PlaceRow> Places::traits() const {
    QList<PlaceRow> rows;
    for (const Listed& trait : list_definitions(json(), "trait")) {
        const Json& definition = value_at(json(), trait.pointer);
        if (at().empty() ? text_in(definition, "of") == "world" : belongsHere(definition, "of")) {
            rows << PlaceRow{qt(at().empty() ? trait.pointer / "default" : at() / "traits" / trait.id), qt(trait.label),
                             qt(trait.pointer)};
        }
    }
    return rows;
}

QList<PlaceRow> Places::relations(bool given) const {
    const std::string own = text_in(value(), "id");
    QList<PlaceRow> rows;
    for (const Listed& relation : list_definitions(json(), "relation")) {
        const Json& definition = value_at(json(), relation.pointer);
        const bool isMutual = value_at(definition, "/mutual") == true;
        if (!belongsHere(definition, "from") && (!isMutual || !belongsHere(definition, "to"))) {
            continue;
        }
        const std::string kind = text_in(definition, belongsHere(definition, "from") ? "to" : "from");
        const Pointer path = Pointer("/relations") / relation.id;
        const Json& values = value_at(value(), path);
        const QString joint =
            text_in(definition, "type") == "flag" ? " " : QString(isMutual ? tr(" with ") : tr(" for "));
        for (const Listed& other : list_definitions(json(), kind.empty() ? "actor" : kind)) {
            const bool isGiven =
                values.contains(other.id) || (isMutual && value_at(json(), other.pointer.then(path)).contains(own));
            if (isGiven == given && (given || other.id != own) && !other.pointer.empty()) {
                rows << PlaceRow{qt(at().then(path) / other.id), qt(relation.label) + joint + qt(other.label),
                                 qt(other.pointer)};
            }
        }
    }
    return rows;
}

QList<PlaceRow> Places::fillings() const {
    const std::string id = text_in(value(), "verb");
    const auto verb = std::ranges::find(review().declared->verbs, id, &Verb::id);
    QList<PlaceRow> rows;
    if (verb != review().declared->verbs.end() && !id.empty()) {
        for (const Socket& socket : verb->sockets | std::views::drop(at().parent().ends_with("/options") ? 1 : 0)) {
            const Pointer pointer = at() / "with" / socket.id;
            rows << PlaceRow{qt(pointer), qt(socket.label()),
                             value_at(json(), pointer).is_object() ? tr("searched for") : QString()};
        }
    }
    return rows;
}

void Places::addTrait() { commands().addWith("/traits", {{"of", at().empty() ? "world" : shape_at(at())->noun}}); }

QList<PlaceRow> Places::beliefs(bool given) const {
    QList<PlaceRow> rows;
    for (const Listed& trait : list_definitions(json(), "trait")) {
        const std::string kind = text_in(value_at(json(), trait.pointer), "of");
        const Pointer values = at() / "beliefs" / trait.id;
        for (const Listed& other : list_definitions(json(), kind.empty() ? "actor" : kind)) {
            if (value_at(json(), values).contains(other.id) == given && !other.pointer.empty()) {
                rows << PlaceRow{qt(values / other.id), tr("%1’s %2").arg(qt(other.label), qt(trait.label)),
                                 qt(other.pointer)};
            }
        }
    }
    return rows;
}

std::vector<ChoiceMenu::Item> Places::valueItems(const QList<PlaceRow>& rows, const QString& step) const {
    std::vector<ChoiceMenu::Item> items;
    for (const PlaceRow& row : rows) {
        items.push_back({{row.label, {}, {}},
                         [&editor = editor(), &menu = menu(), &navigation = navigation(), pointer = row.pointer, step] {
                             const Blank blank = blank_at(editor.json(), toPointer(pointer));
                             if (blank.control == Blank::Control::choice) {
                                 offerChoices(editor, menu, nullptr, toPointer(pointer));
                                 return;
                             }
                             const Json start = blank.control == Blank::Control::flag ? Json(true) : blank.fallback;
                             editor.apply(
                                 write_at(editor.json(), toPointer(pointer), blank, start.is_null() ? Json("") : start),
                                 step);
                             navigation.go(pointer);
                         }});
    }
    return items;
}

void Places::offerBelief(QQuickItem* anchor) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items = valueItems(beliefs(false), tr("Add a belief"));
    items.push_back({{tr("New trait"), {}, "plus"}, [&commands = commands()] { commands.add("/traits"); }});
    menu().offer(anchor, std::move(items));
}

void Places::offerRelation(QQuickItem* anchor) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items = valueItems(relations(false), tr("Add a relation’s value"));
    items.push_back(
        {{tr("New kind of relation"), {}, "plus"}, [&commands = commands()] { commands.add("/relations"); }});
    menu().offer(anchor, std::move(items));
}
