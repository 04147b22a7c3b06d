#include "core/scenario/saved_game.h"

#include "core/play/carrying_over.h"
#include "core/saving/saved_state.h"
#include "core/scenario/saved_direction.h"
#include "core/world/file/pointers.h"

#include <boost/crc.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace dramaturg {
namespace {

using saving::ByteReader;
using saving::ByteWriter;
using saving::Damage;

std::uint32_t checksum_of(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

/// Checks the heading, and gives the body.
std::string_view body_of(std::string_view file) {
    if (!file.starts_with(saved_game_format)) {
        throw Damage{saved_game_format.starts_with(file) ? "The saved game is cut off: it has next to nothing in it."
                                                         : "This is not one of Dramaturg’s saved games."};
    }
    file.remove_prefix(saved_game_format.size());
    const auto take_number = [&](char end) {
        std::uint64_t number = 0;
        const auto [after, error] = std::from_chars(file.data(), file.data() + file.size(), number);
        file.remove_prefix(static_cast<std::size_t>(after - file.data()));
        if (error != std::errc() || !file.starts_with(end)) {
            throw Damage{file.empty() ? "The saved game is cut off: it ends in its heading."
                                      : "The saved game is damaged in its heading. Was it copied or saved as text?"};
        }
        file.remove_prefix(1);
        return number;
    };
    file.remove_prefix(file.starts_with(' ') ? 1 : 0);
    if (const std::uint64_t version = take_number(' '); version != saved_game_version) {
        throw Damage{fmt::format("This saved game is of version {}, and this Dramaturg reads version {}.", version,
                                 saved_game_version)};
    }
    const std::uint64_t size = take_number(' ');
    const std::uint64_t checksum = take_number('\n');
    if (file.size() < size) {
        throw Damage{fmt::format("The saved game is cut off: it has {} of its {} bytes.", file.size(), size)};
    }
    if (file.size() > size || checksum_of(file) != checksum) {
        throw Damage{"The saved game is damaged: its contents do not match its checksum."};
    }
    return file;
}

const Json& document_of(const World& world) {
    static const Json none;
    return world.document ? *world.document : none;
}

Direction with_ids_of(Direction direction, const Json& from, const Json& to) {
    std::vector<Branch> one(1);
    one[0].direction = std::move(direction);
    return std::move(carry_over(std::move(one), from, to)[0].direction);
}

template <class T> void put_before(std::vector<T>& later, const std::vector<T>& earlier) {
    later.insert(later.begin(), earlier.begin(), earlier.end());
}

SavedGame read_body(std::string_view body) {
    ByteReader in(body, "settings");
    SavedGame saved;
    saved.language = in.block();
    Steering steering = saving::read_steering(in);
    saved.identity = in.text();
    saved.title = in.text();
    in.list([&] { saved.sample.push_back(in.text()); });
    saved.seed = in.whole();
    in.require(saved.seed <= max_seed, "the seed is too large");
    in.list([&] {
        const std::span all(limit_table);
        const auto limit = std::ranges::find(all, in.text(), &LimitInfo::key);
        const std::uint64_t value = in.whole();
        in.require(limit != all.end() && value >= 1 && value <= limit->highest, "a limit is out of range");
        saved.limits.*limit->value = value;
    });
    saved.minutes = static_cast<Minute>(in.up_to(never));
    in.list([&] {
        Historybook::Mark& mark = saved.bookmarks[in.text()];
        std::tie(mark.pages, mark.hearings, mark.lines) =
            std::tuple{in.up_to(UINT32_MAX), in.up_to(UINT32_MAX), in.up_to(UINT32_MAX)};
    });
    saved.direction = saving::read_direction(in);
    saved.direction.steering = std::move(steering);
    saved.earlier_choices = in.up_to(saved.direction.choices.size());
    saved.earlier_calls = in.up_to(saved.direction.calls.size());
    saved.state_at = in.position();
    return saved;
}

Bookmarks bookmarks_of(const Outset& outset) {
    return outset ? read_saved_game(outset->file).value_or(SavedGame()).bookmarks : Bookmarks();
}

Direction direction_from(const SavedGame& saved, const World& world, Played played, bool is_from_pause) {
    const Direction& whole = saved.direction;
    Direction rest{whole.played,       false, {},           whole.interventions, whole.cues, whole.brisk,
                   whole.driven_until, {},    whole.answers};
    rest.steering = whole.steering;
    if (!is_from_pause) {
        rest.choices.assign(whole.choices.begin() + saved.earlier_choices, whole.choices.end());
        rest.calls.assign(whole.calls.begin() + saved.earlier_calls, whole.calls.end());
    }
    const bool is_driven = whole.driven_until > saved.minutes;
    if (played == Played::by_player || (played == Played::by_nobody && !is_driven)) {
        rest.played = played == Played::by_player;
        rest.brisk = rest.played && (whole.brisk || !whole.played);
        rest.driven_until = rest.played ? std::min(whole.driven_until, saved.minutes) : 0;
    }
    rest = with_ids_of(std::move(rest), {}, document_of(world));
    rest.outset = saved.outset(is_from_pause);
    return rest;
}

Read<Story> restore(const SavedGame& saved, const std::shared_ptr<const World>& world, const Limits& limits,
                    Played played) {
    Story story(world, saved.seed, limits, direction_from(saved, *world, played, false));
    if (!story.play_to_outset()) {
        story = Story(world, saved.seed, limits, direction_from(saved, *world, played, true));
        story.play_to_outset();
    }
    if (const std::optional<Stop>& stop = story.stop(); stop && stop->limit == Stop::unreadable_outset) {
        return tl::unexpected(Unreadable{stop->message});
    }
    return story;
}

Story play_up_to(Story story, const Story& resumed, const std::function<bool()>& cancelled) {
    story.cancel_when(cancelled);
    while (!story.is_over() && story.minutes() < resumed.state().now && (!cancelled || !cancelled())) {
        story.play_minute();
    }
    resumed.is_over() ? story.play_minute() : story.take_calls();
    return story;
}

/// The same game, as if it had been played in the language of `world`.
std::optional<SavedGame> told_anew(const SavedGame& saved, const std::shared_ptr<const World>& world,
                                   const Limits& limits) {
    const Read<Story> resumed = restore(saved, world, limits, Played::as_before);
    if (!resumed || !resumed->misfits().empty() || !is_quick_to_replay(saved, *resumed)) {
        return std::nullopt;
    }
    const Story story = play_up_to(
        Story(world, saved.seed, limits, with_ids_of(saved.direction, {}, document_of(*world))), *resumed, nullptr);
    if (write_plot(story.world(), story.state()) != write_plot(resumed->world(), resumed->state())) {
        return std::nullopt;
    }
    return read_saved_game(write_saved_game(story, saved.bookmarks)).value();
}

} // namespace

std::string seal_saved_game(std::string_view body) {
    return fmt::format("{} {} {} {}\n", saved_game_format, saved_game_version, body.size(), checksum_of(body))
        .append(body);
}

std::string write_saved_game(const Story& story, const Bookmarks& bookmarks) {
    const Json& document = document_of(story.world());
    Story::Saved saved = story.save();
    Direction whole = story.direction();
    whole.keep_choices(story.state().choices);
    whole.steering.cut(never, story.minutes() - 1);
    whole.calls.resize(story.state().calls);
    saved.choices = std::min(saved.choices, static_cast<std::uint32_t>(whole.choices.size()));
    whole = with_ids_of(std::move(whole), document, {});
    if (const Outset& outset = story.direction().outset) {
        put_before(whole.choices, outset->choices);
        put_before(whole.calls, outset->calls);
        saved.choices += static_cast<std::uint32_t>(outset->choices.size());
        saved.calls += static_cast<std::uint32_t>(outset->calls.size());
    }
    ByteWriter out;
    out.block(story.world().language.id);
    saving::write_steering(out, whole.steering);
    out.text(text_in(document, "identity"));
    out.text(story.world().title);
    constexpr std::ptrdiff_t most_in_sample = 200;
    std::vector<std::string> sample;
    for (const Thing& thing : story.world().things) {
        if (!thing.pointer.empty() && std::ssize(sample) < most_in_sample) {
            sample.push_back(thing.first_id());
        }
    }
    out.list(sample, [&](const std::string& id) { out.text(id); });
    out.whole(story.seed());
    out.list(limit_table, [&](const LimitInfo& limit) {
        out.text(std::string(limit.key));
        out.whole(story.limits().*limit.value);
    });
    out.whole(static_cast<std::uint64_t>(story.minutes()));
    out.list(bookmarks.empty() ? bookmarks_of(story.direction().outset) : bookmarks, [&](const auto& bookmark) {
        out.text(bookmark.first);
        for (const std::uint32_t count : {bookmark.second.pages, bookmark.second.hearings, bookmark.second.lines}) {
            out.whole(count);
        }
    });
    saving::write_direction(out, whole);
    out.whole(saved.choices);
    out.whole(saved.calls);
    return seal_saved_game(out.take().append(saved.state));
}

Read<SavedGame> read_saved_game(std::string file) {
    try {
        const std::string_view body = body_of(file);
        SavedGame saved = read_body(body);
        saved.state_at += file.size() - body.size();
        saved.file = std::move(file);
        return saved;
    } catch (const Damage& damage) {
        return tl::unexpected(Unreadable{damage.cause});
    }
}

Outset SavedGame::outset(bool is_from_pause) const {
    const auto before = [&](const auto& all, std::uint32_t earlier) {
        return std::vector(all.begin(), is_from_pause ? all.end() : all.begin() + earlier);
    };
    return Outset({file, state_at, is_from_pause, before(direction.choices, earlier_choices),
                   before(direction.calls, earlier_calls)});
}

bool is_of_another_world(const SavedGame& saved, const World& world) {
    if (const std::string identity = text_in(document_of(world), "identity");
        !identity.empty() && !saved.identity.empty()) {
        return identity != saved.identity;
    }
    const HashSet<std::string> known(saved.sample.begin(), saved.sample.end());
    const auto shared =
        std::ranges::count_if(world.things, [&](const Thing& thing) { return known.contains(thing.first_id()); });
    const bool has_same_title = !saved.title.empty() && saved.title == world.title;
    return !known.empty() && (has_same_title ? shared == 0 : shared * 2 < std::ssize(known));
}

Read<Story> resume(const SavedGame& saved, const std::shared_ptr<const World>& world, const Limits& limits,
                   Played played) {
    if (is_of_another_world(saved, *world)) {
        return tl::unexpected(Unreadable{
            fmt::format("This was saved in another world{}.", saved.title.empty() ? "" : ", “" + saved.title + "”")});
    }
    if (saved.language != world->language.id) {
        if (const std::optional<SavedGame> retold = told_anew(saved, world, limits)) {
            return restore(*retold, world, limits, played);
        }
    }
    return restore(saved, world, limits, played);
}

bool is_quick_to_replay(const SavedGame& saved, const Story& resumed) {
    constexpr std::size_t most_choices = 5000;
    constexpr Page most_pages = 100'000;
    return saved.direction.choices.size() <= most_choices && resumed.history().size() <= most_pages;
}

std::optional<Direction> direction_from_start(const SavedGame& saved, const Story& resumed,
                                              const std::function<bool()>& cancelled) {
    if (resumed.given_world()->without_past || resumed.direction().outset->is_from_pause) {
        return std::nullopt;
    }
    Direction direction = with_ids_of(saved.direction, {}, document_of(resumed.world()));
    direction.driven_until = std::min(direction.driven_until, saved.minutes);
    const Story story =
        play_up_to(Story(resumed.given_world(), saved.seed, resumed.limits(), direction), resumed, cancelled);
    return story.standing() == resumed.standing() ? std::optional(std::move(direction)) : std::nullopt;
}

} // namespace dramaturg
