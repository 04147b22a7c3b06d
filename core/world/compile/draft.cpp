#include "core/world/compile/draft.h"

#include "core/syntax/hash.h"

#include <fmt/core.h>

namespace dramaturg {

void Draft::error(Pointer pointer, std::string message, std::optional<std::string> suggestion) {
    problems.push_back({Severity::error, std::move(pointer), std::move(message), std::nullopt, std::move(suggestion)});
}

void Draft::warn(Pointer pointer, std::string message, std::optional<std::string> suggestion) {
    problems.push_back(
        {Severity::warning, std::move(pointer), std::move(message), std::nullopt, std::move(suggestion)});
}

void Draft::error(const Mention& mention, std::string message, std::optional<std::string> suggestion) {
    error(mention.pointer, std::move(message), std::move(suggestion));
    problems.back().of_key = mention.is_key;
}

void Draft::note(const Pointer& target, const Mention& mention) {
    if (keeps_uses && !target.empty()) {
        uses.push_back({target, mention.pointer, mention.is_key ? Use::Written::key : Use::Written::value});
    }
}

void Draft::note(const Pointer& target, const Source& source, Span span, Use::Way way) {
    if (keeps_uses && !target.empty()) {
        auto [pointer, within] = source.locate(span);
        uses.push_back({target, std::move(pointer), Use::Written::script, way, within});
    }
}

void Draft::report(Severity severity, const Source& source, Mistake mistake) {
    auto [pointer, span] = source.locate(mistake.span);
    problems.push_back({severity, std::move(pointer), std::move(mistake.message), span, std::move(mistake.fix)});
}

void Draft::report_taken(const Named& named, const Pointer& earlier) {
    if (named.id.empty()) {
        return; // The missing id has been reported.
    }
    error(named.pointer / "id", earlier.empty()
                                    ? fmt::format("The id “{}” is built in, so this needs another.", named.id)
                                    : fmt::format("The id “{}” is already taken, at {}.", named.id, earlier.text()));
}

void Draft::report_shared_first_id(const Named& named, const Pointer& earlier) {
    error(named.pointer / (named.hash == hash_name(named.id) ? "id" : "first_id"),
          fmt::format("This began with the same id as {}, so stored games cannot tell the two apart. Give the newer "
                      "one a “first_id” that nothing else has had.",
                      earlier.empty() ? "something that is built in" : earlier.text()));
}

void Draft::report_missing(const Mention& mention, std::string_view noun, std::optional<std::string> suggestion) {
    error(mention, fmt::format("There is no {} called “{}”.", noun, mention.text), std::move(suggestion));
}

Value Draft::find(const Mention& mention, Type type) {
    const Value* found = references.find(mention.text);
    note(references.pointer_of(mention.text), mention);
    if (found != nullptr && world.fits(*found, type)) {
        return *found;
    }
    const std::string wanted = world.describe(type);
    if (found != nullptr) {
        error(mention,
              fmt::format("“{}” is {}, where {} is needed.", mention.text, world.describe(type_of(*found)), wanted));
        return {};
    }
    const auto fits = [&](const auto& entry) { return world.fits(entry.second.meaning, type); };
    report_missing(mention, wanted.substr(wanted.find(' ') + 1),
                   suggest(mention.text, references.entries | std::views::filter(fits) | std::views::keys));
    return {};
}

VerbId Draft::find_verb(const Mention& mention) {
    const VerbId verb = find(mention, {Sort::verb}).verb();
    if (verb && world.verbs[verb].is_scheme) {
        error(mention, fmt::format("“{}” is a scheme, where a verb is needed.", mention.text));
        return {};
    }
    return verb;
}

MemberId Draft::member(const std::string& id) {
    MemberId& member = member_ids[id];
    if (!member) {
        member = world.members.add({.id = id});
    }
    return member;
}

std::uint32_t Draft::tag_bit(const std::string& tag) {
    // A draft for snippets has no definitions, and the bits of its verbs are taken.
    if (verbs.empty() || tag_bits.size() == max_sockets) {
        return 0;
    }
    const auto [entry, is_new] = tag_bits.try_emplace(tag, tag_bits.size() + 1);
    for (const auto& [id, definition] : is_new ? std::span(verbs) : std::span(verbs).first(0)) {
        if (std::ranges::count(definition.mentions("tags"), tag, &Mention::text) > 0) {
            world.verbs[id].asked_tags |= cast_bit(entry->second);
        }
    }
    return entry->second;
}

std::optional<std::uint16_t> Draft::outcome(const std::string& name) {
    const auto place = static_cast<std::size_t>(std::ranges::find(world.outcomes, name) - world.outcomes.begin());
    if (place == most_outcomes) {
        return std::nullopt;
    }
    if (place == world.outcomes.size()) {
        world.outcomes.push_back(name);
    }
    return static_cast<std::uint16_t>(place);
}

std::string Draft::error_since(std::size_t known) const {
    const auto found = problems | std::views::drop(known);
    const auto first = std::ranges::find(found, Severity::error, &Diagnostic::severity);
    return first == found.end() ? "" : first->message;
}

void Draft::fit_to(VerbId verb, const Mention& mention, std::string_view noun, const std::function<void()>& compile) {
    const std::size_t known = problems.size();
    const auto used = std::ssize(uses);
    compile();
    const auto is_known = [&](const Use& use) { return !use.target.is_inside(world.verbs[verb].pointer); };
    uses.erase(std::remove_if(uses.begin() + used, uses.end(), is_known), uses.end());
    const std::string reason = error_since(known);
    problems.resize(known);
    if (!reason.empty()) {
        error(mention,
              fmt::format("The {} “{}” does not fit “{}”. {}", noun, mention.text, world.verbs[verb].id, reason));
    }
}

Type Draft::type_of(const Value& value) const {
    switch (value.kind()) {
    case Value::Kind::thing: return {world.things[value.thing()].kind};
    case Value::Kind::word: return {.sort = Sort::word, .words = world.words[value.word()].list};
    case Value::Kind::verb: return {Sort::verb};
    case Value::Kind::event: return {Sort::event};
    case Value::Kind::trait: return {Sort::trait};
    case Value::Kind::flag: return {Sort::flag};
    case Value::Kind::number: return {Sort::number};
    case Value::Kind::text: return {Sort::text};
    default: return {Sort::none};
    }
}

} // namespace dramaturg
