#include "app/build/editors/stageCanvas.h"

#include "app/document/commands.h"
#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/editing/changes.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

namespace {

/// How far apart `x` 0 and `x` 1 are drawn.
constexpr qreal unit = 48;
constexpr QSizeF cardSize(128, 48);

/// Where the line from a box's centre towards a point leaves it.
QPointF edgeOf(const QRectF& box, QPointF towards) {
    const QPointF way = towards - box.center();
    return box.center() +
           (way / std::max({1.0, std::abs(way.x()) * 2 / box.width(), std::abs(way.y()) * 2 / box.height()}));
}

double numberAt(const Json& object, const Pointer& pointer, double fallback) {
    const Json& value = value_at(object, pointer);
    constexpr double farthest = 1e6;
    return value.is_number() ? std::clamp(value.get<double>(), -farthest, farthest) : fallback;
}

} // namespace

QString StageCanvas::selected() const { return selected_ ? qt(Pointer("/stages") / *selected_) : QString(); }

QRectF StageCanvas::boxOf(std::size_t stage) const {
    return {(cards_[stage].place * unit) - QPointF(cardSize.width() / 2, cardSize.height() / 2), cardSize};
}

QRectF StageCanvas::layOut() {
    const std::vector<Json>& stages = list_in(editor().json(), "stages");
    std::map<std::string, std::size_t> places;
    std::map<std::pair<qreal, qreal>, int> crowding;
    cards_.clear();
    QRectF extent;
    for (const Json& stage : stages) {
        const QPointF place(numberAt(stage, "/x", 0), numberAt(stage, "/y", 0));
        // Stages that have not been placed yet would hide one another.
        const int earlier = crowding[{place.x(), place.y()}]++;
        places[text_in(stage, "id")] = cards_.size();
        cards_.push_back({place + QPoint(earlier % 4 * 4, earlier / 4 * 2), qt(label_of(stage)), {}, {}});
        extent |= boxOf(cards_.size() - 1);
    }
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        for (const Json& exit : list_in(stages[stage], "exits")) {
            if (const auto to = places.find(text_in(exit, "to")); to != places.end() && to->second != stage) {
                cards_[stage].exits[to->second] = numberAt(exit, "/minutes", 1);
            }
        }
    }
    for (const Json& actor : list_in(editor().json(), "actors")) {
        if (const auto at = places.find(text_in(actor, "stage"));
            at != places.end() && cards_[at->second].company.size() < 60) {
            QString& company = cards_[at->second].company;
            company += (company.isEmpty() ? "" : ", ") + qt(label_of(actor));
        }
    }
    if (selected_ >= cards_.size()) {
        select(std::nullopt);
    }
    return extent;
}

void StageCanvas::draw(QPainter& painter, const QRectF& shown) {
    for (std::size_t stage = 0; stage < cards_.size(); ++stage) {
        for (const std::size_t to : std::views::keys(cards_[stage].exits)) {
            if (shown.intersects(boxOf(stage) | boxOf(to))) {
                drawExit(painter, stage, to);
            }
        }
    }
    for (std::size_t stage = 0; stage < cards_.size(); ++stage) {
        if (const QRectF box = boxOf(stage); shown.intersects(box)) {
            const bool isSelected = selected_ == stage;
            paintBox(painter, box, 10, theme().panel(),
                     QPen(isSelected ? theme().accent() : theme().frame(), isSelected ? 2 : 1));
            paintText(painter, box.adjusted(10, 6, -12, -24), cards_[stage].label, Theme::rowTitle(), theme().text());
            paintText(painter, box.adjusted(10, 24, -12, -6), cards_[stage].company, Theme::caption(),
                      theme().textMuted());
            paintBox(painter, QRectF(knobOf(stage) - QPointF(7, 7), QSizeF(14, 14)), 7, theme().accentSoft(),
                     QPen(theme().accent(), 1));
            paintIcon(painter, "plus", knobOf(stage), 12, theme().accent());
        }
    }
    if (gesture_ == Gesture::join && selected_) {
        painter.setPen(QPen(theme().accent(), 2, Qt::DashLine));
        painter.drawLine(knobOf(*selected_), hand_);
    }
}

