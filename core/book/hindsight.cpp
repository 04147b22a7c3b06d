#include "core/book/hindsight.h"

#include "core/book/consequences.h"
#include "core/book/ending.h"
#include "core/book/journal.h"
#include "core/narration/tellings.h"
#include "core/prose/prose.h"

namespace dramaturg::book {
namespace {

std::vector<Hindsight::Lie> lies_told_to(const Viewer& viewer) {
    const Historybook& history = viewer.history();
    std::vector<Hindsight::Lie> lies;
    for (const Hearing& hearing : history.hearings()) {
        const ThingId liar = viewer.hears(hearing) ? history.claimant(hearing.page) : ThingId();
        if (!liar || liar == viewer.actor() || lies.size() == Hindsight::most_lies) {
            continue;
        }
        if (std::string claim = recalled(viewer, hearing.page);
            std::ranges::count(lies, claim, &Hindsight::Lie::claim) == 0) {
            lies.push_back({std::move(claim), source_of(viewer, hearing), liar == fate ? ThingId() : liar});
        }
    }
    return lies;
}

Hindsight::Thread thread_of(const Viewer& viewer, const std::function<bool(Page)>& was_known, const Chain& chain) {
    const World& world = viewer.world();
    const Historybook& history = viewer.history();
    const std::size_t skipped = chain.pages.size() - std::min(chain.pages.size(), Hindsight::most_links);
    Hindsight::Thread thread{{}, chain.reaches_end};
    for (std::size_t shown = 0; shown < chain.pages.size() - skipped; ++shown) {
        const bool is_late = shown >= Hindsight::most_links / 2;
        const Page page = chain.pages[shown + (is_late ? skipped : 0)];
        const Event& event = history[page];
        thread.links.push_back(
            {event.is_claim() ? event_text(world, history, page) : as_witnessed(world, history, page),
             event.subject == viewer.actor() && !event.is_claim(), was_known(page) || !world.player.reads_events,
             shown == Hindsight::most_links / 2 ? skipped : 0});
    }
    return thread;
}

} // namespace

Hindsight look_back(const Story& story, Page last) {
    const World& world = story.world();
    const Viewer viewer(world, story.history(), world.protagonist);
    Hindsight hindsight{{}, lies_told_to(viewer), {}};
    if (world.player.reads_events) {
        add_paragraphs(hindsight.missed, world,
                       narration::tell_the_unknown(story, world.protagonist, Hindsight::most_missed_passages));
    }
    const std::vector<Page> grounds = story.state().ending ? grounds_of_ending(story, last) : std::vector<Page>();
    const std::function<bool(Page)> was_known = viewer.pages_ever_known();
    std::ranges::transform(consequences_of_choices(world, story.history(), last, grounds),
                           std::back_inserter(hindsight.threads),
                           [&](const Chain& chain) { return thread_of(viewer, was_known, chain); });
    return hindsight;
}

} // namespace dramaturg::book
