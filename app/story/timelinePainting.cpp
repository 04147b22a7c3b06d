#include "app/story/timeline.h"
#include "app/theme/naming.h"
#include "app/theme/painting.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"

using namespace dramaturg;

namespace {

/// The first of 1, 2, 5, 10, 20 and so on that is at least `least`.
double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double step : {1, 2, 5}) {
        if (step * decade >= least) {
            return step * decade;
        }
    }
    return 10 * decade;
}

QPen outlineOf(const Theme& theme, const Event& event, bool overlaps) {
    if (event.failed || event.is_claim()) {
        return {theme.error(), 1, event.failed ? Qt::SolidLine : Qt::DashLine};
    }
    return overlaps ? QPen(theme.panel(), 1) : QPen(Qt::NoPen);
}

/// As many as fit. Half a word says less than the block's colour does, unless it is most of a long one.
QString wholeWordsOf(QString label, const QFontMetricsF& metrics, qreal room) {
    constexpr qsizetype leastOfAWord = 7;
    while (metrics.horizontalAdvance(label) > room && label.contains(' ')) {
        label.truncate(label.lastIndexOf(' '));
    }
    const QString cut = metrics.elidedText(label, Qt::ElideRight, room);
    return cut == label || cut.size() >= leastOfAWord ? cut : QString();
}

QString deedOf(const Snapshot& snapshot, Page page, bool withSubject) {
    const World& world = *snapshot.world;
    const Event& event = snapshot.history[page];
    const QString deed =
        qt(plan_label(world, event.verb, snapshot.history.words(page, world.verbs[event.verb].sockets.size())));
    const QString subject = qt(world.things[event.subject].name);
    if (event.is_claim()) {
        return Timeline::tr("lie: %1 %2").arg(subject, deed);
    }
    return withSubject ? subject + ": " + deed : deed;
}

} // namespace

void Timeline::paintSnapshot(QPainter& painter, const Snapshot& snapshot) {
    paintRuler(painter);
    paintNudges(painter, snapshot);
    paintPhases(painter, *snapshot.world);
    const QRectF below(0, headHeight(), width(), height() - headHeight());
    painter.setClipRect(below);
    paintSchemes(painter, snapshot, headHeight() - scroll_);
    qreal top = headHeight() + schemesHeight() - scroll_;
    for (const Lanes::Lane& lane : lanes_.shown()) {
        if (top + heightOf(lane) > headHeight() && top < height()) {
            painter.setClipRect(below);
            paintLaneName(painter, *snapshot.world, lane, top);
            painter.setClipRect(below.adjusted(gutter, 0, 0, 0));
            paintLane(painter, snapshot, lane, top);
            paintStatuses(painter, snapshot, lane.thing, top + eventsHeight(lane));
        }
        top += heightOf(lane);
    }
    painter.setClipRect(boundingRect().adjusted(gutter - 12, 0, 0, 0));
    paintPlayhead(painter, snapshot);
}

void Timeline::paintRuler(QPainter& painter) {
    const qreal future = std::clamp(xOf(snapshot()->minute()), gutter, width());
    painter.fillRect(QRectF(future, 0, width() - future, height()), theme().canvas());
    paintText(painter, {16, 0, gutter, rulerHeight}, tr("Minute"), Theme::caption(), theme().textMuted());
    const auto step = static_cast<qint64>(roundStep(90 / scale_));
    for (qint64 minute = static_cast<qint64>(std::ceil(std::max(first_, 0.0) / step)) * step; xOf(minute) < width();
         minute += step) {
        const qreal x = std::round(xOf(minute));
        painter.fillRect(QRectF(x, rulerHeight - 2, 1, height()), theme().line());
        paintText(painter, {x - 40, 0, 80, rulerHeight}, QString::number(minute), Theme::caption(), theme().textMuted(),
                  Qt::AlignHCenter);
    }
    addHitArea(painter, {{gutter, 0, width() - gutter, rulerHeight}, 0, [] {
                             return tr("Click or drag here to move the playhead");
                         }});
}

