#include "app/story/timeline.h"
#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/reasons/status_words.h"

using namespace dramaturg;

/// A band for each phase under the ruler or, where those would be too thin, for each day. A seam is shaded all the way
/// down.
void Timeline::paintPhases(QPainter& painter, const World& world) {
    if (world.phases.empty()) {
        return;
    }
    paintText(painter, {16, rulerHeight, gutter - 20, bandHeight},
              tr("Day %1").arg(world.date(to_minutes(std::max(first_, 0.0))).day), Theme::captionTitle(),
              theme().textSecondary());
    const bool showsDays = static_cast<double>(world.day_length()) * scale_ < 8.0 * world.phases.size();
    const auto stride = static_cast<qint64>(std::max(1.0, 4 / (static_cast<double>(world.day_length()) * scale_)));
    painter.setClipRect(QRectF(gutter, 0, width(), height()));
    for (qint64 day = world.date(to_minutes(std::max(first_ - 1, 0.0))).day; xOf(world.start_of({0}, day)) < width();
         day += stride) {
        const QString date = tr("Day %1").arg(day);
        if (showsDays) {
            paintBand(painter, block(world.start_of({0}, day), world.day_length() * stride, rulerHeight), date, date,
                      false);
            continue;
        }
        for (const PhaseId id : world.phases.ids()) {
            const Phase& phase = world.phases[id];
            const QString name = qt(phase.label());
            if (const auto start = static_cast<double>(world.start_of(id, day));
                start + phase.minutes > first_ && xOf(start) < width()) {
                paintBand(painter, block(start, phase.minutes, rulerHeight), name,
                          (phase.seam ? tr("%1\n%2 · a seam, in which only Fate acts") : tr("%1\n%2")).arg(name, date),
                          phase.seam);
            }
        }
    }
    painter.setClipping(false);
}

void Timeline::paintBand(QPainter& painter, const QRectF& span, const QString& label, const QString& tip, bool isSeam) {
    const QRectF band(span.left(), rulerHeight, span.width(), bandHeight - 2);
    if (isSeam) {
        QColor shade = theme().warning();
        shade.setAlphaF(0.07F);
        painter.fillRect(QRectF(band.left(), headHeight(), band.width(), height()), shade);
    }
    paintBox(painter, band, 3, theme().tint(isSeam ? theme().warning() : theme().accent(), 0.16F));
    paintLabel(painter, band, {}, label, theme().textSecondary());
    addHitArea(painter, {band, 0, [tip] { return QString(tip); }});
}

void Timeline::paintStatuses(QPainter& painter, const Snapshot& snapshot, ThingId bearer, qreal top) {
    constexpr int mostPainted = 500;
    int painted = 0;
    for (const StatusRows::Span& span : statuses_.of(bearer).spans) {
        const Minute end = std::min(span.gone, snapshot.minute()) + 1;
        if (end <= first_ || xOf(span.given) >= width() || ++painted > mostPainted) {
            continue;
        }
        const StatusInstance applied = StatusInstance::of(span.instance);
        const QColor colour = colourOf(*snapshot.world, applied.status);
        QRectF area = block(span.given, end - span.given, top + (span.row * statusHeight) - 2);
        area.setHeight(statusHeight - 2);
        paintBox(painter, area, 3, theme().tint(colour, 0.2F), QPen(colour, 1));
        if (const QRectF room = area.intersected({gutter, area.top(), width(), area.height()}); room.width() > 30) {
            paintText(painter, room.adjusted(5, -1, -2, 1), qt(instance_label(*snapshot.world, applied)),
                      Theme::sans(9, QFont::Medium), theme().text());
        }
        addHitArea(painter, {area, applied.cause, [&world = *snapshot.world, applied] {
                                 return qt(instance_label(world, applied) + '\n' + describe_terms(world, applied));
                             }});
    }
}
