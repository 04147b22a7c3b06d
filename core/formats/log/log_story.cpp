#include "core/formats/log/census.h"
#include "core/formats/log/mismatches.h"
#include "core/formats/log/rows.h"
#include "core/formats/log/times.h"
#include "core/syntax/names.h"
#include "core/world/compile/compile.h"
#include "core/world/kinds/catalogue.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

using logs::Census;
using logs::Wishes;

void add_things(Json& world, const Census& census) {
    std::set<std::string> known{"", "fate", "nowhere"};
    for (const char* const kind : {"thing", "word_list"}) {
        for (const Listed& listed : list_definitions(world, kind)) {
            known.insert(kind == std::string_view("thing") ? listed.id : "");
            std::ranges::for_each(list_in(value_at(world, listed.pointer), "words"),
                                  [&](const Json& word) { known.insert(text_in(word, "id")); });
        }
    }
    for (std::size_t word = 0; word < census.words.size(); ++word) {
        if (census.uses[word] != Census::Use::text && !known.contains(census.words[word])) {
            world[std::array{"", "props", "stages", "actors"}.at(static_cast<std::size_t>(census.uses[word]))]
                .push_back({{"id", census.words[word]}});
        }
    }
    if (census.has_nobody) {
        world["actors"].push_back({{"id", ""}, {"name", "nobody"}});
    }
}

/// A verb with too many sockets keeps those that the patterns name. Its text still shows them all.
void add_verbs(Json& world, const Census& census, const Wishes& wishes) {
    std::map<std::string, Census::OfSocket> by_id;
    for (const auto& [word, socket] : census.sockets) {
        by_id.try_emplace(socket.id, socket).first->second.is_many |= socket.is_many;
    }
    std::map<std::string, std::size_t> places;
    std::ranges::for_each(list_in(world, "verbs"), [&, place = std::size_t{0}](const Json& verb) mutable {
        places.try_emplace(text_in(verb, "id"), place++);
    });
    for (const auto& [id, sockets] : census.verbs) {
        Json& verb = places.contains(id) ? world["verbs"][places[id]] : world["verbs"].emplace_back(Json{{"id", id}});
        std::vector<Json> all;
        for (const auto& [socket, use] : sockets) {
            const bool is_event =
                use.has_numbers && (use.are_causes || wishes.of_events.contains(logs::plain_key(socket)));
            if (socket != "subject") {
                all.push_back({{"id", socket}, {"type", is_event ? "event" : "thing"}});
                // A cast binds no list to one thing, so it is best served by as few lists as can be.
                const bool is_many = by_id[socket].is_cast ? use.is_many : by_id[socket].is_many;
                all.back().update(is_many ? Json{{"many", Json::object()}} : Json::object());
            }
        }
        if (all.size() > max_sockets) {
            std::ranges::stable_partition(all,
                                          [&](const Json& socket) { return by_id[text_in(socket, "id")].is_wished; });
            all.resize(max_sockets);
        }
        verb["sockets"] = std::move(all);
        // Any part that is not a socket is read from the event's own words, where its text is kept.
        verb["text"] = "{now}";
    }
}

class Teller {
public:
    Teller(const Log& log, const Census& census, LogStory& story)
        : log_(log), census_(census), story_(story), world_(*story.world), values_(census.words.size()) {
        HashMap<std::string_view, Value> values;
        HashMap<std::string_view, VerbId> verbs;
        std::ranges::for_each(world_.all(Sort::thing).ids(),
                              [&](ThingId id) { values.emplace(world_.things[id].id, Value(id)); });
        std::ranges::for_each(world_.words.ids(), [&](WordId id) { values.emplace(world_.words[id].id, Value(id)); });
        std::ranges::for_each(world_.verbs.ids(), [&](VerbId id) { verbs.emplace(world_.verbs[id].id, id); });
        for (std::size_t word = 0; word < census.words.size(); ++word) {
            if (const auto found = values.find(census.words[word]); found != values.end()) {
                values_[word] = found->second;
            }
        }
        for (const auto& [word, id] : census.verb_ids) {
            verbs_[word] = verbs[id];
        }
        story.notes = log.notes;
        story.notes.nobody = values_[0].thing();
    }