/// An exit and the one back share a line, which has a head at each end that can be reached.
void StageCanvas::drawExit(QPainter& painter, std::size_t from, std::size_t to) const {
    const QPointF start = edgeOf(boxOf(from).adjusted(-3, -3, 9, 3), boxOf(to).center());
    const QPointF end = edgeOf(boxOf(to).adjusted(-3, -3, 9, 3), boxOf(from).center());
    const QColor colour = selected_ == from ? theme().accent() : theme().edge();
    const auto back = cards_[to].exits.find(from);
    paintArrowHead(painter, start, end, colour);
    if (back != cards_[to].exits.end() && from > to) {
        return;
    }
    painter.setPen(QPen(selected_ == to ? theme().accent() : colour, 1.25));
    painter.drawLine(start, end);
    const double minutes = cards_[from].exits.at(to);
    const bool differ = back != cards_[to].exits.end() && back->second != minutes;
    const QString label = differ ? QString("%1 / %2").arg(minutes).arg(back->second) : QString::number(minutes);
    const qreal length = textWidth(label, Theme::caption()) + 12;
    const QRectF plate(((start + end) / 2) - QPointF(length / 2, 8), QSizeF(length, 16));
    paintBox(painter, plate, 8, theme().panel(), QPen(theme().frame(), 1));
    paintText(painter, plate, label, Theme::caption(), theme().textSecondary(), Qt::AlignHCenter);
}

std::optional<std::size_t> StageCanvas::stageAt(QPointF position) const {
    for (std::size_t stage = cards_.size(); stage-- > 0;) {
        if (boxOf(stage).adjusted(0, 0, 9, 0).contains(toCanvas(position))) {
            return stage;
        }
    }
    return std::nullopt;
}

void StageCanvas::select(std::optional<std::size_t> stage) {
    if (selected_ != stage) {
        editor().settle();
        selected_ = stage;
        Q_EMIT changed();
        update();
    }
}

void StageCanvas::moveTo(std::size_t stage, QPointF place) {
    const Pointer pointer = Pointer("/stages") / stage;
    if (const QPoint whole = place.toPoint(); whole != cards_[stage].place) {
        editor().apply(
            {{Operation::Kind::set, pointer / "x", whole.x()}, {Operation::Kind::set, pointer / "y", whole.y()}},
            tr("Move a stage"), pointer);
    }
}

void StageCanvas::mousePressEvent(QMouseEvent* event) {
    ZoomCanvas::mousePressEvent(event);
    providedTo<Document>(*this)->endTyping();
    select(stageAt(event->position()));
    gesture_ = Gesture::pan;
    if (const QPointF point = toCanvas(event->position()); selected_) {
        constexpr qreal reach = 11;
        gesture_ = QLineF(point, knobOf(*selected_)).length() < reach ? Gesture::join : Gesture::move;
        hand_ = gesture_ == Gesture::join ? point : point - boxOf(*selected_).center();
    }
}

void StageCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (gesture_ == Gesture::pan || !selected_) {
        ZoomCanvas::mouseMoveEvent(event);
    } else if (gesture_ == Gesture::move) {
        moveTo(*selected_, (toCanvas(event->position()) - hand_) / unit);
    } else {
        hand_ = toCanvas(event->position());
        update();
    }
}

void StageCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<std::size_t> target = stageAt(event->position());
    if (std::exchange(gesture_, Gesture::pan) == Gesture::join && target && selected_) {
        editor().apply(
            join_stages(editor().json(), Pointer("/stages") / *selected_, Pointer("/stages") / *target, bothWays_),
            tr("Add an exit"));
    }
    update();
}

void StageCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (stageAt(event->position())) {
        QMetaObject::invokeMethod(providedTo<Navigation>(*this), "go", Qt::QueuedConnection,
                                  Q_ARG(QString, selected()));
        return;
    }
    const QPoint place = (toCanvas(event->position()) / unit).toPoint();
    editor().apply(add_definition(editor().json(), "/stages", {{"x", place.x()}, {"y", place.y()}}), tr("Add stage"));
    select(cards_.size() - 1);
    Q_EMIT added();
}

void StageCanvas::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPoint> moves{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (selected_ && moves.contains(event->key())) {
        moveTo(*selected_, cards_[*selected_].place + moves[event->key()]);
    } else if (selected_ && event->key() == Qt::Key_Delete) {
        providedTo<Commands>(*this)->remove(selected());
    } else {
        event->ignore();
    }
}
