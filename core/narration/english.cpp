#include "core/narration/english.h"

#include "core/syntax/names.h"
#include "core/world/addressing.h"
#include "core/world/hash_map.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>

namespace dramaturg::narration {
namespace {

using WordSet = HashSet<std::string_view, std::hash<std::string_view>, std::equal_to<>>;
template <class T> using WordMap = HashMap<std::string_view, T, std::hash<std::string_view>, std::equal_to<>>;

std::vector<std::string_view> split_words(std::string_view words) {
    std::vector<std::string_view> all;
    for (const absl::string_view word : absl::StrSplit(absl::string_view(words.data(), words.size()), ' ')) {
        all.emplace_back(word.data(), word.size());
    }
    return all;
}

WordSet set_of(std::string_view words) {
    const std::vector<std::string_view> all = split_words(words);
    return {all.begin(), all.end()};
}

template <class T> WordMap<T> map_of(std::initializer_list<std::pair<T, std::string_view>> lists) {
    WordMap<T> map;
    for (const auto& [value, words] : lists) {
        for (const std::string_view word : split_words(words)) {
            map.emplace(word, value);
        }
    }
    return map;
}

const WordMap<std::string_view>& irregular_pasts() {
    static const WordMap<std::string_view> pasts = [] {
        const std::vector<std::string_view> forms = split_words(
            "arise arose awake awoke bear bore beat beat become became befall befell begin began behold beheld bend "
            "bent "
            "bet bet bid bid bind bound bite bit bleed bled blow blew break broke breed bred bring brought build built "
            "burst burst buy bought cast cast catch caught choose chose cling clung come came cost cost creep crept "
            "cut "
            "cut deal dealt dig dug do did draw drew drink drank drive drove dwell dwelt eat ate fall fell feed fed "
            "feel "
            "felt fight fought find found flee fled fling flung fly flew forbid forbade foresee foresaw foretell "
            "foretold "
            "forget forgot forgive forgave forsake forsook freeze froze get got give gave go went grind ground grow "
            "grew "
            "hang hung hear heard hide hid hit hit hold held hurt hurt keep kept kneel knelt know knew lay laid lead "
            "led "
            "leave left lend lent let let light lit lose lost make made mean meant meet met mislay mislaid mislead "
            "misled "
            "mistake mistook overcome overcame overhear overheard overtake overtook overthrow overthrew pay paid put "
            "put "
            "quit quit read read repay repaid retell retold rid rid ride rode ring rang rise rose run ran say said see "
            "saw "
            "seek sought sell sold send sent set set shake shook shed shed shine shone shoot shot shrink shrank shut "
            "shut "
            "sing sang sink sank sit sat slay slew sleep slept slide slid sling slung slink slunk slit slit speak "
            "spoke "
            "speed sped spend spent spin spun spit spat split split spread spread spring sprang stand stood steal "
            "stole "
            "stick stuck sting stung stride strode strike struck strive strove swear swore sweep swept swim swam swing "
            "swung take took teach taught tear tore tell told think thought throw threw thrust thrust tread trod "
            "understand understood undertake undertook undo undid upset upset wake woke wear wore weave wove weep wept "
            "win "
            "won wind wound withdraw withdrew withhold withheld wring wrung write wrote have had are was aren wasn "
            "haven "
            "hadn don didn can could will would may might shall should");
        WordMap<std::string_view> all;
        for (std::size_t place = 0; place + 1 < forms.size(); place += 2) {
            all.emplace(forms[place], forms[place + 1]);
        }
        return all;
    }();
    return pasts;
}

bool is_vowel(char letter) { return std::string_view("aeiou").find(letter) != std::string_view::npos; }

/// "stop" does, and "open" does not.
bool doubles_its_last_letter(std::string_view verb) {
    static const WordSet stressed_last = set_of(
        "abet acquit admit commit compel confer control defer deter dispel equip expel handicap kidnap occur omit "
        "outwit patrol permit prefer propel rebel rebut refer regret repel submit transfer unwrap worship quiz");
    const std::size_t size = verb.size();
    const bool is_short_ending = size >= 3 && !is_vowel(verb[size - 1]) && is_vowel(verb[size - 2]) &&
                                 !is_vowel(verb[size - 3]) && std::string_view("wxy").find(verb.back()) == verb.npos;
    return stressed_last.contains(verb) ||
           (is_short_ending && (verb.back() == 'l' || std::ranges::count_if(verb, is_vowel) == 1));
}

/// The noun that says what sort of place it is.
std::string head_of(std::string_view place) {
    const std::string small = in_small_letters(place);
    std::string_view head;
    for (const std::string_view word : split_words(small)) {
        if (!head.empty() && class_of(word) == WordClass::preposition) {
            break;
        }
        head = word;
    }
    return std::string(head);
}

const WordMap<std::string_view>& sorts_of_place() {
    static const WordMap<std::string_view> sorts = map_of<std::string_view>({
        {"at", "airport altar bank bar border bottom camp centre center checkpoint corner counter court crossing "
               "crossroads desk dock docks door edge end entrance fair farm ferry foot ford fountain front gate gates "
               "harbor harbour headquarters home inn jetty junction lake lighthouse market mill mouth party pier pond "
               "port post quay reception river school sea shrine stall station stop summit table top university "
               "waterfall well wharf window work"},
        {"on", "avenue balcony battlefield battlements beach boat bridge cliff cliffs coast deck floor green ground "
               "heath highway "
               "hill hillside island isle landing lawn ledge moon moor mountain path plain planet platform porch raft "
               "ramparts ridge riverbank road rock rocks roof rooftop ship shore slope stage staircase stairs steps "
               "terrace track trail train veranda verandah wall walls"},
        {"in",
         "alley attic barn basement bathroom bedroom cabin castle cave cell cellar chamber chapel church "
         "classroom clearing corridor courtyard dungeon field forest garage garden hall hallway house hut kitchen "
         "lab laboratory lane library lobby lounge meadow office orchard pantry park parlour room shed shop square "
         "stable street study swamp tavern temple tower tunnel vault village wood woods workshop yard"},
    });
    return sorts;
}

} // namespace

WordClass class_of(std::string_view word) {
    static const WordMap<WordClass> classes = map_of<WordClass>({
        {WordClass::determiner,
         "a an the his her its their your my our this these those some any no every each another "
         "all both one two three four five six several many"},
        {WordClass::preposition,
         "about above across against along among around at behind below beneath beside between "
         "beyond by down for from in inside into near of off on onto out outside over past round "
         "through to toward towards under up upon with within without"},
        {WordClass::conjunction, "and but or then"},
        {WordClass::subordinator,
         "after although as because before how if since so than that though unless until what "
         "whatever when whenever where wherever whether which while who whoever whom whose why"},
        {WordClass::subject,
         "i he she it we you they there somebody someone something nobody nothing everybody everyone "
         "everything anybody"},
        {WordClass::object, "me him us them himself herself itself themself themselves yourself"},
        {WordClass::auxiliary, "is was has had does did can cannot could will would may might must shall should isn "
                               "wasn hasn hadn doesn didn couldn wouldn shouldn"},
        {WordClass::adverb, "afterwards again almost already also always even first half instead just later never next "
                            "not now often once perhaps quite rather seldom somehow sometimes soon still too twice"},
    });
    if (const auto found = classes.find(word); found != classes.end()) {
        return found->second;
    }
    return word.size() > 3 && word.ends_with("ly") ? WordClass::adverb : WordClass::other;
}

bool is_article(std::string_view word) { return word == "the" || word == "a" || word == "an"; }

bool ends_like_a_verb(std::string_view word) {
    return word.size() > 2 && absl::ascii_islower(word[0]) && word.ends_with('s') && !word.ends_with("ss") &&
           !word.ends_with("us") && !word.ends_with("is") && class_of(word) == WordClass::other;
}

bool is_common_verb(std::string_view word) {
    static const WordSet regular = set_of(
        "accept accuse add admit agree allow announce answer apologise apologize appear approach argue arrest arrive "
        "ask "
        "attack avoid beg believe blame blush borrow bow breathe brood burn bury call carry change check claim clean "
        "clear climb close collapse complain confess consider continue count cover crawl cross cry dance decide "
        "declare "
        "decline demand deny depart describe die disappear discover doze drag drop empty enjoy enter escape examine "
        "explain fail faint fetch fill finish fold follow frown gasp gather gaze giggle glance glare grab greet grin "
        "groan grumble hand hate head help hesitate hope hug hum hurry ignore insist insult invite join jump kick kill "
        "kiss knock laugh lean leap learn lie lift like listen live lock look love lower marry mention miss move "
        "murmur "
        "mutter need nod notice obey observe offer open order pass pause peer pick place play plead pocket point pour "
        "pray prepare press pretend promise pull punch push raise reach realise realize recommend refuse remain remark "
        "remember remind remove repeat reply resolve rest return reveal roll rub rush scowl scream search seem seize "
        "settle shout show shrug sigh sip slam slap slip smile snap sneer sniff snore sob stare start stay step stop "
        "storm study stumble suggest sulk swallow talk taste thank threaten tie toss touch trust try tuck turn unlock "
        "use "
        "vanish visit vote vow wait walk wander want warn wash watch wave whisper whistle wink wipe wish wonder work "
        "worry yawn yell");
    if (!ends_like_a_verb(word)) {
        return false;
    }
    const std::string base = second_person(word);
    return regular.contains(base) || irregular_pasts().contains(base);
}

bool is_past(std::string_view word) {
    static const WordSet irregular = [] {
        WordSet all;
        for (const auto& [present, past] : irregular_pasts()) {
            all.insert(past);
        }
        return all;
    }();
    return (word.size() > 3 && word.ends_with("ed")) || irregular.contains(word);
}

bool is_verb_of_speech(std::string_view word) {
    static const WordSet verbs =
        set_of("say ask says asks cries shouts whispers demands calls replies answers adds mutters");
    return verbs.contains(word);
}

std::optional<std::string> infinitive(std::string_view verb) {
    if (verb == "is") {
        return "be";
    }
    return ends_like_a_verb(verb) || verb == "has" || verb == "does" ? std::optional(second_person(verb))
                                                                     : std::nullopt;
}

std::string past_tense(std::string_view verb) {
    if (verb == "cannot") {
        return "could not";
    }
    const std::string base = second_person(verb);
    if (const auto found = irregular_pasts().find(base); found != irregular_pasts().end()) {
        return std::string(found->second);
    }
    if (!ends_like_a_verb(verb)) {
        return std::string(verb);
    }
    if (base.ends_with('e')) {
        return base + "d";
    }
    if (base.ends_with('y') && !is_vowel(base[base.size() - 2])) {
        return base.substr(0, base.size() - 1) + "ied";
    }
    return base + (doubles_its_last_letter(base) ? base.substr(base.size() - 1) : "") +
           (base.ends_with("ic") ? "ked" : "ed");
}

std::string_view article_before(std::string_view word) {
    const auto starts_with_any = [&](std::string_view starts) {
        return std::ranges::any_of(split_words(starts),
                                   [&](std::string_view start) { return word.starts_with(start); });
    };
    if (word.empty() || starts_with_any("eu ewe once one- ubi uk unanim unic unif unio uniq unit univ ura uri us ut") ||
        word == "one") {
        return starts_with_any("ush utt utm") ? "an" : "a";
    }
    return is_vowel(word[0]) || starts_with_any("heir honest hono hour 8") || word == "11" || word == "18" ? "an" : "a";
}

bool is_title(std::string_view word) {
    static const WordSet titles =
        set_of("mr mrs ms miss dr doctor sir dame lady lord king queen prince princess duke duchess count countess "
               "baron captain major colonel general sergeant constable inspector judge mayor father mother brother "
               "sister aunt uncle professor nurse saint st old young big little");
    return titles.contains(word);
}

std::string_view preposition_for(std::string_view place) {
    if (!place.empty() && absl::ascii_isdigit(place[0])) {
        return "at";
    }
    const auto found = sorts_of_place().find(head_of(place));
    return found != sorts_of_place().end() ? found->second : "in";
}

bool is_enclosed(std::string_view place) {
    static const WordSet open = set_of("alley city clearing desert field forest lane meadow orchard park square street "
                                       "swamp town valley village wood woods");
    return preposition_for(place) == "in" && !open.contains(head_of(place));
}

bool lacks_article(std::string_view place) {
    static const WordSet bare = set_of("home work school sea court camp reception town upstairs downstairs outside");
    const std::string small = in_small_letters(place);
    const std::vector<std::string_view> words = split_words(small);
    const bool is_owned = small.find("'s") != std::string::npos || small.find("’s") != std::string::npos;
    if (place.empty() || is_owned || class_of(words[0]) == WordClass::determiner || bare.contains(small) ||
        std::ranges::any_of(place, absl::ascii_isdigit)) {
        return false;
    }
    // "Corn Street" is a name, where "Kitchen" and "Dark cave" are not.
    const bool is_a_name =
        words.size() > 1 && !place.ends_with(' ') && absl::ascii_isupper(place[place.rfind(' ') + 1]);
    return absl::ascii_islower(place[0]) || (!is_a_name && sorts_of_place().contains(head_of(place)));
}

} // namespace dramaturg::narration
