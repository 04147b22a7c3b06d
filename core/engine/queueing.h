#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Gives a plan, for a verb or a scheme, its id and lets it wait.
PlanId queue(Engine& engine, Plan&& plan);

/// The plan that a request asks for. It has no id yet.
Plan make_plan(const Engine& engine, QueueRequest&& request, Causes causes, Origin origin);

/// Makes a plan of a request from a script or an option that ran in `scope`, whose event and telling are its causes.
PlanId queue(Engine& engine, QueueRequest&& request, const Scope& scope, Origin origin);

/// Runs statements and carries out what they ask for. They belong to the scope's telling, or else its event, or to
/// none. Returns false, with nothing changed, if they fail. What a route's script asks of its event goes to `steering`.
bool run_statements(Engine& engine, ScriptId script, const Scope& scope, Origin origin = Origin::script,
                    Swerve* steering = nullptr, const OnTest* on_test = nullptr);

/// Makes the writes since the last commit stand.
void commit_changes(Engine& engine, Page owner);

/// Stops the run, blaming `verb`, if it holds too much memory.
void check_memory(const Engine& engine, VerbId verb);

} // namespace dramaturg
