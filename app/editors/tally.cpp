#include "app/editors/tally.h"

#include "app/models/naming.h"

using namespace dramaturg;

void Tally::componentComplete() {
    connect(this, &Presenter::sought, this, [this] {
        const std::string part = outer_part(workshop().trail()->sought(), static_cast<int>(keys_of(at()).size()) + 1);
        setOpen(part == at() ? open_ : qt(part));
    });
    Presenter::componentComplete();
    connect(workshop().document(), &Document::edited, this, [this](const Edit& edit) {
        const std::string now = follow(open_.toStdString(), edit).value_or("");
        setOpen(is_within(now, at()) && value_at(json(), now).is_object() ? qt(now) : QString());
    });
}

void Tally::present() { places_.setRows(QList<TallyRow>(value().is_array() ? std::ssize(value()) : 0)); }

void Tally::setOpen(const QString& pointer) {
    if (std::exchange(open_, pointer) == pointer) {
        return;
    }
    if (!pointer.isEmpty()) {
        lastOpen_ = pointer;
        Q_EMIT opened();
    }
    Q_EMIT changed();
}
