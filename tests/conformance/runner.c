/* Runs a conformance case through the C interface. README.md has the calls. */
#include <dramaturg_c.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most_words = 16, longest_line = 1000, largest_file = 1 << 20 };

typedef struct {
    dramaturg_world* world;
    dramaturg_story* story;
    char saved[largest_file];
    size_t saved_size;
    char answer[longest_line];
    char* words[most_words];
    size_t count;
    /* All that follows the call's name. */
    const char* rest;
} Run;

static void print_value(const dramaturg_value* value) {
    if (value->kind == DRAMATURG_FLAG) {
        printf("%s", value->number != 0 ? "true" : "false");
    } else if (value->kind == DRAMATURG_NUMBER) {
        printf("%.*f", value->number == (double)(long)value->number ? 0 : 3, value->number);
    } else if (value->size == 0) {
        printf("-");
    } else if (value->kind == DRAMATURG_TEXT) {
        printf("%s", value->text);
    }
    for (size_t place = 0; value->kind == DRAMATURG_LIST && place < value->size; ++place) {
        printf("%s", place > 0 ? "," : "");
        print_value(&value->items[place]);
    }
}

/* A record, or each in a list. The keys have spaces between them. */
static void print_fields(const dramaturg_value* value, const char* keys) {
    for (size_t place = 0; value->kind == DRAMATURG_LIST && place < value->size; ++place) {
        print_fields(&value->items[place], keys);
    }
    for (const char* next = keys; value->kind == DRAMATURG_RECORD && *next != 0;) {
        char key[longest_line] = {0};
        for (size_t size = 0; *next != 0 && *next != ' '; ++size) {
            key[size] = *next++;
        }
        print_value(dramaturg_get(value, key));
        printf("%s", *next != 0 ? " | " : "\n");
        next += *next != 0 ? 1 : 0;
    }
}

static const char* or_null(const char* word) { return word == NULL || strcmp(word, "-") == 0 ? NULL : word; }

static long whole(const char* word) { return strtol(word, NULL, 10); }

static dramaturg_value parse(const char* word, const char* key) {
    char* end = NULL;
    dramaturg_value value = {strtod(word, &end), word, key, NULL, 0, DRAMATURG_TEXT};
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0) {
        value.kind = DRAMATURG_FLAG;
        value.number = word[0] == 't';
    } else if (*end == 0 || or_null(word) == NULL) {
        value.kind = *end == 0 ? DRAMATURG_NUMBER : DRAMATURG_NONE;
    }
    return value;
}

static void answer(void* context, dramaturg_story* story, const dramaturg_value* arguments) {
    const dramaturg_value value = parse(((Run*)context)->answer, NULL);
    printf("asked | ");
    print_value(arguments);
    printf("\n");
    dramaturg_answer(story, &value);
}

static int is(const Run* run, const char* call) { return strcmp(run->words[0], call) == 0; }

static int32_t open_world(Run* run) {
    static char text[largest_file];
    FILE* file = fopen(run->words[1], "rb");
    if (file == NULL) {
        return DRAMATURG_BAD_ARGUMENT;
    }
    const size_t size = fread(text, 1, sizeof text, file);
    (void)fclose(file);
    dramaturg_world_close(run->world);
    run->world = NULL;
    return dramaturg_world_open(text, size, &run->world);
}

static int32_t make_story(Run* run) {
    dramaturg_story* made = NULL;
    const int32_t code = is(run, "load") ? dramaturg_story_load(run->world, run->saved, run->saved_size, NULL, &made)
                                         : dramaturg_story_begin(run->world, (uint64_t)whole(run->words[1]),
                                                                 (int32_t)whole(run->words[2]), NULL, &made);
    if (code == DRAMATURG_OK) {
        dramaturg_story_close(run->story);
        run->story = made;
    }
    return code;
}

static int32_t use_fact(const Run* run) {
    uint32_t fact = 0;
    const dramaturg_value* value = NULL;
    int32_t code = dramaturg_fact(run->story, run->words[1], or_null(run->words[2]), or_null(run->words[3]), &fact);
    if (code != DRAMATURG_OK || is(run, "watch")) {
        return code != DRAMATURG_OK ? code : dramaturg_watch(run->story, fact, 1);
    }
    if (is(run, "set")) {
        const dramaturg_value given = parse(run->words[4], NULL);
        return dramaturg_set(run->story, fact, &given);
    }
    code = dramaturg_read(run->story, fact, &value);
    print_value(value);
    printf("\n");
    return code;
}

static int32_t act(const Run* run, const dramaturg_value** outcome) {
    dramaturg_value items[most_words];
    dramaturg_value cast = {0, NULL, NULL, items, 0, DRAMATURG_RECORD};
    for (size_t place = 2; place + 1 < run->count; place += 2) {
        items[cast.size++] = parse(run->words[place + 1], run->words[place]);
    }
    return is(run, "plan") ? dramaturg_plan(run->story, run->words[1], &cast, 0, -1, outcome)
                           : dramaturg_perform(run->story, run->words[1], &cast, 0, outcome);
}

