#include "app/story/timeline.h"

#include "app/theme/naming.h"
#include "core/explain/nudges.h"

#include <QPainter>

using namespace dramaturg;

/// Each is a small wedge at the foot of the ruler.
void Timeline::paintNudges(QPainter& painter, const Snapshot& snapshot) {
    const auto mark = [&](Minute minute, const QColor& colour, std::function<QString()> words) {
        const QPointF foot(std::round(xOf(minute)) + 0.5, rulerHeight);
        if (foot.x() < gutter || foot.x() > width() || minute >= snapshot.minutes) {
            return;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF({foot, foot + QPointF(-4.5, -7), foot + QPointF(4.5, -7)}));
        addHitArea(painter, {{foot.x() - 5, foot.y() - 10, 10, 12}, 0, [minute, words = std::move(words)] {
                                 return tr("%1\nMinute %2").arg(words(), QString::number(minute));
                             }});
    };
    for (const Nudge& nudge : snapshot.steering.nudges) {
        if (!nudge.aim.empty()) {
            mark(nudge.minute, theme().accent(),
                 [&snapshot, &nudge] { return qt(describe_nudge(*snapshot.world, nudge)); });
        }
    }
    for (const Recovery& recovery : snapshot.steering.recoveries) {
        const bool goesOn = !recovery.cues.empty();
        mark(recovery.minute, goesOn ? theme().warning() : theme().error(), [goesOn] {
            return goesOn ? tr("The storyboard broke, and was planned again.")
                          : tr("The storyboard broke, and there was no way on.");
        });
    }
    painter.setBrush(Qt::NoBrush);
}
