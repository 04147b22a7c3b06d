#include "app/document/navigation.h"

#include "core/world/kinds/kind.h"

#include <QScopedValueRollback>

using namespace dramaturg;

namespace {

Pointer pageHolding(const Json& document, const Pointer& pointer) {
    const Pointer list = pointer.outer(1);
    if (kind_at(list).key.empty()) {
        return list == Navigation::linesPage() ? list : "";
    }
    const Pointer definition = pointer.outer(2);
    return value_at(document, list).is_array() && !value_at(document, definition).is_null() ? definition : list;
}

} // namespace

Navigation::Navigation(Document& document) : document_(document) {
    connect(&document, &Document::edited, this, &Navigation::followEdit);
    connect(&document, &Document::returnedTo, this, [this](const Pointer& place) {
        const QScopedValueRollback returning(isReturning_, true);
        goTo(place);
    });
    forgetting_.setSingleShot(true);
    connect(&forgetting_, &QTimer::timeout, this, [this] { sought_ = {}; });
}

void Navigation::reset() {
    pages_ = {Pointer()};
    place_ = 0;
    sought_ = {};
    Q_EMIT moved();
}

void Navigation::goTo(const Pointer& target) {
    Q_EMIT leaving();
    const Pointer page = pageHolding(document_.json(), target);
    sought_ = target == page ? "" : target;
    if (page != here()) {
        pages_.resize(++place_);
        pages_.push_back(page);
        Q_EMIT moved();
    }
    Q_EMIT visited();
    forgetting_.start(0);
}

void Navigation::stepTo(std::size_t place) {
    if (place < pages_.size()) {
        Q_EMIT leaving();
        place_ = place;
        Q_EMIT moved();
        Q_EMIT visited();
    }
}

void Navigation::followEdit(const Edit& edit) {
    const Pointer before = here();
    for (Pointer& page : pages_) {
        page = follow(page, edit).value_or(page.parent());
    }
    pages_[place_] = pageHolding(document_.json(), here());
    if (here() != before) {
        Q_EMIT moved();
    }
}
