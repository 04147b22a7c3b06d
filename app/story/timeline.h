#pragma once

#include "app/story/eventFilter.h"
#include "app/story/lanes.h"
#include "app/story/runCanvas.h"
#include "app/story/schemeLane.h"
#include "app/story/statusRows.h"

#include <QCache>
#include <QStaticText>

/// The Historybook along an axis of minutes. This file holds what is in view and how that changes;
/// timelinePainting.cpp draws it, and timelineDays.cpp its phases and statuses.
class Timeline : public RunCanvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool byStage MEMBER byStage_ NOTIFY optionsChanged)
    Q_PROPERTY(QString filter MEMBER filterText_ NOTIFY optionsChanged)
    Q_PROPERTY(bool showsPlans MEMBER showsPlans_ NOTIFY optionsChanged)
    Q_PROPERTY(bool showsWitnesses MEMBER showsWitnesses_ NOTIFY optionsChanged)
    Q_PROPERTY(bool showsTravel MEMBER showsTravel_ NOTIFY optionsChanged)
    Q_PROPERTY(bool showsSchemes MEMBER showsSchemes_ NOTIFY optionsChanged)
    Q_PROPERTY(bool hasSchemes READ hasSchemes NOTIFY viewChanged)
    Q_PROPERTY(QString summary READ summary NOTIFY viewChanged)
    /// The shares of the lanes' height that are above the view and in it, for a scroll bar.
    Q_PROPERTY(qreal scrollPosition READ scrollPosition WRITE setScrollPosition NOTIFY viewChanged)
    Q_PROPERTY(qreal scrollSize READ scrollSize NOTIFY viewChanged)

public:
    /// The width of the lanes' names, and the heights of the ruler and of one row.
    static constexpr qreal gutter = 124;
    static constexpr qreal rulerHeight = 24;
    static constexpr qreal rowHeight = 22;
    static constexpr qreal bandHeight = 19;
    static constexpr qreal statusHeight = 14;

    explicit Timeline(QQuickItem* parent = nullptr);

    [[nodiscard]] QString summary() const;
    [[nodiscard]] qreal scrollPosition() const { return scroll_ / std::max(lanesHeight(), 1.0); }
    void setScrollPosition(qreal share) { setView(first_, share * lanesHeight()); }
    [[nodiscard]] qreal scrollSize() const {
        return std::min((height() - headHeight()) / std::max(lanesHeight(), 1.0), 1.0);
    }

    [[nodiscard]] const Lanes& lanes() const { return lanes_; }
    [[nodiscard]] bool hasSchemes() const { return schemes_.rows > 0; }
    [[nodiscard]] const SchemeLane& schemes() const { return schemes_; }
    [[nodiscard]] const StatusRows& statuses() const { return statuses_; }
    [[nodiscard]] bool admits(dramaturg::Page page) const;
    [[nodiscard]] double firstMinute() const { return first_; }
    [[nodiscard]] double minutesShown() const { return std::max(width() - gutter, 1.0) / scale_; }
    /// The minute a little after the last that there is anything to see in.
    [[nodiscard]] double end() const;
    [[nodiscard]] qreal xOf(double minute) const { return gutter + ((minute - first_) * scale_); }
    void centreOn(double minute) { setView(minute - (minutesShown() / 2), scroll_); }

    Q_INVOKABLE void zoomBy(qreal factor);
    Q_INVOKABLE void fit();
    /// Zooms to the match that is being read.
    Q_INVOKABLE void frameMatch();
    /// Selects the next event, or with a negative direction the previous one, that the filter admits.
    Q_INVOKABLE void selectNeighbour(int direction);

Q_SIGNALS:
    void optionsChanged();
    void viewChanged();

