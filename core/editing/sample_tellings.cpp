#include "core/editing/sample_tellings.h"

#include "core/editing/imagining.h"
#include "core/engine/story.h"
#include "core/eval/expressions.h"
#include "core/narration/beats.h"
#include "core/narration/narrator.h"
#include "core/rehearsal/rehearsal.h"

#include <set>

namespace dramaturg {
namespace {

constexpr std::size_t usual_samples = 3;
constexpr std::size_t most_samples = 6;
constexpr std::uint32_t most_casts_tried = 40;

/// As much of it as can be played between two keys.
Story first_story(const std::shared_ptr<const World>& world) {
    constexpr Minute longest = 600;
    constexpr std::uint32_t turns = 20'000;
    // The budget looks once in each minute, and again after each 100,000 steps.
    constexpr int most_looks = longest + 50;
    Limits limits;
    limits.events = 1000;
    limits.minute_steps = 5'000'000;
    Story story(undirected(world), 1, limits);
    story.cancel_when([looks = 0]() mutable { return ++looks > most_looks; });
    story.play_until(std::clamp(static_cast<Minute>(turns / world->all(Sort::actor).size()), 1, longest));
    story.cancel_when(nullptr);
    return story;
}

class VerbSampler {
public:
    VerbSampler(Engine& engine, VerbId verb)
        : engine_(engine), world_(engine.world), history_(engine.state.history), verb_(verb) {}

    void take_real_events() {
        for (const Page page : history_.pages()) {
            if (history_[page].verb == verb_ && history_[page].was_performed() && tried_++ < most_casts_tried) {
                consider(page, SampleTelling::Kind::happened);
            }
        }
    }

    void imagine_events() {
        const Verb& verb = world_.verbs[verb_];
        const auto shows_all = [&](const Wordings& wordings) {
            return std::ranges::all_of(wordings.all, [&](const Wording& one) { return shown_.contains(one.id); });
        };
        const auto is_enough = [&] {
            return samples_.size() >= most_samples || (first_ != 0 && shows_all(verb.text) &&
                                                       std::ranges::all_of(verb.dialogue, shows_all, &Speech::text) &&
                                                       (has_happened_ || samples_.size() >= usual_samples));
        };
        has_happened_ = first_ != 0;
        const Historybook before = history_;
        for (std::uint32_t turn = 0; turn < most_casts_tried && !is_enough(); ++turn) {
            const Cast cast = imagine_cast(world_, before, verb.sockets, turn);
            if (cast.size() < verb.sockets.size()) {
                return;
            }
            const Page page = imagine_event(engine_, verb_, cast, world_.nowhere());
            consider(page, SampleTelling::Kind::imagined);
        }
    }

    std::vector<SampleTelling> finish() {
        if (first_ == 0 || world_.actors().size() == 0) {
            return std::move(samples_);
        }
        const Things cast = narration::actors_in(world_, history_, first_);
        const auto actors = world_.actors().ids();
        const auto stranger =
            std::ranges::find_if(actors, [&](ThingId one) { return std::ranges::count(cast, one) == 0; });
        samples_.push_back({SampleTelling::Kind::retold,
                            narration::Narrator(world_, {stranger != actors.end() ? *stranger : actors.back()})
                                .retell(history_, first_)
                                .text});
        if (const ThingId subject = history_[first_].subject; subject != fate) {
            samples_.push_back({SampleTelling::Kind::addressed, tell(first_, {subject, true}).first});
        }
        std::erase_if(samples_, [](const SampleTelling& sample) { return sample.text.empty(); });
        return std::move(samples_);
    }

private:
    /// With the ids of its lines.
    [[nodiscard]] std::pair<std::string, std::set<std::string>> tell(Page page, narration::Viewpoint viewpoint) const {
        narration::Narrator narrator(world_, viewpoint, [page](Page other) { return other == page; });
        narrator.skip_to(page);
        Historybook::Mark end = history_.mark();
        end.pages = page;
        std::pair<std::string, std::set<std::string>> told;
        for (const narration::ToldPassage& passage : narrator.go_on(history_, end, false)) {
            told.first.append(told.first.empty() ? "" : " ").append(passage.text);
            told.second.insert(passage.lines.begin(), passage.lines.end());
        }
        return told;
    }

    void consider(Page page, SampleTelling::Kind kind) {
        auto [text, lines] = tell(page, {});
        const bool shows_more = !std::ranges::includes(shown_, lines);
        const bool is_wanted =
            samples_.size() < usual_samples && (kind == SampleTelling::Kind::happened || !has_happened_);
        if (!text.empty() && samples_.size() < most_samples && (shows_more || is_wanted) &&
            std::ranges::count(samples_, text, &SampleTelling::text) == 0) {
            samples_.push_back({kind, std::move(text)});
            shown_.merge(lines);
            first_ = first_ == 0 ? page : first_;
        }
    }

    Engine& engine_;
    const World& world_;
    Historybook& history_;
    VerbId verb_;
    std::vector<SampleTelling> samples_;
    /// The ids of the lines in them, and the page of the first.
    std::set<std::string> shown_;
    Page first_ = 0;
    bool has_happened_ = false;
    std::uint32_t tried_ = 0;
};

void sample_phrase(Engine& engine, PhraseId id, std::vector<SampleTelling>& samples) {
    const NamedPhrase& phrase = engine.world.phrases[id];
    Evaluation eval(engine.context());
    for (std::uint32_t turn = 0; turn < most_casts_tried && samples.size() < most_samples && !phrase.text.all.empty();
         ++turn) {
        Node call{Op::phrase, {Sort::text}, id.index, {}, {}, {}};
        for (const Value& word : imagine_cast(engine.world, engine.state.history, phrase.parameters, turn)) {
            call.operands.emplace_back().constant = word;
        }
        if (call.operands.size() < phrase.parameters.size()) {
            return;
        }
        const auto said = eval.enter(phrase.text.all[0].text, {}, [&] { return eval_phrase(eval, call); });
        if (said && !said->text().empty() && std::ranges::count(samples, said->text(), &SampleTelling::text) == 0) {
            samples.push_back({SampleTelling::Kind::imagined, said->text()});
        }
    }
}

} // namespace

std::vector<SampleTelling> sample_tellings(const std::shared_ptr<const World>& world, const Pointer& definition) {
    const auto verbs = world->verbs.ids();
    const auto phrases = world->phrases.ids();
    const auto verb = std::ranges::find(verbs, definition, [&](VerbId id) { return world->verbs[id].pointer; });
    const auto phrase = std::ranges::find(phrases, definition, [&](PhraseId id) { return world->phrases[id].pointer; });
    if (definition.empty() || (verb == verbs.end() && phrase == phrases.end())) {
        return {};
    }
    const Story story = first_story(world);
    Engine engine = story.view().scratch_engine();
    engine.budget.start_minute();
    std::vector<SampleTelling> samples;
    VerbSampler sampler(engine, verb != verbs.end() ? *verb : VerbId());
    try {
        if (phrase != phrases.end()) {
            sample_phrase(engine, *phrase, samples);
        } else {
            sampler.take_real_events();
            sampler.imagine_events();
        }
    } catch (const Halt&) {
        return samples;
    }
    return phrase != phrases.end() ? samples : sampler.finish();
}

} // namespace dramaturg
