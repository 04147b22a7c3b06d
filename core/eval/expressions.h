#pragma once

#include "core/eval/dispatch.h"
#include "core/eval/items.h"

// The operations of expressions that one file of this folder needs from another.
namespace dramaturg {

// operations.cpp
/// The operations that are too rare, or too long, to gain by a way of their own.
Value eval_operation(Evaluation& eval, const Node& node);
Value eval_name(Evaluation& eval, const Node& node);

// operators.cpp
Value eval_addition(Evaluation& eval, const Node& node);
bool compare_values(Evaluation& eval, const Node& node);
Value add(Evaluation& eval, const Node& node, const Value& left, const Value& right);
Value eval_story_question(Evaluation& eval, const Node& node);

// numbers.cpp
Value eval_calculation(Evaluation& eval, const Node& node);
double eval_function(Evaluation& eval, const Node& node);
double fail_weight(Evaluation& eval, const Node& node, double weight);

// fields.cpp
Value eval_member(Evaluation& eval, const Node& node);
Value eval_trait(Evaluation& eval, const Node& node);
const Value& eval_relation(Evaluation& eval, const Node& node);
/// The fact that a trait, field or relation node stands for.
std::optional<FactId> eval_place(Evaluation& eval, const Node& node);

// lists.cpp
Items eval_list(Evaluation& eval, const Node& node);
/// For `memories` or `history`. With a `tag`, it has only the events whose verbs have that bit.
Items eval_known(Evaluation& eval, const Node& node, std::uint64_t tag);
Things eval_actors(Evaluation& eval, const Node& node);
Value eval_question(Evaluation& eval, const Node& node);
Value eval_band(Evaluation& eval, const Node& node);
Value to_value(Evaluation& eval, const Items& items);

// rules.cpp
Value eval_rule(Evaluation& eval, const Node& node);
/// Puts the arguments of a call in the slots, and returns the first of those.
std::size_t push_arguments(Evaluation& eval, const Node& call, std::span<const Socket> parameters);
/// Works out a rule whose arguments are the slots from `frame` on, and takes them off.
Value eval_rule_body(Evaluation& eval, const Rule& rule, std::size_t frame);
[[noreturn]] void halt_nesting(Evaluation& eval, std::string_view kind, const std::string& id, std::string_view deed);

// knowing.cpp
bool knows(Evaluation& eval, ThingId actor, Page page);
Value eval_memory(Evaluation& eval, const Node& node);
Value eval_matches(Evaluation& eval, const Node& node);
/// For the newest `count` of somebody's memories. An event keeps only so many such causes.
void note_sources(Evaluation& eval, const Items& list, std::size_t count);

// statuses.cpp
/// How many instances a `has` or a `statuses` asks about.
std::size_t count_statuses(Evaluation& eval, const Node& node);
Items eval_statuses(Evaluation& eval, const Node& node);
/// `owner` is an instance or, for a slot or a category, perhaps a word.
Value read_instance(Evaluation& eval, StatusInstance::Field field, const Value& owner);

// ways.cpp
Value eval_exit(Evaluation& eval, const Node& node);
Things eval_route(Evaluation& eval, const Node& node);

// wording.cpp
Value read_text(Evaluation& eval, Page page);
/// Its retold form or else its text, with no full stop.
Value read_retold(Evaluation& eval, Page page);
Value eval_wording(Evaluation& eval, const Node& node);
Value eval_grammar(Evaluation& eval, const Node& node);
Value eval_translated(Evaluation& eval, const Node& node);
Value eval_alternatives(Evaluation& eval, const Node& node);
Value eval_phrase(Evaluation& eval, const Node& node);
/// A part of a template fails alone. The reader comes out as their mark.
Value eval_part(Evaluation& eval, const Node& part);
std::string eval_line(Evaluation& eval, const Node& prose);

} // namespace dramaturg
