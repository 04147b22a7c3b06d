#include "core/embed/acting.h"

#include "core/engine/lasting_words.h"
#include "core/engine/observer.h"
#include "core/play/menu.h"
#include "core/prose/words.h"
#include "core/reasons/verdicts.h"
#include "core/state/setting.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg::embed {
namespace {

/// Sees what comes of a story's newest call. Earlier ones go by first if a question's minute is played again.
class CallWatch final : public Observer {
public:
    explicit CallWatch(const Story& story) : story_(story), number_(story.direction().calls.size() + 1) {}

    Page page = 0;
    std::string refusal;

private:
    [[nodiscard]] bool is_at_call() const { return story_.state().calls == number_; }

    void call_refused(std::string_view why) override { refusal = is_at_call() ? why : refusal; }

    void plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override {
        if (!is_at_call() || plan.origin != Origin::game || plan.id != 0) {
            return;
        }
        const World& world = story_.world();
        is_performing_ = verdict.passes();
        if (verdict.reason == Verdict::Reason::no_candidate && !plan.cast[verdict.place].is_none()) {
            refusal = fmt::format("{} cannot be the {} now.", capitalised(world.show(plan.cast[verdict.place])),
                                  world.verbs[plan.verb].sockets[verdict.place].label());
        } else if (!verdict.passes()) {
            refusal = capitalised(explain_verdict(story_.view(), plan, cast, verdict).reason) + ".";
        }
    }

    void performed(Page performed) override {
        page = std::exchange(is_performing_, false) && story_.history()[performed].origin == Origin::game ? performed
                                                                                                          : page;
    }

    const Story& story_;
    std::size_t number_;
    bool is_performing_ = false;
};

bool takes_calls(const Story& story) { return !story.is_over() || story.question(); }

Decision::Word word_for_call(const Story& story, const Value& value, Type type, std::string_view what) {
    Decision::Word word = to_lasting_word(story.world(), value);
    if (from_lasting_word(story.world(), story.history().size(), word, type) != value) {
        throw Refused{
            DRAMATURG_BAD_ARGUMENT,
            fmt::format(
                "What is given for “{}” cannot be recorded. In a list, a text may neither be empty nor hold a comma.",
                what)};
    }
    return word;
}

} // namespace

void set_for_game(Story& story, FactId fact, const Json& given) {
    const World& world = story.world();
    const Named& named =
        fact.trait ? static_cast<const Named&>(world.traits[fact.trait]) : world.relations[fact.relation];
    const Type type = type_of(world, fact);
    const Value value = from_game(world, story.history().size(), given, type, named.id);
    if (!may_hold(world, fact, value)) {
        throw Refused{DRAMATURG_BAD_ARGUMENT,
                      fmt::format("“{}” holds {}, and cannot be none.", named.id, world.describe(type))};
    }
    if (!takes_calls(story)) {
        throw Refused{DRAMATURG_NOT_NOW, "The story is over."};
    }
    // A game may set the same every frame. To put a prop somewhere also lets go of it.
    const Facts& facts = story.state().facts;
    if (facts.get(fact).value == value &&
        (fact.trait != field::stage || world.is_actor(fact.thing) || !facts.is(field::carried, fact.thing))) {
        return;
    }
    GameCall call{GameCall::Kind::set, named.first_id(), {{"value", word_for_call(story, value, type, named.id)}}};
    for (const auto& [key, thing] : {std::pair("of", fact.thing), {"to", fact.other}}) {
        if (thing && thing != world.itself()) {
            call.words[key] = world.things[thing].first_id();
        }
    }
    CallWatch watch(story);
    story.call(std::move(call), &watch);
    if (!watch.refusal.empty()) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, watch.refusal};
    }
}

Json act_for_game(Story& story, GameCall call, std::string_view verb, const Json& cast) {
    const World& world = story.world();
    const Page pages = story.history().size();
    const Verb& named_verb = world.verbs[named(world.verbs, verb, "verb")];
    if (!cast.is_object() || !cast.contains("subject") || cast["subject"].is_null()) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, "A cast is a record with a “subject”."};
    }
    if (call.cause > pages) {
        throw Refused{DRAMATURG_UNKNOWN, fmt::format("There is no page {}.", call.cause)};
    }
    call.what = named_verb.first_id();
    for (const auto& [id, given] : cast.items()) {
        const auto first = std::ranges::find(named_verb.sockets, id, &Socket::first_id);
        const std::optional<std::uint32_t> place = named_verb.place_of(id);
        if (!place && first == named_verb.sockets.end()) {
            refuse_unknown(fmt::format("socket of “{}”", verb), id);
        }
        const Socket& socket = place ? named_verb.sockets[*place] : *first;
        if (const Value word = from_game(world, pages, given, socket.type, id); !word.is_none()) {
            call.words[socket.first_id()] = word_for_call(story, word, socket.type, id);
        }
    }
    CallWatch watch(story);
    if (takes_calls(story)) {
        story.call(std::move(call), &watch);
    } else {
        watch.refusal = "The story is over.";
    }
    if (const std::optional<Stop>& stop = story.stop(); stop && watch.page == 0) {
        watch.refusal = stop->message;
    }
    return {{"accepted", watch.refusal.empty()}, {"page", watch.page}, {"reason", watch.refusal}};
}

Json deeds_for_game(const Story& story, ThingId actor) {
    if (!story.state().has_opened && !story.is_over()) {
        // A deed would come after the opening, which even one of no verb brings on.
        Story opened = story.fork();
        opened.call({GameCall::Kind::perform, ""});
        return opened.state().has_opened ? deeds_for_game(opened, actor) : Json::array();
    }
    const World& world = story.world();
    const std::optional<std::vector<Offer>> deeds = takes_calls(story) ? story.deeds_of(actor) : std::vector<Offer>();
    if (!deeds) {
        throw Refused{DRAMATURG_LIMIT,
                      fmt::format("Finding what {} could do takes too many steps.", world.things[actor].name)};
    }
    return list_for_game(*deeds, [&](const Offer& offer) -> Json {
        const Verb& verb = world.verbs[offer.verb];
        const MenuEntry entry = actor == world.protagonist
                                    ? menu_of(world, story.history(), {.offers = {offer}})[0]
                                    : MenuEntry{capitalised(plan_label(world, offer.verb, offer.cast)), "", {}};
        return {{"verb", verb.id},
                {"cast", cast_for_game(world, verb, offer.cast)},
                {"label", entry.label},
                {"detail", entry.detail},
                {"sentence", offer.sentence},
                {"playable", offer.verb == depart_for ? world.player.walks : verb.playable}};
    });
}

} // namespace dramaturg::embed
