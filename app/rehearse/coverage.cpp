#include "app/rehearse/coverage.h"

#include "app/rehearse/shares.h"
#include "app/theme/naming.h"
#include "core/rehearsal/coverage.h"

void Coverage::componentComplete() {
    rehearsal_ = providedTo<RehearsalModel>(*this);
    Presenter::componentComplete();
    connect(rehearsal_, &RehearsalModel::reportChanged, this, &Coverage::refresh);
}

void Coverage::present() {
    const dramaturg::Report* report = rehearsal_->report();
    const dramaturg::Count* count = report != nullptr && !at().empty() ? coverage_at(*report, json(), at()) : nullptr;
    never_ = count != nullptr && count->runs == 0;
    share_.clear();
    sentence_.clear();
    if (never_) {
        share_ = tr("never");
        sentence_ = tr("In the last rehearsal it never came up in %1 runs.").arg(numeral(report->runs));
    } else if (count != nullptr) {
        share_ = percentOf(*count, *report);
        sentence_ = tr("In the last rehearsal it came up in %1 of %2 runs, %3 times in all.")
                        .arg(share_, numeral(report->runs), numeral(count->times));
    }
    stale_ = count != nullptr && rehearsal_->isStale();
    sentence_ += stale_ ? tr(" The world has been edited since.") : QString();
}
