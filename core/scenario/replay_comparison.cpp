#include "core/scenario/event_json.h"
#include "core/scenario/scenario.h"
#include "core/syntax/decimal.h"
#include "core/syntax/names.h"
#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace dramaturg {
namespace {

/// A scenario whose world is of version 1 has every digit of a number in its texts, and no capital after a quotation
/// mark. This makes a text of then and one of now alike in those two ways.
void word_alike(Json& value) {
    if (value.is_structured()) {
        std::ranges::for_each(value, word_alike);
    }
    if (!value.is_string()) {
        return;
    }
    std::string alike;
    for (std::string_view rest = value.get_ref<const std::string&>(); !rest.empty();) {
        std::size_t length = std::max(word_length(rest), first_character(rest).size());
        std::string_view after = rest;
        if (const std::optional<double> number = absl::ascii_isdigit(rest[0]) ? take_decimal(after) : std::nullopt) {
            length = rest.size() - after.size();
            length -= rest[length - 1] == '.' ? 1 : 0;
            alike += number_in_prose(*number);
        } else {
            alike += alike.empty() || alike.ends_with(' ') ? std::string(rest.substr(0, length))
                                                           : capitalised(rest.substr(0, length));
        }
        rest.remove_prefix(length);
    }
    value = alike;
}

/// Some scenarios of that version were also stored without `learned` causes.
bool is_as_recorded(Json event, Json recorded, int stored_version) {
    if (stored_version == 1 && event != recorded) {
        const auto is_learned = [](const Json& cause) { return text_in(cause, "kind") == "learned"; };
        if (std::ranges::none_of(list_in(recorded, "causes"), is_learned)) {
            std::erase_if(event["causes"].get_ref<Json::array_t&>(), is_learned);
        }
        word_alike(event);
        word_alike(recorded);
    }
    return event == recorded;
}

std::string line_of(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// Compares what a scenario has beside its history.
class OutcomeComparison {
public:
    explicit OutcomeComparison(const Scenario& scenario) : is_old_(scenario.stored_version == 1) {
        Json world = *scenario.world;
        for_each_object(world, world_shape(), [&](const Json& definition, const Shape& /*shape*/) {
            ids_.insert(text_in(definition, "id"));
        });
    }

    std::optional<Difference> compare(Json recorded, Json replayed) {
        for (Json* side : {&recorded, &replayed}) {
            reduce(*side);
        }
        // Some scenarios of version 1 were stored without being sifted.
        if (is_old_ && list_in(recorded, "matches").empty()) {
            recorded.erase("matches");
        }
        for (const Pointer& part :
             std::initializer_list<Pointer>{"/state/ending", "/state/ended", "/stopped", "/minutes", "/choices",
                                            "/narration", "/state", "/failures", "/matches"}) {
            // A scenario that was not written by us may leave a part out.
            const bool is_recorded = recorded.contains(Json::json_pointer(part.text())) || part == "/stopped";
            if (auto found =
                    is_recorded ? compare_at(part, value_at(recorded, part), value_at(replayed, part)) : std::nullopt) {
                return found;
            }
        }
        return std::nullopt;
    }

private:
    /// Takes out what says where in the file a script stands or how we word a message, which no story depends on.
    static void reduce(Json& outcome) {
        outcome["stopped"] = Json(value_at(outcome, "/stopped/limit"));
        outcome["choices"] = list_in(outcome, "choices").size();
        if (value_at(outcome, "/failures").is_array()) {
            for (Json& failure : outcome["failures"]) {
                failure = Json{{"minute", value_at(failure, "/minute")}, {"values", value_at(failure, "/values")}};
            }
        }
        for (const char* const key : {"beliefs", "statuses", "schemes", "inscriptions"}) {
            if (value_at(outcome, "/state").is_object() && !outcome["state"].contains(key)) {
                outcome["state"][key] = key == std::string_view("inscriptions") ? Json::object() : Json::array();
            }
        }
    }

    [[nodiscard]] bool is_new(const std::string& id) const { return !id.empty() && !ids_.contains(id); }

    /// Whether an entry of a list is about something that the scenario's world did not have.
    [[nodiscard]] bool is_about_new(const Json& entry) const {
        return std::ranges::any_of(std::array{"relation", "from", "to", "actor", "about", "trait", "pattern"},
                                   [&](const char* key) { return is_new(text_in(entry, key)); });
    }

    [[nodiscard]] std::string key_of(Json value) const {
        if (is_old_) {
            word_alike(value);
        }
        return line_of(value);
    }

    std::optional<Difference> compare_at(const Pointer& pointer, const Json& recorded, const Json& replayed) {
        if (recorded == replayed) {
            return std::nullopt;
        }
        if (recorded.is_object() && replayed.is_object()) {
            return compare_objects(pointer, recorded, replayed);
        }
        if (recorded.is_array() && replayed.is_array()) {
            return compare_lists(pointer, recorded, replayed);
        }
        return key_of(recorded) == key_of(replayed)
                   ? std::nullopt
                   : std::optional(Difference{0, line_of(recorded), line_of(replayed), pointer});
    }

    std::optional<Difference> compare_objects(const Pointer& pointer, const Json& recorded, const Json& replayed) {
        for (const auto& item : recorded.items()) {
            const Pointer inner = pointer / item.key();
            if (auto found = replayed.contains(item.key()) ? compare_at(inner, item.value(), replayed[item.key()])
                                                           : Difference{0, line_of(item.value()), "", inner}) {
                return found;
            }
        }
        for (const auto& item : replayed.items()) {
            if (pointer == "/state/inscriptions" && !recorded.contains(item.key()) && !is_new(item.key())) {
                return Difference{0, "", line_of(item.value()), pointer / item.key()};
            }
        }
        return std::nullopt;
    }

    /// Only the narration has an order that means anything: the others follow that of the world's definitions.
    std::optional<Difference> compare_lists(const Pointer& pointer, const Json& recorded, const Json& replayed) {
        const auto key_at = [&](const Json& list, std::size_t place) {
            return key_of(list[place]) + (pointer == "/narration" ? std::to_string(place) : "");
        };
        std::multimap<std::string, std::size_t> unmatched;
        for (std::size_t place = 0; place < replayed.size(); ++place) {
            if (!is_about_new(replayed[place])) {
                unmatched.emplace(key_at(replayed, place), place);
            }
        }
        std::optional<std::size_t> missing;
        for (std::size_t place = recorded.size(); place-- > 0;) {
            if (const auto found = unmatched.find(key_at(recorded, place)); found != unmatched.end()) {
                unmatched.erase(found);
            } else {
                missing = place;
            }
        }
        if (!missing && unmatched.empty()) {
            return std::nullopt;
        }
        return Difference{0, missing ? line_of(recorded[*missing]) : "",
                          unmatched.empty() ? "" : line_of(replayed[std::ranges::min(std::views::values(unmatched))]),
                          missing ? pointer / *missing : pointer};
    }

    bool is_old_;
    std::set<std::string> ids_{"fate", "nowhere", "passable", "member"};
};

} // namespace

std::string Difference::place() const {
    using Part = std::pair<std::string_view, std::string_view>;
    static constexpr auto parts = std::to_array<Part>({{"/state/end", "in its ending"},
                                                       {"/state", "in how things stand at the end"},
                                                       {"/stopped", "in the limit that stops it"},
                                                       {"/minutes", "in its length"},
                                                       {"/choices", "in how many of the choices are made"},
                                                       {"/narration", "in its narration"},
                                                       {"/failures", "in the scripts that fail"},
                                                       {"/matches", "in the matches of its patterns"}});
    const auto part =
        std::ranges::find_if(parts, [&](const Part& one) { return pointer.text().starts_with(one.first); });
    return part == parts.end() ? fmt::format("at page {}", page) : std::string(part->second);
}

Read<std::optional<Difference>> compare_replay(std::istream& file, const Scenario& scenario, const Story& replayed,
                                               const Progress& progress) {
    const Historybook& history = replayed.history();
    const auto line_at = [&](Page page) {
        return page <= history.size() ? event_json(replayed.world(), history, page) : "";
    };
    std::optional<Difference> difference;
    Page page = 0;
    const auto compare = [&](const Json& recorded) {
        const std::string line = line_at(++page);
        if (line.empty() || !is_as_recorded(Json::parse(line), recorded, scenario.stored_version)) {
            difference = {page, recorded.dump(), line};
        }
        return !difference;
    };
    // Nearly always the line is the very one that would be written now, and need not be parsed.
    const auto is_same_line = [&](std::string_view line) {
        const bool is_same = page < history.size() && line == line_at(page + 1);
        page += is_same ? 1 : 0;
        return is_same;
    };
    const auto report = [&](std::uint64_t /*bytes*/) { return !progress || progress(page / (history.size() + 1.0)); };
    return read_json(file, scenario_nesting, {{"world", "branches"}, "history", compare, report, is_same_line})
        .map([&](Json rest) -> std::optional<Difference> {
            if (difference || !rest.is_object() || (progress && !progress(1))) {
                return difference;
            }
            if (page < history.size()) {
                return Difference{page + 1, "", line_at(page + 1)};
            }
            return OutcomeComparison(scenario).compare(std::move(rest), outcome_json(replayed, progress));
        });
}

} // namespace dramaturg
