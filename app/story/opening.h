#pragma once

#include "app/document/recovery.h"
#include "app/files/input.h"
#include "app/worker/worker.h"
#include "core/explain/stepper.h"
#include "core/play/branches.h"
#include "core/scenario/saved_game.h"

/// A world or scenario, read, checked and ready to show.
struct Opened {
    std::shared_ptr<const dramaturg::Review> review;
    /// A copy of the review's document.
    dramaturg::Json editable;
    /// It has no path for a scenario or an example, which saving must not replace.
    Provenance provenance;
    /// Null if the world has errors. For a scenario it stands at the end of the run.
    std::shared_ptr<dramaturg::Stepper> stepper;
    /// Where a scenario's replay first differs from what it holds, such as "at page 3"; empty if nowhere.
    QString difference = {};
    std::vector<dramaturg::Branch> branches = {};
    /// For a scenario: the `fingerprint` of its file.
    std::optional<QByteArray> scenario = std::nullopt;
};

/// For a job on the worker. A world starts with `seed` and `limits`; a scenario brings its own. If the task is
/// cancelled the result means nothing.
dramaturg::Read<Opened> openFile(const dramaturg::Input& input, std::uint64_t seed, const dramaturg::Limits& limits,
                                 Worker::Task& task);

/// A saved game, ready to show in a world.
struct OpenedGame {
    /// It stands where the game was saved.
    std::shared_ptr<dramaturg::Stepper> stepper;
    std::vector<dramaturg::Misfit> misfits;
    dramaturg::Minute minute = 0;
};

/// For a job on the worker. If the world still tells the game's story, that is played from its start, so that all of it
/// can be stepped through. If the task is cancelled the result means nothing.
dramaturg::Read<OpenedGame> openGame(const dramaturg::SavedGame& saved,
                                     const std::shared_ptr<const dramaturg::World>& world, Worker::Task& task);

Opened openNew(const dramaturg::Limits& limits);
/// For a world that has no file yet. It gets an identity of its own.
Opened openDocument(dramaturg::Json document, const dramaturg::Limits& limits);

/// A world's title, or else the name of its file.
QString worldTitle(const dramaturg::Json& document, const QString& path);

/// A file's name without its folder, and without ".world.json" or ".scenario.json".
QString stem(const QString& path);

/// Whether a path is that of an example or a template inside the program.
inline bool isBuiltIn(const QString& path) { return path.startsWith(':'); }
