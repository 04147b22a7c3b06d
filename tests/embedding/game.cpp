#include <dramaturg.h>

#include <fstream>
#include <iostream>

// Plays half an hour of a world, always taking the first choice, and then counts the matches of its patterns.
int main(int argc, char** argv) {
    using namespace dramaturg::game;
    try {
        std::ifstream file(argc > 1 ? argv[1] : "");
        const World world(file);
        Story story(world, 7, Story::Mode::played);
        while (story.minutes() < 30 && !story.ending() && !story.trouble()) {
            if (story.question()) {
                story.choose(0);
            } else {
                story.step();
            }
            for (const std::string& line : story.news()) {
                std::cout << line << '\n';
            }
        }
        for (const std::string& pattern : world.patterns()) {
            std::cout << pattern << ": " << story.sift(pattern).size() << '\n';
        }
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
