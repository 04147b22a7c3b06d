// Tells ThreadSanitizer how Qt, which is not built with it, orders a job after its submission and a delivery after
// its job. The linker puts these functions in the place of Qt's.

#include <QObject>
#include <QThreadPool>

extern "C" void acquire(void* token) asm("__tsan_acquire");
extern "C" void release(void* token) asm("__tsan_release");

using Job = std::function<void()>;
using Slot = QtPrivate::QSlotObjectBase;

void realStart(QThreadPool* pool, Job job, int priority) asm("__real_" START);
void start(QThreadPool* pool, Job job, int priority) asm("__wrap_" START);
bool realWait(QThreadPool* pool, int patience) asm("__real_" WAIT);
bool wait(QThreadPool* pool, int patience) asm("__wrap_" WAIT);
bool realInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__real_" INVOKE);
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE);

void start(QThreadPool* pool, Job job, int priority) {
    auto* given = new Job(std::move(job));
    release(given);
    realStart(
        pool,
        [pool, given] {
            acquire(given);
            acquire(pool);
            (*given)();
            delete given;
            release(pool);
        },
        priority);
}

bool wait(QThreadPool* pool, int patience) {
    const bool isDone = realWait(pool, patience);
    acquire(pool);
    return isDone;
}

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    const auto destroy = [](Slot* given) {
        acquire(given);
        given->destroyIfLastRef();
    };
    auto deliver = [receiver, given = std::shared_ptr<Slot>(slot, destroy)] {
        acquire(given.get());
        std::array<void*, 1> arguments{};
        given->call(receiver, arguments.data());
        release(given.get());
    };
    release(slot);
    return realInvoke(receiver,
                      new QtPrivate::QFunctorSlotObjectWithNoArgs<decltype(deliver), void>(std::move(deliver)), type,
                      result);
}

extern "C" int libcClone(int (*run)(void*), void* stack, int flags, void* argument, ...) asm("__clone");
extern "C" int plainClone(int (*run)(void*), void* stack, int flags, void* argument, int* handle) asm("clone");

/// The sanitizer's own `clone` cannot cope with a child that shares its parent's memory, as QProcess's does.
int plainClone(int (*run)(void*), void* stack, int flags, void* argument, int* handle) {
    return libcClone(run, stack, flags, argument, handle);
}
