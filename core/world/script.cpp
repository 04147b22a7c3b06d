#include "core/world/script.h"

namespace dramaturg {

std::pair<Pointer, Span> Source::locate(Span span) const {
    if (line_starts.empty()) {
        return {pointer, span};
    }
    const auto next = std::ranges::upper_bound(line_starts, span.start);
    const std::uint32_t start = *std::prev(next);
    const std::uint32_t end = next == line_starts.end() ? span.end : std::min(span.end, *next - 1);
    return {pointer / static_cast<std::size_t>(next - line_starts.begin() - 1), {span.start - start, end - start}};
}

} // namespace dramaturg
