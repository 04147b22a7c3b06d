#pragma once

#include "app/worker/worker.h"
#include "core/explain/stepper.h"
#include "core/formats/log/log.h"
#include "core/narration/narrator.h"
#include "core/play/branches.h"

#include <QPointer>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

/// The transport, and the selection that every pane shares. The run itself lives on the worker: each command goes
/// there, and what comes back is an immutable snapshot.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the playback.")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(bool isLog READ isLog NOTIFY changed)
    Q_PROPERTY(int markCount READ markCount NOTIFY emphasisChanged)
    Q_PROPERTY(bool atStart READ isAtStart NOTIFY changed)
    Q_PROPERTY(bool atEnd READ isAtEnd NOTIFY changed)
    Q_PROPERTY(int minute READ minute NOTIFY changed)
    Q_PROPERTY(QString date READ date NOTIFY changed)
    Q_PROPERTY(QString whoseTurn READ whoseTurn NOTIFY changed)
    Q_PROPERTY(QString stopMessage READ stopMessage NOTIFY changed)
    /// Why a breakpoint stops the story at this step; empty if none does.
    Q_PROPERTY(QString breakMessage READ breakMessage NOTIFY changed)
    Q_PROPERTY(int selectedPage READ selectedPage NOTIFY changed)
    Q_PROPERTY(int pageOnStage READ pageOnStage NOTIFY changed)
    Q_PROPERTY(QString seed READ seed NOTIFY changed)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(Speed speed MEMBER speed_ NOTIFY speedChanged)

public:
    enum Speed { StepByStep, EventByEvent, MinuteByMinute, FlatOut };
    Q_ENUM(Speed)

    explicit Playback(Worker& worker);

    /// Shows a run from wherever its stepper stands. With null there is nothing to show. `tried` replaces the
    /// branches.
    void adopt(std::shared_ptr<dramaturg::Stepper> stepper, std::vector<dramaturg::Branch> tried = {});
    /// Shows nothing, but keeps the branches.
    void leave() { begin(nullptr); }
    /// Plays the same branch in another version of the world, to the minute that it was at.
    void setWorld(std::shared_ptr<const dramaturg::World> world);
    /// Whoever changes these calls `replay`.
    dramaturg::Branches& branches() { return branches_; }
    /// Plays the current branch from its start to the end of a minute, and goes back to `page` if it is not 0.
    void replay(dramaturg::Minute minute, dramaturg::Page page = 0);
    /// The same, as far as the player is asked something.
    void replayToQuestion();
    /// Answers the question at which the run stands, and plays on to the next.
    void answer(const dramaturg::Decision& choice);
    Q_INVOKABLE void playToQuestion();
    /// Goes to a minute: to `page` if that is in it, or else to the turn of the actor with an id, or else to its end.
    void seek(dramaturg::Minute minute, dramaturg::Page page, const std::string& actor = {});
    void setWatches(std::vector<std::string> watches);
    void setBreakpoints(std::vector<dramaturg::Breakpoint> breakpoints);

    /// Null for a log, or if nothing is running.
    [[nodiscard]] const std::shared_ptr<const dramaturg::World>& world() const { return world_; }
    /// Makes a story that has not begun, on any thread: that of a branch, or by default the one on show.
    using StoryFactory = std::function<dramaturg::Story()>;
    [[nodiscard]] StoryFactory storyFactory(const dramaturg::Branch& branch) const;
    [[nodiscard]] StoryFactory storyFactory() const { return storyFactory({seed_, branches_.direction()}); }
    /// Has `take` fork the run on show, on its worker. `then` gets the fork on the interface thread, for any other.
    void fork(const std::function<dramaturg::Story(dramaturg::Recording&)>& take,
              const std::function<void(std::shared_ptr<dramaturg::Story>)>& then);
    /// Shows a log, which can be looked through but not played.
    void adoptLog(const dramaturg::LogStory& log);
    /// The limits of the runs that a restart or a new seed begins.
    void setLimits(const dramaturg::Limits& limits) { limits_ = limits; }

    /// Only a job on the worker may use it.
    [[nodiscard]] const std::shared_ptr<dramaturg::Stepper>& stepper() const { return stepper_; }
    [[nodiscard]] const std::shared_ptr<const dramaturg::Snapshot>& snapshot() const { return snapshot_; }
    /// That of the selected event, or null.
    [[nodiscard]] const std::shared_ptr<const dramaturg::Inspection>& inspection() const { return inspection_; }
    /// Changes whenever `snapshot` is of another run.
    [[nodiscard]] int run() const { return shownRun_; }
    /// The furthest page that the author has reached. The run may have been played a little further.
    [[nodiscard]] dramaturg::Page seenPages() const { return seenPages_; }

    [[nodiscard]] bool isReady() const { return snapshot_ != nullptr; }
    /// What a page is called, which in a log is up to the log.
    Q_INVOKABLE [[nodiscard]] QString numberOf(int page) const {
        return QString::number(snapshot_ ? snapshot_->world->number_of(static_cast<dramaturg::Page>(page)) : page);
    }
    [[nodiscard]] bool isLog() const { return snapshot_ && !world_; }
    [[nodiscard]] const std::set<std::string>& logTags() const { return logTags_; }
    [[nodiscard]] bool isAtStart() const { return !snapshot_ || snapshot_->is_first(); }
    [[nodiscard]] bool isAtEnd() const { return !snapshot_ || snapshot_->is_last(); }
    /// False from an answer, or the start of another run, until the next question is on show.
    [[nodiscard]] bool awaitsAnswer() const {
        return snapshot_ && snapshot_->question && snapshot_->question != answered_;
    }
    [[nodiscard]] bool isSeeking() const { return destination_.has_value(); }
    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] int minute() const { return snapshot_ ? snapshot_->minute() : 0; }
    [[nodiscard]] QString date() const;
    [[nodiscard]] QString whoseTurn() const;
    [[nodiscard]] QString stopMessage() const;
    [[nodiscard]] QString breakMessage() const;
    [[nodiscard]] int selectedPage() const { return inspection_ ? static_cast<int>(inspection_->page) : 0; }
    /// The selected event while it is going on, and otherwise 0: the map shows where people are now.
    [[nodiscard]] int pageOnStage() const;
    [[nodiscard]] QString seed() const { return QString::number(seed_); }

    /// That from which the story is being read.
    [[nodiscard]] dramaturg::narration::Viewpoint viewpoint() const { return viewpoint_; }
    void setViewpoint(dramaturg::narration::Viewpoint viewpoint) { viewpoint_ = viewpoint; }

    /// The events that the author has marked, in page order.
    [[nodiscard]] const std::vector<dramaturg::Page>& marks() const { return marks_; }
    [[nodiscard]] int markCount() const { return static_cast<int>(marks_.size()); }
    Q_INVOKABLE [[nodiscard]] bool isMarked(int page) const {
        return std::ranges::binary_search(marks_, static_cast<dramaturg::Page>(page));
    }
    /// Selects an event and, with `marks`, marks it or takes its mark away.
    Q_INVOKABLE void pick(int page, bool marks);
    Q_INVOKABLE void clearMarks();
    /// The events of the match being read, each with the label of its step.
    [[nodiscard]] const std::map<dramaturg::Page, QString>& match() const { return match_; }
    [[nodiscard]] QString stepOf(dramaturg::Page page) const {
        return match_.contains(page) ? match_.at(page) : QString();
    }
    /// False for an event that the actor whose knowledge is being sifted has neither seen nor heard of.
    [[nodiscard]] bool isKnown(dramaturg::Page page) const { return !known_ || known_(page); }
    void setMatch(std::map<dramaturg::Page, QString> steps, std::function<bool(dramaturg::Page)> known = {});

    Q_INVOKABLE void restart();
    Q_INVOKABLE void back();
    Q_INVOKABLE void step();
    Q_INVOKABLE void finishTurn();
    Q_INVOKABLE void finishMinute();
    Q_INVOKABLE void togglePlay();
    Q_INVOKABLE void pause();
    /// To the end of a minute. While the run is on its way there, a later call only changes where it is going.
    Q_INVOKABLE void goToMinute(int minute);
    Q_INVOKABLE void goToPage(int page);
    Q_INVOKABLE void goToStep(int step);
    Q_INVOKABLE void select(int page);
    /// Starts the story afresh, unless the seed is the one it has or is no seed.
    Q_INVOKABLE void setSeed(const QString& seed);
    Q_INVOKABLE void rollSeed();

