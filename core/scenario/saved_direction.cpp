#include "core/scenario/saved_direction.h"

namespace dramaturg::saving {
namespace {

using SavedWords = std::map<std::string, Decision::Word>;

void write_word(ByteWriter& out, const Decision::Word& word) {
    out.whole(word.index());
    if (const auto* text = std::get_if<std::string>(&word)) {
        out.text(*text);
    } else if (const auto* number = std::get_if<double>(&word)) {
        out.number(*number);
    } else {
        out.flag(std::get<bool>(word));
    }
}

Decision::Word read_word(ByteReader& in) {
    switch (in.up_to(2)) {
    case 0: return in.text();
    case 1: return in.number();
    default: return in.flag();
    }
}

void write_words(ByteWriter& out, const SavedWords& words) {
    out.list(words, [&](const auto& word) {
        out.text(word.first);
        write_word(out, word.second);
    });
}

SavedWords read_words(ByteReader& in) {
    SavedWords words;
    in.list([&] { words.insert({in.text(), read_word(in)}); });
    return words;
}

void write_minute(ByteWriter& out, Minute minute) { out.whole(static_cast<std::uint64_t>(minute)); }

Minute read_minute(ByteReader& in) { return static_cast<Minute>(in.up_to(never)); }

void write_cues(ByteWriter& out, const std::vector<Cue>& cues) {
    out.list(cues, [&](const Cue& cue) {
        out.text(cue.verb);
        write_words(out, cue.cast);
        out.text(cue.goal);
        out.list(cue.after, [&](std::uint32_t place) { out.whole(place); });
        out.block(cue.part);
    });
}

std::vector<Cue> read_cues(ByteReader& in) {
    std::vector<Cue> cues;
    in.list([&] {
        Cue cue{in.text(), read_words(in), in.text()};
        in.list(
            [&] { in.require(cue.after.emplace_back(in.up_to(never)) < cues.size(), "a cue waits for a later one"); });
        cue.part = in.block();
        cues.push_back(std::move(cue));
    });
    return cues;
}

} // namespace

void write_steering(ByteWriter& out, const Steering& steering) {
    out.list(steering.nudges, [&](const Nudge& nudge) {
        write_minute(out, nudge.minute);
        out.whole(nudge.choices);
        out.whole(nudge.luck);
        out.text(nudge.aim);
        out.text(nudge.move);
        write_minute(out, nudge.next);
        out.whole(nudge.savings);
    });
    out.list(steering.recoveries, [&](const Recovery& recovery) {
        write_minute(out, recovery.minute);
        out.whole(recovery.choices);
        out.whole(recovery.broken);
        write_cues(out, recovery.cues);
    });
}

Steering read_steering(ByteReader& in) {
    Steering steering;
    in.list([&] {
        steering.nudges.push_back({read_minute(in), in.up_to(never), in.up_to(never), in.text(), in.text(),
                                   read_minute(in), in.up_to(never)});
    });
    in.require(std::ranges::is_sorted(steering.nudges, {}, &Nudge::minute), "the nudges are out of order");
    in.list([&] { steering.recoveries.push_back({read_minute(in), in.up_to(never), in.up_to(never), read_cues(in)}); });
    return steering;
}

void write_direction(ByteWriter& out, const Direction& direction) {
    out.flag(direction.played);
    out.flag(direction.brisk);
    write_minute(out, direction.driven_until);
    out.list(direction.choices, [&](const Decision& choice) {
        write_minute(out, choice.minute);
        out.flag(choice.reacting);
        out.text(choice.verb);
        write_words(out, choice.sockets);
        out.flag(choice.until_news);
        out.text(choice.typed);
    });
    out.list(direction.interventions, [&](const Intervention& intervention) {
        write_minute(out, intervention.minute);
        out.text(intervention.script);
    });
    write_cues(out, direction.cues);
    out.list(direction.calls, [&](const GameCall& call) {
        out.choice(call.kind);
        out.text(call.what);
        write_words(out, call.words);
        out.whole(call.cause);
        out.flag(call.after.has_value());
        write_minute(out, call.after.value_or(0));
        write_minute(out, call.minute);
        out.whole(call.moment);
    });
    out.list(direction.answers, [&](const GameAnswer& answer) {
        write_minute(out, answer.minute);
        out.whole(answer.moment);
        out.text(answer.rule);
        out.list(answer.arguments, [&](const Decision::Word& word) { write_word(out, word); });
        write_word(out, answer.value);
    });
}

Direction read_direction(ByteReader& in) {
    in.turn_to("choices and calls");
    Direction direction;
    direction.played = in.flag();
    direction.brisk = in.flag();
    direction.driven_until = read_minute(in);
    in.list([&] {
        direction.choices.push_back({read_minute(in), in.flag(), in.text(), read_words(in), in.flag(), in.text()});
    });
    in.list([&] { direction.interventions.push_back({read_minute(in), in.text()}); });
    direction.cues = read_cues(in);
    in.list([&] {
        GameCall call{in.choice(GameCall::Kind::plan), in.text(), read_words(in), in.up_to(never)};
        const bool has_delay = in.flag();
        const Minute after = read_minute(in);
        call.after = has_delay ? std::optional(after) : std::nullopt;
        call.minute = read_minute(in);
        call.moment = in.up_to(never);
        direction.calls.push_back(std::move(call));
    });
    in.list([&] {
        GameAnswer answer{read_minute(in), in.up_to(never), in.text(), {}, {}};
        in.list([&] { answer.arguments.push_back(read_word(in)); });
        answer.value = read_word(in);
        direction.answers.push_back(std::move(answer));
    });
    return direction;
}

} // namespace dramaturg::saving
