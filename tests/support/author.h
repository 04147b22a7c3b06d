#pragma once

#include "app/window/session.h"

#include <QQmlApplicationEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

class Timeline;

/// The real window, and what an author does to it with mouse and keys. Any warning fails the test. Each action waits
/// until the worker is idle and the result is drawn. Items are found by their `objectName`, among those on show.
class Author {
public:
    /// With `forget`, the window starts without the settings of earlier ones, and shows stories as the log, whose lines
    /// are the events' own.
    explicit Author(bool forget = true);
    Author(const Author&) = delete;
    Author& operator=(const Author&) = delete;
    ~Author();

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] Playback& playback() const { return *session_->playback(); }
    [[nodiscard]] QQuickWindow& window() const { return *window_; }
    /// A path in a folder of the test's own.
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    [[nodiscard]] QList<QQuickItem*> findAll(const QString& name, QQuickItem* within = nullptr) const;
    /// Ends the test program if there is none.
    [[nodiscard]] QQuickItem* find(const QString& name, QQuickItem* within = nullptr) const;
    [[nodiscard]] Timeline* timeline() const;
    [[nodiscard]] bool sees(const QString& name) const { return !findAll(name).isEmpty(); }
    /// The texts on show in every item of that name, with " | " between.
    [[nodiscard]] QString reads(const QString& name) const;
    /// All of the Story pane, on show or not.
    [[nodiscard]] QString story() const;

    void click(const QString& name, int times = 1) const;
    void click(QQuickItem* item, QPointF position, Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(QQuickItem* item, QPointF position) const;
    void drag(QQuickItem* item, QPointF from, QPointF to) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Replaces the text of a field, and presses Enter.
    void fillIn(const QString& name, const QString& text) const;
    void choose(const QString& picker, const QString& choice) const;
    /// Types at the keyboard's focus; a new line is Enter.
    void type(const QString& text) const;
    /// Presses something that opens the `ChoiceMenu`, and picks from that.
    void pick(const QString& opener, const QString& choice) const;
    /// Through Ctrl+K.
    void goTo(const QString& name) const;
    /// The value at a pointer in the open world, as compact JSON.
    [[nodiscard]] QString wrote(const QString& pointer) const;
    /// Types a path into the file dialog that is open, and accepts it.
    void answerFileDialog(const QString& file) const;

    void open(const QString& file) const;
    /// Writes an inline world, as `testing::document` takes it, to "tale.world.json" and opens that.
    void openWorld(std::string_view json) const;
    /// Opens the small harbour world, whose eight events take until minute 10, and plays some minutes of it.
    void playHarbour(int minutes) const;
    /// In Build: one with an actor for its object.
    void addVerb(const QString& id, const QString& text) const;
    void settle() const;

private:
    /// Turns the wheel until an item is in view.
    void scrollTo(QQuickItem* item) const;

    QTemporaryDir folder_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<QQmlApplicationEngine> engine_;
    QQuickWindow* window_ = nullptr;
};
