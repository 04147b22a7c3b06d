#include "app/sifting/graphPainting.h"

#include "app/boards/board.h"
#include "app/look/painting.h"
#include "app/models/naming.h"
#include "core/formats/prose/prose.h"

using namespace dramaturg;

namespace {

void paintCard(QPainter& painter, const Theme& theme, const Playback& playback, const CausalGraph::Node& node,
               const QRectF& card) {
    const Moment& moment = *playback.moment();
    const Event& event = moment.history[node.page];
    const QString step = playback.stepOf(node.page);
    const bool isSelected = static_cast<int>(node.page) == playback.selectedPage();
    const QColor outline = step.isEmpty() ? theme.frame() : theme.accent();
    paintBox(painter, card, 8, step.isEmpty() ? theme.panel() : theme.accentSoft(),
             QPen(isSelected ? theme.text() : outline, isSelected || !step.isEmpty() ? 2 : 1));
    if (playback.isMarked(node.page)) {
        paintBox(painter, card.adjusted(-4, -4, 4, 4), 11, Qt::NoBrush, QPen(theme.accent(), 2, Qt::DashLine));
    }
    paintToken(painter, theme, badgeOf(*moment.world, event.subject), card.topLeft() + QPointF(18, 16), 8);
    const QRectF words = card.adjusted(32, 6, -10, -20);
    constexpr int longest = 200;
    const QString text =
        QFontMetricsF(Theme::caption())
            .elidedText(qt(event_text(*moment.world, moment.history, node.page)).left(longest).simplified(),
                        Qt::ElideRight, words.width() * 2.5);
    painter.setFont(Theme::caption());
    painter.setPen(theme.text());
    painter.drawText(words, Qt::TextWordWrap, text);
    const QRectF foot(card.left() + 12, card.bottom() - 19, card.width() - 24, 16);
    const QString when = QObject::tr("p. %1 · min %2").arg(node.page).arg(event.minute);
    paintText(painter, foot, when, Theme::tiny(), theme.textMuted(), Qt::AlignRight);
    if (!step.isEmpty()) {
        const QRectF tab(card.left() + 8, card.top() - 14,
                         std::min(textWidth(step, Theme::captionTitle()) + 18, card.width() - 16), 18);
        paintBox(painter, tab, 6, theme.accent(), Qt::NoPen);
        paintText(painter, tab.adjusted(8, 0, -6, 0), step, Theme::captionTitle(), theme.textOnAccent());
    }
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
                const QRectF& shown) {
    const CausalGraph& graph = layout.graph;
    for (std::size_t place = 0; place < graph.edges.size(); ++place) {
        const auto [from, to, kind] = graph.edges[place];
        const QPainterPath& line = layout.lines[place];
        if (line.elementCount() > 1 && shown.intersects(line.controlPointRect().adjusted(-2, -2, 2, 2))) {
            const bool isInMatch =
                !playback.stepOf(graph.nodes[from].page).isEmpty() && !playback.stepOf(graph.nodes[to].page).isEmpty();
            const QColor colour = isInMatch ? theme.accent() : theme.edge();
            painter.strokePath(line, causePen(qt(name_of(kind)), colour, isInMatch ? 2 : 1.25));
            paintArrowHead(painter, line.elementAt(line.elementCount() - 2), line.currentPosition(), colour);
        }
    }
    for (std::size_t place = 0; place < graph.nodes.size(); ++place) {
        if (shown.intersects(layout.cards[place].adjusted(-24, -14, 24, 4))) {
            paintCard(painter, theme, playback, graph.nodes[place], layout.cards[place]);
        }
    }
}
