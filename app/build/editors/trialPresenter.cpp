#include "app/build/editors/trialPresenter.h"

#include "app/theme/naming.h"
#include "core/prose/words.h"
#include "core/world/compile/audiences.h"
#include "core/world/kinds/catalogue.h"

#include "core/editing/audience_words.h"
#include <QPointer>

using namespace dramaturg;

TrialPresenter::TrialPresenter(QObject* parent) : Presenter(parent) {
    connect(this, &TrialPresenter::audienceChanged, this, &TrialPresenter::refresh);
}

void TrialPresenter::present() {
    const Json& audience = find_audience(json(), audience_.toStdString());
    description_ = audience.is_object() ? qt(describe_audience(audience)) : QString();
    if (std::exchange(tried_, audience) == audience) {
        return;
    }
    providedTo<Reviewer>(*this)->withDocument([self = QPointer(this), id = audience_](const Json& document) {
        const std::optional<AudienceTrial> trial = AudienceTrial::make(document, id.toStdString());
        return [=, placings = trial ? trial->fitting_placing() : std::vector<AudienceTrial::Placing>()] {
            if (!self) {
                return;
            }
            // While one audience is being edited, its figures stay where the author has put them.
            if (trial && (std::exchange(self->placedFor_, id) != id || placings.size() != self->placings_.size())) {
                self->placings_ = placings;
            }
            self->trial_ = trial;
            self->judge();
        };
    });
}

void TrialPresenter::judge() {
    QList<FigureRow> rows;
    mayHappen_ = false;
    verdict_ = tr("It can be tried here once its errors are mended.");
    std::array<int, 2> seats{};
    if (trial_) {
        const AudienceTrial::Outcome outcome = trial_->judge(placings_);
        std::vector<ThingId> learners;
        for (std::size_t place = 0; place < placings_.size(); ++place) {
            const AudienceTrial::Figure& figure = trial_->figures()[place];
            const auto [isOn, conscious] = placings_[place];
            rows << FigureRow{badgeOf(trial_->world(), figure.actor),
                              qt(figure.part).replace('.', ' '),
                              figure.is_spy,
                              isOn,
                              conscious,
                              outcome.learns[place],
                              seats.at(isOn ? 1 : 0)++};
            if (outcome.learns[place]) {
                learners.push_back(figure.actor);
            }
        }
        mayHappen_ = outcome.obstacle.empty();
        verdict_ = mayHappen_
                       ? tr("It may happen, and %1 will know of it.").arg(qt(list_names(trial_->world(), learners)))
                       : tr("It must wait: %1.").arg(qt(outcome.obstacle));
    }
    onStage_ = seats[1];
    figures_.setRows(rows);
    Q_EMIT changed();
}

void TrialPresenter::place(int figure, bool onStage) {
    placings_.at(figure).on_stage = onStage || figure == 0;
    judge();
}

void TrialPresenter::setConscious(int figure, bool conscious) {
    placings_.at(figure).conscious = conscious;
    judge();
}

void TrialPresenter::offerStock(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    for (const Json& stock : stock_audiences()) {
        items.push_back({{qt(label_of(stock)), qt(describe_audience(stock)), {}},
                         [self = QPointer(this), id = qt(text_in(stock, "id"))] {
                             if (self) {
                                 self->setProperty("audience", id);
                             }
                         }});
    }
    menu().offer(anchor, std::move(items));
}
