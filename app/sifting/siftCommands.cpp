#include "app/files/storyFiles.h"
#include "app/models/naming.h"
#include "app/session/exporting.h"
#include "app/session/fileDialogs.h"
#include "app/sifting/graphPainting.h"
#include "app/sifting/siftDesk.h"
#include "core/editing/catalogue.h"
#include "core/editing/changes.h"
#include "core/formats/prose/sifted.h"
#include "core/sift/new_patterns.h"
#include "core/syntax/names.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgGenerator>

using namespace dramaturg;

namespace {

std::string pictureOf(const GraphLayout& layout, const Playback& playback, const Theme& theme, bool isVector) {
    constexpr qreal longestSide = 8000;
    const QRectF legend(layout.extent.bottomLeft() + QPointF(24, 12), legendSize);
    const QRectF area = (layout.extent | legend).adjusted(-16, -16, 16, 16);
    const qreal scale = isVector ? 1 : std::min(2.0, longestSide / std::max(area.width(), area.height()));
    const QSize size = (area.size() * scale).toSize();
    const auto paint = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, size), theme.canvas());
        painter.scale(scale, scale);
        painter.translate(-area.topLeft());
        paintGraph(painter, theme, layout, playback, area, GraphUse::picture);
        paintLegend(painter, theme, legend.topLeft());
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (isVector) {
        QSvgGenerator picture;
        picture.setOutputDevice(&buffer);
        picture.setTitle(QObject::tr("Causal graph"));
        picture.setSize(size);
        picture.setViewBox(QRect({}, size));
        paint(picture);
    } else {
        QImage picture(size, QImage::Format_RGB32);
        paint(picture);
        picture.save(&buffer, "PNG");
    }
    return buffer.data().toStdString();
}

} // namespace

void SiftDesk::offerReader(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const QString& name, const std::string& id) {
        items.push_back({{label, {}, {}}, [=, this] {
                             source_.reader = id;
                             readerName_ = name;
                             Q_EMIT optionsChanged();
                         }});
    };
    add(tr("the whole history"), {}, "");
    if (const auto& moment = playback_.moment()) {
        for (const ThingId actor : moment->world->actors().ids()) {
            const QString name = qt(moment->world->things[actor].name);
            add(tr("what %1 knows").arg(name), name, moment->world->things[actor].id);
        }
    }
    workshop_.menu()->offer(anchor, std::move(items));
}

void SiftDesk::offerNewPattern(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items{
        {{tr("An empty pattern"), {}, "plus"}, [this] { workshop_.commands()->add("/patterns"); }}};
    for (const Json& stock : stock_patterns()) {
        items.push_back({{qt(capitalised(label_of(stock))), qt(text_in(stock, "notes")), "funnel"},
                         [this, &stock] { addStock(stock); }});
    }
    workshop_.menu()->offer(anchor, std::move(items));
}

/// One that is made of another brings that too, unless the world has it as it is in the library.
void SiftDesk::addStock(const Json& pattern) {
    Json copy = pattern;
    std::map<std::string, std::string> added;
    for (Json& step : copy["events"]) {
        const std::string id = text_in(step, "pattern");
        const auto inner =
            std::ranges::find(stock_patterns(), id, [](const Json& stock) { return text_in(stock, "id"); });
        if (inner == stock_patterns().end() || std::ranges::count(list_in(workshop_.json(), "patterns"), *inner) > 0) {
            continue;
        }
        if (!added.contains(id)) {
            addStock(*inner);
            added[id] = text_in(list_in(workshop_.json(), "patterns").back(), "id");
        }
        step["pattern"] = added[id];
    }
    workshop_.commands()->addWith("/patterns", copy);
}

void SiftDesk::patternFromMarks() {
    if (const auto& moment = playback_.moment(); moment && !playback_.marks().empty()) {
        const Json pattern = pattern_from_example(*moment->world, moment->history, playback_.marks());
        playback_.clearMarks();
        workshop_.commands()->addWith("/patterns", pattern);
    }
}

std::string SiftDesk::document(const QString& kind, const Theme& theme) const {
    const Moment& moment = *playback_.moment();
    std::set<Page> inMatch;
    if (const Match* match = matchAt(rank_)) {
        std::ranges::copy(std::views::keys(match->events()), std::inserter(inMatch, inMatch.end()));
    }
    if (kind == "match") {
        return to_markdown(*moment.world, moment.history,
                           capitalised(label_of(value_at(workshop_.json(), pattern_.toStdString()))),
                           std::vector(inMatch.begin(), inMatch.end()));
    }
    const GraphLayout& layout = *graph_.layout();
    if (kind == "md") {
        const auto pages = layout.graph.nodes | std::views::transform(&CausalGraph::Node::page);
        return to_markdown(*moment.world, moment.history, tr("Causes and consequences").toStdString(),
                           std::vector(pages.begin(), pages.end()));
    }
    return kind == "dot" ? to_dot(*moment.world, moment.history, layout.graph, inMatch)
                         : pictureOf(layout, playback_, theme, kind == "svg");
}

void SiftDesk::copyMatch() {
    if (matchAt(rank_) != nullptr) {
        QGuiApplication::clipboard()->setText(qt(document("match", Theme())));
        Q_EMIT workshop_.prompt()->announced(tr("Copied the match as Markdown"));
    }
}

void SiftDesk::offerExport(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& label, const QString& kind, const QString& ending) {
        items.push_back({{label, ending, {}}, [=, this, theme = Theme::of(*anchor)] {
                             if (kind == "match" ? matchAt(rank_) == nullptr : graph_.layout() == nullptr) {
                                 return;
                             }
                             const QString own = workshop_.file()->provenance().path;
                             const QDir folder(own.isEmpty() ? QDir::homePath() : QFileInfo(own).path());
                             askForFileToWrite(*this, tr("Export"), folder.filePath(kind == "match" ? kind : "graph"),
                                               ending, [this, contents = document(kind, *theme)](const QString& path) {
                                                   exportText(workshop_, path, contents);
                                               });
                         }});
    };
    if (matchAt(rank_) != nullptr) {
        add(tr("The match as prose"), "match", ".md");
    }
    add(tr("The graph as prose"), "md", ".md");
    add(tr("The graph for Graphviz"), "dot", ".dot");
    add(tr("The graph as a drawing"), "svg", ".svg");
    add(tr("The graph as a picture"), "png", ".png");
    workshop_.menu()->offer(anchor, std::move(items));
}
