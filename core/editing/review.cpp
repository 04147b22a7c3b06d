#include "core/editing/review.h"

#include "core/editing/prose_spans.h"
#include "core/editing/scheme_advice.h"
#include "core/formats/scott_adams/authoring.h"
#include "core/world/file/pointers.h"
#include "core/world/file/world_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <absl/strings/str_split.h>
#include <numeric>
#include <set>

namespace dramaturg {
namespace {

class Adviser {
public:
    explicit Adviser(Review& review) : review_(review), world_(*review.declared) {}

    void run() {
        check_notes(*review_.document, "");
        for (const Verb& verb : world_.verbs) {
            check_roles(verb);
            check_occurrence(verb);
            check_wordings(verb);
            check_route(verb);
        }
        check_runaways();
        advise_on_schemes(world_, review_.problems);
        // A misspelt name would bring one of these along with its error.
        if (review_.world) {
            check_reach();
            check_traits();
        }
        check_actors();
        check_pastimes();
        for (const Script& script : world_.scripts) {
            // What is derived from a behaviour has been looked at where it is written.
            if (!script.source.pointer.ends_with("/behaviour")) {
                check_script(script, script.root);
            }
        }
    }

private:
    Diagnostic& warn(Pointer pointer, std::string message) {
        return review_.problems.emplace_back(Diagnostic{Severity::warning, std::move(pointer), std::move(message)});
    }

    /// An audience's scripts are compiled once for each of its verbs, and are warned of once.
    void warn(const Script& script, const Node& node, std::string message) {
        auto [pointer, span] = script.source.locate(node.span);
        if (warned_.emplace(pointer, span.start).second) {
            warn(std::move(pointer), std::move(message)).span = span;
        }
    }

    [[nodiscard]] const Node* root_of(ScriptId script) const { return script ? &world_.scripts[script].root : nullptr; }

    void check_reach() {
        const char* const for_verb = !world_.player.has_menus
                                         ? "Give it a command for the player to type, or make it occur."
                                         : "Give it an urge, or put it in a role’s options, a lexicon or the opening.";
        for (const ReactionMap::Node& node : review_.reactions.verbs) {
            if (!node.reached) {
                warn(node.pointer,
                     fmt::format("{} to “{}”, so it never happens. {}",
                                 node.comes_from.empty() ? "Nothing leads" : "Only verbs that never happen lead",
                                 text_in(value_at(*review_.document, node.pointer), "id"),
                                 node.pointer.is_within("/schemes")
                                     ? "Queue it in a verb’s effects or the opening, or put it in a role’s options."
                                     : for_verb));
            }
        }
    }

    void check_roles(const Verb& verb) {
        for (const Role& role : verb.roles) {
            const Node* when = root_of(role.when);
            if (role.shared) {
                continue;
            }
            const auto shadows = [&](const Role& other) {
                return other.fate == role.fate && !other.continues && other.when && role.when &&
                       (root_of(other.when)->constant.flag() ||
                        (!world_.scripts[role.when].draws &&
                         world_.scripts[other.when].source.text == world_.scripts[role.when].source.text));
            };
            const auto earlier = std::span(verb.roles.data(), &role);
            if (const auto first = std::ranges::find_if(earlier, shadows); first != earlier.end()) {
                const bool fits_all = root_of(first->when)->constant.flag();
                Diagnostic& problem =
                    warn(role.pointer, fmt::format("This role is never reached: “{}” comes first and fits {}.",
                                                   first->label(), fits_all ? "everyone" : "the same people"));
                problem.belongs_before = fits_all && !when->constant.flag() ? first->pointer : "";
            } else if (when != nullptr && when->constant == Value::of_flag(false)) {
                warn(role.pointer, "This role is never reached: its condition is always false.");
            }
            std::ranges::for_each(role.options, [this](const Option& option) { check_option(option); });
        }
    }

    void check_option(const Option& option) {
        if (option.verb && option.within) {
            check_delay(world_.scripts[option.within], *root_of(option.within), root_of(option.after), option.urgent,
                        option.verb);
        }
    }

    void check_delay(const Script& script, const Node& within, const Node* after, bool urgent, VerbId verb) {
        const Value delay =
            after != nullptr ? after->constant : Value::of_number(urgent ? 0 : world_.verbs[verb].prepare);
        if (within.constant.is(Value::Kind::number) &&
            to_minutes(within.constant.number()) < to_minutes(delay.number())) {
            warn(script, within,
                 fmt::format("This plan expires before it is due: “within” is {}, and it is not due for {} minutes.",
                             world_.show(within.constant), world_.show(delay)));
        }
    }

