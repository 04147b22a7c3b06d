#include "core/narration/narrator.h"

#include "core/narration/clauses.h"
#include "core/narration/recital.h"
#include "core/narration/scenes.h"
#include "core/narration/witnesses.h"
#include "core/syntax/names.h"

namespace dramaturg::narration {
namespace {

using Progress = Narrator::Progress;

void write_out(const Tokens& tokens, ToldPassage& passage) {
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        const bool is_common =
            token.is_pronoun || (token.thing && is_article(token.text.substr(0, token.text.find(' '))));
        const auto start = static_cast<std::uint32_t>(passage.text.size());
        passage.text += is_common && starts_sentence(tokens, place) ? capitalised(token.text) : token.text;
        if (token.thing) {
            passage.mentions.push_back(
                {token.thing, token.is_pronoun, start, static_cast<std::uint32_t>(passage.text.size()) - start});
        }
        passage.text += token.after;
    }
}

ToldPassage make_passage(Progress& progress, const Tokens& tokens) {
    ToldPassage passage{progress.scene, progress.paragraph, progress.stage, "", {}, {}};
    write_out(tokens, passage);
    ++progress.in_paragraph;
    ++progress.passages;
    progress.ends_in_speech = !tokens.empty() && tokens.back().is_quoted;
    for (const Mention& mention : passage.mentions) {
        if (progress.world.is_actor(mention.thing)) {
            progress.named_in[mention.thing.index] = progress.passages;
        }
    }
    return passage;
}

void start_paragraph(Progress& progress, bool starts_scene) {
    progress.scene += starts_scene ? 1 : 0;
    ++progress.paragraph;
    progress.in_paragraph = 0;
    progress.must_break = false;
    progress.references.start_paragraph();
}

/// The telling of one stretch of a story.
class Stretch {
public:
    Stretch(Progress& progress, const Historybook& history)
        : progress_(progress), world_(progress.world), history_(history),
          viewer_(world_, history, progress.viewpoint.actor), phraser_(progress.phraser),
          recital_(viewer_, *progress.names, phraser_, progress.viewpoint.is_addressed) {}

    std::vector<ToldPassage> tell(const Historybook::Mark& end, bool is_open) {
        beats_ = gather_beats(viewer_, progress_.bookmark.read_on(world_, history_, viewer_.actor(), end),
                              progress_.is_wanted);
        if (!progress_.is_wanted) {
            drop_pastimes(viewer_, beats_);
        }
        merge_like_events(viewer_, recital_, beats_);
        if (!progress_.is_wanted) {
            drop_journeys(viewer_, beats_, is_open);
        }
        told_ = untangle(viewer_, beats_);
        const Witnesses witnesses(viewer_, beats_);
        for (turn_ = 0; turn_ < told_.size(); ++turn_) {
            if (const Beat& beat = beats_[told_[turn_]]; beat.kind == Beat::Kind::line) {
                tell_line(beat);
            } else if (beat.kind == Beat::Kind::hearsay) {
                tell_hearsay(beat);
            } else {
                tell_event(beat, witnesses);
            }
        }
        if (progress_.is_wanted) {
            reveal_backstory();
        }
        return std::move(passages_);
    }

private:
    Transition move_on(const Beat& beat) {
        const Transition transition = plan_transition(progress_, viewer_, beats_, told_, turn_);
        if (transition.starts_paragraph) {
            start_paragraph(progress_, transition.starts_scene);
        }
        progress_.moved_in = transition.moves ? progress_.passages : progress_.moved_in;
        progress_.cut_in = transition.time == Phrase::meanwhile ? progress_.passages : progress_.cut_in;
        if (transition.moves) {
            progress_.references.change_stage(beat.subject);
        }
        // A story that opens with somebody's public deed opens where they are.
        const bool opens = !progress_.stage && beat.subject != fate && world_.stages().contains(beat.stage);
        progress_.stage = beat.is_public && !opens ? progress_.stage : beat.stage;
        progress_.minute = beat.minute;
        progress_.furthest = std::max(progress_.furthest, beat.minute);
        return transition;
    }

