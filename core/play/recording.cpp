#include "core/play/recording.h"

#include <utility>

namespace dramaturg {

Recording::Recording(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits, Direction direction)
    : story_(std::move(world), seed, limits, std::move(direction)), minutes_(story_.state().now),
      history_(story_.history()), failures_(story_.state().failures) {
    checkpoints_.push_back(story_.checkpoint());
}

bool Recording::seek(Minute minute) {
    if (minute < first_minute() || (over_ && minute >= minutes_)) {
        return false;
    }
    const auto starts = [](const Checkpoint& checkpoint) { return checkpoint.situation.now; };
    const Checkpoint* nearest = &*std::prev(std::ranges::upper_bound(checkpoints_, minute, {}, starts));
    if (latest_ && starts(*latest_) <= minute && starts(*latest_) > starts(*nearest)) {
        nearest = &*latest_;
    }
    if (story_.is_over() || story_.state().now > minute || story_.state().now < starts(*nearest)) {
        keep_record();
        story_.restore(*nearest, history_);
    }
    while (story_.state().now < minute && !story_.is_over()) {
        play_minute();
    }
    return !story_.is_over();
}

bool Recording::play_minute(Observer* observer) {
    if (observer != nullptr && !story_.is_over() && (!latest_ || latest_->situation.now != story_.state().now)) {
        latest_ = story_.checkpoint();
    }
    story_.play_minute(observer);
    if (const std::optional<Stop>& stop = story_.stop(); stop && stop->limit.empty()) {
        return false;
    }
    if (story_.minutes() > minutes_) {
        note_new_minute();
    }
    return true;
}

const Story* Recording::at_end() {
    const bool reached = over_ ? seek(minutes_ - 1) && play_minute() : seek(minutes_);
    return reached ? &story_ : nullptr;
}

void Recording::answer(Decision choice) {
    if (story_.question()) {
        story_.answer(std::move(choice));
        mark_ = story_.history().mark();
        lags_ = true;
    } else {
        story_.replace_choices(question_->number, std::span(&choice, 1));
    }
    question_.reset();
    over_ = false;
    --minutes_;
}

Story Recording::fork_before_choice(std::uint32_t number) {
    const bool is_there = story_.question() && story_.question()->number == number;
    return is_there ? story_.fork() : fork_at_last([&](const Situation& one) { return one.choices <= number; });
}

Story Recording::fork_before_minute(Minute minute) {
    return fork_at_last([&](const Situation& one) { return one.now <= minute; });
}

Story Recording::fork_at_last(const std::function<bool(const Situation&)>& is_early) {
    Story fork = story_.fork();
    const Checkpoint& last = *std::prev(
        std::ranges::partition_point(checkpoints_.begin() + 1, checkpoints_.end(), is_early, &Checkpoint::situation));
    if (story_.is_over() || !is_early(story_.state()) || story_.state().now < last.situation.now) {
        fork.restore(last, history());
    }
    return fork;
}

const std::map<ScriptId, Failure>& Recording::failures() {
    keep_record();
    return failures_;
}

const Historybook& Recording::history() {
    keep_record();
    return history_;
}

void Recording::note_new_minute() {
    note_absences(minutes_);
    minutes_ = story_.minutes();
    mark_ = story_.history().mark();
    lags_ = true;
    over_ = story_.is_over();
    if (over_) {
        stop_ = story_.stop();
        question_ = story_.question();
        ending_name_ = story_.state().ending_shown;
    } else {
        keep_checkpoint();
    }
}

void Recording::note_absences(Minute minute) {
    const Facts& facts = story_.state().facts;
    std::erase_if(absent_, [&](const auto& entry) {
        Absence& absence = absences_[entry.second];
        const bool ends = facts.is_awake(absence.actor) || absence.inactive == facts.is(field::active, absence.actor);
        absence.until = ends ? minute : never;
        return ends;
    });
    for (const ThingId actor : story_.world().actors().ids()) {
        if (!facts.is_awake(actor) && absent_.try_emplace(actor, absences_.size()).second) {
            absences_.push_back({actor, minute, never, !facts.is(field::active, actor)});
        }
    }
}

/// Checkpoints are a fixed amount of work apart. When they take too much room every other one goes.
void Recording::keep_checkpoint() {
    const State& state = story_.state();
    const Checkpoint& last = checkpoints_.back();
    if ((mark_.pages - last.mark.pages) + static_cast<std::uint64_t>(state.now - last.situation.now) <
        checkpoint_gap_) {
        return;
    }
    checkpoints_.push_back(story_.checkpoint());
    constexpr std::size_t room = std::size_t{128} << 20U;
    constexpr std::size_t most = 1024;
    if (checkpoints_.size() > std::clamp<std::size_t>(room / (state.situation_bytes() + 1), 2, most)) {
        for (std::size_t kept = 1; kept * 2 < checkpoints_.size(); ++kept) {
            checkpoints_[kept] = std::move(checkpoints_[kept * 2]);
        }
        checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>((checkpoints_.size() + 1) / 2),
                           checkpoints_.end());
        checkpoint_gap_ *= 2;
    }
}

void Recording::keep_record() {
    if (std::exchange(lags_, false)) {
        history_ = story_.history();
        history_.truncate(mark_);
        failures_ = story_.state().failures;
    }
}

} // namespace dramaturg
