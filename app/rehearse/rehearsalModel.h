#pragma once

#include "app/controls/choiceMenu.h"
#include "app/controls/rowModel.h"
#include "app/document/commands.h"
#include "app/document/editor.h"
#include "app/document/worldFile.h"
#include "app/story/viewing.h"
#include "app/workspace/paneModel.h"
#include "core/editing/review.h"
#include "core/rehearsal/story_search.h"

/// A finding, or a story that was searched for.
struct SightingRow {
    Q_GADGET
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(QString share MEMBER share)
    Q_PROPERTY(QString where MEMBER where)
    Q_PROPERTY(int severity MEMBER severity)

public:
    QString kind;
    QString title;
    QString note;
    QString share;
    /// "Seed 4, minute 12"
    QString where;
    /// 2 for what is broken, and 1 for what may be.
    int severity = 0;
};

/// The settings of a rehearsal, the latest report with its findings, and the search for a story.
class RehearsalModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(int runs MEMBER runs_ NOTIFY settingsChanged)
    Q_PROPERTY(QString firstSeed MEMBER firstSeed_ NOTIFY settingsChanged)
    Q_PROPERTY(int minutes MEMBER minutes_ NOTIFY settingsChanged)
    Q_PROPERTY(bool played MEMBER played_ NOTIFY settingsChanged)
    /// Empty if the world has none.
    Q_PROPERTY(QString protagonist MEMBER protagonist_ NOTIFY changed)
    /// Empty until there is a report.
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
    /// Whether the world has been edited since the report was made.
    Q_PROPERTY(bool stale MEMBER stale_ NOTIFY changed)
    /// Whether the seeds after the report's can be added to it.
    Q_PROPERTY(bool canGoOn READ canGoOn NOTIFY changed)
    Q_PROPERTY(RowModel* findings READ findings CONSTANT)
    /// What was last searched for, and how that went.
    Q_PROPERTY(QString wish MEMBER wish_ NOTIFY changed)
    Q_PROPERTY(QString searchSummary MEMBER searchSummary_ NOTIFY changed)
    Q_PROPERTY(RowModel* stories READ stories CONSTANT)

public:
    RehearsalModel(Playback& playback, Prompt& prompt, const Editor& editor, Commands& commands, const WorldFile& file,
                   ChoiceMenu& menu);

    /// The latest version of the world that has no errors.
    void setSource(std::shared_ptr<const dramaturg::Review> review);
    void setLimits(const dramaturg::Limits& limits) { limits_ = limits; }
    RowModel* findings() { return &findingRows_; }
    RowModel* stories() { return &storyRows_; }
    [[nodiscard]] const dramaturg::Report* report() const { return report_.get(); }
    /// Whether the world has been edited since the report was made.
    [[nodiscard]] bool isStale() const { return stale_; }
    /// What the report is of.
    [[nodiscard]] const dramaturg::Review* rehearsed() const { return rehearsed_.get(); }
    [[nodiscard]] bool canGoOn() const { return report() != nullptr && !stale_; }
    /// Shows a place in one of the report's runs.
    void open(const dramaturg::Sighting& sighting, const std::string& missingVerb = {});

    Q_INVOKABLE void start();
    /// Rehearses as many seeds again, and merges the reports.
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void openFinding(int row);
    Q_INVOKABLE void offerExport(QQuickItem* anchor);

    Q_INVOKABLE void offerPatterns(QQuickItem* anchor);
    /// Returns what is wrong with the expression, or nothing.
    Q_INVOKABLE QString search(const QString& expression);
    Q_INVOKABLE void openStory(int row);

Q_SIGNALS:
    void settingsChanged();
    /// There is another report, or `isStale` has changed.
    void reportChanged();
    void viewingWanted(const Viewing& viewing);

private:
    [[nodiscard]] dramaturg::Rehearsal settings() const;
    void rehearse(const dramaturg::Rehearsal& rehearsal, const std::shared_ptr<const dramaturg::Report>& earlier);
    void setReport(std::shared_ptr<const dramaturg::Report> made, std::shared_ptr<const dramaturg::Review> review);
    void find(const dramaturg::Wish& wish, const QString& label);
    void view(dramaturg::Rehearsal rehearsal, const dramaturg::Sighting& sighting, const std::string& missingVerb);

    Commands& commands_;
    const WorldFile& file_;
    ChoiceMenu& menu_;
    int runs_ = 1000;
    QString firstSeed_ = "1";
    static constexpr int usualMinutes = 200;
    int minutes_ = usualMinutes;
    bool isNewWorld_ = true;
    bool played_ = true;
    dramaturg::Limits limits_;
    std::shared_ptr<const dramaturg::Review> source_;
    /// Counts the worlds opened, so that a late result of an earlier one is dropped.
    int opening_ = 0;

    QString protagonist_;
    QString summary_;
    bool stale_ = false;
    std::shared_ptr<const dramaturg::Report> report_;
    std::shared_ptr<const dramaturg::Review> rehearsed_;
    std::vector<dramaturg::Finding> findings_;
    RowModel findingRows_{SightingRow::staticMetaObject};

    QString wish_;
    QString searchSummary_;
    dramaturg::Rehearsal searched_;
    std::vector<dramaturg::Sighting> stories_;
    RowModel storyRows_{SightingRow::staticMetaObject};
};
