#include "app/cli/commands.h"
#include "core/engine/story.h"
#include "core/formats/importers.h"
#include "core/rehearsal/rehearsal.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <iostream>

namespace {

using namespace dramaturg;

/// CLI11 alone would read "010" as octal and "-1" as a very large number.
CLI::Validator decimal(std::uint64_t least, std::uint64_t most) {
    const std::string range = std::to_string(least) + " to " + std::to_string(most);
    return {[=](std::string& text) {
                std::uint64_t number = 0;
                const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
                if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
                    return "“" + text + "” is not a whole number from " + range + ".";
                }
                text = std::to_string(number);
                return std::string();
            },
            ""};
}

void addLimits(CLI::App& command, cli::Call& call) {
    for (std::size_t row = 0; row < limit_table.size(); ++row) {
        const LimitInfo& limit = limit_table[row];
        std::string flag = std::string("--max-").append(limit.key);
        std::ranges::replace(flag, '_', '-');
        command.add_option(flag, call.limits[row], std::string(limit.label))
            ->transform(decimal(1, limit.highest))
            ->default_str(std::to_string(Limits().*limit.value))
            ->group("Limits");
    }
}

/// For a command that writes the file that `output` names.
void addForce(CLI::App& command, cli::Call& call, CLI::Option* output) {
    command.add_flag("--force", call.force, "Replace that file even if it holds a world or a game")->needs(output);
}

/// For a command that takes a scenario.
void addAnyway(CLI::App& command, cli::Call& call) {
    command.add_flag("--anyway", call.anyway, "Take a scenario that no longer replays, as its story goes now");
}

