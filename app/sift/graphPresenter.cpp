#include "app/sift/graphPresenter.h"

#include "app/theme/naming.h"
#include "core/explain/puzzle_chart.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"

using namespace dramaturg;

namespace {

/// Graphviz takes seconds over many more.
constexpr std::size_t mostCharted = 400;

} // namespace

GraphPresenter::GraphPresenter(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::changed, this, &GraphPresenter::follow);
    connect(&playback, &Playback::emphasisChanged, this, [this] {
        if (active_ && layout() != nullptr) {
            list();
        }
    });
}

QString GraphPresenter::summary() const {
    if (layout() == nullptr) {
        return {};
    }
    if (request_.rumour != 0) {
        return tr("How word of p. %1 spread").arg(playback_.numberOf(static_cast<int>(request_.rumour)));
    }
    if (request_.puzzle != 0) {
        return (layout_->graph.nodes.size() < mostCharted ? tr("%1 that p. %2 depended on")
                                                          : tr("The last %1 that p. %2 depended on"))
            .arg(qt(counted(std::max<std::size_t>(layout_->graph.nodes.size(), 1) - 1, "event")))
            .arg(playback_.numberOf(static_cast<int>(request_.puzzle)));
    }
    std::uint64_t folded = 0;
    std::ranges::for_each(layout_->graph.nodes,
                          [&](const CausalGraph::Node& node) { folded += node.earlier + node.later; });
    return tr("%1 shown · %2 folded")
        .arg(qt(counted(layout_->graph.nodes.size(), "event")), qt(counted(folded, "link")));
}

void GraphPresenter::setActive(bool active) {
    active_ = active;
    follow();
}

void GraphPresenter::follow() {
    if (!active_ || !playback_.snapshot()) {
        return;
    }
    if (std::exchange(webRun_, playback_.run()) != playback_.run()) {
        worker_.discard(std::exchange(web_, std::make_shared<CausalWeb>()));
        request_.centre.clear();
        request_.rumour = request_.puzzle = 0;
        followed_ = -1;
    }
    const int page = playback_.selectedPage();
    const bool isShown =
        std::ranges::count(request_.centre, page) > 0 ||
        (layout() != nullptr && std::ranges::count(layout_->graph.nodes, page, &CausalGraph::Node::page) > 0);
    if (std::exchange(followed_, page) != page && !isShown) {
        centreOnPage(page);
    } else if (pages_ != playback_.seenPages()) {
        request(false);
    }
}

void GraphPresenter::centreOn(std::vector<Page> pages) {
    request_.centre = std::move(pages);
    request_.opened.clear();
    request_.rumour = request_.puzzle = 0;
    request_.depth = depth_;
    request(true);
}

void GraphPresenter::setDepth(int depth) {
    request_.depth = depth_ = depth;
    request(true);
}

void GraphPresenter::showKind(int kind, bool shown) {
    request_.kinds.set(kind, shown);
    request(true);
}

void GraphPresenter::unfold(int page, bool later) {
    request_.opened.emplace(page, later);
    request(false);
}

void GraphPresenter::showRumour(int page) {
    request_.rumour = static_cast<Page>(page);
    request_.puzzle = 0;
    request_.centre = {page != 0 ? request_.rumour : static_cast<Page>(playback_.selectedPage())};
    request(true);
}

void GraphPresenter::showPuzzle() {
    const auto& snapshot = playback_.snapshot();
    const bool hasEnded = snapshot && snapshot->is_last() && !snapshot->question && !playback_.isLog();
    request_.puzzle = hasEnded ? playback_.seenPages() : static_cast<Page>(playback_.selectedPage());
    request_.rumour = 0;
    request_.centre = {request_.puzzle};
    request(true);
}

void GraphPresenter::showPath() {
    if (playback_.marks().size() == 2) {
        request(true, true);
    }
}

void GraphPresenter::request(bool isNew, bool isPath) {
    if (!web_ || !playback_.snapshot() || webRun_ != playback_.run()) {
        return;
    }
    pages_ = playback_.seenPages();
    const auto hearings = playback_.snapshot()->history.hearings();
    request_.hearings =
        static_cast<std::uint32_t>(std::ranges::upper_bound(hearings, pages_, {}, &Hearing::after) - hearings.begin());
    isNew_ = isNew_ || isNew;
    worker_.cancel();
    worker_.submit({},
                   [=, this, wanted = request_, web = web_, snapshot = playback_.snapshot(), pages = pages_,
                    marks = playback_.marks(), run = webRun_,
                    number = ++requests_](Worker::Task& /*task*/) mutable -> Worker::Delivery {
                       web->extend(snapshot->history, pages);
                       if (isPath) {
                           wanted = {web->path(marks[0], marks[1], wanted.kinds), 0, wanted.kinds};
                           if (wanted.centre.empty()) {
                               return [this] { Q_EMIT foundNoPath(); };
                           }
                       }
                       const bool isChart = wanted.puzzle != 0 && wanted.puzzle <= snapshot->history.size();
                       const CausalGraph graph =
                           isChart ? puzzle_chart(*snapshot->world, snapshot->history, wanted.puzzle, mostCharted)
                                   : web->around(wanted);
                       return
                           [=, this, layout = std::make_shared<const GraphLayout>(layOutGraph(graph, wanted.centre))] {
                               if (number == requests_ && run == playback_.run() && playback_.snapshot()) {
                                   const bool isFirst = this->layout() == nullptr;
                                   request_ = wanted;
                                   layout_ = layout;
                                   layoutRun_ = run;
                                   list();
                                   Q_EMIT laidOut(std::exchange(isNew_, false) || isFirst);
                               }
                           };
                   });
}

void GraphPresenter::list() {
    const Snapshot& snapshot = *playback_.snapshot();
    const CausalGraph& graph = layout_->graph;
    std::vector<QStringList> links(graph.nodes.size());
    for (const CausalGraph::Edge& edge : graph.edges) {
        links[edge.to] << tr("%1 from p. %2")
                              .arg(qt(name_of(edge.kind)))
                              .arg(snapshot.world->number_of(graph.nodes[edge.from].page));
    }
    QList<GraphRow> rows;
    for (const CausalGraph::Node& node : graph.nodes) {
        QStringList& own = links[rows.size()];
        own << (node.earlier > 0 ? tr("%1 earlier folded").arg(node.earlier) : "")
            << (node.later > 0 ? tr("%1 later folded").arg(node.later) : "");
        own << (node.hearers.empty() ? "" : tr("news to %1").arg(qt(list_names(*snapshot.world, node.hearers))));
        own << (playback_.isKnown(node.page) ? "" : tr("not known"));
        own.removeAll("");
        rows << GraphRow{static_cast<int>(node.page),
                         qt(event_with_outcome({*snapshot.world, snapshot.history}, node.page)), own.join(" · "),
                         playback_.stepOf(node.page)};
    }
    rows_.setRows(rows);
}
