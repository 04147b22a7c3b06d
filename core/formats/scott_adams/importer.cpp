#include "core/formats/scott_adams/importer.h"

#include "core/formats/scott_adams/game_import.h"

namespace dramaturg {

namespace {

ImportResult import_dat(const ImportInput& input) {
    const Read<scott::Game> game = scott::read_game(input.text);
    if (!game) {
        return tl::unexpected(ImportRefusal{game.error()});
    }
    return Imported{scott::import_game(*game, input.title)};
}

} // namespace

Importer scott_adams_importer() {
    return {.name = "Scott Adams",
            .noun = "game",
            .description = "a Scott Adams game",
            .endings = {".dat", ".sao"},
            .import = import_dat,
            .workspace = "run",
            .is_decoded = true,
            .is_last_resort = true,
            .is_worth_keeping = [](std::string_view text) { return scott::read_game(text).has_value(); }};
}

} // namespace dramaturg