void Timeline::paintSchemes(QPainter& painter, const Snapshot& snapshot, qreal top) {
    if (schemesHeight() == 0) {
        return;
    }
    const qreal name = std::min(headHeight(), top + schemesHeight() - rowHeight);
    paintIcon(painter, "diagram-3", {24.5, name + (rowHeight / 2)}, 14, theme().textSecondary());
    paintText(painter, {40, name, gutter - 44, rowHeight}, tr("Schemes"), Theme::row(), theme().textSecondary());
    painter.fillRect(QRectF(16, top + schemesHeight() - 1, width(), 1), theme().line());
    painter.setClipRect(QRectF(gutter, headHeight(), width(), height()));
    constexpr int mostPainted = 2000;
    int painted = 0;
    for (const auto& [span, row] : schemes_.entries) {
        if (xOf(span.note.queued) < width() && (!span.is_over() || span.note.minute + 1 > first_) &&
            ++painted <= mostPainted) {
            paintScheme(painter, snapshot, span, top + (row * rowHeight));
        }
    }
}

/// It is dashed while it waits, and filled from its launch.
void Timeline::paintScheme(QPainter& painter, const Snapshot& snapshot, const SchemeSpan& span, qreal top) {
    const SchemeNote& note = span.note;
    const Minute end = (span.is_over() ? note.minute : snapshot.minute()) + 1;
    const QColor colour = colourOf(*snapshot.world, note.subject);
    const bool cameToNothing = note.what > SchemeNote::What::succeeded;
    const QRectF area = block(note.queued, end - note.queued, top);
    paintBox(painter, area, 9, Qt::NoBrush, QPen(colour, 1, Qt::DashLine));
    if (span.launched != never) {
        paintBox(painter, block(span.launched, end - span.launched, top), 9,
                 theme().tint(colour, span.depth > 0 ? 0.12F : 0.26F), QPen(colour, 1));
    }
    const bool showsEnd = span.is_over() && area.width() > 40;
    if (showsEnd) {
        paintIcon(painter, cameToNothing ? "x" : "check2", {area.right() - 10, area.center().y()}, 12,
                  cameToNothing ? theme().error() : theme().ok());
    }
    const QString label =
        qt(snapshot.world->things[note.subject].name + ": " + snapshot.world->verbs[note.scheme].label());
    paintLabel(painter, area.adjusted(2, 0, showsEnd ? -14 : 0, 0), note.scheme, label, theme().text());
    addHitArea(
        painter,
        {area, 0, [&snapshot, span] {
             QStringList parts{tr("queued in minute %1").arg(span.note.queued)};
             if (span.launched != never) {
                 parts << tr("launched in %1").arg(span.launched);
             }
             if (span.is_over()) {
                 parts << tr("%1 in %2").arg(qt(describe_note(*snapshot.world, span.note))).arg(span.note.minute);
             }
             return qt(scheme_label(*snapshot.world, span.note.scheme, span.note.subject)) + '\n' + parts.join(" · ");
         }});
}

void Timeline::paintLaneName(QPainter& painter, const World& world, const Lanes::Lane& lane, qreal top) {
    const qreal left = byStage_ ? 16 : 40;
    if (byStage_) {
        painter.fillRect(QRectF(16, top + heightOf(lane) - 1, width(), 1), theme().line());
    } else {
        paintToken(painter, theme(), badgeOf(world, lane.thing), {24.5, top + (rowHeight / 2)}, 8.5);
        painter.fillRect(QRectF(gutter, top + (rowHeight / 2), width(), 1), theme().line());
    }
    paintText(painter, {left, top, gutter - left - 4, rowHeight}, titleOf(world, lane.thing), Theme::row(),
              theme().textSecondary());
}

