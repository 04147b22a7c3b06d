#pragma once

#include "app/controls/choiceMenu.h"
#include "app/story/playback.h"
#include "app/story/viewing.h"
#include "core/editing/review.h"

/// One of the views on the rail. It owns the models behind its panes, and knows nothing of the window or of other
/// workspaces.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the workspaces.")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString glyph READ glyph CONSTANT)
    Q_PROPERTY(QString purpose READ purpose CONSTANT)
    Q_PROPERTY(QString view READ view CONSTANT)
    Q_PROPERTY(bool needsRun READ needsRun CONSTANT)
    Q_PROPERTY(bool showsRun READ showsRun CONSTANT)
    Q_PROPERTY(bool editsWorld READ editsWorld CONSTANT)
    Q_PROPERTY(Playback* playback READ playback CONSTANT)

public:
    /// When the run is started again in the latest version of the world. Each includes those before it.
    enum class Rerun : std::uint8_t { never, onEntering, whenAskedFor, afterEachEdit };

    struct Description {
        /// That of its folders.
        QString name;
        QString title;
        QString glyph;
        QString purpose;
        /// Its file in `qml`, whose root has a `required property` called `workspace`.
        QString view;
        /// Its page of the manual.
        QString topic;
        Rerun rerun = Rerun::afterEachEdit;
        /// If not, the run pauses here, and using the transport leads to Run.
        bool showsRun = false;
        /// Whether the top bar has Undo and Redo.
        bool editsWorld = false;
        /// If not, coming here closes a log.
        bool keepsLog = false;
    };

    /// What there is to work on.
    struct Source {
        std::shared_ptr<const dramaturg::Review> latest;
        /// The latest version of the world that has no errors, or null.
        std::shared_ptr<const dramaturg::Review> runnable;
        /// Null unless a log is on show in place of the run.
        std::shared_ptr<const dramaturg::Log> log;
        dramaturg::Limits limits;
    };

    Workspace(Playback& playback, Description description)
        : playback_(playback), description_(std::move(description)) {}

    [[nodiscard]] QString name() const { return description_.name; }
    [[nodiscard]] QString title() const { return description_.title; }
    [[nodiscard]] QString glyph() const { return description_.glyph; }
    [[nodiscard]] QString purpose() const { return description_.purpose; }
    [[nodiscard]] QString view() const { return description_.view; }
    [[nodiscard]] Rerun rerun() const { return description_.rerun; }
    [[nodiscard]] bool needsRun() const { return rerun() != Rerun::never; }
    [[nodiscard]] bool showsRun() const { return description_.showsRun; }
    [[nodiscard]] bool editsWorld() const { return description_.editsWorld; }
    [[nodiscard]] bool keepsLog() const { return description_.keepsLog; }
    [[nodiscard]] Playback* playback() const { return &playback_; }

    /// The link that F1 opens.
    Q_INVOKABLE [[nodiscard]] virtual QString topic() const { return description_.topic; }
    /// Whether any of its work is still to come back.
    [[nodiscard]] virtual bool isWorking() { return false; }
    /// Whether it stays on show when the author goes to a page of the world. If not, Build shows the page.
    [[nodiscard]] virtual bool shows(const dramaturg::Pointer& /*page*/) const { return false; }
    /// What it adds to Ctrl+K.
    virtual std::vector<ChoiceMenu::Item> menuItems() { return {}; }
    /// For what QML needs of it outside its view; see `provide`.
    virtual void provideTo(QQmlEngine& /*engine*/) {}

    virtual void setActive(bool /*active*/) {}
    /// After each review, whether or not it is on show.
    virtual void setSource(const Source& /*source*/) {}
    /// The run is about to give way to another world's, or to a log. `setSource` follows.
    virtual void dropSource() {}

Q_SIGNALS:
    /// Asks for the workspace with a name to be put on show.
    void switchWanted(const QString& name);
    /// Asks for a place in a story: here if this shows the run, and otherwise in Run.
    void viewingWanted(const Viewing& viewing);
    /// Asks for the world to be saved.
    void savingWanted(const std::function<void()>& then);

private:
    Playback& playback_;
    Description description_;
};
