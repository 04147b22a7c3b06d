#include "app/editors/presenter.h"

#include <QQmlEngine>

void Presenter::setPointer(const QString& pointer) {
    if (std::string at = pointer.toStdString(); at != at_) {
        at_ = std::move(at);
        Q_EMIT pointerChanged();
        refresh();
    }
}

void Presenter::componentComplete() {
    workshop_ = Workshop::create(qmlEngine(this), nullptr);
    connect(workshop_->document(), &Document::edited, this, [this](const dramaturg::Edit& edit) {
        if (isChangedBy(edit)) {
            refresh();
        }
    });
    connect(&workshop_->reviewer(), &Reviewer::reviewed, this, &Presenter::refresh);
    connect(workshop_->navigation(), &Navigation::visited, this, &Presenter::checkSought);
    refresh();
    checkSought();
}

void Presenter::refresh() {
    if (workshop_ != nullptr) {
        present();
        Q_EMIT changed();
    }
}

int Presenter::severityAt(const std::string& pointer) const {
    const dramaturg::Diagnostic* problem = review().problem_at(pointer, true);
    return problem == nullptr ? 0 : 1 + static_cast<int>(problem->severity == dramaturg::Severity::error);
}

void Presenter::checkSought() {
    if (const std::string& pointer = workshop_->navigation()->sought(); !pointer.empty() && holds(pointer)) {
        Q_EMIT sought();
    }
}
