#include "app/rehearse/reportChart.h"

#include "app/document/labels.h"
#include "app/rehearse/shares.h"
#include "app/theme/naming.h"
#include "core/rehearsal/coverage.h"
#include "core/rehearsal/profile.h"
#include "core/syntax/names.h"

#include <nlohmann/json.hpp>

#include <QQmlEngine>

using namespace dramaturg;

namespace {

QString detailOf(const Count& count, const Report& report) {
    const QString runs = ReportChart::tr("%1 of %2 runs").arg(numeral(count.runs), numeral(report.runs));
    return count.times == count.runs ? runs : ReportChart::tr("%1, %2 times in all").arg(runs, numeral(count.times));
}

auto changingTraits(const World& world) {
    return world.traits | std::views::drop(field::count) |
           std::views::filter([](const Trait& trait) { return !trait.fixed; });
}

} // namespace

void ReportChart::componentComplete() {
    connect(providedTo<RehearsalModel>(*this), &RehearsalModel::reportChanged, this, &ReportChart::present);
    connect(this, &ReportChart::subjectChanged, this, &ReportChart::present);
    present();
}

void ReportChart::present() {
    counts_.clear();
    summary_.clear();
    if (const Report* report = rehearsal_ != nullptr ? rehearsal_->report() : nullptr; report == nullptr) {
        rows_.clear();
    } else if (section_ == "coverage") {
        rows_.setRows(coverageRows(*report));
    } else if (section_ == "work") {
        rows_.setRows(costRows(*report));
    } else {
        rows_.setRows(section_ == "holders"     ? holderRows(*report)
                      : section_ == "sentences" ? sentenceRows(*report)
                                                : barRows(*report));
    }
    Q_EMIT changed();
}

QString ReportChart::nameOf(const std::string& key) const {
    const World& world = *rehearsal_->rehearsed()->world;
    if (section_ == "endings") {
        return key == "(none)" ? tr("Still going")
                               : qt(capitalised(key == "(unnamed)" ? "an ending without a name" : key));
    }
    if (const auto pattern = std::ranges::find(world.patterns, key, &Named::id);
        section_ == "patterns" && pattern != world.patterns.end()) {
        return qt(capitalised(pattern->label()));
    }
    const auto thing = std::ranges::find(world.things, key, &Named::id);
    return qt(section_ == "traits" && thing != world.things.end() ? thing->label() : key);
}

QList<BarRow> ReportChart::barRows(const Report& report) {
    constexpr std::size_t mostBars = 40;
    std::vector<Bar> bars = chart(report, section_.toStdString(), prefix_.toStdString());
    bars.resize(std::min(bars.size(), mostBars));
    ranged_ = !bars.empty() && bars[0].is_range;
    const double tallest =
        ranged_ ? shareOf(std::ranges::max(bars, {}, [](const Bar& bar) { return bar.count.runs; }).count, report) : 1;
    QList<BarRow> rows;
    for (const Bar& bar : bars) {
        counts_.push_back(bar.count);
        rows << BarRow{ranged_ ? qt(bar.label) : nameOf(bar.label), percentOf(bar.count, report),
                       detailOf(bar.count, report), shareOf(bar.count, report) / tallest, bar.count.runs > 0};
    }
    const bool isOne = rows.size() == 1;
    lowest_ = ranged_ ? rows.first().label.section(' ', 0, isOne ? -1 : 0) : QString();
    highest_ = ranged_ ? rows.last().label.section(' ', isOne ? 0 : -1) : QString();
    return rows;
}

QList<BarRow> ReportChart::sentenceRows(const Report& report) {
    const std::vector<Bar> bars = most_repeated(report);
    QList<BarRow> rows;
    for (const Bar& bar : bars) {
        counts_.push_back(bar.count);
        rows << BarRow{qt(bar.label), QString::number(times_in_a_story(report, bar.count), 'f', 1) + "×",
                       tr("On average in the %1 stories that were read").arg(numeral(stories_read(report))),
                       static_cast<double>(bar.count.times) / static_cast<double>(bars[0].count.times), true};
    }
    return rows;
}

QList<BarRow> ReportChart::costRows(const Report& report) {
    const Json& document = *rehearsal_->rehearsed()->document;
    QList<BarRow> rows;
    summary_ = tr("A story takes about %1 steps.").arg(numeral(work_of_a_story(report)));
    for (const Expense& cost : costliest(report)) {
        const QString place = placeAt(document, cost.pointer);
        const int percent = qRound(100 * cost.share);
        rows << BarRow{cost.is_of_verb() ? tr("Trying “%1”").arg(place) : place,
                       percent > 0 ? QString::number(percent) + '%' : "<1%",
                       tr("%1 calls of about %2 steps")
                           .arg(numeral(cost.calls), numeral(cost.work / std::max<std::uint64_t>(cost.calls, 1))),
                       cost.share,
                       true,
                       0,
                       qt(cost.pointer)};
    }
    return rows;
}

