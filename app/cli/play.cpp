#include "app/cli/inputs.h"
#include "app/files/storyFiles.h"
#include "core/explain/recording.h"
#include "core/explain/words.h"
#include "core/formats/prose/prose.h"
#include "core/formats/prose/reading.h"
#include "core/play/menu.h"

#include <fmt/core.h>

#include <QFile>
#include <QTextStream>

#include <iostream>

namespace dramaturg::cli {
namespace {

/// A story in the terminal. It reads a line for each menu: an entry's number or the start of its words, "back" or
/// "quit".
class Console {
public:
    Console(const OpenStory& open, QTextStream& input, std::string source)
        : open_(open), world_(*open.world.compiled.world), input_(input), source_(std::move(source)),
          branches_(open.scenario.branches) {
        Direction direction = open.scenario.direction;
        direction.played = true;
        branches_.begin(open.scenario.seed, std::move(direction));
        start();
    }

    /// Plays until the story ends, `minutes` are up or the input runs out. False if a file has a line that fits
    /// nothing.
    bool play(Minute minutes) {
        while (true) {
            recording_->seek(minutes);
            tellNews();
            const std::shared_ptr<const Question> question = recording_->question();
            if (!question) {
                tellEnding();
                return true;
            }
            if (const Reply reply = ask(*question); reply != Reply::answered) {
                return reply == Reply::left;
            }
        }
    }

    [[nodiscard]] const Story& story() const { return recording_->story(); }
    [[nodiscard]] const Branches& branches() const { return branches_; }

private:
    enum class Reply : std::uint8_t { answered, left, refused };

    void start() {
        recording_ = std::make_unique<Recording>(open_.world.compiled.world, open_.scenario.seed, open_.scenario.limits,
                                                 branches_.direction());
    }

    void tellNews() {
        const Historybook& history = story().history();
        const std::vector<Passage> passages = read_story(world_, history, world_.protagonist, 0, history.mark());
        for (const Passage& passage : passages | std::views::drop(std::exchange(told_, passages.size()))) {
            printLine(passage_for_player(story().world(), history, passage));
        }
    }

    void tellEnding() const {
        const std::string& ending = story().state().ending_name;
        if (story().state().ending) {
            printLine(ending.empty() ? "\nThe end." : fmt::format("\nThe end: {}.", ending));
        } else if (!story().stop()) {
            printLine(fmt::format("\nThe {} are up.", counted(story().minutes(), "minute")));
        }
    }

    void tellSurroundings() {
        const Scene scene = set_scene(world_, story().state(), story().history(), story().history().size());
        const Surroundings seen = look_around(world_, scene, world_.protagonist);
        std::string text = seen.place;
        for (const auto& [start, things] :
             {std::pair("With you", &seen.company), {"You see", &seen.props}, {"You carry", &seen.carrying}}) {
            text += things->empty() ? "" : fmt::format(" {}: {}.", start, list_names(world_, *things));
        }
        const Planlist::Agenda& plans = story().state().plans.of(world_.protagonist);
        const std::string intentions = describe_intentions(world_, std::vector(plans.begin(), plans.end()));
        text += intentions.empty() ? "" : " " + intentions;
        if (text != std::exchange(surroundings_, text)) {
            printLine("\n" + text);
        }
    }

    /// The next line that is neither blank nor a comment; null at the end.
    QString readLine() {
        std::cout << "> " << std::flush;
        QString line;
        do {
            line = input_.readLine().trimmed();
            ++line_;
        } while ((line.isEmpty() || line.startsWith('#')) && !line.isNull());
        printLine(source_.empty() ? "" : line.toStdString());
        return line;
    }

    static const MenuEntry* entryFor(const std::vector<MenuEntry>& menu, const QString& line) {
        if (const uint number = line.toUInt(); number >= 1 && number <= menu.size()) {
            return &menu[number - 1];
        }
        const auto label = [](const MenuEntry& entry) { return QString::fromStdString(entry.label); };
        auto found = std::ranges::find_if(menu, [&](const MenuEntry& entry) {
            return label(entry).remove(u'…').compare(line, Qt::CaseInsensitive) == 0;
        });
        if (found == menu.end()) {
            found = std::ranges::find_if(
                menu, [&](const MenuEntry& entry) { return label(entry).startsWith(line, Qt::CaseInsensitive); });
        }
        return found == menu.end() ? nullptr : &*found;
    }