static int32_t step(const Run* run, const dramaturg_value** status) {
    int32_t state = DRAMATURG_RUNNING;
    for (long left = whole(run->words[1]); left > 0; --left) {
        dramaturg_step(run->story, &state);
    }
    return dramaturg_status(run->story, status);
}

static int32_t save(Run* run) {
    const dramaturg_value* bytes = NULL;
    const int32_t code = dramaturg_save(run->story, &bytes);
    for (run->saved_size = 0; code == DRAMATURG_OK && run->saved_size < bytes->size; ++run->saved_size) {
        run->saved[run->saved_size] = bytes->text[run->saved_size];
    }
    return code;
}

/* The calls that print no records. */
static int32_t change(Run* run) {
    if (is(run, "choose") || is(run, "type")) {
        return is(run, "type") ? dramaturg_type(run->story, run->rest) : dramaturg_choose(run->story, run->rest);
    }
    if (is(run, "language")) {
        return dramaturg_set_language(run->story, strcmp(run->rest, "-") == 0 ? NULL : run->rest);
    }
    if (is(run, "supply")) {
        (void)snprintf(run->answer, sizeof run->answer, "%s", run->words[2]);
        return dramaturg_supply(run->story, run->words[1], answer, run);
    }
    if (is(run, "begin") || is(run, "save")) {
        return is(run, "save") ? save(run) : make_story(run);
    }
    return is(run, "pattern") ? dramaturg_watch_pattern(run->story, run->words[1]) : use_fact(run);
}

static int32_t show(int32_t code, const dramaturg_value* const* value, const char* inner, const char* keys) {
    if (code == DRAMATURG_OK) {
        print_fields(inner != NULL ? dramaturg_get(*value, inner) : *value, keys);
    }
    return code;
}

static int32_t call(Run* run) {
    const dramaturg_value* got = NULL;
    dramaturg_story* story = run->story;
    if (is(run, "world")) {
        const int32_t code = open_world(run);
        return show(code != DRAMATURG_OK ? code : dramaturg_world_describe(run->world, &got), &got, NULL, "title");
    }
    if (is(run, "things")) {
        return show(dramaturg_world_describe(run->world, &got), &got, "things", "id name kind");
    }
    if (is(run, "load")) {
        const int32_t code = make_story(run);
        return show(code != DRAMATURG_OK ? code : dramaturg_misfits(run->story, &got), &got, NULL, "kind id message");
    }
    if (is(run, "step")) {
        return show(step(run, &got), &got, NULL, "state minutes pages");
    }
    if (is(run, "question")) {
        return show(dramaturg_question(story, &got), &got, "choices", "id label");
    }
    if (is(run, "passages")) {
        return show(dramaturg_passages(story, or_null(run->words[1]), &got), &got, NULL, "page line speaker tags text");
    }
    if (is(run, "event")) {
        return show(dramaturg_event(story, (uint32_t)whole(run->words[1]), or_null(run->words[2]), &got), &got, NULL,
                    "verb subject is_lie witnesses causes text");
    }
    if (is(run, "changes")) {
        return show(dramaturg_changes(story, &got), &got, NULL, "name of before after");
    }
    if (is(run, "perform") || is(run, "plan")) {
        return show(act(run, &got), &got, NULL, "accepted page reason");
    }
    if (is(run, "deeds")) {
        return show(dramaturg_deeds(story, run->words[1], &got), &got, NULL, "verb label playable");
    }
    if (is(run, "matches") || is(run, "sift")) {
        return show(is(run, "sift") ? dramaturg_sift(story, run->words[1], &got) : dramaturg_matches(story, &got), &got,
                    NULL, "pages");
    }
    return change(run);
}

int main(void) {
    static Run run;
    char line[longest_line];
    char words[longest_line];
    while (dramaturg_version() >= DRAMATURG_VERSION_NUMBER && fgets(line, sizeof line, stdin) != NULL) {
        if (strncmp(line, "> ", 2) != 0) {
            continue;
        }
        printf("%s", line);
        line[strcspn(line, "\n")] = 0;
        (void)snprintf(words, sizeof words, "%s", line + 2);
        run.count = 0;
        for (char* word = words; word != NULL && run.count < most_words;) {
            run.words[run.count++] = word;
            word = strchr(word, ' ');
            if (word != NULL) {
                *word++ = 0;
            }
        }
        run.rest = line + 3 + strlen(run.words[0]);
        const int32_t code = call(&run);
        if (code != DRAMATURG_OK) {
            printf("error | %d | %s\n", (int)code, dramaturg_error());
        }
    }
    dramaturg_story_close(run.story);
    dramaturg_world_close(run.world);
    return 0;
}