    void check_occurrence(const Verb& verb) {
        const Node* witnesses = root_of(verb.audience.witnesses);
        if (!verb.occurs || verb.audience.hidden || verb.audience.id.empty() || !world_.player.reads_events) {
            return;
        }
        if (witnesses == nullptr) {
            warn(verb.pointer / "audience", "Nobody can witness this occurrence: its audience has no witnesses.");
        } else if (witnesses->op == Op::here && verb.object == 0) {
            warn(verb.pointer / "audience", "Nobody can witness this occurrence: without an “object” it happens on no "
                                            "stage. Give it one, or the audience “everybody”.");
        }
    }

    void check_route(const Verb& verb) {
        const Node* to = verb.route && !verb.route->from ? root_of(verb.route->to) : nullptr;
        if (to != nullptr && to->op == Op::socket && to->index > 0 && may_be(to->type, {Sort::actor}) &&
            (verb.audience.surely_present & cast_bit(to->index)) != 0) {
            warn(verb.pointer / "audience", fmt::format("This audience needs the {} to be there, so the route will "
                                                        "never leave the stage. “Anybody” does not.",
                                                        verb.sockets[to->index].id));
        }
    }

    void check_wordings(const Verb& verb) {
        if (!verb.text.all.empty() &&
            std::ranges::all_of(verb.text.all, [](const Wording& one) { return one.weight == 0; })) {
            warn(verb.pointer / "text", "Every wording has the weight 0, so none is ever used.");
        }
        for (const ScriptId text : verb.text.all | std::views::transform(&Wording::text)) {
            for (const Node& part : text ? root_of(text)->operands : std::span<const Node>()) {
                if (part.op == Op::socket && part.type.is(Sort::event) && !verb.pointer.empty()) {
                    warn(world_.scripts[text], part,
                         fmt::format("This shows a page number. For the event’s words write {{{}.retold}}.",
                                     verb.sockets[part.index].id));
                }
            }
        }
    }

    /// The statement by which a verb's effects are sure to perform another at once, if that has nothing to stop it.
    [[nodiscard]] const Node* sure_sequel(VerbId verb) const {
        const Node* effects = root_of(world_.verbs[verb].effects);
        for (const Node& statement : effects != nullptr ? effects->operands : std::span<const Node>()) {
            if (statement.op == Op::branch || statement.op == Op::stop || statement.op == Op::fail ||
                statement.op == Op::end_story) {
                break;
            }
            if (statement.op == Op::perform) {
                const Verb& next = world_.verbs[{statement.index}];
                if (next.requirements.empty() && next.cooldown == 0 && !next.abandon_if && !next.at) {
                    return &statement;
                }
            }
        }
        return nullptr;
    }

    void check_runaways() {
        constexpr int longest_circle = 12;
        for (const VerbId verb : world_.own_verbs()) {
            const Node* first = sure_sequel(verb);
            const Node* link = first;
            for (int links = 1; link != nullptr && link->index != verb.index && links < longest_circle; ++links) {
                link = sure_sequel({link->index});
            }
            if (link != nullptr && link->index == verb.index) {
                warn(world_.scripts[world_.verbs[verb].effects], *first,
                     fmt::format("This makes “{}” perform itself without end, until a limit stops the story. Give it a "
                                 "requirement that stops holding, or plan it instead.",
                                 world_.verbs[verb].id));
            }
        }
    }

    void check_traits() {
        std::set<std::string_view> read;
        for (const Use& use : review_.uses) {
            if (use.written != Use::Written::key && use.way != Use::Way::changes) {
                read.insert(use.target.text());
            }
        }
        // `trait(thing, t)` can read any of them.
        const auto casts_traits = [](const Verb& verb) {
            return std::ranges::any_of(verb.sockets, [](const Socket& socket) { return socket.type.is(Sort::trait); });
        };
        if (std::ranges::any_of(world_.verbs, casts_traits)) {
            return;
        }
        for (const Trait& trait : world_.traits | std::views::drop(field::count)) {
            if (!read.contains(trait.pointer.text()) && !scott::is_read_by_export(world_, trait)) {
                warn(trait.pointer,
                     fmt::format("Nothing reads “{}”, so it makes no difference to the story.", trait.id));
            }
        }
    }

