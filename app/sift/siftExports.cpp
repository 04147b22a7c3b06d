#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/sift/graphPainting.h"
#include "app/sift/siftModel.h"
#include "app/theme/naming.h"
#include "core/formats/documents/documents.h"
#include "core/formats/documents/story_documents.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"

#include <QBuffer>
#include <QClipboard>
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

std::set<Page> SiftModel::pagesOfMatch() const {
    std::set<Page> pages;
    if (const Match* match = matchAt(rank_)) {
        std::ranges::copy(std::views::keys(match->events()), std::inserter(pages, pages.end()));
    }
    return pages;
}

Viewer SiftModel::viewer() const {
    const Snapshot& snapshot = *playback().snapshot();
    return {*snapshot.world, snapshot.history,
            source_.reader.empty() ? ThingId() : snapshot.world->things.find(source_.reader)};
}

std::string SiftModel::matchAsProse() const {
    return to_markdown(capitalised(label_of(value_at(editor_.json(), toPointer(pattern_)))), matchTelling_);
}

void SiftModel::copyMatch() {
    if (matchAt(rank_) != nullptr) {
        QGuiApplication::clipboard()->setText(qt(matchAsProse()));
        Q_EMIT prompt().announced(tr("Copied the match as Markdown"));
    }
}

void SiftModel::offerExport(QQuickItem* anchor) {
    const auto save = [this](const QString& name, const QString& ending, const std::string& contents) {
        askForFileToWrite(*this, tr("Export"), file_.folder().filePath(name), ending,
                          [=, this](const QString& path) { exportText(file_, prompt(), path, contents); });
    };
    std::vector<ChoiceMenu::Item> items;
    if (matchAt(rank_) != nullptr) {
        items.push_back({{tr("The match as prose"), ".md", {}}, [=, this] {
                             if (matchAt(rank_) != nullptr) {
                                 save("match", ".md", matchAsProse());
                             }
                         }});
    }
    const auto addGraph = [&](const QString& label, const QString& ending,
                              const std::function<std::string(const Snapshot&, const GraphLayout&)>& write) {
        items.push_back({{label, ending, {}}, [=, this] {
                             if (graph_.layout() != nullptr) {
                                 save("graph", ending, write(*playback().snapshot(), *graph_.layout()));
                             }
                         }});
    };
    const auto picture = [this, theme = Theme::of(*anchor)](bool isVector) {
        return [=, this](const Snapshot& /*snapshot*/, const GraphLayout& layout) {
            return pictureOf(layout, playback(), *theme, isVector);
        };
    };
    addGraph(tr("The graph as prose"), ".md", [](const Snapshot& snapshot, const GraphLayout& layout) {
        const auto pages = layout.graph.nodes | std::views::transform(&CausalGraph::Node::page);
        return to_markdown({*snapshot.world, snapshot.history}, tr("Causes and consequences").toStdString(),
                           std::vector(pages.begin(), pages.end()));
    });
    addGraph(tr("The graph for Graphviz"), ".dot", [this](const Snapshot& snapshot, const GraphLayout& layout) {
        return to_dot(*snapshot.world, snapshot.history, layout.graph, pagesOfMatch());
    });
    addGraph(tr("The graph as a drawing"), ".svg", picture(true));
    addGraph(tr("The graph as a picture"), ".png", picture(false));
    menu_.offer(anchor, std::move(items));
}
