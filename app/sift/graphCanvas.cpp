#include "app/sift/graphCanvas.h"

#include "app/sift/graphPainting.h"

using namespace dramaturg;

void GraphCanvas::componentComplete() {
    ZoomCanvas::componentComplete();
    connect(&graph_->playback(), &Playback::changed, this, [this] {
        const int page = graph_->playback().selectedPage();
        const QRectF card = cardOf(static_cast<Page>(page));
        if (std::exchange(selected_, page) != page && !card.isEmpty() &&
            !boundingRect().contains(toView(card.center()))) {
            panBy(boundingRect().center() - toView(card.center()));
        }
        update();
    });
    connect(&graph_->playback(), &Playback::emphasisChanged, this, &GraphCanvas::repaint);
    connect(graph_, &GraphPresenter::laidOut, this, [this](bool isNew) {
        refresh();
        if (const Page page = std::exchange(held_, 0); isNew) {
            fit();
        } else if (page != 0) {
            panBy(heldAt_ - toView(cardOf(page).center()));
            if (sawCentre_ && !seesCentre()) {
                fit();
            }
        }
    });
}

QRectF GraphCanvas::layOut() { return graph_->layout() != nullptr ? graph_->layout()->extent : QRectF(); }

QRectF GraphCanvas::focus() const {
    QRectF area;
    for (const Page page : graph_ != nullptr ? graph_->centre() : std::vector<Page>()) {
        area |= cardOf(page);
    }
    return area;
}

bool GraphCanvas::seesCentre() const {
    return boundingRect().contains(QRectF(toView(focus().topLeft()), toView(focus().bottomRight())));
}

QRectF GraphCanvas::cardOf(Page page) const {
    const GraphLayout* layout = graph_->layout();
    for (std::size_t place = 0; layout != nullptr && place < layout->cards.size(); ++place) {
        if (layout->graph.nodes[place].page == page) {
            return layout->cards[place];
        }
    }
    return {};
}

void GraphCanvas::draw(QPainter& painter, const QRectF& shown) {
    if (const GraphLayout* layout = graph_->layout()) {
        paintGraph(painter, theme(), *layout, graph_->playback(), shown, GraphUse::screen);
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    ZoomCanvas::mousePressEvent(event);
    const GraphLayout* layout = graph_->layout();
    const QPointF point = toCanvas(event->position());
    for (std::size_t place = 0; layout != nullptr && place < layout->cards.size(); ++place) {
        const CausalGraph::Node& node = layout->graph.nodes[place];
        const QRectF& card = layout->cards[place];
        const bool later = point.x() > card.center().x();
        if ((later ? node.later : node.earlier) > 0 && foldOf(card, later).contains(point)) {
            held_ = node.page;
            sawCentre_ = seesCentre();
            heldAt_ = toView(card.center());
            graph_->unfold(static_cast<int>(node.page), later);
        } else if (card.contains(point)) {
            graph_->playback().pick(static_cast<int>(node.page), event->modifiers() != Qt::NoModifier);
        }
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int page = graph_->playback().selectedPage();
        cardOf(static_cast<Page>(page)).contains(toCanvas(event->position()))) {
        graph_->centreOnPage(page);
    }
}
