#include "core/planner/state_space.h"

#include <bit>

namespace dramaturg {

StateSpace::StateSpace(const Task& task, Effort& effort) : effort_(effort) {
    constexpr std::uint32_t bits_a_word = 64;
    std::uint32_t used = 0;
    for (const Fluent& variable : task.variables) {
        const auto bits = static_cast<std::uint32_t>(std::bit_width(variable.values.size() - 1));
        if (used + bits >= bits_a_word) {
            ++width_;
            used = 0;
        }
        fields_.push_back({static_cast<std::uint32_t>(width_ - 1), used, (std::uint64_t{1} << bits) - 1});
        used += bits;
    }
    words_.resize(width_);
    known_.insert(0);
}

std::pair<std::uint32_t, bool> StateSpace::reach(std::uint32_t from, std::span<const Atom> changes) {
    constexpr std::size_t most_words = std::size_t{1} << 27U;
    const std::size_t start = words_.size();
    if (start > most_words) {
        throw GaveUp{"its states need more than 1 GB of memory, which is the limit"};
    }
    words_.resize(start + width_);
    std::copy_n(&words_[from * width_], width_, &words_[start]);
    for (const Atom atom : changes) {
        const Field& field = fields_[atom.variable];
        std::uint64_t& word = words_[start + field.word];
        word = (word & ~(field.mask << field.shift)) | (std::uint64_t{atom.value} << field.shift);
    }
    const auto [entry, is_new] = known_.insert(static_cast<std::uint32_t>(arrivals_.size()));
    if (is_new) {
        arrivals_.emplace_back();
        effort_.count_state();
    } else {
        words_.resize(start);
        effort_.tick();
    }
    return {*entry, is_new};
}

void StateSpace::unpack(std::uint32_t state, std::vector<std::uint32_t>& values) const {
    std::ranges::transform(fields_, values.begin(), [&](const Field& field) {
        return static_cast<std::uint32_t>((words_[(state * width_) + field.word] >> field.shift) & field.mask);
    });
}

Course StateSpace::course_to(std::uint32_t state) const {
    Course course;
    for (; state != 0; state = arrivals_[state].first) {
        course.push_back(arrivals_[state].second);
    }
    std::ranges::reverse(course);
    return course;
}

} // namespace dramaturg
