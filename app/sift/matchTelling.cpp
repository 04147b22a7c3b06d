#include "app/sift/siftModel.h"
#include "app/theme/naming.h"

using namespace dramaturg;

void SiftModel::tellMatch() {
    constexpr std::size_t mostPassages = 200;
    const std::set<Page> pages = pagesOfMatch();
    if (const std::tuple asked(playback().run(), source_.reader, pages); std::exchange(toldMatch_, asked) == asked) {
        return;
    }
    matchTelling_.clear();
    if (!pages.empty()) {
        const Viewer reader = viewer();
        matchTelling_ = narration::tell_events(reader.world(), reader.history(), {reader.actor()},
                                               std::vector(pages.begin(), pages.end()), mostPassages);
    }
    std::vector<Prose::Passage> passages;
    for (const narration::ToldPassage& told : matchTelling_) {
        const bool isOfMatch = std::ranges::any_of(told.pages, [&](Page page) { return pages.contains(page); });
        passages.push_back(
            {qt(told.text), told.paragraph, isOfMatch ? Prose::Passage::Style::strong : Prose::Passage::Style::plain});
    }
    matchProse_.replace(0, std::move(passages));
    markPassage();
}

void SiftModel::markPassage() {
    matchProse_.setSelected(placeOfPage(matchTelling_, static_cast<Page>(playback().selectedPage())));
}

void SiftModel::selectPassage(int passage) {
    if (passage >= 0 && passage < std::ssize(matchTelling_) && !matchTelling_[passage].pages.empty()) {
        playback().select(static_cast<int>(matchTelling_[passage].pages[0]));
    }
}
