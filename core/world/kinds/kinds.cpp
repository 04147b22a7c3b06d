#include "core/world/kinds/actors.h"
#include "core/world/kinds/aims.h"
#include "core/world/kinds/audiences.h"
#include "core/world/kinds/backstory.h"
#include "core/world/kinds/goals.h"
#include "core/world/kinds/groups.h"
#include "core/world/kinds/lexicons.h"
#include "core/world/kinds/patterns.h"
#include "core/world/kinds/phases.h"
#include "core/world/kinds/phrases.h"
#include "core/world/kinds/props.h"
#include "core/world/kinds/publication.h"
#include "core/world/kinds/relations.h"
#include "core/world/kinds/roles.h"
#include "core/world/kinds/routes.h"
#include "core/world/kinds/rules.h"
#include "core/world/kinds/schemes.h"
#include "core/world/kinds/stages.h"
#include "core/world/kinds/statuses.h"
#include "core/world/kinds/storyboards.h"
#include "core/world/kinds/traits.h"
#include "core/world/kinds/translations.h"
#include "core/world/kinds/verbs.h"
#include "core/world/kinds/vocabulary.h"
#include "core/world/kinds/word_lists.h"
#include "core/world/stock_phrases.h"

namespace dramaturg {

namespace kinds {
namespace {

/// In the order of the file.
constexpr std::array every_kind{
    traits_kind,      relations_kind, rules_kind,    phrases_kind,    word_lists_kind, stages_kind,
    actors_kind,      props_kind,     groups_kind,   audiences_kind,  roles_kind,      verbs_kind,
    schemes_kind,     backstory_kind, lexicons_kind, vocabulary_kind, patterns_kind,   goals_kind,
    storyboards_kind, aims_kind,      phases_kind,   statuses_kind,   routes_kind,     translations_kind,
};

constexpr auto parser_fields = std::to_array<Field>({
    {"adventure", flag, "false",
     "Whether the player only types, reads only what is said, and spends a turn on any known verb."},
    {"shorthand", flag, "false",
     "Whether an adventure takes “it”, “all”, “again” and several commands, as other worlds do."},
    {"word_length", amount, "0", "How many letters of each word count; all with 0."},
    {"view", script, "", "A text that describes the player's surroundings."},
});
constexpr Shape command_parser{"parser", parser_fields};

constexpr auto formats = std::to_array<std::string_view>({"dramaturg-world"});
constexpr auto own_fields = std::to_array<Field>({
    {"$schema", text, "", "The JSON Schema, for a text editor."},
    {"format", choice, required, "Marks the file as a world.", nullptr, formats},
    {"version", amount, required, "The version of the file format."},
    {"identity", text, "", "Tells it from every other world, whatever its title or its file is called."},
    {"title", text, "", "The world's title."},
    {"notes", text, "", "The author's own notes."},
    {"language", text, "\"en\"", "The code of the language that it is written in, such as “en-GB” or “fr”."},
    naming("translation",
           {"told_in", reference, "", "The translation in which it is told, unless another is asked for."}),
    {"spellings", texts, "[]", "Words that the spelling checker is to accept."},
    naming("actor", {"protagonist", reference, "", "The actor whose story it is."}),
    {"player_walks", flag, "true", "Whether the player may set out for another stage at will."},
    {"opening", script, "", "Statements run before minute 0."},
    {"idle", amount, "0", "The weight of doing nothing among an actor's urges."},
    {"memory_half_life", time, "0", "The minutes in which a memory's salience halves. With 0 nobody forgets."},
    {"moves", objects, "[]", "Verbs that Fate performs when the director wants them.", &directors_move},
    {"parser", object, "", "How typed commands are read.", &command_parser},
    {"stock_phrases", object, "", "Other words for the narrator's and the player's own.", &stock_phrases_shape},
    {"publication", object, "", "How it is published as a web page.", &publication},
});

constexpr auto world_fields = [] {
    std::array<Field, own_fields.size() + every_kind.size()> all{};
    std::ranges::transform(every_kind, std::ranges::copy(own_fields, all.begin()).out, [](const DefinitionKind& kind) {
        return Field{kind.key, objects, "[]", kind.help, kind.shape};
    });
    return all;
}();
constexpr Shape whole_file{"world", world_fields};
constexpr DefinitionKind world_kind{.key = "",
                                    .shape = &whole_file,
                                    .help = "",
                                    .plural = "The world",
                                    .singular = "world",
                                    .purpose = "",
                                    .glyph = "flag",
                                    .topic = "build.md",
                                    .editor = "WorldEditor"};

} // namespace
} // namespace kinds

const Shape& world_shape() { return kinds::whole_file; }

std::span<const DefinitionKind> definition_kinds() {
    static const auto ranked = [] {
        auto all = kinds::every_kind;
        std::ranges::stable_sort(all, {}, &DefinitionKind::outline_rank);
        return all;
    }();
    return ranked;
}

const DefinitionKind& kind_at(const Pointer& pointer) {
    const std::span<const DefinitionKind> all = definition_kinds();
    const auto found = std::ranges::find(all, pointer.outer(1).last(), &DefinitionKind::key);
    return found == all.end() ? kinds::world_kind : *found;
}

} // namespace dramaturg
