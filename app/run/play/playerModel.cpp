#include "app/run/play/playerModel.h"

#include "app/theme/naming.h"
#include "core/play/surroundings.h"
#include "core/prose/words.h"
#include <QRegularExpression>

using namespace dramaturg;

PlayerModel::PlayerModel(Playback& playback, Prompt& prompt, const Editor& editor, Navigation& navigation)
    : PaneModel(playback, prompt), navigation_(navigation) {
    connect(&playback, &Playback::changed, this, &PlayerModel::present);
    connect(&editor, &Editor::opened, this, [this] { setBackstage(false); });
}

void PlayerModel::setBackstage(bool backstage) {
    backstage_ = backstage;
    Q_EMIT changed();
}

void PlayerModel::setPlayed(bool played) {
    if (played && protagonist_.name.isEmpty()) {
        prompt().ask(tr("The world has no protagonist"),
                     tr("Choose the actor whose story it is, and then you can play them."),
                     {tr("Choose one"), [this] { navigation_.goTo("/protagonist"); }});
        return;
    }
    backstage_ = false;
    playback().branches().begin(playback().branches().branch().seed, Direction::anew(played));
    played ? playback().restart() : playback().replay(playback().minute());
}

void PlayerModel::pick(int row) {
    if (!question_ || !playback().awaitsAnswer() || row < 0 || row >= std::ssize(menu_)) {
        return;
    }
    const MenuEntry entry = menu_[row];
    if (entry.offers.size() == 1) {
        playback().answer(to_decision(*snapshot()->world, *question_, question_->offers[entry.offers[0]]));
        return;
    }
    picked_ = (among_.empty() ? QString() : picked_.chopped(1) + " · ") + qt(entry.label);
    among_ = entry.offers;
    present();
}

void PlayerModel::leaveWords() {
    among_.clear();
    present();
}

void PlayerModel::present() {
    const Snapshot* now = snapshot();
    // Between two versions of a world there is no snapshot, and the panes should not jump.
    if (now == nullptr && playback().world()) {
        return;
    }
    protagonist_ =
        now != nullptr && now->world->protagonist != fate ? badgeOf(*now->world, now->world->protagonist) : Badge();
    played_ = now != nullptr && now->player;
    backstage_ = backstage_ || (played_ && !playback().breakMessage().isEmpty());
    if (const auto asked = now != nullptr && now->is_last() ? now->question : nullptr;
        std::exchange(question_, asked) != asked) {
        among_.clear();
    }
    presentOffers();

    if (played_) {
        presentSurroundings(*now);
    }
    Q_EMIT changed();
}

void PlayerModel::presentSurroundings(const Snapshot& now) {
    constexpr int mostShown = 60;
    const Viewer player(*now.world, now.history, now.player);
    const Surroundings seen = look_around(player, now.scene);
    QList<CompanyRow> rows;
    for (const ThingId other : seen.company | std::views::take(mostShown)) {
        rows << CompanyRow{badgeOf(*now.world, other)};
    }
    company_.setRows(rows);
    place_ = qt(seen.place_in_prose);
    scenery_ = portraitOf(*now.world, now.scene.figures[now.player.index].stage);
    props_ = qt(list_for_player(*now.world, seen.props));
    carrying_ = qt(list_for_player(*now.world, seen.carrying));
    std::vector<SharedPlan> plans;
    for (const Snapshot::Pending& pending : now.plans) {
        if (pending.plan->subject() == now.player) {
            plans.push_back(pending.plan);
        }
    }
    intentions_ = qt(describe_intentions(player, plans, question_.get(), seen));
}

void PlayerModel::presentOffers() {
    menu_ = question_ ? menu_of(*snapshot()->world, snapshot()->history, *question_, among_) : std::vector<MenuEntry>();
    asking_.clear();
    const bool inWords = question_ && (!among_.empty() || question_->goes_on);
    if (question_) {
        asking_ = among_.empty() ? qt(prompt_of(*snapshot()->world, *question_)) : picked_;
    }
    if (inWords && !menu_[0].detail.empty()) {
        // A number only tells the sockets of one kind apart.
        const QString socket = qt(menu_[0].detail).remove(QRegularExpression(R"( \d+$)"));
        asking_ += " " + qt(snapshot()->world->stock.word(Stock::which_of, {socket.toStdString()}));
    }
    const std::vector<Decision>& before = playback().branches().branch().direction.choices;
    QList<OfferRow> rows;
    for (const MenuEntry& entry : menu_) {
        const bool wasTaken = question_->number < before.size() &&
                              std::ranges::any_of(
                                  entry.offers,
                                  [&](std::size_t offer) {
                                      return to_decision(*snapshot()->world, *question_, question_->offers[offer]) ==
                                             before[question_->number];
                                  });
        rows << OfferRow{qt(entry.label), qt(inWords ? entry.wording : entry.detail), qt(entry.sentence), wasTaken};
    }
    offers_.setRows(rows);
}
