#pragma once

#include "app/controls/choiceMenu.h"
#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/workspace/paneModel.h"
#include "core/explain/why_not.h"

struct ObstacleRow {
    Q_GADGET
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString when MEMBER when)
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString test MEMBER test)
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(int page MEMBER page)
    Q_PROPERTY(int minute MEMBER minute)

public:
    QString kind;
    QString when;
    QString words;
    QString test;
    QString pointer;
    int page = 0;
    /// Negative if it belongs to none.
    int minute = 0;
};

/// "Why not?": the question, and its answer for the run on show.
class WhyNotModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    /// It answers only while this is set.
    Q_PROPERTY(bool active MEMBER active_ WRITE setActive NOTIFY changed)
    /// Empty for anybody, and until a verb is picked.
    Q_PROPERTY(QString actorName MEMBER actorName_ NOTIFY changed)
    Q_PROPERTY(QString verbName MEMBER verbName_ NOTIFY changed)
    Q_PROPERTY(bool wholeRun MEMBER wholeRun_ WRITE setWholeRun NOTIFY changed)
    Q_PROPERTY(int minute MEMBER minute_ WRITE setMinute NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY changed)
    /// Where it did happen, or 0.
    Q_PROPERTY(int page MEMBER page_ NOTIFY changed)
    Q_PROPERTY(RowModel* obstacles READ obstacles CONSTANT)

public:
    WhyNotModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu);

    RowModel* obstacles() { return &obstacles_; }
    void setActive(bool active);
    /// Asking about one minute starts from the playhead's.
    void setWholeRun(bool wholeRun);
    void setMinute(int minute);
    /// Asks why nobody performed a verb up to a minute. With no verb it asks for the event instead.
    void askAboutRun(const std::string& verb, int minute);

    Q_INVOKABLE void offerActors(QQuickItem* anchor);
    Q_INVOKABLE void offerVerbs(QQuickItem* anchor);
    /// Moves the playhead to where it did happen.
    Q_INVOKABLE void goToEvent();
    /// Moves the playhead to an obstacle's minute: to its event if that is in it, or else to the actor's turn.
    Q_INVOKABLE void goToObstacle(int row);

Q_SIGNALS:
    /// Whether its pane should come forward, or give way to the event's.
    void wanted(bool isWanted);

private:
    void update();
    void show(const dramaturg::WhyNot& answer);

    ChoiceMenu& menu_;
    bool active_ = false;
    std::string actor_;
    std::string verb_;
    QString actorName_;
    QString verbName_;
    bool wholeRun_ = true;
    int minute_ = 0;
    /// The least that a whole run is played to.
    int horizon_ = 0;
    QString verdict_;
    int page_ = 0;
    int happenedIn_ = 0;
    RowModel obstacles_{ObstacleRow::staticMetaObject};
    /// The run, its choices, and the question that `obstacles` answer or soon will.
    std::tuple<int, std::size_t, std::string, std::string, int, bool> asked_;
};
