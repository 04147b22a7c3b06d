#include "core/engine/several.h"

#include <numeric>

namespace dramaturg {
namespace {

/// The next way to choose so many of `count` places, in dictionary order; false after the last.
bool next_combination(std::vector<std::size_t>& places, std::size_t count) {
    for (std::size_t kept = places.size(); kept-- > 0;) {
        if (places[kept] + (places.size() - kept) < count) {
            std::iota(places.begin() + static_cast<std::ptrdiff_t>(kept), places.end(), places[kept] + 1);
            return true;
        }
    }
    return false;
}

} // namespace

bool choose_several(const Socket& socket, const std::vector<Value>& candidates,
                    const std::function<bool(const std::vector<Value>&)>& fits, const std::function<bool()>& go_on) {
    if (candidates.size() < socket.least) {
        return false;
    }
    const auto passes = [&](std::vector<std::size_t> places) {
        std::ranges::sort(places);
        std::vector<Value> words;
        std::ranges::transform(places, std::back_inserter(words), [&](std::size_t place) { return candidates[place]; });
        return fits(words);
    };
    std::vector<std::size_t> core(std::min<std::size_t>(candidates.size(), socket.most));
    std::iota(core.begin(), core.end(), 0);
    if (passes(core) && go_on()) {
        return true;
    }
    core.resize(socket.least);
    for (bool more = true; more; more = next_combination(core, candidates.size())) {
        if (!passes(core)) {
            continue;
        }
        std::vector<std::size_t> grown = core;
        for (std::size_t place = 0; place < candidates.size() && grown.size() < socket.most; ++place) {
            if (!std::ranges::binary_search(core, place)) {
                grown.push_back(place);
                grown.resize(grown.size() - (passes(grown) ? 0 : 1));
            }
        }
        for (std::size_t size = grown.size() + 1; size-- > socket.least;) {
            grown.resize(size);
            if (passes(grown) && go_on()) {
                return true;
            }
        }
    }
    return false;
}

} // namespace dramaturg
