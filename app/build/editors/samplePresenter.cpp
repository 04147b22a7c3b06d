#include "app/build/editors/samplePresenter.h"

#include "app/theme/naming.h"
#include "core/editing/leanings.h"
#include "core/editing/sample_tellings.h"

#include <QPointer>

using namespace dramaturg;

namespace {

QList<SampleRow> rowsOfSamples(const std::vector<SampleTelling>& samples) {
    constexpr qsizetype longest = 1000;
    const std::array labels{SamplePresenter::tr("In the story"), SamplePresenter::tr("Made up"),
                            SamplePresenter::tr("As hearsay"), SamplePresenter::tr("To its subject")};
    QList<SampleRow> rows;
    std::optional<SampleTelling::Kind> before;
    for (const auto& [kind, text] : samples) {
        rows << SampleRow{std::exchange(before, kind) != kind ? labels.at(static_cast<std::size_t>(kind)) : QString(),
                          qt(text).left(longest)};
    }
    return rows;
}

QList<SampleRow> rowsOfLeanings(const std::vector<Leaning>& leanings) {
    QList<SampleRow> rows;
    std::ranges::transform(leanings, std::back_inserter(rows),
                           [](const Leaning& one) { return SampleRow{qt(one.who), qt(one.what)}; });
    return rows;
}

} // namespace

void SamplePresenter::present() {
    const std::shared_ptr<const World> world = review().world;
    isStale_ = !world;
    if (at() != sampled_ || value().is_null()) {
        rows_.clear();
    }
    if (!world || value().is_null() || isWaiting_ || (world == world_.lock() && at() == sampled_)) {
        return;
    }
    world_ = world;
    sampled_ = at();
    isWaiting_ = true;
    providedTo<Reviewer>(*this)->withDocument(
        [self = QPointer(this), world, pointer = at(), kind = kind_](const Json& /*document*/) {
            return [self, rows = kind == Tellings ? rowsOfSamples(sample_tellings(world, pointer))
                                                  : rowsOfLeanings(try_leanings(world, pointer))] {
                if (self) {
                    self->isWaiting_ = false;
                    self->rows_.setRows(rows);
                    self->refresh();
                }
            };
        });
}
