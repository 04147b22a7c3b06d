#include "app/forms/sketching.h"

#include "app/theme/naming.h"
#include "core/syntax/names.h"

using namespace dramaturg;

QList<SocketRow> socketRows(const Json& document, const Json& sketch) {
    QList<SocketRow> rows;
    for (const SketchSocket& socket : sockets_of(document, sketch)) {
        rows << SocketRow{qt(to_words(socket.id)), qt(socket.word), !socket.type.empty()};
    }
    return rows;
}

std::vector<Listed> sketchableVerbs(const Json& document, const std::string& lexicon, bool only) {
    std::vector<Listed> verbs = list_definitions(document, "verb");
    std::erase_if(verbs, [](const Listed& verb) { return verb.id == "arrive_at"; });
    if (const Pointer pointer = find_definition(document, "lexicons", lexicon); !pointer.empty()) {
        const Json& weights = value_at(document, pointer / "verbs");
        const auto others =
            std::ranges::stable_partition(verbs, [&](const Listed& verb) { return weights.contains(verb.id); });
        verbs.erase(only ? others.begin() : verbs.end(), verbs.end());
    }
    return verbs;
}

std::vector<ChoiceMenu::Item> verbItems(const Json& document, std::span<const Listed> verbs, const Json& sketch,
                                        const Resketch& then) {
    std::vector<ChoiceMenu::Item> items;
    for (const Listed& verb : verbs) {
        items.push_back({{qt(verb.label), {}, {}}, [=, &document] { then(recast(document, sketch, verb.id)); }});
    }
    return items;
}

std::vector<ChoiceMenu::Item> wordItems(const Json& document, const Json& sketch, int place, const Resketch& then) {
    const SketchSocket socket = sockets_of(document, sketch).at(place);
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const std::string& id) {
        items.push_back({{label, {}, {}}, [=] { then(with_word(sketch, socket.id, id)); }});
    };
    add(QObject::tr("Leave it open"), "");
    for (const Listed& word : list_values(document, socket.type)) {
        add(qt(word.label), word.id);
    }
    return items;
}
