#include "core/narration/narrator.h"

#include "core/narration/clauses.h"
#include "core/narration/leads.h"
#include "core/narration/recital.h"
#include "core/narration/scenes.h"
#include "core/narration/witnesses.h"

namespace dramaturg::narration {
namespace {

using Progress = Narrator::Progress;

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
        if (knows_grammar()) {
            merge_like_events(viewer_, recital_, beats_);
        }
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
    /// If not, no sentence is reworded, merged or joined to another.
    [[nodiscard]] bool knows_grammar() const { return world_.language.has_english_grammar; }

    Transition move_on(const Beat& beat) {
        const Transition transition = plan_transition(progress_, viewer_, beats_, told_, turn_);
        if (transition.starts_paragraph) {
            start_paragraph(progress_, transition.starts_scene);
        }
        progress_.moved_in = transition.moves ? progress_.passages : progress_.moved_in;
        progress_.cut_in = transition.is(Stock::meanwhile) ? progress_.passages : progress_.cut_in;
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
        add_line(beat.lines[0], {}).choice = choice;
        progress_.must_break = choice != 0 || passages_.back().text.find('\n') != std::string::npos;
    }

    ToldPassage& add_line(std::uint32_t place, std::vector<Page> pages) {
        const Line& line = history_.lines()[place];
        ToldPassage& passage = line.speaker ? add_speech(place) : add_as_it_is(recital_.line(place));
        passage.pages = std::move(pages);
        passage.lines.assign(line.id.empty() ? 0 : 1, line.id);
        passage.speaker = line.speaker;
        return passage;
    }

    /// A speech needs no name straight after its speaker's own deed. Another's starts a paragraph.
    ToldPassage& add_speech(std::uint32_t place) {
        const ThingId speaker = history_.lines()[place].speaker;
        if (progress_.speaker && progress_.speaker != speaker) {
            start_paragraph(progress_, false);
        }
        const bool is_evident = progress_.in_paragraph > 0 && progress_.acting == speaker && knows_grammar();
        ToldPassage& passage = add(recital_.speech(place, !is_evident));
        progress_.speaker = speaker;
        return passage;
    }

    /// Two events that come to the same words are heard of as one.
    void tell_hearsay(const Beat& beat) {
        const Page page = beat.pages[0];
        if (!progress_.retold.insert(page).second) {
            return;
        }
        Tokens tokens = recital_.hearsay(page, beat.how);
        if (heard_in_ == passages_.size() && std::ranges::equal(tokens, heard_, {}, &Token::text, &Token::text)) {
            passages_.back().pages.push_back(page);
            return;
        }
        move_on(beat);
        heard_ = tokens;
        add(std::move(tokens), {page}).lines = line_of(page, TextForm::retold);
        heard_in_ = passages_.size();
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
        // Whoever is followed has been away, even if none of that was told, so their own arrival names the place.
        const bool is_entrance = first.kind == Beat::Kind::arrival && first.subject != viewer_.actor() &&
                                 !transition.moves && !progress_.names_elsewhere && knows_grammar();
        Tokens tokens = is_entrance ? recital_.entrance(first) : recital_.event(first);
        if (is_shown_next && knows_grammar() && next->kind == Beat::Kind::deed && next->pages.size() == 1 &&
            join_predicates(tokens, recital_.event(*next), phraser_.word(Stock::conjunction))) {
            beat = next;
            ++turn_;
            pages.insert(pages.end(), beat->pages.begin(), beat->pages.end());
        } else if (first.kind == Beat::Kind::deed && knows_grammar()) {
            mark_repeat(tokens, first, transition);
        }
        part_speeches(tokens, *beat, transition);
        const bool passes_on_lie = note_retold(*beat, pages);
        // After the backstory, "a little later" and "meanwhile" would be reckoned from that.
        if (bring_in_backstory(*beat) &&
            (transition.is(Stock::soon_after) || transition.is(Stock::later) || transition.is(Stock::meanwhile))) {
            transition.names_time = false;
        }
        add_event(std::move(tokens), *beat, transition, pages);
        note_company(*beat);
        if (passes_on_lie) {
            add(phraser_.word(Stock::is_a_lie));
        }
        name_witnesses(*beat, witnesses);
    }

    /// The id of the wording that was dealt, if it is the author's. An event with no retold form is retold by its text.
    [[nodiscard]] std::vector<std::string> line_of(Page page, TextForm form) const {
        const Wording* wording = wording_of(world_, history_, page, form);
        if (wording == nullptr) {
            return line_of(page, TextForm::text);
        }
        return std::vector(wording->id.empty() ? 0 : 1, wording->id);
    }

