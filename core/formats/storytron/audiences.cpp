#include "core/formats/storytron/audiences.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <nlohmann/json.hpp>

#include <span>

namespace dramaturg::stw {
namespace {

/// Some of a verb's actor sockets.
struct Company {
    std::vector<std::string> ids;
    bool may_hold_fate = false;

    [[nodiscard]] std::string script() const {
        const std::string list = "[" + absl::StrJoin(ids, ", ") + "]";
        return may_hold_fate ? "select(a in " + list + " where a != @fate)" : list;
    }
    [[nodiscard]] std::string after(const std::string& word) const {
        return ids.empty() ? "" : word + absl::StrJoin(ids, "_and_");
    }
};

Company company_of(const Glossary& glossary, const Verb& verb, const std::function<bool(const Socket&)>& belongs) {
    Company company;
    for (const Socket& socket : verb.sockets) {
        if (socket.index > Socket::verb && socket.kind == Kind::actor && belongs(socket)) {
            company.ids.push_back(glossary.id(socket));
            company.may_hold_fate = company.may_hold_fate || glossary.may_hold_fate(verb, socket.index);
        }
    }
    return company;
}

} // namespace

Audiences::Audiences(const Glossary& glossary)
    : glossary_(glossary), may_be_unconscious_(glossary.uses("SetUnconscious")) {
    for (const Thing& actor : std::span(glossary.world.all(Kind::actor)).subspan(1)) {
        is_nowhere_peopled_ = is_nowhere_peopled_ || glossary.id(Kind::stage, actor.text("location")) == "nowhere";
        may_be_unconscious_ = may_be_unconscious_ || actor.flag("unconscious", false);
    }
}

std::string Audiences::add_for(const Verb& verb, Json& world) {
    const auto whose_presence_is = [&](Socket::Presence presence) {
        return company_of(glossary_, verb, [&](const Socket& socket) { return socket.presence == presence; });
    };
    const Company present = whose_presence_is(Socket::Presence::required);
    const Company absent = whose_presence_is(Socket::Presence::absent);
    Company chosen = company_of(glossary_, verb, &Socket::witnesses);
    chosen.may_hold_fate = false;
    // What Fate does happens where the direct object is. Our engine sees to that only for a socket called "object".
    const Socket* object = glossary_.may_hold_fate(verb, Socket::subject) ? verb.direct_object() : nullptr;
    const bool is_here = !is_nowhere_peopled_ && (object == nullptr || verb.has_object());
    const std::string stage = object != nullptr
                                  ? "(if subject == @fate then " + glossary_.id(*object) + " else subject).stage"
                                  : "subject.stage";
    struct Witnessing {
        std::string built_in;
        std::string words;
        std::string script;
    };
    const Witnessing witnessing =
        std::to_array<Witnessing>(
            {is_here ? Witnessing{"anybody", "", "here"}
                     : Witnessing{"", "_seen_on_stage", "select(a in actors where a.stage == " + stage + ")"},
             {"everybody", "_known_to_all", "actors"},
             {chosen.ids.empty() ? "mental_state" : "", chosen.ids.empty() ? "_in_private" : chosen.after("_known_to_"),
              chosen.script()},
             {"mental_state", "_in_private", "[]"},
             {"under_the_hood", "_unseen", "[]"}})
            .at(static_cast<std::size_t>(verb.witnesses));
    if (present.ids.empty() && absent.ids.empty() && !witnessing.built_in.empty()) {
        return witnessing.built_in;
    }
    Json audience{{"present", present.script()},
                  {"absent", absent.script()},
                  {"witnesses", witnessing.script},
                  {"unconscious", may_be_unconscious_ && !present.ids.empty()},
                  {"hidden", verb.witnesses == Verb::Witnesses::nobody}};
    std::string& id = ids_[audience.dump()];
    if (id.empty()) {
        audience["id"] = id =
            names_.claim((present.after("_with_") + absent.after("_without_") + witnessing.words).substr(1), "or_fate");
        world["audiences"].push_back(std::move(audience));
    }
    return id;
}

} // namespace dramaturg::stw