private:
    void snapshotChanged(bool isNewRun) override;
    bool point(QPointF position, bool isPress) override;
    void drag(QPointF by) override { setView(first_ - (by.x() / scale_), scroll_ - by.y()); }
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void wheelEvent(QWheelEvent* event) override;
    void applyOptions(bool isNewRun);
    void setView(double first, qreal scroll);
    void zoomAt(qreal x, qreal factor);
    void reveal(double minute);
    void revealLaneOf(dramaturg::Page page);
    [[nodiscard]] double minuteAt(qreal x) const { return first_ + ((x - gutter) / scale_); }
    [[nodiscard]] static qreal eventsHeight(const Lanes::Lane& lane) {
        return rowHeight * static_cast<qreal>(std::max<std::size_t>(lane.rows.size(), 1));
    }
    [[nodiscard]] qreal heightOf(const Lanes::Lane& lane) const {
        return eventsHeight(lane) + (statusHeight * static_cast<qreal>(statuses_.of(lane.thing).rows.size()));
    }
    /// The ruler, and any bands of phases.
    [[nodiscard]] qreal headHeight() const {
        return rulerHeight + (snapshot() != nullptr && !snapshot()->world->phases.empty() ? bandHeight : 0);
    }
    [[nodiscard]] qreal lanesHeight() const;
    [[nodiscard]] qreal schemesHeight() const { return showsSchemes_ ? schemes_.rows * rowHeight : 0; }
    /// The earliest that can be at the left edge. The backstory has the minute before 0.
    [[nodiscard]] double start() const;

    void paintSnapshot(QPainter& painter, const dramaturg::Snapshot& snapshot) override;
    void paintRuler(QPainter& painter);
    void paintNudges(QPainter& painter, const dramaturg::Snapshot& snapshot);
    void paintPhases(QPainter& painter, const dramaturg::World& world);
    void paintBand(QPainter& painter, const QRectF& span, const QString& label, const QString& tip, bool isSeam);
    void paintStatuses(QPainter& painter, const dramaturg::Snapshot& snapshot, dramaturg::ThingId bearer, qreal top);
    void paintSchemes(QPainter& painter, const dramaturg::Snapshot& snapshot, qreal top);
    void paintScheme(QPainter& painter, const dramaturg::Snapshot& snapshot, const dramaturg::SchemeSpan& span,
                     qreal top);
    void paintLaneName(QPainter& painter, const dramaturg::World& world, const Lanes::Lane& lane, qreal top);
    void paintLane(QPainter& painter, const dramaturg::Snapshot& snapshot, const Lanes::Lane& lane, qreal top);
    void paintEvent(QPainter& painter, const dramaturg::Snapshot& snapshot, const Lanes::Entry& entry, qreal top);
    void paintWay(QPainter& painter, const dramaturg::Snapshot& snapshot, const Lanes::Lane& lane,
                  const Lanes::Entry& departure, qreal top);
    void paintAbsences(QPainter& painter, const dramaturg::Snapshot& snapshot, dramaturg::ThingId actor, qreal top);
    void paintTicks(QPainter& painter, const dramaturg::Snapshot& snapshot, dramaturg::ThingId actor, qreal top);
    void paintPlans(QPainter& painter, const dramaturg::Snapshot& snapshot, const Lanes::Lane& lane, qreal top);
    void paintPlayhead(QPainter& painter, const dramaturg::Snapshot& snapshot);
    void paintLabel(QPainter& painter, const QRectF& block, dramaturg::VerbId verb, const QString& label,
                    const QColor& colour);
    [[nodiscard]] QRectF block(double start, double minutes, qreal top) const;

    bool byStage_ = false;
    QString filterText_;
    bool showsPlans_ = true;
    bool showsWitnesses_ = true;
    bool showsTravel_ = true;
    bool showsSchemes_ = true;

    Lanes lanes_;
    SchemeLane schemes_;
    StatusRows statuses_;
    bool hasRoutes_ = false;
    EventFilter filter_;
    /// By their words and the width that they are cut to. Laying them out afresh would be most of a frame's time.
    QCache<std::pair<QString, int>, QStaticText> labels_{2000};
    double first_ = 0;
    /// Pixels a minute.
    double scale_ = 64;
    qreal scroll_ = 0;
    /// The view follows the playhead and the selection when they move, but not while the playhead is being dragged.
    dramaturg::Minute followedMinute_ = -1;
    dramaturg::Minute pointedMinute_ = -1;
    int followedPage_ = 0;
};
