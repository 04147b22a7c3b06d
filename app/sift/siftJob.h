#pragma once

#include "core/editing/review.h"
#include "core/formats/log/log.h"
#include "core/play/story_sifter.h"
#include "core/sift/ranking.h"

/// What has been found for each pattern. Nothing changes it, so any thread can read it.
struct Findings {
    struct OfPattern : dramaturg::Sifting {
        std::vector<double> rarity;
        /// The places of the matches, the best first.
        std::vector<std::uint32_t> order;
    };

    std::shared_ptr<const dramaturg::World> world;
    std::vector<OfPattern> patterns;
    /// An error that prevents sifting, or a `where` that has failed.
    std::string trouble;
    /// The events that the reader knows of; empty when the whole history was sifted.
    std::function<bool(dramaturg::Page)> known;
};

/// One world's patterns over one run or log. It lives on a worker, and goes on from where it got to.
class SiftJob {
public:
    struct Source {
        std::shared_ptr<const dramaturg::Review> review;
        std::shared_ptr<const dramaturg::Log> log;
        std::uint64_t seed = 1;
        dramaturg::Limits limits;
        dramaturg::Direction direction;
        /// The id of the actor whose knowledge is sifted, and how far the story had got when that was asked.
        std::string reader;
        dramaturg::Page readerPages = 0;

        friend bool operator==(const Source&, const Source&) = default;
    };

    explicit SiftJob(Source source) : source_(std::move(source)) {}

    [[nodiscard]] const Source& source() const { return source_; }
    /// `history` is the run as far as it has been played, with the events after `last` left out of the sifting.
    Findings advance(const dramaturg::Historybook& history, dramaturg::Page last, dramaturg::Ranking ranking,
                     const std::function<bool()>& cancelled);

private:
    void start(const dramaturg::Historybook& history);

    Source source_;
    std::shared_ptr<const dramaturg::World> world_;
    std::unique_ptr<dramaturg::StorySifter> run_;
    dramaturg::LogStory log_;
    std::unique_ptr<dramaturg::Sifter> logSifter_;
};