Q_SIGNALS:
    void changed();
    void emphasisChanged();
    void playingChanged();
    void speedChanged();
    /// A run has begun, perhaps with another seed.
    void seedChanged();
    /// The author has selected an event, as opposed to the run moving on to one.
    void asked();

private:
    /// `keepGoing` turns false when it is time to show where a long move has got to.
    using Move = std::function<void(dramaturg::Stepper&, const std::function<bool()>& keepGoing)>;

    void begin(std::shared_ptr<dramaturg::Stepper> stepper, const Move& first = nullptr);
    void command(Move move);
    void perform(Move move, const std::function<void()>& then = {});
    void show(std::shared_ptr<const dramaturg::Snapshot> snapshot,
              std::shared_ptr<const dramaturg::Inspection> inspection);
    void showLogUpTo(dramaturg::Page page, dramaturg::Minute minute);
    void setPlaying(bool playing);
    void playOn();
    void seekOn();

    Worker& worker_;
    std::shared_ptr<dramaturg::Stepper> stepper_;
    std::shared_ptr<const dramaturg::World> world_;
    std::uint64_t seed_ = 1;
    dramaturg::Limits limits_;
    /// Those of the run on show, which a scenario brings with it.
    dramaturg::Limits runLimits_;
    dramaturg::Branches branches_;
    std::vector<std::string> watches_;
    std::vector<dramaturg::Breakpoint> breakpoints_;
    int run_ = 0;

    std::shared_ptr<const dramaturg::Snapshot> snapshot_;
    std::shared_ptr<const dramaturg::Inspection> inspection_;
    std::shared_ptr<const dramaturg::Question> answered_;
    int shownRun_ = 0;
    dramaturg::Page seenPages_ = 0;

    dramaturg::narration::Viewpoint viewpoint_;
    std::vector<dramaturg::Page> marks_;
    std::map<dramaturg::Page, QString> match_;
    std::function<bool(dramaturg::Page)> known_;
    std::set<std::string> logTags_;

    bool playing_ = false;
    Speed speed_ = EventByEvent;
    QTimer beat_;
    std::optional<dramaturg::Minute> destination_;
    bool seeking_ = false;
};

/// Lets a job's cancellation reach into the minute that a stepper is playing, for as long as this lives.
class Cancellable {
public:
    Cancellable(dramaturg::Stepper& stepper, const Worker::Task& task) : story_(stepper.recording().story()) {
        story_.cancel_when([&task] { return task.cancelled.load(); });
    }
    Cancellable(const Cancellable&) = delete;
    Cancellable& operator=(const Cancellable&) = delete;
    ~Cancellable() { story_.cancel_when(nullptr); }

private:
    dramaturg::Story& story_;
};
