#include "core/formats/storytron/things.h"

#include "core/formats/storytron/stock.h"
#include "core/syntax/names.h"
#include "core/world/portrait.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace dramaturg::stw {
namespace {

constexpr double most_bounded = 0.9999;

double bounded(double number) { return as_written(std::clamp(number, -most_bounded, most_bounded)); }

/// "Nasty_Nice" names the two ends of a scale.
Json scale(const std::string& id, const std::string& label, Kind of) {
    Json trait{{"id", id}, {"of", type_for(of)}, {"type", "bounded"}};
    if (const std::size_t middle = label.find('_');
        std::ranges::count(label, '_') == 1 && middle > 0 && middle + 1 < label.size()) {
        const std::string low = to_words(id_for(label.substr(0, middle)));
        const std::string high = to_words(id_for(label.substr(middle + 1)));
        trait.update({{"name", low + "–" + high}, {"low", low}, {"high", high}});
    } else {
        trait["name"] = to_words(id_for(label));
    }
    return trait;
}

class Things {
public:
    Things(Work& work, const PictureSource& pictures, ImportReport& report)
        : glossary_(work.glossary), source_(work.glossary.world), needs_(work.needs), pictures_(pictures),
          report_(report) {}

    void add_to(Json& world) {
        for (const Thing& stage : source_.all(Kind::stage)) {
            world["stages"].push_back(stage_for(stage));
        }
        for (const Thing& actor : std::span(source_.all(Kind::actor)).subspan(1)) {
            world["actors"].push_back(actor_for(actor));
        }
        for (const Thing& prop : source_.all(Kind::prop)) {
            world["props"].push_back(prop_for(prop));
        }
        const Json of_fate = traits_of(source_.all(Kind::actor)[0], Kind::actor);
        for (const auto& [id, value] : of_fate.items()) {
            const Term written = value.is_string() ? quoted(value) : numeral(value);
            world["opening"].push_back(fmt::format("@fate.{} = {}", id, written.text));
        }
        add_traits(world["traits"]);
    }

private:
    void add_traits(Json& traits) const {
        constexpr double mood_fades = 0.230769;
        for (const Trait& trait : source_.traits) {
            Json own = scale(glossary_.id(trait), trait.label, trait.of);
            own.update({{"notes", trait.notes}, {"visible", trait.visible}});
            traits.push_back(trait.is_text
                                 ? Json{{"id", own["id"]}, {"of", own["of"]}, {"type", "text"}, {"notes", trait.notes}}
                                 : own);
        }
        for (const std::string_view mood : moods) {
            traits.push_back(scale(id_for(mood), std::string(mood), Kind::actor));
            traits.back()["fades"] = mood_fades;
        }
        for (const bool is_weight : {true, false}) {
            for (const Trait& trait : source_.traits) {
                if (const std::string& id = is_weight ? glossary_.weight_id(trait) : glossary_.accord_id(trait);
                    needs_.contains(id)) {
                    const std::string name = scale(id, trait.label, Kind::actor)["name"];
                    traits.push_back({{"id", id},
                                      {"of", "actor"},
                                      {"type", "bounded"},
                                      {"name", name + (is_weight ? " weight" : " accord")},
                                      {"notes", is_weight ? "How much they prize this trait."
                                                          : "How readily they see this trait in others."}});
                }
            }
        }
    }

    Json traits_of(const Thing& thing, Kind kind) {
        Json values = Json::object();
        const auto put = [&](const std::string& id, std::string_view key) {
            if (const double number = bounded(thing.number(key)); number != 0) {
                values[*needs_.insert(id).first] = number;
            }
        };
        for (const Trait& trait : source_.traits) {
            if (trait.of == kind && trait.is_text && !thing.text(trait.label).empty()) {
                values[glossary_.id(trait)] = thing.text(trait.label);
            } else if (trait.of == kind && !trait.is_text) {
                put(glossary_.id(trait), trait.label);
            }
            put(glossary_.weight_id(trait), trait.label + "Weight");
            put(glossary_.accord_id(trait), "accord" + trait.label);
        }
        std::ranges::for_each(moods, [&](std::string_view mood) { put(id_for(mood), mood); });
        return values;
    }

    /// The id of the thing that a field names.
    [[nodiscard]] std::string named(const Thing& thing, std::string_view key, Kind kind) const {
        const std::string label = thing.text(key);
        for (const Thing& other : source_.all(kind)) {
            if (absl::StripAsciiWhitespace(other.label) == label) {
                return glossary_.id(kind, other.label);
            }
        }
        return kind == Kind::actor ? "fate" : "nowhere";
    }

    Json common(const Thing& thing, Kind kind) {
        Json entry{{"id", glossary_.id(kind, thing.label)},
                   {"name", thing.label},
                   {"notes", thing.text("description")},
                   {"traits", traits_of(thing, kind)}};
        if (const std::string file = thing.text("image"); !file.empty()) {
            if (const std::optional<Portrait> portrait = Portrait::of_bytes(pictures_ ? pictures_(file) : "")) {
                entry["portrait"] = portrait->address();
                ++report_.portraits;
            } else {
                report_.missing_pictures.push_back(file);
            }
        }
        return entry;
    }

