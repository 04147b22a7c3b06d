#include "app/run/stageMap.h"

#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/prose/words.h"

#include <QPainterPath>
#include <QtMath>

using namespace dramaturg;

namespace {

constexpr qreal margin = 12;

void paintChevron(QPainter& painter, const QPainterPath& path, qreal along, const QColor& colour) {
    painter.save();
    painter.translate(path.pointAtPercent(along));
    painter.rotate(-path.angleAtPercent(along));
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(QPolygonF({{-5, -4}, {-1, 0}, {-5, 4}}));
    painter.restore();
}

void paintMinutes(QPainter& painter, const Theme& theme, QPointF centre, Minute there, Minute back) {
    const QString label =
        there != back ? StageMap::tr("%1/%2 min").arg(there).arg(back) : StageMap::tr("%1 min").arg(there);
    QRectF pill(0, 0, textWidth(label, Theme::sans(10)) + 12, 17);
    pill.moveCenter(centre);
    paintBox(painter, pill, 8, theme.canvas(), QPen(theme.frame(), 1));
    paintText(painter, pill, label, Theme::sans(10), theme.textMuted(), Qt::AlignHCenter);
}

void paintDots(QPainter& painter, const QRectF& area, const QColor& colour) {
    constexpr int pitch = 20;
    for (int y = pitch / 2; y < area.height(); y += pitch) {
        for (int x = pitch / 2; x < area.width(); x += pitch) {
            painter.fillRect(x, y, 1, 1, colour);
        }
    }
}

} // namespace

StageMap::StageMap(QQuickItem* parent) : RunCanvas(parent) {
    connect(this, &StageMap::viewChanged, this, &StageMap::repaint);
    connect(this, &StageMap::widthChanged, this, &StageMap::layOut);
    connect(this, &StageMap::heightChanged, this, &StageMap::layOut);
}

QString StageMap::summary() const { return qt(counted(grid_.cells.size(), "stage")); }

QString StageMap::offstage() const {
    return snapshot() != nullptr ? qt(list_names(*snapshot()->world, snapshot()->scene.places[0].actors)) : QString();
}

void StageMap::layOut() {
    constexpr qreal leastReadable = 0.56;
    layOutCards(false);
    if (fittingZoom() < leastReadable && std::ranges::all_of(company_, [](std::size_t most) { return most <= 2; })) {
        layOutCards(true);
    }
    Q_EMIT viewChanged();
}

void StageMap::layOutCards(bool small) {
    hasSmallCards_ = small;
    gap_ = small ? QSizeF(26, 16) : QSizeF(68, 36);
    const auto room = [](qreal all, int count, qreal between) { return all - (2 * margin) - (between * (count - 1)); };
    const int rows = grid_.size.height();
    const int columns = grid_.size.width();
    cardHeight_ =
        std::clamp(std::floor(room(height(), rows, gap_.height()) / rows), small ? 39.0 : 116.0, small ? 52.0 : 160.0);
    // If the map must shrink to fit the height, the cards can be wider for it.
    const qreal shrink = std::clamp(height() / extent().height(), 0.5, 1.0);
    qreal spare = room(width() / shrink, columns, gap_.width());
    std::vector<qreal> widths;
    for (const std::size_t company : company_) {
        constexpr std::size_t mostNamed = 8;
        widths.push_back(small ? 104 : std::max(160.0, (static_cast<qreal>(std::min(company, mostNamed)) * 47) + 8));
        spare -= widths.back();
    }
    edges_ = {margin};
    for (const qreal needed : widths) {
        edges_.push_back(edges_.back() + needed + std::clamp(std::floor(spare / columns), 0.0, 140.0) + gap_.width());
    }
}

QRectF StageMap::card(const World& world, ThingId stage) const {
    const QPoint cell = grid_.cells[stage.index - world.stages().first];
    const qreal left = edges_[cell.x()];
    return {left, margin + (cell.y() * (cardHeight_ + gap_.height())), edges_[cell.x() + 1] - gap_.width() - left,
            cardHeight_};
}

