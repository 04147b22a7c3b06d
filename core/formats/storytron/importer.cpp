#include "core/formats/storytron/importer.h"

#include "core/formats/storytron/storytron_import.h"
#include "core/world/portrait.h"

namespace dramaturg {

namespace {

ImportAccount account_of(const stw::ImportReport& report) {
    return {[report](std::size_t most) { return report.paragraphs(most); },
            Json{{"actors", report.actors},
                 {"stages", report.stages},
                 {"props", report.props},
                 {"verbs", report.verbs},
                 {"roles", report.roles},
                 {"options", report.options},
                 {"operators", report.operators},
                 {"portraits", report.portraits},
                 {"missing_pictures", report.missing_pictures},
                 {"untranslated", report.untranslated}}};
}

ImportResult import_stw(const ImportInput& input) {
    const auto picture = [&](const std::string& name) {
        return input.beside(input.title + "_rsc", name, Portrait::max_bytes);
    };
    stw::ImportReport report;
    Read<Json> world = stw::import_storyworld(input.text, input.title, picture, report);
    if (!world) {
        return tl::unexpected(ImportRefusal{world.error()});
    }
    return Imported{std::move(*world), account_of(report)};
}

} // namespace

Importer storytron_importer() {
    return {.name = "Storytron",
            .noun = "storyworld",
            .description = "a Storytron storyworld",
            .endings = {".stw"},
            .import = import_stw,
            .is_worth_keeping = [](std::string_view text) { return text.starts_with('<'); }};
}

} // namespace dramaturg
