// Runs a conformance case through the C++ header. README.md has the calls.
#include <dramaturg.h>

#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

// NOLINTBEGIN(modernize-use-starts-ends-with,modernize-use-ranges): it is C++17, as the header is.
namespace {

using namespace dramaturg::game;
using Words = std::vector<std::string>;

std::string shown(const Value& value) {
    std::ostringstream text;
    if (value.kind() == DRAMATURG_FLAG) {
        text << std::boolalpha << value.flag();
    } else if (value.kind() == DRAMATURG_NUMBER) {
        text << std::fixed << std::setprecision(value.number() == std::floor(value.number()) ? 0 : 3) << value.number();
    }
    for (const Value& item : value.items()) {
        text << (text.tellp() > 0 ? "," : "") << shown(item);
    }
    text << value.text();
    return text.tellp() > 0 ? text.str() : "-";
}

template <class Item> Value listed(const std::vector<Item>& items) {
    return std::vector<Value>(items.begin(), items.end());
}

void print(std::initializer_list<Value> fields) {
    for (const Value& field : fields) {
        std::cout << shown(field) << (&field + 1 == fields.end() ? "\n" : " | ");
    }
}

Value parse(const std::string& word) {
    char* end = nullptr;
    const double number = std::strtod(word.c_str(), &end);
    if (word == "true" || word == "false") {
        return word == "true";
    }
    return word == "-" ? Value() : *end == 0 ? Value(number) : Value(word);
}

std::string or_none(const std::string& word) { return word == "-" ? "" : word; }

class Run {
public:
    void call(const Words& words, const std::string& rest) {
        const std::string& name = words[0];
        if (name == "world") {
            std::ifstream file(words[1]);
            print({world_.emplace(file).title()});
        } else if (name == "things") {
            for (const Thing& thing : world_.value().things()) {
                print({thing.id, thing.name, thing.kind});
            }
        } else if (name == "begin") {
            story_ = Story(world_.value(), std::stoull(words[1]), static_cast<Story::Mode>(std::stoi(words[2])));
        } else if (name == "load") {
            std::istringstream file(saved_);
            story_ = Story(world_.value(), file);
            for (const Misfit& misfit : story_->misfits()) {
                print({misfit.kind, misfit.id, misfit.message});
            }
        } else if (!read(story_.value(), words) && !hear(story_.value(), words)) {
            change(story_.value(), words, rest);
        }
    }

private:
    static Fact fact(const Story& story, const Words& words) {
        return story.fact(words[1], or_none(words[2]), or_none(words[3]));
    }

    static bool read(const Story& story, const Words& words) {
        const std::string& name = words[0];
        if (name == "question") {
            for (const Question::Choice& choice : story.question().value_or(Question()).choices) {
                print({choice.id, choice.label});
            }
        } else if (name == "event") {
            if (const auto event = story.event(static_cast<std::uint32_t>(std::stoul(words[1])), or_none(words[2]))) {
                print({event->verb, event->subject, event->is_lie, listed(event->witnesses), listed(event->causes),
                       event->text});
            }
        } else if (name == "read") {
            print({story.read(fact(story, words))});
        } else if (name == "deeds") {
            for (const Deed& deed : story.deeds(words[1])) {
                print({deed.verb, deed.label, deed.playable});
            }
        } else if (name == "sift") {
            for (const Match& match : story.sift(words[1])) {
                print({listed(match)});
            }
        } else {
            return false;
        }
        return true;
    }

    static bool hear(Story& story, const Words& words) {
        const std::string& name = words[0];
        if (name == "passages") {
            for (const Passage& passage : story.passages(or_none(words[1]))) {
                print({passage.page, passage.line, passage.speaker, listed(passage.tags), passage.text});
            }
        } else if (name == "changes") {
            for (const Change& change : story.changes()) {
                print({change.name, change.of, change.before, change.after});
            }
        } else if (name == "matches") {
            for (const Completion& match : story.matches()) {
                print({listed(match.pages)});
            }
        } else {
            return false;
        }
        return true;
    }

    void change(Story& story, const Words& words, const std::string& rest) {
        const std::string& name = words[0];
        if (name == "step") {
            for (int left = std::stoi(words[1]); left > 0; --left) {
                story.step();
            }
            print({static_cast<int>(story.state()), story.minutes(), story.pages()});
        } else if (name == "perform" || name == "plan") {
            Cast cast;
            for (std::size_t place = 2; place + 1 < words.size(); place += 2) {
                cast[words[place]] = parse(words[place + 1]);
            }
            const Outcome outcome = name == "plan" ? story.plan(words[1], cast) : story.perform(words[1], cast);
            print({outcome.accepted, outcome.page, outcome.reason});
        } else if (name == "supply") {
            story.supply(words[1], [answer = parse(words[2])](const std::vector<Value>& arguments) {
                print({"asked", arguments});
                return answer;
            });
        } else if (name == "save") {
            std::ostringstream file;
            story.save_game(file);
            saved_ = file.str();
        } else if (name == "language") {
            story.set_language(rest == "-" ? "" : rest);
        } else if (name == "choose" || name == "type") {
            name == "type" ? story.type(rest) : story.choose(rest);
        } else if (name == "pattern") {
            story.watch_pattern(words[1]);
        } else {
            name == "set" ? story.set(fact(story, words), parse(words[4])) : story.watch(fact(story, words));
        }
    }

    std::optional<World> world_;
    std::optional<Story> story_;
    std::string saved_;
};

} // namespace

int main() try {
    Run run;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.rfind("> ", 0) != 0) {
            continue;
        }
        std::cout << line << '\n';
        std::istringstream text(line.substr(2));
        const Words words{std::istream_iterator<std::string>(text), {}};
        try {
            run.call(words, line.substr(std::min(line.size(), words[0].size() + 3)));
        } catch (const Error& error) {
            print({"error", error.code(), error.what()});
        }
    }
} catch (...) {
    return 1;
}
// NOLINTEND(modernize-use-starts-ends-with,modernize-use-ranges)
