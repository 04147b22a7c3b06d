#include "core/world/compile/bytecode_pass.h"

#include "core/world/compile/bytecode_writer.h"

namespace dramaturg {
namespace {

void add_to_parts(Node& node, BytecodeWriter& writer) {
    if (node.bytecode != 0) {
        return;
    }
    for (Node& part : node.operands) {
        part.bytecode = part.operands.empty() ? 0 : writer.write_part(part, node.op == Op::prose);
        add_to_parts(part, writer);
    }
}

} // namespace

void add_bytecode(World& world) {
    BytecodeWriter writer(world, world.bytecode);
    for (const ScriptId id : world.scripts.ids()) {
        writer.write_whole(world.scripts[id]);
        add_to_parts(world.scripts[id].root, writer);
    }
}

} // namespace dramaturg
