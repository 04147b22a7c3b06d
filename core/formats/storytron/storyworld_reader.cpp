#include "core/formats/storytron/storyworld.h"

#include "core/formats/importing/encodings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace dramaturg::stw {
namespace {

using Node = pugi::xml_node;

constexpr int max_nesting = 200;
/// Far above Storytron's own limits. They keep the tables of who believes what within bounds.
constexpr std::size_t max_things_of_a_kind = 300;
constexpr std::size_t max_traits = 100;
constexpr std::size_t max_beliefs = 500'000;
constexpr std::size_t max_verbs_read = 5000;
constexpr std::size_t max_links = 100'000;

/// Unwinds the reader.
struct Refusal {
    std::ptrdiff_t offset = 0;
    std::string cause;
};

template <class... Values> [[noreturn]] void refuse(Node at, fmt::format_string<Values...> cause, Values&&... values) {
    throw Refusal{at.offset_debug(), fmt::format(cause, std::forward<Values>(values)...)};
}

std::string checked_text(Node at, std::string text) {
    if (!is_utf8(text)) {
        refuse(at, "Some of this text is not in the encoding that the file names.");
    }
    return text;
}

std::string content_of(Node node) { return checked_text(node, node.text().get()); }
std::string trimmed(Node node) { return std::string(absl::StripAsciiWhitespace(content_of(node))); }
std::string attribute_of(Node node, const char* name) { return checked_text(node, node.attribute(name).value()); }

std::string label_of(Node node, const char* name = "Label") {
    if (!node.attribute(name)) {
        refuse(node, "This “{}” has no “{}”.", node.name(), name);
    }
    return attribute_of(node, name);
}

std::optional<double> to_number(const std::string& text) {
    double number = 0;
    return absl::SimpleAtod(text, &number) && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

double number_at(Node at, const std::string& text) {
    const std::optional<double> number = to_number(text);
    if (!number) {
        refuse(at, "“{}” is not a number.", text);
    }
    return *number;
}

double number_or(Node node, double otherwise) { return node ? number_at(node, content_of(node)) : otherwise; }

std::size_t index_of(Node node, std::size_t count, std::string_view among) {
    const double index = number_at(node, label_of(node, "Index"));
    if (index < 0 || index >= static_cast<double>(count)) {
        refuse(node, "There is no {} number {}.", among, index);
    }
    return static_cast<std::size_t>(index);
}

void hold_to(std::size_t limit, std::size_t count, Node at, std::string_view of) {
    if (count > limit) {
        refuse(at, "There are more than {} {}, which is the limit.", limit, of);
    }
}

Token read_token(Node node, int depth) {
    if (depth > max_nesting) {
        refuse(node, "This script is nested more than {} deep, which is the limit.", max_nesting);
    }
    Token token{.label = "",
                .given = attribute_of(node, "Arg"),
                .note = trimmed(node.child("Description")),
                .is_parameter = node.attribute("Parameter").as_bool()};
    token.label = token.is_parameter ? "" : label_of(node);
    for (const Node part : node.children("token")) {
        token.parts.push_back(read_token(part, depth + 1));
    }
    return token;
}

/// The root of a script that gives a value says only what the value is for.
Token read_value(Node script, Token otherwise) {
    if (!script.child("token")) {
        return otherwise;
    }
    Token root = read_token(script.child("token"), 0);
    if (root.parts.size() != 1) {
        refuse(script, "“{}” must hold one value, and holds {}.", root.label, root.parts.size());
    }
    Token value = std::move(root.parts[0]);
    value.note = root.note + (root.note.empty() || value.note.empty() ? "" : "\n") + value.note;
    return value;
}

std::vector<Token> read_statements(Node owner) {
    std::vector<Token> statements;
    for (const Node script : owner.children("script")) {
        if (const Node root = script.child("token")) {
            statements.push_back(read_token(root, 0));
        }
    }
    return statements;
}

class Reader {
public:
    Storyworld read(Node root) {
        read_heading(root);
        read_traits(root);
        read_things(root.child("stageSet").children("stage"), Kind::stage);
        read_things(root.child("actorSet").children("actor"), Kind::actor);
        read_things(root.child("propSet").children("prop"), Kind::prop);
        if (world_.all(Kind::actor).size() < 2) {
            refuse(root, "A storyworld needs two actors, Fate and the protagonist, and this has {}.",
                   world_.all(Kind::actor).size());
        }
        check_references();
        std::size_t values = 0;
        std::ranges::for_each(world_.traits, [&](const Trait& trait) { values += world_.all(trait.of).size(); });
        hold_to(max_beliefs, values * world_.all(Kind::actor).size(), root,
                "beliefs, with one for each actor about each trait of each thing");
        std::ranges::for_each(root.child("pValueSet").children("pValues"), [this](Node node) { read_views(node); });
        std::ranges::for_each(root.child("customOperatorSet").children("customOperator"),
                              [this](Node node) { read_operator(node); });
        const auto options = root.child("optionSet").children("option");
        world_.options.resize(std::ranges::distance(options));
        std::ranges::for_each(root.child("roleSet").children("role"), [this](Node node) { read_role(node); });
        for (const Node category : root.child("categorySet").children("category")) {
            read_category(category, 0);
        }
        if (world_.verbs.empty()) {
            refuse(root, "It has no verbs, so its story could not begin.");
        }
        std::ranges::transform(options, world_.options.begin(), [this](Node node) { return read_option(node); });
        return std::move(world_);
    }

private:
    void read_heading(Node root) {
        if (std::string_view(root.name()) != "dictionary") {
            refuse(root, "This is no Storytron storyworld: it starts with “{}” instead of “dictionary”.",
                   checked_text(root, root.name()));
        }
        const Node version = root.child("dictionaryVersion");
        world_.version = attribute_of(version, "Label");
        if (const double number = to_number(world_.version).value_or(0); number < 0.935 || number > 0.939) {
            refuse(version ? version : root,
                   "Its format is {}. Versions 0.935 to 0.939 can be imported; SWAT brings an older file up to date "
                   "when it saves it.",
                   world_.version.empty() ? "not given" : "version " + world_.version);
        }
        world_.copyright = trimmed(root.child("copyright"));
        constexpr double usual_timeout = 15;
        world_.timeout = root.attribute("inactivityTimeout") ? number_at(root, attribute_of(root, "inactivityTimeout"))
                                                             : usual_timeout;
    }

    void read_traits(Node root) {
        static constexpr auto lists = std::to_array<std::pair<const char*, Kind>>({{"outerTraits", Kind::actor},
                                                                                   {"actorTextTraits", Kind::actor},
                                                                                   {"propTraits", Kind::prop},
                                                                                   {"propTextTraits", Kind::prop},
                                                                                   {"stageTraits", Kind::stage},
                                                                                   {"stageTextTraits", Kind::stage}});
        // Every storyworld has these two, whether or not it lists them.
        world_.traits = {{"Quiet_Chatty"}, {"Cool_Volatile"}};
        for (const auto& [list, of] : lists) {
            for (const Node node : root.child(list).children("attribute")) {
                const bool is_text = std::string_view(list).ends_with("TextTraits");
                const Trait trait{label_of(node), of, trimmed(node), is_text,
                                  !is_text && node.attribute("visible").as_bool(true)};
                const auto known = std::ranges::find_if(world_.traits, [&](const Trait& other) {
                    return other.label == trait.label && other.of == trait.of;
                });
                (known != world_.traits.end() ? *known : world_.traits.emplace_back()) = trait;
                hold_to(max_traits, world_.traits.size(), node, "traits");
            }
        }
    }

    void read_field(Thing& thing, Node node, Kind kind) {
        const std::string key = node.attribute("Name") ? attribute_of(node, "Name") : node.name();
        const auto is_this = [&](const Trait& trait) {
            return trait.label == key && trait.of == kind && !trait.is_text;
        };
        thing.texts[key] = trimmed(node);
        if (std::ranges::any_of(world_.traits, is_this) || key.ends_with("Coord") ||
            std::ranges::count(moods, key) > 0) {
            thing.numbers[key] = number_at(node, thing.texts[key]);
        } else if (const std::optional<double> number = to_number(thing.texts[key])) {
            thing.numbers[key] = *number;
        }
        if (key == "location" || key == "targetStage" || key == "owner" || key == "spyingOn") {
            references_.emplace_back(node, key == "owner" || key == "spyingOn" ? Kind::actor : Kind::stage);
        }
    }

    void read_things(const auto& nodes, Kind kind) {
        std::vector<Thing>& things = world_.things.at(static_cast<std::size_t>(kind));
        for (const Node node : nodes) {
            Thing thing{label_of(node)};
            if (find_thing(kind, thing.label) != nullptr) {
                refuse(node, "There are two of “{}” called “{}”.", node.name(), thing.label);
            }
            for (const Node field : (kind == Kind::actor ? node.child("attributes") : node).children()) {
                read_field(thing, field, kind);
            }
            for (const Node knower : node.child("knowsMe").children("ofWhom")) {
                if (trimmed(knower) == "false") {
                    thing.strangers.insert(label_of(knower));
                }
            }
            for (const Node dweller : node.child("unwelcoming_Homey").children("ofWhom")) {
                thing.homeliness[label_of(dweller)] = number_at(dweller, content_of(dweller));
            }
            things.push_back(std::move(thing));
            hold_to(max_things_of_a_kind, things.size(), node, fmt::format("of “{}”", node.name()));
        }
    }

    Thing* find_thing(Kind kind, const std::string& label) {
        std::vector<Thing>& things = world_.things.at(static_cast<std::size_t>(kind));
        const auto found = std::ranges::find(things, label, &Thing::label);
        return found == things.end() ? nullptr : &*found;
    }

    void check_references() {
        for (const auto& [node, kind] : references_) {
            const std::string label = trimmed(node);
            if (find_thing(kind, content_of(node)) == nullptr && find_thing(kind, label) == nullptr &&
                absl::AsciiStrToLower(label) != "nowhere") {
                refuse(node, "There is no {} called “{}”.", kind == Kind::actor ? "actor" : "stage", label);
            }
        }
    }

    void read_views(Node node) {
        Thing* const observer = find_thing(Kind::actor, label_of(node, "OfWhom"));
        if (observer == nullptr) {
            refuse(node, "There is no actor called “{}”.", label_of(node, "OfWhom"));
        }
        for (const auto& [name, kind] :
             {std::pair("AboutWhom", Kind::actor), {"AboutWhat", Kind::prop}, {"AboutWhere", Kind::stage}}) {
            for (const Node about : node.children(name)) {
                for (const Node value : about.children("attribute")) {
                    observer->views[{kind, label_of(about), label_of(value, "Name")}] =
                        number_at(value, content_of(value));
                }
            }
        }
    }

    void read_operator(Node node) {
        CustomOperator custom{
            label_of(node), trimmed(node.child("description")), {}, read_value(node.child("body"), {"?"})};
        for (const Node parameter : node.children("parameter")) {
            custom.parameters.push_back({label_of(parameter), label_of(parameter, "Type")});
        }
        world_.operators.push_back(std::move(custom));
    }

    void read_role(Node node) {
        Role role{read_value(node.child("assumeRoleIf"), {"true"}), read_statements(node), {}};
        for (const Node link : node.children("optionlink")) {
            role.options.push_back(index_of(link, world_.options.size(), "option"));
        }
        world_.roles.push_back(std::move(role));
    }

    static constexpr std::size_t sockets_a_sentence = 15;

    /// The elements around an option's two scripts differ from version to version; their roots tell them apart.
    [[nodiscard]] Option read_option(Node node) const {
        const Token zero{"BNumberConstant", "0"};
        const auto verb = verb_places_.find(label_of(node));
        if (verb == verb_places_.end()) {
            refuse(node, "This option leads to “{}”, and there is no such verb.", label_of(node));
        }
        Option option{verb->second, {"true"}, zero, {}};
        for (const Node part : node.children()) {
            const std::string_view root = part.child("token").attribute("Label").value();
            if (std::string_view(part.name()) != "socketSpecs" && !root.empty()) {
                (root == "OptionAcceptable" ? option.test : option.inclination) = read_value(part, {});
            } else if (const Node first = part.child("script")) {
                if (const auto index = static_cast<int>(index_of(part, sockets_a_sentence, "socket"));
                    index > Socket::verb) {
                    option.fillings[index] = {read_value(first, {"?"}), read_value(first.next_sibling("script"), zero)};
                }
            }
        }
        return option;
    }

    static Socket read_socket(Node node) {
        const std::optional<Kind> kind = kind_named(label_of(node, "Type"));
        if (!kind) {
            refuse(node, "Storytron has no socket of the type “{}”.", label_of(node, "Type"));
        }
        const std::string presence = attribute_of(node, "Presence");
        const Socket::Presence unless_required =
            presence == "ABSENT" ? Socket::Presence::absent : Socket::Presence::either;
        return {static_cast<int>(index_of(node, sockets_a_sentence, "socket")),
                *kind,
                presence == "REQUIRED" || presence.empty() ? Socket::Presence::required : unless_required,
                node.attribute("Witness").as_bool(true),
                node.attribute("Visible").as_bool(true),
                std::string(absl::StripAsciiWhitespace(attribute_of(node, "Notes"))),
                read_value(node.child("script"), {"TheName"}),
                read_value(node.child("suffix"), {"TextConstant"})};
    }

    static Verb::Witnesses read_witnesses(Node node) {
        static constexpr auto names = std::to_array<std::string_view>(
            {"ANYBODY_ON_STAGE", "EVERYBODY_EVERYWHERE", "CUSTOM_SPEC", "SUBJECT_ONLY", "NOBODY_AT_ALL"});
        const auto found = std::ranges::find(names, node.attribute("Witnesses").as_string("ANYBODY_ON_STAGE"));
        if (found == names.end()) {
            refuse(node, "“{}” is none of Storytron’s settings for witnesses.", attribute_of(node, "Witnesses"));
        }
        return static_cast<Verb::Witnesses>(found - names.begin());
    }

    void read_verb(Node node, const std::string& category) {
        Verb verb;
        verb.label = label_of(node);
        if (!verb_places_.emplace(verb.label, world_.verbs.size()).second) {
            refuse(node, "There are two verbs called “{}”.", verb.label);
        }
        verb.category = category;
        verb.notes = trimmed(node.child("description"));
        verb.expression = trimmed(node.child("expression"));
        verb.witnesses = read_witnesses(node);
        verb.prepare = std::max(number_or(node.child("timeToPrepare"), 1), 0.0);
        verb.execute = std::max(number_or(node.child("timeToExecute"), 1), 0.0);
        verb.momentous = std::clamp(number_or(node.child("trivial_Momentous"), 0), -1.0, 1.0);
        verb.hijackable = node.child("hijackable").text().as_bool(false);
        verb.occupies_object = node.child("occupiesDirObject").text().as_bool(true);
        for (const Node part : node.children("socket")) {
            const Socket& socket = verb.sockets.emplace_back(read_socket(part));
            if (std::ranges::count(verb.sockets, socket.index, &Socket::index) > 1) {
                refuse(part, "“{}” has two sockets with the index {}.", verb.label, socket.index);
            }
        }
        std::ranges::sort(verb.sockets, {}, &Socket::index);
        if (const Node abort = node.child("abort")) {
            verb.abort = read_value(abort, {"false"});
        }
        verb.consequences = read_statements(node);
        for (const Node link : node.children("rolelink")) {
            verb.roles.push_back({index_of(link, world_.roles.size(), "role"), attribute_of(link, "Label")});
            hold_to(max_links, links_ += 1 + world_.roles[verb.roles.back().role].options.size(), link,
                    "roles and options, counting each use");
        }
        world_.verbs.push_back(std::move(verb));
        hold_to(max_verbs_read, world_.verbs.size(), node, "verbs");
    }

    void read_category(Node category, int depth) {
        hold_to(max_nesting, depth, category, "categories within one another");
        for (const Node part : category.children()) {
            if (const std::string_view name = part.name(); name == "verb") {
                read_verb(part, label_of(category));
            } else if (name == "category") {
                read_category(part, depth + 1);
            }
        }
    }

    Storyworld world_;
    std::map<std::string, std::size_t> verb_places_;
    std::vector<std::pair<Node, Kind>> references_;
    std::size_t links_ = 0;
};

Read<Storyworld> read_xml(std::string_view bytes, pugi::xml_encoding encoding) {
    try {
        pugi::xml_document document;
        if (const pugi::xml_parse_result parsed =
                document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default, encoding);
            !parsed) {
            const bool is_cut =
                parsed.offset + 1 >= std::ssize(bytes) && parsed.status != pugi::status_no_document_element;
            throw Refusal{parsed.offset, is_cut ? "The file ends in the middle of its XML. It may have been cut short."
                                                : fmt::format("This is not the XML of a storyworld: {}.",
                                                              absl::AsciiStrToLower(parsed.description()))};
        }
        return Reader().read(document.document_element());
    } catch (const Refusal& refusal) {
        const std::string_view before =
            bytes.substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(refusal.offset, 0)));
        return tl::unexpected(
            Unreadable{refusal.cause, static_cast<std::uint64_t>(std::ranges::count(before, '\n')) + 1});
    }
}

} // namespace

Read<Storyworld> read_storyworld(std::string_view bytes) {
    const std::string encoding = encoding_of_xml(bytes);
    if (encoding.empty()) {
        return read_xml(bytes, pugi::encoding_auto);
    }
    return to_utf8(bytes, encoding).and_then([](const std::string& text) {
        return read_xml(text, pugi::encoding_utf8);
    });
}

} // namespace dramaturg::stw
