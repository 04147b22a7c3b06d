#include "core/formats/importers.h"

#include "core/formats/pddl/importer.h"
#include "core/formats/scott_adams/importer.h"
#include "core/formats/storytron/importer.h"
#include "core/syntax/names.h"

#include <algorithm>

namespace dramaturg {

std::span<const Importer> importers() {
    static const std::vector<Importer> all{
        storytron_importer(),
        scott_adams_importer(),
        pddl_importer(),
    };
    return all;
}

const Importer* importer_by_name(std::string_view path) {
    const std::string small = in_small_letters(path);
    for (const Importer& importer : importers()) {
        if (std::ranges::any_of(importer.endings, [&](std::string_view ending) { return small.ends_with(ending); })) {
            return &importer;
        }
    }
    return nullptr;
}

const Importer& importer_by_text(std::string_view text) {
    const std::span<const Importer> all = importers();
    const auto found = std::ranges::find_if(
        all, [&](const Importer& one) { return one.recognises != nullptr && one.recognises(text); });
    return found != all.end() ? *found : *std::ranges::find_if(all, &Importer::is_last_resort);
}

std::string list_importers(std::string_view Importer::* text, std::string_view last_joint) {
    std::string listed;
    for (const Importer& importer : importers()) {
        if (!listed.empty()) {
            listed += &importer == &importers().back() ? last_joint : ", ";
        }
        listed += importer.*text;
    }
    return listed;
}

} // namespace dramaturg
