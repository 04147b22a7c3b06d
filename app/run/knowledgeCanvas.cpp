#include "app/run/knowledgeCanvas.h"

#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/explain/knowers.h"
#include "core/prose/prose.h"

using namespace dramaturg;

KnowledgeCanvas::KnowledgeCanvas(QQuickItem* parent) : RunCanvas(parent) {
    connect(this, &KnowledgeCanvas::viewChanged, this, &KnowledgeCanvas::repaint);
    for (const auto signal :
         {&KnowledgeCanvas::optionsChanged, static_cast<void (KnowledgeCanvas::*)()>(&QQuickItem::visibleChanged)}) {
        connect(this, signal, this, [this] { snapshotChanged(true); });
    }
}

void KnowledgeCanvas::geometryChange(const QRectF& now, const QRectF& before) {
    RunCanvas::geometryChange(now, before);
    snapshotChanged(true);
}

/// The view follows the selection or, if it was at the end, the newest row.
void KnowledgeCanvas::snapshotChanged(bool isNewRun) {
    const bool wasAtEnd = !isNewRun && scrollSize() < 1 && scrollPosition() + scrollSize() > 0.999;
    pages_.clear();
    if (snapshot() != nullptr && isVisible()) {
        const auto all = snapshot()->history.pages() | std::views::take(snapshot()->happened.pages);
        pages_ = showsAll_ ? std::vector<Page>(all.begin(), all.end())
                           : list_secrets(*snapshot()->world, snapshot()->history, snapshot()->happened);
        const int selected = playback()->selectedPage();
        const QRectF row = cellOf(static_cast<Page>(selected), fate);
        if ((std::exchange(followed_, selected) != selected || isNewRun) && !row.isEmpty()) {
            scroll_.ry() += std::max(row.bottom() - height(), 0.0) - std::max(headHeight - row.top(), 0.0);
        } else if (wasAtEnd) {
            scroll_.setY(rowsHeight());
        }
    }
    drag({});
}

void KnowledgeCanvas::drag(QPointF by) {
    const QPointF most(gutter() + (columnWidth() * actors()) + 12 - width(), rowsHeight() + headHeight - height());
    scroll_ = {std::max(std::min(scroll_.x() - by.x(), most.x()), 0.0),
               std::round(std::max(std::min(scroll_.y() - by.y(), most.y()), 0.0))};
    Q_EMIT viewChanged();
}

void KnowledgeCanvas::selectNeighbour(int direction) {
    const auto selected = static_cast<Page>(playback()->selectedPage());
    const auto next =
        direction > 0 ? std::ranges::upper_bound(pages_, selected) : std::ranges::lower_bound(pages_, selected);
    if (next != (direction > 0 ? pages_.end() : pages_.begin())) {
        playback()->select(static_cast<int>(direction > 0 ? *next : *std::prev(next)));
    }
}

QRectF KnowledgeCanvas::cellOf(Page page, ThingId actor) const {
    const auto found = std::ranges::equal_range(pages_, page);
    const auto row = static_cast<qreal>(found.begin() - pages_.begin());
    return found.empty() ? QRectF()
                         : QRectF(gutter() + ((actor.index - 1.0) * columnWidth()) - scroll_.x(),
                                  headHeight + (row * rowHeight) - scroll_.y(), columnWidth(), rowHeight);
}

void KnowledgeCanvas::paintSnapshot(QPainter& painter, const Snapshot& snapshot) {
    const auto first = std::min(static_cast<std::size_t>(scroll_.y() / rowHeight), pages_.size());
    const auto shown = std::span(pages_).subspan(
        first, std::min(static_cast<std::size_t>(height() / rowHeight) + 1, pages_.size() - first));
    if (shown.empty() || shown.back() > snapshot.happened.pages) {
        return;
    }
    paintHead(painter, *snapshot.world);
    const QRectF below = boundingRect().adjusted(0, headHeight, 0, 0);
    for (std::size_t row = 0;
         const std::vector<Knower>& knowers : find_knowers(snapshot.history, shown, snapshot.happened.hearings)) {
        const Page page = shown[row++];
        painter.setClipRect(below);
        paintRow(painter, snapshot, page);
        painter.setClipRect(below.adjusted(gutter(), 0, 0, 0));
        std::ranges::for_each(knowers, [&](const Knower& knower) { paintCell(painter, snapshot, page, knower); });
    }
}