    ToldPassage& add(Tokens tokens, std::vector<Page> pages = {}) {
        progress_.references.shorten(tokens);
        passages_.push_back(make_passage(progress_, tokens));
        passages_.back().pages = std::move(pages);
        return passages_.back();
    }

    ToldPassage& add_as_it_is(const Tokens& tokens) {
        progress_.references.note(tokens);
        return passages_.emplace_back(make_passage(progress_, tokens));
    }

    /// What an author has had said stays as it is.
    void tell_line(const Beat& beat) {
        const std::uint32_t choice = history_.lines()[beat.lines[0]].choice;
        progress_.must_break = progress_.must_break || choice != 0;
        move_on(beat);
        add_as_it_is(recital_.line(beat.lines[0])).choice = choice;
        progress_.must_break = choice != 0 || passages_.back().text.find('\n') != std::string::npos;
    }

    void tell_hearsay(const Beat& beat) {
        if (progress_.retold.insert(beat.pages[0]).second) {
            move_on(beat);
            add(recital_.hearsay(beat.pages[0], beat.how), {beat.pages[0]});
        }
    }

    void tell_event(const Beat& first, const Witnesses& witnesses) {
        const Beat* beat = &first;
        const Beat* next = turn_ + 1 < told_.size() ? &beats_[told_[turn_ + 1]] : nullptr;
        const bool is_shown_next = first.leads_on && first.lines.empty() && next != nullptr &&
                                   next->subject == first.subject && next->stage == first.stage;
        if (is_shown_next && first.stage != progress_.stage) {
            return;
        }
        Transition transition = move_on(first);
        std::vector<Page> pages(first.pages.begin(), first.pages.end());
        Tokens tokens =
            first.kind == Beat::Kind::arrival && !transition.moves ? recital_.entrance(first) : recital_.event(first);
        if (is_shown_next && next->kind == Beat::Kind::deed && next->pages.size() == 1 &&
            join_predicates(tokens, recital_.event(*next), phraser_.word(Phrase::conjunction))) {
            beat = next;
            ++turn_;
            pages.insert(pages.end(), beat->pages.begin(), beat->pages.end());
        } else if (first.kind == Beat::Kind::deed) {
            mark_repeat(tokens, first, transition);
        }
        part_speeches(tokens);
        const bool passes_on_lie = note_retold(*beat, pages);
        // After the backstory, "a little later" would be a little later than that.
        const Phrase time = transition.time.value_or(Phrase::meanwhile);
        if (bring_in_backstory(*beat) && (time == Phrase::soon_after || time == Phrase::later)) {
            transition.time.reset();
        }
        set_scene(tokens, *beat, transition);
        add_lines(tokens, *beat);
        note_destination(tokens, *beat);
        add(std::move(tokens), std::move(pages)).stage = beat->stage == world_.nowhere() ? ThingId() : beat->stage;
        note_company(*beat);
        if (passes_on_lie) {
            add(phraser_.word(Phrase::is_a_lie));
        }
        name_witnesses(*beat, witnesses);
    }

    /// Where the player reads only lines, an event's own text is no more than a label for them.
    void add_lines(Tokens& tokens, const Beat& beat) const {
        if (!beat.lines.empty() && !world_.player.reads_events) {
            tokens.clear();
        }
        for (const std::uint32_t line : beat.lines) {
            Tokens said = recital_.line(line);
            std::ranges::for_each(said, [](Token& token) { token.is_quoted = true; });
            append_sentences(tokens, std::move(said));
        }
    }

    /// Two people's speeches do not meet in one paragraph.
    void part_speeches(const Tokens& tokens) {
        if (progress_.ends_in_speech && progress_.in_paragraph > 1 && tokens.size() > 1 && tokens[1].is_quoted &&
            tokens[0].text.empty()) {
            start_paragraph(progress_, false);
        }
    }

