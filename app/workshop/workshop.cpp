#include "app/workshop/workshop.h"

#include <QKeySequence>
#include <QQmlEngine>

using namespace dramaturg;

Workshop::Workshop(QObject* parent) : QObject(parent) {
    connect(&navigation_, &Navigation::leaving, this, &Workshop::settling);
    connect(&worker_, &Worker::failed, &prompt_, &Prompt::tellFailure);
    connect(&story_, &StorySoFar::failed, &prompt_, &Prompt::tellFailure);
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        prompt_.tell(tr("Your work is not safe from a crash"),
                     tr("The recovery file cannot be written: %1. Save often until that is mended.").arg(cause));
    });
}

/// A save that has been asked for is still made.
Workshop::~Workshop() { worker_.finish(); }

void Workshop::serve(QQmlEngine& engine) { engine.setProperty("workshop", QVariant::fromValue(this)); }

Workshop* Workshop::create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    auto* workshop = engine->property("workshop").value<Workshop*>();
    QQmlEngine::setObjectOwnership(workshop, QQmlEngine::CppOwnership);
    return workshop;
}

void Workshop::open(Json json, std::shared_ptr<const Review> review, Provenance provenance) {
    navigation_.reset();
    story_.reset();
    document_.reset(std::move(json));
    reviewer_.reset(std::move(review));
    file_.reset(std::move(provenance));
    Q_EMIT opened();
}

bool Workshop::apply(Edit edit, const QString& label, std::string typedAt) {
    const std::string inserted = !edit.empty() && edit[0].kind == Operation::Kind::insert ? edit[0].pointer : "";
    const bool isApplied = document_.apply({std::move(edit), label, navigation_.here(), std::move(typedAt)});
    if (isApplied) {
        added_ = {inserted, document_.revision()};
    }
    return isApplied;
}

void Workshop::undo() {
    settle();
    document_.undo();
}

void Workshop::redo() {
    settle();
    document_.redo();
}

bool Workshop::takeKey(int key, int modifiers) {
    const QKeySequence pressed(key | modifiers);
    const bool undoes = QKeySequence::keyBindings(QKeySequence::Undo).contains(pressed);
    const bool redoes = pressed == QKeySequence("Ctrl+Shift+Z") || pressed == QKeySequence("Ctrl+Y");
    if (undoes || redoes) {
        undoes ? undo() : redo();
    }
    return undoes || redoes;
}
