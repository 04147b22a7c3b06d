#include "core/editing/wording_list.h"

namespace dramaturg {
namespace {

std::vector<Json> wordings_at(const Json& document, const Pointer& list) {
    const Json& given = value_at(document, list);
    return given.is_array() && !given.empty() ? given.get<std::vector<Json>>()
                                              : std::vector(1, given.is_string() ? given : Json(""));
}

Json as_object(const Json& wording) { return wording.is_object() ? wording : Json{{"text", wording}}; }

std::vector<const Wordings*> wordings_of(const World& world, const Pointer& definition) {
    std::vector<const Wordings*> all;
    if (const auto verb = std::ranges::find(world.verbs, definition, &Verb::pointer); verb != world.verbs.end()) {
        all = {&verb->text, &verb->retold};
        std::ranges::transform(verb->dialogue, std::back_inserter(all), [](const Speech& one) { return &one.text; });
    } else if (const auto phrase = std::ranges::find(world.phrases, definition, &NamedPhrase::pointer);
               phrase != world.phrases.end()) {
        all = {&phrase->text};
    }
    return all;
}

} // namespace

std::vector<Pointer> list_wording_texts(const Json& document, const Pointer& list) {
    const std::vector<Json>& all = list_in(value_at(document, list.parent()), list.last());
    std::vector<Pointer> texts(all.empty() ? 1 : 0, list);
    for (std::size_t place = 0; place < all.size(); ++place) {
        texts.push_back(all[place].is_object() ? list / place / "text" : list / place);
    }
    return texts;
}

Edit add_wording(const Json& document, const Pointer& list, const std::string& id) {
    std::vector<Json> all = wordings_at(document, list);
    all.push_back({{"id", id}, {"text", text_in(as_object(all[0]), "text")}});
    return {{Operation::Kind::set, list, all}};
}

Edit remove_wording(const Json& document, const Pointer& list, std::size_t place) {
    std::vector<Json> all = wordings_at(document, list);
    if (place >= all.size() || all.size() == 1) {
        return {};
    }
    for (std::size_t later = place + 1; later < all.size(); ++later) {
        if (text_in(all[later], "id").empty()) {
            all[later] = as_object(all[later]);
            all[later]["id"] = std::to_string(later + 1);
        }
    }
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(place));
    return {{Operation::Kind::set, list, all.size() == 1 && all[0].is_string() ? all[0] : Json(all)}};
}

Edit open_wording(const Json& document, const Pointer& list, std::size_t place) {
    std::vector<Json> all = wordings_at(document, list);
    if (place >= all.size() || all[place].is_object()) {
        return {};
    }
    all[place] = as_object(all[place]);
    return {{Operation::Kind::set, list, all}};
}

std::string line_id_at(const World& world, const Pointer& text) {
    for (const Wordings* wordings : wordings_of(world, text.outer(2))) {
        for (const Wording& wording : wordings->all) {
            if (wording.text && world.scripts[wording.text].source.pointer == text) {
                return wording.id;
            }
        }
    }
    return "";
}

} // namespace dramaturg
