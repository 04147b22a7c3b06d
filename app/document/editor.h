#pragma once

#include "app/document/navigation.h"
#include "app/document/worldFile.h"

/// The way by which the open world is changed: each edit is a step in its history, made on the page that is on show.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether scripts are shown as text even where the builder could show them.
    Q_PROPERTY(bool showsText MEMBER showsText_ NOTIFY showsTextChanged)

public:
    Editor(Document& document, Reviewer& reviewer, Navigation& navigation, WorldFile& file);
    static Editor* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Editor>(engine); }

    [[nodiscard]] const dramaturg::Json& json() const { return document_.json(); }
    [[nodiscard]] int revision() const { return document_.revision(); }
    [[nodiscard]] bool showsText() const { return showsText_; }

    /// `json` is a copy of what `review` is of.
    void open(dramaturg::Json json, std::shared_ptr<const dramaturg::Review> review, Provenance provenance);

    /// One step in the history; see `Document::Step`.
    bool apply(dramaturg::Edit edit, const QString& label, dramaturg::Pointer typedAt = {});
    /// Whether the definition at a pointer has only just been added, so that no file and no run has had it.
    [[nodiscard]] bool isBrandNew(const dramaturg::Pointer& pointer) const {
        return added_ == std::pair(pointer, document_.revision()) && document_.isUnsaved();
    }
    /// A run of the world has begun.
    void noteRun() { added_ = {}; }
    /// Makes fields give up what is half typed in them.
    Q_INVOKABLE void settle() { Q_EMIT settling(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// For a text field, which would keep Undo and Redo for itself: does them, and tells whether the key was one.
    Q_INVOKABLE bool takeKey(int key, int modifiers);

Q_SIGNALS:
    void settling();
    /// Another world is about to be opened, and has been.
    void opening();
    void opened();
    void showsTextChanged();

private:
    Document& document_;
    Reviewer& reviewer_;
    Navigation& navigation_;
    WorldFile& file_;
    /// The pointer of the definition that was last added, and the revision that this made.
    std::pair<dramaturg::Pointer, int> added_;
    bool showsText_ = false;
};