    void check_pastimes() {
        std::set<std::string_view> warned;
        for (const Lexicon& lexicon : world_.lexicons | std::views::filter(&Lexicon::cosmetic)) {
            for (const Lexicon::Entry& entry : lexicon.verbs) {
                for (const Role& role : world_.verbs[entry.verb].roles) {
                    if (role.effects && warned.insert(role.pointer.text()).second) {
                        warn(role.pointer / "effects",
                             fmt::format(
                                 "“{}” is in the cosmetic lexicon “{}”, but through this role it can change the story.",
                                 world_.verbs[entry.verb].id, lexicon.id));
                    }
                }
            }
        }
    }

    void check_notes(const Json& part, const Pointer& pointer) {
        for (const auto& [key, inner] : part.items()) {
            if (inner.is_structured() && key != "beliefs" && key != "confidence" && key != "with") {
                check_notes(inner, pointer / key);
            } else if (key == "notes" && inner.is_string()) {
                for (const absl::string_view line : absl::StrSplit(inner.get_ref<const std::string&>(), '\n')) {
                    if (std::string_view(line.data(), line.size()).starts_with(to_do_mark)) {
                        warn(pointer / "notes", std::string(line));
                    }
                }
            }
        }
    }

    void check_actors() {
        const auto starting = [&](TraitId trait, ThingId actor) {
            return world_.starting_values[world_.traits[trait].cell(actor)];
        };
        for (const ThingId actor : world_.actors().ids()) {
            if (starting(field::stage, actor).thing() == world_.nowhere() && starting(field::active, actor).flag()) {
                warn(world_.things[actor].pointer / "stage",
                     fmt::format("{} starts in nowhere, where nobody can act or be met. Choose a stage.",
                                 world_.things[actor].name));
            }
        }
    }

    void check_script(const Script& script, const Node& node) {
        const auto clause = [&](Op op) -> const Node* {
            const auto found = std::ranges::find(node.operands, op, &Node::op);
            return found == node.operands.end() ? nullptr : &*found;
        };
        if (const Node* within = node.op == Op::queue ? clause(Op::within) : nullptr) {
            const Node* after = clause(Op::after);
            check_delay(script, within->operands[0], after != nullptr ? after->operands.data() : nullptr,
                        clause(Op::urgent) != nullptr, {node.index});
        }
        const bool goes_through_list = is_of_kind(node.op, OpKind::question) || node.op == Op::loop;
        if (goes_through_list && node.operands[0].op == Op::history &&
            (node.operands[1].op != Op::absent || node.operands[2].op != Op::absent)) {
            warn(script, node.operands[0],
                 "This looks through the whole history each time, so the story slows as it grows. events(@verb) and "
                 "memories(actor, @verb) do not.");
        }
        for (const Node& operand : node.operands) {
            check_script(script, operand);
        }
    }

    Review& review_;
    const World& world_;
    std::set<std::pair<Pointer, std::uint32_t>> warned_;
};

} // namespace

void Review::tell_in(const std::optional<std::string>& translation) {
    told =
        world && translation && *translation != world->language.id ? compile_in(*document, *translation).world : world;
    told = told ? told : world;
}

Review review(std::shared_ptr<const Json> document, const std::optional<std::string>& told_in) {
    Review result{survey(*document, false, document), std::move(document), {}};
    result.tell_in(told_in);
    result.own_words = own_words_of(*result.document);
    std::ranges::for_each(result.own_words,
                          [&](const std::string& word) { result.own_words_hash += std::hash<std::string>()(word); });
    if (!result.too_large) {
        result.reactions = map_reactions(*result.document, result);
        Adviser(result).run();
    }
    result.by_pointer.resize(result.problems.size());
    std::iota(result.by_pointer.begin(), result.by_pointer.end(), 0);
    std::ranges::sort(result.by_pointer, comes_before,
                      [&](std::size_t place) -> const Pointer& { return result.problems[place].pointer; });
    return result;
}

std::vector<const Diagnostic*> Review::problems_in(const Pointer& pointer) const {
    const auto pointer_of = [this](std::size_t place) -> const Pointer& { return problems[place].pointer; };
    std::vector<const Diagnostic*> found;
    for (auto next = std::ranges::lower_bound(by_pointer, pointer, comes_before, pointer_of);
         next != by_pointer.end() && pointer_of(*next).is_within(pointer); ++next) {
        found.push_back(&problems[*next]);
    }
    std::ranges::sort(found);
    return found;
}

const Diagnostic* Review::problem_at(const Pointer& pointer, bool inside) const {
    for (const Diagnostic* problem : problems_in(pointer)) {
        if (inside || problem->pointer == pointer) {
            return problem;
        }
    }
    return nullptr;
}

} // namespace dramaturg
