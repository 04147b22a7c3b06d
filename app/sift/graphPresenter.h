#pragma once

#include "app/controls/rowModel.h"
#include "app/sift/graphLayout.h"
#include "app/story/playback.h"

struct GraphRow {
    Q_GADGET
    Q_PROPERTY(int page MEMBER page)
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString links MEMBER links)
    Q_PROPERTY(QString step MEMBER step)

public:
    int page = 0;
    QString words;
    /// Its causes on show, and what is folded.
    QString links;
    /// Its step in the match being read, if it has one.
    QString step;
};

/// Which part of the causal graph is on show. It follows the selection whenever that is not in it.
class GraphPresenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The sifting owns the graph.")
    Q_PROPERTY(int depth READ depth WRITE setDepth NOTIFY laidOut)
    Q_PROPERTY(QString summary READ summary NOTIFY laidOut)
    /// The event whose rumour is on show, or 0.
    Q_PROPERTY(int rumour READ rumour NOTIFY laidOut)
    /// The event whose puzzle chart is on show, or 0.
    Q_PROPERTY(int puzzle READ puzzle NOTIFY laidOut)
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)

public:
    explicit GraphPresenter(Playback& playback);

    RowModel* rows() { return &rows_; }
    [[nodiscard]] Playback& playback() const { return playback_; }
    /// Null while there is nothing to show of the playback's run.
    [[nodiscard]] const GraphLayout* layout() const {
        return playback_.snapshot() && playback_.run() == layoutRun_ ? layout_.get() : nullptr;
    }
    [[nodiscard]] const std::vector<dramaturg::Page>& centre() const { return request_.centre; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] int depth() const { return request_.depth; }
    [[nodiscard]] Worker& worker() { return worker_; }

    void setActive(bool active);
    void setDepth(int depth);
    void centreOn(std::vector<dramaturg::Page> pages);
    Q_INVOKABLE void centreOnPage(int page) { centreOn({static_cast<dramaturg::Page>(page)}); }
    Q_INVOKABLE void showKind(int kind, bool shown);
    Q_INVOKABLE void unfold(int page, bool later);
    /// Between the two marked events.
    Q_INVOKABLE void showPath();
    /// The way by which word of an event spread. With 0, its causes again.
    Q_INVOKABLE void showRumour(int page);
    [[nodiscard]] int rumour() const { return static_cast<int>(request_.rumour); }
    /// What the story's ending depended on or, if it has not ended, the selected event.
    Q_INVOKABLE void showPuzzle();
    [[nodiscard]] int puzzle() const { return static_cast<int>(request_.puzzle); }

Q_SIGNALS:
    /// `isNew` unless it is the same graph with more or less of it on show.
    void laidOut(bool isNew);
    void foundNoPath();

private:
    void follow();
    void request(bool isNew, bool isPath = false);
    void list();

    Playback& playback_;
    bool active_ = false;
    dramaturg::GraphRequest request_;
    /// What the author chose. A path is shown at depth 0.
    int depth_ = request_.depth;
    /// Only the worker touches it.
    std::shared_ptr<dramaturg::CausalWeb> web_;
    int webRun_ = -1;
    int followed_ = 0;
    dramaturg::Page pages_ = 0;
    int requests_ = 0;
    /// Whether any request since the last layout, which a later one may have overtaken, asked for a fresh view.
    bool isNew_ = false;
    std::shared_ptr<const GraphLayout> layout_;
    int layoutRun_ = -1;
    RowModel rows_{GraphRow::staticMetaObject};
    Worker worker_;
};
