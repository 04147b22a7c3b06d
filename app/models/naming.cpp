#include "app/models/naming.h"

#include "app/look/theme.h"
#include "core/syntax/names.h"

using namespace dramaturg;

QColor colourOf(const World& world, ThingId actor) {
    return actor == fate ? Theme::fateColour() : Theme::actorColour(world.things[actor].listed);
}

Badge badgeOf(const World& world, ThingId thing) {
    if (!world.is_actor(thing)) {
        return {};
    }
    const Thing& actor = world.things[thing];
    const std::string name = actor.label();
    // In "the harbourmaster" the initial that tells people apart is the second word's.
    const std::string_view distinctive =
        std::string_view(name).substr(name.starts_with("the ") || name.starts_with("The ") ? 4 : 0);
    return {qt(actor.name), qt(capitalised(first_character(distinctive))), colourOf(world, thing), thing == fate};
}

QString titleOf(const World& world, ThingId thing) { return qt(capitalised(world.things[thing].label())); }