QList<BarRow> ReportChart::coverageRows(const Report& report) {
    const Json& document = *rehearsal_->rehearsed()->document;
    QList<BarRow> rows;
    qsizetype start = 0;
    const auto closeVerb = [&] {
        if (gapsOnly_ && std::all_of(rows.begin() + start, rows.end(), [](const BarRow& row) { return row.seen; })) {
            rows.resize(start);
            counts_.resize(start);
        }
        start = rows.size();
    };
    for (const Pointer& pointer : coverable_parts(document)) {
        const Count* count = coverage_at(report, document, pointer);
        const auto depth = static_cast<int>(pointer.depth() / 2) - 1;
        if (depth == 0) {
            closeVerb();
        }
        if (count != nullptr) {
            const bool isIdle =
                pointer.parent().ends_with("/options") && text_in(value_at(document, pointer), "verb").empty();
            const QString name = isIdle ? tr("do nothing") : labelAt(document, pointer);
            counts_.push_back(*count);
            rows << BarRow{pointer.parent().ends_with("/roles") ? tr("as %1").arg(name) : name,
                           count->runs > 0 ? percentOf(*count, report) : tr("never"),
                           detailOf(*count, report),
                           shareOf(*count, report),
                           count->runs > 0,
                           depth,
                           qt(pointer)};
        }
    }
    closeVerb();
    const auto reached = [&](const char* name) {
        const auto counts = std::views::values(report.section(name));
        return tr("%1 of %2").arg(std::ranges::count_if(counts, &Count::runs)).arg(counts.size());
    };
    summary_ = tr("%1 verbs · %2 roles · %3 options").arg(reached("verbs"), reached("roles"), reached("options"));
    return rows;
}

QList<BarRow> ReportChart::holderRows(const Report& report) {
    constexpr int mostHolders = 48;
    const World& world = *rehearsal_->rehearsed()->world;
    const auto valuesOf = [&](const Trait& trait, ThingId thing) {
        return world.things[thing].id + "." + trait.id + "=";
    };
    const auto varies = [&](const Trait& trait) {
        return std::ranges::any_of(trait.things.ids(), [&](ThingId thing) {
            return chart(report, "traits", valuesOf(trait, thing)).size() > 1;
        });
    };
    auto traits = changingTraits(world);
    auto trait = std::ranges::find(traits, prefix_.toStdString(), &Named::id);
    trait = trait != traits.end() ? trait : std::ranges::find_if(traits, varies);
    trait = trait != traits.end() ? trait : traits.begin();
    QList<BarRow> rows;
    for (const ThingId thing : (trait != traits.end() ? trait->things : ThingRange()).ids()) {
        summary_ = qt(trait->label());
        if (const std::string start = valuesOf(*trait, thing);
            rows.size() < mostHolders && !chart(report, "traits", start).empty()) {
            rows << BarRow{titleOf(world, thing), {}, {}, 0, true, 0, qt(start)};
        }
    }
    return rows;
}

void ReportChart::open(int row) {
    const Count count = counts_.at(row);
    const Pointer pointer = toPointer(rows_.at<BarRow>(row).pointer);
    if (count.runs > 0) {
        rehearsal_->open(count.first);
    } else if (!pointer.empty()) {
        // A role that was never taken is asked about through its verb.
        const Json& part = value_at(*rehearsal_->rehearsed()->document, pointer);
        const Json& verb = value_at(*rehearsal_->rehearsed()->document, pointer.outer(2));
        rehearsal_->open({rehearsal_->report()->seeds[0].first, rehearsal_->report()->minutes - 1},
                         part.contains("verb") ? text_in(part, "verb") : text_in(verb, "id"));
    }
}

void ReportChart::offerTraits(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    for (const Trait& trait : changingTraits(*rehearsal_->rehearsed()->world)) {
        items.push_back({{qt(trait.label()), {}, {}}, [self = QPointer(this), id = qt(trait.id)] {
                             if (self) {
                                 self->setProperty("prefix", id);
                             }
                         }});
    }
    providedTo<ChoiceMenu>(*this)->offer(anchor, std::move(items));
}