QPainterPath StageMap::way(const World& world, ThingId start, ThingId end) const {
    const QRectF from = card(world, start);
    const QRectF to = card(world, end);
    const auto leave = [](const QRectF& box, QPointF towards) {
        const QPointF along = towards - box.center();
        const qreal reach = std::max(std::abs(along.x()) / (box.width() / 2), std::abs(along.y()) / (box.height() / 2));
        return reach > 0 ? box.center() + (along / reach) : box.center();
    };
    const QPointF apart = to.center() - from.center();
    const bool skipsAcross =
        std::abs(apart.y()) < 1 && std::abs(apart.x()) > ((from.width() + to.width()) / 2) + (2 * gap_.width());
    const bool skipsDown = std::abs(apart.x()) < 1 && std::abs(apart.y()) > from.height() * 2;
    if (skipsAcross || skipsDown) {
        const QPointF edge = skipsAcross ? QPointF(0, from.height() / 2) : QPointF(from.width() / 2, 0);
        const QPointF bow = edge + (skipsAcross ? QPointF(0, gap_.height() * 0.6) : QPointF(gap_.width() * 0.6, 0));
        QPainterPath path(from.center() + edge);
        path.cubicTo(from.center() + bow + (apart * 0.1), to.center() + bow - (apart * 0.1), to.center() + edge);
        return path;
    }
    QPainterPath path(leave(from, to.center()));
    path.lineTo(leave(to, from.center()));
    return path;
}

QSizeF StageMap::extent() const {
    return QSizeF(edges_.back() + margin, ((cardHeight_ + gap_.height()) * grid_.size.height()) + (2 * margin)) - gap_;
}

qreal StageMap::fittingZoom() const {
    return std::clamp(std::min(width() / extent().width(), height() / extent().height()), 0.2, 1.0);
}

QPointF StageMap::origin() const {
    return (boundingRect().center() - (centre_.value_or(QPointF(extent().width(), extent().height()) / 2) * zoom()))
        .toPoint();
}

void StageMap::fit() {
    zoom_.reset();
    centre_.reset();
    Q_EMIT viewChanged();
}

void StageMap::centreOn(QPointF point) {
    centre_ = {std::clamp(point.x(), 0.0, extent().width()), std::clamp(point.y(), 0.0, extent().height())};
    Q_EMIT viewChanged();
}

void StageMap::zoomAt(QPointF position, qreal factor) {
    const QPointF fixed = (position - origin()) / zoom();
    zoom_ = std::clamp(zoom() * factor, 0.2, 3.0);
    centreOn(fixed + ((boundingRect().center() - position) / zoom()));
}

void StageMap::drag(QPointF by) { centreOn((boundingRect().center() - origin() - by) / zoom()); }

void StageMap::wheelEvent(QWheelEvent* event) { zoomAt(event->position(), std::pow(1.0015, event->angleDelta().y())); }

void StageMap::snapshotChanged(bool isNewRun) {
    const World& world = *snapshot()->world;
    if (isNewRun) {
        grid_ = StageGrid(world);
        company_.assign(grid_.size.width(), 0);
        zoom_.reset();
        centre_.reset();
    }
    for (const Scene::Place& place : snapshot()->scene.places | std::views::drop(1)) {
        std::size_t& most = company_[grid_.cells[place.stage.index - world.stages().first].x()];
        most = std::max(most, place.actors.size());
    }
    layOut();
    // A map too large for the item follows the action.
    const Page event = playback()->pageOnStage();
    if (const ThingId stage = event != 0 ? snapshot()->history[event].stage : ThingId();
        world.stages().contains(stage)) {
        if (const QPointF centre = card(world, stage).center();
            !boundingRect().isEmpty() && !boundingRect().contains(origin() + (centre * zoom()))) {
            centreOn(centre);
        }
    }
}

