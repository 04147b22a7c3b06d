/* Dramaturg's library for games, in C. The manual's page "Embedding" lists the keys of each record.
 *
 * Texts are UTF-8. Things, verbs, words and traits go by their ids, and events by their pages, from 1. A call gives
 * DRAMATURG_OK or an error's code, and writes its results only in the first case. */
#ifndef DRAMATURG_C_H
#define DRAMATURG_C_H

/* NOLINTBEGIN(modernize-*,performance-enum-size,readability-identifier-naming,cppcoreguidelines-*): it is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(DRAMATURG_BUILDING)
#define DRAMATURG_API __declspec(dllexport)
#elif defined(__EMSCRIPTEN__) && defined(DRAMATURG_BUILDING)
#define DRAMATURG_API __attribute__((used))
#else
#define DRAMATURG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A later version only adds calls, codes, and keys of records. */
enum { DRAMATURG_VERSION_NUMBER = 1 };

enum {
    DRAMATURG_OK = 0,
    DRAMATURG_BAD_ARGUMENT = 1, /* a null pointer, or a value of the wrong kind */
    DRAMATURG_UNKNOWN = 2,      /* no such id, page, choice or fact */
    DRAMATURG_NOT_NOW = 3,      /* the story is not in a state for this call */
    DRAMATURG_BAD_WORLD = 4,
    DRAMATURG_BAD_SAVE = 5,
    DRAMATURG_LIMIT = 6,
    DRAMATURG_BROKEN = 7 /* memory has run out, and the story can only be closed */
};

/* Who acts for the protagonist: the engine, a player who is asked, or the game by its calls. */
enum { DRAMATURG_WATCHED = 0, DRAMATURG_PLAYED = 1, DRAMATURG_DRIVEN = 2 };

enum { DRAMATURG_RUNNING = 0, DRAMATURG_ASKING = 1, DRAMATURG_ENDED = 2, DRAMATURG_STOPPED = 3 };

enum {
    DRAMATURG_NONE = 0,
    DRAMATURG_FLAG = 1,
    DRAMATURG_NUMBER = 2,
    DRAMATURG_TEXT = 3,
    DRAMATURG_LIST = 4,
    DRAMATURG_RECORD = 5
};

/* One that a story gives belongs to it, and lasts until it gives the next. One that it is given is only read. */
typedef struct dramaturg_value {
    double number;                       /* a number, or 1 or 0 for a flag */
    const char* text;                    /* it also ends in a zero */
    const char* key;                     /* of an item in a record */
    const struct dramaturg_value* items; /* of a list or a record */
    size_t size;                         /* the items, or the bytes of a text; 0 has a given text measured */
    int32_t kind;
} dramaturg_value;

/* It never changes, so threads may share it. It may be closed before its stories are. */
typedef struct dramaturg_world dramaturg_world;
/* For one thread at a time. */
typedef struct dramaturg_story dramaturg_story;

/* That of the library, which must be no less than DRAMATURG_VERSION_NUMBER. */
DRAMATURG_API int32_t dramaturg_version(void);
/* The place and the cause of this thread's last error. */
DRAMATURG_API const char* dramaturg_error(void);
/* An item of a record. It is of the kind DRAMATURG_NONE if there is none such. */
DRAMATURG_API const dramaturg_value* dramaturg_get(const dramaturg_value* record, const char* key);

DRAMATURG_API int32_t dramaturg_world_open(const char* json, size_t size, dramaturg_world** world);
DRAMATURG_API void dramaturg_world_close(dramaturg_world* world);
/* Its things, traits, relations, verbs, patterns and supplied rules. The record lasts as long as the world. */
DRAMATURG_API int32_t dramaturg_world_describe(const dramaturg_world* world, const dramaturg_value** record);

/* `limits` is null, or a record of those that are to be other than by default, or than they were when it was saved. */
DRAMATURG_API int32_t dramaturg_story_begin(const dramaturg_world* world, uint64_t seed, int32_t mode,
                                            const dramaturg_value* limits, dramaturg_story** story);
DRAMATURG_API int32_t dramaturg_story_load(const dramaturg_world* world, const char* bytes, size_t size,
                                           const dramaturg_value* limits, dramaturg_story** story);
DRAMATURG_API void dramaturg_story_close(dramaturg_story* story);
/* What the saved game held that the world no longer has a place for. */
DRAMATURG_API int32_t dramaturg_misfits(dramaturg_story* story, const dramaturg_value** list);
/* Each gives the bytes of a file as a text: a saved game, and a scenario for the editor. */
DRAMATURG_API int32_t dramaturg_save(dramaturg_story* story, const dramaturg_value** bytes);
DRAMATURG_API int32_t dramaturg_scenario(dramaturg_story* story, const dramaturg_value** bytes);

