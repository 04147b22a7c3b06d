#include "core/formats/storytron/storytron_import.h"

#include "core/formats/storytron/remarks.h"
#include "core/formats/storytron/salvage.h"
#include "core/formats/storytron/stock.h"
#include "core/formats/storytron/things.h"
#include "core/formats/storytron/verbs.h"
#include "core/prose/words.h"
#include "core/world/file/world_file.h"
#include "core/world/file/world_writer.h"

#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::stw {
namespace {

void add_rules(Json& world, Work& work) {
    for (const CustomOperator& custom : work.glossary.world.operators) {
        const Rule& rule = work.rule_for(custom);
        Remarks remarks(custom.notes);
        remarks.keep_notes_of(custom.body, "its value");
        if (!rule.trouble.empty()) {
            remarks.note_trouble(custom.body, "its value", rule.trouble);
        }
        Json& made = world["rules"].emplace_back(Json{{"id", work.glossary.id(custom)},
                                                      {"name", custom.label},
                                                      {"notes", remarks.text()},
                                                      {"value", rule.value.text}});
        for (const Rule::Parameter& parameter : rule.parameters) {
            made["parameters"].push_back({{"id", parameter.id}, {"type", parameter.type}});
        }
    }
}

void list_untranslated(const Json& world, ImportReport& report) {
    for (const char* const list : {"verbs", "roles", "rules"}) {
        for (const Json& definition : world.value(list, Json::array())) {
            const std::string notes = definition.value("notes", "");
            for (const absl::string_view part : absl::StrSplit(notes, '\n')) {
                if (const std::string line(part); line.starts_with(to_do_mark)) {
                    report.untranslated.push_back(definition.value("name", definition.value("id", "")) + ":" +
                                                  line.substr(to_do_mark.size()));
                }
            }
        }
    }
}

ImportReport counts_of(const Storyworld& source) {
    ImportReport report;
    report.version = source.version;
    report.actors = source.all(Kind::actor).size() - 1;
    report.stages = source.all(Kind::stage).size();
    report.props = source.all(Kind::prop).size();
    report.verbs = source.verbs.size();
    report.roles = source.roles.size();
    report.options = source.options.size();
    report.operators = source.operators.size();
    return report;
}

} // namespace

std::vector<std::string> ImportReport::paragraphs(std::size_t most_listed) const {
    const auto also = [](std::size_t count, const char* noun) {
        return count == 0 ? "" : " Also " + counted(count, noun) + ".";
    };
    std::vector<std::string> lines{fmt::format("{}, {} and {}.{}", counted(actors, "actor"), counted(stages, "stage"),
                                               counted(props, "prop"), also(portraits, "portrait")),
                                   fmt::format("{}, with {} and {}.{}", counted(verbs, "verb"), counted(roles, "role"),
                                               counted(options, "option"), also(operators, "custom operator"))};
    if (!missing_pictures.empty()) {
        lines.push_back(fmt::format("{} left out, such as “{}”. They are looked for beside the file, in a folder named "
                                    "like it with “_rsc” at the end, "
                                    "and must be PNG or JPEG.",
                                    counted(missing_pictures.size(), "picture"), missing_pictures[0]));
    }
    lines.push_back(
        untranslated.empty()
            ? "Every script was translated."
            : fmt::format(
                  "{} could not be translated. Each is kept in the notes of its verb or rule, and listed in Problems.",
                  counted(untranslated.size(), "script")));
    lines.insert(lines.end(), untranslated.begin(),
                 untranslated.begin() + static_cast<std::ptrdiff_t>(std::min(most_listed, untranslated.size())));
    return lines;
}

Read<Json> import_storyworld(std::string_view bytes, const std::string& title, const PictureSource& pictures,
                             ImportReport& report) {
    return read_storyworld(bytes).map([&](const Storyworld& source) {
        Work work{Glossary(source)};
        Json world{{"format", world_format},
                   {"version", world_version},
                   {"title", title},
                   {"notes", source.copyright},
                   {"protagonist", work.glossary.ids(Kind::actor)[1]},
                   {"player_walks", false}};
        report = counts_of(source);
        add_rules(world, work);
        add_verbs(world, work);
        add_things(world, work, pictures, report);
        add_stock(world, work.glossary, work.needs);
        set_aside_faulty_scripts(world);
        list_untranslated(world, report);
        return Json::parse(write_world(world));
    });
}

} // namespace dramaturg::stw
