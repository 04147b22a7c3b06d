#include "tests/support/scenes.h"

#include "tests/support/worlds.h"

namespace {

void openAt(const Author& author, const QString& example, int seed = 1, int minute = 0) {
    author.session().preferences().setShowsLog(false);
    author.open(dramaturg::testing::sourcePath("resources/examples/" + example + ".world.json"));
    author.click("run");
    author.playback().setSeed(QString::number(seed));
    author.settle();
    if (minute > 0) {
        author.playback().goToMinute(minute);
        author.settle();
    }
}

constexpr auto all = std::to_array<ManualScene>({
    {"run", [](const Author& author) { openAt(author, "harbour", 1, 9); }},
    {"build",
     [](const Author& author) {
         openAt(author, "harbour");
         author.goTo("insult");
     }},
    {"lines",
     [](const Author& author) {
         openAt(author, "harbour");
         author.goTo("Lines");
         author.pick("lineLanguage", "French");
         author.click("findLines");
         author.type("forgive");
     }},
    {"play",
     [](const Author& author) {
         openAt(author, "harbour");
         author.click("playAs");
         for (const char* key : {"1", "1", "1", "1"}) {
             author.type(key);
         }
     }},
    {"sift",
     [](const Author& author) {
         openAt(author, "harbour", 1, 198);
         author.click("sift");
         author.click("match 0");
     }},
    {"logs",
     [](const Author& author) {
         openAt(author, "harbour");
         dramaturg::testing::writeFile(author.path("voyage.csv"),
                                       "Day,Type,Sailor,Target,Port,Coins\n1,insult,Ansa,Brede,Ostby,\n"
                                       "1,gamble,Brede,Cato,Ostby,12\n2,strike,Brede,Ansa,at sea,\n"
                                       "4,rob,Cato,Brede,Norrhamn,30\n5,apologise,Ansa,Brede,Norrhamn,\n");
         author.open(author.path("voyage.csv"));
         author.choose("log subject", "Sailor");
     }},
    {"rehearse",
     [](const Author& author) {
         openAt(author, "harbour");
         author.click("rehearse");
         author.click("startRehearsal");
     }},
    {"knowledge",
     [](const Author& author) {
         openAt(author, "mystery", 11, 112);
         author.click("tab Knowledge");
     }},
    {"schemes",
     [](const Author& author) {
         openAt(author, "mystery", 11, 112);
         author.click("tab Schemes");
     }},
    {"storyboard",
     [](const Author& author) {
         openAt(author, "heist");
         author.click("storyboard");
         author.click("complete");
         author.click("playBoard");
     }},
    {"director",
     [](const Author& author) {
         openAt(author, "harbour");
         author.click("storyboard");
         author.click("aim /aims/1");
         author.click("direct /aims/1");
         author.fillIn("aimRuns", "4");
         author.click("measureAims");
     }},
    {"adventure",
     [](const Author& author) {
         openAt(author, "lighthouse");
         for (const char* line : {"w", "get lamp", "e", "n", "w", "get gannet", "e", "s", "fish"}) {
             author.type(line + QString('\n'));
         }
     }},
    {"route",
     [](const Author& author) {
         openAt(author, "city", 1, 29);
         author.click("Stages");
     }},
});

} // namespace

std::span<const ManualScene> manualScenes() { return all; }
