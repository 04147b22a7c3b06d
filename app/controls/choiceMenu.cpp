#include "app/controls/choiceMenu.h"

#include <QRegularExpression>

#include <ranges>
#include <span>

void ChoiceMenu::offer(QQuickItem* anchor, std::vector<Item> items, Maker maker) {
    constexpr std::size_t fewEnough = 8;
    items_ = std::move(items);
    maker_ = std::move(maker);
    narrow({});
    Q_EMIT offered(anchor, items_.size() > fewEnough || maker_);
}

void ChoiceMenu::narrow(const QString& words) {
    constexpr std::size_t mostShown = 300;
    const auto plain = [](const QString& text) { return text.simplified().replace('_', ' ').replace(u'’', '\''); };
    const QString wanted = plain(words);
    const QStringList parts = wanted.split(QRegularExpression("('s)?[ .]|'s$"), Qt::SkipEmptyParts);
    const auto rank = [&](const Item& item) {
        const QString label = plain(item.row.label);
        if (label.startsWith(wanted, Qt::CaseInsensitive)) {
            return label.size() == wanted.size() ? 0 : 1;
        }
        const QString whole = label + ' ' + plain(item.row.hint);
        const auto has = [&](const QString& part) { return whole.contains(part, Qt::CaseInsensitive); };
        return has(wanted) ? 2 : std::ranges::all_of(parts, has) ? 3 : 4;
    };
    std::array<std::vector<const Item*>, 5> ranked;
    for (const Item& item : items_) {
        ranked.at(rank(item)).push_back(&item);
    }
    shown_.clear();
    for (const Item* item : std::span(ranked).first(4) | std::views::join | std::views::take(mostShown)) {
        shown_.push_back(*item);
    }
    if (maker_ && ranked[0].empty()) {
        shown_.push_back(maker_(words.trimmed()));
    }
    QList<MenuRow> rows;
    std::ranges::transform(shown_, std::back_inserter(rows), &Item::row);
    rows_.setRows(rows);
}

int ChoiceMenu::rowOf(const QString& label) const {
    const auto found = std::ranges::find(shown_, label, [](const Item& item) { return item.row.label; });
    return found == shown_.end() ? 0 : static_cast<int>(found - shown_.begin());
}

bool ChoiceMenu::hasLongHints() const {
    constexpr qsizetype longHint = 36;
    return std::ranges::any_of(shown_, [](const Item& item) { return item.row.hint.size() > longHint; });
}

void ChoiceMenu::pick(int row) {
    if (row >= 0 && row < std::ssize(shown_)) {
        const std::function<void()> action = shown_[row].action;
        action();
    }
}