    void tell(const Log::Entry& entry) {
        Historybook& history = story_.state->history;
        const VerbId id = verbs_[entry.verb];
        const Verb& verb = world_.verbs[id];
        const ThingId subject = world_.is_actor(values_[entry.subject].thing()) ? values_[entry.subject].thing() : fate;
        const ThingId stage =
            world_.stages().contains(values_[entry.stage].thing()) ? values_[entry.stage].thing() : world_.nowhere();
        const Origin deed = entry.minute == before_story ? Origin::backstory : Origin::script;
        const Cast cast = cast_of(entry, id);
        const Page page = history.append({history.size() + 1, entry.minute, id, subject, stage,
                                          entry.claimed_by != 0 ? Origin::claim : deed, entry.failed},
                                         std::span(cast).subspan(1), entry.causes, witnesses_of(entry, subject));
        if (const Node& text = world_.scripts[verb.first_text()].root;
            text.operands.size() == 1 && text.operands[0].op == Op::now) {
            history.add_word(Value::of_text(entry.text.empty() ? words_for(entry, verb) : entry.text));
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
    Cast cast_of(const Log::Entry& entry, VerbId id) {
        const Verb& verb = world_.verbs[id];
        Cast cast(verb.sockets.size());
        std::map<std::uint32_t, std::vector<Value>> lists;
        for (const Log::Filling& filling : entry.sockets) {
            const auto [known, is_new] = places_.try_emplace(std::pair(id.index, filling.socket));
            if (is_new) {
                known->second = verb.place_of(census_.sockets.at(filling.socket).id).value_or(0);
            }
            const Type type = verb.sockets[known->second].type;
            if (Value value = value_of(filling, type); !type.list) {
                cast[known->second] = std::move(value);
            } else if (std::vector<Value>& items = lists[known->second]; !value.is_none()) {
                items.push_back(std::move(value));
            }
        }
        for (auto& [place, items] : lists) {
            cast[place] = Value::of_list(std::move(items));
        }
        return cast;
    }

    [[nodiscard]] Things witnesses_of(const Log::Entry& entry, ThingId subject) const {
        Things witnesses{entry.claimed_by != 0 ? values_[entry.claimed_by].thing() : subject};
        if (entry.claimed_by == 0) {
            std::ranges::transform(entry.witnesses, std::back_inserter(witnesses),
                                   [&](Log::Word word) { return values_[word].thing(); });
        }
        std::ranges::sort(witnesses);
        witnesses.erase(std::ranges::unique(witnesses).begin(), witnesses.end());
        witnesses.erase(
            std::ranges::remove_if(witnesses, [&](ThingId one) { return !world_.actors().contains(one); }).begin(),
            witnesses.end());
        return witnesses;
    }

    Value value_of(Log::Word word) {
        if (word != 0 && values_[word].is_none()) {
            values_[word] = Value::of_text(census_.words[word]);
        }
        return word == 0 ? Value() : values_[word];
    }

    Value value_of(const Log::Filling& filling, Type type) {
        if (const Log::Word* word = std::get_if<Log::Word>(&filling.value)) {
            return value_of(*word);
        }
        if (const bool* flag = std::get_if<bool>(&filling.value)) {
            return Value::of_flag(*flag);
        }
        const double number = std::get<double>(filling.value);
        const bool may_be_page =
            type.sort == Sort::event && std::abs(number) < logs::largest_exact && number == std::floor(number);
        if (const Page page = may_be_page ? log_.page_called(static_cast<std::int64_t>(number)) : 0;
            page != 0 && page <= story_.state->history.size()) {
            return Value::of_event(page);
        }
        const Log::Word id = census_.id_word(filling);
        return id != 0 || census_.is_unknown_id(filling) ? value_of(id) : Value::of_number(number);
    }

    void add_words(std::string& text, Log::Word word) const {
        const ThingId thing = values_[word].thing();
        text += thing ? world_.things[thing].name : census_.words[word];
    }

    void add_words(std::string& text, const Log::Filling& filling) const {
        if (const Log::Word* word = std::get_if<Log::Word>(&filling.value)) {
            add_words(text, *word);
        } else if (const double* number = std::get_if<double>(&filling.value)) {
            text += logs::number_as_text(*number);
        } else {
            text += std::get<bool>(filling.value) ? "true" : "false";
        }
    }

    /// Such as "ann hit bo: weapon axe", or "rob: thief 4, victim 9".
    [[nodiscard]] std::string words_for(const Log::Entry& entry, const Verb& verb) const {
        std::string text;
        if (entry.subject != 0) {
            add_words(text, entry.subject);
            text += ' ';
        }
        text += verb.label();
        const auto* const object = std::ranges::find_if(entry.sockets, [&](const Log::Filling& one) {
            return entry.subject != 0 && census_.words[one.socket] == "object" &&
                   !census_.sockets.at(one.socket).is_many;
        });
        if (object != entry.sockets.end()) {
            add_words(text += ' ', *object);
        }
        Log::Word last = 0;
        bool is_subject_to_come = true;
        for (const Log::Filling& filling : entry.sockets) {
            if (&filling == object || filling.value == decltype(filling.value)(Log::Word{0}) ||
                (filling.socket == log_.subject_socket && std::exchange(is_subject_to_come, false))) {
                continue;
            }
            if (filling.socket == last) {
                text += " and ";
            } else {
                text.append(last == 0 ? ": " : ", ").append(to_words(census_.words[filling.socket])).append(" ");
            }
            add_words(text, filling);
            last = filling.socket;
        }
        return text;
    }

    const Log& log_;
    const Census& census_;
    LogStory& story_;
    const World& world_;
    std::vector<Value> values_;
    HashMap<Log::Word, VerbId> verbs_;
    HashMap<std::pair<std::uint32_t, Log::Word>, std::uint32_t> places_;
    std::map<Log::Word, std::uint32_t> own_tags_;
};

} // namespace

LogStory tell_log(const Log& log, const Json& patterns) {
    Wishes wishes(patterns);
    const Census census(log, wishes);
    Json world = setting_of(patterns);
    world["patterns"] = list_in(patterns, "patterns");
    add_things(world, census);
    add_verbs(world, census, wishes);
    Survey surveyed = survey(world, true);
    // A log's names need not be good ids, so only what is wrong with the patterns counts.
    std::erase_if(surveyed.problems, [&](const Diagnostic& problem) {
        return !surveyed.too_large && !problem.pointer.text().starts_with("/patterns") &&
               !problem.pointer.text().starts_with("/rules");
    });
    auto numbered = std::make_shared<World>(*surveyed.declared);
    numbered->page_numbers = log.numbers;
    LogStory story{std::move(numbered), nullptr, {}, std::move(surveyed.problems)};
    if (has_errors(story.problems)) {
        return story;
    }
    std::ranges::move(logs::warnings_for(log, census, wishes, patterns), std::back_inserter(story.problems));
    story.state = std::make_shared<State>(*story.world);
    Teller teller(log, census, story);
    std::ranges::for_each(log.entries, [&](const Log::Entry& entry) { teller.tell(entry); });
    story.state->knowledge.catch_up(story.state->history);
    return story;
}

} // namespace dramaturg
