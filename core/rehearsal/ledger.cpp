#include "core/rehearsal/ledger.h"

#include "core/engine/engine.h"
#include "core/rehearsal/coverage.h"
#include "core/rehearsal/monotony.h"
#include "core/rehearsal/profile.h"
#include "core/sift/sifter.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// A bounded number goes down to a tenth.
Value banded(const Trait& trait, const Value& value) {
    return trait.type.bounded ? Value::of_number(std::floor((value.number() * 10) + 1e-9) / 10) : value;
}

/// A number is rounded to three digits.
std::string final_value(const World& world, const Value& value) {
    if (const Named* named = world.definition(value)) {
        return named->id;
    }
    return value.number() == 0 ? world.show(value) : fmt::format("{:.3g}", value.number());
}

} // namespace

Ledger::Ledger(const Rehearsal& rehearsal) : rehearsal_(rehearsal), world_(*rehearsal.world) {
    report_.title = world_.title;
    report_.fingerprint = rehearsal.fingerprint;
    report_.minutes = rehearsal.minutes;
    report_.played = rehearsal.played && world_.protagonist;
    for (const Verb& verb : world_.verbs) {
        open_entry(verb.is_scheme ? "schemes" : "verbs", verb.id);
    }
    open_roles();
    for (const Pattern& pattern : world_.patterns) {
        report_.sections["patterns"][pattern.id];
    }
    for (const TraitId id : ids_between<Trait>(field::count, world_.traits.size())) {
        const Trait& trait = world_.traits[id];
        for (const ThingId thing : (trait.fixed ? ThingRange() : trait.things).ids()) {
            if (thing != fate && thing != world_.nowhere() && traits_.size() < most_traits) {
                traits_.push_back({id, thing});
            }
        }
    }
}

void Ledger::open_roles() {
    std::map<std::string, std::uint32_t> by_key;
    for (const Verb& verb : world_.verbs) {
        for (const Role& role : verb.roles) {
            const std::string key = role_key(role.shared ? "" : verb.id, role.id);
            const auto [known, is_new] = by_key.try_emplace(key, entries_.size());
            role_entries_[&role] = is_new ? open_entry("roles", key) : known->second;
            for (auto option = role.options.begin(); is_new && option != role.options.end(); ++option) {
                open_entry("options",
                           option_key(key, option->verb ? world_.verbs[option->verb].id : "",
                                      std::ranges::count(role.options.begin(), option, option->verb, &Option::verb)));
            }
        }
    }
}

std::uint32_t Ledger::open_entry(std::string_view section, const std::string& key) {
    entries_.push_back({&report_.sections[std::string(section)][key]});
    return static_cast<std::uint32_t>(entries_.size() - 1);
}

void Ledger::mark(std::uint32_t entry, Minute minute, Page page) {
    if (Entry& marked = entries_[entry]; marked.times++ == 0) {
        marked.minute = minute;
        marked.page = page;
        marked_.push_back(entry);
    }
}

void Ledger::add(Count& count, std::uint64_t times, Sighting sighting) const {
    if (count.runs++ == 0) {
        count.first = std::move(sighting);
        count.first.seed = story_->seed();
        count.first.minute = std::max(count.first.minute, 0);
    }
    count.times += times;
}

void Ledger::add(std::string_view section, const std::string& key, Sighting sighting, std::uint64_t times) {
    add(report_.sections[std::string(section)][key], times, std::move(sighting));
}

void Ledger::reacted(const Reaction& reaction) {
    if (reaction.role == nullptr) {
        return;
    }
    const std::uint32_t role = role_entries_.at(reaction.role);
    const Page page = reaction.telling != 0 ? reaction.telling : reaction.event;
    mark(role, story_->state().now, page);
    if (reaction.chosen) {
        mark(role + 1 + static_cast<std::uint32_t>(*reaction.chosen), story_->state().now, page);
        answered_.resize(std::max<std::size_t>(answered_.size(), reaction.event + 1));
        answered_[reaction.event] = true;
    }
}

void Ledger::answered(const Question& question, const Offer& /*taken*/) {
    if (question.goes_on || !world_.player.has_menus) {
        return;
    }
    if (!menus_) {
        menus_ = open_entry("menus", "something to do");
        open_entry("menus", "only walking and waiting");
    }
    const bool is_empty = question.event == 0 && !question.has_deeds;
    mark(menus_.value_or(0) + (is_empty ? 1 : 0), question.minute, 0);
}

