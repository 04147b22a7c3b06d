#include "app/run/stagePainter.h"

#include "app/run/scenePresenter.h"
#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/prose/words.h"
#include "core/reasons/status_words.h"

#include <QPainterPath>

using namespace dramaturg;

namespace {

constexpr qreal padding = 11;
constexpr qreal headerHeight = 30;
constexpr qreal propsHeight = 22;
constexpr qreal smallRadius = 7.5;

} // namespace

bool StagePainter::frame(const Scene::Place& place, const QRectF& box, qreal radius) {
    const bool hasEvent = event_ != 0 && snapshot_.history[event_].stage == place.stage;
    paintBox(painter_, box, radius, theme_.panel(),
             QPen(hasEvent ? theme_.accent() : theme_.frame(), 1, place.open ? Qt::SolidLine : Qt::DashLine));
    mark_(box, [&snapshot = snapshot_, &place] {
        return (titleOf(*snapshot.world, place.stage) + '\n' + describePlace(snapshot, place)).trimmed();
    });
    return hasEvent;
}

void StagePainter::smallCard(const Scene::Place& place, const QRectF& box) {
    frame(place, box, 7);
    QRectF line(box.left() + 7, box.top() + 2, box.width() - 12, 17);
    paintText(painter_, line, titleOf(world_, place.stage), Theme::captionTitle(),
              place.actors.empty() ? theme_.textMuted() : theme_.text());
    line.moveBottom(box.bottom() - 3);
    std::vector<StatusInstance> borne;
    for (const ThingId actor : place.actors) {
        std::ranges::copy(statusesOf(snapshot_, actor), std::back_inserter(borne));
        token(actor, {line.left() + 8, line.center().y()}, smallRadius);
        line.setLeft(line.left() + 21);
    }
    std::ranges::copy(statusesOf(snapshot_, place.stage), std::back_inserter(borne));
    if (!borne.empty()) {
        statuses(borne, line);
    } else {
        paintText(painter_, line, qt(list_names(world_, place.actors.empty() ? place.props : place.actors)),
                  Theme::sans(10), theme_.textMuted());
    }
}

void StagePainter::statuses(std::span<const StatusInstance> all, const QRectF& box) {
    constexpr qreal narrowest = 12;

    const qreal share = std::max(box.width() / static_cast<qreal>(std::max<std::size_t>(all.size(), 1)), narrowest);
    qreal right = box.right();
    for (const StatusInstance& applied :
         all | std::views::reverse | std::views::take(static_cast<int>((box.width() + 1) / narrowest))) {
        const QString name = qt(world_.words[applied.status].label());
        const qreal width = std::min(textWidth(name, Theme::tiny()) + 11, share);
        const QRectF chip(right - width + 2, box.center().y() - 7, width - 2, 14);
        const QColor colour = colourOf(world_, applied.status);
        paintBox(painter_, chip, 4, theme_.tint(colour, 0.3F), QPen(colour, 1));
        paintText(painter_, chip, chip.width() < 26 ? name.left(1) : name, Theme::tiny(), theme_.text(),
                  Qt::AlignHCenter);
        mark_(chip, [&world = world_, applied] {
            return qt(instance_label(world, applied) + '\n' + "on " + world.things[applied.bearer].name + ", " +
                      describe_terms(world, applied));
        });
        right -= width;
    }
}

void StagePainter::card(const Scene::Place& place, const QRectF& box) {
    const bool hasEvent = frame(place, box, 12);
    statuses(statusesOf(snapshot_, place.stage),
             {box.left() + padding, box.top() - 8, box.width() - (2 * padding), 16});
    header(place, {box.left() + padding, box.top() + 1, box.width() - (2 * padding), headerHeight}, hasEvent);

    QRectF floor = box.adjusted(4, headerHeight, -4, place.props.empty() ? -4 : -propsHeight);
    if (!place.props.empty()) {
        const qreal y = box.bottom() - (propsHeight / 2) - 2;
        paintIcon(painter_, "box", {box.left() + padding + 5, y}, 10, theme_.textMuted());
        paintText(painter_, {box.left() + padding + 15, y - 8, box.width() - (2 * padding) - 15, 16},
                  qt(list_names(world_, place.props)), Theme::caption(), theme_.textMuted());
    }
    constexpr qreal narrowestColumn = 36;
    if (static_cast<qreal>(place.actors.size()) * narrowestColumn <= floor.width()) {
        company(place, floor, hasEvent);
    } else {
        crowd(place, floor.adjusted(6, 0, -6, 0));
    }
}

void StagePainter::header(const Scene::Place& place, const QRectF& box, bool hasEvent) {
    QString aside = place.actors.empty() ? QObject::tr("empty") : QObject::tr("%1 here").arg(place.actors.size());
    if (hasEvent || !place.open) {
        aside = hasEvent ? QObject::tr("p. %1").arg(event_) : QObject::tr("closed");
    }
    const QFont font = Theme::sans(11, hasEvent ? QFont::DemiBold : QFont::Normal);
    const qreal width = textWidth(aside, font) + (hasEvent ? 14 : 0);
    const QRectF asideBox(box.right() - width, box.center().y() - 9, width, 18);
    if (hasEvent) {
        paintBox(painter_, asideBox, 9, theme_.accent());
    }
    paintText(painter_, asideBox, aside, font, hasEvent ? theme_.textOnAccent() : theme_.textMuted(), Qt::AlignHCenter);
    paintText(painter_, box.adjusted(0, 0, -width - 6, 0), titleOf(world_, place.stage), Theme::rowTitle(),
              theme_.text());
}

