#include "app/forms/partList.h"

#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

void PartList::componentComplete() {
    connect(this, &Presenter::sought, this, [this] {
        const Pointer part = navigation().sought().outer(at().depth() + 1);
        setOpen(part == at() ? open_ : qt(part));
    });
    Presenter::componentComplete();
    connect(&document(), &Document::edited, this, [this](const Edit& edit) {
        const Pointer now = follow(toPointer(open_), edit).value_or("");
        setOpen(now.is_within(at()) && value_at(json(), now).is_object() ? qt(now) : QString());
    });
}

void PartList::add() {
    editor().settle();
    editor().apply(add_definition(json(), at(), Json::object()), tr("Add %1").arg(qt(shape_at(at())->noun)));
}

void PartList::present() { places_.setRows(QList<PartRow>(value().is_array() ? std::ssize(value()) : 0)); }

void PartList::setOpen(const QString& pointer) {
    if (std::exchange(open_, pointer) == pointer) {
        return;
    }
    if (!pointer.isEmpty()) {
        lastOpen_ = pointer;
        Q_EMIT opened();
    }
    Q_EMIT changed();
}
