#include "app/storyboard/beatPresenter.h"

#include "app/document/labels.h"
#include "app/forms/sketching.h"
#include "app/theme/naming.h"
#include "core/syntax/names.h"

#include <fmt/format.h>

using namespace dramaturg;

void BeatPresenter::componentComplete() {
    Presenter::componentComplete();
    if (planner_ != nullptr) {
        connect(planner_, &PaneModel::changed, this, &BeatPresenter::refresh);
    }
}

void BeatPresenter::present() {
    const bool isGoal = at().is_within("/goals");
    const Pointer goal = find_definition(json(), "goals", text_in(value(), isGoal ? "id" : "goal"));
    title_ = isGoal ? QString() : qt(text_in(value(), "name")).simplified();
    goal_ = goal.empty() ? QString() : labelAt(json(), goal);
    severity_ = severityAt(at());
    cards_ = list_cards(json(), *review().declared, at(), planner_ != nullptr ? planner_->planned() : nullptr);

    const Playthrough played = planner_ != nullptr ? planner_->played() : Playthrough();
    QList<CardRow> rows;
    for (const Card& card : cards_) {
        const std::size_t step = card.step.value_or(played.pages.size());
        rows << CardRow{
            qt(card.text).simplified(),
            qt(fmt::format("{}", fmt::join(card.filled, ", "))),
            badgeAt(json(), find_definition(json(), "actors", text_in(value_at(card.sketch, "/cast"), "subject"))),
            card.pointer.empty(),
            text_in(card.sketch, "verb") == "depart_for",
            step < played.pages.size() ? static_cast<int>(played.pages[step]) : 0,
            played.broken == step,
            card.pointer.empty() && planner_ != nullptr && !planner_->isFresh()};
    }
    rows_.setRows(rows);
}

ChoiceMenu::Item BeatPresenter::item(const MenuRow& row, const Edit& edit, const QString& step) const {
    return {row, [=, &editor = editor()] { editor.apply(edit, step); }};
}

void BeatPresenter::offerEvent(QQuickItem* anchor) {
    editor().settle();
    const std::string lexicon = text_in(value_at(json(), at().outer(2)), "lexicon");
    menu().offer(anchor, verbItems(json(), sketchableVerbs(json(), lexicon, false), {},
                                   [&editor = editor(), beat = at()](const Json& sketch) {
                                       editor.apply(place_in_beat(editor.json(), beat, sketch), tr("Place an event"));
                                   }));
}

void BeatPresenter::pin(int row) { editor().apply(pin_card(json(), at(), cards_.at(row)), tr("Pin an event")); }

void BeatPresenter::offerBans(QQuickItem* anchor, int row) {
    const Json sketch = cards_.at(row).sketch;
    const Json verb = only_keys(sketch, {"verb"});
    const QString name = qt(to_words(text_in(sketch, "verb")));
    const auto ban = [&](const QString& label, const Json& banned) {
        return item({label, {}, "slash-circle"}, ban_sketch(json(), at().outer(2), banned), tr("Ban an event"));
    };
    menu().offer(anchor, {ban(tr("Ban this event"), sketch),
                          ban(tr("Ban “%1” for %2").arg(name, qt(sockets_of(json(), sketch).at(0).word)),
                              with_word(verb, "subject", text_in(value_at(sketch, "/cast"), "subject"))),
                          ban(tr("Ban “%1” for everybody").arg(name), verb)});
}

void BeatPresenter::offerActions(QQuickItem* anchor, int row) {
    editor().settle();
    const Card card = cards_.at(row);
    std::vector<ChoiceMenu::Item> items;
    if (!card.filled.empty()) {
        items.push_back(item({tr("Pin this cast"), {}, "pin-angle"}, pin_card(json(), at(), card), tr("Pin a cast")));
    }
    const std::size_t place = at().place();
    for (const auto& [other, label, glyph] : {std::tuple(place - 1, tr("Move to the beat before"), "arrow-up"),
                                              std::tuple(place + 1, tr("Move to the beat after"), "arrow-down")}) {
        if (other < value_at(json(), at().parent()).size()) {
            items.push_back(item({label, {}, glyph}, move_to_beat(json(), card.pointer, at().parent() / other),
                                 tr("Move an event")));
        }
    }
    items.push_back(item({tr("Delete"), {}, "trash"}, {{Operation::Kind::erase, card.pointer}}, tr("Delete an event")));
    menu().offer(anchor, std::move(items));
}