QRectF Timeline::block(double start, double minutes, qreal top) const {
    // A block far wider than the view is cut down, since its corners are out of sight anyway.
    const qreal left = std::max(std::round(xOf(start)), 0.0);
    const qreal right = std::min(std::round(xOf(start + minutes)), width() + 20);
    return {left + 1, top + 2, std::max(right - left - 1, 2.0), rowHeight - 4};
}

void Timeline::paintLane(QPainter& painter, const Snapshot& snapshot, const Lanes::Lane& lane, qreal top) {
    if (!byStage_) {
        paintAbsences(painter, snapshot, lane.thing, top);
    }
    Lanes::visit(lane, snapshot.history, first_, first_ + minutesShown(), 3 / scale_, [&](const Lanes::Entry& entry) {
        const VerbId verb = snapshot.history[entry.page].verb;
        if (is_travel(verb) && !showsTravel_) {
            return;
        }
        if (verb == depart_for && !byStage_ && snapshot.history[entry.page].was_performed()) {
            paintWay(painter, snapshot, lane, entry, top);
        }
        paintEvent(painter, snapshot, entry, top);
    });
    if (showsPlans_) {
        paintPlans(painter, snapshot, lane, top);
    }
    const auto paintOnTop = [&](Page page) {
        const auto found = std::ranges::equal_range(lane.entries, page, {}, &Lanes::Entry::page);
        if (!found.empty() && (showsTravel_ || !is_travel(snapshot.history[page].verb))) {
            paintEvent(painter, snapshot, found[0], top);
        }
    };
    std::ranges::for_each(std::views::keys(playback()->match()), paintOnTop);
    std::ranges::for_each(playback()->marks(), paintOnTop);
    paintOnTop(static_cast<Page>(playback()->selectedPage()));
    if (showsWitnesses_ && !byStage_) {
        paintTicks(painter, snapshot, lane.thing, top);
    }
}

void Timeline::paintEvent(QPainter& painter, const Snapshot& snapshot, const Lanes::Entry& entry, qreal top) {
    const World& world = *snapshot.world;
    const Page page = entry.page;
    const Event& event = snapshot.history[page];
    // A lie keeps to the end of its minute, so as not to hide the event that made it.
    const double place = event.is_claim() && event.minute != before_story ? 3 : entry.slot;
    const double shift = byStage_ ? 0 : place / 4;
    const double minutes = std::max(Lanes::length(world, event) - shift, 0.25);
    if (xOf(event.minute + shift + minutes) < gutter) {
        return;
    }
    const QRectF area = block(event.minute + shift, minutes, top + (byStage_ ? entry.slot * rowHeight : 0));
    const QColor colour = colourOf(world, event.subject);
    const QString step = playback()->stepOf(page).section(' ', 0, 0);
    const bool isSelected = std::cmp_equal(page, playback()->selectedPage());
    const bool isSolid = isSelected || !step.isEmpty();
    const bool isDimmed = page > snapshot.happened.pages || !admits(page) || !playback()->match().empty();
    const bool isNarrow = area.width() < 8;
    const float strength = isNarrow || !filter_.isEmpty() ? 0.6F : 0.26F;
    const QColor fill = isSolid ? colour : theme().tint(colour, isDimmed ? 0.1F : strength);
    painter.setOpacity(playback()->isKnown(page) ? 1 : Theme::unknownOpacity);
    if (isNarrow) {
        painter.fillRect(area, event.is_claim() ? theme().error() : fill);
    } else {
        paintBox(painter, area, 4, fill, outlineOf(theme(), event, shift > 0));
        const QColor ink = isDimmed ? theme().textMuted() : theme().text();
        paintLabel(painter, area, event.verb, (step + ' ' + deedOf(snapshot, page, byStage_)).trimmed(),
                   isSolid ? Theme::textOnActor() : ink);
    }
    painter.setOpacity(1);
    if (const bool isMarked = playback()->isMarked(static_cast<int>(page)); isSelected || isMarked) {
        paintBox(painter, area.adjusted(-2.5, -2, 2.5, 2), 6, Qt::NoBrush,
                 QPen(theme().accent(), 1.5, isMarked ? Qt::DashLine : Qt::SolidLine));
    }
    addHitArea(painter, {area, page, [&snapshot, page] {
                             return tr("%1\np. %2 · %3")
                                 .arg(qt(event_text(*snapshot.world, snapshot.history, page)),
                                      QString::number(snapshot.world->number_of(page)),
                                      qt(when_it_was(snapshot.history[page].minute)));
                         }});
}