/// For a command that can go on from a saved game.
void addMap(CLI::App& command, cli::Call& call) {
    const auto take = [&call](const std::vector<std::string>& pairs) {
        for (const std::string& pair : pairs) {
            const std::size_t sign = pair.find('=');
            if (sign == std::string::npos || sign == 0) {
                throw CLI::ValidationError("--map", "Write what it is and then the log's key, as in verb=type");
            }
            call.map[pair.substr(0, sign)] = pair.substr(sign + 1);
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--map", take,
                                                       "Which key of a log is what, as in verb=type,subject=who")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("WHAT=KEY");
}

void addLoad(CLI::App& command, cli::Call& call, const std::string& help = "Take the story of this saved game") {
    command.add_option("--load", call.load, help);
}

CLI::Option* addTranslation(CLI::App& command, cli::Call& call,
                            const std::string& help = "Tell it in this translation") {
    return command.add_option("--translation", call.translation,
                              help + ": a CSV or PO file, or the id of one that the world keeps");
}

void addSaveGame(CLI::App& command, cli::Call& call) {
    command.add_option("--save-game", call.saveGame, "At the end write a saved game to this file");
    command.add_flag("--force", call.force, "Replace a file even if it holds a world or another game");
}

/// An empty value, as from a shell variable that is not set, would pass for no flag at all, and one that is left out
/// would take the next flag for itself.
bool noteFlags(const CLI::App& command, cli::Call& call) {
    for (const CLI::Option* option : command.get_options()) {
        if (std::ranges::any_of(option->results(), [&](const std::string& value) {
                return value.empty() || (value.starts_with("--") && command.get_option_no_throw(value) != nullptr);
            })) {
            std::cerr << option->get_name() << ": This needs a value.\n";
            return false;
        }
        if (option->count() > 0) {
            call.flags.insert(option->get_name());
        }
    }
    if (call.force && call.output.empty() && call.csv.empty() && call.saveGame.empty()) {
        std::cerr << "--force requires a file to write, as --save or --save-game names.\n";
        return false;
    }
    for (std::string* input : {&call.file, &call.world, &call.problem, &call.commands, &call.load}) {
        *input = *input == "-" ? "/dev/stdin" : *input;
    }
    for (std::string* output : {&call.output, &call.csv, &call.saveGame}) {
        *output = *output == "-" ? "/dev/stdout" : *output;
    }
    return true;
}

/// `minutes` is the command's own default.
void addRunOptions(CLI::App& command, cli::Call& call, Minute minutes = 100, const char* seed = "--seed") {
    command.preparse_callback([&call, minutes](std::size_t /*arguments*/) { call.minutes = minutes; });
    command.add_option(seed, call.seed, "Decides every random draw")
        ->transform(decimal(0, max_seed))
        ->capture_default_str();
    command.add_option("--minutes", call.minutes, "How many minutes to play, unless the story ends")
        ->transform(decimal(0, never))
        ->default_str(std::to_string(minutes));
    addLimits(command, call);
}

/// For the commands that play until they have what they want.
constexpr Minute longStory = 100'000;

void addRehearsalOptions(CLI::App& command, cli::Call& call) {
    command.add_option("--runs", call.runs, "How many seeds to play")
        ->transform(decimal(1, Rehearsal::most_runs))
        ->capture_default_str();
    addRunOptions(command, call, 100, "--first-seed");
    command.add_option("--jobs", call.jobs, "How many threads to use; one for each core by default")
        ->transform(decimal(1, Rehearsal::most_jobs));
    command.add_flag("--unplayed", call.unplayed, "Let the protagonist act like anyone else, not choose at random");
    command.add_flag("--profile", call.profile, "Also report which scripts take the time");
    CLI::Option* csv = command.add_option("--csv", call.csv, "Also write the report to this file, as a table");
    addForce(command, call, csv);
    CLI::Option* find = command
                            .add_option("--find", call.find,
                                        "List the seeds in which a condition holds soonest, or a number gets highest")
                            ->excludes(csv);
    command.add_option("--find-pattern", call.pattern, "List the seeds that best match the pattern with this id")
        ->excludes(find, csv);
    command.add_option("--best", call.best, "How many seeds to list")
        ->transform(decimal(1, never))
        ->capture_default_str();
}

void addTellingOptions(CLI::App& command, cli::Call& call) {
    CLI::Option* reader = command.add_option("--known-to", call.knownTo, "Tell only what the actor with this id knows");
    command.add_flag("--you", call.asYou, "Address that actor as “you”")->needs(reader);
    command.add_option("--pattern", call.pattern, "Tell the first match of the pattern with this id, with its causes");
    command.add_option("--passages", call.passages, "Tell it in no more than so many passages")
        ->transform(decimal(1, never));
}

void addPlannerOptions(CLI::App& command, cli::Call& call) {
    CLI::Option* goal = command.add_option("--goal", call.goal, "The goal's id; the first by default");
    command.add_option("--storyboard", call.storyboard, "Complete the storyboard with this id instead")->excludes(goal);
    command.add_flag("--optimal", call.optimal, "Find a plan of the lowest cost, which takes longer");
    command.add_option("--alternatives", call.alternatives, "How many other plans to look for")
        ->transform(decimal(0, 100));
    addForce(command, call,
             command.add_option("--save", call.output, "Play the plan, and write the scenario to this file"));
    command.add_option("--seed", call.seed, "Decides every random draw")
        ->transform(decimal(0, max_seed))
        ->capture_default_str();
    command.add_option("--max-states", call.mostStates, "States that the planner goes through")
        ->transform(decimal(1, never))
        ->capture_default_str()
        ->group("Limits");
}

int parseAndRun(int argc, char** argv) {
    cli::Call call;
    cli::Status (*chosen)(const cli::Call&) = nullptr;
    CLI::App app("Checks, runs, explains, plays and rehearses Dramaturg storyworlds.", "dramaturg-cli");
    app.set_version_flag("--version", "dramaturg-cli " DRAMATURG_VERSION);
    app.add_flag("--json", call.json, "Print for programs");
    app.require_subcommand(1);
    const auto addCommand = [&](const char* name, const std::string& help, auto* command, const char* file) {
        CLI::App* added = app.add_subcommand(name, help)->callback([&chosen, command] { chosen = command; });
        added->add_option(file, call.file)->required();
        added->add_flag("--json", call.json, "Print for programs");
        return added;
    };

    addCommand("check", "List a world's errors and warnings", cli::check, "WORLD");

    CLI::App* run = addCommand("run", "Play a world and print its story", cli::run, "WORLD");
    run->add_flag("--summary", call.summary, "Print only how many events and minutes there were");
    addLoad(*run, call, "Go on from this saved game");
    addSaveGame(*run, call);
    addRunOptions(*run, call);

    CLI::App* tell = addCommand("tell", "Play a world or a scenario, and tell its story as prose", cli::tell, "WORLD");
    addTellingOptions(*tell, call);
    addTranslation(*tell, call);
    addAnyway(*tell, call);
    addLoad(*tell, call);
    addRunOptions(*tell, call);

    CLI::App* exporting =
        addCommand("export", "Play a world and write the scenario to a file, or write the world in another format",
                   cli::exportAs, "WORLD");
    addForce(*exporting, call, exporting->add_option("-o,--output", call.output, "The file to write")->required());
    exporting->add_option("--as", call.format, "The format")
        ->check(CLI::IsMember({"scenario", "dot", "markdown", "html", "pddl", "dat", "puzzle"}))
        ->capture_default_str();
    exporting->add_option("--goal", call.goal, "For PDDL: the goal's id; the first by default");
    exporting->add_flag(
        "--anyway", call.anyway,
        "Write a game without whatever its format cannot hold; tell or chart a scenario that no longer replays");
    addTellingOptions(*exporting, call);
    addRunOptions(*exporting, call);

    CLI::App* publish = addCommand("publish", "Write a world as one web page that plays it", cli::publish, "WORLD");
    addForce(*publish, call, publish->add_option("-o,--output", call.output, "The file to write")->required());
    publish->add_option("--seed", call.seed, "Give every game this seed")->transform(decimal(0, max_seed));
    addTranslation(*publish, call, "Open it in this translation");

    CLI::App* lines =
        addCommand("lines", "Write every line that a reader can meet, for a translator", cli::writeLines, "WORLD");
    addForce(*lines, call,
             lines->add_option("-o,--output", call.output, "The file to write, as CSV or PO by its ending"));
    lines->add_flag("--keep", call.keep, "Put that translation into the world’s file")
        ->needs(addTranslation(*lines, call, "Fill in this translation"));

    CLI::App* replay =
        addCommand("replay", "Play a scenario again and name the first page that differs", cli::replay, "SCENARIO");
    replay->add_option("--world", call.world, "Play this world instead of the scenario's own");
    addLimits(*replay, call);

    CLI::App* sift =
        addCommand("sift", "Find the matches of patterns in a world's run, a scenario or a log", cli::sift, "INPUT");
    sift->add_option("--patterns", call.world, "A world whose patterns are looked for");
    sift->add_option("--pattern", call.pattern, "Look only for the pattern with this id");
    addMap(*sift, call);
    sift->add_option("--known-to", call.knownTo, "Sift only what the actor with this id knows");
    sift->add_option("--rank", call.rank, "The order of each pattern's matches")
        ->check(CLI::IsMember({"time", "rarity", "length"}))
        ->capture_default_str();
    addAnyway(*sift, call);
    addLoad(*sift, call);
    addRunOptions(*sift, call);
    sift->add_option("--max-matches", call.mostMatches, "Matches of one pattern")
        ->transform(decimal(1, never))
        ->capture_default_str()
        ->group("Limits");

    CLI::App* why = addCommand("why", "Say why an event happened", cli::why, "WORLD");
    why->add_option("--page", call.page, "The event's page")->transform(decimal(1, never))->required();
    addAnyway(*why, call);
    addLoad(*why, call);
    addRunOptions(*why, call, longStory);

    CLI::App* whyNot = addCommand("why-not", "Say why a verb was not performed", cli::whyNot, "WORLD");
    whyNot->add_option("--verb", call.verb, "The verb's id")->required();
    whyNot->add_option("--actor", call.actor, "The actor's id; anybody by default");
    whyNot->add_option("--minute", call.minute, "The minute; the whole run by default")
        ->transform(decimal(0, never - 1));
    addAnyway(*whyNot, call);
    addLoad(*whyNot, call);
    addRunOptions(*whyNot, call);
    whyNot->get_option("--minute")->excludes("--minutes");

    CLI::App* play = addCommand("play", "Play the protagonist, or go on with a saved scenario", cli::play, "WORLD");
    play->add_option("--commands", call.commands, "Read the answers from this file, one a line");
    play->add_option("--save", call.output,
                     "At the end write the scenario to this file or, for an adventure's world and a name not ending "
                     "in .json, a ScottFree saved game");
    addTranslation(*play, call);
    addSaveGame(*play, call);
    addAnyway(*play, call);
    addLoad(*play, call, "Go on from this saved game, which for an adventure may be ScottFree's");
    addRunOptions(*play, call, longStory);

    CLI::App* rehearse = addCommand("rehearse", "Play many seeds and report on them", cli::rehearse, "WORLD");
    addRehearsalOptions(*rehearse, call);

    for (CLI::App* command : {run, tell, exporting, why, whyNot, play, rehearse}) {
        command->add_option("--toward", call.toward, "Direct the story towards this pattern, or this one of its aims");
    }

    addPlannerOptions(*addCommand("solve", "Plan towards a goal, or complete a storyboard", cli::solve, "WORLD"), call);

    CLI::App* importing = addCommand("import", "Make a world of " + list_importers(&Importer::description, ", or "),
                                     cli::importWorld, "FILE");
    importing->add_option("PROBLEM", call.problem,
                          "The problem, unless it lies beside the domain as an export leaves it");
    addForce(*importing, call, importing->add_option("-o,--output", call.output, "The world to write")->required());

    CLI::App* joining =
        app.add_subcommand("merge-worlds", "Join what two authors have made of a world, and leave it in OURS")
            ->callback([&chosen] { chosen = cli::mergeWorlds; });
    joining->add_option("BASE", call.world)->required();
    joining->add_option("OURS", call.file)->required();
    joining->add_option("THEIRS", call.problem)->required();
    joining->add_flag("--json", call.json, "Print for programs");
    addForce(*joining, call, joining->add_option("-o,--output", call.output, "Write this file, and leave OURS alone"));

    addCommand("diff", "Say what changed between two worlds", cli::diffWorlds, "BEFORE")
        ->add_option("AFTER", call.world)
        ->required();

    CLI::App* merging =
        app.add_subcommand("merge", "Add up reports that rehearse --json gave for separate seeds")->callback([&chosen] {
            chosen = cli::mergeReports;
        });
    merging->add_option("REPORT", call.reports)->required();
    merging->add_flag("--json", call.json, "Print for programs");
    addForce(*merging, call, merging->add_option("--csv", call.csv, "Also write the report to this file, as a table"));

    addCommand("schema", "Print the JSON Schema of a file format", cli::schema, "FORMAT")
        ->get_option("FORMAT")
        ->check(CLI::IsMember({"world", "scenario"}));

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : static_cast<int>(cli::Status::badCall);
    }
    const cli::Status status = noteFlags(*app.get_subcommands()[0], call) ? chosen(call) : cli::Status::badCall;
    if (!std::cout.flush()) {
        std::cerr << "dramaturg-cli: The output could not be written.\n";
        return static_cast<int>(cli::Status::badCall);
    }
    return static_cast<int>(status);
}

} // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    try {
        return parseAndRun(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "dramaturg-cli: The machine has run out of memory.\n";
        return static_cast<int>(cli::Status::limit);
    } catch (const std::exception& error) {
        std::cerr << "dramaturg-cli: " << error.what() << '\n';
        return static_cast<int>(cli::Status::badCall);
    }
}