    /// What is said in an event runs on from its text, but dialogue has a passage for each line. The text is left out
    /// if it is no more than a label: where the player reads only lines, and where the author has written only
    /// dialogue.
    void add_event(Tokens tokens, const Beat& beat, const Transition& transition, const std::vector<Page>& pages) {
        const bool has_dialogue = !beat.lines.empty() && history_.lines()[beat.lines[0]].speaker;
        std::vector<std::string> ids = line_of(beat.pages[0], TextForm::text);
        if ((!beat.lines.empty() && !world_.player.reads_events) ||
            (has_dialogue && ids.empty() && !history_[beat.pages[0]].failed)) {
            tokens.clear();
            ids.clear();
        }
        if (world_.player.reads_events) {
            set_scene(tokens, beat, transition);
        }
        for (const std::uint32_t line : std::span(beat.lines).first(has_dialogue ? 0 : beat.lines.size())) {
            Tokens said = recital_.line(line);
            std::ranges::for_each(said, [](Token& token) { token.is_quoted = true; });
            append_sentences(tokens, std::move(said));
            ids.push_back(history_.lines()[line].id);
        }
        note_destination(tokens, beat);
        const std::size_t first = passages_.size();
        if (!tokens.empty() || !has_dialogue) {
            add(std::move(tokens), pages).lines = std::move(ids);
        }
        for (const std::uint32_t line : std::span(beat.lines).first(has_dialogue ? beat.lines.size() : 0)) {
            add_line(line, passages_.size() == first ? pages : std::vector{beat.pages[0]});
        }
        for (ToldPassage& passage : std::span(passages_).subspan(first)) {
            passage.stage = beat.stage == world_.nowhere() ? ThingId() : beat.stage;
        }
    }

    /// Nobody else's words or deeds run on from a speech, and none opens a scene in the middle of a paragraph.
    void part_speeches(const Tokens& tokens, const Beat& beat, const Transition& transition) {
        const ThingId speaker = beat.lines.empty() ? ThingId() : history_.lines()[beat.lines[0]].speaker;
        const bool opens_with_speech = tokens.size() > 1 && tokens[1].is_quoted && tokens[0].text.empty();
        const ThingId next = speaker ? speaker : progress_.ends_in_speech ? beat.subject : ThingId();
        if ((next && progress_.speaker && next != progress_.speaker) ||
            ((progress_.ends_in_speech || transition.moves) && progress_.in_paragraph > 1 && opens_with_speech)) {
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
            add_at_end(tokens, phraser_.word(Stock::again));
        } else if (is_repeat && can_be_led_in(tokens) && !(transition.names_time && transition.names_place)) {
            Tokens lead = phraser_.word(Stock::once_more);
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
                add_backstory(cause.page);
            }
        }
        return passages_.size() > before;
    }

    void add_backstory(Page page) {
        add(recital_.backstory(page), {page}).lines = line_of(page, TextForm::retold);
        progress_.references.change_stage(history_[page].subject);
    }

    /// What is wanted of it comes last, if nothing has called for it.
    void reveal_backstory() {
        for (Page page = 1; page <= history_.size() && history_[page].minute == before_story; ++page) {
            if (progress_.is_wanted(page) && progress_.retold.insert(page).second) {
                if (progress_.must_break) {
                    start_paragraph(progress_, progress_.scene == 0);
                }
                add_backstory(page);
            }
        }
    }

    void set_scene(Tokens& tokens, const Beat& beat, const Transition& transition) {
        if (std::optional<Tokens> own = lead_into_scene(phraser_, tokens, beat, transition)) {
            add(std::move(*own));
        }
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
        const bool is_heard = !beat.lines.empty() && history_.lines()[beat.lines[0]].speaker;
        if (missed.size() > 1) {
            add(phraser_.word(is_heard ? Stock::hear_this : Stock::see_this, {phraser_.list(missed)}));
        } else if (!missed.empty()) {
            const Stock openly = is_heard ? Stock::hears_this : Stock::sees_this;
            add(phraser_.word(witnesses.is_spying(missed[0], beat.pages[0]) ? Stock::spies_this : openly,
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
    /// The latest hearsay, and how many passages there were after it.
    Tokens heard_;
    std::size_t heard_in_ = 0;
};

} // namespace

Narrator::Narrator(const World& world, Viewpoint viewpoint, std::function<bool(Page)> is_wanted)
    : progress_(std::make_unique<Progress>(world, viewpoint, std::move(is_wanted))) {}

Narrator::Narrator(const Narrator& other) : progress_(std::make_unique<Progress>(*other.progress_)) {}
Narrator::Narrator(Narrator&& other) noexcept = default;
Narrator& Narrator::operator=(Narrator&& other) noexcept = default;
Narrator::~Narrator() = default;

void Narrator::skip_to(Page page) { progress_->bookmark = Bookmark(page); }

void Narrator::skip_to(const Historybook& history, const Historybook::Mark& end) {
    progress_->bookmark = Bookmark(progress_->world, history, progress_->viewpoint.actor, end);
}

std::vector<ToldPassage> Narrator::go_on(const Historybook& history, const Historybook::Mark& end, bool is_open) {
    return Stretch(*progress_, history).tell(end, is_open);
}

ToldPassage Narrator::retell(const Historybook& history, Page page) {
    const Viewer viewer(progress_->world, history, progress_->viewpoint.actor);
    Tokens tokens = Recital(viewer, *progress_->names, progress_->phraser, false).hearsay(page, Hearing::How::heard);
    progress_->references.shorten(tokens);
    return make_passage(*progress_, tokens);
}

ToldPassage Narrator::close(const Situation& situation, bool was_stopped) {
    Phraser& phraser = progress_->phraser;
    start_paragraph(*progress_, progress_->scene == 0);
    progress_->stage = {};
    if (!situation.ending) {
        return make_passage(*progress_, phraser.word(was_stopped ? Stock::cut_short : Stock::unfinished));
    }
    return make_passage(*progress_, situation.ending_name.empty()
                                        ? phraser.word(Stock::the_end)
                                        : phraser.word(Stock::named_end, {phraser.text(situation.ending_shown)}));
}

} // namespace dramaturg::narration