/* Tells the story from now on in one of the world's `translations`, or with null in the author's own words. */
DRAMATURG_API int32_t dramaturg_set_language(dramaturg_story* story, const char* translation);

/* Plays a minute if the story is running, and gives its state. */
DRAMATURG_API int32_t dramaturg_step(dramaturg_story* story, int32_t* state);
DRAMATURG_API int32_t dramaturg_status(dramaturg_story* story, const dramaturg_value** record);
/* None unless the story is asking. */
DRAMATURG_API int32_t dramaturg_question(dramaturg_story* story, const dramaturg_value** record);
/* Each finishes the minute, unless another question comes first. */
DRAMATURG_API int32_t dramaturg_choose(dramaturg_story* story, const char* choice);
DRAMATURG_API int32_t dramaturg_type(dramaturg_story* story, const char* command);

/* What an actor has come to know since the last such call, as the narrator tells it. A null viewer is the author. */
DRAMATURG_API int32_t dramaturg_passages(dramaturg_story* story, const char* viewer, const dramaturg_value** list);
/* The same for the protagonist, or in a watched story for the author, as the plain lines of the log. */
DRAMATURG_API int32_t dramaturg_news(dramaturg_story* story, const dramaturg_value** list);
/* None if the viewer does not know of it. */
DRAMATURG_API int32_t dramaturg_event(dramaturg_story* story, uint32_t page, const char* viewer,
                                      const dramaturg_value** record);

/* A handle, good for this story, to a trait or field (`to` is null), a trait of the world (both are) or a relation. */
DRAMATURG_API int32_t dramaturg_fact(dramaturg_story* story, const char* name, const char* of, const char* to,
                                     uint32_t* fact);
DRAMATURG_API int32_t dramaturg_read(dramaturg_story* story, uint32_t fact, const dramaturg_value** value);
DRAMATURG_API int32_t dramaturg_set(dramaturg_story* story, uint32_t fact, const dramaturg_value* value);
DRAMATURG_API int32_t dramaturg_watch(dramaturg_story* story, uint32_t fact, int32_t is_watched);
/* How each call since the last of these has changed the watched facts. */
DRAMATURG_API int32_t dramaturg_changes(dramaturg_story* story, const dramaturg_value** list);

/* `cast` is a record of the subject and any sockets; the rest are cast by the engine. `cause` is the page that the deed
 * answers, or 0. The outcome has its page or the reason why not. */
DRAMATURG_API int32_t dramaturg_perform(dramaturg_story* story, const char* verb, const dramaturg_value* cast,
                                        uint32_t cause, const dramaturg_value** outcome);
/* It is due in `after` minutes or, if that is negative, after the verb's own `prepare`. */
DRAMATURG_API int32_t dramaturg_plan(dramaturg_story* story, const char* verb, const dramaturg_value* cast,
                                     uint32_t cause, int32_t after, const dramaturg_value** outcome);
/* What an actor could perform now. */
DRAMATURG_API int32_t dramaturg_deeds(dramaturg_story* story, const char* actor, const dramaturg_value** list);

/* From now on, `dramaturg_matches` gives each match of the pattern once, as it is completed. */
DRAMATURG_API int32_t dramaturg_watch_pattern(dramaturg_story* story, const char* pattern);
DRAMATURG_API int32_t dramaturg_matches(dramaturg_story* story, const dramaturg_value** list);
/* All its matches so far. This plays the story again on the side, from its start or from where it was loaded. */
DRAMATURG_API int32_t dramaturg_sift(dramaturg_story* story, const char* pattern, const dramaturg_value** list);

/* It may call `dramaturg_fact`, `dramaturg_read` and `dramaturg_answer`. If it gives no answer, the last one holds. */
typedef void (*dramaturg_function)(void* context, dramaturg_story* story, const dramaturg_value* arguments);
/* Has a function answer a rule that the world marks `from_game`. A null function takes it away. */
DRAMATURG_API int32_t dramaturg_supply(dramaturg_story* story, const char* rule, dramaturg_function function,
                                       void* context);
DRAMATURG_API int32_t dramaturg_answer(dramaturg_story* story, const dramaturg_value* value);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size,readability-identifier-naming,cppcoreguidelines-*) */

#endif
