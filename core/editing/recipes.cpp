#include "core/editing/recipes.h"

#include "core/editing/changes.h"
#include "core/editing/growing_edit.h"
#include "core/editing/lexicon_file.h"
#include "core/world/kinds/catalogue.h"

namespace dramaturg {
namespace {

const Json& recipe_book() {
    static const Json book = Json::parse(
#include "recipes.inc"
    );
    return book;
}

/// Giving and stealing need something that somebody owns.
void supply_props(GrowingEdit& made) {
    const std::vector<Json> actors = list_in(made.document, "actors");
    const auto is_owned = [](const Json& prop) { return !text_in(prop, "owner").empty(); };
    if (actors.empty() || std::ranges::any_of(list_in(made.document, "props"), is_owned)) {
        return;
    }
    for (std::size_t place = 0; Json prop : list_in(recipe_book(), "props")) {
        prop.update({{"owner", text_in(actors[place++ % actors.size()], "id")}, {"carried", true}});
        made.then(add_definition(made.document, "/props", prop));
    }
}

void add_lexicons_of_book(GrowingEdit& made, std::vector<Pointer> lexicons) {
    static const Survey surveyed = survey(recipe_book());
    Json extract = extract_lexicons(recipe_book(), surveyed, std::move(lexicons));
    extract.erase("lexicons");
    made.then(import_definitions(made.document, extract, find_clashes(made.document, extract)));
    if (mentions_words(extract["verbs"], "props")) {
        supply_props(made);
    }
}

} // namespace

const std::vector<Recipe>& recipes() {
    static const std::vector<Recipe> all = [] {
        std::vector<Recipe> listed;
        for (const Json& lexicon : list_in(recipe_book(), "lexicons")) {
            listed.push_back({text_in(lexicon, "id"), text_in(lexicon, "name"), text_in(lexicon, "notes")});
        }
        return listed;
    }();
    return all;
}

Edit add_recipe(const Json& document, const std::string& id) {
    GrowingEdit made{document};
    add_lexicons_of_book(made, {find_definition(recipe_book(), "lexicons", id)});
    return std::move(made.edit);
}

Edit add_social_kit(const Json& document) {
    GrowingEdit made{document};
    const bool needs_people = list_in(document, "actors").empty();
    if (list_in(document, "stages").empty()) {
        made.then(add_definition(made.document, "/stages", list_in(recipe_book(), "stages")[0]));
    }
    for (Json actor : needs_people ? list_in(recipe_book(), "actors") : std::vector<Json>()) {
        actor.erase("stage");
        made.then(add_definition(made.document, "/actors", actor));
    }
    std::vector<Pointer> lexicons;
    std::ranges::transform(list_definitions(recipe_book(), "lexicon"), std::back_inserter(lexicons), &Listed::pointer);
    add_lexicons_of_book(made, std::move(lexicons));
    // With so many urges and nothing against them, nobody would be free to answer.
    if (!made.document.contains("idle")) {
        made.then({{Operation::Kind::set, "/idle", recipe_book()["idle"]}});
    }
    if (!made.document.contains("protagonist")) {
        made.then({{Operation::Kind::set, "/protagonist", text_in(list_in(made.document, "actors")[0], "id")}});
    }
    return std::move(made.edit);
}

} // namespace dramaturg
