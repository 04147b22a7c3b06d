#include "app/document/document.h"

using namespace dramaturg;

/// Holds whichever of an edit and its inverse comes next. The edit has been applied when it is pushed.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, Step step, Edit inverse, Json before)
        : QUndoCommand(step.label), document_(document), next_(std::move(inverse)), place_(std::move(step.place)),
          typedAt_(std::move(step.typedAt)), before_(std::move(before)) {}

    [[nodiscard]] int id() const override { return typedAt_.empty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = dynamic_cast<const Command&>(*other);
        constexpr int pause = 2000;
        if (later.typedAt_ != typedAt_ || !document_.typing_.isValid() || document_.typing_.hasExpired(pause)) {
            return false;
        }
        next_.insert(next_.begin(), later.next_.begin(), later.next_.end());
        --document_.steps_;
        // Where the first keystroke replaced a value, the same value again is no change at all.
        setObsolete(!before_.is_null() && value_at(document_.json_, typedAt_) == before_ &&
                    std::ranges::all_of(next_, [&](const Operation& back) { return back.pointer == typedAt_; }));
        return true;
    }

    void undo() override {
        turn();
        Q_EMIT document_.returnedTo(place_);
    }

    void redo() override {
        if (std::exchange(isPushed_, true)) {
            const std::optional<Pointer> place = follow(place_, next_);
            turn();
            Q_EMIT document_.returnedTo(place.value_or(place_.parent()));
        }
    }

    /// The stack gives its commands out only as constants.
    mutable std::function<void()> turned;

private:
    void turn() {
        const Edit edit = std::exchange(next_, apply_edit(document_.json_, next_).value_or(Edit()));
        ++document_.revision_;
        ++document_.steps_;
        document_.endTyping();
        Q_EMIT document_.edited(edit);
        if (turned) {
            turned();
        }
    }

    Document& document_;
    Edit next_;
    Pointer place_;
    Pointer typedAt_;
    Json before_;
    bool isPushed_ = false;
};

Document::Document(QObject* parent) : QObject(parent), json_(Json::object()) {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::historyChanged);
}

Document::~Document() { history_.disconnect(this); }

void Document::reset(Json json) {
    json_ = std::move(json);
    ++revision_;
    ++steps_;
    history_.clear();
    // A history with no steps, such as that of an import, is not made clean by that.
    history_.setClean();
}

bool Document::apply(Step step) {
    Json before = step.typedAt.empty() ? Json() : value_at(json_, step.typedAt);
    std::optional<Edit> inverse = step.edit.empty() ? std::nullopt : apply_edit(json_, step.edit);
    if (!inverse) {
        return false;
    }
    ++revision_;
    ++steps_;
    const Edit edit = std::move(step.edit);
    history_.push(new Command(*this, std::move(step), std::move(*inverse), std::move(before)));
    typing_.start();
    Q_EMIT edited(edit);
    return true;
}

void Document::watchLatest(std::function<void()> turned) {
    dynamic_cast<const Command&>(*history_.command(history_.index() - 1)).turned = std::move(turned);
}

void Document::amend(const Edit& edit) {
    if (apply_edit(json_, edit)) {
        ++revision_;
        Q_EMIT edited(edit);
    }
}

void Document::markSaved(int revision) { revision == revision_ ? history_.setClean() : history_.resetClean(); }
