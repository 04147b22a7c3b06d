#include "core/formats/storytron/roles.h"

#include "core/formats/storytron/things.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::stw {
namespace {

/// One role of one verb, as either Fate or the others take it.
class RoleMaker {
public:
    RoleMaker(const Verb& verb, const Verb::Link& link, bool is_fates, Work& work, Remarks& remarks)
        : verb_(verb), role_(work.glossary.world.roles[link.role]), label_(link.label), work_(work),
          remarks_("", &remarks), site_{.part = Site::Part::role, .verb = &verb, .is_fates = is_fates} {}

    /// Null if it could never be taken, and nothing is lost with it.
    Json make() {
        const std::string place = fmt::format("the role “{}”", label_);
        Term when = remarks_.value(work_, site_, role_.test, "the test of " + place, truth(false));
        if (when.is("false") &&
            (role_.admits_fate() ? !site_.is_fates : role_.feelings.empty() && role_.options.empty())) {
            return {};
        }
        Json role{{"name", label_},
                  {"fate", site_.is_fates},
                  {"options", Json::array()},
                  {"effects", to_script(remarks_.statements(work_, site_, role_.feelings, "a reaction in " + place))}};
        if (!site_.is_fates && verb_.witnesses == Verb::Witnesses::nobody) {
            remarks_.add("Nobody witnesses this verb, so only Fate reacts to it. This role’s test was: " + when.text);
            when = truth(false);
        } else if (!site_.is_fates && verb_.travels() && verb_.is_private()) {
            when = when.is("reactor == subject") ? when : all_of({compared({"reactor"}, "==", {"subject"}), when});
        }
        role["when"] = when.text;
        for (const std::size_t index : role_.options) {
            const Option& option = work_.glossary.world.options[index];
            // Our travellers arrive by themselves.
            if (const Verb& planned = work_.glossary.world.verbs[option.verb]; !verb_.departs() || !planned.arrives()) {
                role["options"].push_back(option_for(option, planned));
            }
        }
        role["notes"] = remarks_.text();
        return role;
    }

private:
    Json option_for(const Option& option, const Verb& planned) {
        const std::string place = fmt::format("the option “{}” in the role “{}”", planned.label, label_);
        Site site = site_;
        site.chosen = &planned;
        site.filling = Socket::verb;
        Json made{{"when", remarks_.value(work_, site, option.test, "the test of " + place, truth(false)).text}};
        for (const Socket& socket : planned.sockets) {
            const auto filling = option.fillings.find(socket.index);
            if (const std::string& id = work_.glossary.id(socket); !id.empty() && filling != option.fillings.end()) {
                site.filling = socket.index;
                made["with"][id] =
                    filling_for(filling->second, socket.kind, site, fmt::format("“{}” for {}", id, place));
            }
        }
        site.filling = Site::all_filled;
        made["inclination"] =
            to_script(remarks_.value(work_, site, option.inclination, "the inclination of " + place, numeral(0)));
        if (work_.glossary.is_nothing(planned)) {
            return made;
        }
        made["verb"] = work_.glossary.id(planned);
        // Storytron's Fate does one thing a minute, and ours all that is due.
        if (site_.is_fates && planned.prepare == 0 && !planned.is_mental() && !verb_.is_mental()) {
            made["after"] = 1;
        }
        if (planned.abort && aborts_by_cause(planned)) {
            const Site of_plan{.part = Site::Part::unless, .verb = &planned};
            made["unless"] = remarks_
                                 .value(work_, of_plan, *planned.abort,
                                        fmt::format("the abort test of “{}”", planned.label), truth(false))
                                 .text;
        }
        return made;
    }

    Json filling_for(const Option::Filling& filling, Kind kind, const Site& site, const std::string& place) {
        const Term from = remarks_.value(work_, site, filling.acceptable, "the choice of " + place, list_of({}));
        if (from.op == "[]" && from.parts.size() == 1) {
            remarks_.keep_notes_of(filling.desirable, "the preference of " + place);
            return from.parts[0].text;
        }
        const Term prefer = remarks_.attempt(filling.desirable, "the preference of " + place, numeral(0), [&] {
            return Translator(work_, site).preference(filling.desirable, kind);
        });
        return {{"from", from.text}, {"prefer", to_script(prefer)}};
    }

