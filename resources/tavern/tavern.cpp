// A small game on a world: tavern WORLD [SAVE]. You keep a tavern for an evening. The game has the till and the
// weather, and acts for the landlady, so the story never stops to ask.
#include <dramaturg.h>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace dramaturg::game;

class Tavern {
public:
    Tavern(World world, Story story, int till) : world_(std::move(world)), story_(std::move(story)), till_(till) {
        story_.supply("till", [this](const std::vector<Value>& /*arguments*/) { return till_; });
        story_.watch_pattern("peacemaker");
        for (const Thing& thing : world_.things()) {
            names_[thing.id] = thing.name;
            if (thing.kind == "actor" && thing.id != world_.protagonist()) {
                guests_.push_back({thing.name, story_.fact("stage", thing.id), story_.fact("temper", thing.id)});
                story_.watch(guests_.back().temper);
            }
        }
    }
    Tavern(const Tavern&) = delete;
    Tavern& operator=(const Tavern&) = delete;
    ~Tavern() = default;

    /// Until the evening is over or the player leaves. The news always comes before the question.
    void play() {
        if (story_.minutes() == 0) {
            pass_time();
        }
        while (story_.state() == State::running) {
            show_room();
            if (!take_turn()) {
                return;
            }
            pass_time();
        }
        std::cout << "\n" << story_.trouble().value_or("It is closing time.") << " The till holds " << till_ << "d.\n";
    }

    /// The game's own state goes first, and the story's after it.
    bool save(std::ostream& file) const { return (file << till_ << '\n') && story_.save_game(file); }

private:
    struct Guest {
        std::string name;
        Fact stage;
        Fact temper;
    };

    static std::string mood(const Value& temper) {
        return temper.number() > 0.3 ? "spoiling for a fight" : temper.number() < -0.2 ? "merry" : "quiet";
    }

    void pass_time() {
        const Fact raining = story_.fact("raining");
        for (int minute = 0; minute < 4 && story_.state() == State::running; ++minute) {
            story_.set(raining, story_.minutes() >= 10 && story_.minutes() < 30);
            const std::uint32_t seen = story_.pages();
            story_.step();
            for (std::uint32_t page = seen + 1; page <= story_.pages(); ++page) {
                till_ += story_.event(page).verb == "order" ? 1 : 0;
            }
        }
        show_news();
    }

    void show_news() {
        for (const Passage& passage : story_.passages(world_.protagonist())) {
            std::cout << (passage.speaker.empty() ? passage.text
                                                  : "  " + names_[passage.speaker] + ": " + passage.words)
                      << '\n';
        }
        for (const Change& change : story_.changes()) {
            if (mood(change.before) != mood(change.after)) {
                std::cout << "(" << names_[change.of] << " is now " << mood(change.after) << ".)\n";
            }
        }
        for (const Completion& match : story_.matches()) {
            std::cout << "* You have made peace between " << names_[match.cast.at("culprit").text()] << " and "
                      << names_[match.cast.at("victim").text()] << ". *\n";
        }
    }

    void show_room() const {
        std::cout << "\nMinute " << story_.minutes() << ", with " << till_ << "d in the till.";
        for (const Guest& guest : guests_) {
            if (story_.read(guest.stage) == "taproom") {
                std::cout << ' ' << guest.name << " is " << mood(story_.read(guest.temper)) << '.';
            }
        }
        std::cout << '\n';
    }

    /// False if the player leaves.
    bool take_turn() {
        std::vector<Deed> menu;
        std::cout << "  0. Wipe the bar\n";
        for (const Deed& deed : story_.deeds(world_.protagonist())) {
            if (deed.playable) {
                menu.push_back(deed);
                std::cout << "  " << menu.size() << ". " << deed.label << '\n';
            }
        }
        std::size_t choice = 0;
        if (!(std::cout << "A number, or q to leave: " << std::flush) || !(std::cin >> choice)) {
            return false;
        }
        std::cout << '\n';
        if (choice >= 1 && choice <= menu.size()) {
            const Deed& deed = menu[choice - 1];
            const Outcome outcome = story_.perform(deed.verb, deed.cast);
            till_ -= outcome && deed.verb == "treat" ? 1 : 0;
            std::cout << outcome.reason << (outcome ? "" : "\n");
        }
        return true;
    }

    World world_;
    Story story_;
    int till_;
    std::map<std::string, std::string> names_;
    std::vector<Guest> guests_;
};

Story load_or_begin(const World& world, const std::string& path, int& till) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return {world, 7, Story::Mode::driven};
    }
    (file >> till).ignore();
    Story story(world, file);
    for (const Misfit& misfit : story.misfits()) {
        std::cerr << "Since this game was saved: " << misfit.message << '\n';
    }
    return story;
}

/// The old save is replaced only by a whole new one.
void save(const Tavern& tavern, const std::string& path) {
    if (std::ofstream file(path + ".new", std::ios::binary); !tavern.save(file)) {
        throw std::runtime_error(path + " cannot be written.");
    }
    std::filesystem::rename(path + ".new", path);
    std::cout << "\nSaved.\n";
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::string path = argc > 2 ? argv[2] : "";
        std::ifstream file(argc > 1 ? argv[1] : "tavern.world.json");
        const World world(file);
        int till = 2;
        Story story = load_or_begin(world, path, till);
        Tavern tavern(world, std::move(story), till);
        tavern.play();
        if (!path.empty()) {
            save(tavern, path);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
