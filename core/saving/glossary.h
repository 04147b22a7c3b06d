#pragma once

#include "core/saving/misfit.h"
#include "core/state/historybook.h"

#include <map>

// A saved game names each definition once, by its first id, and after that goes by its place in this list.
namespace dramaturg::saving {

/// How the events of a verb were cast and worded in one stretch of a history.
struct Usage {
    VerbId verb;
    /// Null for the verb as it is.
    const Edition* edition = nullptr;
    Page last_page = 0;
};

/// What the two ends of a saved minute differ in, as far as its world is concerned.
struct Beginning {
    Page pages = 0;
    bool has_opened = false;
};

std::string write_glossary(const World& world, std::span<const Usage> usages, Beginning start);

/// How a saved cast is put into a verb as it is now.
struct Recasting {
    VerbId verb;
    /// Of each saved socket.
    std::vector<Type> types;
    /// For each, its place now. One that the verb has lost comes after the verb's own.
    std::vector<std::uint32_t> places;
    std::uint32_t cast_size = 0;
    /// For a `Usage`: whether the verb is cast and worded now as it was then.
    bool is_unchanged = false;
};

/// What each place in a saved glossary is in the present world.
struct Glossary {
    /// That world, with whatever it has lost added as retired.
    std::shared_ptr<const World> world;
    std::vector<ThingId> things;
    std::vector<WordId> words;
    std::vector<TraitId> traits;
    /// Empty for one that has gone.
    std::vector<PhaseId> phases;
    std::vector<std::uint16_t> outcomes;
    std::vector<Recasting> verbs;
    std::vector<Recasting> usages;
    /// By present id: whether a thing was in the story then and is now, so that its saved facts hold.
    std::vector<bool> lives_on;
    std::vector<Misfit> misfits;

    /// Only the first for a kind and an id is kept.
    void note(std::string kind, std::string id, std::string message);
};

/// With `is_from_pause`, the story will go on from the last stretch that was saved, and otherwise from the first.
Glossary read_glossary(std::string_view bytes, const std::shared_ptr<const World>& world, bool is_from_pause);

} // namespace dramaturg::saving
