#include "app/theme/naming.h"

#include "app/theme/portraits.h"
#include "app/theme/theme.h"
#include "core/syntax/names.h"
#include <set>

using namespace dramaturg;

QColor colourOf(const World& world, ThingId actor) {
    return actor == fate ? Theme::fateColour() : Theme::actorColour(world.things[actor].colour);
}

QColor colourOf(const World& world, WordId status) {
    std::set<std::string_view> slots;
    for (const WordId other : world.word_lists[world.statuses].words) {
        if (world.words[other].slot == world.words[status].slot) {
            break;
        }
        slots.insert(world.words[other].slot);
    }
    return Theme::actorColour(static_cast<unsigned>(slots.size()));
}

Badge makeBadge(std::string_view name, unsigned colour) {
    // In "the harbourmaster" the initial that tells people apart is the second word's.
    const std::string_view distinctive = name.substr(name.starts_with("the ") || name.starts_with("The ") ? 4 : 0);
    return {qt(name), qt(capitalised(first_character(distinctive))), Theme::actorColour(colour)};
}

QImage portraitOf(const World& world, ThingId thing) {
    return thing && world.things[thing].portrait ? imageOf(*world.things[thing].portrait) : QImage();
}

Badge badgeOf(const World& world, ThingId thing) {
    if (!world.is_actor(thing)) {
        return {};
    }
    const Thing& actor = world.things[thing];
    return {qt(actor.name), makeBadge(actor.label(), 0).initial, colourOf(world, thing), thing == fate,
            portraitOf(world, thing)};
}

QString titleOf(const World& world, ThingId thing) { return qt(capitalised(world.things[thing].label())); }