    Json stage_for(const Thing& stage) {
        Json entry = common(stage, Kind::stage);
        entry.update({{"x", as_written(stage.number("xCoord") * map_scale)},
                      {"y", as_written(stage.number("yCoord") * map_scale)},
                      {"open", stage.flag("doorOpen", true)},
                      {"owner", named(stage, "owner", Kind::actor)}});
        return entry;
    }

    Json prop_for(const Thing& prop) {
        Json entry = common(prop, Kind::prop);
        const std::string owner = named(prop, "owner", Kind::actor);
        entry.update({{"stage", named(prop, "location", Kind::stage)},
                      {"owner", owner},
                      {"carried", prop.flag("carried", false) && owner != "fate"},
                      {"in_play", prop.flag("inPlay", true)}});
        if (!prop.flag("visible", true)) {
            entry["traits"][*needs_.insert("in_sight").first] = false;
        }
        return entry;
    }

    Json actor_for(const Thing& actor) {
        Json entry = common(actor, Kind::actor);
        entry.update({{"stage", named(actor, "location", Kind::stage)},
                      {"pronouns", actor.flag("female", false) ? "she" : "he"},
                      {"active", actor.flag("active", true)},
                      {"conscious", !actor.flag("unconscious", false)},
                      {"stays", actor.flag("dontMoveMe", false)}});
        if (const std::string target = named(actor, "targetStage", Kind::stage); target != "nowhere") {
            entry["target_stage"] = target;
        }
        if (const std::string target = named(actor, "spyingOn", Kind::actor); target != "fate") {
            entry["spying_on"] = target;
        }
        for (const Kind kind : {Kind::actor, Kind::prop, Kind::stage}) {
            for (const Thing& other : std::span(source_.all(kind)).subspan(kind == Kind::actor ? 1 : 0)) {
                add_relations(entry, actor, other, kind);
                add_beliefs(entry, actor, other, kind);
            }
        }
        return entry;
    }

    static std::optional<double> view(const Thing& actor, const Thing& other, Kind kind, const std::string& attribute) {
        const auto found = actor.views.find({kind, other.label, attribute});
        return found == actor.views.end() ? std::nullopt : std::optional(found->second);
    }

    void add_relations(Json& entry, const Thing& actor, const Thing& other, Kind kind) {
        const auto put = [&](const char* relation, const Json& value) {
            if (value != 0) {
                entry["relations"][*needs_.insert(relation).first][glossary_.id(kind, other.label)] = value;
            }
        };
        put("kinship", bounded(view(actor, other, kind, "stranger_Kin").value_or(0)));
        put("debt_grace", bounded(view(actor, other, kind, "debt_Grace").value_or(0)));
        if (const auto homely = other.homeliness.find(actor.label); homely != other.homeliness.end()) {
            put("at_home", bounded(homely->second));
        }
        if (other.strangers.contains(actor.label)) {
            put("knows_of", false);
        }
    }

    /// The belief and the confidence that Storytron works out where the file gives none.
    static std::pair<double, double> first_impression(const Thing& actor, const Thing& other, const Trait& trait) {
        constexpr double fairly_sure = 0.99;
        const double truth = other.number(trait.label);
        const bool is_seen = trait.visible && !other.strangers.contains(actor.label);
        if (trait.of != Kind::actor) {
            return is_seen ? std::pair(truth, fairly_sure) : std::pair(0.0, -fairly_sure);
        }
        if (is_seen || &actor == &other) {
            return {truth, 1};
        }
        const double kinship = view(actor, other, Kind::actor, "stranger_Kin").value_or(0);
        return {std::lerp(actor.number("accord" + trait.label), truth, (1 + kinship) / 2),
                trait.visible ? -1 : kinship};
    }

    /// First impressions are written out only for the traits whose beliefs some script reads.
    void add_beliefs(Json& entry, const Thing& actor, const Thing& other, Kind kind) const {
        const std::string about = glossary_.id(kind, other.label);
        for (const Trait& trait : source_.traits) {
            if (trait.of != kind || trait.is_text) {
                continue;
            }
            const std::string& id = glossary_.id(trait);
            const bool is_read = needs_.contains(beliefs_about(id)) || needs_.contains(beliefs_about(""));
            const double unwritten = trait.visible ? other.number(trait.label) : 0;
            const auto [guess, sureness] = is_read ? first_impression(actor, other, trait) : std::pair(unwritten, 0.0);
            const double belief = view(actor, other, kind, "p" + trait.label).value_or(guess);
            // Our visible traits are believed as they change, and Storytron's as they were last seen.
            if (bounded(belief) != bounded(unwritten) ||
                (is_read && trait.visible && glossary_.uses("Set" + trait.label))) {
                entry["beliefs"][id][about] = bounded(belief);
            }
            if (const double confidence = bounded(view(actor, other, kind, "c" + trait.label).value_or(sureness));
                confidence != 0) {
                entry["confidence"][id][about] = confidence;
            }
        }
    }

    const Glossary& glossary_;
    const Storyworld& source_;
    std::set<std::string>& needs_;
    const PictureSource& pictures_;
    ImportReport& report_;
};

} // namespace

double as_written(double number) {
    constexpr double digits = 1e6;
    return (std::round(number * digits) / digits) + 0.0;
}

void add_things(Json& world, Work& work, const PictureSource& pictures, ImportReport& report) {
    Things(work, pictures, report).add_to(world);
}

} // namespace dramaturg::stw
