#pragma once

#include "app/document/document.h"
#include "app/document/editor.h"
#include "app/document/navigation.h"
#include "app/document/worldFile.h"
#include "app/story/viewing.h"
#include "app/workspace/paneModel.h"
#include "core/editing/storyboards.h"
#include "core/planner/playthrough.h"
#include <QSet>

/// The storyboard or goal that is open, its completions, and how the chosen one played.
class StoryboardModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    /// The pointer of a storyboard or a goal; empty if none is open.
    Q_PROPERTY(QString aim MEMBER aim_ NOTIFY changed)
    Q_PROPERTY(bool isGoal READ isGoal NOTIFY changed)
    /// The pointer of the selected beat, or nothing.
    Q_PROPERTY(QString beat MEMBER beat_ WRITE setBeat NOTIFY changed)
    Q_PROPERTY(bool optimal MEMBER optimal_ WRITE setOptimal NOTIFY changed)
    /// A label for each completion, and which is on show.
    Q_PROPERTY(QList<QString> ways READ ways NOTIFY changed)
    /// How the way on show differs from the first.
    Q_PROPERTY(QString difference READ difference NOTIFY changed)
    Q_PROPERTY(int way MEMBER way_ WRITE setWay NOTIFY changed)
    /// Whether the completion on show is of the world as it is.
    Q_PROPERTY(bool fresh READ isFresh NOTIFY changed)
    /// Whether the completion on show is the one that the storyboard keeps.
    Q_PROPERTY(bool showsKept READ showsKept NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// Why there is no completion, and the place that this concerns.
    Q_PROPERTY(QString failure READ failure NOTIFY changed)
    Q_PROPERTY(QString failurePlace READ failurePlace NOTIFY changed)
    Q_PROPERTY(QString leftOut READ leftOut NOTIFY changed)
    /// How it played; empty unless that run is on show.
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY changed)
    Q_PROPERTY(bool broke READ hasBroken NOTIFY changed)
    /// The event to blame, or else the last that was played.
    Q_PROPERTY(int keyPage READ keyPage NOTIFY changed)

public:
    StoryboardModel(Playback& playback, Prompt& prompt, Editor& editor, const Document& document,
                    Navigation& navigation, const WorldFile& file);

    /// The latest version of the world that has no errors.
    void setSource(std::shared_ptr<const dramaturg::Review> review, const dramaturg::Limits& limits);
    /// On becoming active it opens the aim on show, or else the last one, or else the first.
    void setActive(bool active);
    void setBeat(const QString& beat);
    void setOptimal(bool optimal);
    void setWay(int way);

    [[nodiscard]] bool isGoal() const { return aim_.startsWith("/goals"); }
    [[nodiscard]] bool isFresh() const { return planned_ && isUpToDate(); }
    [[nodiscard]] bool showsKept() const { return solution_.is_kept && way_ == 0; }
    [[nodiscard]] QStringList ways() const;
    [[nodiscard]] QString difference() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString failure() const { return QString::fromStdString(solution_.message); }
    [[nodiscard]] QString failurePlace() const { return QString::fromStdString(solution_.pointer.text()); }
    [[nodiscard]] QString leftOut() const;
    [[nodiscard]] bool hasBroken() const { return played_.broken.has_value(); }
    [[nodiscard]] int keyPage() const;
    /// The completion on show, or null.
    [[nodiscard]] const dramaturg::Planned* planned() const { return planned_.get(); }
    /// It has no pages unless its run is on show.
    [[nodiscard]] const dramaturg::Playthrough& played() const { return played_; }

    /// From then on it completes again after each edit, until it is stopped.
    Q_INVOKABLE void complete();
    Q_INVOKABLE void play();
    /// Saves the completion on show with its storyboard or, if that is the one that it keeps, takes it out again.
    Q_INVOKABLE void toggleKept();
    Q_INVOKABLE [[nodiscard]] QString effort() const;
    /// The world's first storyboard or goal is exported if none is open.
    Q_INVOKABLE void chooseFileToExport();
    void exportTo(const QString& path, bool overwrite);

Q_SIGNALS:
    void viewingWanted(const Viewing& viewing);

private:
    /// What a solution is of.
    struct Subject {
        std::shared_ptr<const dramaturg::World> world;
        std::uint64_t seed = 1;
        bool optimal = false;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    [[nodiscard]] Subject subject() const;
    [[nodiscard]] bool isUpToDate() const { return solved_ == subject(); }
    /// Nothing if the source does not have the aim.
    [[nodiscard]] std::optional<dramaturg::PlanRequest> request() const;
    void followEdit(const dramaturg::Edit& edit);
    void followNavigation();
    void open(const QString& aim);
    void keepUp();
    void show(const Subject& subject, const dramaturg::Storyboard& board, dramaturg::Solution solution);
    void forgetPlay();

    Editor& editor_;
    Navigation& navigation_;
    const WorldFile& file_;
    std::shared_ptr<const dramaturg::Review> source_;
    dramaturg::Limits limits_;
    bool active_ = false;
    QString aim_;
    QString beat_;
    bool optimal_ = false;
    bool live_ = false;
    /// The lists and ids of those that were live when last left, and so are completed again when opened.
    QSet<QString> wereLive_;
    /// Counts the requests, so that the late answer to an earlier one is dropped.
    int ticket_ = 0;
    std::shared_ptr<std::atomic<std::uint64_t>> states_ = std::make_shared<std::atomic<std::uint64_t>>(0);
    Subject asked_;
    Subject solved_;
    dramaturg::Storyboard board_;
    dramaturg::Solution solution_;
    int way_ = 0;
    std::shared_ptr<const dramaturg::Planned> planned_;
    dramaturg::Direction directed_;
    dramaturg::Playthrough played_;
    QString verdict_;
};