    Reply ask(const Question& question) {
        tellSurroundings();
        printLine(fmt::format("\nMinute {}. {}", question.minute, prompt_of(question)));
        for (std::vector<std::size_t> among; among.size() != 1;) {
            const std::vector<MenuEntry> menu = menu_of(story().world(), story().history(), question, among);
            for (const MenuEntry& entry : menu) {
                printLine(fmt::format("{:>3}. {}{}", &entry - menu.data() + 1, entry.label,
                                      entry.detail.empty() ? "" : " (" + entry.detail + ")"));
            }
            const QString line = readLine();
            if (line.isNull() || line == "quit") {
                return Reply::left;
            }
            if (line == "back") {
                goBack(among.empty() ? question.number : question.number + 1);
                return Reply::answered;
            }
            if (const MenuEntry* entry = entryFor(menu, line)) {
                among = entry->offers;
            } else if (refuse(line)) {
                return Reply::refused;
            }
            if (among.size() == 1) {
                const Decision choice = to_decision(story().world(), question, question.offers[among[0]]);
                branches_.choose(question.number, choice);
                recording_->answer(choice);
            }
        }
        return Reply::answered;
    }

    /// Tells whether that ends the game, as it does for a file.
    [[nodiscard]] bool refuse(const QString& line) const {
        const std::string advice = fmt::format(
            "“{}” is not on offer. Give an entry’s number or its first words, “back” or “quit”.", line.toStdString());
        source_.empty() ? printLine(advice) : complain(source_, fmt::format("line {}: {}", line_, advice));
        return !source_.empty();
    }

    void goBack(std::uint32_t answered) {
        branches_.rewind(std::max(answered, 1U) - 1);
        start();
        surroundings_.clear();
    }

    const OpenStory& open_;
    const World& world_;
    QTextStream& input_;
    /// The file that the lines come from; empty for the terminal.
    std::string source_;
    int line_ = 0;
    Branches branches_;
    std::unique_ptr<Recording> recording_;
    std::size_t told_ = 0;
    std::string surroundings_;
};

} // namespace

Status play(const Call& call) {
    const OrStatus<OpenStory> open = openStory(call);
    if (!open) {
        return open.error();
    }
    const QString output = QString::fromStdString(call.output);
    if (const ThingId protagonist = open->world.compiled.world->protagonist; !protagonist || protagonist == fate) {
        complain(call.file, "The world has no protagonist to play. Name an actor as its “protagonist”.");
        return Status::no;
    }
    if (open->world.place.prefix.empty() && isSameFile(QString::fromStdString(call.file), output)) {
        complain(call.output, "This is the world itself, which the scenario would replace. Give another name.");
        return Status::badCall;
    }
    QFile file(QString::fromStdString(call.commands));
    if (!(call.commands.empty() ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        complain(call.commands, fmt::format("The file cannot be opened: {}.", file.errorString().toStdString()));
        return Status::badCall;
    }
    QTextStream input(&file);
    Console console(*open, input, call.commands);
    const bool understood = console.play(call.minutes);
    report(open->world.place, console.story());
    const std::vector<Branch>& tried = console.branches().all();
    if (const auto saved = output.isEmpty() ? tl::expected<void, QString>()
                                            : saveScenario(output, *open->world.document, console.story(), {},
                                                           std::span(tried).first(tried.size() > 1 ? tried.size() : 0));
        !saved) {
        complain(call.output, fmt::format("The file was not written: {}.", saved.error().toStdString()));
        return Status::badCall;
    }
    if (!understood) {
        return Status::badCall;
    }
    return console.story().stop() ? Status::limit : Status::success;
}

} // namespace dramaturg::cli