    void mark_repeat(Tokens& tokens, const Beat& beat, const Transition& transition) {
        constexpr std::size_t passages_remembered = 24;
        std::size_t hash = beat.subject.index;
        for (const Token& token : tokens) {
            hash = (hash * 31) + std::hash<std::string>()(token.text);
        }
        const bool is_repeat =
            std::ranges::count(progress_.recent, hash) > 0 && std::ranges::count(tokens, "again", &Token::text) == 0;
        if (progress_.recent.push_back(hash); progress_.recent.size() > passages_remembered) {
            progress_.recent.pop_front();
        }
        if (is_repeat && is_short_sentence(tokens)) {
            add_at_end(tokens, phraser_.word(Phrase::again));
        } else if (is_repeat && can_be_led_in(tokens) && !(transition.time && transition.names_place)) {
            Tokens lead = phraser_.word(Phrase::once_more);
            lead.back().after = " ";
            lead_in(tokens, std::move(lead));
        }
    }

    /// What a sentence has retold is not told again. Tells whether that was a lie which the reader should know for one.
    bool note_retold(const Beat& beat, std::vector<Page>& pages) {
        bool is_lie = false;
        for (const Page told : recital_.retold_by(beat.pages[0])) {
            const bool was_shown = told == 0 || (history_[told].was_performed() && viewer_.sees(told));
            if (!was_shown && viewer_.follows_telling(told, beat.pages[0]) && progress_.retold.insert(told).second) {
                pages.push_back(told);
                is_lie = is_lie || viewer_.known_liar(told);
            }
        }
        return is_lie;
    }

    /// An actor's reader is told of it only where the actor has it in mind. Tells whether there was any.
    bool bring_in_backstory(const Beat& beat) {
        const std::size_t before = passages_.size();
        for (const Cause& cause : history_.causes(beat.pages[0])) {
            const Event& past = history_[cause.page];
            const bool is_in_mind = !viewer_.actor() || beat.subject == viewer_.actor();
            if (past.origin == Origin::backstory && is_in_mind && viewer_.sees(cause.page) &&
                (!progress_.is_wanted || progress_.is_wanted(cause.page)) &&
                progress_.retold.insert(cause.page).second) {
                add_as_it_is(recital_.backstory(cause.page)).pages = {cause.page};
            }
        }
        return passages_.size() > before;
    }

    /// What is wanted of it comes last, if nothing has called for it.
    void reveal_backstory() {
        for (Page page = 1; page <= std::min<std::size_t>(world_.backstory.size(), history_.size()); ++page) {
            if (progress_.is_wanted(page) && progress_.retold.insert(page).second) {
                if (progress_.must_break) {
                    start_paragraph(progress_, progress_.scene == 0);
                }
                add_as_it_is(recital_.backstory(page)).pages = {page};
            }
        }
    }

    /// Puts the time and the place before a sentence, or else in a sentence of their own.
    void set_scene(Tokens& tokens, const Beat& beat, const Transition& transition) {
        const bool names_place = transition.names_place && !mentions(tokens, beat.stage);
        Tokens lead;
        if (transition.time) {
            const bool has_number = transition.time == Phrase::hours_later || transition.time == Phrase::days_later;
            lead = has_number ? phraser_.word(*transition.time, {phraser_.text(number_in_words(transition.amount))})
                              : phraser_.word(*transition.time);
        }
        if (!can_be_led_in(tokens)) {
            if (names_place && beat.subject != fate) {
                Tokens setting =
                    phraser_.word(Phrase::is_there, {phraser_.name(beat.subject), phraser_.place(beat.stage)});
                put_before(setting, std::move(lead), false);
                add(std::move(setting));
            } else if (transition.time > Phrase::elsewhere) {
                add(phraser_.word(Phrase::time_passes));
            }
            return;
        }
        const bool has_both = names_place && !lead.empty();
        if (has_both) {
            lead.back().after = ", ";
        }
        std::ranges::move(names_place ? phraser_.place(beat.stage) : Tokens(), std::back_inserter(lead));
        put_before(tokens, std::move(lead), has_both);
    }

