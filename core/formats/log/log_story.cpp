#include "core/formats/log/log.h"

#include "core/world/compile/compile.h"
#include "core/world/kinds/catalogue.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

enum class WordUse : std::uint8_t { unused, prop, stage, actor };

/// What a log's words are, by how it uses them.
struct Census {
    struct SocketUse {
        bool has_numbers = false;
        /// Whether each of those numbers is among the causes of its event.
        bool all_causes = true;
    };

    std::vector<WordUse> uses;
    std::map<Log::Word, std::map<Log::Word, SocketUse>> verbs;
    bool has_text = false;
    bool has_nobody = false;

    explicit Census(const Log& log) : uses(log.words.size()) {
        const auto note = [&](Log::Word word, WordUse use) { uses[word] = std::max(uses[word], use); };
        for (const Log::Entry& entry : log.entries) {
            note(entry.subject, WordUse::actor);
            note(entry.stage, WordUse::stage);
            note(entry.claimed_by, WordUse::actor);
            std::ranges::for_each(entry.witnesses, [&](Log::Word witness) { note(witness, WordUse::actor); });
            has_text = has_text || !entry.text.empty();
            has_nobody = has_nobody || entry.subject == 0;
            auto& sockets = verbs[entry.verb];
            for (const auto& [socket, value] : entry.sockets) {
                SocketUse& use = sockets[socket];
                if (const double* number = std::get_if<double>(&value)) {
                    use.has_numbers = true;
                    use.all_causes = use.all_causes && std::ranges::any_of(entry.causes, [&](Cause cause) {
                                         return static_cast<double>(log.notes.pages[cause.page - 1]) == *number;
                                     });
                } else if (const Log::Word* word = std::get_if<Log::Word>(&value)) {
                    note(*word, WordUse::prop);
                }
            }
        }
    }
};

/// The sockets that a pattern binds to one of its steps, or that the world says hold events.
std::set<std::string> event_sockets(const Json& document) {
    std::set<std::string> sockets;
    for (const Json& pattern : list_in(document, "patterns")) {
        std::set<Json> steps;
        for (const Json& step : list_in(pattern, "events")) {
            for (const auto& item : value_at(step, "/cast").items()) {
                if (steps.contains(item.value())) {
                    sockets.insert(item.key());
                }
            }
            steps.insert(value_at(step, "/id"));
        }
    }
    for (const Json& verb : list_in(document, "verbs")) {
        for (const Json& socket : list_in(verb, "sockets") | std::views::filter([](const Json& one) {
                                      return text_in(one, "type") == "event";
                                  })) {
            sockets.insert(text_in(socket, "id"));
        }
    }
    return sockets;
}

void add_things(Json& world, const Log& log, const Census& census) {
    std::set<std::string> known{"", "fate", "nowhere"};
    for (const char* const kind : {"thing", "word_list"}) {
        for (const Listed& listed : list_definitions(world, kind)) {
            known.insert(kind == std::string_view("thing") ? listed.id : "");
            std::ranges::for_each(list_in(value_at(world, listed.pointer), "words"),
                                  [&](const Json& word) { known.insert(text_in(word, "id")); });
        }
    }
    for (std::size_t word = 0; word < log.words.size(); ++word) {
        if (census.uses[word] != WordUse::unused && !known.contains(log.words[word])) {
            world[std::array{"", "props", "stages", "actors"}.at(static_cast<std::size_t>(census.uses[word]))]
                .push_back({{"id", log.words[word]}});
        }
    }
    if (census.has_nobody) {
        world["actors"].push_back({{"id", ""}, {"name", "nobody"}});
    }
}

void add_verbs(Json& world, const Log& log, const Census& census, const std::set<std::string>& of_events) {
    for (const auto& [word, sockets] : census.verbs) {
        const Pointer known = find_definition(world, "verbs", log.words[word]);
        Json& verb = known.empty() ? world["verbs"].emplace_back(Json{{"id", log.words[word]}})
                                   : world[Json::json_pointer(known.text())];
        verb["sockets"] = Json::array();
        for (const auto& [socket, use] : sockets) {
            const bool is_event = use.has_numbers && (use.all_causes || of_events.contains(log.words[socket]));
            verb["sockets"].push_back({{"id", log.words[socket]}, {"type", is_event ? "event" : "thing"}});
        }
        // Any part that is not a socket is read from the event's own words, where its text is kept.
        if (census.has_text) {
            verb["text"] = "{now}";
        }
    }
}

class Teller {
public:
    Teller(const Log& log, LogStory& story)
        : log_(log), story_(story), world_(*story.world), values_(log.words.size()), verbs_(log.words.size()) {
        std::unordered_map<std::string_view, Value> values;
        std::unordered_map<std::string_view, VerbId> verbs;
        std::ranges::for_each(world_.all(Sort::thing).ids(),
                              [&](ThingId id) { values.emplace(world_.things[id].id, Value(id)); });
        std::ranges::for_each(world_.words.ids(), [&](WordId id) { values.emplace(world_.words[id].id, Value(id)); });
        std::ranges::for_each(world_.verbs.ids(), [&](VerbId id) { verbs.emplace(world_.verbs[id].id, id); });
        for (std::size_t word = 0; word < log.words.size(); ++word) {
            values_[word] = values[log.words[word]];
            verbs_[word] = verbs[log.words[word]];
        }
        story.notes = log.notes;
        story.notes.nobody = values_[0].thing();
    }

