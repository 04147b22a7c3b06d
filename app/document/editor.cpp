#include "app/document/editor.h"

#include <QKeySequence>

using namespace dramaturg;

Editor::Editor(Document& document, Reviewer& reviewer, Navigation& navigation, WorldFile& file)
    : document_(document), reviewer_(reviewer), navigation_(navigation), file_(file) {
    connect(&navigation, &Navigation::leaving, this, &Editor::settling);
}

void Editor::open(Json json, std::shared_ptr<const Review> review, Provenance provenance) {
    navigation_.reset();
    Q_EMIT opening();
    document_.reset(std::move(json));
    reviewer_.reset(std::move(review));
    file_.reset(std::move(provenance));
    Q_EMIT opened();
}

bool Editor::apply(Edit edit, const QString& label, Pointer typedAt) {
    const Pointer inserted = !edit.empty() && edit[0].kind == Operation::Kind::insert ? edit[0].pointer : "";
    const bool isApplied = document_.apply({std::move(edit), label, navigation_.here(), std::move(typedAt)});
    if (isApplied) {
        added_ = {inserted, document_.revision()};
    }
    return isApplied;
}

void Editor::undo() {
    settle();
    document_.undo();
}

void Editor::redo() {
    settle();
    document_.redo();
}

bool Editor::takeKey(int key, int modifiers) {
    const QKeySequence pressed(key | modifiers);
    const bool undoes = QKeySequence::keyBindings(QKeySequence::Undo).contains(pressed);
    const bool redoes = pressed == QKeySequence("Ctrl+Shift+Z") || pressed == QKeySequence("Ctrl+Y");
    if (undoes || redoes) {
        undoes ? undo() : redo();
    }
    return undoes || redoes;
}
