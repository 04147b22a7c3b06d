#include "app/cli/commands.h"
#include "core/engine/story.h"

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

void addRunOptions(CLI::App& command, cli::Call& call) {
    command.add_option("--seed", call.seed, "Decides every random draw")
        ->transform(decimal(0, max_seed))
        ->capture_default_str();
    command.add_option("--minutes", call.minutes, "How many minutes to play, unless the story ends")
        ->transform(decimal(0, never))
        ->capture_default_str();
    addLimits(command, call);
}

int parseAndRun(int argc, char** argv) {
    cli::Call call;
    cli::Status (*chosen)(const cli::Call&) = nullptr;
    CLI::App app("Checks, runs and exports Dramaturg storyworlds.", "dramaturg-cli");
    app.set_version_flag("--version", "dramaturg-cli " DRAMATURG_VERSION);
    app.add_flag("--json", call.json, "Print for programs");
    app.require_subcommand(1);
    const auto addCommand = [&](const char* name, const char* help, auto* command, const char* file) {
        CLI::App* added = app.add_subcommand(name, help)->callback([&chosen, command] { chosen = command; });
        added->add_option(file, call.file)->required();
        added->add_flag("--json", call.json, "Print for programs");
        return added;
    };

    addCommand("check", "List a world's errors and warnings", cli::check, "WORLD");

    CLI::App* run = addCommand("run", "Play a world and print its story", cli::run, "WORLD");
    run->add_flag("--summary", call.summary, "Print only how many events and minutes there were");
    addRunOptions(*run, call);

    CLI::App* exporting =
        addCommand("export", "Play a world and write the scenario to a file", cli::exportScenario, "WORLD");
    exporting->add_option("-o,--output", call.output, "The file to write")->required();
    exporting->add_option("--as", call.format, "The format")
        ->check(CLI::IsMember({"scenario", "dot", "markdown"}))
        ->capture_default_str();
    addRunOptions(*exporting, call);

    CLI::App* replay =
        addCommand("replay", "Play a scenario again and name the first page that differs", cli::replay, "SCENARIO");
    replay->add_option("--world", call.world, "Play this world instead of the scenario's own");
    addLimits(*replay, call);

    CLI::App* sift =
        addCommand("sift", "Find the matches of patterns in a world's run, a scenario or a log", cli::sift, "INPUT");
    sift->add_option("--patterns", call.world, "A world whose patterns are looked for");
    sift->add_option("--pattern", call.pattern, "Look only for the pattern with this id");
    sift->add_option("--known-to", call.knownTo, "Sift only what the actor with this id knows");
    sift->add_option("--rank", call.rank, "The order of each pattern's matches")
        ->check(CLI::IsMember({"time", "rarity", "length"}))
        ->capture_default_str();
    addRunOptions(*sift, call);
    sift->add_option("--max-matches", call.mostMatches, "Matches of one pattern")
        ->transform(decimal(1, never))
        ->capture_default_str()
        ->group("Limits");

    addCommand("schema", "Print the JSON Schema of a file format", cli::schema, "FORMAT")
        ->get_option("FORMAT")
        ->check(CLI::IsMember({"world", "scenario"}));

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : static_cast<int>(cli::Status::badCall);
    }
    const cli::Status status = chosen(call);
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