void Ledger::enter_run(std::uint64_t seed, const std::function<bool()>& cancelled) {
    for (const std::uint32_t entry : std::exchange(marked_, {})) {
        entries_[entry].times = 0;
    }
    answered_.clear();
    std::optional<StepAccounts> accounts;
    Story story = rehearsal_.story(seed);
    story_ = &story;
    if (rehearsal_.profiles && seed - rehearsal_.first_seed < runs_profiled) {
        story.keep_accounts(&accounts.emplace(world_));
    }
    story.cancel_when(cancelled);
    Sifter sifter({world_, story.state()}, {.scripts = rehearsal_.limits});
    while (!story.is_over() && story.minutes() < rehearsal_.minutes) {
        const Page before = story.history().size();
        story.play_minute(this);
        if (story.history().size() != before) {
            sifter.advance(story.history().size(), cancelled);
        }
        if (constexpr Minute minutes_between_looks = 256; story.minutes() % minutes_between_looks == 0 && cancelled()) {
            return;
        }
    }
    const std::vector<Sifting> siftings = sifter.results();
    if (cancelled()) {
        return;
    }

    story.keep_accounts(nullptr);
    for (const Expense& cost : accounts ? expenses_in(world_, *accounts) : std::vector<Expense>()) {
        add("work", cost.pointer.text(), {}, cost.work);
        add("calls", cost.pointer.text(), {}, cost.calls);
    }
    enter_marks(story);
    for (const Sifting& sifting :
         siftings | std::views::filter([](const Sifting& one) { return !one.matches.empty(); })) {
        const Page page = sifting.matches[0].events().back().first;
        add("patterns", world_.patterns[sifting.pattern].id, {0, story.history()[page].minute, page},
            sifting.matches.size());
    }
    enter_ending(story);
    enter_traits(story);
    story.cancel_when(nullptr);
    Symptoms symptoms = find_symptoms(story, answered_);
    symptoms.merge(is_read_in_rehearsal(seed) ? find_monotony(story) : Symptoms());
    for (auto& [where, count] : symptoms) {
        add(where.first, where.second, std::move(count.first), count.times);
    }
}

void Ledger::enter_marks(const Story& story) {
    const Historybook& history = story.history();
    for (const Page page : history.pages()) {
        if (history[page].was_performed()) {
            mark(history[page].verb.index, history[page].minute, page);
        }
    }
    for (const SchemeNote& note : history.scheme_notes()) {
        if (note.what == SchemeNote::What::launched && story.world().verbs[note.scheme].is_scheme) {
            mark(note.scheme.index, note.minute, 0);
        }
    }
    for (const std::uint32_t place : marked_) {
        add(*entries_[place].count, entries_[place].times, {0, entries_[place].minute, entries_[place].page});
    }
}

void Ledger::enter_ending(const Story& story) {
    const State& state = story.state();
    const Sighting end{0, std::max(story.minutes() - 1, 0), 0};
    const std::string named = state.ending_name.empty() ? "(unnamed)" : state.ending_name;
    add("endings", state.ending ? named : "(none)", end);
    add("lengths", std::to_string(story.history().size()), end);
    add("minutes", std::to_string(story.minutes()), end);
    ++report_.runs;
    report_.events += story.history().size();
    if (report_.seeds.empty() || report_.seeds.back().second + 1 != story.seed()) {
        report_.seeds.emplace_back(story.seed(), story.seed());
    }
    report_.seeds.back().second = story.seed();
}

void Ledger::Tally::add_repeats() {
    if (repeats > 0) {
        last_count->runs += repeats;
        last_count->times += std::exchange(repeats, 0);
    }
}

const Report& Ledger::report() {
    std::ranges::for_each(traits_, &Tally::add_repeats);
    return report_;
}

void Ledger::enter_traits(const Story& story) {
    Report::Section& section = report_.sections["traits"];
    const Minute end = std::max(story.minutes() - 1, 0);
    for (Tally& tally : traits_) {
        const Trait& trait = world_.traits[tally.trait];
        const Value& exact = story.state().facts.cell(trait, tally.thing).value;
        if (tally.last_count != nullptr && exact.is_identical(tally.last)) {
            ++tally.repeats;
            continue;
        }
        tally.add_repeats();
        tally.last = exact;
        const Value value = banded(trait, exact);
        if (const auto known = std::ranges::find(tally.counts, value, &std::pair<Value, Count*>::first);
            known != tally.counts.end()) {
            tally.last_count = known->second;
            tally.repeats = 1;
            continue;
        }
        Count& count =
            section[fmt::format("{}.{}={}", world_.things[tally.thing].id, trait.id, final_value(world_, value))];
        add(count, 1, {0, end, 0});
        tally.last_count = &count;
        if (tally.counts.size() < Tally::most_remembered) {
            tally.counts.emplace_back(value, &count);
        }
    }
}

} // namespace dramaturg