void KnowledgeCanvas::paintHead(QPainter& painter, const World& world) {
    painter.fillRect(QRectF(0, headHeight - 1, width(), 1), theme().line());
    painter.setClipRect(boundingRect().adjusted(gutter(), 0, 0, 0));
    QRectF head(gutter() - scroll_.x(), 0, columnWidth(), headHeight);
    for (const ThingId actor : world.actors().ids()) {
        if (head.intersects(boundingRect())) {
            const Badge badge = badgeOf(world, actor);
            painter.fillRect(QRectF(std::round(head.left()), headHeight, 1, rowsHeight() - scroll_.y()),
                             theme().line());
            paintToken(painter, theme(), badge, {head.center().x(), 15}, 9);
            paintText(painter, head.adjusted(1, 24, -1, -2), badge.name, Theme::tiny(), theme().textSecondary(),
                      Qt::AlignHCenter);
            addHitArea(painter, {head, 0, [name = badge.name] { return name; }});
        }
        head.translate(head.width(), 0);
    }
}

void KnowledgeCanvas::paintRow(QPainter& painter, const Snapshot& snapshot, Page page) {
    const QRectF row(8, cellOf(page, fate).top(), width() - 20, rowHeight);
    const bool isSelected = static_cast<int>(page) == playback()->selectedPage();
    const QString text = qt(event_with_outcome({*snapshot.world, snapshot.history}, page)).simplified();
    painter.fillRect(QRectF(row.left(), row.bottom() - 1, row.width(), 1), theme().line());
    if (isSelected) {
        paintBox(painter, row, 5, theme().accentSoft());
    }
    paintText(painter, {16, row.top(), 44, rowHeight}, tr("p. %1").arg(page), Theme::caption(),
              isSelected ? theme().accent() : theme().textMuted());
    paintText(painter, {60, row.top(), gutter() - 66, rowHeight}, text, Theme::row(),
              snapshot.history[page].is_claim() ? theme().error() : theme().text());
    addHitArea(painter, {row.adjusted(0, 0, gutter() - row.right(), 0), page,
                         [text, when = qt(when_it_was(snapshot.history[page].minute))] { return text + '\n' + when; }});
}

void KnowledgeCanvas::paintCell(QPainter& painter, const Snapshot& snapshot, Page page, const Knower& knower) {
    static const QStringList glyphs{"person-fill",   "eye",       "incognito",     "ear",
                                    "envelope-open", "lightbulb", "clock-history", "mask"};
    const QRectF cell = cellOf(page, knower.actor);
    if (!cell.intersects(boundingRect())) {
        return;
    }
    const bool isTold = knower.how == Knower::How::heard;
    const bool isFalse = snapshot.history[page].is_claim();
    const QRectF plate(cell.center() - QPointF(16, 10.5), QSizeF(33, 20));
    painter.setOpacity(knower.forgot ? 0.35 : 1);
    paintBox(painter, plate, 5, theme().tint(colourOf(*snapshot.world, knower.actor), knower.is_deceived ? 0 : 0.22F),
             knower.is_deceived ? QPen(theme().error(), 1.25, Qt::DashLine) : QPen(Qt::NoPen));
    paintIcon(painter, glyphs[static_cast<int>(knower.how)], plate.center() - QPointF(isTold ? 8 : 0, 0), 12,
              isFalse ? theme().error() : theme().text());
    if (isTold) {
        paintToken(painter, theme(), badgeOf(*snapshot.world, snapshot.history[knower.telling].subject),
                   plate.center() + QPointF(6.5, 0), 7);
    }
    painter.setOpacity(1);
    if (knower.forgot) {
        painter.setPen(QPen(theme().textMuted(), 1.25));
        painter.drawLine(plate.bottomLeft() + QPointF(3, -2), plate.topRight() - QPointF(3, -2));
    }
    addHitArea(painter, {cell, knower.telling != 0 ? knower.telling : page, [&snapshot, knower] {
                             return qt(snapshot.world->things[knower.actor].name + " " +
                                       describe_knower(*snapshot.world, snapshot.history, knower));
                         }});
}
