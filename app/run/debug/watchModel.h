#pragma once

#include "app/controls/choiceMenu.h"
#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/workspace/paneModel.h"
#include "core/explain/tracker.h"

struct WatchRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString script MEMBER script)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(QString error MEMBER error)

public:
    /// In words, if it is a plain fact.
    QString label;
    QString script;
    QString value;
    QString error;
};

struct BreakpointRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString error MEMBER error)

public:
    QString label;
    QString error;
};

/// The expressions that the author is watching, with their values over time, and the breakpoints.
class WatchModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(RowModel* watches READ watches CONSTANT)
    Q_PROPERTY(RowModel* breakpoints READ breakpoints CONSTANT)
    /// The tracks are kept up only while this is set.
    Q_PROPERTY(bool charting MEMBER charting_ WRITE setCharting NOTIFY changed)

public:
    WatchModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu);

    RowModel* watches() { return &watchRows_; }
    RowModel* breakpoints() { return &breakpointRows_; }
    /// Follows a renaming, before the run starts again in the other version of the world.
    void carryOver(const dramaturg::Json& from, const dramaturg::Json& to);
    void setCharting(bool charting);
    /// Null until it has been worked out for the run on show.
    [[nodiscard]] const dramaturg::Track* track(int row) const;

    /// These two return what is wrong with the script, or nothing.
    Q_INVOKABLE QString watch(const QString& script);
    Q_INVOKABLE QString breakWhen(const QString& condition);
    Q_INVOKABLE void removeWatch(int row);
    Q_INVOKABLE void removeBreakpoint(int row);
    Q_INVOKABLE void offerBreakpoint(QQuickItem* anchor);
    /// The changes of a watch, as a list that leads to their events.
    Q_INVOKABLE void offerChanges(int row, QQuickItem* anchor);

Q_SIGNALS:
    /// The author has asked for a breakpoint on a condition, which has yet to be picked.
    void conditionWanted();

private:
    /// What tracks are of.
    struct Subject {
        int run = -1;
        std::size_t choices = 0;
        std::vector<std::string> watches;
        friend bool operator==(const Subject&, const Subject&) = default;
    };

    [[nodiscard]] QString errorIn(const std::string& script, dramaturg::Snippets::Kind kind) const;
    void add(const dramaturg::Breakpoint& breakpoint);
    void presentWatches();
    void presentBreakpoints();
    void updateTracks();

    ChoiceMenu& menu_;
    std::vector<std::string> watches_;
    std::vector<dramaturg::Breakpoint> breakpoints_;
    RowModel watchRows_{WatchRow::staticMetaObject};
    RowModel breakpointRows_{BreakpointRow::staticMetaObject};
    /// What the rows' words were made for.
    std::shared_ptr<const dramaturg::World> world_;
    std::map<std::string, QString> labels_;
    bool charting_ = false;

    Subject subject_;
    /// Only a job on the worker may use it.
    std::shared_ptr<std::unique_ptr<dramaturg::Tracker>> tracker_;
    dramaturg::Minute tracked_ = 0;
    std::vector<dramaturg::Track> tracks_;
};
