#include "app/cli/console.h"

#include "app/cli/interruption.h"
#include "core/explain/command_trial.h"
#include "core/play/typing.h"
#include "core/prose/prose.h"
#include "core/prose/reading.h"
#include "core/prose/words.h"

#include <fmt/format.h>

#include <QStringList>

#include "core/planner/recovery.h"
#include "core/play/surroundings.h"
#include <iostream>

namespace dramaturg::cli {
namespace {

const MenuEntry* entryFor(const std::vector<MenuEntry>& menu, const QString& line) {
    if (const uint number = line.chopped(line.endsWith('.') ? 1 : 0).toUInt(); number >= 1 && number <= menu.size()) {
        return &menu[number - 1];
    }
    const std::string typed = loosely(line.toStdString());
    const auto label = [](const MenuEntry& entry) { return loosely(entry.label); };
    auto found = std::ranges::find(menu, typed, label);
    if (found == menu.end()) {
        found = std::ranges::find_if(menu, [&](const MenuEntry& entry) { return label(entry).starts_with(typed); });
    }
    return found == menu.end() ? nullptr : &*found;
}

void printMenu(const std::vector<MenuEntry>& menu) {
    for (const MenuEntry& entry : menu) {
        printLine(fmt::format("{:>3}. {}{}", &entry - menu.data() + 1, entry.label,
                              entry.detail.empty() ? "" : " (" + entry.detail + ")"));
    }
}

bool isRoll(const QString& line) { return line.section(' ', 0, 0) == "#roll"; }

/// UTF-16 without its byte-order mark is full of NULs.
bool isGarbled(const QString& line) { return line.contains(QChar::ReplacementCharacter) || line.contains(QChar::Null); }

bool isComment(const QString& line) {
    return line.startsWith('#') && !isRoll(line) && !QStringList{"#back", "#quit", "#why", "#hint"}.contains(line);
}

} // namespace

Console::Console(const OpenStory& open, QTextStream& input, std::string source, Minute minutes)
    : open_(open), world_(*open.world.compiled.world), input_(input), source_(std::move(source)), minutes_(minutes),
      branches_(open.scenario.branches) {
    // Unless a byte-order mark says otherwise, the stream hands over the bytes, and `nextLine` decodes them. Qt's own
    // decoding drops a broken letter at the end of the input.
    input_.setEncoding(QStringConverter::Latin1);
    Direction direction = open.scenario.direction;
    direction.brisk = direction.brisk || !direction.played;
    direction.played = true;
    direction.driven_until = std::min(direction.driven_until, open.scenario.minutes);
    if (!source_.empty() && direction.choices.empty()) {
        if (const QString first = nextLine(); roll_in(first.toStdString())) {
            direction.choices.push_back(Decision::of_command(0, first.toStdString()));
        } else if (!first.isNull()) {
            ahead_.prepend(first);
            --line_;
        }
    }
    branches_.begin(open.scenario.seed, std::move(direction));
    start();
    recording_->seek(std::min(minutes, open.isRecorded || open.isLoaded ? open.scenario.minutes : 0));
}

void Console::playOn() {
    while (!recording_->is_over() && recording_->minutes() < minutes_ && recording_->seek(recording_->minutes() + 1) &&
           !isInterrupted()) {
    }
}

bool Console::play() {
    while (true) {
        playOn();
        tellNews();
        const std::shared_ptr<const Question> question = recording_->question();
        if (!question) {
            tellEnding();
            if (!offerWayBack()) {
                return true;
            }
        } else if (const Reply reply = ask(*question); reply != Reply::answered) {
            return reply == Reply::left;
        }
    }
}

void Console::start() {
    recording_ = std::make_unique<Recording>(open_.world.compiled.world, open_.scenario.seed, open_.scenario.limits,
                                             with_replanner(branches_.direction()));
}

void Console::tellNews() {
    const Historybook& history = story().history();
    const bool isRetelling =
        !std::exchange(hasTold_, true) && (open_.isLoaded || !open_.scenario.direction.choices.empty());
    for (const Passage& passage : bookmark_.read_on(world_, history, world_.protagonist)) {
        // A command is on the screen already.
        if (isRetelling || passage.kind != Passage::Kind::line || history.lines()[passage.what].choice == 0) {
            printLine(passage_for_player(story().world(), history, passage));
        }
    }
}

void Console::tellEnding() const {
    if (story().state().ending) {
        printLine("\n" + world_.stock.ending(story().state().ending_shown));
    } else if (!story().stop() && !isInterrupted()) {
        const auto minutes = static_cast<std::size_t>(story().minutes());
        printLine("\n" + world_.stock.word(Stock::time_is_up, {std::to_string(minutes)}, minutes));
    }
}

void Console::tellSurroundings(const Question& question) {
    const Scene scene = set_scene(world_, story().state(), story().history(), story().history().size());
    const Viewer player(world_, story().history(), world_.protagonist);
    const Surroundings seen = look_around(player, scene);
    std::string text = seen.place;
    for (const auto& [phrase, things] : {std::pair(Stock::with_you, &seen.company),
                                         {Stock::you_see, &seen.props},
                                         {Stock::you_carry, &seen.carrying}}) {
        text += things->empty() ? "" : " " + world_.stock.word(phrase, {list_for_player(world_, *things)});
    }
    text = question.view.empty() ? text : question.view;
    const Planlist::Agenda& plans = story().state().plans.of(world_.protagonist);
    const std::string intentions =
        describe_intentions(player, std::vector(plans.begin(), plans.end()), &question, seen);
    text += intentions.empty() ? "" : " " + intentions;
    if (text != std::exchange(surroundings_, text)) {
        printLine("\n" + text);
    }
}

void Console::tellWhy(std::uint32_t answered) const {
    const std::vector<Decision>& choices = story().direction().choices;
    while (answered > 0 && (choices[answered - 1].typed.empty() || roll_in(choices[answered - 1].typed))) {
        --answered;
    }
    Story again = recording_->fork_before_choice(std::max(answered, 1U) - 1);
    if (answered == 0 || !play_to_question(again, answered - 1)) {
        printLine("No command has been typed yet.");
        return;
    }
    const CommandTrial trial = try_command(again, choices[answered - 1].typed);
    printLine(trial.verdict);
    for (const CommandTrial::Attempt& attempt : trial.attempts) {
        printLine(fmt::format("  {}: {}{}", attempt.label, attempt.passes ? "performed." : attempt.reason,
                              attempt.test.empty() ? "" : " [" + attempt.test + "]"));
    }
}

QString Console::nextLine() {
    if (ahead_.isEmpty()) {
        // Qt ends a line at LF or CRLF, but not at CR alone.
        const QString read = isInterrupted() ? QString() : input_.readLine();
        if (read.isNull()) {
            return {};
        }
        ahead_ =
            (input_.encoding() == QStringConverter::Latin1 ? QString::fromUtf8(read.toLatin1()) : read).split('\r');
    }
    ++line_;
    const QString line = ahead_.takeFirst().simplified();
    return line.isNull() ? "" : line;
}

bool Console::offerWayBack() {
    if (hasAnswered_ || hasGoneBack_ || !story().state().ending || story().state().choices == 0 || !open_.isRecorded) {
        return false;
    }
    printLine(world_.stock.word(Stock::way_back));
    if (!is_shorthand(world_, Stock::typed_back, readLine().toStdString())) {
        return false;
    }
    goBack(story().state().choices, false);
    return true;
}

void Console::goBack(std::uint32_t answered, bool isInWords) {
    for (bool goesOn = !isInWords; goesOn && answered > 0;) {
        --answered;
        goesOn = roll_in(story().direction().choices[answered].typed).has_value();
    }
    branches_.rewind(answered);
    hasGoneBack_ = true;
    start();
    surroundings_.clear();
}

QString Console::readLine() {
    std::cout << "> ";
    if (source_.empty()) {
        std::cout.flush();
    }
    QString line = nextLine();
    while (!line.isNull() && (line.isEmpty() || isComment(line))) {
        line = nextLine();
    }
    printLine(source_.empty() ? "" : line.toStdString());
    return line;
}

Console::Reply Console::answer(const Question& question, const Decision& choice) {
    branches_.choose(question.number, choice, story().direction().steering);
    recording_->answer(choice);
    hasAnswered_ = true;
    return Reply::answered;
}

Console::Reply Console::type(const Question& question, const std::string& line) {
    const tl::expected<std::string, std::string> command = to_command(world_, line);
    if (!command) {
        return refuse(command.error()) ? Reply::refused : Reply::answered;
    }
    return answer(question, Decision::of_command(question.minute, *command));
}

std::optional<Console::Reply> Console::heed(const Question& question, const QString& line, bool isInWords) {
    // A world's own command has the better right to a word.
    const auto is = [&, typed = line.toStdString()](const char* word, Stock phrase) {
        return line == QString("#") + word ||
               (is_shorthand(world_, phrase, typed) &&
                (!question.takes_command ||
                 !understand(world_, to_command(world_, loosely(typed)).value_or("")).unknown_verb.empty()));
    };
    if (line.isNull() || is("quit", Stock::typed_quit)) {
        return Reply::left;
    }
    if (isGarbled(line)) {
        return refuse(source_.empty() ? "That line is not in UTF-8, and was left out."
                                      : "This is not in UTF-8. Save the file as UTF-8.")
                   ? Reply::refused
                   : Reply::answered;
    }
    if (is("back", Stock::typed_back)) {
        goBack(question.number, isInWords);
    } else if (line == "#why") {
        tellWhy(question.number);
    } else if (line == "#hint") {
        printLine(fmt::format("{}", fmt::join(suggest_commands(story()), ", ")));
    } else if (roll_in(line.toStdString())) {
        return answer(question, Decision::of_command(question.minute, line.toStdString()));
    } else if (isRoll(line)) {
        return refuse("“#roll” takes a whole number from 0 to 99.") ? Reply::refused : Reply::answered;
    } else {
        return std::nullopt;
    }
    return Reply::answered;
}

Console::Reply Console::ask(const Question& question) {
    if (world_.player.counts_minutes || !question.takes_command) {
        tellSurroundings(question);
        printLine(fmt::format("\n{} {}", world_.stock.word(Stock::in_minute, {std::to_string(question.minute)}),
                              prompt_of(world_, question)));
    }
    for (std::vector<std::size_t> among;;) {
        const std::vector<MenuEntry> menu = menu_of(story().world(), story().history(), question, among);
        printMenu(menu);
        const QString line = readLine();
        if (const std::optional<Reply> reply = heed(question, line, !among.empty())) {
            return *reply;
        }
        const MenuEntry* entry = entryFor(menu, line);
        if (const std::string typed = line.toStdString();
            question.takes_command && among.empty() &&
            (entry == nullptr || !understand(world_, to_command(world_, typed).value_or("")).commands.empty())) {
            return type(question, typed);
        }
        if (entry != nullptr) {
            among = entry->offers;
        } else if (refuse(world_.stock.word(Stock::not_on_offer, {line.toStdString()}))) {
            return Reply::refused;
        }
        if (among.size() == 1) {
            return answer(question, to_decision(story().world(), question, question.offers[among[0]]));
        }
    }
}

bool Console::refuse(const std::string& advice) const {
    source_.empty() ? printLine(advice) : complain(source_, fmt::format("line {}: {}", line_, advice));
    return !source_.empty();
}

} // namespace dramaturg::cli
