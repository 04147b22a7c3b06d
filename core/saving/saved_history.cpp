#include "core/saving/saved_history.h"

#include <fmt/core.h>

namespace dramaturg::saving {
namespace {

/// So many witnesses are written once, and after that as a number.
constexpr std::size_t smallest_crowd = 8;

template <class Slice> auto between(const Slice& all, std::uint32_t first, std::uint32_t last) {
    return std::ranges::subrange(all.begin() + first, all.begin() + last);
}

void write_note(Encoder& out, const SchemeNote& note) {
    out.whole(note.id);
    out.id(note.scheme);
    out.id(note.subject);
    out.choice(note.what);
    out.integer(note.minute);
    out.integer(note.queued);
    out.whole(note.parent);
    out.whole(note.step);
    out.choice(note.upset);
    out.id(note.who);
    out.whole(note.requirement);
}

SchemeNote read_note(Decoder& in, std::size_t earlier) {
    return {in.whole(),
            in.verb().verb,
            in.thing(Sort::actor),
            in.choice(SchemeNote::What::interrupted),
            in.minute(),
            in.minute(),
            in.up_to(earlier),
            in.up_to(never),
            in.choice(SchemeNote::Upset::requirement),
            in.optional_thing(),
            in.up_to(never)};
}

void write_hearing(Encoder& out, const Hearing& hearing) {
    out.id(hearing.actor);
    out.whole(hearing.page);
    out.whole(hearing.telling);
    out.choice(hearing.how);
    out.integer(hearing.minute);
    out.whole(hearing.after);
}

Hearing read_hearing(Decoder& in) {
    return {in.thing(Sort::actor), in.event(), in.page(), in.choice(Hearing::How::forgot), in.minute(), in.page()};
}

void write_line(Encoder& out, const Line& line) {
    out.whole(line.after);
    out.flag(line.of_event);
    out.integer(line.minute);
    out.text(line.text);
    out.text(line.for_player);
    out.flag(line.choice != 0);
    out.text(line.id);
    out.id(line.speaker);
    out.text(line.words);
}

Line read_line(Decoder& in) {
    Line line{in.page(),   in.flag(),
              in.minute(), in.text(),
              in.text(),   in.flag() ? never : 0U,
              in.text(),   in.optional_thing(Sort::actor),
              in.text()};
    in.require(!line.speaker || !line.words.empty(), "a speech has no words");
    return line;
}

void write_hop(Encoder& out, const Hop& hop) {
    out.whole(hop.page);
    out.choice(hop.what);
    out.id(hop.stage);
    out.id(hop.other);
    out.value(hop.plan);
}

Hop read_hop(Decoder& in) {
    Hop hop{in.event(), in.choice(Hop::What::is_stopped), in.optional_thing(Sort::stage),
            in.optional_thing(Sort::stage), in.value()};
    in.require(hop.stage || hop.what > Hop::What::jumps, "a route leads nowhere");
    return hop;
}

StatusNote read_status_note(Decoder& in) {
    StatusNote note{in.value(), in.choice(StatusNote::What::lapsed), in.minute()};
    in.require(note.instance.is(Value::Kind::instance), "a status is missing");
    return note;
}

/// Reads a list whose items must not go back in the history.
template <class Read, class Key, class Add> void read_in_order(Decoder& in, Page last, Read read, Key key, Add add) {
    in.list([&] {
        auto item = read(in);
        in.require(std::exchange(last, item.*key) <= item.*key, "pages are out of order");
        add(std::move(item));
    });
}

template <class Slice, class Key> Page last_of(const Slice& all, Key key) { return all.empty() ? 0 : all.back().*key; }

} // namespace

void HistoryWriter::write(const Historybook::Mark& from, const Historybook::Mark& to) {
    out_.list(between(history_.scheme_notes(), from.scheme_notes, to.scheme_notes),
              [&](const SchemeNote& note) { write_note(out_, note); });
    out_.list(std::views::iota(from.pages + 1, to.pages + 1), [&](Page page) { write_event(page); });
    out_.list(between(history_.hearings(), from.hearings, to.hearings),
              [&](const Hearing& hearing) { write_hearing(out_, hearing); });
    out_.list(between(history_.lines(), from.lines, to.lines), [&](const Line& line) { write_line(out_, line); });
    out_.list(between(history_.hops(), from.hops, to.hops), [&](const Hop& hop) { write_hop(out_, hop); });
    out_.list(between(history_.spyings(), from.spyings, to.spyings), [&](const Spying& spying) {
        out_.id(spying.actor);
        out_.whole(spying.after);
        out_.flag(spying.begins);
    });
    out_.list(between(history_.status_notes(), from.status_notes, to.status_notes), [&](const StatusNote& note) {
        out_.value(note.instance);
        out_.choice(note.what);
        out_.integer(note.minute);
    });
}

std::uint32_t HistoryWriter::usage_of(Page page, const Edition* edition) {
    const VerbId verb = history_[page].verb;
    std::uint32_t& number = latest_[verb.index];
    if (number == 0 || usages_[number - 1].edition != edition) {
        usages_.push_back({verb, edition});
        number = static_cast<std::uint32_t>(usages_.size());
    }
    usages_[number - 1].last_page = page;
    return number - 1;
}

void HistoryWriter::write_event(Page page) {
    const Event& event = history_[page];
    const Event before =
        page > 1 ? history_[page - 1] : Event{.minute = before_story, .verb = {}, .subject = {}, .stage = {}};
    const Verb& verb = out_.world.verbs[event.verb];
    const Edition* edition = verb.edition_on(page);
    out_.whole(usage_of(page, edition));
    out_.integer(static_cast<std::int64_t>(event.id - before.id));
    out_.whole(static_cast<std::uint64_t>(event.minute - before.minute));
    out_.id(event.subject);
    out_.id(event.stage);
    out_.choice(event.origin);
    out_.whole(event.failed ? event.failure + 1U : 0);
    out_.whole(event.scheme);
    out_.causes(history_.causes(page));
    write_witnesses(page);
    const auto sockets = static_cast<std::uint32_t>(edition != nullptr ? edition->places.size() : verb.sockets.size());
    for (std::uint32_t place = 1; place < sockets; ++place) {
        out_.value(history_.word(page, edition != nullptr ? edition->places[place] : place));
    }
    const std::uint32_t first = edition != nullptr ? edition->cast_size : sockets;
    out_.list(std::views::iota(first, std::max(first, history_.word_count(page))),
              [&](std::uint32_t place) { out_.value(history_.word(page, place)); });
}

void HistoryWriter::write_witnesses(Page page) {
    const auto witnesses = history_.witnesses(page);
    if (witnesses.size() >= smallest_crowd) {
        const auto [crowd, is_new] = crowds_.try_emplace(history_.crowd_of(page), crowds_.size() + 1);
        if (!is_new) {
            out_.whole(crowd->second);
            return;
        }
    }
    out_.whole(0);
    out_.list(witnesses, [&](ThingId witness) { out_.id(witness); });
}

bool HistoryReader::read(Historybook& history) {
    in_.turn_to("history");
    in_.list([&] { history.add_note(read_note(in_, history.scheme_notes().size())); });
    bool is_unchanged = true;
    in_.list([&] { is_unchanged = read_event(history) && is_unchanged; });
    in_.pages = history.size();
    read_in_order(in_, last_of(history.hearings(), &Hearing::after), read_hearing, &Hearing::after,
                  [&](const Hearing& hearing) { history.restore(hearing); });
    read_in_order(in_, last_of(history.lines(), &Line::after), read_line, &Line::after,
                  [&](Line line) { history.add(std::move(line)); });
    read_in_order(in_, last_of(history.hops(), &Hop::page), read_hop, &Hop::page,
                  [&](Hop hop) { history.add(std::move(hop)); });
    in_.list([&] { history.restore(Spying{in_.thing(Sort::actor), in_.page(), in_.flag()}); });
    in_.list([&] { history.add(read_status_note(in_)); });
    return is_unchanged;
}

bool HistoryReader::read_event(Historybook& history) {
    const Glossary& glossary = in_.glossary;
    const Page last = history.size();
    in_.require(!glossary.usages.empty(), "an event has no verb");
    const Recasting& usage = glossary.usages[in_.up_to(glossary.usages.size() - 1)];
    const Minute before = last > 0 ? history[last].minute : before_story;
    Event event{(last > 0 ? history[last].id : 0) + static_cast<PlanId>(in_.integer()),
                before + static_cast<Minute>(in_.up_to(static_cast<std::uint64_t>(never - before))),
                usage.verb,
                in_.thing(Sort::actor),
                in_.thing(Sort::stage),
                in_.choice(Origin::director)};
    const std::uint32_t failure = in_.up_to(glossary.outcomes.size());
    event.failed = failure != 0;
    event.failure = event.failed ? glossary.outcomes[failure - 1] : 0;
    event.scheme = in_.up_to(history.scheme_notes().size());
    in_.pages = last;
    const Causes causes = in_.causes();
    const Things& witnesses = read_witnesses();

    sockets_.assign(usage.cast_size - 1, Value());
    for (std::size_t place = 1; place < usage.places.size(); ++place) {
        Value& word = sockets_[usage.places[place] - 1] = in_.value();
        in_.require(word.is_none() || in_.world().fits(word, usage.types[place]), "a word does not fit its socket");
    }
    in_.require(!is_travel(event.verb) || !event.was_performed() || sockets_[0].thing(), "a journey has no end");
    in_.pages = history.append(event, sockets_, causes, witnesses);
    in_.list([&] { history.add_word(in_.value()); });
    if ((history.bytes() >> 20U) > memory_mb_) {
        throw Damage{fmt::format("The saved game needs more than {} MB of memory, which is the limit.", memory_mb_)};
    }
    return usage.is_unchanged;
}

const Things& HistoryReader::read_witnesses() {
    if (const std::uint32_t crowd = in_.up_to(crowds_.size()); crowd != 0) {
        return crowds_[crowd - 1];
    }
    witnesses_.clear();
    in_.list([&] { witnesses_.push_back(in_.thing(Sort::actor)); });
    std::ranges::sort(witnesses_);
    in_.require(std::ranges::adjacent_find(witnesses_) == witnesses_.end(), "somebody is a witness twice");
    return witnesses_.size() >= smallest_crowd ? crowds_.emplace_back(witnesses_) : witnesses_;
}

} // namespace dramaturg::saving
