#include "core/formats/log/mismatches.h"

#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::logs {
namespace {

using Warnings = std::vector<Diagnostic>;

/// Whether every event has it, whatever its sockets.
bool is_part_of_any_event(std::string_view field) {
    constexpr auto parts = std::to_array<std::string_view>(
        {"page", "minute", "verb", "outcome", "cause", "witnesses", "text", "retold", "claimed_by", "path"});
    return std::ranges::count(parts, field) > 0;
}

void warn_of_missing(const Log& log, const Census& census, const Wishes& wishes, const Json& patterns,
                     Warnings& warnings) {
    std::set<std::string> sockets{"stage"};
    std::ranges::transform(census.sockets, std::inserter(sockets, sockets.end()),
                           [](const auto& one) { return one.second.id; });
    if (std::ranges::any_of(log.entries, [](const Log::Entry& entry) { return entry.subject != 0; })) {
        sockets.insert("subject");
    }
    std::vector<Wishes::Mention> mentions = wishes.mentions;
    std::ranges::remove_copy_if(wishes.readings, std::back_inserter(mentions), is_part_of_any_event,
                                &Wishes::Mention::socket);
    for (const Wishes::Mention& mention : mentions) {
        if (sockets.contains(mention.socket)) {
            continue;
        }
        const auto longer = std::ranges::find_if(
            sockets, [&](const std::string& one) { return one.find(mention.socket) != std::string::npos; });
        // An object is never meant for the subject, however alike they are spelled.
        std::set<std::string> others = sockets;
        others.erase(mention.socket == "object" ? "subject" : "");
        warnings.push_back({Severity::warning, mention.pointer,
                            fmt::format("No event of the log has “{}”, which the pattern “{}” asks for.",
                                        mention.socket, label_of(value_at(patterns, mention.pointer.outer(2)))),
                            std::nullopt, longer != sockets.end() ? *longer : nearest(mention.socket, others), true});
    }
}

bool casts_a_list(const Census& census, const Wishes::Mention& mention) {
    return std::ranges::any_of(census.verbs, [&](const auto& verb) {
        const auto socket = verb.second.find(mention.socket);
        return socket != verb.second.end() && socket->second.is_many &&
               (mention.verbs.empty() || std::ranges::count(mention.verbs, verb.first) > 0);
    });
}

void warn_of_lists(const Census& census, const Wishes& wishes, Warnings& warnings) {
    for (const Wishes::Mention& mention : wishes.mentions) {
        const auto is_single_namesake = [&](const Wishes::Mention& other) {
            return other.name == mention.name && !casts_a_list(census, other);
        };
        if (casts_a_list(census, mention) && std::ranges::any_of(wishes.mentions, is_single_namesake)) {
            warnings.push_back(
                {Severity::warning, mention.pointer,
                 fmt::format("In the log “{}” holds a list, which is never the same as one of its items. "
                             "Ask with “contains” in a “where”.",
                             mention.socket)});
        }
    }
}

void warn_of_ids(const Census& census, const Wishes& wishes, Warnings& warnings) {
    for (const Wishes::Mention& mention : wishes.numbered) {
        const auto has_its_ids = [&](const auto& one) { return one.second.id == mention.socket && one.second.has_ids; };
        if (std::ranges::any_of(census.sockets, has_its_ids)) {
            warnings.push_back(
                {Severity::warning, mention.pointer,
                 fmt::format("In the log “{}” holds ids, which equal no number. Compare its “.name” with a text.",
                             mention.socket)});
        }
    }
}

void warn_of_texts(const Census& census, const Wishes& wishes, Warnings& warnings) {
    for (std::size_t word = 1; word < census.words.size(); ++word) {
        const std::string& text = census.words[word];
        if (census.uses[word] > Census::Use::prop && wishes.texts.contains(text) && !wishes.names.contains(text)) {
            warnings.push_back({Severity::warning, "/patterns",
                                fmt::format("In the log “{}” is {}, which equals no text. Compare its “.name”.", text,
                                            census.uses[word] == Census::Use::actor ? "an actor" : "a stage")});
        }
    }
}

} // namespace

std::vector<Diagnostic> warnings_for(const Log& log, const Census& census, const Wishes& wishes, const Json& patterns) {
    Warnings warnings;
    if (log.entries.empty()) {
        return warnings;
    }
    warn_of_missing(log, census, wishes, patterns, warnings);
    warn_of_lists(census, wishes, warnings);
    warn_of_ids(census, wishes, warnings);
    warn_of_texts(census, wishes, warnings);
    if (!log.has_times && !wishes.timed.empty()) {
        warnings.push_back({Severity::warning, wishes.timed, "The log has no times, so “within” counts its events."});
    }
    return warnings;
}

} // namespace dramaturg::logs
