#include "app/sift/graphPainting.h"

#include "app/forms/zoomCanvas.h"
#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/prose/prose.h"

#include <QCache>

using namespace dramaturg;

namespace {

/// As many whole words as fit in a box.
QString fitted(const QString& text, const QRectF& box) {
    constexpr int longest = 200;
    const QFontMetricsF metrics(Theme::caption());
    QString kept = text.left(longest).simplified();
    const auto overflows = [&](const QString& words) {
        return metrics.boundingRect(box, Qt::TextWordWrap, words).height() > box.height();
    };
    if (text.size() <= longest && !overflows(kept)) {
        return kept;
    }
    kept = metrics.elidedText(kept, Qt::ElideRight, box.width() * 3);
    for (bool fits = false; !fits && kept.contains(' '); fits = !overflows(kept)) {
        kept = kept.left(kept.lastIndexOf(' ')) + "…";
    }
    return kept;
}

/// Fitting lays a text out several times, so it is not done again for each frame. Every card's box is the same size.
QString fittedOnce(const QString& text, const QRectF& box) {
    static QCache<QString, QString> kept(2000);
    if (!kept.contains(text)) {
        kept.insert(text, std::make_unique<QString>(fitted(text, box)).release());
    }
    return *kept[text];
}

void paintCard(QPainter& painter, const Theme& theme, const Playback& playback, Page page, const QRectF& card) {
    const Snapshot& snapshot = *playback.snapshot();
    const Event& event = snapshot.history[page];
    const QString step = playback.stepOf(page);
    const QPen plain = event.is_claim() ? QPen(theme.error(), 1.25, Qt::DashLine) : QPen(theme.frame(), 1);
    paintBox(painter, card, 8, step.isEmpty() ? theme.panel() : theme.accentSoft(),
             step.isEmpty() ? plain : QPen(theme.accent(), 2));
    const QRectF foot(card.left() + 12, card.bottom() - 19, card.width() - 24, 16);
    const QString number = playback.numberOf(static_cast<int>(page));
    const QString when = event.minute == before_story ? QObject::tr("page %1 · backstory").arg(number)
                                                      : QObject::tr("page %1 · min %2").arg(number).arg(event.minute);
    paintText(painter, foot, playback.isKnown(page) ? when : QObject::tr("not known · p. %1").arg(number),
              Theme::tiny(), theme.textMuted(), Qt::AlignRight);
    painter.setOpacity(playback.isKnown(page) ? 1 : Theme::unknownOpacity);
    paintToken(painter, theme, badgeOf(*snapshot.world, event.subject), card.topLeft() + QPointF(18, 16), 8);
    const QRectF words = card.adjusted(32, 6, -10, -18);
    painter.setFont(Theme::caption());
    painter.setPen(theme.text());
    painter.drawText(words, Qt::TextWordWrap,
                     fittedOnce(qt(event_with_outcome({*snapshot.world, snapshot.history}, page)), words));
    painter.setOpacity(1);
    if (!step.isEmpty()) {
        const QRectF tab(card.left() + 8, card.top() - 14,
                         std::min(textWidth(step, Theme::captionTitle()) + 18, card.width() - 16), 18);
        paintBox(painter, tab, 6, theme.accent(), Qt::NoPen);
        paintText(painter, tab.adjusted(8, 0, -6, 0), step, Theme::captionTitle(), theme.textOnAccent());
    }
}

void paintHearers(QPainter& painter, const Theme& theme, const World& world, const CausalGraph::Node& node,
                  const QRectF& card) {
    constexpr int most = 7;
    QPointF centre(card.left() + 32, card.bottom() + 10);
    if (!node.hearers.empty()) {
        paintIcon(painter, "ear", centre - QPointF(18, 0), 12, theme.textMuted());
    }
    for (const ThingId hearer : node.hearers | std::views::take(most)) {
        paintToken(painter, theme, badgeOf(world, hearer), centre, 8);
        centre.rx() += 18;
    }
}

void paintOutline(QPainter& painter, const Theme& theme, const Playback& playback, int page, const QRectF& card) {
    if (playback.isMarked(page)) {
        paintBox(painter, card.adjusted(-6, -6, 6, 6), 13, Qt::NoBrush, QPen(theme.accent(), 2, Qt::DashLine));
    }
    if (page == playback.selectedPage()) {
        paintBox(painter, card.adjusted(-2, -2, 2, 2), 10, Qt::NoBrush, QPen(theme.text(), 2));
    }
}

void paintFolds(QPainter& painter, const Theme& theme, const CausalGraph::Node& node, const QRectF& card) {
    for (const bool later : {false, true}) {
        if (const std::uint32_t count = later ? node.later : node.earlier; count > 0) {
            paintBox(painter, foldOf(card, later), 6, theme.raised(), QPen(theme.edge(), 1));
            paintText(painter, foldOf(card, later), count > 999 ? "999+" : QString("+%1").arg(count), Theme::tiny(),
                      theme.text(), Qt::AlignHCenter);
        }
    }
}

} // namespace

QRectF foldOf(const QRectF& card, bool later) {
    return {later ? card.right() - 8 : card.left() - 22, card.bottom() - 20, 30, 17};
}

void paintGraph(QPainter& painter, const Theme& theme, const GraphLayout& layout, const Playback& playback,
                const QRectF& shown, GraphUse use) {
    const CausalGraph& graph = layout.graph;
    for (std::size_t place = 0; place < graph.edges.size(); ++place) {
        const auto [from, to, kind] = graph.edges[place];
        const QPainterPath& line = layout.lines[place];
        if (line.elementCount() > 1 && shown.intersects(line.controlPointRect().adjusted(-2, -2, 2, 2))) {
            const bool isInMatch =
                !playback.stepOf(graph.nodes[from].page).isEmpty() && !playback.stepOf(graph.nodes[to].page).isEmpty();
            const QColor colour = isInMatch ? theme.accent() : theme.edge();
            paintCause(painter, line, qt(name_of(kind)), colour, isInMatch ? 2 : 1.25);
            paintArrowHead(painter, line.elementAt(line.elementCount() - 2), line.currentPosition(), colour);
        }
    }
    for (std::size_t place = 0; place < graph.nodes.size(); ++place) {
        const CausalGraph::Node& node = graph.nodes[place];
        const QRectF& card = layout.cards[place];
        if (!shown.intersects(card.adjusted(-24, -14, 24, 8))) {
            continue;
        }
        paintHearers(painter, theme, *playback.snapshot()->world, node, card);
        if (use == GraphUse::picture) {
            paintCard(painter, theme, playback, node.page, card);
        } else {
            paintOutline(painter, theme, playback, static_cast<int>(node.page), card);
            paintCard(painter, theme, playback, node.page, card);
            paintFolds(painter, theme, node, card);
        }
    }
}

void paintLegend(QPainter& painter, const Theme& theme, QPointF corner) {
    constexpr std::size_t kinds = CauseKinds().size();
    QRectF cell(corner, QSizeF(legendSize.width() / kinds, legendSize.height()));
    for (std::size_t kind = 0; kind < kinds; ++kind, cell.moveLeft(cell.right())) {
        const QString name = qt(name_of(static_cast<Cause::Kind>(kind)));
        paintCause(painter, QLineF(cell.left(), cell.center().y(), cell.left() + 28, cell.center().y()), name,
                   theme.edge());
        paintText(painter, cell.adjusted(34, 0, 0, 0), name, Theme::caption(), theme.textMuted());
    }
}
