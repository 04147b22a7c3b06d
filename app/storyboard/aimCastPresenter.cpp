#include "app/storyboard/aimCastPresenter.h"

#include "app/theme/naming.h"
#include "core/editing/aims.h"
#include "core/syntax/names.h"

using namespace dramaturg;

void AimCastPresenter::present() {
    const Json& cast = value_at(value(), "/cast");
    QList<SocketRow> rows;
    ids_.clear();
    for (const AimName& name : names_of_aim(*review().declared, value())) {
        const std::string id = text_in(cast, name.id);
        const auto chosen = std::ranges::find(name.choices, id, &Listed::id);
        rows << SocketRow{qt(capitalised(to_words(name.id))), qt(chosen != name.choices.end() ? chosen->label : id),
                          true};
        ids_.push_back(name.id);
    }
    // What is left from another pattern is shown, so that it can be taken out.
    for (const auto& item : cast.items()) {
        if (std::ranges::count(ids_, item.key()) == 0) {
            rows << SocketRow{qt(capitalised(to_words(item.key()))), qt(text_in(cast, item.key())), true};
            ids_.push_back(item.key());
        }
    }
    names_.setRows(rows);
}

void AimCastPresenter::offer(QQuickItem* anchor, int name) {
    const std::string key = ids_.at(static_cast<std::size_t>(name));
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const std::string& id) {
        items.push_back({{label, {}, {}}, [&editor = editor(), aim = at(), key, id] {
                             editor.apply(
                                 {{Operation::Kind::set, aim, with_word(value_at(editor.json(), aim), key, id)}},
                                 tr("Change an aim’s cast"));
                         }});
    };
    add(tr("Leave it open"), "");
    for (const AimName& one : names_of_aim(*review().declared, value())) {
        for (const Listed& choice : one.id == key ? std::span(one.choices) : std::span<const Listed>()) {
            add(qt(choice.label), choice.id);
        }
    }
    menu().offer(anchor, std::move(items));
}