void Timeline::paintLabel(QPainter& painter, const QRectF& block, VerbId verb, const QString& label,
                          const QColor& colour) {
    const QRectF inView = block.intersected({gutter, block.top(), width(), block.height()});
    if (is_travel(verb) && inView.width() >= 14) {
        paintIcon(painter, verb == depart_for ? "box-arrow-right" : "box-arrow-in-right", inView.center().toPoint(), 12,
                  colour);
    } else if (inView.width() >= 26) {
        const QRectF room = inView.adjusted(inView.width() < 60 ? 3 : 7, 0, -2, 0);
        const QFont font = Theme::sans(11, QFont::Medium);
        const std::pair key(label, qRound(room.width()));
        if (!labels_.contains(key)) {
            auto text =
                std::make_unique<QStaticText>(wholeWordsOf(label.simplified(), QFontMetricsF(font), key.second));
            text->setTextFormat(Qt::PlainText);
            text->prepare({}, font);
            labels_.insert(key, text.release());
        }
        const QStaticText& text = *labels_[key];
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawStaticText(QPointF(room.left(), room.center().y() - (text.size().height() / 2)), text);
    }
}

void Timeline::paintWay(QPainter& painter, const Snapshot& snapshot, const Lanes::Lane& lane,
                        const Lanes::Entry& departure, qreal top) {
    const auto later = std::span(lane.entries).subspan(static_cast<std::size_t>(&departure - lane.entries.data()) + 1);
    const std::optional<Journey>& journey = snapshot.scene.figures[lane.thing.index].journey;
    const Minute left = snapshot.history[departure.page].minute;
    const Minute due = journey ? journey->due : left;
    const qreal from = std::max(xOf(left + 1), gutter);
    const qreal to = std::min(xOf(later.empty() ? due : snapshot.history[later[0].page].minute), width());
    if (to - from > 4) {
        painter.setPen(QPen(colourOf(*snapshot.world, lane.thing), 1.5, Qt::DotLine));
        painter.drawLine(QLineF(from + 2, top + (rowHeight / 2) + 0.5, to - 1, top + (rowHeight / 2) + 0.5));
    }
}

void Timeline::paintAbsences(QPainter& painter, const Snapshot& snapshot, ThingId actor, qreal top) {
    for (const Absence& absence : snapshot.absences) {
        const QRectF area(QPointF(std::max(xOf(absence.from), gutter), top),
                          QPointF(std::min(xOf(std::min(absence.until, snapshot.minute())), width()), top + rowHeight));
        if (absence.actor != actor || area.width() < 2) {
            continue;
        }
        const QString label = absence.inactive ? tr("not in the story") : tr("unconscious");
        painter.fillRect(area.adjusted(0, 2, 0, -2), QBrush(theme().frame(), Qt::BDiagPattern));
        if (const qreal room = textWidth(label, Theme::caption()) + 10; area.width() > room * 1.5) {
            const QRectF plate(area.right() - room - 6, top + 4, room, rowHeight - 8);
            painter.fillRect(plate, theme().panel());
            paintText(painter, plate, label, Theme::caption(), theme().textMuted(), Qt::AlignHCenter);
        }
        addHitArea(painter, {area, 0, [label] { return QString(label); }});
    }
}

