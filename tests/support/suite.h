#pragma once

#include <QObject>

#include <memory>

namespace dramaturg::testing {

/// A test class that its folder's program can run by name. Each *_test.cpp defines one, in a namespace of the file's
/// name.
struct Suite {
    using Maker = std::unique_ptr<QObject> (*)();

    Suite(const char* itsName, Maker maker) noexcept : name(itsName), make(maker) { newest = this; }

    template <class Test> static std::unique_ptr<QObject> of() { return std::make_unique<Test>(); }

    static inline const Suite* newest = nullptr;
    const char* name;
    Maker make;
    const Suite* next = newest;
};

} // namespace dramaturg::testing
