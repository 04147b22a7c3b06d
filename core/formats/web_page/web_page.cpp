#include "core/formats/web_page/web_page.h"

#include "core/engine/story.h"
#include "core/formats/documents/documents.h"
#include "core/formats/web_page/public_world.h"
#include "core/planner/planner.h"
#include "core/scenario/direction_json.h"
#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"
#include "core/world/kinds/publication.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

/// With no “<” in it, nothing can end or alter the element that holds it.
std::string json_for_html(const Json& json) {
    return absl::StrReplaceAll(json.dump(-1, ' ', false, Json::error_handler_t::replace), {{"<", "\\u003c"}});
}

tl::expected<Json, Diagnostic> cues_to_play(const std::shared_ptr<const World>& world, const Definition& settings,
                                            std::uint64_t seed) {
    Json cues = Json::array();
    const StoryboardId id = world->storyboards.find(settings.text("storyboard"));
    if (!id) {
        return cues;
    }
    const Storyboard& board = world->storyboards[id];
    const Solution solution = solve(world, {.board = board, .seed = seed});
    if (solution.completions.empty()) {
        return tl::unexpected(Diagnostic{Severity::error, settings.pointer("storyboard"),
                                         "The storyboard cannot be completed. " + solution.message});
    }
    for (const Cue& cue : to_direction(*world, board, solution.completions[0]).cues) {
        cues.push_back(Json::parse(cue_json(cue)));
    }
    return cues;
}

/// A storyboard is completed for one opening, and so needs one seed.
tl::expected<Json, Diagnostic> seed_to_play(const Definition& settings, const PageRequest& request) {
    if (request.seed || !settings.has("seed")) {
        return request.seed ? Json(*request.seed) : settings.text("storyboard").empty() ? Json() : Json(1);
    }
    const double seed = settings.number("seed");
    if (seed != std::floor(seed) || seed > static_cast<double>(max_seed)) {
        return tl::unexpected(Diagnostic{Severity::error, settings.pointer("seed"),
                                         fmt::format("A seed is a whole number, of at most {}.", max_seed)});
    }
    return Json(static_cast<std::uint64_t>(seed));
}

} // namespace

tl::expected<std::string, Diagnostic> write_web_page(const std::shared_ptr<const World>& world,
                                                     const PageRequest& request) {
    const Json& document = *world->document;
    const Definition settings(value_at(document, "/publication"), kinds::publication, "/publication");
    const std::optional<Portrait> cover = Portrait::of_address(settings.text("cover"));
    if (!cover && !settings.text("cover").empty()) {
        return tl::unexpected(Diagnostic{
            Severity::error, settings.pointer("cover"),
            fmt::format("A cover is a PNG or JPEG of up to {} MB, as a data: address.", Portrait::max_bytes >> 20U)});
    }
    return seed_to_play(settings, request).and_then([&](const Json& seed) {
        return cues_to_play(world, settings, seed.is_null() ? 1 : seed.get<std::uint64_t>()).map([&](const Json& cues) {
            const std::string title = world->title.empty() ? request.name : world->title;
            const Json edition{{"title", title},
                               {"identity", text_in(document, "identity")},
                               {"author", settings.text("author")},
                               {"blurb", settings.text("blurb")},
                               {"cover", cover ? cover->address() : ""},
                               {"seed", seed},
                               {"direction", Json{{"cues", cues}}.dump()},
                               {"hindsight", settings.flag("hindsight")}};
            return absl::StrReplaceAll(std::string(request.player),
                                       {{"{{title}}", html_text(title)},
                                        {"{{author}}", html_text(settings.text("author"))},
                                        {"{{blurb}}", html_text(settings.text("blurb"))},
                                        {"{{theme}}", html_text(settings.text("theme"))},
                                        {"{{edition}}", json_for_html(edition)},
                                        {"{{world}}", json_for_html(public_world(document, !cues.empty()))}});
        });
    });
}

} // namespace dramaturg
