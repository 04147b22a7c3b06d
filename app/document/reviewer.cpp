#include "app/document/reviewer.h"

#include "core/editing/changes.h"

using namespace dramaturg;

Reviewer::Reviewer(const Document& document, Worker& worker)
    : document_(document), worker_(worker), copy_(std::make_shared<Json>(new_world())),
      review_(std::make_shared<const Review>(review(std::make_shared<const Json>(new_world())))) {
    connect(&document, &Document::edited, this, [this](const Edit& edit) {
        unsent_.insert(unsent_.end(), edit.begin(), edit.end());
        pause_.start();
    });
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Reviewer::check);
    connect(&worker, &Worker::failed, this, [this] { checking_ = false; });
}

void Reviewer::reset(std::shared_ptr<const Review> first) {
    unsent_.clear();
    language_.reset();
    pause_.stop();
    worker_.submit({}, [copy = copy_, json = first->document](Worker::Task& /*task*/) {
        *copy = *json;
        return nullptr;
    });
    publish(std::move(first));
}

std::shared_ptr<const Review> Reviewer::current() {
    if (revision_ != document_.revision()) {
        publish(std::make_shared<const Review>(review(std::make_shared<const Json>(document_.json()), language_)));
    }
    return review_;
}

void Reviewer::setLanguage(const std::optional<std::string>& language) {
    language_ = language;
    auto next = std::make_shared<Review>(*current());
    next->tell_in(language);
    publish(std::move(next));
}

void Reviewer::withDocument(std::function<Worker::Delivery(const Json&)> job) {
    worker_.submit({}, [copy = copy_, edit = std::exchange(unsent_, {}), job = std::move(job)](Worker::Task& /*task*/) {
        apply_edit(*copy, edit);
        return job(*copy);
    });
}

void Reviewer::check() {
    if (revision_ == document_.revision() || std::exchange(checking_, true)) {
        return;
    }
    withDocument([this, revision = document_.revision(), language = language_](const Json& json) {
        auto made = std::make_shared<std::shared_ptr<const Review>>(
            std::make_shared<const Review>(review(std::make_shared<const Json>(json), language)));
        return [this, revision, made] {
            checking_ = false;
            if (revision == document_.revision() && revision != revision_) {
                publish(std::move(*made));
            } else if (revision_ != document_.revision() && !isWaiting()) {
                check();
            }
            worker_.discard(std::move(*made));
        };
    });
}

void Reviewer::publish(std::shared_ptr<const Review> review) {
    constexpr std::size_t scriptsOfASmallWorld = 10'000;
    pause_.setInterval(review->declared->scripts.size() > scriptsOfASmallWorld ? 300 : 0);
    revision_ = document_.revision();
    review_.swap(review);
    Q_EMIT reviewed();
    worker_.discard(std::move(review));
}