/// A row of tokens, each with a name and what they are doing.
void StagePainter::company(const Scene::Place& place, const QRectF& box, bool hasEvent) {
    if (place.actors.empty()) {
        return;
    }
    const auto count = static_cast<qreal>(place.actors.size());
    const qreal column = std::min(box.width() / count, 84.0);
    const qreal radius = column < 44 || box.height() < 70 ? 11 : 13;
    const qreal y = std::round(box.center().y() - 9);
    const auto centreOf = [&](ThingId actor) {
        const auto at = static_cast<qreal>(std::ranges::find(place.actors, actor) - place.actors.begin());
        return at == count
                   ? std::nullopt
                   : std::optional(QPointF(std::round(box.center().x() + ((at - ((count - 1) / 2)) * column)), y));
    };
    for (const ThingId actor : place.actors) {
        const QPointF centre = centreOf(actor).value_or(QPointF());
        token(actor, centre, radius);
        const QRectF label(centre.x() - (column / 2) + 1, y + radius + 4, column - 2, 13);
        paintText(painter_, label, qt(world_.things[actor].name), Theme::sans(11, QFont::Medium), theme_.text(),
                  Qt::AlignHCenter);
        paintText(painter_, label.translated(0, 12), caption(snapshot_.scene.figures[actor.index]), Theme::sans(10),
                  theme_.textMuted(), Qt::AlignHCenter);
    }
    if (hasEvent) {
        const auto from = centreOf(snapshot_.history[event_].subject);
        const auto to =
            centreOf(snapshot_.history.word(event_, world_.verbs[snapshot_.history[event_].verb].object).thing());
        if (from && to && from != to) {
            arrow(*from - QPointF(0, radius + 5), *to - QPointF(0, radius + 5));
        }
    }
}

/// Small tokens in rows, as many as fit.
void StagePainter::crowd(const Scene::Place& place, const QRectF& box) {
    constexpr qreal cell = 27;
    const int columns = std::max(1, static_cast<int>(box.width() / cell));
    const int room = columns * std::max(1, static_cast<int>(box.height() / cell));
    const auto count = static_cast<int>(place.actors.size());
    const auto cellAt = [&](int at) {
        const auto [row, column] = std::div(at, columns);
        return QRectF(box.topLeft() + (QPointF(column, row) * cell), QSizeF(cell, cell));
    };
    const int shown = count > room ? std::max(room - 2, 0) : count;
    for (int at = 0; at < shown; ++at) {
        token(place.actors[static_cast<std::size_t>(at)], cellAt(at).center(), 9);
    }
    if (shown < count) {
        paintText(painter_, cellAt(shown).adjusted(3, 0, cell, 0), QString("+%1").arg(count - shown), Theme::caption(),
                  theme_.textMuted());
    }
}

void StagePainter::token(ThingId actor, QPointF centre, qreal radius) {
    const Figure& figure = snapshot_.scene.figures[actor.index];
    if (event_ != 0 && snapshot_.history.witnessed(actor, event_)) {
        painter_.setPen(QPen(theme_.accent(), 1.25));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(centre, radius + 3, radius + 3);
    }
    paintToken(painter_, theme_, badgeOf(world_, actor), centre, radius, static_cast<bool>(figure.spying_on));
    const auto pin = [&](const QString& icon, qreal across, qreal down) {
        const QPointF at = centre + (QPointF(across, down) * radius * 0.88);
        paintBox(painter_, QRectF(at - QPointF(6.5, 6.5), QSizeF(13, 13)), 6.5, theme_.panel());
        paintIcon(painter_, icon, at, 9, theme_.text());
    };
    if (!figure.conscious || figure.spying_on) {
        pin(figure.conscious ? "eye-fill" : "moon-fill", 1, -1);
    }
    if (actor == world_.protagonist) {
        pin("star-fill", -1, -1);
    }
    if (!figure.carrying.empty()) {
        pin("box", 1.05, 0.75);
    }
    mark_(QRectF(centre - QPointF(radius + 3, radius + 3), QSizeF(radius + 3, radius + 3) * 2),
          [&snapshot = snapshot_, &figure, event = event_] {
              return (qt(snapshot.world->things[figure.actor].name) + '\n' + describeFigure(snapshot, figure, event))
                  .trimmed();
          });
    // A small card has them on its own line.
    if (radius > smallRadius) {
        statuses(statusesOf(snapshot_, actor),
                 {centre.x() - radius - 14, centre.y() + (radius * 0.75) - 7, std::min(25.0, radius * 2), 14});
    }
}

void StagePainter::arrow(QPointF from, QPointF to) {
    const qreal direction = to.x() > from.x() ? 1 : -1;
    from.rx() += 4 * direction;
    to.rx() -= 4 * direction;
    QPainterPath arc(from);
    arc.cubicTo(from + QPointF(8 * direction, -11), to + QPointF(-8 * direction, -11), to);
    painter_.strokePath(arc, QPen(theme_.accent(), 1.25));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.accent());
    painter_.drawPolygon(QPolygonF(
        {to + QPointF(direction, 1.5), to + QPointF(-6 * direction, -2), to + QPointF(-0.5 * direction, -6.5)}));
}

QString StagePainter::caption(const Figure& figure) const {
    if (!figure.conscious) {
        return QObject::tr("unconscious");
    }
    if (figure.doing) {
        return is_travel(figure.doing) ? QObject::tr("arrived") : qt(world_.verbs[figure.doing].label());
    }
    if (const Turn& turn = snapshot_.turn(); turn.actor == figure.actor && turn.last_step > snapshot_.step) {
        return QObject::tr("choosing");
    }
    return figure.spying_on ? QObject::tr("spying") : QString();
}
