#include "app/story/stepRow.h"

std::span<const StepKind> stepKinds() {
    static const auto kinds = std::to_array<StepKind>({
        {QObject::tr("Do"), QObject::tr("a verb or another scheme"), "chat-quote"},
        {QObject::tr("In order"), QObject::tr("until one fails"), "list-ol"},
        {QObject::tr("First that works"), QObject::tr("in order, until one succeeds"), "signpost-split"},
        {QObject::tr("One at random"), QObject::tr("by weight, until one succeeds"), "shuffle"},
        {QObject::tr("All at once"), QObject::tr("until all succeed"), "list-check"},
        {QObject::tr("Any at once"), QObject::tr("until one succeeds"), "trophy"},
        {QObject::tr("Repeat"), QObject::tr("some times, or until a condition"), "arrow-repeat"},
        {QObject::tr("For each"), QObject::tr("item of a list"), "people"},
        {QObject::tr("If"), QObject::tr("one way or another"), "question-diamond"},
        {QObject::tr("Check"), QObject::tr("fails unless a condition holds"), "check2-square"},
        {QObject::tr("Wait"), QObject::tr("for minutes, or a condition"), "hourglass-split"},
    });
    return kinds;
}
