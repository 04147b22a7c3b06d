#include "core/formats/storytron/verbs.h"

#include "core/formats/storytron/audiences.h"
#include "core/formats/storytron/roles.h"
#include "core/formats/storytron/sentence.h"
#include "core/formats/storytron/stock.h"
#include "core/formats/storytron/things.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::stw {
namespace {

bool has_wording_of_its_own(const Verb& verb) {
    return std::ranges::any_of(verb.sockets, [](const Socket& socket) {
        return (socket.text.label != "TheName" && !socket.text.label.ends_with("Pronoun")) ||
               socket.suffix.label != "TextConstant" || !socket.suffix.given.empty();
    });
}

class Verbs {
public:
    Verbs(Json& world, Work& work)
        : world_(world), work_(work), glossary_(work.glossary), source_(glossary_.world), audiences_(glossary_) {}

    void add_all() {
        for (const Verb& verb : source_.verbs) {
            if (!glossary_.is_nothing(verb)) {
                world_["verbs"].push_back(verb_for(verb));
                lexicon_for(verb.category)["verbs"][glossary_.id(verb)] = 1;
            }
        }
        share_roles(world_);
        world_["opening"].push_back(plan_of_fate(glossary_.opening()));
        add_timeout();
    }

private:
    Json& lexicon_for(const std::string& category) {
        const auto [found, is_new] = lexicons_.try_emplace(category, lexicons_.size());
        if (is_new) {
            world_["lexicons"].push_back({{"id", lexicon_names_.claim(id_for(category), "verbs")}, {"name", category}});
        }
        return world_["lexicons"][found->second];
    }

    [[nodiscard]] std::string plan_of_fate(const Verb& verb) const {
        return fmt::format("queue @{}(subject = @fate{}) after 0", glossary_.id(verb),
                           verb.has_object() ? ", object = protagonist" : "");
    }

    void add_timeout() {
        constexpr int most_events = 1000;
        const Verb* ending = source_.find_verb("penultimate verb");
        const bool is_on_stage = glossary_.id(Kind::stage, source_.all(Kind::actor)[1].text("location")) != "nowhere";
        const std::string is_left_out = fmt::format(
            "now > {0} and not any(e in recent({0}) where e.subject == protagonist){1}",
            numeral(std::max(source_.timeout, 1.0)).text, is_on_stage ? " and protagonist.stage != @nowhere" : "");
        world_["verbs"].push_back(
            {{"id", "time_runs_out"},
             {"text", "Time runs out."},
             {"audience", "under_the_hood"},
             {"instant", true},
             {"notes",
              "Storytron ends a story that has left its protagonist with nothing to do, or has grown too long."},
             {"occurs", {{"once", true}}},
             {"requires", {fmt::format("count(history) > {} or ({})", most_events, is_left_out)}},
             {"effects",
              before_ending(glossary_, work_.needs) + (ending != nullptr ? plan_of_fate(*ending) : "end_story")}});
    }

    /// The ending verbs have one minute, or as long as the last of them takes to prepare.
    [[nodiscard]] bool ends_story(const Verb& verb) const {
        const Verb* last = source_.find_verb("happily ever after");
        return &verb == last || (verb.label == "penultimate verb" && (last == nullptr || last->prepare == 0));
    }

    std::string text_for(const Verb& verb, Remarks& remarks) {
        static const std::map<std::string_view, std::string> usual{
            {"once upon a time", "Once upon a time…"},
            {"penultimate verb", "The story draws to a close."},
            {"happily ever after", "That is the end of the story."},
            {"depart for", "{subject} departs for {destination}."},
            {"arrive at", "{subject} arrives at {destination}."}};
        if (const auto found = usual.find(verb.label); found != usual.end() && !has_wording_of_its_own(verb)) {
            return found->second;
        }
        std::vector<Phrase> phrases;
        for (const Socket& socket : verb.sockets) {
            const Site site{.part = Site::Part::text, .verb = &verb, .word = &socket};
            const std::string place = fmt::format("the text of socket {}", socket.index + 1);
            if (socket.visible) {
                phrases.push_back({&socket, remarks.value(work_, site, socket.text, place, quoted("…")),
                                   remarks.value(work_, site, socket.suffix, place, quoted(""))});
            }
        }
        return sentence_for(verb, std::move(phrases));
    }