void Timeline::paintTicks(QPainter& painter, const Snapshot& snapshot, ThingId actor, qreal top) {
    const Historybook& history = snapshot.history;
    const Page first = history.first_page_from(to_minutes(first_ - 1));
    const Page last =
        std::min(history.first_page_from(to_minutes(first_ + minutesShown())) - 1, playback()->seenPages());
    const auto tick = [&](Page page, const QColor& colour) {
        const QRectF area(std::round(xOf(history[page].minute + 0.18)) - 1, top + rowHeight - 5, 3, 5);
        painter.fillRect(area, colour);
        return area;
    };
    const auto sees = [&](Page page) { return history[page].subject != actor && history.witnessed(actor, page); };
    // Ticks say nothing once they run together.
    constexpr Page mostTicks = 20'000;
    const QColor colour = colourOf(*snapshot.world, actor);
    Minute ticked = -1;
    for (Page page = first; scale_ >= 6 && page <= last && last - first < mostTicks; ++page) {
        if (history[page].minute != ticked && sees(page) && admits(page)) {
            ticked = history[page].minute;
            tick(page, page > snapshot.happened.pages ? theme().tint(colour, 0.4F) : colour);
        }
    }
    if (const auto selected = static_cast<Page>(playback()->selectedPage()); selected != 0 && sees(selected)) {
        painter.fillRect(tick(selected, theme().accent()).adjusted(-1, -2, 2, 0), theme().accent());
    }
}

void Timeline::paintPlans(QPainter& painter, const Snapshot& snapshot, const Lanes::Lane& lane, qreal top) {
    const World& world = *snapshot.world;
    std::map<ThingId, int> rows;
    for (const auto& [plan, earliest] : snapshot.plans) {
        const ThingId stage =
            plan->verb == arrive_at ? plan->cast[1].thing() : snapshot.scene.figures[plan->subject().index].stage;
        if (lane.thing != (byStage_ ? stage : plan->subject()) || (is_travel(plan->verb) && !showsTravel_) ||
            !filter_.admits(plan->verb, plan->cast)) {
            continue;
        }
        // In a stage's lane each actor's plans take a row, from the bottom up.
        const int row = rows.try_emplace(plan->subject(), static_cast<int>(rows.size())).first->second;
        const qreal rowTop = std::max(top + eventsHeight(lane) - ((row + 1) * rowHeight), top);
        const double minutes = std::max(Lanes::length(world.verbs[plan->verb]), 1.0);
        if (xOf(earliest + minutes) < gutter || xOf(earliest) > width()) {
            continue;
        }
        const QRectF area = block(earliest, minutes, rowTop);
        paintBox(painter, area, 4, theme().canvas(), QPen(colourOf(world, plan->subject()), 1, Qt::DashLine));
        paintLabel(painter, area, plan->verb, qt(plan_label(world, plan->verb, plan->cast)), theme().textSecondary());
        addHitArea(painter,
                   {area, 0, [&world, waiting = plan] {
                        const QString expiry =
                            waiting->expiry == never ? QString() : tr(" · expires after %1").arg(waiting->expiry);
                        return tr("%1 plans to %2\ndue at minute %3%4")
                            .arg(qt(world.show(waiting->cast[0])), qt(plan_label(world, waiting->verb, waiting->cast)),
                                 QString::number(waiting->due), expiry);
                    }});
    }
}

void Timeline::paintPlayhead(QPainter& painter, const Snapshot& snapshot) {
    const qreal x = std::round(xOf(snapshot.minute()));
    if (x < gutter - 1 || x > width()) {
        return;
    }
    const QString label = QString::number(snapshot.minute());
    QRectF flag(0, 0, textWidth(label, Theme::rowTitle()) + 14, 18);
    flag.moveCenter({x, 12});
    painter.fillRect(QRectF(x - 1, 12, 2, height()), theme().accent());
    paintBox(painter, flag, 5, theme().accent());
    paintText(painter, flag, label, Theme::sans(11, QFont::DemiBold), theme().textOnAccent(), Qt::AlignHCenter);
}
