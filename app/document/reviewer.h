#pragma once

#include "app/document/document.h"
#include "app/worker/worker.h"
#include "core/editing/review.h"

#include <QTimer>

/// Checks the document off the interface thread. The worker keeps a copy of its own and is sent the edits, so a
/// keystroke costs the same in a world of any size.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(const Document& document, Worker& worker);

    /// The document has been reset to what `first` reviews.
    void reset(std::shared_ptr<const dramaturg::Review> first);

    [[nodiscard]] bool isWaiting() const { return pause_.isActive(); }
    [[nodiscard]] bool isBehind() const { return revision_ != document_.revision(); }
    /// It may be some edits behind.
    [[nodiscard]] const dramaturg::Review& latest() const { return *review_; }
    [[nodiscard]] const std::shared_ptr<const dramaturg::Review>& latestShared() const { return review_; }
    /// The review of the document as it is, made here and now if the worker has not got that far.
    std::shared_ptr<const dramaturg::Review> current();

    /// The translation in which stories are shown: see `Review::tell_in`. Changing it makes a review here and now.
    void setLanguage(const std::optional<std::string>& language);

    /// Runs a job on the worker with the document as it is now.
    void withDocument(std::function<Worker::Delivery(const dramaturg::Json&)> job);

Q_SIGNALS:
    void reviewed();

private:
    void check();
    void publish(std::shared_ptr<const dramaturg::Review> review);

    const Document& document_;
    Worker& worker_;
    std::shared_ptr<dramaturg::Json> copy_;
    dramaturg::Edit unsent_;
    std::shared_ptr<const dramaturg::Review> review_;
    std::optional<std::string> language_;
    int revision_ = 0;
    bool checking_ = false;
    /// Where a check is slow, one begun at the first keystroke would only hold up the one that counts.
    QTimer pause_;
};