    const Verb& verb_;
    const Role& role_;
    const std::string& label_;
    Work& work_;
    Remarks remarks_;
    Site site_;
};

/// What makes two roles one.
std::string essence_of(Json role) {
    role.erase("id");
    return role.dump();
}

/// Tells shared roles of one name apart by the first verb that has each.
void name_apart(Json& roles, const std::vector<std::string>& first_verbs) {
    std::map<std::string, int> uses;
    for (const Json& role : roles) {
        ++uses[role["name"]];
    }
    for (std::size_t place = 0; place < first_verbs.size(); ++place) {
        if (const std::string name = roles[place]["name"]; uses[name] > 1) {
            roles[place]["name"] = fmt::format("{}, as in “{}”", name, first_verbs[place]);
        }
    }
}

} // namespace

Json to_script(const Term& term) {
    return term.number.value_or(0) != 0 ? Json(as_written(term.number.value_or(0))) : Json(term.text);
}

Json to_script(const std::vector<std::string>& lines) {
    return lines.size() > 1 ? Json(lines) : Json(lines.empty() ? "" : lines[0]);
}

bool is_blank(const Json& script) { return script.is_string() && script.get_ref<const std::string&>().empty(); }

bool aborts_by_cause(const Verb& verb) { return verb.abort && verb.abort->mentions("ThisCausalEvent"); }

Json roles_for(const Verb& verb, Work& work, Remarks& remarks) {
    Json roles = Json::array();
    Namer names;
    std::optional<std::size_t> last_of_fate;
    for (const Verb::Link& link : verb.roles) {
        const Role& source = work.glossary.world.roles[link.role];
        for (const bool is_fates : {true, false}) {
            Json role =
                is_fates && !source.admits_fate() ? Json() : RoleMaker(verb, link, is_fates, work, remarks).make();
            if (role.is_null()) {
                continue;
            }
            role["id"] = names.claim(id_for(link.label), is_fates ? "" : "others");
            if (is_fates && last_of_fate) {
                roles[*last_of_fate]["continues"] = true;
            }
            last_of_fate = is_fates ? roles.size() : last_of_fate;
            roles.push_back(std::move(role));
        }
    }
    if (verb.departs() && !roles.empty() && roles.back()["options"].empty() && is_blank(roles.back()["effects"])) {
        roles.erase(roles.size() - 1);
    }
    return roles;
}

void share_roles(Json& world) {
    std::map<std::string, int> uses;
    for (const Json& verb : world["verbs"]) {
        for (const Json& role : verb.value("roles", Json::array())) {
            ++uses[essence_of(role)];
        }
    }
    Namer names;
    std::map<std::string, std::string> ids;
    std::vector<std::string> first_verbs;
    for (Json& verb : world["verbs"]) {
        while (verb.contains("roles") && !verb["roles"].empty()) {
            Json& role = verb["roles"].back();
            const std::string essence = essence_of(role);
            Json& shared = *verb.emplace("shared_roles", Json::array()).first;
            if (uses[essence] < 2 || (role["options"].empty() && is_blank(role["effects"])) ||
                std::count(shared.begin(), shared.end(), ids[essence]) > 0) {
                break;
            }
            if (ids[essence].empty()) {
                role["id"] = ids[essence] = names.claim(role["id"]);
                world["roles"].push_back(role);
                first_verbs.push_back(verb.value("name", verb["id"].get<std::string>()));
            }
            shared.insert(shared.begin(), ids[essence]);
            verb["roles"].erase(verb["roles"].size() - 1);
        }
    }
    if (!first_verbs.empty()) {
        name_apart(world["roles"], first_verbs);
    }
}

} // namespace dramaturg::stw
