#include "app/document/navigation.h"

#include "core/editing/catalogue.h"

using namespace dramaturg;

namespace {

std::string pageHolding(const Json& document, const std::string& pointer) {
    const std::string list = outer_part(pointer, 1);
    if (list.empty() || shape_at(list) == nullptr) {
        return "";
    }
    const std::string definition = outer_part(pointer, 2);
    return value_at(document, list).is_array() && !value_at(document, definition).is_null() ? definition : list;
}

} // namespace

Navigation::Navigation(Document& document) : document_(document) {
    connect(&document, &Document::edited, this, &Navigation::followEdit);
    connect(&document, &Document::returnedTo, this,
            [this](const std::string& place) { go(QString::fromStdString(place)); });
    forgetting_.setSingleShot(true);
    connect(&forgetting_, &QTimer::timeout, this, [this] { sought_.clear(); });
}

void Navigation::reset() {
    pages_ = {""};
    place_ = 0;
    sought_.clear();
    Q_EMIT moved();
}

void Navigation::go(const QString& pointer) {
    const std::string target = pointer.toStdString();
    Q_EMIT leaving();
    const std::string page = pageHolding(document_.json(), target);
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
    const std::string before = here();
    for (std::string& page : pages_) {
        page = follow(page, edit).value_or(parent_of(page));
    }
    pages_[place_] = pageHolding(document_.json(), here());
    if (here() != before) {
        Q_EMIT moved();
    }
}
