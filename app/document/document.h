#pragma once

#include "app/controls/provided.h"
#include "core/editing/edit.h"

#include <QElapsedTimer>
#include <QUndoStack>
#include <QtQml/qqmlregistration.h>

/// The open world's JSON, and the one history of all that has been done to it.
class Document : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool unsaved READ isUnsaved NOTIFY historyChanged)
    /// What Undo and Redo would do; empty if nothing.
    Q_PROPERTY(QString undoText READ undoText NOTIFY historyChanged)
    Q_PROPERTY(QString redoText READ redoText NOTIFY historyChanged)
    QML_ELEMENT
    QML_SINGLETON

public:
    struct Step {
        dramaturg::Edit edit;
        QString label;
        /// The page that the author was on, to which Undo returns.
        dramaturg::Pointer place;
        /// The pointer of a value that is being typed or dragged. Steps with the same one, close in time, merge.
        dramaturg::Pointer typedAt = {};
    };

    explicit Document(QObject* parent);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document() override;
    static Document* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Document>(engine); }

    [[nodiscard]] const dramaturg::Json& json() const { return json_; }
    /// Counts the changes, undoing included.
    [[nodiscard]] int revision() const { return revision_; }
    /// Counts the same, but not those that merge into the one before.
    [[nodiscard]] int steps() const { return steps_; }

    void reset(dramaturg::Json json);
    /// False, with nothing changed, if the edit is empty or does not fit.
    bool apply(Step step);
    /// `turned` is told each time that the latest step is undone, or done again.
    void watchLatest(std::function<void()> turned);
    /// Makes a change that is no step: Undo leaves it, and it is not unsaved work. No step may touch what it does.
    void amend(const dramaturg::Edit& edit);
    /// What is typed next is a step of its own.
    Q_INVOKABLE void endTyping() { typing_.invalidate(); }
    void undo() { history_.undo(); }
    void redo() { history_.redo(); }

    [[nodiscard]] bool isUnsaved() const { return !history_.isClean(); }
    /// The file now holds the document as it was at `revision`; with -1, it holds none that can be undone to.
    void markSaved(int revision);
    [[nodiscard]] QString undoText() const { return history_.undoText(); }
    [[nodiscard]] QString redoText() const { return history_.redoText(); }

Q_SIGNALS:
    void edited(const dramaturg::Edit& edit);
    /// After Undo or Redo.
    void returnedTo(const dramaturg::Pointer& place);
    void historyChanged();

private:
    class Command;

    dramaturg::Json json_;
    QUndoStack history_;
    QElapsedTimer typing_;
    int revision_ = 0;
    int steps_ = 0;
};
