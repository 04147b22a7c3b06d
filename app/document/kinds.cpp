#include "app/document/kinds.h"

#include "app/theme/naming.h"
#include "core/editing/catalogue.h"
#include "core/syntax/names.h"
#include "core/world/file/step_label.h"

#include <nlohmann/json.hpp>

using namespace dramaturg;

std::span<const ListKind> listKinds() {
    static const auto kinds = std::to_array<ListKind>({
        {"actors", QObject::tr("Actors"), QObject::tr("actor"), "people",
         QObject::tr("The people of the story. Each takes a turn every minute, in the order of the outline.")},
        {"stages", QObject::tr("Stages"), QObject::tr("stage"), "geo-alt",
         QObject::tr("The places where things happen. Actors meet only on the same stage.")},
        {"props", QObject::tr("Props"), QObject::tr("prop"), "key",
         QObject::tr("Objects that lie on a stage or are carried.")},
        {"groups", QObject::tr("Groups"), QObject::tr("group"), "collection",
         QObject::tr("Sets of actors or things. A group can give its actors a lexicon for their idle minutes.")},
        {"verbs", QObject::tr("Verbs"), QObject::tr("verb"), "chat-quote",
         QObject::tr("What can happen: a sentence, what it needs and changes, and how people react.")},
        {"schemes", QObject::tr("Schemes"), QObject::tr("scheme"), "diagram-3",
         QObject::tr(
             "Plans of many steps, with branches, waits and loops. Whatever can plan a verb can start a scheme.")},
        {"backstory", QObject::tr("Backstory"), QObject::tr("past event"), "clock-history",
         QObject::tr("What happened, or is said to have happened, before minute 0, and who knows of it.")},
        {"roles", QObject::tr("Shared roles"), QObject::tr("shared role"), "person-fill",
         QObject::tr("Ways to react that are written once, and that any verb can add after its own.")},
        {"audiences", QObject::tr("Audiences"), QObject::tr("audience"), "eye",
         QObject::tr("Who must be there, or away, for a verb to happen, and who learns of it.")},
        {"lexicons", QObject::tr("Lexicons"), QObject::tr("lexicon"), "book",
         QObject::tr(
             "Weighted sets of verbs, from which a group’s idle actors draw, or with which the planner plans.")},
        {"vocabulary", QObject::tr("Vocabulary"), QObject::tr("word for commands"), "keyboard",
         QObject::tr("The words that a player can type, with their synonyms. A word that only a verb’s commands have "
                     "needs no entry.")},
        {"traits", QObject::tr("Traits"), QObject::tr("trait"), "sliders",
         QObject::tr("Values that each actor, prop or stage has, such as temper.")},
        {"relations", QObject::tr("Relations"), QObject::tr("relation"), "arrow-left-right",
         QObject::tr("Values between two, such as one actor’s trust in another.")},
        {"rules", QObject::tr("Rules"), QObject::tr("rule"), "braces",
         QObject::tr("Questions with names, written once and asked in any script.")},
        {"word_lists", QObject::tr("Word lists"), QObject::tr("word list"), "card-list",
         QObject::tr("Words of your own, such as insults, that can fill a socket or a trait.")},
        {"phases", QObject::tr("Phases"), QObject::tr("phase"), "sunrise",
         QObject::tr("The parts of a day, which repeat in the order of the outline.")},
        {"statuses", QObject::tr("Statuses"), QObject::tr("status"), "tag",
         QObject::tr("Conditions that effects give to somebody or something for a time, such as a fever or a siege.")},
        {"routes", QObject::tr("Routes"), QObject::tr("route"), "bezier2",
         QObject::tr("Ways for a verb to cross the map stage by stage, as a letter or a spell does. It can be turned "
                     "aside or stopped.")},
        {"patterns", QObject::tr("Patterns"), QObject::tr("pattern"), "funnel",
         QObject::tr("Shapes of story, which the Sift workspace looks for.")},
        {"goals", QObject::tr("Goals"), QObject::tr("goal"), "bullseye",
         QObject::tr("Conditions to plan towards, in the Storyboard workspace.")},
        {"storyboards", QObject::tr("Storyboards"), QObject::tr("storyboard"), "film",
         QObject::tr("Key moments in order. The planner fills in their cast, and the events between.")},
    });
    return kinds;
}

const ListKind& kindAt(const Pointer& pointer) {
    static const ListKind world{"", QObject::tr("The world"), QObject::tr("world"), "flag", {}};
    const Pointer list = pointer.outer(1);
    const auto found = std::ranges::find(listKinds(), list.last(), &ListKind::key);
    return found == listKinds().end() ? world : *found;
}

QString labelAt(const Json& document, const Pointer& pointer) {
    const Json& definition = value_at(document, pointer);
    if (const Shape* shape = shape_at(pointer); shape != nullptr && shape->noun == "scheme_step") {
        return qt(step_label(definition)).simplified();
    }
    const std::string label =
        label_of(definition) + to_words(definition.contains("id") ? "" : text_in(definition, "verb"));
    const QString unnamed = pointer.parent().ends_with("/beats") ? QObject::tr("beat %1") : QObject::tr("row %1");
    return label.empty() ? unnamed.arg(pointer.place() + 1) : qt(label).simplified();
}

QString placeAt(const Json& document, const Pointer& pointer) {
    QStringList parts;
    const std::vector<std::string> keys = pointer.keys();
    for (std::size_t depth = 1; depth <= keys.size(); ++depth) {
        const Pointer at = pointer.outer(depth);
        const bool isListed = value_at(document, at.parent()).is_array();
        if (isListed && value_at(document, at).is_object()) {
            parts.last() = labelAt(document, at);
        } else if (!isListed) {
            parts << qt(capitalised(to_words(keys[depth - 1])));
        } else if (value_at(document, at.parent()).size() > 1) {
            parts << labelAt(document, at);
        }
    }
    return parts.isEmpty() ? kindAt("").plural : parts.join(" › ");
}

Badge badgeAt(const Json& document, const Pointer& pointer) {
    const auto place = pointer.parent() == "/actors" ? as_index(pointer.last()) : std::nullopt;
    const Json& actor = value_at(document, pointer);
    return place ? makeBadge(label_of(actor), static_cast<unsigned>(colour_of(actor, *place))) : Badge();
}
