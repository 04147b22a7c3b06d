#pragma once

#include "core/narration/narrator.h"

#include <deque>

namespace dramaturg::narration {

/// A story that is told as it is played, and that can be turned back. While it goes forward nothing is reworded.
class Serial {
public:
    /// A stretch of more events than this is told only from so many before its end, in place of all that went before.
    static constexpr Page most_events = 1000;
    /// The oldest passages go when there are twice as many as this.
    static constexpr std::size_t most_passages = 1000;

    /// The world must outlive it.
    Serial(const World& world, Viewpoint viewpoint) : world_(world), viewpoint_(viewpoint) {}

    /// Tells the story up to `end`. Every history that it is given must be of the same run. Returns how many of the
    /// passages that it had are still there, at the front.
    std::size_t go_to(const Historybook& history, const Historybook::Mark& end);

    [[nodiscard]] const std::vector<ToldPassage>& passages() const { return passages_; }
    /// Whether the start of the story is left out.
    [[nodiscard]] bool is_abridged() const { return is_abridged_; }

private:
    /// How things stood after one stretch.
    struct Instalment {
        Narrator narrator;
        Historybook::Mark end;
        std::size_t passages = 0;
    };

    void start_afresh(const Historybook& history, const Historybook::Mark& end);
    void drop_oldest();

    const World& world_;
    Viewpoint viewpoint_;
    std::vector<ToldPassage> passages_;
    std::deque<Instalment> instalments_;
    bool is_abridged_ = false;
};

} // namespace dramaturg::narration
