#pragma once

#include "core/syntax/names.h"
#include "core/world/compile/past.h"
#include "core/world/compile/translations.h"
#include "core/world/diagnostic.h"
#include "core/world/file/definition.h"
#include "core/world/use.h"
#include "core/world/world.h"

#include <functional>
#include <map>
#include <variant>

namespace dramaturg {

/// One namespace of ids.
template <class Meaning> struct Directory {
    struct Entry {
        Meaning meaning;
        Pointer pointer;
    };
    std::map<std::string, Entry, std::less<>> entries;
    /// The pointer of each definition, by its `Named::hash`.
    HashMap<std::uint64_t, Pointer> first_ids;

    [[nodiscard]] const Meaning* find(std::string_view id) const {
        const auto found = entries.find(id);
        return found == entries.end() ? nullptr : &found->second.meaning;
    }
    /// Empty for an id that is unknown or built in.
    [[nodiscard]] Pointer pointer_of(std::string_view id) const {
        const auto found = entries.find(id);
        return found == entries.end() ? "" : found->second.pointer;
    }
    [[nodiscard]] auto ids() const { return std::views::keys(entries); }
};

using Callable = std::variant<RelationId, RuleId, PhraseId>;

template <class Of> using Declared = std::vector<std::pair<Id<Of>, Definition>>;

/// A world while it is being compiled: its names, what the file says of each, and the problems found so far.
class Draft {
public:
    explicit Draft(Definition root) : file(std::move(root)) {}

    static constexpr std::size_t most_outcomes = 1000;

    Definition file;
    World world;
    Past past;
    Translations translations;
    std::vector<Diagnostic> problems;
    bool is_for_log = false;
    bool keeps_uses = false;
    std::vector<Use> uses;

    /// What `@id` can name: things, verbs, schemes, traits, words, statuses and the events of the backstory.
    Directory<Value> references;
    Directory<Callable> callables;
    Directory<WordListId> word_list_ids;
    Directory<LexiconId> lexicon_ids;
    Directory<PhaseId> phase_ids;
    Directory<PatternId> pattern_ids;
    std::map<std::string, MemberId, std::less<>> member_ids;
    /// For each id of a socket: its pointer, or nothing if several verbs have one of that id.
    std::map<MemberId, Pointer> sole_sockets;
    std::map<std::string, std::uint32_t> tag_bits;

    Declared<Thing> things;
    Declared<Trait> traits;
    Declared<Relation> relations;
    Declared<Rule> rules;
    Declared<NamedPhrase> phrases;
    Declared<Verb> verbs;
    Declared<Verb> schemes;
    Declared<Lexicon> lexicons;
    Declared<Phase> phases;

    void error(Pointer pointer, std::string message, std::optional<std::string> suggestion = std::nullopt);
    void warn(Pointer pointer, std::string message, std::optional<std::string> suggestion = std::nullopt);
    void error(const Mention& mention, std::string message, std::optional<std::string> suggestion = std::nullopt);
    void report(Severity severity, const Source& source, Mistake mistake);
    /// The message of the first error from place `known` on; empty if there is none.
    [[nodiscard]] std::string error_since(std::size_t known) const;
    /// Compiles for one verb what many share, and has been checked on its own. What goes wrong now is the verb's error,
    /// at `mention`, and only the uses of the verb's sockets are new.
    void fit_to(VerbId verb, const Mention& mention, std::string_view noun, const std::function<void()>& compile);

    /// These record a use of the definition at `target`, unless that is built in.
    void note(const Pointer& target, const Mention& mention);
    void note(const Pointer& target, const Source& source, Span span, Use::Way way);

    /// Enters an id in a namespace, or reports that it is taken.
    template <class Meaning>
    void claim(Directory<Meaning>& directory, const Named& named, std::type_identity_t<Meaning> meaning) {
        const auto [entry, is_new] = directory.entries.insert({named.id, {std::move(meaning), named.pointer}});
        if (!is_new) {
            report_taken(named, entry->second.pointer);
        } else if (const auto [first, is_own] = directory.first_ids.try_emplace(named.hash, named.pointer); !is_own) {
            report_shared_first_id(named, first->second);
        }
    }

    /// What a mention names in a namespace; if nothing, that is reported.
    template <class Meaning>
    const Meaning* find(const Directory<Meaning>& directory, const Mention& mention, std::string_view noun) {
        const Meaning* meaning = directory.find(mention.text);
        if (meaning == nullptr) {
            report_missing(mention, noun, suggest(mention.text, directory.ids()));
        }
        note(directory.pointer_of(mention.text), mention);
        return meaning;
    }

    /// The thing, verb, trait or word of a type that a mention names; if there is none, that is reported.
    Value find(const Mention& mention, Type type);

    /// The same for a verb that is to be performed, which a scheme cannot be.
    VerbId find_verb(const Mention& mention);

    /// A likely meaning for a misspelt word. Looking takes time, so a world with very many problems gets no more.
    template <class Names>
    [[nodiscard]] std::optional<std::string> suggest(std::string_view word, Names&& names) const {
        constexpr std::size_t most_problems_with_suggestions = 200;
        return problems.size() < most_problems_with_suggestions ? nearest(word, std::forward<Names>(names))
                                                                : std::nullopt;
    }

    /// The entry for a word that may follow a dot; it is made if need be.
    MemberId member(const std::string& id);
    /// The bit of `Verb::asked_tags` for a tag, or 0 if there is none to spare.
    std::uint32_t tag_bit(const std::string& tag);
    /// The place of an outcome in `World::outcomes`, which is added if need be; nothing if there are too many.
    std::optional<std::uint16_t> outcome(const std::string& name);
    [[nodiscard]] Type type_of(const Value& value) const;

private:
    void report_taken(const Named& named, const Pointer& earlier);
    void report_shared_first_id(const Named& named, const Pointer& earlier);
    void report_missing(const Mention& mention, std::string_view noun, std::optional<std::string> suggestion);
};

} // namespace dramaturg
