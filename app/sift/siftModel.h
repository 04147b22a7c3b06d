#pragma once

#include "app/controls/choiceMenu.h"
#include "app/document/commands.h"
#include "app/document/editor.h"
#include "app/document/navigation.h"
#include "app/document/worldFile.h"
#include "app/sift/graphPresenter.h"
#include "app/sift/siftJob.h"
#include "app/story/prose.h"
#include "app/theme/theme.h"
#include "app/workspace/paneModel.h"
#include "core/narration/tellings.h"
#include "core/state/viewer.h"

/// A pattern, or under the one that is open a match or near miss.
struct FindingRow {
    Q_GADGET
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(int rank MEMBER rank)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(qreal rarity MEMBER rarity)

public:
    QString pointer;
    /// From 0; -1 for a pattern.
    int rank = -1;
    QString label;
    QString note;
    /// Negative for anything but one match among several.
    qreal rarity = -1;
};

struct MatchEventRow {
    Q_GADGET
    Q_PROPERTY(int page MEMBER page)
    Q_PROPERTY(int step MEMBER step)
    Q_PROPERTY(QString words MEMBER words)

public:
    int page = 0;
    int step = 0;
    QString words;
};

/// The patterns' matches in the run or log, and the one that is being read.
class SiftModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(GraphPresenter* graph READ graph CONSTANT)
    Q_PROPERTY(RowModel* findings READ findings CONSTANT)
    Q_PROPERTY(RowModel* matchEvents READ matchEvents CONSTANT)
    /// The match as a short story, with the causes that it needs.
    Q_PROPERTY(Prose* matchProse READ matchProse CONSTANT)
    /// A `Ranking`.
    Q_PROPERTY(int ranking MEMBER ranking_ NOTIFY optionsChanged)
    Q_PROPERTY(QString readerName MEMBER readerName_ NOTIFY changed)
    /// The pointer of the pattern that is open, or nothing.
    Q_PROPERTY(QString pattern MEMBER pattern_ NOTIFY changed)
    Q_PROPERTY(QString count MEMBER count_ NOTIFY changed)
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY changed)
    /// The rank of the match being read, or -1, and how many can be read.
    Q_PROPERTY(int rank MEMBER rank_ NOTIFY changed)
    Q_PROPERTY(int ranks MEMBER ranks_ NOTIFY changed)
    /// The most that have a row in `findings`.
    Q_PROPERTY(int listed MEMBER listed_ NOTIFY changed)
    Q_PROPERTY(bool nearMisses MEMBER nearMisses_ NOTIFY changed)
    /// Who its names stand for or, for a near miss, what stopped it.
    Q_PROPERTY(QString aside MEMBER aside_ NOTIFY changed)

public:
    SiftModel(Playback& playback, Prompt& prompt, const Editor& editor, const Navigation& navigation,
              Commands& commands, const WorldFile& file, ChoiceMenu& menu);

    GraphPresenter* graph() { return &graph_; }
    RowModel* findings() { return &rows_; }
    Prose* matchProse() { return &matchProse_; }
    /// Selects the event that a passage of it tells.
    Q_INVOKABLE void selectPassage(int passage);
    RowModel* matchEvents() { return &matchEvents_; }

    /// It works only while it is on show.
    void setActive(bool active);
    /// `review` is the latest that can be sifted with; `log` is null for the world's own run.
    void setSource(std::shared_ptr<const dramaturg::Review> review, std::shared_ptr<const dramaturg::Log> log,
                   const dramaturg::Limits& limits);

    Q_INVOKABLE void read(int rank);
    Q_INVOKABLE void listMore();
    void stop() override;
    void showRumour(int page) {
        wantsBest_ = false;
        graph_.showRumour(page);
    }

    // siftCommands.cpp
    Q_INVOKABLE void offerReader(QQuickItem* anchor);
    Q_INVOKABLE void offerNewPattern(QQuickItem* anchor);
    Q_INVOKABLE void patternFromMarks();

    // siftExports.cpp
    Q_INVOKABLE void offerExport(QQuickItem* anchor);
    Q_INVOKABLE void copyMatch();

Q_SIGNALS:
    void optionsChanged();
    void matchChosen();

private:
    void update();
    void present();
    void tellMatch();
    void markPassage();
    void presentMatch(bool isChosen);
    [[nodiscard]] const Findings::OfPattern* openFindings() const;
    [[nodiscard]] const dramaturg::Match* matchAt(int rank) const;
    [[nodiscard]] QList<FindingRow> matchRows(const Findings::OfPattern& found) const;

    void addStock(const dramaturg::Json& pattern);
    [[nodiscard]] std::set<dramaturg::Page> pagesOfMatch() const;
    /// The actor whose knowledge is being sifted, or the author. There must be a snapshot on show.
    [[nodiscard]] dramaturg::Viewer viewer() const;
    [[nodiscard]] std::string matchAsProse() const;

    const Editor& editor_;
    const Navigation& navigation_;
    Commands& commands_;
    const WorldFile& file_;
    ChoiceMenu& menu_;
    GraphPresenter graph_{playback()};
    bool active_ = false;
    SiftJob::Source source_;
    int ranking_ = 0;
    QString readerName_;

    std::shared_ptr<SiftJob> job_;
    /// What the last job was asked: the pages, and the ranking.
    std::pair<dramaturg::Page, int> asked_;
    int run_ = -1;
    std::shared_ptr<const Findings> found_;

    QString pattern_;
    QString count_;
    QString trouble_;
    QString aside_;
    int rank_ = -1;
    int ranks_ = 0;
    int listed_ = 0;
    bool nearMisses_ = false;
    /// Set when a pattern is opened or edited, until its best match has been shown.
    bool wantsBest_ = false;
    RowModel rows_{FindingRow::staticMetaObject};
    /// The run, the reader and the pages that the telling is of.
    std::tuple<int, std::string, std::set<dramaturg::Page>> toldMatch_;
    dramaturg::narration::Telling matchTelling_;
    Prose matchProse_;
    RowModel matchEvents_{MatchEventRow::staticMetaObject};
};
