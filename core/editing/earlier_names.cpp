#include "core/editing/earlier_names.h"

#include "core/editing/renaming.h"
#include "core/world/file/definition.h"

namespace dramaturg {
namespace {

struct Reversal {
    /// By pointer.
    std::map<Pointer, std::string> ids;
    Edit names;

    void compare(const Json& earlier, const Json& now, const Shape& shape, const Pointer& pointer) {
        for (const Field& field : shape.fields) {
            if (field.holds == Holds::objects && field.shape->find("id") != nullptr) {
                compare_list(list_in(earlier, field.key), list_in(now, field.key), *field.shape, pointer / field.key);
            }
        }
    }

    void compare_list(const std::vector<Json>& earlier, const std::vector<Json>& now, const Shape& shape,
                      const Pointer& list) {
        std::map<std::string, const Json*> by_first_id;
        std::ranges::for_each(earlier, [&](const Json& old) { by_first_id[first_id_of(old)] = &old; });
        for (std::size_t place = 0; place < now.size(); ++place) {
            const Pointer pointer = list / place;
            const std::string first = first_id_of(now[place]);
            const auto found = by_first_id.find(first);
            // What is new gives up an id that it may have taken over.
            if (const std::string id = found == by_first_id.end() ? first : text_in(*found->second, "id");
                id != text_in(now[place], "id")) {
                ids[pointer] = id;
            }
            if (found == by_first_id.end()) {
                continue;
            }
            if (const Json& name = value_at(*found->second, "/name"); name != value_at(now[place], "/name")) {
                names.push_back(
                    {name.is_null() ? Operation::Kind::erase : Operation::Kind::set, pointer / "name", name});
            }
            compare(*found->second, now[place], shape, pointer);
        }
    }
};

} // namespace

std::shared_ptr<const World> with_names_of(const Json& earlier, const Json& world) {
    Reversal reversal;
    reversal.compare(earlier, world, world_shape(), "");
    if (reversal.ids.empty() && reversal.names.empty()) {
        return nullptr;
    }
    // One id may be wanted back from what has it now, so all go by way of ids that nothing has.
    std::map<Pointer, std::string> spare;
    for (const Pointer& pointer : std::views::keys(reversal.ids)) {
        spare.emplace(pointer, "__renamed_" + std::to_string(spare.size()));
    }
    Json renamed = world;
    for (const auto* ids : {&spare, &reversal.ids}) {
        apply_edit(renamed, ids->empty() ? Edit() : rename(renamed, survey(renamed), *ids));
    }
    apply_edit(renamed, reversal.names);
    return compile(renamed).world;
}

} // namespace dramaturg