    /// A comma parts two names, or two phrases, that would run together.
    void put_before(Tokens& tokens, Tokens lead, bool has_comma) const {
        if (lead.empty()) {
            return;
        }
        const WordClass first = tokens[0].thing ? WordClass::subject : class_of(in_small_letters(tokens[0].text));
        const bool is_name = lead.back().thing && !is_article(lead.back().text.substr(0, lead.back().text.find(' ')));
        lead.back().after =
            has_comma || is_name || first != WordClass::subject || (lead.size() > 3 && !lead.back().thing) ? ", " : " ";
        lead[0].text = capitalised(lead[0].text);
        lead_in(tokens, std::move(lead));
    }

    /// After "Ann leaves for the hall", or "Ann calls everybody to the hall", the reader expects to be there.
    void note_destination(const Tokens& tokens, const Beat& beat) {
        const auto is_stage = [&](ThingId thing) { return world_.stages().contains(thing); };
        const bool points_on = beat.is_public || beat.kind == Beat::Kind::departure;
        progress_.expected = points_on && std::ranges::count_if(tokens, is_stage, &Token::thing) == 1
                                 ? std::ranges::find_if(tokens, is_stage, &Token::thing)->thing
                                 : ThingId();
    }

    void note_company(const Beat& beat) {
        progress_.page = beat.pages[0];
        progress_.company = actors_in(world_, history_, beat.pages[0]);
        if (!beat.is_public) {
            progress_.whereabouts[beat.subject.index] = beat.stage;
        }
    }

    void name_witnesses(const Beat& beat, const Witnesses& witnesses) {
        if (progress_.is_wanted || viewer_.actor()) {
            return;
        }
        const Beat* next = turn_ + 1 < told_.size() ? &beats_[told_[turn_ + 1]] : nullptr;
        const Things missed = witnesses.missed(beat, next, [&](ThingId actor) {
            const std::uint32_t named = progress_.named_in[actor.index];
            return Witnesses::Naming{named > 0 ? std::optional(progress_.passages - named) : std::nullopt,
                                     named > progress_.moved_in};
        });
        if (missed.size() > 1) {
            add(phraser_.word(Phrase::see_this, {phraser_.list(missed)}));
        } else if (!missed.empty()) {
            add(phraser_.word(witnesses.is_spying(missed[0], beat.pages[0]) ? Phrase::spies_this : Phrase::sees_this,
                              {phraser_.name(missed[0])}));
        }
    }

    Progress& progress_;
    const World& world_;
    const Historybook& history_;
    Viewer viewer_;
    Phraser& phraser_;
    Recital recital_;
    std::vector<Beat> beats_;
    std::vector<std::uint32_t> told_;
    std::size_t turn_ = 0;
    std::vector<ToldPassage> passages_;
};

} // namespace

Narrator::Narrator(const World& world, Viewpoint viewpoint, std::function<bool(Page)> is_wanted)
    : progress_(std::make_unique<Progress>(world, viewpoint, std::move(is_wanted))) {}

Narrator::Narrator(const Narrator& other) : progress_(std::make_unique<Progress>(*other.progress_)) {}
Narrator::Narrator(Narrator&& other) noexcept = default;
Narrator& Narrator::operator=(Narrator&& other) noexcept = default;
Narrator::~Narrator() = default;

void Narrator::skip_to(Page page) { progress_->bookmark = Bookmark(page); }

std::vector<ToldPassage> Narrator::go_on(const Historybook& history, const Historybook::Mark& end, bool is_open) {
    return Stretch(*progress_, history).tell(end, is_open);
}

ToldPassage Narrator::close(const Situation& situation, bool was_stopped) {
    Phraser& phraser = progress_->phraser;
    start_paragraph(*progress_, progress_->scene == 0);
    progress_->stage = {};
    if (!situation.ending) {
        return make_passage(*progress_, phraser.word(was_stopped ? Phrase::cut_short : Phrase::unfinished));
    }
    return make_passage(*progress_, situation.ending_name.empty()
                                        ? phraser.word(Phrase::the_end)
                                        : phraser.word(Phrase::named_end, {phraser.text(situation.ending_name)}));
}

} // namespace dramaturg::narration
