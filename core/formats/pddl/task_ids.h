#pragma once

#include "core/formats/pddl/tuples.h"

namespace dramaturg::pddl {

/// An id for each definition of a task's world, in the order of the task's lists. No two are the same.
struct TaskIds {
    /// The objects, then the tuples.
    std::vector<std::string> props;
    std::vector<std::string> verbs;
    /// Empty for “=”.
    std::vector<std::string> predicates;
    std::vector<std::string> functions;
    /// Empty for “object”.
    std::vector<std::string> types;
    std::string actor;
    std::string stage;
    /// The relation that gives a tuple.
    std::string pair;
    /// The verb whose effects are the axioms.
    std::string axioms;
};

/// Objects have the first claim on the id nearest to their name, then actions, predicates, functions and types.
TaskIds choose_ids(const Task& task, const Tuples& tuples);

/// In the order of the schema's variables. Its parameters get the ids in `parameters`, if there are any.
std::vector<std::string> choose_variable_ids(const Schema& schema, std::span<const std::string> parameters = {});

} // namespace dramaturg::pddl