    Json verb_for(const Verb& verb) {
        Remarks remarks(verb.notes);
        std::vector<std::string> effects =
            remarks.statements(work_, {.part = Site::Part::effects, .verb = &verb}, verb.consequences, "a consequence");
        if (ends_story(verb) && std::ranges::count(effects, "end_story") == 0) {
            effects.emplace_back("end_story");
        }
        Json made{{"id", glossary_.id(verb)},
                  {"text", text_for(verb, remarks)},
                  {"effects", to_script(effects)},
                  {"hijackable", verb.hijackable},
                  {"roles", roles_for(verb, work_, remarks)}};
        if (!verb.expression.empty() && verb.expression != "null") {
            made["tags"] = {verb.expression};
        }
        if (!verb.travels()) {
            add_staging(made, verb, remarks);
        } else if (verb.abort && verb.abort->label != "false") {
            remarks.note_trouble(*verb.abort, "the abort test", "travel cannot be abandoned");
        }
        made["notes"] = remarks.text();
        return made;
    }

    /// All that our own travel verbs have settled already.
    void add_staging(Json& made, const Verb& verb, Remarks& remarks) {
        made.update({{"name", verb.label},
                     {"audience", audiences_.add_for(verb, world_)},
                     {"prepare", verb.prepare},
                     {"instant", verb.is_mental()},
                     {"system", audiences_.is_nowhere_peopled() || verb.is_mental()},
                     {"importance", as_written(1 + verb.momentous)}});
        if (!verb.is_mental()) {
            const Socket* busied = verb.occupies_object && !verb.is_private() ? verb.direct_object() : nullptr;
            made.update({{"duration", verb.execute}, {"occupies_object", busied != nullptr && verb.has_object()}});
            if (busied != nullptr && !verb.has_object()) {
                made["occupies"] = {glossary_.id(*busied)};
            }
        }
        for (const Socket& socket : verb.sockets) {
            if (const std::string& id = glossary_.id(socket); !id.empty()) {
                made["sockets"].push_back({{"id", id}, {"type", type_for(socket.kind)}, {"hidden", !socket.visible}});
                remarks.add(socket.notes.empty() || id_for(socket.notes) == id
                                ? ""
                                : fmt::format("“{}” is: {}", id, socket.notes));
            }
        }
        if (verb.abort && !aborts_by_cause(verb)) {
            const Term test = remarks.value(work_, {.part = Site::Part::abandon_if, .verb = &verb}, *verb.abort,
                                            "the abort test", truth(false));
            made["abandon_if"] = test.is("false") ? "" : test.text;
        }
        if (const Socket* awaited = verb.awaited()) {
            made["requires"] = {"object.stage != @nowhere", fmt::format("object.stage == {}{}", glossary_.id(*awaited),
                                                                        awaited->kind == Kind::stage ? "" : ".stage")};
        }
    }

    Json& world_;
    Work& work_;
    const Glossary& glossary_;
    const Storyworld& source_;
    Audiences audiences_;
    std::map<std::string, std::size_t> lexicons_;
    Namer lexicon_names_;
};

void add_arrival(Json& world, Work& work) {
    std::vector<std::string> lines = arrival_effects(work.glossary, work.needs);
    if (lines.empty()) {
        return;
    }
    const auto found =
        std::ranges::find(world["verbs"], "arrive_at", [](const Json& verb) { return verb.value("id", ""); });
    Json& arrival = found != world["verbs"].end()
                        ? *found
                        : world["verbs"].emplace_back(Json{{"id", "arrive_at"}, {"effects", ""}});
    std::ranges::copy_if(arrival["effects"], std::back_inserter(lines),
                         [](const Json& line) { return !is_blank(line); });
    arrival["effects"] = lines;
}

} // namespace

void add_verbs(Json& world, Work& work) {
    Verbs(world, work).add_all();
    add_arrival(world, work);
}

} // namespace dramaturg::stw