void StageMap::paintSnapshot(QPainter& painter, const Snapshot& snapshot) {
    paintDots(painter, boundingRect(), theme().frame());
    if (grid_.cells.empty()) {
        paintText(painter, boundingRect(), tr("This world has no stages, so everybody is nowhere."), Theme::body(),
                  theme().textMuted(), Qt::AlignHCenter);
        return;
    }
    painter.translate(origin());
    painter.scale(zoom(), zoom());
    const QRectF shown(-origin() / zoom(), size() / zoom());
    paintExits(painter, snapshot, shown);
    StagePainter stages(
        painter, theme(), snapshot, playback()->pageOnStage(),
        [&](const QRectF& area, std::function<QString()> tip) { addHitArea(painter, {area, 0, std::move(tip)}); });
    for (const Scene::Place& place : snapshot.scene.places | std::views::drop(1)) {
        if (const QRectF box = card(*snapshot.world, place.stage); box.intersects(shown)) {
            hasSmallCards_ ? stages.smallCard(place, box) : stages.card(place, box);
        }
    }
    paintTravellers(painter, snapshot, stages);
    paintTrip(painter, snapshot);
}

void StageMap::paintExits(QPainter& painter, const Snapshot& snapshot, const QRectF& shown) {
    const World& world = *snapshot.world;
    for (const ThingId stage : world.stages().ids()) {
        for (const Exit& exit : world.things[stage].exits) {
            if (exit.to == stage || exit.to == world.nowhere() ||
                !card(world, stage).united(card(world, exit.to)).intersects(shown)) {
                continue;
            }
            const std::vector<Exit>& returns = world.things[exit.to].exits;
            const auto back = std::ranges::find(returns, stage, &Exit::to);
            if (back != returns.end() && exit.to < stage) {
                continue;
            }
            const QPainterPath path = way(world, stage, exit.to);
            painter.strokePath(path, QPen(theme().frame(), 1.5));
            if (back == returns.end()) {
                paintChevron(painter, path, 1, theme().edge());
            }
            const auto isOnIt = [&](const Figure& figure) {
                return figure.journey &&
                       std::minmax(figure.journey->from, figure.journey->to) == std::minmax(stage, exit.to);
            };
            if (!hasSmallCards_ && world.player.counts_minutes &&
                std::ranges::none_of(snapshot.scene.figures, isOnIt)) {
                paintMinutes(painter, theme(), path.pointAtPercent(0.5), exit.minutes,
                             back != returns.end() ? back->minutes : exit.minutes);
            }
        }
    }
}

void StageMap::paintTravellers(QPainter& painter, const Snapshot& snapshot, StagePainter& stages) {
    // Those on one way stand side by side across it.
    std::map<std::pair<ThingId, ThingId>, int> abreast;
    for (const Figure& figure : snapshot.scene.figures) {
        if (!figure.journey) {
            continue;
        }
        const auto [from, to, left, due] = *figure.journey;
        const QPainterPath path = way(*snapshot.world, from, to);
        const int rank = abreast[std::minmax(from, to)]++;
        const QColor colour = colourOf(*snapshot.world, figure.actor);
        const qreal done = std::clamp((snapshot.minute() - left) / std::max<qreal>(due - left, 1), 0.0, 1.0);
        const bool isUpright = std::abs(std::sin(qDegreesToRadians(path.angleAtPercent(0.5)))) > 0.7;
        const int side = (rank % 2 == 0 ? -1 : 1) * ((rank + 1) / 2);
        const QPainterPath lane = path.translated(isUpright ? QPointF(side * 26, 0) : QPointF(0, side * 26));
        painter.strokePath(lane, QPen(colour, 1.5, Qt::DotLine));
        paintChevron(painter, lane, 1, colour);
        const QPointF centre = lane.pointAtPercent(isUpright ? 0.45 : 0.3 + (0.3 * done));
        stages.token(figure.actor, centre, 10);
    }
}
