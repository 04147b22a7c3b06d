#include "core/world/compile/shortcuts.h"

#include "core/world/compile/shortcut_writer.h"

namespace dramaturg {
namespace {

void add_to_parts(Node& node, ShortcutWriter& writer) {
    if (node.shortcut != 0) {
        return;
    }
    for (Node& part : node.operands) {
        part.shortcut = part.operands.empty() ? 0 : writer.write_part(part);
        add_to_parts(part, writer);
    }
}

} // namespace

void add_shortcuts(World& world) {
    ShortcutWriter writer(world, world.shortcuts);
    for (const ScriptId id : world.scripts.ids()) {
        writer.write_whole(world.scripts[id]);
        add_to_parts(world.scripts[id].root, writer);
    }
}

} // namespace dramaturg