    void tell(const Log::Entry& entry) {
        Historybook& history = story_.state->history;
        const Verb& verb = world_.verbs[verbs_[entry.verb]];
        Cast cast(verb.sockets.size());
        for (const Log::Filling& filling : entry.sockets) {
            if (const std::uint32_t place = verb.place_of(log_.words[filling.socket]).value_or(0); place > 0) {
                cast[place] = value_of(filling, verb.sockets[place].type);
            }
        }
        const ThingId subject = world_.is_actor(values_[entry.subject].thing()) ? values_[entry.subject].thing() : fate;
        const ThingId stage =
            world_.stages().contains(values_[entry.stage].thing()) ? values_[entry.stage].thing() : world_.nowhere();
        Things witnesses{subject};
        const Origin deed = entry.minute == before_story ? Origin::backstory : Origin::script;
        std::ranges::transform(entry.witnesses, std::back_inserter(witnesses),
                               [&](Log::Word word) { return values_[word].thing(); });
        std::ranges::sort(witnesses);
        witnesses.erase(std::ranges::unique(witnesses).begin(), witnesses.end());
        witnesses.erase(
            std::ranges::remove_if(witnesses, [&](ThingId one) { return !world_.actors().contains(one); }).begin(),
            witnesses.end());
        const ThingId liar = entry.claimed_by != 0 ? values_[entry.claimed_by].thing() : ThingId();
        if (liar) {
            witnesses.assign(world_.actors().contains(liar) ? 1 : 0, liar);
        }
        const Page page = history.append({history.size() + 1, entry.minute, verbs_[entry.verb], subject, stage,
                                          entry.claimed_by != 0 ? Origin::claim : deed, entry.failed},
                                         std::span(cast).subspan(1), entry.causes, witnesses);
        if (const Node& text = world_.scripts[verb.first_text()].root;
            text.operands.size() == 1 && text.operands[0].op == Op::now) {
            history.add_word(
                Value::of_text(entry.text.empty() ? world_.things[subject].name + " " + verb.label() : entry.text));
        }
        if (!entry.has_tags && !verb.tags.empty()) {
            const auto [set, is_new] =
                own_tags_.try_emplace(entry.verb, static_cast<std::uint32_t>(story_.notes.tag_sets.size()));
            if (is_new) {
                story_.notes.tag_sets.push_back(verb.tags);
            }
            story_.notes.tags[page - 1] = set->second;
        }
    }

private:
    [[nodiscard]] Value value_of(const Log::Filling& filling, Type type) const {
        if (const Log::Word* word = std::get_if<Log::Word>(&filling.value)) {
            return *word == 0 ? Value() : values_[*word];
        }
        if (const bool* flag = std::get_if<bool>(&filling.value)) {
            return Value::of_flag(*flag);
        }
        const double number = std::get<double>(filling.value);
        const auto earlier = std::span(log_.notes.pages).first(story_.state->history.size());
        const auto found =
            std::ranges::lower_bound(earlier, number, {}, [](std::int64_t page) { return static_cast<double>(page); });
        const bool is_event = type.is(Sort::event) && found != earlier.end() && static_cast<double>(*found) == number;
        return is_event ? Value::of_event(static_cast<Page>(found - earlier.begin() + 1)) : Value::of_number(number);
    }

    const Log& log_;
    LogStory& story_;
    const World& world_;
    std::vector<Value> values_;
    std::vector<VerbId> verbs_;
    std::map<Log::Word, std::uint32_t> own_tags_;
};

} // namespace

LogStory tell_log(const Log& log, const Json& patterns) {
    const Census census(log);
    Json world = setting_of(patterns);
    world["patterns"] = list_in(patterns, "patterns");
    add_things(world, log, census);
    add_verbs(world, log, census, event_sockets(patterns));
    Survey surveyed = survey(world, true);
    // A log's names need not be good ids, so only what is wrong with the patterns counts.
    std::erase_if(surveyed.problems, [&](const Diagnostic& problem) {
        return !surveyed.too_large && !problem.pointer.text().starts_with("/patterns") &&
               !problem.pointer.text().starts_with("/rules");
    });
    LogStory story{surveyed.declared, nullptr, {}, std::move(surveyed.problems)};
    if (has_errors(story.problems)) {
        return story;
    }
    story.state = std::make_shared<State>(*story.world);
    Teller teller(log, story);
    std::ranges::for_each(log.entries, [&](const Log::Entry& entry) { teller.tell(entry); });
    story.state->knowledge.catch_up(story.state->history);
    return story;
}

} // namespace dramaturg
