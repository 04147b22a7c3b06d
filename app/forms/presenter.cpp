#include "app/forms/presenter.h"

#include "app/theme/naming.h"

void Presenter::setPointer(const QString& pointer) {
    if (dramaturg::Pointer at(toPointer(pointer)); at != at_) {
        at_ = std::move(at);
        Q_EMIT pointerChanged();
        refresh();
    }
}

void Presenter::componentComplete() {
    document_ = providedTo<Document>(*this);
    reviewer_ = providedTo<Reviewer>(*this);
    editor_ = providedTo<Editor>(*this);
    navigation_ = providedTo<Navigation>(*this);
    commands_ = providedTo<Commands>(*this);
    menu_ = providedTo<ChoiceMenu>(*this);
    connect(document_, &Document::edited, this, [this](const dramaturg::Edit& edit) {
        if (isChangedBy(edit)) {
            refresh();
        }
    });
    connect(reviewer_, &Reviewer::reviewed, this, &Presenter::refresh);
    connect(navigation_, &Navigation::visited, this, &Presenter::checkSought);
    refresh();
    checkSought();
}

void Presenter::refresh() {
    if (document_ != nullptr) {
        present();
        Q_EMIT changed();
    }
}

int Presenter::severityAt(const dramaturg::Pointer& pointer) const {
    const dramaturg::Diagnostic* problem = review().problem_at(pointer, true);
    return problem == nullptr ? 0 : 1 + static_cast<int>(problem->severity == dramaturg::Severity::error);
}

void Presenter::checkSought() {
    if (const dramaturg::Pointer& pointer = navigation_->sought(); !pointer.empty() && holds(pointer)) {
        Q_EMIT sought();
    }
}
