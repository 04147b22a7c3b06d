#include "core/formats/web_page/web_page.h"

#include "core/engine/story.h"
#include "core/formats/documents/documents.h"
#include "core/formats/web_page/public_world.h"
#include "core/planner/planner.h"
#include "core/scenario/direction_json.h"
#include "core/world/compile/compile.h"
#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"
#include "core/world/kinds/publication.h"
#include "core/world/page_rows.h"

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
    const Solution solution = solve(world, {.board = board, .seed = seed, .only_cues = true});
    if (solution.completions.empty()) {
        return tl::unexpected(Diagnostic{Severity::error, settings.pointer("storyboard"),
                                         "The storyboard cannot be completed. " + solution.message});
    }
    for (const PlanStep& step : solution.completions[0].steps) {
        cues.push_back(Json::parse(cue_json(to_cue(*world, board, step))));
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

/// All that the page needs to offer a language, but for the story itself.
Json language_for_page(const World& world, const Definition& settings, const std::string& untitled) {
    const Json& document = *world.document;
    std::string name;
    std::string blurb = settings.text("blurb");
    for (const Json& translation : list_in(document, "translations")) {
        const bool is_own = text_in(translation, "id") == world.language.id;
        name = is_own ? text_in(translation, "name") : name;
        for (const Json& line : is_own ? std::span(list_in(translation, "lines")) : std::span<const Json>()) {
            blurb = text_in(line, "id") == "blurb" && !text_in(line, "translation").empty()
                        ? text_in(line, "translation")
                        : blurb;
        }
    }
    Json words = Json::object();
    for (std::size_t row = stock_count; row < stock_phrases_shape.fields.size(); ++row) {
        Json& forms = words[std::string(stock_phrases_shape.fields[row].key.substr(page_key_start.size()))];
        for (const StockPhrases::Pieces& wording : world.stock.wordings(static_cast<Stock>(row))) {
            Json& pieces = forms.emplace_back(Json::array());
            for (const auto& [text, blank] : wording) {
                pieces.push_back(text);
                pieces.insert(pieces.end(), blank ? 1 : 0, blank.value_or(0));
            }
        }
    }
    return {{"id", world.language.id},
            {"tag", world.language.tag},
            {"name", name},
            {"title", world.title.empty() ? untitled : world.title},
            {"blurb", blurb},
            {"words", std::move(words)}};
}

/// That in which the world is told comes first.
Json languages_for_page(const World& world, const Definition& settings, const std::string& untitled) {
    Json all = Json::array({language_for_page(world, settings, untitled)});
    std::vector<std::string> ids{""};
    std::ranges::transform(list_in(*world.document, "translations"), std::back_inserter(ids),
                           [](const Json& one) { return list_in(one, "lines").empty() ? "" : text_in(one, "id"); });
    for (const std::string& id : ids) {
        const bool is_listed = std::ranges::any_of(all, [&](const Json& one) { return one["id"] == id; });
        if (const auto other = is_listed ? nullptr : compile_in(*world.document, id).world) {
            all.push_back(language_for_page(*other, settings, untitled));
        }
    }
    return all;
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
            const Json languages = languages_for_page(*world, settings, request.name);
            const std::string title = text_in(document, "title");
            const Json edition{{"title", title.empty() ? request.name : title},
                               {"languages", languages},
                               {"follows_browser", !world->language.is_translation()},
                               {"identity", text_in(document, "identity")},
                               {"author", settings.text("author")},
                               {"cover", cover ? cover->address() : ""},
                               {"seed", seed},
                               {"direction", Json{{"cues", cues}}.dump()},
                               {"hindsight", settings.flag("hindsight")}};
            return absl::StrReplaceAll(
                std::string(request.player),
                {{"{{title}}", html_text(text_in(languages[0], "title"))},
                 {"{{language}}", html_text(world->language.tag)},
                 {"{{needs_script}}", html_text(languages[0]["words"]["needs_script"][0][0].get<std::string>())},
                 {"{{author}}", html_text(settings.text("author"))},
                 {"{{blurb}}", html_text(text_in(languages[0], "blurb"))},
                 {"{{theme}}", html_text(settings.text("theme"))},
                 {"{{edition}}", json_for_html(edition)},
                 {"{{world}}", json_for_html(public_world(document, !cues.empty()))}});
        });
    });
}

} // namespace dramaturg
